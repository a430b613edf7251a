"""What a mode's view module provides."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.models.match import Match, Seat
from bot.views.parts import Box, Card, Notice


@dataclass(frozen=True, kw_only=True)
class Cards:
    """A mode's cards. They are `CARDS` in the module here that is named like the mode's own."""

    private: Callable[[Match, Seat], Card]
    """What one member sees."""
    public: Callable[[Match], Card] | None = None
    """What the channel sees. A mode that can be shared must have one."""
    share: Callable[[Match, Seat], Card] | None = None
    """A member's result, without spoilers. A mode that is `shareable` must have one."""
    notice: Callable[[Match, tuple[int, ...]], Notice] | None = None
    """The message that pings these members. A mode that adds to `Context.pings` must have one."""
    guess_box: Callable[[Match], Box | None] = lambda match: None
    """A box to use just now in place of the usual one."""
    secret_title: str = "Set your code"
