"""A match as each audience sees it. Every mode's cards are found here, or the bot does not start."""

from functools import cache
from importlib import import_module

from bot.models.match import Match, Seat, Setup
from bot.modes import MODES, mode_of
from bot.modes.base import Mode
from bot.views.boards.cards import Cards
from bot.views.parts import Card
from engine import get_variant


@cache
def find_cards(mode: Mode) -> Cards:
    module = f"{__name__}.{type(mode).__module__.rpartition('.')[2]}"
    cards: Cards = import_module(module).CARDS
    if cards.public is None and mode.is_shared(Setup(mode=mode.name, variant=get_variant(), opponent_id=1)):
        raise TypeError(f"{module} has no public card, and mode {mode.name} needs one.")
    if cards.share is None and mode.shareable:
        raise TypeError(f"{module} has no share card, and mode {mode.name} needs one.")
    return cards


def load_cards() -> None:
    """For start-up. On import it would be circular, since some cards use views that use this package."""
    for mode in MODES.values():
        find_cards(mode)


def cards_of(match: Match) -> Cards:
    return find_cards(mode_of(match))


def public_board(match: Match) -> Card:
    """What everyone in the channel sees of a shared match."""
    draw = cards_of(match).public
    assert draw is not None
    return draw(match)


def private_board(match: Match, seat: Seat | None) -> Card:
    """What one member sees. Someone without a seat sees no more than the public does."""
    return cards_of(match).private(match.seen_by(seat), seat) if seat else public_board(match)


def share_card(match: Match, seat: Seat) -> Card:
    draw = cards_of(match).share
    assert draw is not None
    return draw(match, seat)
