"""`codebreaker book`: how the files in data/books are made."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import JsonOption, VariantOption, fail, report, require_writable
from bot.cli.solving import (
    CheckpointOption,
    ThreadsOption,
    checkpoint_in,
    chosen_variant,
    progress_bar,
    start_solver,
    stoppable,
    thread_count,
    write_file,
)


def book(
    directory: Annotated[Path, typer.Argument(help="Where to write it: data/books in a checkout.")],
    variant: VariantOption = None,
    strategy: Annotated[str, typer.Option(help="optimal, or best where that is out of reach.")] = "optimal",
    budget: Annotated[float, typer.Option(help="Seconds allowed. The best strategy uses them all.")] = 3600,
    threads: ThreadsOption = None,
    checkpoint: CheckpointOption = None,
    as_json: JsonOption = False,
) -> None:
    """Search a variant's openings, and write the results as a book."""
    from engine.solver.book_writer import write_best_book, write_book
    from engine.solver.strategies import BEST, OPTIMAL, get_strategy

    rules, chosen = chosen_variant(variant), get_strategy(strategy)
    if chosen not in (OPTIMAL, BEST):
        fail("Books are for the optimal and best strategies.")
    if checkpoint and chosen is not BEST:
        fail("--checkpoint is for the best strategy.")
    if not directory.is_dir():
        fail(f"{directory} is not a directory.")
    require_writable(directory / "book.json")
    saved, allowed = checkpoint_in(checkpoint), start_solver(budget)
    with progress_bar() as bar:
        if chosen is OPTIMAL:
            name, text = write_book(rules, allowed, bar.stage, thread_count(threads))
        else:
            with stoppable(allowed):
                name, text = write_best_book(
                    rules,
                    allowed,
                    threads=thread_count(threads),
                    checkpoint=saved,
                    progress=bar.stage(rules.name),
                    on_total=bar.show_total,
                )
    write_file(directory / name, text)
    report({"file": str(directory / name)}, f"Wrote {directory / name}.", as_json=as_json)
