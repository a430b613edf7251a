"""The packaged results of long searches, looked up by symmetry.

A book has a *line* for each different opening: the best tree that starts with it, with the total of
every position that has over two secrets left. The best opening comes first.
"""

import json
from functools import cache
from typing import Any, NamedTuple

from engine import resources
from engine.solver import symmetry
from engine.solver.position import Position
from engine.solver.search import Solution
from engine.variant import Variant

Line = dict[str, Any]


class Book(NamedTuple):
    lines: list[Line]
    worst: int
    """The least worst case of any strategy."""
    capped: Line
    """The best line with that worst case."""


def book_name(variant: Variant) -> str | None:
    """The name that all variants with these rules share, if they are rules that a size can name."""
    unusual = variant.words or variant.hard or variant.exact_only or variant.bans_leading_zero
    if unusual or variant.repeats != variant.guess_repeats or not variant.symbols.isdecimal():
        return None
    return f"{variant.length}x{variant.symbol_count}{'' if variant.repeats else '-distinct'}"


def book_for(variant: Variant) -> Book | None:
    name = book_name(variant)
    return _read(name) if name else None


@cache
def _read(name: str) -> Book | None:
    if not resources.exists(f"books/{name}.json"):
        return None
    book = json.loads(resources.read_text(f"books/{name}.json"))
    return Book(book["lines"], book["worst"], book.get("capped", book["lines"][0]))


def look_up(position: Position, *, capped: bool = False) -> Solution | None:
    """The book's guess and total, if the game so far follows one of its lines up to symmetry."""
    book = book_for(position.space.variant)
    if book is None:
        return None
    found = (_follow(line, position) for line in ([book.capped] if capped else book.lines))
    return next(filter(None, found), None)


def _follow(line: Line, position: Position) -> Solution | None:
    space, pairs = position.space, []
    for guess, (exact, misplaced) in position.clues:
        pairs.append((line["guess"], guess))
        line = line.get("next", {}).get(f"{exact},{misplaced}")
        if line is None:
            return None
    mappings = symmetry.mappings_between(space, pairs)
    if not len(mappings):
        return None
    return Solution(space.number(symmetry.apply(space, mappings[0], line["guess"])), line["total"])
