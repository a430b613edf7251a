"""How many answers a PIN puzzle has when its attempts are made at random."""

from collections import Counter
from collections.abc import Callable
from random import Random

import numpy as np

from engine.errors import EngineError
from engine.presets import get_variant
from engine.puzzles.reading import MAX_CLUES
from engine.puzzles.space import space_of

MAX_TRIALS = 1_000_000
_BATCH = 1000


def odds(
    attempts: range, trials: int, rng: Random, progress: Callable[[int], object] | None = None
) -> dict[int, dict[int, float]]:
    """For each number of attempts, the share of trials that had each number of solutions.

    An attempt has one right digit in a random place and random wrong digits elsewhere. Each trial serves
    every number of attempts, by taking one more. `progress` is told of each batch of trials done.
    """
    if not attempts or attempts.step < 1 or attempts[0] < 1 or attempts[-1] > MAX_CLUES:
        raise EngineError(f"The number of attempts is 1 to {MAX_CLUES}.")
    if not 1 <= trials <= MAX_TRIALS:
        raise EngineError(f"The number of trials is 1 to {MAX_TRIALS:,}.")
    trial = _Trials()
    seen = {number: Counter[int]() for number in attempts}
    for done in range(0, trials, _BATCH):
        size = min(_BATCH, trials - done)
        # A generator for each batch, so that a seed's figures do not depend on the range asked for.
        generator = np.random.default_rng(rng.getrandbits(128))
        left = np.full((size, trial.at.shape[-1]), np.iinfo(np.uint64).max, np.uint64)
        for number in range(1, attempts[-1] + 1):
            left &= trial.fitting(trial.attempts(len(left), generator))
            counts = np.bitwise_count(left).sum(axis=1)
            left = left[counts > 1]
            if number in seen:
                seen[number].update([*counts[counts > 1].tolist(), *[1] * (size - len(left))])
        if progress:
            progress(size)
    return {number: {n: counts[n] / trials for n in sorted(counts)} for number, counts in seen.items()}


class _Trials:
    """Renaming the digits changes no count, so every trial can have the PIN 0123."""

    def __init__(self) -> None:
        space = space_of(get_variant("pin"))
        size = 8 * -(-space.variant.secret_count // 64)
        self.at = np.array(
            [
                [np.frombuffer(codes.to_bytes(size, "little"), np.uint64) for codes in place.values()]
                for place in space.at
            ]
        )

    def attempts(self, count: int, generator: np.random.Generator) -> np.ndarray:
        length, symbols, _ = self.at.shape
        offsets = generator.integers(1, symbols, (count, length))
        offsets[np.arange(count), generator.integers(length, size=count)] = 0
        return np.asarray((np.arange(length) + offsets) % symbols)

    def fitting(self, attempts: np.ndarray) -> np.ndarray:
        """For each attempt, a bit for every code that it matches in exactly one place."""
        a, b, c, d = (place[digits] for place, digits in zip(self.at, attempts.T, strict=True))
        return np.asarray((a ^ b ^ c ^ d) & ~(a & b | c & d))
