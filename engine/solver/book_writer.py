"""Writing a book with the exact search."""

import json
from collections.abc import Callable

from engine.budget import Budget
from engine.errors import InvalidVariantError
from engine.solver.books import Line, book_name
from engine.solver.limits import Progress
from engine.solver.optimal import Prover, least_worst
from engine.solver.position import Position
from engine.variant import Variant

Stages = Callable[[str], Progress | None]
"""Told what is about to be done, it gives what to tell of the progress."""


def write_book(
    variant: Variant, budget: Budget | None = None, stage: Stages = lambda _: None
) -> tuple[str, str]:
    """The file name and text of the variant's book. No existing book is read."""
    name = book_name(variant)
    if name is None:
        raise InvalidVariantError("A book is only for rules that a size names, such as 4x6 or 4x10-distinct.")
    start = Position.after(variant, [])
    prover = Prover(start, budget, use_book=False)
    openings = start.space.texts(start.distinct(start.legal))
    lines = [_line(prover, start, opening, stage(f"Opening {opening}")) for opening in openings]
    lines.sort(key=lambda line: line["total"])
    worst = least_worst(start, budget, progress=stage("The least worst case"))
    book = {"worst": worst, "lines": lines}
    if _longest(start, lines[0]) > worst:
        prover = Prover(start, budget, cap=worst, use_book=False)
        opening = start.space.text(prover.solve(start, stage(f"The best within {worst} guesses")).guess)
        book["capped"] = _line(prover, start, opening)
    return f"{name}.json", json.dumps(book, separators=(",", ":")) + "\n"


def _line(prover: Prover, position: Position, guess: str, progress: Progress | None = None) -> Line:
    total, branches, done = len(position), {}, 0
    outcomes = position.outcomes(guess)
    whole = sum(len(outcome) ** 3 for outcome in outcomes)
    for outcome in outcomes:
        solution = prover.solve(outcome, _slice_of(progress, done / whole, len(outcome) ** 3 / whole))
        total, done = total + solution.total, done + len(outcome) ** 3
        if len(outcome) > 2:
            exact, misplaced = outcome.clues[-1].feedback
            branches[f"{exact},{misplaced}"] = _line(prover, outcome, position.space.text(solution.guess))
    return {"guess": guess, "total": total} | ({"next": branches} if branches else {})


def _slice_of(progress: Progress | None, start: float, width: float) -> Progress | None:
    return (lambda share: progress(start + share * width)) if progress else None


def _longest(position: Position, line: Line | None) -> int:
    if line is None:
        return len(position)
    later = [
        _longest(outcome, line.get("next", {}).get("{},{}".format(*outcome.clues[-1].feedback)))
        for outcome in position.outcomes(line["guess"])
    ]
    return 1 + max(later, default=0)
