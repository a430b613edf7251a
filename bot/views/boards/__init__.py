"""A match as each audience sees it."""

from collections.abc import Callable

from bot.models.match import Match, Seat
from bot.views.boards import coop, duel, race, reverse, solo, static
from bot.views.parts import Card

_PUBLIC: dict[str, Callable[[Match], Card]] = {
    "coop": coop.public,
    "host": coop.public,
    "race": race.public,
    "duel": duel.public,
}
_PRIVATE: dict[str, Callable[[Match, Seat], Card]] = {
    "solo": solo.private,
    "coop": coop.private,
    "host": coop.private,
    "race": race.private,
    "duel": duel.private,
    "static": static.private,
    "reverse": reverse.private,
}


def public_board(match: Match) -> Card:
    """What everyone in the channel sees of a shared match."""
    return _PUBLIC[match.mode](match)


def private_board(match: Match, seat: Seat | None) -> Card:
    """What one member sees. Someone without a seat sees no more than the public does."""
    return _PRIVATE[match.mode](match.seen_by(seat), seat) if seat else public_board(match)
