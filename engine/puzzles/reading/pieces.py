"""Cutting a paste into pieces: a sentence each, with at most one code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from engine.puzzles.reading.codes import Run, Script, second_showing
from engine.puzzles.reading.replies import MAX_REPLY, is_blank, looks_like_reply
from engine.puzzles.reading.text import is_emoji, words
from engine.puzzles.reading.vocabulary import vocabulary

_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\b[Nn][Oor])(?<!\b[Nn]os)[.!?;]+ |[。!?](?=[^\x00-\x7f])")
_LABEL_AT_END = re.compile(
    r"(?:(?<![^\W\d])([^\W\d]+) ?#?([0-9]{1,2})?|(?<!\S)\(?([0-9]{1,2})[.)])[ :.)(\[#-]*$"
)
_LEAD_ROOM = 40


class Shape(NamedTuple):
    """One guess at how the codes are written."""

    script: Script
    length: int
    counted: bool = False
    """Whether spaced digits start with the number of their row."""


@dataclass
class Piece:
    line: int
    lead: str
    """What stands before the code, or the whole piece if it has none."""
    code: str = ""
    rest: str = ""
    shown: str = ""
    """The code as it was written."""
    coloured: bool = False
    shares_next: bool = False
    """Whether it is in a list of codes, whose reply comes after the last."""
    crowded: bool = False
    """Whether its line has other codes."""

    @property
    def text(self) -> str:
        return f"{self.lead}{self.shown}{self.rest}".strip()


class _Found(NamedTuple):
    code: str
    start: int
    end: int
    coloured: bool


def cut(number: int, line: str, runs: Sequence[Run], shape: Shape) -> list[Piece]:
    """The pieces of one line."""
    codes = list(_codes(line, runs, shape))
    if not codes:
        return [Piece(number, sentence) for sentence in sentences(line)]
    *before, lead = _with_lead(line[: codes[0].start])
    pieces = [Piece(number, sentence) for sentence in before]
    for index, (code, start, end, coloured) in enumerate(codes):
        following = codes[index + 1].start if index + 1 < len(codes) else None
        gap, next_lead = line[end:following], ""
        is_listed = following is not None and _only_joins(gap)
        if following is not None and not is_listed:
            gap, next_lead = _split_gap(gap, lead)
        rest, *after = [""] if is_listed else sentences(gap) or [""]
        pieces.append(Piece(number, lead, code, rest, line[start:end], coloured, is_listed, len(codes) > 1))
        pieces += [Piece(number, sentence) for sentence in after]
        lead = next_lead
    return pieces


def _codes(line: str, runs: Sequence[Run], shape: Shape) -> Iterator[_Found]:
    reached = 0
    for run in runs:
        start = run.spans[0][0]
        if shape.counted and not run.joined:
            run = Run(run.symbols[1:], run.spans[1:], joined=False)
        if shape.length not in run.lengths(shape.script) or start < reached:
            continue
        code, end = run.symbols[: shape.length], run.spans[0 if run.joined else shape.length - 1][1]
        reached, in_colours = second_showing(line, end, code)
        yield _Found(code, start, reached, shape.script is Script.COLOURS or in_colours)
        if shape.script is not Script.DIGITS:
            return


def sentences(text: str) -> list[str]:
    ends = [0, *(found.end() for found in _SENTENCE_END.finditer(text)), len(text)]
    return [text[start:end] for start, end in pairwise(ends) if text[start:end].strip()]


def _with_lead(text: str) -> list[str]:
    """The sentences before a code. The last is its lead, with any row number."""
    found = sentences(text + "§")
    lead = found.pop().removesuffix("§")
    while found and len(lead) < MAX_REPLY and (is_label(found[-1]) or looks_like_reply(found[-1])):
        lead = found.pop() + lead
    return [*found, lead]


def is_label(text: str) -> bool:
    """Whether `text` only introduces a guess, as `Guess #2:` and `Enter your code` do."""
    found = [word for word in vocabulary().layout.read(words(text)) if word.text not in "#?"]
    found = [word for word in found if not is_emoji(word.text) or word.text in vocabulary().known]
    numbers = [word for word in found if word.role == "count"]
    others = [word for word in found if word.role not in ("label", "and", "count")]
    return len(numbers) < 2 and (not others or bool(re.fullmatch(r"\(?[A-Za-z][.)] ?", text)))


def _only_joins(gap: str) -> bool:
    return "-" not in gap and set(vocabulary().layout.roles(gap)) <= {"and"}


def _split_gap(gap: str, last_lead: str) -> tuple[str, str]:
    """What lies between two codes: the end of one clue, and the lead of the next."""
    expected = re.sub("[0-9]+", lambda number: str(int(number[0][:9]) + 1), last_lead).lstrip()
    before = gap.removesuffix(expected)
    if not is_blank(expected) and before != gap and not before[-1:].isalnum():
        return before, expected
    *earlier, lead = sentences(gap + "§")
    text, lead = "".join(earlier), lead.removesuffix("§")
    if is_blank(text) or is_blank(lead):
        text, lead = gap, ""
    numbers = re.findall("[0-9]+", expected)[-1:]
    while len(lead) < _LEAD_ROOM and (label := _LABEL_AT_END.search(text, max(0, len(text) - _LEAD_ROOM))):
        word, number = label[1], label[2] or label[3]
        if (word and (len(word) < 2 or not is_label(word))) or (number and number not in numbers):
            break
        text, lead = text[: label.start()], label[0] + lead
    return text, lead
