"""A member attacks the secret of somebody else's shared game."""

from bot.models.match import Match, Setup
from bot.modes.base import Mode
from bot.modes.solo import Solo


class SameCode(Mode):
    """Never ranked, since its secret is known to another member. The service that starts it deals that."""

    name = "challenge"
    title = "Same code"
    summary = "the same code as a shared game"
    position = 11
    offered = False
    options = frozenset({"original", "to_beat"})
    gives_hints = False
    shareable = False

    def again(self, match: Match, user_id: int) -> Setup:
        return Setup(mode=Solo.name, variant=match.variant)
