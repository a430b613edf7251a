"""The words for symbols, places, clues and facts, from which a proof's sentences are built."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from engine.feedback import Clue
from engine.puzzles.facts import Fact, Knowledge
from engine.symbols import COLOURS, Style
from engine.variant import Variant

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def some(count: int, noun: str) -> str:
    """`one digit`, `two digits`."""
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object], word: str = "and") -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} {word} {last}" if most else last


def joined(clauses: Sequence[str]) -> str:
    """Clauses as one sentence, with a comma before the last if any has a list of its own."""
    if len(clauses) > 1 and any(word in clause for clause in clauses for word in (" and ", " or ")):
        return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"
    return listed(clauses)


def be(items: Sequence[object]) -> str:
    return "is" if len(items) == 1 else "are"


def row_noun(variant: Variant) -> str:
    return "attempt" if variant.exact_only else "clue"


class Phrases:
    """Words for one puzzle, whose rows are called `row`: clue, attempt or guess."""

    def __init__(self, variant: Variant, clues: Sequence[Clue], row: str) -> None:
        self.variant, self.clues, self.row = variant, clues, row
        self.rows = row + ("es" if row.endswith("s") else "s")
        self.noun = variant.style.noun
        self.code = "word" if variant.words else "code"
        if variant.exact_only and variant.style is Style.DIGITS:
            self.code = "PIN"

    def name(self, symbol: str) -> str:
        return COLOURS[symbol].emoji + symbol if self.variant.style is Style.COLOURS else symbol

    def names(self, facts: Iterable[Fact], word: str = "and") -> str:
        """`7 and 0`. A further copy that comes without the first is `another 7`."""
        facts = list(facts)
        alone = [f.copies > 1 and f._replace(copies=f.copies - 1) not in facts for f in facts]
        if word == "or":
            alone = [fact.copies > 1 for fact in facts]
        return listed(("another " * a + self.name(f.symbol) for f, a in zip(facts, alone, strict=True)), word)

    def place(self, place: int | None) -> str:
        assert place is not None
        return "last" if place == self.variant.length - 1 else _ORDINALS[place]

    def places(self, places: Iterable[int | None], word: str = "and") -> str:
        return listed(map(self.place, places), word)

    def spots(self, facts: Iterable[Fact], word: str = "and") -> str:
        """`7 first and 3 second`."""
        return listed((f"{self.name(fact.symbol)} {self.place(fact.place)}" for fact in facts), word)

    def cite(self, numbers: Sequence[int]) -> str:
        """`clue 2`, `clues 2 and 4`."""
        return f"{self.row if len(numbers) == 1 else self.rows} {listed(numbers)}"

    def quote(self, *numbers: int) -> str:
        """`clue 2 (5678)`, so that the reader need not look back."""
        quoted = (f"{n} ({self.clues[n - 1].guess})" for n in numbers)
        return f"{self.row if len(numbers) == 1 else self.rows} {listed(quoted)}"

    def right(self, count: int, *, in_place: bool) -> str:
        """`two right digits`, or `two digits in place` where the rules tell those apart."""
        if in_place and not self.variant.exact_only:
            return f"{some(count, self.noun)} in place"
        return some(count, f"right {self.noun}")

    def state(self, facts: Sequence[Fact], asides: Sequence[int] = ()) -> list[str]:
        """Clauses that say `facts`: what is placed, what is in, what is out and what is not where."""
        placed = sorted((f for f in facts if f.place is not None and f.holds), key=lambda f: f.place or 0)
        return [
            *(f"{self.name(fact.symbol)} is {self.place(fact.place)}" for fact in placed),
            *self._present([f for f in facts if f.place is None and f.holds]),
            *self._absent([f for f in facts if f.place is None and not f.holds]),
            *self._elsewhere([f for f in facts if f.place is not None and not f.holds], asides),
        ]

    def _present(self, facts: Sequence[Fact]) -> list[str]:
        least = {fact.symbol: max(f.copies for f in facts if f.symbol == fact.symbol) for fact in facts}
        once = [self.name(symbol) for symbol, copies in least.items() if copies == 1]
        clauses = [f"{listed(once)} {be(once)} in the {self.code}"] if once else []
        return clauses + [f"there are at least {some(n, self.name(s))}" for s, n in least.items() if n > 1]

    def _absent(self, facts: Sequence[Fact]) -> list[str]:
        most = {fact.symbol: min(f.copies for f in facts if f.symbol == fact.symbol) - 1 for fact in facts}
        out = [self.name(symbol) for symbol, copies in most.items() if not copies]
        once = [self.name(symbol) for symbol, copies in most.items() if copies == 1]
        clauses = [f"{listed(out)} {be(out)} out"] if out else []
        clauses += [f"{listed(once)} cannot appear twice"] if once else []
        return clauses + [f"there are at most {some(n, self.name(s))}" for s, n in most.items() if n > 1]

    def _elsewhere(self, facts: Sequence[Fact], asides: Sequence[int]) -> list[str]:
        groups = defaultdict(list)
        by_place = len({fact.place for fact in facts}) < len({fact.symbol for fact in facts})
        for fact in sorted(facts, key=lambda fact: fact.place or 0):
            groups[fact.place if by_place else fact.symbol].append(fact)
        clauses = []
        for group in groups.values():
            if by_place and len(group) > 1:
                clause = f"{self.names(group)} are not {self.place(group[0].place)}"
            else:
                clause = f"{self.name(group[0].symbol)} is not {self.places((f.place for f in group), 'or')}"
            clauses.append(clause + self._sources(group, asides))
        return clauses

    def _sources(self, facts: Sequence[Fact], asides: Sequence[int]) -> str:
        def shows(n: int) -> bool:
            return any(self.clues[n - 1].guess[fact.place or 0] == fact.symbol for fact in facts)

        notes = []
        if numbers := [*filter(shows, asides)]:
            notes.append(f"{self.cite(numbers)} {'has' if len(numbers) == 1 else 'have'} nothing in place")
        if self.variant.bans_leading_zero and Fact("0", 0, holds=False) in facts:
            notes.append("no leading zero is allowed")
        return f" ({'; '.join(notes)})" if notes else ""

    def obstacles(self, known: Knowledge, facts: Iterable[Fact], asides: Sequence[int]) -> list[str]:
        """Clauses that say why each of `facts` is impossible, given what is `known`."""
        taken, used, rest = set(), Counter[str](), []
        for fact in known.dead(facts):
            if fact.place is None or not known.most[fact.symbol]:
                rest.append(Fact(fact.symbol, copies=known.most[fact.symbol] + 1, holds=False))
            elif fact.place in known.placed:
                taken.add(fact.place)
            elif known.used[fact.symbol] >= known.most[fact.symbol]:
                used[fact.symbol] += 1
            else:
                rest.append(fact.opposite)
        clauses = []
        if taken:
            clauses.append(
                f"the {self.places(sorted(taken))} place{' is' if len(taken) == 1 else 's are'} taken"
            )
        if used:
            names = [*map(self.name, used)]
            clauses.append(f"{listed(names)} {be(names)} already used{' up' * self.variant.repeats}")
        return clauses + self.state(rest, asides)
