"""What the solver's subcommands share: starting it, its budget and its progress bar."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.cli.common import fail, load_solver
from engine import Budget, Variant, get_variant

Stages = Callable[[str], Callable[[float], None]]


def chosen_variant(name: str | None) -> Variant:
    return get_variant() if name is None else get_variant(name)


def start_solver(seconds: float) -> Budget:
    """Compile the solver if need be, and only then start the clock."""
    if not 0 < seconds < math.inf:
        fail("--budget takes a number of seconds above 0.")
    load_solver()
    return Budget(seconds, time.monotonic)


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")


@contextmanager
def progress_bar() -> Iterator[Stages]:
    """Gives a function that starts a named stage, and returns what to tell of the share done."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=1)

        def stage(name: str) -> Callable[[float], None]:
            bar.reset(task, description=name)
            return lambda share: bar.update(task, completed=share)

        yield stage
