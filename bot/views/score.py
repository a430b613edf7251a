"""The answer to `/score`."""

from bot.views.parts import Card, lines, small
from engine import Notation
from engine.compare import Comparison


def score_card(result: Comparison, notation: Notation) -> Card:
    noun = "digit" if result.secret.isdecimal() else "letter"
    return Card(
        lines(
            f"`{result.guess}` **{notation.write(result.feedback)}**",
            small(f"Against the code `{result.secret}`. {notation.legend(noun)}"),
        )
    )
