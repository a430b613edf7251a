"""What a recap tells of an edition that has closed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.models.daily import Edition, GameEdition, PuzzleEdition


class Names(NamedTuple):
    """A few of the members who did something, as they typed their names."""

    shown: tuple[str, ...] = ()
    total: int = 0

    @classmethod
    def first(cls, limit: int, names: Sequence[str], total: int) -> "Names":
        """`names` has one more than `limit` if it can, since a name is better than “and 1 more”."""
        return cls(tuple(names if total <= limit + 1 else names[:limit]), total)


class Podium(NamedTuple):
    places: list[tuple[int, int, Names]]
    """Rank, points and who has them."""
    season: str | None = None
    """Its name, if the podium is not a week's."""
    next_season: str | None = None


class Solver(NamedTuple):
    name: str
    points: int


@dataclass(frozen=True, kw_only=True)
class Recognition:
    milestones: Mapping[int, Names]
    """By length of streak, longest first."""
    first_solves: Names
    podiums: list[Podium]
    """Of the periods that this edition has decided."""
    leaders: Podium | None
    """Of the week so far, in the day's last recap."""
    days_left: int
    """How many more of the week's days have a post."""


@dataclass(frozen=True, kw_only=True)
class PuzzleRecap:
    edition: PuzzleEdition
    channel_id: int
    flawless: Names
    """Those who solved it with no hint and no wrong try."""
    other_solvers: Names
    server_streak: int
    """0 if so many solve each puzzle that it could never break."""
    recognition: Recognition


class BestPlayed(NamedTuple):
    accuracy: float
    names: Names
    estimated: bool


@dataclass(frozen=True, kw_only=True)
class GameRecap:
    edition: GameEdition
    channel_id: int
    secret: str
    wins: Mapping[int, int]
    """How many cracked it in each number of guesses."""
    fewest: Names
    best_played: BestPlayed | None
    unreviewed: int
    """Winning boards that the solver has not judged."""
    recognition: Recognition


@dataclass(frozen=True)
class SolversPage:
    edition: Edition
    solvers: list[Solver]
    number: int
    is_last: bool
