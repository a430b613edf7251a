"""What the solver's subcommands share: starting it, its budget and its progress bar."""

import math
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import decode, fail, load_solver, require_writable, writing
from engine import Budget, Variant, get_variant

if TYPE_CHECKING:
    from rich.progress import Progress

    from engine.solver import Checkpoint

ThreadsOption = Annotated[
    int | None,
    typer.Option(help="Threads for the optimal and best strategies. By default, one for each core."),
]
CheckpointOption = Annotated[
    Path | None, typer.Option(help="Save the best strategy's search in this file, and resume from it.")
]
_MOST_MEGABYTES = 256


def chosen_variant(name: str | None) -> Variant:
    return get_variant() if name is None else get_variant(name)


def start_solver(seconds: float) -> Budget:
    """Compile the solver if need be, and only then start the clock."""
    if not 0 < seconds < math.inf:
        fail("--budget takes a number of seconds above 0.")
    load_solver()
    return Budget(seconds, time.monotonic)


def thread_count(threads: int | None) -> int:
    from engine.solver.limits import MAX_THREADS, check_threads

    if threads is not None:
        check_threads(threads)
        return threads
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_THREADS)


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read((_MOST_MEGABYTES << 20) + 1)
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")
    if len(data) > _MOST_MEGABYTES << 20:
        fail(f"{path} is over {_MOST_MEGABYTES} MB.")
    return decode(data)


def write_file(path: Path, text: str) -> None:
    with writing(path):
        path.write_text(text, encoding="utf-8")


def checkpoint_in(path: Path | None) -> "Checkpoint | None":
    """The file is replaced whole, so a search that is killed leaves the last checkpoint as it was."""
    from engine.solver import Checkpoint

    if path is None:
        return None
    text = read_file(path) if path.exists() else None
    partial = path.with_name(f"{path.name}.partial")

    def save(state: str) -> None:
        write_file(partial, state)
        partial.replace(path)

    require_writable(partial)
    return Checkpoint(save, text)


@contextmanager
def stoppable(budget: Budget) -> Iterator[None]:
    """Ctrl-C, or a request to terminate, ends the budget and not the process."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if in_main_thread else ()
    usual = {number: signal.signal(number, lambda *_: budget.cancel()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)


class Bar:
    def __init__(self, display: "Progress") -> None:
        self._display, self._task, self._name = display, display.add_task("", total=1), ""

    def stage(self, name: str) -> Callable[[float], None]:
        """Start a named stage. Returns what to tell of the share done."""
        self._name = name
        self._display.reset(self._task, description=name)
        return lambda share: self._display.update(self._task, completed=share)

    def show_total(self, total: int) -> None:
        self._display.update(self._task, description=f"{self._name}: {total:,} so far (Ctrl-C stops)")


@contextmanager
def progress_bar() -> Iterator[Bar]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as display:
        yield Bar(display)
