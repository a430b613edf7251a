"""What the home card's menus offer: each mode with its options, in the combinations that go together."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.models.house import House, span
from bot.models.match import Options, Setup, Strength
from bot.modes import offered_modes
from bot.modes.base import Mode
from bot.modes.race import DEFAULT_MINUTES
from bot.modes.static import Static
from engine import Variant
from engine.presets import name_key
from engine.solver import STRATEGIES
from engine.solver.strategies import STATIC

_MINUTES = (DEFAULT_MINUTES, 60, 24 * 60)
_TOURNAMENTS = ((3, 30), (3, 24 * 60), (7, 7 * 24 * 60))
"""Rounds, and minutes in all."""
_STRENGTHS = {
    Strength.EASY: "The bot remembers only its last two replies",
    Strength.MEDIUM: "The bot plays any code that fits",
    Strength.HARD: "The bot plays the best guess it can find",
}


class ModeChoice(NamedTuple):
    key: str
    label: str
    detail: str
    mode: Mode
    options: Options = Options()


@dataclass(frozen=True)
class GameMenus:
    """What there is to choose from, and what is chosen."""

    together: bool
    games: Mapping[str, Variant]
    game: str
    modes: list[ModeChoice]
    """Those that suit the game."""
    mode: ModeChoice
    strategies: list[str]
    """Empty unless the mode takes one."""
    strategy: str | None

    @property
    def choice(self) -> str:
        """As buttons carry it, and as it is remembered."""
        return f"{self.game}:{self.mode.key}:{self.strategy or ''}"

    @property
    def needs_opponent(self) -> bool:
        return self.together and "opponent" in self.mode.mode.options

    def setup(self) -> Setup:
        options = Options(strategy=self.strategy) if self.strategy else self.mode.options
        return Setup(mode=self.mode.mode.name, variant=self.games[self.game], options=options)


def game_menus(house: House, choice: str, *, together: bool) -> GameMenus:
    """Any part of `choice` that is missing, gone or unsuited to the rest gives way to the first on offer."""
    game, key, strategy, *_ = *choice.split(":"), "", ""
    games = {_game_key(house, variant): variant for variant in house.variants()}
    game = game if game in games else next(iter(games))
    modes = [each for mode in offered_modes() for each in _choices(mode, games[game], together=together)]
    chosen = next((each for each in modes if each.key == key), modes[0])
    strategies = strategies_for(games[game]) if "strategy" in chosen.mode.options else []
    return GameMenus(
        together, games, game, modes, chosen, strategies, strategy if strategy in strategies else None
    )


def strategies_for(variant: Variant) -> list[str]:
    return [name for name in STRATEGIES if name != STATIC.name or Static().suits(variant)]


def _game_key(house: House, variant: Variant) -> str:
    """A server's own variant goes by its id, which survives a renaming and holds none of its text."""
    own = house.id_of(variant.name)
    return name_key(variant.name) if own is None else str(own)


def _choices(mode: Mode, variant: Variant, *, together: bool) -> Iterator[ModeChoice]:
    opponent = 1 if together and "opponent" in mode.options else None
    shared = mode.is_shared(Setup(mode=mode.name, variant=variant, opponent_id=opponent))
    if shared == together and mode.suits(variant):
        yield from _usual(mode, together=together)
        yield from _variations(mode)


def _usual(mode: Mode, *, together: bool) -> Iterator[ModeChoice]:
    name, title, summary = mode.name, mode.title, mode.summary[0].upper() + mode.summary[1:]
    if "minutes" in mode.options:
        for minutes in _MINUTES:
            label = f"{title}, {span(60 * minutes)}"
            yield ModeChoice(f"{name}-{minutes}", label, summary, mode, Options(minutes=minutes))
    elif "opponent" not in mode.options:
        yield ModeChoice(name, title, summary, mode)
    elif together:
        yield ModeChoice(name, title, "Swap codes with one member, and take turns", mode)
    else:
        for strength, manner in _STRENGTHS.items():
            label, detail = f"{title} the bot, {strength}", f"Swap codes and take turns. {manner}"
            yield ModeChoice(f"{name}-{strength}", label, detail, mode, Options(strength=strength))


def _variations(mode: Mode) -> Iterator[ModeChoice]:
    name, title = mode.name, mode.title
    if "rounds" in mode.options:
        for rounds, minutes in _TOURNAMENTS:
            label = f"Tournament, {span(60 * minutes)}"
            detail = f"{rounds} codes within {span(60 * minutes)}; fewest guesses in all wins"
            options = Options(rounds=rounds, minutes=minutes)
            yield ModeChoice(f"{name}-{rounds}-{minutes}", label, detail, mode, options)
    if "practice" in mode.options:
        detail = "It does not count on the leaderboards, so hints are free"
        yield ModeChoice(f"{name}-practice", f"{title}, practice", detail, mode, Options(practice=True))
    if "evil" in mode.options:
        detail = "The bot picks no code, and dodges for as long as it can without lying"
        yield ModeChoice(f"{name}-evil", f"{title}, evil", detail, mode, Options(evil=True))
