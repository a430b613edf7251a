"""Pairing each code with its reply, wherever that stands, and telling clues from the prose around them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from engine.puzzles.reading.codes import Run, Script
from engine.puzzles.reading.legends import is_legend
from engine.puzzles.reading.mistyped import CodeChecker
from engine.puzzles.reading.model import Doubt, Reply, Row, UnreadableError
from engine.puzzles.reading.pieces import Piece, Shape, is_label
from engine.puzzles.reading.replies import (
    Legend,
    has_reply_words,
    is_blank,
    is_win,
    looks_like_reply,
    read_reply,
)
from engine.puzzles.reading.statements import is_statement
from engine.puzzles.reading.text import words
from engine.puzzles.reading.vocabulary import vocabulary

_MOST_PIECES = 5
"""Sentences or lines in one reply."""
_NEW_SENTENCE = re.compile(r"(?<=[a-z]) (?=[A-Z][a-z])")
_EITHER_SIDE = "I cannot tell whether each reply stands before its code or after it."


@dataclass
class Layout:
    shape: Shape
    rows: list[Row] = field(default_factory=list)
    prose: list[Piece] = field(default_factory=list)
    fault: UnreadableError | None = None
    """The first line that is meant as a clue but has no code of this shape."""


def lay_out(
    pieces: Sequence[Piece], shape: Shape, runs: Mapping[int, Sequence[Run]], legend: Legend
) -> Layout:
    return _Pairing(pieces, shape, runs, legend).layout()


def _lead_words(piece: Piece) -> tuple[str, ...]:
    return tuple(word for word in words(piece.lead) if word.isalpha())


def _is_firm(reply: Reply | None) -> bool:
    return reply is not None and reply.doubt is not Doubt.BARE


def _trimmed(wording: str) -> str:
    return wording.lstrip(" :|,;.)]}=>→-").rstrip(" :|,;.([") or wording.strip(" :|,;.)]}")


class _Pairing:
    def __init__(
        self, pieces: Sequence[Piece], shape: Shape, runs: Mapping[int, Sequence[Run]], legend: Legend
    ) -> None:
        self._pieces, self._shape, self._runs, self._legend = pieces, shape, runs, legend
        self._leads = Counter(_lead_words(piece) for piece in pieces if piece.code)
        self._result = Layout(shape)
        self._headings: set[str] = set()
        self._checker: CodeChecker | None = None

    def _read(self, text: str) -> Reply | None:
        return read_reply(text.strip(), self._shape.length, self._legend)

    def layout(self) -> Layout:
        starts = [at for at, piece in enumerate(self._pieces) if piece.code and self._is_row(at)]
        if starts and self._shape.script is Script.DIGITS:
            among = range(starts[0], starts[-1] + 1)
            starts = sorted(
                {*starts, *(at for at in among if self._pieces[at].code and not self._is_aside(at))}
            )
        opening = list(self._pieces[: starts[0]] if starts else self._pieces)
        self._headings = {piece.text for piece in opening}
        heads = [self._pieces[at] for at in starts]
        if not heads:
            return self._result
        self._checker = CodeChecker(heads, self._shape, self._runs, self._is_reply)
        tails = [list(self._pieces[a + 1 : b]) for a, b in pairwise([*starts, len(self._pieces)])]
        above = self._take_reply_above(opening, heads, tails)
        for piece in opening:
            self._pass_over(piece)
        if above:
            self._pair_above(heads, [above, *tails])
        else:
            self._result.rows = [
                self._row(h, tail, h is heads[-1]) for h, tail in zip(heads, tails, strict=True)
            ]
            self._share_replies(heads)
            self._check_sides(heads, opening)
        self._check_row_numbers(heads)
        return self._result

    def _is_row(self, at: int) -> bool:
        """Whether a code is meant as a clue, unlike the numbers in a title or a story."""
        piece = self._pieces[at]
        is_answered = _is_firm(self._read(piece.rest))
        if self._shape.script is Script.LETTERS:
            return self._is_row_of_letters(piece, is_answered=is_answered)
        if self._is_aside(at):
            return False
        if is_answered or is_label(piece.lead) or piece.shares_next or self._pieces[at - 1].shares_next:
            return True
        if is_statement(piece.text):
            return False
        if looks_like_reply(piece.rest) or looks_like_reply(piece.lead) or self._lead_reply(piece):
            return True
        if any(self._is_reply(piece.rest[: gap.start()]) for gap in re.finditer(r"\b[ ,]", piece.rest[:40])):
            return True
        following = self._pieces[at + 1 : at + 2]
        if is_blank(piece.rest) and following and _is_firm(self._read(following[0].text)):
            return True
        return self._leads[_lead_words(piece)] > 1

    def _is_aside(self, at: int) -> bool:
        """The secret itself, or either code of `If the secret is 1234, then 1325 gets 1 bull`."""
        piece, before = self._pieces[at], self._pieces[at - 1]
        roles = vocabulary().layout.roles(piece.lead[-200:])
        if at and before.line == piece.line and "example" in vocabulary().layout.roles(before.lead[-200:]):
            return bool(before.code) or "example" in roles
        is_answered = _is_firm(self._read(piece.rest)) and not piece.rest.strip().isdecimal()
        return "example" in roles or ("secret" in roles and not is_answered)

    def _is_row_of_letters(self, piece: Piece, *, is_answered: bool) -> bool:
        """Any word could be a code, so it takes a reply or capitals to make it one."""
        if not is_label(piece.lead) or (is_label(piece.text) and not piece.shown.isupper()):
            return False
        if is_answered:
            return True
        if " " in piece.shown or (piece.shown.isupper() and len(piece.rest.split()) < 3):
            return True
        return looks_like_reply(piece.rest) or (piece.shown.islower() and len(piece.rest.split()) < 2)

    def _lead_reply(self, piece: Piece) -> Reply | None:
        if is_label(piece.lead) or (re.fullmatch(r"[A-Za-z]\W*", piece.lead) and not is_blank(piece.rest)):
            return None
        reply = self._read(re.sub(r"^\(?[0-9]{1,2}[.)] ", "", piece.lead))
        return reply if _is_firm(reply) else None

    def _row(self, head: Piece, tail: list[Piece], is_last: bool) -> Row:
        row = Row(head.line, head.code, "", None, head.coloured)
        before = self._lead_reply(head)
        if before or looks_like_reply(head.lead):
            row.wording, row.reply = _trimmed(head.lead), before
            if not is_blank(head.rest):
                row.wording, row.reply, row.problem = head.text, None, _EITHER_SIDE
        else:
            self._take_reply(row, head, tail, is_last=is_last)
        self._account_for(row, tail, is_last=is_last)
        return row

    def _take_reply(self, row: Row, head: Piece, tail: list[Piece], *, is_last: bool) -> None:
        """Read the most that makes one reply, and take it off `tail`."""
        texts = [head.rest, *(piece.text for piece in tail[:_MOST_PIECES])]
        stop = next((n for n, text in enumerate(texts) if n and self._ends_reply(text)), len(texts))
        if _is_firm(self._read(head.rest)) and texts[1:2] and texts[1].strip(" .)").isdecimal():
            stop = 1  # X over a 2 is no more likely to mean two X than to be above a row number.
        for count in range(stop, 0, -1):
            wording = " ".join(texts[:count])
            reply = self._read(wording)
            if reply and (
                count == 1 or (_is_firm(reply) and not is_blank(texts[count - 1].replace("-", "§")))
            ):
                break
        else:
            reply, count = None, 1
        if (
            (reply is None or is_blank(head.rest))
            and count == 1
            and (is_blank(head.rest) or _is_prompt(head.rest))
        ):
            below = self._wording_below(head, tail[: stop - 1], is_last=is_last)
            reply, count = (None, 1 + below) if below else (reply, 1)
        wording = " ".join(texts[:count])
        del tail[: count - 1]
        if reply is None and is_last:
            wording, reply = self._last_reply(wording, head.line, tail)
        row.wording, row.reply = _trimmed(wording), reply

    def _ends_reply(self, text: str) -> bool:
        is_next_label = (
            any(word.isalpha() for word in words(text)) and is_label(text) and not self._is_reply(text)
        )
        return is_next_label or (text in self._headings and not self._is_reply(text))

    def _is_reply(self, text: str) -> bool:
        """A worded reply, unlike the `Clue 2` that would read as a count."""
        reply = self._read(text)
        is_count = reply is not None and reply.doubt is Doubt.UNPLACED and not has_reply_words(text)
        return _is_firm(reply) and not (is_count and is_label(text))

    def _wording_below(self, head: Piece, tail: Sequence[Piece], *, is_last: bool) -> int:
        """How many pieces under a code are meant as its reply, though they cannot be read."""
        if not tail or is_statement(tail[0].text) or _has_each(tail[0].text):
            return 0
        if is_last and not (self._has_stacks() or looks_like_reply(tail[0].text)):
            return 0
        return sum(piece.line == tail[0].line for piece in tail) if head.line != tail[0].line else 1

    def _has_stacks(self) -> bool:
        """Whether any code has text between it and the next."""
        codes = [at for at, piece in enumerate(self._pieces) if piece.code]
        between = (piece for a, b in pairwise(codes[-2:]) for piece in self._pieces[a + 1 : b])
        return any(not is_label(piece.text) or self._is_reply(piece.text) for piece in between)

    def _last_reply(self, wording: str, line: int, tail: list[Piece]) -> tuple[str, Reply | None]:
        """The last row may be a win, or may run into the next sentence with no full stop."""
        if is_win(wording):
            return wording, Reply(self._shape.length, counts_misplaced=False)
        for gap in list(_NEW_SENTENCE.finditer(wording[:200]))[::-1]:
            said, after = wording[: gap.start()], wording[gap.end() :]
            is_prose = after.rstrip().endswith("?") or not has_reply_words(after)
            if is_prose and len(after.split()) > 1 and _is_firm(reply := self._read(said)):
                tail.insert(0, Piece(line, after))
                return said, reply
        return wording, None

    def _account_for(self, row: Row, tail: Sequence[Piece], *, is_last: bool) -> None:
        """What follows a reply must be no part of it."""
        for at, piece in enumerate(tail):
            text = piece.text
            if is_blank(text) or (
                is_label(text) and not self._is_reply(text) and not text.strip(" .").isdecimal()
            ):
                continue
            if (text in self._headings and not self._is_reply(text)) or is_statement(text) or is_legend(text):
                self._result.prose.append(piece)
            elif self._continues(row, piece, is_next=at == 0, is_last=is_last) and not self._fault_in(piece):
                row.wording, row.reply = f"{row.wording} {text}".strip(), None
            else:
                self._pass_over(piece)

    def _continues(self, row: Row, piece: Piece, *, is_next: bool, is_last: bool) -> bool:
        text = piece.text
        if _has_each(text) and row.reply and row.reply.doubt is Doubt.BARE:
            return False
        if is_next and text[:1].islower() and "count" in vocabulary().signals.roles(text[:30])[:2]:
            return True
        if is_last:
            return is_next and (looks_like_reply(text) or self._is_reply(text))
        is_telling = has_reply_words(text) or self._is_reply(text) or bool(re.search("[0-9]", text))
        return piece.line == row.line or is_telling

    def _pass_over(self, piece: Piece) -> None:
        self._result.prose.append(piece)
        if self._result.fault is None:
            self._fault_in(piece)

    def _fault_in(self, piece: Piece) -> bool:
        """Note a clue whose code is mistyped, or is of another length than the rest."""
        message = self._checker.complaint(piece) if self._checker else None
        if message and self._result.fault is None:
            self._result.fault = UnreadableError(message, piece.line)
        return message is not None

    def _share_replies(self, heads: Sequence[Piece]) -> None:
        rows = self._result.rows
        ends = [at + 1 for at, head in enumerate(heads) if not head.shares_next]
        for start, end in pairwise([0, *ends]):
            first, last = rows[start], rows[end - 1]
            wording, reply = (last.wording, last.reply) if last.wording else (first.wording, first.reply)
            if first.wording not in ("", wording):
                wording, reply = f"{first.wording} … {wording}", None
            for row in rows[start:end]:
                row.wording, row.reply = wording, reply

    def _take_reply_above(
        self, opening: list[Piece], heads: Sequence[Piece], tails: Sequence[list[Piece]]
    ) -> list[Piece]:
        """The first reply, if the replies stand above their codes."""
        if not opening or len(heads) < 2 or not all(is_blank(head.rest) for head in heads):
            return []
        above = [piece for piece in opening if piece.line == opening[-1].line]
        below = tails[-1][0].text if tails[-1] else ""
        if not all(tails[:-1]) or self._is_reply(below) or looks_like_reply(below):
            return []
        if not self._is_reply(" ".join(piece.text for piece in above)):
            return []
        del opening[-len(above) :]
        while opening and self._is_reply(opening[-1].text):
            above.insert(0, opening.pop())
        return above

    def _pair_above(self, heads: Sequence[Piece], groups: Sequence[Sequence[Piece]]) -> None:
        for head, group in zip(heads, groups, strict=False):
            wording = " ".join(p.text for p in group if not is_label(p.text) or self._is_reply(p.text))
            reply = self._read(wording)
            row = Row(head.line, head.code, _trimmed(wording), reply, head.coloured)
            self._result.rows.append(row)
        for piece in groups[-1]:
            self._pass_over(piece)

    def _check_sides(self, heads: Sequence[Piece], opening: Sequence[Piece]) -> None:
        """Doubt every row where a reply too many may have paired them all one out of step."""
        rows = self._result.rows
        is_crowded = any(h.crowded and row.problem for h, row in zip(heads, rows, strict=True))
        is_stacked = len(rows) > 1 and all(is_blank(head.rest) for head in heads) and bool(rows[0].wording)
        above = opening[-1].text if opening and is_stacked and not self._lead_reply(heads[0]) else ""
        is_spare = self._is_reply(above) or (looks_like_reply(above) and not _is_firm(rows[-1].reply))
        if is_crowded or is_spare:
            for row in rows:
                row.wording, row.reply, row.problem = "", None, _EITHER_SIDE

    def _check_row_numbers(self, heads: Sequence[Piece]) -> None:
        """A bare number before a code is accounted for only if it counts the rows."""
        found = [re.fullmatch(r"\W*([0-9]{1,2})[ ,;|(\[-]*", head.lead) for head in heads]
        numbers = [int(number[1]) for number in found if number]
        if len(numbers) in (0, len(heads)) and all(a < b for a, b in pairwise(numbers)):
            return
        for row, head, number in zip(self._result.rows, heads, found, strict=True):
            if number:
                row.wording, row.reply = head.text, None
                row.problem = f"I cannot tell what the “{number[1]}” before {head.code} stands for."


def _is_prompt(text: str) -> bool:
    return set(vocabulary().whole_replies.roles(text)) <= {"filler"}


def _has_each(text: str) -> bool:
    return "each" in vocabulary().layout.roles(text[:400])
