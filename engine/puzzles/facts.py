"""Statements about the code, and what follows from a few of them at a glance."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from itertools import combinations
from typing import NamedTuple

from engine.feedback import Clue
from engine.variant import Variant


class Fact(NamedTuple):
    """`symbol` is at `place`, counted from 0; or, with no place, the code has at least `copies` of it."""

    symbol: str
    place: int | None = None
    copies: int = 1
    holds: bool = True

    @property
    def opposite(self) -> "Fact":
        return self._replace(holds=not self.holds)

    def is_true_of(self, code: str) -> bool:
        if self.place is None:
            return (code.count(self.symbol) >= self.copies) == self.holds
        return (code[self.place] == self.symbol) == self.holds


OneOf = tuple[Fact, ...]
"""Facts of which at least one holds."""


class Tally(NamedTuple):
    """Half of a clue: exactly `need` of `facts` hold."""

    facts: tuple[Fact, ...]
    need: int


def tally(variant: Variant, clue: Clue, *, in_place: bool) -> Tally:
    """What a clue says about symbols in their places, or else about symbols anywhere in the code."""
    guess, feedback = clue
    if in_place:
        return Tally(tuple(Fact(symbol, place) for place, symbol in enumerate(guess)), feedback.exact)
    facts = (Fact(symbol, copies=guess[: i + 1].count(symbol)) for i, symbol in enumerate(guess))
    return Tally(tuple(fact for fact in facts if variant.repeats or fact.copies == 1), sum(feedback))


def broken_clues(variant: Variant, clues: Iterable[Clue], code: str) -> tuple[int, ...]:
    """The numbers, from 1, of the clues that `code` does not fit."""
    return tuple(n for n, (guess, told) in enumerate(clues, start=1) if variant.score(code, guess) != told)


def closed_places(variant: Variant, clue: Clue) -> list[Fact]:
    """The placings that a clue rules out at a glance: it has nothing in place, or nothing misplaced."""
    guess, (exact, misplaced) = clue
    if not exact:
        return [Fact(symbol, place) for place, symbol in enumerate(guess)]
    if misplaced or variant.repeats or variant.exact_only:
        return []
    return [Fact(s, place) for s in dict.fromkeys(guess) for place, shown in enumerate(guess) if shown != s]


def plain_facts(variant: Variant, clue: Clue) -> list[Fact]:
    """All that a clue says at a glance: its closed places, and its symbols if none or all are right."""
    facts = [fact.opposite for fact in closed_places(variant, clue)]
    symbols, right = tally(variant, clue, in_place=False)
    if variant.exact_only or 0 < right < len(symbols):
        return facts
    return facts + [fact._replace(holds=bool(right)) for fact in symbols]


def presences(variant: Variant) -> list[Fact]:
    """Every symbol that a code could hold, and every further copy. As many hold as the code is long."""
    most = variant.length if variant.repeats else 1
    return [Fact(symbol, copies=n) for n in range(1, most + 1) for symbol in variant.symbols]


def combinations_covering(
    variant: Variant, repeated: Mapping[Fact, Set[int]], surplus: int
) -> list[set[Fact]]:
    """The least sets of placings that match `surplus` more clues than they fill places, and none twice."""
    ways: list[set[Fact]] = []
    for size in range(1, variant.length + 1):
        for group in combinations(repeated, size):
            served = [number for fact in group for number in repeated[fact]]
            apart = len(set(served)) == len(served) and len({fact.place for fact in group}) == size
            apart &= variant.repeats or len({fact.symbol for fact in group}) == size
            if apart and len(served) - size >= surplus and not any(way <= set(group) for way in ways):
                ways.append(set(group))
    return ways


class Knowledge:
    """Some facts, with only the consequences that a reader draws without being told.

    A place holds one symbol, a placed symbol is in the code, and one that is used up goes nowhere else.
    """

    def __init__(self, variant: Variant, facts: Iterable[Fact]) -> None:
        self.variant = variant
        self.facts = frozenset(facts)
        self.placed = {f.place: f.symbol for f in self.facts if f.holds and f.place is not None}
        self.used = Counter(self.placed.values())
        self.least = self.used.copy()
        self.most = dict.fromkeys(variant.symbols, variant.length if variant.repeats else 1)
        for symbol, place, copies, holds in self.facts:
            if place is None and holds:
                self.least[symbol] = max(self.least[symbol], copies)
            elif place is None:
                self.most[symbol] = min(self.most[symbol], copies - 1)

    def certain(self, fact: Fact) -> bool:
        if not fact.holds:
            return not self.possible(fact.opposite)
        if fact.place is None:
            return self.least[fact.symbol] >= fact.copies
        return self.placed.get(fact.place) == fact.symbol

    def possible(self, fact: Fact) -> bool:
        """Whether a fact that holds is not yet ruled out."""
        if fact.place is None:
            return self.most[fact.symbol] >= fact.copies
        if fact.place in self.placed:
            return self.placed[fact.place] == fact.symbol
        return fact.opposite not in self.facts and self.used[fact.symbol] < self.most[fact.symbol]

    def sure(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if self.certain(fact)]

    def live(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if self.possible(fact)]

    def dead(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if not self.possible(fact)]

    def misplaced(self, clue: Clue) -> Counter[str]:
        """The symbols of a guess that are certainly misplaced."""
        present = self.sure(tally(self.variant, clue, in_place=False).facts)
        in_place = self.live(tally(self.variant, clue, in_place=True).facts)
        return Counter(fact.symbol for fact in present) - Counter(fact.symbol for fact in in_place)

    def coverage(self, guesses: Iterable[str]) -> list[Counter[Fact]]:
        """For each place, how many of the guesses each symbol still possible there would match."""
        return [
            Counter(self.live(Fact(symbol, place) for symbol in column))
            for place, column in enumerate(zip(*guesses, strict=True))
        ]

    @property
    def pattern(self) -> str:
        """The code so far, such as `?32?`."""
        return "".join(self.placed.get(place, "?") for place in range(self.variant.length))
