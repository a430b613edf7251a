"""The answer to `/strategies`."""

from collections import defaultdict
from collections.abc import Mapping

from bot.models.strategies import Comparison
from bot.models.text import plain
from bot.views.boards.rows import shape
from bot.views.parts import Card, Picture, lines, small
from engine.solver import STRATEGIES, Evaluation


def strategies_card(comparison: Comparison) -> Card:
    variant, chart = comparison.variant, comparison.chart
    heading = lines(
        f"### Strategies for {plain(variant.name)}",
        f"Each played against all {variant.secret_count:,} codes ({shape(variant)}). "
        "The figures are guesses to win.",
    )
    footer = "In a game, `/hint strategy:` asks any of them for its move."
    return Card(
        heading,
        chart and Picture(chart.png, "strategies.png", chart.alt),
        "\n\n".join([*map(_entry, comparison.evaluations), *_left_out(comparison.left_out), footer]),
    )


def _entry(found: Evaluation) -> str:
    if found.estimated:
        figures = f"Estimated average {found.average:.2f}, worst seen {found.max}"
    else:
        figures = f"Average {found.average:.3f}, worst {found.max}"
    if found.strategy == "best":
        figures += " (proved)" if found.proved else " (best found, not proved)"
    opening = f" opens `{found.first}`" if found.first else ""
    return lines(f"**{found.strategy}**{opening}", figures, small(STRATEGIES[found.strategy].summary))


def _left_out(reasons: Mapping[str, str]) -> list[str]:
    names = defaultdict(list)
    for name, reason in reasons.items():
        names[reason].append(name)
    return [f"No figures for **{', '.join(group)}**. {plain(why)}" for why, group in names.items()]
