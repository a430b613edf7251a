"""What the solver makes of a pasted puzzle."""

from dataclasses import replace

from discord import ButtonStyle, ui

from bot.models.paste import Paste
from bot.models.text import plain
from bot.models.walkthrough import KEPT
from bot.views.parts import MAX_TEXT, Card, Part, Tone, fitted, lines, row, small
from bot.views.puzzle import proof_text
from bot.views.solving.asking import edit_button
from bot.views.solving.corrections import correction_menus
from bot.views.walkthrough import walkthrough_button
from engine.puzzles import Proof, Solution, findings
from engine.puzzles.reading import excerpt

_PROOF_HEADING = "**Proof.** Tap a step to reveal it.\n"
_ROOM_FOR_SKIPPED = 160


def solution_cards(
    solution: Solution, paste: Paste, paste_id: int, walkthrough_id: int | None, *, as_hint: bool
) -> list[Card]:
    """One card, and a second for a proof that has no walkthrough."""
    title, verdict, tone = _verdict(solution)
    warning = findings.left_out(solution, plain)
    note = small("💡 These clues are from your open game, so this counts as a hint.") if as_hint else None
    heading = lines(f"### {title}", verdict, warning and f"⚠️ {warning}", note)
    parts: list[Part] = [heading]
    if walkthrough_id:
        parts.append(
            row(walkthrough_button("Show the proof", KEPT, walkthrough_id, style=ButtonStyle.primary))
        )
    parts += [ui.Separator(), _reading(solution, MAX_TEXT - len(heading))]
    card = Card(
        *parts,
        *correction_menus(solution, paste.corrections, paste_id),
        row(edit_button(paste_id)),
        tone=tone,
    )
    if solution.proof is None or walkthrough_id:
        return [card]
    proof = proof_text(_hidden(solution.proof), MAX_TEXT - len(_PROOF_HEADING))
    return [card, Card(_PROOF_HEADING + proof, tone=tone)]


def _verdict(solution: Solution) -> tuple[str, str, Tone]:
    if not solution.count:
        return "The clues conflict", findings.contradiction(solution), Tone.WARNING
    if solution.count > 1:
        return "More than one answer", findings.ambiguity(solution, "`{}`".format), Tone.PLAIN
    answer = findings.answer(solution, "`{}`".format, "||{}||".format)
    if not solution.complete:
        return "An answer", answer, Tone.PLAIN
    no_proof = None if solution.proof else findings.why_no_proof(solution)
    return "One answer", lines(answer, no_proof, findings.weights(solution)), Tone.GOOD


def _reading(solution: Solution, room: int) -> str:
    """How each line was read, with the clues numbered as the proof cites them."""
    variant, reading = solution.variant, solution.reading
    rows = [
        f"{number}. `{guess}` {findings.meaning(variant, feedback)}"
        for number, (guess, feedback) in enumerate(reading.clues, start=1)
    ]
    notes = []
    if solution.is_unique and solution.without_clue:
        counts = ", ".join(f"{left:,}" for left in solution.without_clue)
        notes.append(small(f"Codes that fit with each clue left out: {counts}."))
    quoted = {line.number for line in reading.left_out}
    skipped = [line for line in reading.lines if not line.clue and line.number not in quoted]
    if others := [f"“{plain(excerpt(line.text))}”" for line in skipped]:
        notes.append(small(f"Not read as clues: {fitted(others, _ROOM_FOR_SKIPPED, ', ')}"))
    rules, footer = plain(findings.rules(solution))[:600], lines(*notes)
    return lines(rules, fitted(rows, room - len(rules) - len(footer) - 2), footer)


def _hidden(proof: Proof) -> Proof:
    return replace(proof, steps=tuple(replace(step, text=f"||{step.text}||") for step in proof.steps))
