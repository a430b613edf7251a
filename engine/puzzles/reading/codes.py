"""Finding what could be a code in a line: digits, colours or letters, joined or spaced."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from engine.puzzles.reading.text import folded, words
from engine.puzzles.reading.vocabulary import vocabulary
from engine.symbols import DIGIT_OF_EMOJI


class Script(Enum):
    """How the codes of a puzzle are written, the likeliest first."""

    DIGITS = auto()
    COLOURS = auto()
    LETTERS = auto()


class Run(NamedTuple):
    """Symbols in a row. Unless they are `joined`, the last of them may belong to the reply."""

    symbols: str
    spans: tuple[tuple[int, int], ...]
    joined: bool

    def lengths(self, script: Script) -> range:
        """The lengths of the codes that it could start with."""
        size = len(self.symbols)
        if self.joined:
            return range(size, size + 1)
        return range(min(size, max(3, size - 2 if script is Script.DIGITS else size // 2)), size + 1)


_ROW_NUMBER = re.compile(r"(?:[0-9]{1,2}\)|[0-9]{1,2}\.(?= )(?! [0-9]\.)|[A-Za-z][.)](?= )(?! \w[.)]))")
_NUMBER = re.compile(r"(?<![0-9#$€£A-Za-z])[0-9]{2,}(?![0-9%])")
_DIGIT = re.compile(r"(?<![0-9#A-Za-z])[0-9](?![0-9])")
_LETTER = re.compile(r"(?<![\w'])[A-Za-z](?![\w'])")
_WORD = re.compile(r"(?<![\w'])[A-Za-z]{2,20}(?![A-Za-z'])")
_LIST_END = re.compile(r",? (?:and|or) [0-9](?:[.:)]|$| [a-z]{2})")
"""What shows that `1, 2, 5 and 6` is a list in a sentence."""
_PIECE = re.compile(r"[^\W\d_]+|\S")
_GAP = re.compile(r"[ ,;.|/\-\[\]()<>{}'·]{0,5}")


def find_runs(line: str, script: Script) -> list[Run]:
    """The runs of `line`, from left to right."""
    start = number.end() if (number := _ROW_NUMBER.match(line)) else 0
    if script is Script.COLOURS:
        return list(_spaced(line, _colours(line, start), 2, uniform=False))[:1]
    if script is Script.LETTERS:
        return _letters(line, start)
    joined = [_joined(found) for found in _NUMBER.finditer(line, start) if _may_be_code(line, found, start)]
    digits = [(found[0], found.span()) for found in _DIGIT.finditer(line, start)]
    spaced = [run for run in _spaced(line, digits, 3) if not _LIST_END.match(line, run.spans[-1][1])]
    runs = [*joined, *spaced] or list(_spaced(line, digits[:2], 2) if line[:1].isdecimal() else ())
    return sorted(runs, key=lambda run: run.spans[0])


def _may_be_code(line: str, found: re.Match[str], start: int) -> bool:
    """Not the number in `245 likes`. Two digits are a code only at the start of a line."""
    if len(found[0]) == 2 and line[start : found.start()].strip():
        return False
    after = line[found.end() : found.end() + 30]
    return not (re.match(" ?[A-Za-z]", after) and vocabulary().layout.roles(after)[:1] == ["counted"])


def _joined(found: re.Match[str]) -> Run:
    return Run(found[0].upper(), (found.span(),), joined=True)


def _spaced(
    line: str, symbols: Sequence[tuple[str, tuple[int, int]]], least: int, *, uniform: bool = True
) -> Iterator[Run]:
    """Runs of `least` symbols or more, with the same separator throughout."""
    gaps = [line[left[1][1] : right[1][0]] for left, right in pairwise(symbols)]
    kinds = [(gap.replace(" ", "") if uniform else "") if _GAP.fullmatch(gap) else None for gap in gaps]
    first = 0
    while first < len(kinds):
        last = first
        while last < len(kinds) and kinds[last] is not None and kinds[last] == kinds[first]:
            last += 1
        if last - first + 1 >= least:
            run = symbols[first : last + 1]
            yield Run("".join(symbol for symbol, _ in run), tuple(span for _, span in run), joined=False)
            first = last
        first += 1


def _colours(line: str, start: int = 0) -> list[tuple[str, tuple[int, int]]]:
    names = vocabulary().colours
    pieces = (
        (DIGIT_OF_EMOJI.get(p[0]) or names.get(folded(p[0])), p.span()) for p in _PIECE.finditer(line, start)
    )
    return [(digit, span) for digit, span in pieces if digit]


def _letters(line: str, start: int) -> list[Run]:
    """Spaced initials, or the line's first word and the first that is no label."""
    letters = [(found[0].upper(), found.span()) for found in _LETTER.finditer(line, start)]
    runs = list(_spaced(line, letters, 3))[:1]
    labels = vocabulary().layout
    for found in _WORD.finditer(line, start):
        runs.append(_joined(found))
        if len(runs) > 3 or labels.read(words(found[0]))[0].role != "label":
            break
    return sorted(runs, key=lambda run: -run.spans[0][0])


def second_showing(line: str, at: int, code: str) -> tuple[int, bool]:
    """Where a second showing of `code` ends, or `at` if there is none, and whether it is in colours.

    A board shows a code in digits and then in pictures.
    """
    window = line[at : at + 12 * len(code)]
    if len(code) < 3:
        return at, False
    if window.lstrip().startswith(code) and not window.lstrip()[len(code) :][:1].isdecimal():
        return at + window.index(code) + len(code), False
    for run in _spaced(window, _colours(window), len(code), uniform=False):
        if run.symbols.startswith(code) and not window[: run.spans[0][0]].strip():
            return at + run.spans[len(code) - 1][1], True
    return at, False
