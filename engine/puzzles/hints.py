"""Deductions given one at a time: from a puzzle's proof, or from a game that is still going on."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from engine.budget import Budget
from engine.errors import OutOfBudgetError
from engine.feedback import Clue
from engine.puzzles.facts import Fact, Knowledge
from engine.puzzles.proof import Proof, Step, passage
from engine.puzzles.reasoning.reasoner import ExhaustedError
from engine.puzzles.reasoning.unfinished import arguments
from engine.puzzles.wording.narration import narrate
from engine.puzzles.wording.observations import observations
from engine.puzzles.wording.phrases import Phrases
from engine.variant import Variant

MAX_HINTS = 3


class Deduction(NamedTuple):
    text: str
    """Plain text that stands alone, one step a line."""
    steps: tuple[Step, ...]
    """Empty for an observation that narrows the choice without settling any one fact."""


def hints_from(variant: Variant, proof: Proof) -> tuple[str, ...]:
    """The proof's opening deductions, for as long as they leave two places open."""
    hints: list[str] = []
    facts: list[Fact] = []
    for deduction in _deductions(proof.steps):
        facts += deduction[-1].conclusions
        if len(hints) == MAX_HINTS or Knowledge(variant, facts).pattern.count("?") < 2:
            break
        hints.append(passage(deduction))
    return tuple(hints)


def _deductions(steps: Sequence[Step]) -> Iterator[Sequence[Step]]:
    """Runs of steps that each end on something proved outright, so a case split stays whole."""
    start = 0
    for end, step in enumerate(steps, start=1):
        if step.proves:
            yield steps[start:end]
            start = end


def next_deduction(
    variant: Variant,
    clues: Sequence[Clue],
    budget: Budget | None = None,
    *,
    row: str = "guess",
    said: Collection[str] = (),
) -> Deduction | None:
    """Something true and useful that follows from `clues`, which some code must fit.

    Rows are cited as `row`. Texts in `said` are passed over, and so is whatever
    they proved. None if nothing readable follows, or is found in time. It never spells out the code.
    """
    proved: set[Fact] = set()
    try:
        for batch in arguments(variant, clues, budget):
            told = [narrate(variant, clues, steps, row) for steps in batch]
            heard = [step for steps in told if passage(steps) in said for step in steps if step.proves]
            proved.update(fact for step in heard for fact in step.conclusions)
            known = Knowledge(variant, proved)
            for steps in told:
                if not all(map(known.certain, steps[-1].conclusions)):
                    return Deduction(passage(steps), steps)
    except (ExhaustedError, OutOfBudgetError):
        pass
    remarks = observations(Phrases(variant, clues, row))
    return next((Deduction(text, ()) for text in remarks if text not in said), None)
