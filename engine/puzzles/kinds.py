"""The kinds of puzzle that can be made. Each is one declaration, with its story, rules and limits."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import NamedTuple

from engine.presets import get_variant
from engine.puzzles.space import puzzle_rules
from engine.variant import Variant


class Recipe(NamedTuple):
    """How the clues of one grade are drawn."""

    variants: tuple[Variant, ...]
    clues: range
    """How many a puzzle may have."""
    right: tuple[int, ...]
    """How many right symbols a clue may have. A number that is listed twice is drawn twice as often.

    A clue never has every symbol right.
    """
    decoys: int | None = None
    """Where only symbols in place count, how many wrong ones a place may show. None for all."""
    weakest_of: int = 1
    """Each clue is the one of this many that most codes fit. Weak clues make hard puzzles less rare."""
    one_opening: bool = False
    """Whether all puzzles of the grade must open with the same technique."""


@dataclass(frozen=True, kw_only=True)
class Kind:
    key: str
    """Stored puzzles, schedules and buttons carry it, so it never changes."""
    name: str
    summary: str
    """What sets the kind apart, short enough for a menu."""
    story: str
    """The sentence that opens a puzzle, where `{code}` stands for words such as “4 different digits”."""
    recipes: Mapping[str, Recipe]
    """By grade."""
    has_false_clue: bool = False

    @property
    def variants(self) -> tuple[Variant, ...]:
        """The rules that a puzzle may have."""
        return tuple(
            dict.fromkeys(variant for recipe in self.recipes.values() for variant in recipe.variants)
        )


OTHER = Kind(key="other", name="Code", summary="rules of its own", story="The code has {code}.", recipes={})
"""The kind of a pasted puzzle that has the rules of no other."""

_PIN, _NUMBER, _LOCK, _COLOURS = map(get_variant, ("pin", "master-number", "lock", "mastermind"))
_PIN_5, _PIN_6 = (replace(_PIN, name="Long PIN", length=length) for length in (5, 6))

_DECLARED = (
    Kind(
        key="pin",
        name="PIN",
        summary="one digit is right in each attempt",
        story="You have forgotten your PIN, which has {code}.",
        recipes={
            "easy": Recipe((_PIN,), range(5, 9), (1,), one_opening=True),
            "medium": Recipe((_PIN,), range(5, 9), (1,)),
            "hard": Recipe((_PIN,), range(5, 9), (1,)),
        },
    ),
    Kind(
        key="master-number",
        name="Master Number",
        summary="X and O clues",
        story="The code has {code}.",
        recipes={
            "easy": Recipe((_NUMBER,), range(4, 8), (0, 1, 1, 1, 2, 2, 2, 3, 3)),
            "medium": Recipe((_NUMBER,), range(4, 8), (1, 1, 2, 2, 2, 3)),
            "hard": Recipe((_NUMBER,), range(4, 8), (2, 2, 3), weakest_of=2),
        },
    ),
    Kind(
        key="lock",
        name="Lock",
        summary="three digits, clues in words",
        story="The lock's code has {code}.",
        recipes={
            "easy": Recipe((_LOCK,), range(4, 7), (0, 1, 1, 1, 2, 2)),
            "medium": Recipe((_LOCK,), range(4, 7), (0, 1, 1, 1, 1, 2, 2)),
            "hard": Recipe((_LOCK,), range(4, 7), (1, 1, 1, 2), weakest_of=3),
        },
    ),
    Kind(
        key="long-pin",
        name="Long PIN",
        summary="five or six digits, up to two right in each attempt",
        story="You have forgotten the PIN of your safe, which has {code}.",
        recipes={
            "easy": Recipe((_PIN_5, _PIN_6), range(5, 10), (0, 1, 2, 2), decoys=2),
            "medium": Recipe((_PIN_5, _PIN_6), range(5, 10), (0, 1, 2, 2, 2), decoys=3),
            "hard": Recipe((_PIN_5,), range(5, 10), (0, 1, 1, 2, 2, 2), decoys=3),
        },
    ),
    Kind(
        key="colours",
        name="Colours",
        summary="Mastermind's pegs, and colours may repeat",
        story="The hidden code has {code}.",
        recipes={
            "easy": Recipe((_COLOURS,), range(3, 7), (0, 1, 1, 2, 2, 2, 3, 3)),
            "medium": Recipe((_COLOURS,), range(3, 7), (1, 2, 2, 3)),
            "hard": Recipe((_COLOURS,), range(3, 7), (1, 2, 2, 2, 2, 3, 3)),
        },
    ),
    Kind(
        key="liar",
        name="Liar",
        summary="exactly one clue is false",
        story="The vault's code has {code}.",
        recipes={
            "easy": Recipe((_LOCK,), range(4, 7), (0, 1, 1, 2, 2)),
            "medium": Recipe((_LOCK, _NUMBER), range(4, 7), (0, 1, 2, 2, 3, 3)),
            "hard": Recipe((_LOCK,), range(4, 7), (0, 1, 1, 2, 2)),
        },
        has_false_clue=True,
    ),
)
_BY_KEY: Mapping[str, Kind] = MappingProxyType({kind.key: kind for kind in _DECLARED})
KINDS = tuple(_BY_KEY)


def get_kind(key: str) -> Kind:
    """One of `KINDS`, or else `OTHER`."""
    return _BY_KEY.get(key, OTHER)


def kind_with(variant: Variant, *, has_false_clue: bool = False) -> Kind:
    """The kind whose codes and replies are those of `variant`, or else `OTHER`."""
    rules = puzzle_rules(variant)
    alike = (kind for kind in _DECLARED if kind.has_false_clue == has_false_clue)
    return next((kind for kind in alike if rules in map(puzzle_rules, kind.variants)), OTHER)
