"""Putting steps into English. A step's text comes from its own facts, so it can say nothing unchecked."""

from collections.abc import Sequence
from dataclasses import replace

from engine.feedback import Clue
from engine.puzzles.facts import Fact, Knowledge
from engine.puzzles.phrases import Phrases, row_noun
from engine.puzzles.proof import Step, Technique
from engine.puzzles.wording import WORDINGS, Telling
from engine.variant import Variant


def narrate(
    variant: Variant, clues: Sequence[Clue], steps: Sequence[Step], row: str | None = None
) -> tuple[Step, ...]:
    """`steps` with their text. Rows are cited as `row`, by default clue or attempt."""
    words = Phrases(variant, clues, row or row_noun(variant))
    scopes: list[list[Fact]] = [[]]
    told: list[Step] = []
    for step in steps:
        del scopes[step.depth + 1 :]
        if step.technique == Technique.SUPPOSING:
            scopes.append([])
        scopes[-1] += step.conclusions
        pattern = Knowledge(variant, (fact for scope in scopes for fact in scope)).pattern
        telling = Telling(words, step, told[-1] if told else None, pattern)
        told.append(replace(step, text=telling.finish(WORDINGS[step.technique](telling))))
    return tuple(told)
