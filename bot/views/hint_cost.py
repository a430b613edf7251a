"""The question before the first hint of a ranked game."""

from bot.models.match import Level, Match
from bot.views.boards.rows import guesses
from bot.views.confirmation import confirmation
from bot.views.parts import Card, button


def confirm_hint(match: Match, level: Level | None, strategy: str | None) -> Card:
    take = button("Take the hint", "hint-agreed", match.id, f"{level or ''}:{strategy or ''}")
    keep = button("Keep trying", "my-board", match.id)
    return confirmation("Take a hint in this ranked game?", _cost(match), take, keep)


def confirm_paste(match: Match, paste_id: int, *, is_here: bool) -> Card:
    """A board can only be shown in its own server."""
    take = button("Solve it", "solve-agreed", paste_id)
    keep = button("Keep trying", "my-board", match.id) if is_here else None
    return confirmation(
        "These clues are from your ranked game. Solve it, as a hint?", _cost(match), take, keep
    )


def _cost(match: Match) -> str:
    return (
        f"The leaderboards will count this game as **{guesses(match.variant.max_guesses + 1)}**, however few "
        "you need. A win is still a win in your `/stats`, marked 💡. Further hints cost nothing more."
    )
