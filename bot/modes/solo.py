"""One member against a secret."""

from dataclasses import replace

from bot.models.errors import RefusalError
from bot.models.match import Match, Setup
from bot.modes.base import Mode
from bot.modes.context import Context


class Solo(Mode):
    name = "solo"
    title = "Solo"
    summary = "your own private game"
    position = 10
    options = frozenset({"evil", "practice"})
    has_unranked_record = True

    def again(self, match: Match, user_id: int) -> Setup:
        return replace(match.setup, options=replace(match.options, warm_up=None))

    def is_ranked(self, match: Match) -> bool:
        """Only plain games are alike enough to be averaged."""
        return not (match.options.evil or match.options.practice or match.options.warm_up)

    def can_be_retried(self, match: Match) -> bool:
        """The evil codemaker never had a code."""
        return not match.options.evil

    def set_practice(self, match: Match, context: Context, practice: bool) -> None:
        if self.sit(match, context)[1].moves:
            raise RefusalError(
                "Practice or ranked is chosen before the first guess, so this game stays as it is."
            )
        match.options = replace(match.options, practice=practice, warm_up=None)
