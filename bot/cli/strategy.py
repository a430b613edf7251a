"""`codebreaker strategy`."""

import json
from contextlib import nullcontext
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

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
from bot.cli.strategy_check import check_file
from bot.cli.strategy_table import Run, size_table
from engine import EngineError, Variant, read_guess

if TYPE_CHECKING:
    from engine.solver import Evaluation

_SECONDS, _SECONDS_EACH = 600, 10
_BUDGET_HELP = f"Seconds allowed: {_SECONDS}, or {_SECONDS_EACH} for each entry of a comparison or table."


def strategy(
    name: Annotated[str | None, typer.Argument(help="Leave it out to compare them all.")] = None,
    variant: VariantOption = None,
    first: Annotated[str | None, typer.Option(help="Open with this code.")] = None,
    tree: Annotated[Path | None, typer.Option(help="Write every move to this JSON file.")] = None,
    budget: Annotated[float | None, typer.Option(help=_BUDGET_HELP)] = None,
    book: Annotated[bool, typer.Option(help="Use the packaged results of long searches.")] = True,
    seed: Annotated[int, typer.Option(help="For the random and static strategies.")] = 0,
    table: Annotated[bool, typer.Option("--table", help="Give the average and worst case by size.")] = False,
    positions: Annotated[str | None, typer.Option(help="The table's rows, such as 2-4.")] = None,
    symbols: Annotated[str | None, typer.Option(help="The table's columns, such as 2-6.")] = None,
    threads: ThreadsOption = None,
    checkpoint: CheckpointOption = None,
    check: Annotated[Path | None, typer.Option(metavar="TREE", help="Replay this tree file instead.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Play the strategy NAME against every secret, and count the guesses."""
    from engine.solver.strategies import BEST, get_strategy

    table = table or positions is not None or symbols is not None
    if check:
        if table or any(option is not None for option in (name, first, tree, checkpoint)):
            fail("--check replays a file as it is, so it takes only --variant and --json.")
        check_file(chosen_variant(variant), check, as_json=as_json)
        return
    only_best = name is not None and not table and get_strategy(name) is BEST
    if checkpoint and not only_best:
        fail("--checkpoint is for the best strategy on one variant.")
    if table and (first is not None or tree):
        fail("--first and --tree are for one variant, so they do not go with --table.")
    if tree and name is None:
        fail("--tree needs the name of a strategy, such as knuth.")
    if tree:
        require_writable(tree)
    cores = thread_count(threads)
    rules = chosen_variant("4x6" if table and variant is None else variant)
    seconds = (_SECONDS_EACH if table or name is None else _SECONDS) if budget is None else budget
    opening = None if first is None else read_guess(rules, first)

    def run(strategy: str, variant: Variant) -> "Evaluation":
        from engine.solver import evaluate

        saved, allowed = checkpoint_in(checkpoint), start_solver(seconds)
        with progress_bar() as bar, stoppable(allowed) if only_best else nullcontext():
            return evaluate(
                variant,
                strategy,
                first=opening,
                budget=allowed,
                rng=Random(seed),
                progress=bar.stage(f"{strategy}, {variant.name}"),
                with_tree=tree is not None,
                use_book=book,
                threads=cores,
                checkpoint=saved,
                on_total=bar.show_total,
            )

    if table:
        result, text = size_table(name or "knuth", rules, positions or "2-4", symbols or "2-6", run)
    elif name is None:
        result, text = _comparison(rules, run)
    else:
        result, text = _single(rules, run(name, rules), tree)
    report(result, text, as_json=as_json)


def _figures(found: "Evaluation") -> dict[str, Any]:
    keys = ("strategy", "first", "codes", "total", "average", "max", "histogram", "estimated", "proved")
    return {key: getattr(found, key) for key in keys} | ({"guesses": found.guesses} if found.guesses else {})


def _standing(found: "Evaluation") -> str:
    if found.estimated:
        return " (estimated by simulation)"
    if found.strategy == "best":
        return " (proved optimal)" if found.proved else " (best found, not proved)"
    return ""


def _single(variant: Variant, found: "Evaluation", tree: Path | None) -> tuple[dict[str, Any], str]:
    if tree and found.tree:
        write_file(tree, json.dumps(found.tree.to_dict()) + "\n")
    most, digits = max(found.histogram.values()), 1 if found.estimated else 0
    rows = [
        f"{found.strategy} on {variant.name}, over {found.codes:,} codes" + _standing(found),
        f"Set:        {' '.join(found.guesses)}" if found.guesses else f"Opening:    {found.first or 'any'}",
        f"Average:    {found.average:.3f} ({found.total:,} in all)",
        f"Worst case: {found.max}" + " seen" * found.estimated,
        "",
        "Guesses      Codes",
        *(
            f"{guesses:7}  {codes:9,.{digits}f}  {'#' * round(40 * codes / most)}".rstrip()
            for guesses, codes in found.histogram.items()
        ),
    ]
    return _figures(found), "\n".join(rows)


def _comparison(variant: Variant, run: Run) -> tuple[dict[str, Any], str]:
    from engine.solver import STRATEGIES

    figures, left_out = [], {}
    rows = [
        f"{variant.name}, over {variant.secret_count:,} codes",
        "",
        "Strategy            Opening   Average  Worst",
    ]
    for name in STRATEGIES:
        try:
            found = run(name, variant)
        except EngineError as refusal:
            left_out[name] = str(refusal)
            rows.append(f"{name:20}{refusal}")
        else:
            figures.append(_figures(found))
            note = _standing(found)
            rows.append(f"{name:20}{found.first or 'any':8} {found.average:8.3f} {found.max:6}{note}")
    return {"strategies": figures, "left_out": left_out}, "\n".join(rows)
