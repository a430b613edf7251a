"""Whole games of the two strategies that need no thought: `simple` and `random`."""

from collections.abc import Mapping
from random import Random

import numpy as np

from engine.budget import Budget
from engine.solver.kernels.playout import LOWEST, play_out
from engine.solver.position import Position

_LONGEST_GAME = 256


def histogram(
    position: Position, first: int | None, rng: Random | None, games: int = 0, budget: Budget | None = None
) -> dict[int, float]:
    """How many secrets take each number of guesses: exactly for `simple`, which has no `rng`.

    For `random` it is the mean over rounds of all the secrets, until about `games` or the budget.
    """
    space, variant = position.space, position.space.variant
    rules = (
        space.codes,
        space.marks,
        variant.symbol_count,
        variant.exact_only,
        -1 if first is None else first,
    )
    secrets, ends = np.empty((2, len(position)), np.int32), np.empty(space.win + 1, np.int64)
    longest = max(_LONGEST_GAME, len(variant.words.secrets) if variant.words else 0) + 3
    stack, counts = np.empty((longest * len(space.replies), 3), np.int64), np.zeros(longest, np.int64)
    table = np.empty((1, space.mark_count, 1), np.uint8)
    rounds, most_rounds = 0, min(5000, games // len(position)) if rng else 1
    while not rounds or (rounds < most_rounds and not (budget and budget.expired)):
        secrets[0] = position.secrets
        play_out(*rules, rng.getrandbits(62) | 1 if rng else LOWEST, secrets, stack, table, ends, counts)
        rounds += 1
    return {
        guesses: count / rounds if rng else count for guesses, count in enumerate(counts.tolist()) if count
    }


def average(counts: Mapping[int, float]) -> float:
    return sum(guesses * secrets for guesses, secrets in counts.items()) / sum(counts.values())
