"""A proof, a step at a time or whole."""

from dataclasses import replace
from typing import Any

from discord import ButtonStyle, ui

from bot.models.chart import Chart
from bot.models.lessons import lesson_for
from bot.models.walkthrough import LESSON, Walkthrough
from bot.models.worksheet import SubjectKind
from bot.views.learn.entry import lesson_button
from bot.views.parts import MAX_TEXT, Card, Picture, button, lines, row, small
from bot.views.puzzle import clue_rows, proof_text, reasoning
from engine.puzzles.wording.phrases import row_noun

WHOLE = "all"
"""In place of a step's number: the whole text."""
_WAY_OUT: dict[str, str] = {
    SubjectKind.DAILY: "daily-show",
    SubjectKind.PUZZLE: "puzzle-show",
    LESSON: "lesson-show",
}
_KEY = "▶ marks the {noun}s that this step uses, and a frame marks what it finds."
_LIAR_KEY = "A clue with ✓ is true, with a ringed ✓ is supposed true, and with ? may be false."


def walkthrough_button(
    label: str, source: str, id_: int, step: int | str = 1, **details: Any
) -> ui.Button[Any]:
    return button(label, "proof", id_, f"{source}:{step}", **details)


def step_card(walkthrough: Walkthrough, step: int, picture: Chart) -> Card:
    """Steps count from 1."""
    last, where = len(walkthrough.frames), (walkthrough.source, walkthrough.id)
    key = _KEY.format(noun=row_noun(walkthrough.variant))
    if walkthrough.proof.false_clue:
        key += f" {_LIAR_KEY}"
    onward = walkthrough_button("Next", *where, step + 1, style=ButtonStyle.primary) if step < last else None
    return Card(
        lines(f"**Step {step} of {last}**", small(key) if step == 1 else None),
        Picture(picture.png, f"step-{step}.png", picture.alt),
        reasoning(walkthrough.frames[step - 1].step.text),
        row(
            walkthrough_button("Back", *where, step - 1, disabled=step == 1),
            onward or _done(walkthrough),
            walkthrough_button("Whole proof", *where, WHOLE),
        ),
        row(_lesson_link(walkthrough, step), _close(walkthrough) if onward else None),
    )


def _lesson_link(walkthrough: Walkthrough, step: int) -> ui.Button[Any] | None:
    """To the lesson on the step's technique, or back to the lesson that this is the reasoning of."""
    if walkthrough.source == LESSON:
        back = button("Back to the lesson", _WAY_OUT[LESSON], walkthrough.id)
        return back if step < len(walkthrough.frames) else None
    lesson = lesson_for(walkthrough.frames[step - 1].step.technique)
    return lesson_button(lesson) if lesson else None


def _close(walkthrough: Walkthrough) -> ui.Button[Any] | None:
    """The proof takes the place of its puzzle's card, so every step leads back there."""
    action = _WAY_OUT.get(walkthrough.source)
    return button("Close", action, walkthrough.id) if action and walkthrough.source != LESSON else None


def whole_card(walkthrough: Walkthrough) -> Card:
    heading = lines("### The proof", clue_rows(walkthrough.variant, walkthrough.clues))
    worded = replace(walkthrough.proof, steps=tuple(frame.step for frame in walkthrough.frames))
    steps = walkthrough_button("Step through it", walkthrough.source, walkthrough.id)
    return Card(heading, proof_text(worded, MAX_TEXT - len(heading)), row(_done(walkthrough), steps))


def _done(walkthrough: Walkthrough) -> ui.Button[Any] | None:
    action = _WAY_OUT.get(walkthrough.source)
    return button("Done", action, walkthrough.id, style=ButtonStyle.primary) if action else None
