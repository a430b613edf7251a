"""Estimating the guesses that a position needs, where no search can finish.

The estimate goes by part sizes alone, so guesses that are alike by symmetry get the same figure.
What a size is worth is measured for each variant, by playing a few dozen games of it.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from random import Random

import numpy as np

from engine.solver import greedy
from engine.solver.kernels.compiler import Array
from engine.solver.position import Position
from engine.solver.strategies import ENTROPY
from engine.variant import Variant

_GAMES = 64
_BAND = 1.5
"""Positions whose sizes are within this many bits make one point of the curve."""
_BEST_PLAY_SAVES = 0.07
"""The guesses by which best play beats the sample games, fitted with `benchmarks.estimates`."""


class Estimator:
    """Making a variant's first one takes a moment, so make it before the budget is spent."""

    def __init__(self, position: Position) -> None:
        self._position, self._curve = position, _curve(position.space.variant)

    def total(self, guess: str) -> float:
        """About the least total of further guesses, if this one is played first."""
        sizes = self._position.sizes(guess)
        parts = np.array([size for reply, size in sizes.items() if reply.exact < len(guess)], int)
        averages = np.interp(np.log2(parts), *self._curve)
        averages -= _BEST_PLAY_SAVES * np.clip(averages - 1.5, 0, 1)
        return len(self._position) + float(np.maximum(parts * averages, 2 * parts - 1).sum())


@lru_cache(maxsize=64)
def _curve(variant: Variant) -> tuple[list[float], list[float]]:
    """Sizes in bits, and the average guesses that each needs. Each point rests on those below it."""
    bands = defaultdict(list)
    for size, games, parts in _sample_moves(Position.after(variant, []), _GAMES, Random(0)):
        bands[int(math.log2(size) / _BAND)].append((size, games, parts))
    bits, averages = [0.0, 1.0], [1.0, 1.5]
    for _, moves in sorted(bands.items()):
        weights = [games for _, games, _ in moves]
        bits.append(float(np.average([math.log2(size) for size, _, _ in moves], weights=weights)))
        averages.append(averages[-1])
        # Some parts are nearly as large as their position, so the new point also rests on itself.
        for _ in range(12):
            later = [parts @ np.interp(np.log2(parts), bits, averages) / size for size, _, parts in moves]
            averages[-1] = max(averages[-2], 1 + float(np.average(later, weights=weights)))
    return bits, averages


def _sample_moves(position: Position, games: int, rng: Random) -> Iterator[tuple[int, int, Array]]:
    """For each move of these games: the secrets left, the games that reach it, and the parts it leaves."""
    if len(position) <= 2:
        return
    outcomes = position.outcomes(position.space.text(greedy.choose_quickly(position, ENTROPY, rng)))
    parts = np.array([len(outcome) for outcome in outcomes])
    yield len(position), games, parts
    # The games are spread evenly over the secrets, which errs less than drawing each at random.
    shares = np.diff((parts.cumsum() * games / len(position) + rng.random()).astype(int), prepend=0)
    for outcome, share in zip(outcomes, shares.tolist(), strict=True):
        if share:
            yield from _sample_moves(outcome, share, rng)
