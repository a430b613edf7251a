"""Deductions given one at a time: from a puzzle's proof, or from a game that is still going on."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from engine.budget import Budget
from engine.errors import OutOfBudgetError
from engine.feedback import Clue
from engine.puzzles.facts import Fact, Knowledge
from engine.puzzles.narration import narrate
from engine.puzzles.phrases import Phrases, listed, number
from engine.puzzles.proof import Proof, Step, passage
from engine.puzzles.reasoning.reasoner import ExhaustedError
from engine.puzzles.reasoning.unfinished import arguments
from engine.variant import Variant

MAX_HINTS = 3


class Deduction(NamedTuple):
    text: str
    """Plain text that stands alone, one step a line."""
    steps: tuple[Step, ...]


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
    words = Phrases(variant, clues, row)
    return next((Deduction(text, ()) for text in _remainders(words) if text not in said), None)


def _remainders(words: Phrases) -> Iterator[str]:
    """Early in a game no single fact is certain, but a guess still says how many symbols lie outside it."""
    variant, clues = words.variant, words.clues
    if variant.exact_only or variant.repeats:
        return
    groups: list[list[int]] = []
    for n, clue in enumerate(clues, start=1):
        apart = (
            g for g in groups[:MAX_HINTS] if not any(set(clue.guess) & set(clues[m - 1].guess) for m in g)
        )
        groups = sorted([*groups, [n], *([*group, n] for group in apart)], key=len, reverse=True)
    for group in groups:
        right = sum(sum(clues[n - 1].feedback) for n in group)
        rest = [s for s in variant.symbols if not any(s in clues[n - 1].guess for n in group)]
        if 0 < (missing := variant.length - right) < len(rest):
            have = "has" if len(group) == 1 else "have"
            text = f"{words.quote(*group)} {have} {words.right(right, in_place=False)}"
            text += " between them" * (len(group) > 1)
            text += f", so exactly {number(missing)} of {listed(map(words.name, rest))}"
            yield f"{text[0].upper()}{text[1:]} {'is' if missing == 1 else 'are'} in the {words.code}."
