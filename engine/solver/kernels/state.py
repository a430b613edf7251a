"""The exact search's memory. It has its own stack, so that it can stop at any step and carry on later."""

from typing import Any, NamedTuple

import numpy as np

from engine.solver.kernels.compiler import Array, inner

NEVER = 1 << 28
"""The total of a position that cannot be finished in the guesses left."""
UNCAPPED = 1 << 20
"""Guesses left, when there is no cap."""
WAYS = 4


def _record(*names: str) -> np.dtype[Any]:
    return np.dtype([(name, np.int64) for name in names])


PART = _record(
    "start",  # Its secrets are members[depth, start:stop].
    "stop",
    "reply",
    "slot",  # Two hashes of its secrets: where it is in the memo, and how it is known there.
    "check",
    "bound",  # Its total is at least this,
    "solved",  # or exactly this,
    "guess",  # by this guess. Unsolved, the most promising guess, or -1 until it has been surveyed.
)
FRAME = _record(
    "part",  # Which of parts[depth] this frame solves.
    "step",
    "limit",  # Only totals below this matter. It falls with each better guess.
    "best",
    "left",  # Guesses left.
    "branches",  # No guess has more losing replies, here or further down.
    "path",  # A hash of the clues, where they decide which guesses are legal.
    "mappings",
    "queued",  # Guesses in queue[depth], or -1 until it is filled.
    "tried",
    "guess",  # The guess being tried, the parts it leaves, and the sum of their bounds.
    "parts",
    "total",
)
ENTRY = np.dtype([("check", np.int64), ("bound", np.int32), ("guess", np.int32)])
"""`guess` is twice the part's guess, plus one if the part is solved."""
STATUS = _record("depth", "work", "hard", "paths", "repeats", "droppable", "win", "losing", "any_will_do")


class State(NamedTuple):
    status: Array
    table: Array
    codes: Array
    """The guesses in the table, as is the next."""
    guess_marks: Array
    common: Array
    """For each block, a bit for each symbol that all its guesses have."""
    marks: Array
    """The secrets, as are the next three."""
    own: Array
    keys: Array
    symbols: Array
    """A bit for each symbol that the secret has."""
    replies: Array
    """The losing replies, padded to a multiple of five with one that never occurs."""
    rough: Array
    """A rough total for each size of part, to order guesses by."""
    frames: Array
    parts: Array
    members: Array
    queue: Array
    mappings: Array
    barred: Array
    """`[depth, block, lane]`: 255 for a guess that is not legal."""
    memo: Array
    rows: Array
    """This and the rest are scratch space."""
    possible: Array
    deficits: Array
    counts: Array


@inner
def recall(memo: Array, part: Any) -> None:
    """Take into the part what is known of it."""
    bucket = memo[part.slot & (len(memo) - 1)]
    for way in range(WAYS):
        entry = bucket[way]
        if entry.check == part.check:
            part.bound = max(part.bound, entry.bound)
            part.guess, part.solved = entry.guess >> 1, entry.guess & 1
            return


@inner
def remember(memo: Array, part: Any) -> None:
    """Keep what is known of the part, if need be in place of the smallest position near it."""
    bucket, chosen = memo[part.slot & (len(memo) - 1)], 0
    for way in range(WAYS):
        if bucket[way].check == part.check:
            chosen = way
            break
        if bucket[way].bound < bucket[chosen].bound:
            chosen = way
    entry = bucket[chosen]
    entry.check, entry.bound, entry.guess = part.check, part.bound, 2 * part.guess + part.solved


@inner
def scramble(number: int) -> int:
    for _ in range(3):
        number = (number ^ (number >> 29 & 0x7FFFFFFFF)) * 0x5851F42D4C957F2D + 1
    return number


@inner
def identify(keys: Array, secrets: Array, left: int, path: int, part: Any) -> None:
    slot = check = path + (scramble(left) if left < UNCAPPED // 2 else 0)
    for secret in secrets:
        slot += keys[secret, 0]
        check += keys[secret, 1]
    part.slot, part.check = slot, check
