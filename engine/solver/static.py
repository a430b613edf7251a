"""Static sets: guesses fixed in advance, whose replies together tell every secret apart."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.budget import Budget
from engine.errors import ContradictionError, EngineError, InvalidFeedbackError
from engine.feedback import Clue, Feedback
from engine.solver.greedy import sample
from engine.solver.kernels.compiler import Array
from engine.solver.kernels.lanes import LANES
from engine.solver.kernels.pairs import count_confused
from engine.solver.limits import Progress, check_size, check_time
from engine.solver.position import Position, candidates
from engine.solver.space import Space, space_of
from engine.solver.trees import Chooser
from engine.variant import Variant

MAX_SECRETS = 50_000
_PAIRS = 2_000
"""The most confused pairs that one step weighs its guesses against."""
_EFFORT = 7_200_000
"""The steps of one unit of effort, times the size of a step: about a second at most."""
_RECENT = 8


def confused_pair(variant: Variant, guesses: Sequence[str]) -> tuple[str, str] | None:
    """Two secrets that give the same replies to all the guesses, or None if there are none."""
    space = space_of(variant)
    secrets, classes = space.secrets, np.zeros(len(space.secrets), np.int64)
    for guess in guesses:
        space.number(guess)
        replies = classes * (space.win + 1) + space.score(guess, secrets)
        _, classes, sizes = np.unique(replies, return_inverse=True, return_counts=True)
        secrets, classes = secrets[sizes[classes] > 1], classes[sizes[classes] > 1]
    if len(secrets) < 2:
        return None
    one, other = space.texts(secrets[classes == classes[0]][:2])
    return one, other


def decode(variant: Variant, guesses: Sequence[str], replies: Sequence[Feedback]) -> list[str]:
    """The secrets that give these replies: one, if the guesses are a static set."""
    if len(guesses) != len(replies):
        raise InvalidFeedbackError(
            f"Each guess needs one reply, but there are {len(guesses)} and {len(replies)}."
        )
    if secrets := candidates(variant, list(map(Clue, guesses, replies))):
        return secrets
    raise ContradictionError("No code gives all of these replies, so at least one of them is wrong.")


def find_static_set(
    variant: Variant,
    *,
    first: str | None = None,
    effort: int = 1,
    budget: Budget | None = None,
    rng: Random | None = None,
    progress: Progress | None = None,
) -> tuple[str, ...]:
    """A short static set, not proved to be the shortest. More `effort` may find a shorter one.

    The same arguments give the same set, unless the budget ends first: then it is the best so far.
    """
    if variant.hard:
        raise EngineError("Hard mode has no static set, as each guess must fit the replies before it.")
    check_size("A static set", variant.secret_count, MAX_SECRETS, "codes")
    space = space_of(variant)
    fixed = [] if first is None else [space.number(first)]
    finder = _Finder(space, fixed, rng or Random(0))
    while not finder.separates():
        check_time("The search for a static set", budget)
        finder.add_best()
    best = finder.guesses.copy()
    steps = effort * _EFFORT // (2_000 + variant.secret_count + len(finder.pool) * variant.length // 3)
    for step in range(steps):
        if len(best) == 1 or (budget and budget.expired):
            break
        if finder.separates():
            best = finder.guesses.copy()
            finder.drop_any()
        elif len(finder.guesses) > len(fixed):
            finder.drop_any()
            finder.add_best()
        if progress:
            progress(step / steps)
    return tuple(map(space.text, best))


class _Finder:
    """A local search: drop a guess at random, then add the one that leaves the fewest pairs confused."""

    def __init__(self, space: Space, fixed: list[int], rng: Random) -> None:
        # Each secret is among the guesses, so that any pair can be told apart.
        self.pool = np.union1d(
            space.secrets, np.append(sample(space.numbers, MAX_SECRETS, rng), fixed)
        ).astype(np.int32)
        self.guesses: list[int] = []
        self._space, self._rng, self._fixed = space, rng, len(fixed)
        self._table = space.table(space.codes[self.pool])
        self._secrets = np.random.default_rng(rng.getrandbits(64)).permutation(space.secrets)
        self._hashes: list[Array] = []
        self._signatures = np.zeros(len(self._secrets), np.uint64)
        self._dropped: list[int] = []
        for guess in fixed:
            self._add(guess)

    def separates(self) -> bool:
        # Equal replies give equal signatures, so a clash of hashes can only make a good set seem bad.
        ordered = np.sort(self._signatures)
        return not np.any(ordered[1:] == ordered[:-1])

    def drop_any(self) -> None:
        if len(self.guesses) > self._fixed:
            index = self._rng.randrange(self._fixed, len(self.guesses))
            self._signatures -= self._hashes.pop(index)
            self._dropped.append(self.guesses.pop(index))

    def add_best(self) -> None:
        order = np.argsort(self._signatures)
        ordered, secrets = self._signatures[order], self._secrets[order]
        pairs = sample(np.flatnonzero(ordered[1:] == ordered[:-1]), _PAIRS, self._rng)
        confused, row = np.zeros(len(self._table) * LANES, np.int32), np.empty(LANES, np.uint8)
        count_confused(self._table, self._space.marks, secrets[pairs], secrets[pairs + 1], row, confused)
        confused = confused[: len(self.pool)]
        # Taking back what was just dropped would go round in circles.
        confused[self.pool.searchsorted(self._dropped[-_RECENT:] + self.guesses)] = _PAIRS + 1
        best = np.flatnonzero(confused == confused.min())
        self._add(int(self.pool[best[self._rng.randrange(len(best))]]))

    def _add(self, guess: int) -> None:
        replies = self._space.score(self._space.text(guess), self._secrets)
        self.guesses.append(guess)
        self._hashes.append(replies * np.uint64(self._rng.getrandbits(64) | 1))
        self._signatures += self._hashes[-1]


def follower(space: Space, guesses: Sequence[str]) -> Chooser:
    """Plays the guesses in order, passing over any already played. It needs two secrets left."""
    numbers = {guess: space.number(guess) for guess in guesses}

    def follow(position: Position) -> int:
        played = {clue.guess for clue in position.clues}
        return next(number for guess, number in numbers.items() if guess not in played)

    return follow
