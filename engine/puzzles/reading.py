"""Reading a pasted puzzle: which lines are clues, what each says, and under which rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from engine.code import read_guess
from engine.errors import EngineError, InvalidFeedbackError
from engine.feedback import Clue, Feedback
from engine.notation import Notation, counted
from engine.presets import get_variant
from engine.puzzles.findings import excerpt
from engine.puzzles.inference import likely_variants
from engine.puzzles.lines import MAX_LINE, Row, plain_text, readings, run_on, tidy, without_counter
from engine.puzzles.replies import BARE, LONE_B, PAIR, UNPLACED, Reply, check_feedback, read_reply
from engine.symbols import Style
from engine.variant import MAX_LENGTH, Variant

MAX_CLUES = 50
MAX_BYTES = 64 * 1024
_USUAL_LENGTHS = (4, 3, 5, 6, 7, 8, 2)
_CITATION = re.compile(r"(clue|attempt|guess)(e?s)? \d+ \(`?\w+`?\).*(, so |, but |\. \w)", re.IGNORECASE)
"""A sentence of a hint or a proof."""
_PLAYER = re.compile(r"\W*(<@\d+>|@\S+|Codebreaker \(\w+\))( was after .*|\W*)")
_EXAMPLE = "Write a guess and its feedback, such as 4321 XO, 4321 1,1 or 4321 1 bull 1 cow."


class UnreadableError(EngineError):
    """The text is not a puzzle. `line` counts from 1, and is None if no one line is at fault."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message if line is None else f"Line {line}: {message}")
        self.line = line


class Line(NamedTuple):
    """How one line was read. A title or a story has no clue."""

    number: int
    text: str
    clue: Clue | None


@dataclass(frozen=True)
class Reading:
    variant: Variant
    lines: tuple[Line, ...]
    inferred: bool = False
    fallbacks: tuple[Variant, ...] = ()
    """Looser rules to try, in order, if no code fits inferred ones."""

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(line.clue for line in self.lines if line.clue)


class _Candidate(NamedTuple):
    number: int
    text: str
    tidy: str
    rows: list[Row]


def read_clues(text: str, variant: Variant) -> tuple[Clue, ...]:
    """The clues in `text`, one a line; none if it is blank. `UnreadableError` names a bad line."""
    return read_puzzle(text, variant).clues if text.strip("\ufeff \t\r\n") else ()


def read_puzzle(text: str, variant: Variant | None = None) -> Reading:
    """Read at least one clue, inferring the rules if none are given. No code is searched for."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise UnreadableError(f"That is over {MAX_BYTES // 1024} KB. Paste only the clues.")
    try:
        return _read(text, variant)
    except UnreadableError:
        lines = text.splitlines()
        if reading := _read_run_on(lines, variant) or _read_stacked(lines, variant):
            return reading
        raise


def _read_run_on(lines: list[str], variant: Variant | None) -> Reading | None:
    """A puzzle whose clues all stand on one line, as in `5726, 7358 and 1191`."""
    for at, line in enumerate(lines):
        if pieces := run_on(line):
            numbers = [*range(1, at + 1), *[at + 1] * len(pieces), *range(at + 2, len(lines) + 1)]
            try:
                reading = _read("\n".join([*lines[:at], *pieces, *lines[at + 1 :]]), variant)
            except UnreadableError:
                return None
            return replace(
                reading, lines=tuple(r._replace(number=numbers[r.number - 1]) for r in reading.lines)
            )
    return None


def _read_stacked(lines: list[str], variant: Variant | None) -> Reading | None:
    """A puzzle with each code on a line of its own, and its feedback on the next."""
    filled = [at for at, line in enumerate(lines) if line.strip()]
    for at, below in pairwise(filled):
        rows = readings(tidy(lines[at], variant), variant)
        if rows and not rows[0].rest and not re.search("[0-9]{3}", lines[below]):
            lines[at], lines[below] = f"{lines[at]} {lines[below]}", ""
    try:
        return _read("\n".join(lines), variant)
    except UnreadableError:
        return None


def _read(text: str, variant: Variant | None) -> Reading:
    lines = _candidates(text, variant)
    length = variant.length if variant else max(_USUAL_LENGTHS, key=partial(_likelihood, lines))
    if variant is None and _is_words(text, _support(lines, length)):
        return replace(_read(text, get_variant("words")), inferred=True)
    rows = _settle(_clue_rows(lines, length, variant), lines, variant)
    prose = " ".join(line.tidy for line in lines if line.number not in rows).lower()
    variants = [variant] if variant else likely_variants(list(rows.values()), prose)
    clues = {number: _clue(variants[-1], row, number) for number, row in rows.items()}
    first, *fallbacks = (option for option in variants if _allows(option, list(clues.values())))
    read = tuple(Line(line.number, line.text, clues.get(line.number)) for line in lines)
    return Reading(first, read, variant is None, tuple(fallbacks))


def read_feedback(text: str, variant: Variant, guess: str) -> Feedback:
    """The feedback typed for `guess`, in any notation; `InvalidFeedbackError` if unclear or impossible."""
    reply = _typed_reply(text, variant, guess) if len(text) <= MAX_LINE else None
    if reply is None or reply.doubt == BARE:
        raise InvalidFeedbackError(f"I cannot read that as feedback. {_advice(variant)}")
    if reply.doubt == UNPLACED and 0 < reply.exact < variant.length and not variant.exact_only:
        raise InvalidFeedbackError(f"That does not say how many are in the right place. {_advice(variant)}")
    if reply.doubt == UNPLACED and reply.exact == variant.length and not variant.exact_only:
        raise InvalidFeedbackError(f"If all are in place, write {variant.write(Feedback(variant.length))}.")
    if reply.doubt == LONE_B:
        try:
            reply = _lone_b(reply.exact, {variant.notation}, None)
        except UnreadableError as error:
            raise InvalidFeedbackError(str(error)) from error
    feedback = Feedback(reply.exact, reply.misplaced)
    check_feedback(variant, guess, feedback)
    return feedback


def _typed_reply(text: str, variant: Variant, guess: str) -> Reply | None:
    """Besides what a puzzle's line may hold: `12` for 1,2, a word for a win, and the guess repeated."""
    text = plain_text(text).removeprefix(guess).strip()
    if re.fullmatch(r"(you )?(win|won|got it|correct|solved|yes)[.!]*", text, re.IGNORECASE):
        return Reply(variant.length)
    return read_reply(" ".join(text) if re.fullmatch("[0-9]{2}", text) else text)


def _advice(variant: Variant) -> str:
    if variant.exact_only:
        return f"Write how many {variant.style.noun}s are in the right place, such as 1."
    return f"For one in place and one misplaced, write {variant.write(Feedback(1, 1))} or 1,1. For none, 0."


def _candidates(text: str, variant: Variant | None) -> list[_Candidate]:
    raw = text.splitlines()
    tidied = without_counter([tidy(line, variant) for line in raw])
    return [
        _Candidate(number, original.strip("\ufeff \t"), line, readings(line, variant))
        for number, (original, line) in enumerate(zip(raw, tidied, strict=True), start=1)
        if re.search(r"[^\W_]|[●○⚪⚫🔴🔵🟠-🟫]", line) or _PLAYER.fullmatch(original)
    ]


def _is_clue(row: Row, length: int) -> bool:
    """A number that ends a phrase, as in "Puzzle 2026", is no bare code."""
    return len(row.code) == length and row.reply is not None and not (row.lead and row.reply.doubt == BARE)


def _support(lines: Sequence[_Candidate], length: int) -> int:
    return sum(any(_is_clue(row, length) and _within(row) for row in line.rows) for line in lines)


def _likelihood(lines: Sequence[_Candidate], length: int) -> tuple[int, int]:
    """If no line can be read, the codes' own length keeps the complaint on the feedback."""
    return _support(lines, length), sum(any(len(row.code) == length for row in line.rows) for line in lines)


def _is_words(text: str, as_digits: int) -> bool:
    """Whether more lines read as a word and its feedback than as digits. A word alone is prose."""
    words = get_variant("words")
    rows = [row for line in _candidates(text, words) for row in line.rows if _is_clue(row, words.length)]
    return sum(bool(row.rest) for row in rows) > as_digits


def _within(row: Row) -> bool:
    return row.reply is not None and row.reply.exact + row.reply.misplaced <= len(row.code)


def _clue_rows(lines: Sequence[_Candidate], length: int, variant: Variant | None) -> dict[int, Row]:
    """The clues by line. Prose may stand before and after them, but not among them."""
    rows = {line.number: row for line in lines for row in reversed(line.rows) if _is_clue(row, length)}
    if len(rows) > MAX_CLUES:
        raise UnreadableError(f"That is {len(rows):,} clues, and the limit is {MAX_CLUES}.")
    first, last = min(rows, default=0), max(rows, default=0)
    headings = {line.tidy for line in lines if line.number < first and line.tidy}
    named = any(row.lead for row in rows.values())
    for line in lines:
        if line.number in rows:
            continue
        among = first < line.number < last and line.tidy not in headings and not re.match("#+ ", line.text)
        if among or _meant_as_clue(line, variant, named=named):
            raise UnreadableError(_complaint(line, length), line.number)
    if not rows:
        raise UnreadableError(f"I found no clues. {_EXAMPLE}")
    return rows


def _meant_as_clue(line: _Candidate, variant: Variant | None, *, named: bool) -> bool:
    if _CITATION.search(line.text[:MAX_LINE]):
        return False
    if variant and variant.style is Style.LETTERS:
        if any(len(row.code) == variant.length and len(row.rest.split()) < 2 for row in line.rows):
            return True
    elif any(len(row.code) > 2 and (named or row.lead in ("", "?")) for row in line.rows):
        # "1,296 codes fit" and "120 members solved it" are prose.
        return not re.match(r"[0-9,]+ (codes|pins|members|people|players|solve)", line.tidy, re.IGNORECASE)
    word, _, rest = line.tidy.partition(" ")
    digits = sum(map(str.isdecimal, word))
    if len(line.tidy) > MAX_LINE or word.startswith("#"):
        return digits > 2
    reply = read_reply(rest)
    return digits > 2 or bool(reply and reply.doubt not in (BARE, UNPLACED) and (digits or len(word) <= 5))


def _complaint(line: _Candidate, length: int) -> str:
    if _PLAYER.fullmatch(line.text):
        return "Another player's board starts here. Paste one board at a time."
    fitting = [row for row in line.rows if len(row.code) == length and row.reply is None]
    if fitting:
        return f"I cannot read “{excerpt(fitting[0].rest)}” as feedback. {_EXAMPLE}"
    if line.rows and len(code := line.rows[0].code) != length:
        shown = excerpt(code) if len(code) > MAX_LENGTH else code
        return f"{shown} has {counted(len(code), 'symbol')}, but a code here has {length}."
    return f"I cannot read “{excerpt(line.text)}” as a clue. {_EXAMPLE}"


def _settle(rows: dict[int, Row], lines: Sequence[_Candidate], variant: Variant | None) -> dict[int, Row]:
    """Resolve the replies that depend on the other lines, or name one that stays ambiguous."""
    replies = {number: row.reply for number, row in rows.items() if row.reply}
    notations = {reply.notation for reply in replies.values() if reply.notation}
    if not notations and variant:
        notations = {variant.notation}
    vague = [reply for reply in replies.values() if reply.doubt in (BARE, UNPLACED) and reply.exact]
    counted_only = bool(vague) and all(reply in vague or not any(reply[:2]) for reply in replies.values())
    exact_only = variant.exact_only if variant else counted_only
    swapped = _misplaced_column_first([line.tidy for line in lines if line.number < min(rows)])
    for number, reply in replies.items():
        if reply in vague and not exact_only:
            raise UnreadableError(_vagueness(rows[number], reply), number)
        if reply.doubt == PAIR and swapped:
            replies[number] = Reply(reply.misplaced, reply.exact)
        elif reply.doubt == LONE_B:
            replies[number] = _lone_b(reply.exact, notations, number)
    return {number: row._replace(reply=replies[number]) for number, row in rows.items()}


def _vagueness(row: Row, reply: Reply) -> str:
    if reply.doubt == BARE:
        return f"{row.code} has no feedback. If nothing in it is right, write {row.code} -"
    return f"“{excerpt(row.rest)}” does not say how many are in the right place. {_EXAMPLE}"


def _misplaced_column_first(headings: Sequence[str]) -> bool:
    heading = headings[-1].lower() if headings else ""
    exact = re.search(r"\b(bulls?|blacks?|exact|right place|x|a)\b", heading)
    misplaced = re.search(r"\b(cows?|whites?|misplaced|wrong place|o|b)\b", heading)
    return bool(exact and misplaced and misplaced.start() < exact.start() and len(heading.split()) <= 10)


def _lone_b(count: int, notations: set[Notation], number: int | None) -> Reply:
    if notations == {Notation.AB}:
        return Reply(0, count, Notation.AB)
    if notations and notations <= {Notation.PEGS, Notation.BULLS_COWS}:
        return Reply(count)
    raise UnreadableError(
        f"B could mean bulls, black pegs or the B of 1A2B. Write {count}B0C or 0A{count}B.", number
    )


def _clue(variant: Variant, row: Row, number: int) -> Clue:
    assert row.reply is not None
    try:
        clue = Clue(read_guess(variant, row.code), Feedback(row.reply.exact, row.reply.misplaced))
        check_feedback(variant, *clue)
    except EngineError as error:
        raise UnreadableError(str(error), number) from error
    return clue


def _allows(variant: Variant, clues: Sequence[Clue]) -> bool:
    try:
        for guess, feedback in clues:
            check_feedback(variant, read_guess(variant, guess), feedback)
    except EngineError:
        return False
    return True
