"""Sets of secrets as big integers, one bit a code, so that combining clues is a bitwise AND."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import and_
from weakref import WeakValueDictionary

import numpy as np

from engine.enumeration import all_codes
from engine.feedback import Clue
from engine.puzzles.facts import Fact
from engine.puzzles.rules import PuzzleRules
from engine.symbols import Style
from engine.variant import Variant


class Space:
    """Every secret of a variant; bit 0 is the lowest."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self._codes = _secrets(variant)
        self.everything = (1 << len(self._codes)) - 1
        self.at = [
            {symbol: as_bits(column == ord(symbol)) for symbol in variant.symbols} for column in self._codes.T
        ]
        """For each place and symbol, the codes with that symbol there."""
        self.copies = {symbol: self._tally(place[symbol] for place in self.at) for symbol in variant.symbols}
        """For each symbol and number, the codes with at least that many of it."""

    def _tally(self, sets: Iterable[int]) -> list[int]:
        """Item n holds the codes that are in at least n of `sets`."""
        at_least = [self.everything] + [0] * (self.variant.length + 1)
        for done, members in enumerate(sets, start=1):
            for n in range(done, 0, -1):
                at_least[n] |= at_least[n - 1] & members
        return at_least

    def in_place(self, guess: str, count: int) -> int:
        """The codes that have exactly `count` symbols of `guess` in the same place."""
        tally = self._tally(place[symbol] for place, symbol in zip(self.at, guess, strict=True))
        return tally[count] ^ tally[count + 1]

    def sharing(self, guess: str, count: int) -> int:
        """The codes that have exactly `count` symbols of `guess`, in any place."""
        tally = self._tally(
            self.copies[symbol][guess[: i + 1].count(symbol)] for i, symbol in enumerate(guess)
        )
        return tally[count] ^ tally[count + 1]

    def fitting(self, clue: Clue) -> int:
        codes = self.in_place(clue.guess, clue.feedback.exact)
        return codes if self.variant.exact_only else codes & self.sharing(clue.guess, sum(clue.feedback))

    def having(self, fact: Fact) -> int:
        symbol, place, copies, holds = fact
        codes = self.copies[symbol][copies] if place is None else self.at[place][symbol]
        return codes if holds else self.everything ^ codes

    def common(self, sets: Iterable[int]) -> int:
        return reduce(and_, sets, self.everything)

    def breaking_at_most_one(self, sets: Iterable[int]) -> int:
        """The codes that are in all of `sets`, or all but one."""
        in_all = in_most = self.everything
        for codes in sets:
            in_all, in_most = in_all & codes, in_most & codes | in_all
        return in_most

    def breaking_one(self, sets: Sequence[int]) -> int:
        """The codes that are in all of `sets` but one."""
        return self.breaking_at_most_one(sets) ^ self.common(sets)

    def without_each(self, sets: Sequence[int]) -> list[int]:
        """What is common to `sets` when each in turn is left out."""
        return [self.common([*sets[:i], *sets[i + 1 :]]) for i in range(len(sets))]

    def first(self, codes: int, limit: int) -> list[str]:
        """The lowest members of a set."""
        found: list[str] = []
        while codes and len(found) < limit:
            lowest = codes & -codes
            found.append(self._codes[lowest.bit_length() - 1].tobytes().decode())
            codes ^= lowest
        return found


_small_space = lru_cache(maxsize=8)(Space)
_large_spaces: WeakValueDictionary[Variant, Space] = WeakValueDictionary()


def space_of(variant: Variant) -> Space:
    """Shared by variants with the same rules. A large one takes tens of megabytes, so it is not kept."""
    rules = puzzle_rules(variant)
    if rules.secret_count <= 200_000:
        return _small_space(rules)
    return _large_spaces.get(rules) or _large_spaces.setdefault(rules, Space(rules))


def puzzle_rules(variant: Variant) -> Variant:
    """The variant without its name, its look or its rules for guessing, which no deduction uses."""
    if isinstance(variant, PuzzleRules):
        return variant
    return Variant(
        name="",
        length=variant.length,
        symbol_count=variant.symbol_count,
        style=Style.LETTERS if variant.style is Style.LETTERS else Style.DIGITS,
        repeats=variant.repeats,
        guess_repeats=variant.repeats,
        leading_zero=not variant.bans_leading_zero,
        exact_only=variant.exact_only,
        words=variant.words,
    )


def _secrets(variant: Variant) -> np.ndarray:
    """One row of ASCII for each secret, lowest first."""
    if variant.words:
        return np.frombuffer("".join(variant.words.secrets).encode(), np.uint8).reshape(-1, variant.length)
    symbols = np.frombuffer(variant.symbols.encode(), np.uint8)
    return np.asarray(symbols[all_codes(variant, repeats=variant.repeats)])


def as_bits(flags: np.ndarray) -> int:
    """The set of the codes whose flags are true."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
