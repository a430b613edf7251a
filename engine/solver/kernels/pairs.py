"""Telling pairs of secrets apart, for static sets."""

from engine.solver.kernels.compiler import Array, kernel
from engine.solver.kernels.lanes import FULL, LANES, add, equal, every, store
from engine.solver.kernels.scoring import block_replies


@kernel
def count_confused(
    table: Array, marks: Array, ones: Array, others: Array, row: Array, confused: Array
) -> None:
    """Add to `confused`, for each guess, how many of the pairs give it the same reply."""
    for block in range(len(table)):
        for start in range(0, len(ones), FULL):
            same = every(0)
            for pair in range(start, min(start + FULL, len(ones))):
                one = block_replies(table, block, marks, ones[pair])
                same = add(same, equal(one, block_replies(table, block, marks, others[pair])))
            store(row, same)
            for lane in range(LANES):
                confused[block * LANES + lane] += row[lane]
