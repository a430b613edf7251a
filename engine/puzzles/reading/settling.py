"""Settling the replies that depend on the rest of the puzzle, and asking about those that stay unclear."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase, digits
from typing import NamedTuple

from engine.errors import InvalidFeedbackError
from engine.feedback import Feedback
from engine.notation import Notation
from engine.puzzles.feasibility import check_feedback, possible_feedback
from engine.puzzles.reading.layout import Layout
from engine.puzzles.reading.legends import pair_order
from engine.puzzles.reading.model import (
    EXAMPLE,
    Corrections,
    Doubt,
    PairOrder,
    Question,
    Reply,
    Row,
    UnclearError,
)
from engine.puzzles.reading.replies import MAX_REPLY, Legend, has_reply_words, read_reply, word_at_fault
from engine.puzzles.reading.statements import Stated
from engine.puzzles.reading.text import excerpt, words
from engine.puzzles.reading.vocabulary import vocabulary
from engine.puzzles.rules import make_rules
from engine.variant import Variant

_ANY_SYMBOLS = digits + ascii_uppercase
_HEDGE = re.compile(r"\b(?:least|most|than|or|not|except|up to)\b")
_HEADINGS = 3


class Settled(NamedTuple):
    rows: dict[int, Row]
    feedback: dict[int, Feedback]
    exact_only: bool
    pair_order: PairOrder | None


class _UnsettledError(Exception):
    """Its message says what is unclear about one reply."""


def settle(
    layout: Layout, stated: Stated, legend: Legend, variant: Variant | None, corrections: Corrections
) -> Settled:
    """Every row's feedback, or `UnclearError`."""
    rows = dict(enumerate(_with_common_reply(layout, legend)))
    given = {key: reply for key, reply in corrections.replies.items() if key in rows and reply is not None}
    rows = {key: row for key, row in rows.items() if key in given or key not in corrections.replies}
    replies = [row.reply for key, row in rows.items() if row.reply and key not in given]
    exact_only = corrections.exact_only
    if exact_only is None and variant:
        exact_only = variant.exact_only
    elif exact_only is None:
        exact_only = _counts_only_places(
            replies, given, stated, is_whole=len(replies) + len(given) == len(rows)
        )
    order = corrections.pair_order or pair_order(reversed(_headings(layout)))
    context = _Context(replies, variant, order, exact_only=exact_only)
    limits = make_rules(layout.shape.length, _ANY_SYMBOLS, exact_only=exact_only)
    if variant and not variant.words and corrections == Corrections(corrections.replies):
        limits = variant
    feedback, reasons = {}, {}
    for key, row in rows.items():
        try:
            found = given[key] if key in given else context.feedback(row)
            check_feedback(limits, row.code, found)
            feedback[key] = found
        except (_UnsettledError, InvalidFeedbackError) as error:
            reasons[key] = str(error)
    if reasons:
        raise _unclear(rows, feedback, reasons, limits)
    has_pairs = any(reply.doubt is Doubt.PAIR for reply in replies)
    return Settled(rows, feedback, exact_only, order if has_pairs else None)


def _headings(layout: Layout) -> list[str]:
    """The last few lines of prose up to the first clue."""
    lines: dict[int, str] = {}
    for piece in layout.prose:
        if piece.line <= layout.rows[0].line:
            lines[piece.line] = f"{lines.get(piece.line, '')} {piece.text}"[:MAX_REPLY]
    return list(lines.values())[-_HEADINGS:]


def _with_common_reply(layout: Layout, legend: Legend) -> list[Row]:
    """Bare codes take their reply from a sentence such as `Each try has one digit in place`."""
    rows, length = layout.rows, layout.shape.length
    if not all(row.reply and row.reply.doubt is Doubt.BARE for row in rows) and not _share_wording(rows):
        return rows
    texts = [rows[0].wording] * bool(rows[0].wording) + [piece.text for piece in layout.prose]
    texts = [text for text in texts if len(text) <= MAX_REPLY]
    for at, text in enumerate(texts):
        if "each" in vocabulary().layout.roles(text) and _speaks_of_replies(text):
            reply = next(_common_replies(text, texts[at + 1 : at + 2], length, legend), None)
            return [replace(row, wording=text, reply=reply) for row in rows]
    return rows


def _share_wording(rows: Sequence[Row]) -> bool:
    return len(rows) > 1 and all(row.reply is None and row.wording == rows[0].wording for row in rows)


def _speaks_of_replies(text: str) -> bool:
    has_count = "count" in vocabulary().signals.roles(text)
    return has_count and (has_reply_words(text) or bool(re.search(r"[0-9][AB]\b", text)))


def _common_replies(text: str, following: Sequence[str], length: int, legend: Legend) -> Iterator[Reply]:
    """Readings of the end of a sentence, where the words before it say nothing about the reply."""
    parts = text.split()
    for at in range(len(parts)):
        before, said = " ".join(parts[:at]), " ".join(parts[at:])
        if has_reply_words(before) or _HEDGE.search(" ".join(parts[max(0, at - 3) : at]).lower()):
            return
        if vocabulary().signals.roles(said)[:1] != ["count"] and not re.match("[0-9]", said):
            continue
        goes_on = [
            more for more in following if vocabulary().signals.roles(more)[:1] and has_reply_words(more)
        ]
        for wording in (*(f"{said} {more}" for more in goes_on), said):
            if (reply := read_reply(wording, length, legend)) and reply.doubt is not Doubt.BARE:
                yield reply


def _counts_only_places(
    replies: Sequence[Reply], given: Mapping[int, Feedback], stated: Stated, *, is_whole: bool
) -> bool:
    """Whether the puzzle's replies leave misplaced symbols out."""
    has_misplaced = any(r.misplaced for r in replies) or any(r.misplaced for r in given.values())
    if has_misplaced or "all_counted" in stated.flags:
        return False
    if "in_place_only" in stated.flags:
        return True
    telling = [reply for reply in replies if reply.exact or reply.doubt is Doubt.NONE_IN_PLACE]
    if any(reply.counts_misplaced and reply.doubt is not Doubt.BARE for reply in telling):
        return False
    # Beside "one is in place", "two are right" has said less, and a missing reply is no PIN attempt.
    doubts = {reply.doubt for reply in telling}
    if doubts in ({Doubt.UNPLACED}, {Doubt.NONE_IN_PLACE}, {None, Doubt.NONE_IN_PLACE}):
        return True
    if doubts == {Doubt.BARE}:
        return all(reply.doubt is Doubt.BARE or not reply.counts_misplaced for reply in replies) and is_whole
    says_nothing_is_right = any(reply.counts_misplaced for reply in replies)
    return doubts == {None} and is_whole and len(replies) > 2 and not says_nothing_is_right


class _Context:
    """What the other rows show about a reply that is unclear by itself."""

    def __init__(
        self, replies: Sequence[Reply], variant: Variant | None, order: PairOrder | None, *, exact_only: bool
    ) -> None:
        self._order, self._exact_only = order, exact_only
        firm = [reply for reply in replies if reply.doubt is None and (reply.exact or reply.misplaced)]
        self._notations = {reply.notation for reply in firm} or ({variant.notation} if variant else set())
        self._right_means_exact = any(reply.right_means_exact for reply in replies)
        self._has_counts = any(reply.doubt is Doubt.UNPLACED and reply.exact for reply in replies)

    def feedback(self, row: Row) -> Feedback:
        reply, quoted = row.reply, f"“{excerpt(row.wording)}”"
        if reply is None:
            raise _UnsettledError(row.problem or _unreadable(row.wording))
        if reply.doubt is Doubt.BARE and (not self._exact_only or self._has_counts):
            raise _UnsettledError(
                f"{row.code} has no feedback. If nothing in it is right, write {row.code} -"
            )
        if reply.doubt is Doubt.UNPLACED and not self._may_be_exact(reply, len(row.code)):
            raise _UnsettledError(f"{quoted} does not say how many are in the right place.")
        if reply.doubt is Doubt.NONE_IN_PLACE and not self._exact_only:
            raise _UnsettledError(f"{quoted} does not say how many are misplaced.")
        if reply.doubt is Doubt.OVERLAP and not self._right_means_exact:
            raise _UnsettledError(f"{quoted} does not say whether the right ones include the misplaced ones.")
        if reply.doubt is Doubt.CROSSES and self._notations != {Notation.XO}:
            raise _UnsettledError(f"{quoted} could mean in place or wrong.")
        if reply.doubt is Doubt.LONE_B:
            return self._lone_b(reply.exact)
        return (
            self._pair(reply, quoted) if reply.doubt is Doubt.PAIR else Feedback(reply.exact, reply.misplaced)
        )

    def _may_be_exact(self, reply: Reply, length: int) -> bool:
        return self._exact_only or not reply.exact or (self._right_means_exact and reply.exact <= length)

    def _pair(self, reply: Reply, quoted: str) -> Feedback:
        first, second = reply.exact, reply.misplaced
        match self._order:
            case PairOrder.EXACT_FIRST:
                return Feedback(first, second)
            case PairOrder.MISPLACED_FIRST:
                return Feedback(second, first)
            case PairOrder.TOTAL_FIRST if first >= second:
                return Feedback(second, first - second)
        raise _UnsettledError(f"I cannot tell what the two numbers of {quoted} count.")

    def _lone_b(self, count: int) -> Feedback:
        if feedback := lone_b(count, self._notations):
            return feedback
        raise _UnsettledError(lone_b_advice(count))


def lone_b(count: int, notations: set[Notation | None]) -> Feedback | None:
    """What `2B` means beside replies in these notations."""
    if not count:
        return Feedback(0)
    if notations and notations <= {Notation.AB}:
        return Feedback(0, count)
    if notations and notations <= {Notation.PEGS, Notation.BULLS_COWS}:
        return Feedback(count)
    return None


def lone_b_advice(count: int) -> str:
    return f"B could mean bulls, black pegs or the B of 1A2B. Write {count}B0C or 0A{count}B."


def _unreadable(wording: str) -> str:
    word = word_at_fault(wording)
    if word and word != wording:
        return f"I do not know the word “{excerpt(word)}” in “{excerpt(wording)}”."
    return f"I cannot read “{excerpt(wording)}” as feedback."


def _unclear(
    rows: Mapping[int, Row], feedback: Mapping[int, Feedback], reasons: Mapping[int, str], limits: Variant
) -> UnclearError:
    groups: dict[object, list[int]] = {}
    for key in reasons:
        said = tuple(word for word in words(rows[key].wording) if word not in vocabulary().separators)
        groups.setdefault(said or key, []).append(key)
    questions = []
    for keys in groups.values():
        row = rows[keys[0]]
        options = set.intersection(*(set(possible_feedback(limits, rows[key].code)) for key in keys))
        questions.append(
            Question(row.wording, tuple(keys), row.line, reasons[keys[0]], tuple(sorted(options)))
        )
    return UnclearError(
        f"{questions[0].reason} {EXAMPLE}" if questions[0].wording else questions[0].reason,
        questions[0].line,
        rows={key: (row.code, feedback.get(key)) for key, row in rows.items()},
        questions=questions,
        exact_only=limits.exact_only,
    )
