"""How far estimates are from proved values, in guesses, on positions that can be proved."""

import time
from itertools import islice
from statistics import fmean

from benchmarks.positions import positions
from engine import Budget, OutOfBudgetError, Variant, get_variant
from engine.solver import appraise, least_total

SAMPLES = (
    ("mastermind", 110, 1296, 80),
    ("bulls-and-cows", 60, 1440, 80),
    ("super-mastermind", 40, 150, 30),
    ("words", 60, 200, 40),
    ("pin", 15, 40, 30),
)


def errors(variant: Variant, fewest: int, most: int, count: int) -> list[tuple[float, float, float]]:
    """For each position, the error in the best average and in the loss, and the true loss of the advice."""
    rows = []
    for clues, guess in islice(positions(variant, fewest, most), count):
        # A budget that is already spent forces an estimate, and repeating the clues leaves the book.
        rough = appraise(variant, clues * 2, guess, budget=Budget(0, time.process_time))
        budget = Budget(5, time.process_time)
        try:
            best, played, advised = (
                least_total(variant, clues, code, budget=budget) for code in (None, guess, rough.best.guess)
            )
        except OutOfBudgetError:
            continue
        if not rough.best.proved:
            gaps = (
                rough.best.total - best,
                rough.played.total - rough.best.total - played + best,
                advised - best,
            )
            rows.append(tuple(abs(gap) / rough.remaining for gap in gaps))
    return rows


if __name__ == "__main__":
    print(
        "| Variant | Codes left | Positions | Error in the average | Error in the loss | Cost of the advice |"
    )
    print("|---" * 6 + "|")
    for name, fewest, most, count in SAMPLES:
        found = errors(get_variant(name), fewest, most, count)
        cells = " | ".join(f"{fmean(column):.3f} ({max(column):.2f})" for column in zip(*found, strict=True))
        print(f"| {name} | {fewest}–{most} | {len(found)} | {cells} |", flush=True)
