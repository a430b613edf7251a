"""Choosing a guess by the sizes of the parts that it leaves."""

from typing import NamedTuple

from engine.solver.kernels.compiler import Array, inner, kernel
from engine.solver.kernels.lanes import FULL, LANES, add, equal, every, greatest, load, store
from engine.solver.kernels.scoring import block_replies, clashes

BARRED, LEGAL, POSSIBLE = 0, 1, 2
TOLERANCE = 1e-7
"""Costs this close are a tie. Sums of logarithms that should be equal differ in their last digits."""


class Workspace(NamedTuple):
    replies: Array
    """Every reply that the rules allow."""
    rows: Array
    """`[256, lane]` bytes: the replies of a batch of secrets, then one row of counts."""
    sizes: Array
    """`[reply, lane]`: part sizes, for positions too large to count in bytes."""
    costs: Array


@inner
def _score_batch(table: Array, block: int, marks: Array, secrets: Array, rows: Array) -> None:
    for index in range(len(secrets)):
        store(rows[index], block_replies(table, block, marks, secrets[index]))


@inner
def _count(rows: Array, secrets: int, reply: int) -> bool:
    """Count a reply into the last row, and say whether any lane has it."""
    sizes, wanted = every(0), every(reply)
    for index in range(secrets):
        sizes = add(sizes, equal(load(rows[index]), wanted))
    store(rows[FULL], sizes)
    return bool(greatest(sizes))


@inner
def _charge(costs: Array, sizes: Array, weights: Array, worst: bool) -> None:
    if worst:
        for lane in range(LANES):
            costs[lane] = max(costs[lane], weights[sizes[lane]])
    else:
        for lane in range(LANES):
            costs[lane] += weights[sizes[lane]]


@inner
def _cost_block(
    table: Array, block: int, marks: Array, secrets: Array, weights: Array, worst: bool, work: Workspace
) -> None:
    replies, rows, sizes, costs = work
    costs[:] = 0
    if len(secrets) <= FULL:
        _score_batch(table, block, marks, secrets, rows)
        for reply in replies:
            if _count(rows, len(secrets), reply):
                _charge(costs, rows[FULL], weights, worst)
        return
    sizes[:] = 0
    for start in range(0, len(secrets), FULL):
        batch = secrets[start : start + FULL]
        _score_batch(table, block, marks, batch, rows)
        for index in range(len(replies)):
            _count(rows, len(batch), replies[index])
            for lane in range(LANES):
                sizes[index, lane] += rows[FULL, lane]
    for index in range(len(replies)):
        _charge(costs, sizes[index], weights, worst)


@kernel
def cheapest(
    table: Array,
    ranks: Array,
    marks: Array,
    secrets: Array,
    own: Array,
    weights: Array,
    worst: bool,
    replies: Array,
    rows: Array,
    sizes: Array,
    costs: Array,
) -> tuple[int, float]:
    """The guess whose parts weigh least, in all or at `worst`, and that weight.

    `ranks` is `[block, lane]`, BARRED or LEGAL. `own` gives each secret's number as a guess, or -1.
    Ties go to a possible secret, then to the lowest guess.
    """
    ideal = weights[1] * (1 if worst else len(secrets))
    if len(secrets) <= len(replies):
        for secret in secrets:
            if own[secret] >= 0 and not clashes(table, own[secret], marks, secrets, 1):
                return own[secret], ideal
    best, best_cost, best_rank = -1, 1e300, BARRED
    _promote(ranks, secrets, own, 1)
    for block in range(len(ranks)):
        if best_cost < ideal + TOLERANCE:
            break
        if greatest(load(ranks[block])) == BARRED:
            continue
        _cost_block(table, block, marks, secrets, weights, worst, Workspace(replies, rows, sizes, costs))
        for lane in range(LANES):
            cost, rank = costs[lane], ranks[block, lane]
            if cost > best_cost + TOLERANCE or rank == BARRED:
                continue
            if cost < best_cost - TOLERANCE or rank > best_rank:
                best, best_cost, best_rank = block * LANES + lane, cost, rank
    _promote(ranks, secrets, own, -1)
    return best, best_cost


@inner
def _promote(ranks: Array, secrets: Array, own: Array, change: int) -> None:
    for secret in secrets:
        if own[secret] >= 0:
            ranks[own[secret] // LANES, own[secret] % LANES] += change * POSSIBLE
