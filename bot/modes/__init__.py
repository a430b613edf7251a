"""The ways to play, each a small policy over the one game model. Nothing here does I/O."""

from bot.models.match import Match
from bot.modes.base import Mode
from bot.modes.coop import Coop, Host
from bot.modes.duel import Duel
from bot.modes.race import Race
from bot.modes.reverse import Reverse
from bot.modes.solo import Solo
from bot.modes.static import Static

MODES: dict[str, Mode] = {
    mode.name: mode for mode in (Solo(), Coop(), Race(), Host(), Duel(), Static(), Reverse())
}


def mode_of(match: Match) -> Mode:
    return MODES[match.mode]
