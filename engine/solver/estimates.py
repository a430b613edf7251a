"""Estimating the guesses that a position needs, where no search can finish.

The estimate goes by part sizes alone, so guesses that are alike by symmetry get the same figure.
What a size is worth is measured for each variant, by playing a few dozen games of it.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from random import Random

import numpy as np

from engine.feedback import Clue
from engine.solver import greedy
from engine.solver.kernels.compiler import Array
from engine.solver.position import Position
from engine.solver.strategies import ENTROPY
from engine.variant import Variant

_GAMES = 64
_BAND = 1.5
"""Positions whose sizes are within this many bits make one point of the curve."""


def estimated_total(position: Position, guess: str) -> float:
    """About the least total of further guesses, if this one is played first."""
    parts = _losing_parts(position, guess)
    return len(position) + float(parts @ np.interp(np.log2(parts), *_curve(position.space.variant)))


def _losing_parts(position: Position, guess: str) -> Array:
    return np.array([size for reply, size in position.sizes(guess).items() if reply.exact < len(guess)], int)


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
    space = position.space
    guess = space.text(greedy.choose_quickly(position, ENTROPY, rng))
    yield len(position), games, _losing_parts(position, guess)
    replies = np.sort(space.score(guess, position.secrets), kind="stable")
    evenly_spread = ((np.arange(games) + rng.random()) * len(replies) / games).astype(int)
    for reply, share in Counter(replies[evenly_spread].tolist()).items():
        yield from _sample_moves(position.then(Clue(guess, space.feedbacks[reply])), share, rng)
