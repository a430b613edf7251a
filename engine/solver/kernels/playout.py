"""Playing every secret with guesses that could each be the secret: the lowest, or any at random."""

from engine.solver.kernels.compiler import Array, kernel
from engine.solver.kernels.scoring import split, write_table
from engine.solver.kernels.state import scramble

LOWEST = 0
"""In place of a seed."""


@kernel
def play_out(
    codes: Array,
    marks: Array,
    symbols: int,
    exact_only: bool,
    first: int,
    seed: int,
    secrets: Array,
    stack: Array,
    table: Array,
    ends: Array,
    histogram: Array,
) -> None:
    """Add to `histogram` how many guesses each of `secrets[0]` takes. `first` is the opening, or -1.

    The rest is scratch space. `secrets` has two rows, and each level splits one into the other.
    """
    stack[0, 0], stack[0, 1], stack[0, 2] = 0, secrets.shape[1], 0
    height, randomly = 1, seed != LOWEST
    while height:
        height -= 1
        start, stop, played = stack[height, 0], stack[height, 1], stack[height, 2]
        part, guess = secrets[played & 1, start:stop], first
        if played or first < 0:
            if len(part) <= 2:
                histogram[played + 1] += 1
                histogram[played + 2] += len(part) - 1
                continue
            seed = scramble(seed)
            guess = part[(seed >> 16) % len(part) if randomly else 0]
        table[:] = 0
        write_table(codes[guess : guess + 1], symbols, exact_only, table)
        split(table, 0, marks, part, ends, secrets[~played & 1, start:stop])
        histogram[played + 1] += ends[-1] - ends[-2]
        begin = 0
        for end in ends[:-1]:
            if end > begin:
                stack[height, 0], stack[height, 1], stack[height, 2] = start + begin, start + end, played + 1
                height += 1
            begin = end
