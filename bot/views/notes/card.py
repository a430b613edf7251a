"""The notes card."""

from dataclasses import replace
from typing import Any, NamedTuple

from discord import ButtonStyle, ui

from bot.models.worksheet import MARK_HINT, SubjectKind, Worksheet
from bot.views.boards.rows import rules
from bot.views.notes import keys, marks
from bot.views.notes.entry import notes_button
from bot.views.notes.hints import hint_button, hint_text
from bot.views.parts import Card, Tone, button, lines, row, rows, small
from bot.views.puzzle import brief, replies_go_without_saying

_ROOM_FOR_ALL_KEYS = 15
"""The most symbols and places together whose keys all fit among the 40 components of a message."""
_ROOM_FOR_A_HINT = 120
"""The most characters that fit on a phone between the clues and the keys."""


class _Actions(NamedTuple):
    """The buttons that lead out of the notes belong to the puzzle or the game."""

    verb: str
    ask: str
    submit: str
    back: str


_ACTIONS = {
    SubjectKind.DAILY: _Actions("Answer", "daily-answer", "daily-submit", "daily-show"),
    SubjectKind.PUZZLE: _Actions("Answer", "puzzle-answer", "puzzle-submit", "puzzle-show"),
    SubjectKind.GAME: _Actions("Guess", "guess", "guessed", "my-board"),
}


def notes_card(sheet: Worksheet, chosen: str = "") -> Card:
    """`chosen` is the symbol that the next mark is about."""
    variant = sheet.variant
    if len(variant.symbols) + variant.length <= _ROOM_FOR_ALL_KEYS and variant.length <= 5:
        return _with_all_keys(sheet, chosen)
    return _choosing_a_mark(sheet, chosen) if chosen else _choosing_a_symbol(sheet)


def hinted_card(sheet: Worksheet) -> Card:
    """The notes as a hint is taken. A long one takes the keys' place, so that its clues stay in view."""
    if not sheet.hints or len(hint := hint_text(sheet, len(sheet.hints))) <= _ROOM_FOR_A_HINT:
        return notes_card(sheet)
    return Card(
        _clues(sheet),
        ui.Separator(),
        hint,
        row(_help(sheet), notes_button(sheet.subject, "Back to notes")),
        tone=_tone(sheet),
    )


def _with_all_keys(sheet: Worksheet, chosen: str) -> Card:
    symbols = keys.symbol_keys(sheet, chosen)
    return Card(
        _text(sheet, chosen),
        *rows(symbols, len(symbols) if len(symbols) <= 4 else (len(symbols) + 1) // 2),
        *keys.place_keys(sheet, chosen, then=chosen),
        row(*keys.presence_keys(sheet, chosen, then=chosen), *keys.history_keys(sheet, chosen)),
        keys.doubt_menu(sheet, chosen) if sheet.variant.length < 5 else None,
        row(*keys.supposing_keys(sheet, chosen), _help(sheet)),
        row(_answer(sheet), _back(sheet)),
        tone=_tone(sheet),
    )


def _choosing_a_symbol(sheet: Worksheet) -> Card:
    """An alphabet leaves room for only one of Suppose and Take back."""
    supposing = keys.supposing_keys(sheet, "")[: 1 if sheet.variant.words else 2]
    symbols = keys.symbol_keys(sheet, "")
    return Card(
        _text(sheet, ""),
        *rows([*symbols, *keys.history_keys(sheet, ""), *supposing]),
        row(_help(sheet), _answer(sheet), _back(sheet)),
        tone=_tone(sheet),
    )


def _choosing_a_mark(sheet: Worksheet, chosen: str) -> Card:
    return Card(
        _text(sheet, chosen),
        *keys.place_keys(sheet, chosen, then=""),
        row(*keys.presence_keys(sheet, chosen, then=""), notes_button(sheet.subject, "Cancel")),
        tone=_tone(sheet),
    )


def _text(sheet: Worksheet, chosen: str) -> str:
    return lines(
        _clues(sheet),
        # A phone shows the foot of a tall card, so the hint goes below the clues.
        _latest_hint(sheet) if _hint_is_news(sheet) else None,
        (marks.letter_tracker if sheet.variant.words else marks.places)(sheet.notes),
        small(_prompt(sheet, chosen)),
    )


def _clues(sheet: Worksheet) -> str:
    variant = marks.with_short_replies(sheet.variant)
    plain_rows = sheet.puzzle is not None and replies_go_without_saying(sheet.puzzle)
    return lines(
        "### Notes",
        small(brief(replace(sheet.puzzle, variant=variant)) if sheet.puzzle else rules(variant)),
        marks.marked_clues(sheet, replies=not plain_rows),
        marks.key_to_marks(sheet),
    )


def _latest_hint(sheet: Worksheet) -> str | None:
    hint = hint_text(sheet, len(sheet.hints))
    if len(hint) <= _ROOM_FOR_A_HINT or not sheet.hints[-1].opened:
        return hint
    return small(f"💡 Tap **Back** to read hint {len(sheet.hints)} again.") if sheet.open else None


def _hint_is_news(sheet: Worksheet) -> bool:
    """A hint leaves the notes once they say what it showed, to make room."""
    if not sheet.hints:
        return False
    hint, opened = sheet.hints[-1]
    return not (opened and hint.conclusions) or not all(map(sheet.notes.known.certain, hint.conclusions))


def _prompt(sheet: Worksheet, chosen: str) -> str:
    if chosen:
        return f"Now tap where {chosen} is (✓) or is not (✗)."
    if sheet.notes.suppositions:
        return "Take back removes the supposed marks."
    return f"Tap a {sheet.variant.style.noun} to mark it."


def _help(sheet: Worksheet) -> ui.Button[Any] | None:
    if sheet.unmarked:
        return keys.edit_button(sheet, "Mark the hint", MARK_HINT, "")
    return hint_button(sheet, "notes-hint", f"{sheet.subject.kind}:")


def _answer(sheet: Worksheet) -> ui.Button[Any] | None:
    actions, code = _ACTIONS[sheet.subject.kind], sheet.notes.code
    if not sheet.open:
        return None
    if code is None:
        return button(actions.verb, actions.ask, sheet.subject.id)
    return button(f"{actions.verb} {code}", actions.submit, sheet.subject.id, code, style=ButtonStyle.success)


def _back(sheet: Worksheet) -> ui.Button[Any]:
    return button("Back", _ACTIONS[sheet.subject.kind].back, sheet.subject.id)


def _tone(sheet: Worksheet) -> Tone:
    return Tone.WARNING if sheet.notes.suppositions else Tone.PLAIN
