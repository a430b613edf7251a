"""What the subcommands share: options, output and exit statuses."""

import codecs
import json
import os
import re
import sys
import tempfile
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from engine import ContradictionError, EngineError, OutOfBudgetError

VariantOption = Annotated[
    str | None, typer.Option("--variant", help="A preset, or a size such as 5x8 or 4x10-distinct.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


class Status(IntEnum):
    CONTRADICTION = 1
    BAD_INPUT = 2
    OUT_OF_BUDGET = 3
    UNAVAILABLE = 4
    """Discord, the disk or a port failed, and a later try may work."""
    FAULT = 5
    """A bug. Python's own status for one would read as a contradiction."""
    INTERRUPTED = 130
    BROKEN_PIPE = 141


def fail(message: str, status: Status = Status.BAD_INPUT) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)


def report(result: Mapping[str, Any], text: str, *, as_json: bool) -> None:
    typer.echo(json.dumps(result) if as_json else text)


def load_solver() -> None:
    """Load the kernels, saying so if that will be slow."""
    from engine.solver import is_compiled, warm_up

    if not is_compiled():
        typer.echo("Compiling the solver. This happens once, and takes under a minute.", err=True)
    warm_up()


def read_range(option: str, text: str, lowest: int, highest: int) -> range:
    found = re.fullmatch(r"\s*(\d{1,3})\s*(?:(?:[-–—:]|\.\.+|to)\s*(\d{1,3})\s*)?", text, re.IGNORECASE)
    ends = [int(end) for end in found.groups() if end] if found else []
    if not ends or min(ends) < lowest or max(ends) > highest:
        fail(f"{option} takes a number from {lowest} to {highest}, or a range such as {lowest}-{lowest + 2}.")
    return range(min(ends), max(ends) + 1)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fail(f"Cannot write {path}: {error.strerror}.")


def require_writable(path: Path) -> None:
    """Refuse an output file before the long run that would fill it. Nothing is changed."""
    with writing(path):
        if not path.exists():
            tempfile.TemporaryFile(dir=path.parent).close()
        elif not path.is_fifo():  # closing a pipe would end its reader
            path.open("ab").close()


def read_input(path: str) -> str:
    """The text of a file of clues, or of standard input for `-`, however an editor saved it."""
    from engine.puzzles import MAX_BYTES

    # UTF-16 takes two bytes for a character that the limit counts as one.
    most = 2 * MAX_BYTES + len(codecs.BOM_UTF16)
    try:
        if path == "-":
            data = sys.stdin.buffer.read(most + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(most + 1)
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")
    text = decode(data)
    if len(data) > most or len(text.encode()) > MAX_BYTES:
        fail(f"That is over {MAX_BYTES // 1024} KB. Give only the clues.")
    if "\0" in text:
        fail("That is not plain text. Save the clues as a text file, one a line.")
    return text


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", errors="replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if data.count(0) > len(data) // 4:
        big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


class Commands(TyperGroup):
    """Turns every failure into a message and an exit status, for every subcommand."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except ContradictionError as error:
            fail(str(error), Status.CONTRADICTION)
        except OutOfBudgetError as error:
            fail(str(error), Status.OUT_OF_BUDGET)
        except EngineError as error:
            fail(str(error))
        except (KeyboardInterrupt, typer.Abort):
            raise typer.Exit(Status.INTERRUPTED) from None
        except BrokenPipeError:
            # Python flushes the output once more as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(Status.BROKEN_PIPE) from None
        except OSError as error:
            fail(f"The system refused something that this needs: {error}", Status.UNAVAILABLE)
        except MemoryError:
            fail("There is not enough memory for that.", Status.UNAVAILABLE)
        except Exception as error:
            if hasattr(error, "exit_code"):  # typer's own exits and usage errors, which share no public base
                raise
            fail(f"{traceback.format_exc()}This is a bug in Codebreaker.", Status.FAULT)
