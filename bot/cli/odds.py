"""`codebreaker odds`."""

from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from bot.cli.common import JsonOption, fail, read_range, report, require_writable, writing
from engine.notation import counted

_CURVE = 15
"""A plot for one number of attempts shows the chance of a single solution at least this far."""
_ROWS = 12


def odds(
    clues: Annotated[str, typer.Option(help="The number of attempts, or a range such as 4-15.")],
    trials: Annotated[int, typer.Option(help="How many puzzles to simulate.")] = 10_000,
    seed: Annotated[int | None, typer.Option(help="Makes the run repeatable.")] = None,
    plot: Annotated[Path | None, typer.Option(help="Write a PNG chart to this file.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Estimate how many solutions random PIN puzzles have."""
    from engine.puzzles import MAX_CLUES

    wanted = read_range("--clues", clues, 1, MAX_CLUES)
    if plot:
        if plot.suffix.lower() not in (".png", ""):
            fail("The chart is a PNG, so its name must end in .png.")
        require_writable(plot)
    curve = range(1, max(wanted[0], _CURVE) + 1) if plot and len(wanted) == 1 else wanted
    simulated = _simulate(curve, trials, Random(seed))
    found = {attempts: simulated[attempts] for attempts in wanted}
    if plot:
        _plot(plot, wanted[0], simulated, trials)
    result = {"trials": trials, "clues": wanted[0], "distribution": found[wanted[0]], "by_clues": found}
    table = _distribution(found[wanted[0]]) if len(wanted) == 1 else _summary(found)
    heading = f"Estimated from {counted(trials, 'random PIN puzzle')}"
    if len(wanted) == 1:
        heading += f" with {counted(wanted[0], 'attempt')}"
    report(result, "\n".join([f"{heading}:", "", *table]), as_json=as_json)


def _simulate(attempts: range, trials: int, rng: Random) -> dict[int, dict[int, float]]:
    from rich.console import Console
    from rich.progress import Progress

    from engine import puzzles

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Simulating", total=trials)
        return puzzles.odds(attempts, trials, rng, lambda done: progress.advance(task, done))


def _plot(path: Path, attempts: int, found: Mapping[int, Mapping[int, float]], trials: int) -> None:
    from bot.charts.odds import odds_chart

    with writing(path):
        path.write_bytes(odds_chart(attempts, found, trials).png)


def _distribution(shares: Mapping[int, float]) -> list[str]:
    """A row for each number of solutions, or for each group of them when there are many."""
    low, high = min(shares), max(shares)
    width = 1 if low == 1 else -(-(high - low + 1) // _ROWS)
    starts = range(low, high + 1, width)[:_ROWS]
    rows = ["Solutions   Share"]
    for start in starts:
        end = high if start == starts[-1] else start + width - 1
        share = sum(share for count, share in shares.items() if start <= count <= end)
        label = f"{start}–{end}" if end > start else str(start)
        rows.append(f"{label:>9}  {share:6.1%}  {'#' * round(50 * share)}".rstrip())
    return [*rows, "", f"Mean: {_mean(shares):,.2f}"]


def _summary(found: Mapping[int, Mapping[int, float]]) -> list[str]:
    rows = ["Attempts  One solution     Two    More      Mean"]
    for attempts, shares in found.items():
        more = sum(share for count, share in shares.items() if count > 2)
        one, two = shares.get(1, 0), shares.get(2, 0)
        rows.append(f"{attempts:8}  {one:12.1%}  {two:6.1%}  {more:6.1%}  {_mean(shares):8,.2f}")
    return rows


def _mean(shares: Mapping[int, float]) -> float:
    return sum(count * share for count, share in shares.items())
