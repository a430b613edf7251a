"""The exact search, as Python sees it."""

from typing import NamedTuple

import numpy as np

from engine.budget import Budget
from engine.errors import OutOfBudgetError
from engine.solver.kernels import search
from engine.solver.kernels.compiler import Array
from engine.solver.kernels.lanes import FULL, LANES
from engine.solver.kernels.ordering import SMALL
from engine.solver.kernels.scoring import REPLIES
from engine.solver.kernels.state import ENTRY, FRAME, NEVER, PART, STATUS, UNCAPPED, WAYS, State
from engine.solver.kernels.symmetry import MAPPING
from engine.solver.limits import Progress, check_chance, check_size, check_time
from engine.solver.position import Position
from engine.solver.space import in_fives, lane_rows
from engine.solver.symmetry import droppable_symbols, identity

MAX_SECRETS = 10_000
MAX_GUESSES = 300_000
_MAX_DEPTH = 64
_PAIRS_A_SECOND = 7_000_000
"""Secrets × guesses that a search can hope to get through, at its luckiest."""
_SLICE = 1_500_000
"""The work between looks at the budget: about 10 ms."""


class Solution(NamedTuple):
    guess: int
    total: int


class Search:
    """Solves a position and any that follow from it, remembering what it learns. For one thread.

    With `any_will_do` it settles for the first way it finds to finish in the guesses left.
    """

    def __init__(self, root: Position, budget: Budget | None, *, any_will_do: bool = False) -> None:
        check_size("An exact search", len(root), MAX_SECRETS, "possible codes")
        self._guesses = root.distinct(root.legal, for_good=True)
        check_size("An exact search", len(self._guesses), MAX_GUESSES, "different guesses")
        # Replies that leave out misplaced symbols say so little that the bounds prune far less.
        pace = _PAIRS_A_SECOND / (12 if root.space.variant.exact_only else 1)
        check_chance("The exact search", len(root) * len(self._guesses) / pace, budget)
        self._root, self._budget, self._calls = root, budget, 0
        self._identity = identity(root.space)
        self._state = _new_state(root, self._guesses)
        self._state.status["any_will_do"] = any_will_do

    def solve(
        self, position: Position, left: int = UNCAPPED, progress: Progress | None = None
    ) -> Solution | None:
        """The best guess and its total, or None if the position cannot be finished in `left` guesses."""
        self._set_up(position, left)
        while (outcome := search.advance(self._state, _SLICE)) == search.PAUSED:
            check_time("The exact search", self._budget)
            if progress:
                progress(self._share_done())
        if outcome == search.TOO_DEEP:
            raise OutOfBudgetError(f"An exact search looks at most {_MAX_DEPTH} guesses ahead.")
        *_, total, solved, guess = self._state.parts[0, 0].item()
        return Solution(int(self._guesses[guess]), total) if solved else None

    def _set_up(self, position: Position, left: int) -> None:
        state, status, secrets = self._state, self._state.status[0], position.secrets
        # A later position is nearly always in the memo, and a small one is quick even if it is not.
        mappings = position.mappings if position is self._root or len(position) > SMALL else self._identity
        state.members[0, : len(secrets)] = self._root.secrets.searchsorted(secrets)
        state.parts[0, 0]["stop"] = len(secrets)
        state.mappings[0, : len(mappings)] = mappings
        if status["hard"]:
            state.barred[0].reshape(-1)[: len(self._guesses)] = (
                np.isin(self._guesses, position.legal, invert=True) * FULL
            )
        self._calls += 1
        status["depth"] = 0
        frame = state.frames[0]
        frame["step"], frame["limit"], frame["left"] = search.BEGIN, NEVER, left
        frame["branches"], frame["mappings"] = status["losing"], len(mappings)
        frame["path"] = self._calls * status["paths"]

    def _share_done(self) -> float:
        done, weight = 0.0, 1.0
        for depth in range(min(3, self._state.status[0]["depth"] + 1)):
            frame, parts = self._state.frames[depth], self._state.parts[depth + 1]
            weight /= max(1, frame["tried"] + frame["queued"])
            done += weight * max(0, frame["tried"] - 1)
            # A part's work grows much faster than its size.
            costs = (parts["stop"] - parts["start"])[: frame["parts"]] ** 3.0
            current = self._state.frames[depth + 1]["part"]
            if current >= len(costs):
                break
            done += weight * costs[:current].sum() / costs.sum()
            weight *= costs[current] / costs.sum()
        return float(done)


def _new_state(root: Position, guesses: Array) -> State:
    space, size = root.space, len(root)
    depth, table = min(size, _MAX_DEPTH) + 3, space.table(space.codes[guesses])
    barred = lane_rows(depth, len(table))
    barred.reshape(depth, -1)[:, len(guesses) :] = FULL
    sizes = np.arange(size + 1)
    buckets = 1 << min(20, max(6, (size**2 // 2).bit_length()))
    return State(
        status=_status(root, len(guesses)),
        table=table,
        codes=space.codes[guesses],
        guess_marks=space.marks[guesses],
        common=np.bitwise_and.reduceat(_symbols(space.codes[guesses]), range(0, len(guesses), LANES)),
        marks=space.marks[root.secrets],
        symbols=_symbols(space.codes[root.secrets]),
        own=guesses.searchsorted(root.secrets),
        keys=np.random.default_rng(0).integers(-(2**63), 2**63, (size, 2)),
        replies=in_fives(space.replies[:-1]),
        rough=(16 * sizes * (1 + np.log2(np.maximum(sizes, 1)) / 3)).astype(np.int64),
        frames=np.zeros(depth, FRAME),
        parts=np.zeros((depth, len(space.replies)), PART),
        members=np.zeros((depth, size), np.int32),
        queue=np.empty((depth, len(guesses)), np.int64),
        mappings=np.empty((depth, max(1, len(root.mappings)), MAPPING), np.uint8),
        barred=barred,
        memo=lane_rows(buckets).view(ENTRY).reshape(buckets, WAYS),
        rows=lane_rows(FULL),
        possible=lane_rows(len(table)),
        deficits=lane_rows(len(table)),
        counts=np.zeros(REPLIES + 1, np.int32),
    )


def _symbols(codes: Array) -> Array:
    bits: Array = np.bitwise_or.reduce(1 << codes.astype(np.int32), axis=1)
    return bits


def _status(root: Position, guesses: int) -> Array:
    space, status = root.space, np.zeros(1, STATUS)
    status["hard"], status["repeats"] = space.variant.hard, space.variant.guess_repeats
    # In hard mode the secrets that are left say which guesses are legal, unless some guesses are no secrets.
    status["paths"] = space.variant.hard and guesses > len(root)
    status["droppable"], status["win"] = droppable_symbols(space), space.win
    status["losing"] = len(space.replies) - 1
    return status
