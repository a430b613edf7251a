"""Which guesses the exact search tries in a position, and in what order."""

from typing import Any

from engine.solver.kernels.bounds import absent_symbols, floor, lowest_total, survey
from engine.solver.kernels.compiler import Array, inner, shared
from engine.solver.kernels.lanes import FULL, LANES, least, load
from engine.solver.kernels.scoring import reply_to
from engine.solver.kernels.state import State
from engine.solver.kernels.symmetry import is_lowest

SMALL = 30
"""Up to this many secrets, the survey's bounds are close enough to order the guesses by."""
GUESS_BITS = 22
GUESS_MASK = (1 << GUESS_BITS) - 1


@shared
def fill_queue(state: State, depth: int, secrets: Array) -> None:
    """Make a heap of the guesses that might beat the limit, one of each kind, the likeliest on top."""
    frame, queue, status = state.frames[depth], state.queue[depth], state.status[0]
    deficits, allowed = state.barred[depth], FULL
    if len(secrets) <= FULL:
        frame.branches = survey(state, depth, secrets, frame.branches, frame.left, 0)[2]
        deficits, allowed = state.deficits, frame.limit - lowest_total(state, len(secrets))
    absent, mappings = absent_symbols(state, secrets), state.mappings[depth, : frame.mappings]
    frame.queued = 0
    for block in range(len(deficits)):
        if least(load(deficits[block])) >= allowed:
            continue
        for lane in range(LANES):
            guess = block * LANES + lane
            if deficits[block, lane] >= allowed or state.barred[depth, block, lane]:
                continue
            if is_lowest(state.codes[guess], mappings, absent, status.repeats != 0):
                rank = deficits[block, lane] if len(secrets) <= SMALL else _rank(state, frame, guess, secrets)
                queue[frame.queued] = rank << GUESS_BITS | guess
                frame.queued += rank >= 0
    for index in range(frame.queued // 2 - 1, -1, -1):
        _sink(queue, frame.queued, index)


@inner
def _rank(state: State, frame: Any, guess: int, secrets: Array) -> int:
    """A rough total for the guess, or -1 if it cannot beat the limit."""
    counts, bound, rank = state.counts, len(secrets), 0
    counts[:] = 0
    for secret in secrets:
        counts[reply_to(state.table, guess, state.marks, secret)] += 1
    for reply in state.replies[: state.status[0].losing]:
        bound += floor(counts[reply], frame.branches, frame.left - 1)
        rank += state.rough[counts[reply]]
    state.status[0].work += len(secrets)
    return rank if bound < frame.limit else -1


@inner
def _sink(heap: Array, size: int, index: int) -> None:
    item = heap[index]
    while 2 * index + 1 < size:
        child = 2 * index + 1
        child += child + 1 < size and heap[child + 1] < heap[child]
        if heap[child] >= item:
            break
        heap[index], index = heap[child], child
    heap[index] = item


@inner
def next_in_queue(state: State, depth: int, size: int) -> int:
    """The next guess to try, or -1."""
    frame, queue = state.frames[depth], state.queue[depth]
    if frame.queued == 0:
        return -1
    top: int = queue[0]
    if size <= SMALL and lowest_total(state, size) + (top >> GUESS_BITS) >= frame.limit:
        return -1
    frame.queued -= 1
    frame.tried += 1
    queue[0] = queue[frame.queued]
    _sink(queue, frame.queued, 0)
    return top & GUESS_MASK
