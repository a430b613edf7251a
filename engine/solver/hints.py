"""The next guess, from any position."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from engine.budget import Budget
from engine.errors import OutOfBudgetError
from engine.feedback import Clue, Feedback
from engine.solver import greedy
from engine.solver.position import Position
from engine.solver.strategies import ENTROPY, RANDOM, SIMPLE, Heuristic, get_strategy
from engine.variant import Variant


@dataclass(frozen=True)
class Hint:
    guess: str
    remaining: int
    """How many secrets fit the clues."""
    proved: bool
    """Whether no guess has a lower average, by proof."""
    expected: float
    """Further guesses on average, this one included."""
    estimated: bool
    """Whether `expected` is an estimate."""
    possible: bool
    """Whether the guess could be the secret."""
    parts: Mapping[Feedback, int]
    """How many of the remaining secrets would give each reply."""
    strategy: str
    """The strategy that chose the guess."""
    sampled: bool
    """Whether the strategy weighed only some of the guesses or secrets."""


def hint(
    variant: Variant,
    clues: Sequence[Clue],
    *,
    strategy: str | None = None,
    budget: Budget | None = None,
    rng: Random | None = None,
) -> Hint:
    """A legal guess that has not been played: the strategy's, or the best that the budget allows."""
    chosen = get_strategy(strategy) if strategy else ENTROPY
    position = Position.playable(variant, clues)
    if isinstance(chosen, Heuristic):
        guess, sampled = greedy.choose(position, chosen, budget)
    elif chosen in (RANDOM, SIMPLE):
        index = (rng or Random(0)).randrange(len(position)) if chosen is RANDOM else 0
        guess, sampled = position.space.text(position.secrets[index]), False
    else:
        raise OutOfBudgetError(f"The {chosen.name} strategy is not available for this position.")
    parts, count = position.sizes(guess), len(position)
    later = [size for reply, size in parts.items() if reply.exact < variant.length]
    expected = 1 + sum(max(2 * size - 1, size * (1.1 + math.log2(size) / 3.2)) for size in later) / count
    trivial = count <= 2
    expected = (2 * count - 1) / count if trivial else expected
    return Hint(
        guess, count, trivial, expected, not trivial, len(later) < len(parts), parts, chosen.name, sampled
    )
