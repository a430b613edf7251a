"""`codebreaker book`: how the files in data/books are made."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import JsonOption, VariantOption, fail, report
from bot.cli.solving import chosen_variant, progress_bar, start_solver, write_file


def book(
    directory: Annotated[Path, typer.Argument(help="Where to write it: data/books in a checkout.")],
    variant: VariantOption = None,
    budget: Annotated[float, typer.Option(help="Seconds allowed.")] = 3600,
    as_json: JsonOption = False,
) -> None:
    """Search a variant's openings exactly, and write the results as a book."""
    from engine.solver.book_writer import write_book

    rules = chosen_variant(variant)
    if not directory.is_dir():
        fail(f"{directory} is not a directory.")
    allowed = start_solver(budget)
    with progress_bar() as stage:
        name, text = write_book(rules, allowed, stage)
    write_file(directory / name, text)
    report({"file": str(directory / name)}, f"Wrote {directory / name}.", as_json=as_json)
