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
        f"Each played against all {variant.secret_count:,} secrets ({shape(variant)}). Fewest guesses first.",
    )
    return Card(
        heading,
        "\n".join(map(_entry, comparison.evaluations)),
        chart and Picture(chart.png, "strategies.png", chart.alt),
        _left_out(comparison.left_out),
        small("In a game, `/hint strategy:` asks any of them for its move."),
    )


def _entry(found: Evaluation) -> str:
    if found.estimated:
        figures = f"about **{found.average:.2f}** on average (estimated), worst seen {found.max}"
    else:
        figures = f"**{found.average:.3f}** on average, {found.max} at worst, opens `{found.first}`"
    return lines(f"**{found.strategy}**: {figures}", small(STRATEGIES[found.strategy].summary))


def _left_out(reasons: Mapping[str, str]) -> str:
    names = defaultdict(list)
    for name, reason in reasons.items():
        names[reason].append(name)
    return lines(*(f"No figures for **{', '.join(group)}**. {plain(why)}" for why, group in names.items()))
