"""The heuristics in plain numpy, with a full table of replies: what the kernels have to beat."""

import numpy as np

from engine import Variant

COSTS = {
    "knuth": lambda sizes: sizes.max(axis=1),
    "expected-size": lambda sizes: (sizes**2).sum(axis=1),
    "entropy": lambda sizes: (sizes * np.log2(np.maximum(sizes, 1))).sum(axis=1).round(7),
    "most-parts": lambda sizes: -(sizes > 0).sum(axis=1),
}


def total(variant: Variant, strategy: str) -> int:
    """The strategy's guesses over all secrets, for a variant whose guesses are its secrets."""
    table, replies = _table(variant), (variant.length + 1) ** 2
    offsets = replies * np.arange(len(table))

    def play(secrets: np.ndarray) -> int:
        if len(secrets) <= 2:
            return 2 * len(secrets) - 1
        sizes = np.bincount((table[secrets] + offsets).ravel(), minlength=replies * len(table))
        costs = COSTS[strategy](sizes.reshape(-1, replies))
        possible = secrets[costs[secrets] == costs.min()]
        guess = possible[0] if len(possible) else costs.argmin()
        others = secrets[secrets != guess]
        answers = table[guess, others]
        return len(secrets) + sum(play(others[answers == answer]) for answer in np.unique(answers))

    return play(np.arange(len(table)))


def _table(variant: Variant) -> np.ndarray:
    codes = np.array([[int(symbol) for symbol in code] for code in variant.secrets()], np.uint8)
    table = np.zeros((len(codes), len(codes)), np.uint8)
    for place in codes.T:
        table += np.equal.outer(place, place) * np.uint8(variant.length)
    for symbol in range(10):
        counts = (codes == symbol).sum(axis=1, dtype=np.uint8)
        table += np.minimum.outer(counts, counts)
    return table
