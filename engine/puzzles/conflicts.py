"""Finding the fewest clues that cannot all be true."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.budget import Budget
from engine.errors import OutOfBudgetError
from engine.feedback import Clue
from engine.puzzles.space import Space, space_of
from engine.variant import Variant

_MAX_WORK = 60_000_000_000
"""Codes compared in one search, about a second's worth."""
_OVERHEAD = 20_000
"""What handling a set costs in itself, as a number of codes."""


class Conflict(NamedTuple):
    clues: tuple[int, ...]
    """Numbers, from 1. With any one of them left out, some code fits the rest."""
    smallest: bool
    """Whether the search finished, which proves that no fewer clues conflict."""


def smallest_conflict(
    variant: Variant, clues: Sequence[Clue], budget: Budget | None = None
) -> tuple[int, ...]:
    """The numbers, from 1, of the fewest clues that no code fits; empty if some code fits them all.

    If a long list of clues outlasts the search, the set still has no clue to spare.
    """
    space = space_of(variant)
    return find_conflict(space, [*map(space.fitting, clues)], budget).clues


def find_conflict(space: Space, sets: Sequence[int], budget: Budget | None) -> Conflict:
    if space.common(sets):
        return Conflict((), smallest=True)
    best, finished = _irreducible(space, sets), True
    search = _Search(space, sets, budget)
    try:
        smaller = (search.within(size, space.everything, range(len(sets))) for size in range(1, len(best)))
        best = next(filter(None, smaller), best)
    except OutOfBudgetError:
        finished = False
    return Conflict(tuple(sorted(i + 1 for i in best)), finished)


def _irreducible(space: Space, sets: Sequence[int]) -> list[int]:
    kept = list(range(len(sets)))
    for dropped in sorted(kept, key=lambda i: -sets[i].bit_count()):
        rest = [i for i in kept if i != dropped]
        if not space.common(sets[i] for i in rest):
            kept = rest
    return kept


class _Search:
    def __init__(self, space: Space, sets: Sequence[int], budget: Budget | None) -> None:
        self._sets, self._budget = sets, budget
        self._allowance = _MAX_WORK // (space.variant.secret_count + _OVERHEAD)

    def within(self, size: int, left: int, options: Sequence[int]) -> list[int] | None:
        """At most `size` of the options that rule out every code left. One must rule out the highest."""
        self._allowance -= len(options)
        if self._allowance < 0 or (self._budget and self._budget.expired):
            raise OutOfBudgetError
        highest = 1 << left.bit_length() - 1
        for chosen in [i for i in options if not self._sets[i] & highest]:
            options = [i for i in options if i != chosen]
            if not (rest := left & self._sets[chosen]):
                return [chosen]
            if size > 1 and (others := self.within(size - 1, rest, options)):
                return [chosen, *others]
        return None
