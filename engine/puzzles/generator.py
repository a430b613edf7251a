"""Making graded puzzles: draw clues until one code is left, then keep the puzzle if its proof reads well."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from math import prod
from random import Random

from engine.budget import Budget
from engine.errors import EngineError, OutOfBudgetError
from engine.feedback import Clue
from engine.presets import compact_key
from engine.puzzles.drawing import draw_clues
from engine.puzzles.hints import hints_from, opening
from engine.puzzles.kinds import KINDS, Kind, get_kind
from engine.puzzles.proof import DIFFICULTIES, Proof, Step, Technique
from engine.puzzles.prover import MAX_STEP_WORDS, is_sound
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.reasoning.liar import LiarSearch, search_for
from engine.puzzles.reasoning.reasoner import ExhaustedError
from engine.puzzles.reasoning.search import Search
from engine.puzzles.wording.narration import narrate
from engine.text import listed
from engine.variant import Variant

_STEPS = {"easy": range(4, 11), "medium": range(6, 15), "hard": range(11, 25)}
"""Longer than a glance, and short enough to read on a phone."""
_FRAMING = (Technique.TRUSTING, Technique.SUSPECTING)
"""These steps only name clues, so they are outside the limits on length."""
_WORDS = {"easy": 150, "medium": 200, "hard": 260}
_WORDS_PER_STEP = 12
"""A draft with more steps than the words allow at this rate is seldom worth polishing."""
_MAX_ASIDES = {"easy": 2, "medium": 3, "hard": 4}
"""A step that draws on many clues in passing is hard to spot, however short it is."""
_MAX_CASE_STEPS = 5
_TRIES_FOR_ANOTHER_OPENING = 30
_LUCKY_ODDS = 12
"""Picking each column's commonest digit must win less often than once in this many, however ties fall."""


def generate(
    kind: str, difficulty: str, rng: Random, budget: Budget | None = None, *, unlike: Puzzle | None = None
) -> Puzzle:
    """A puzzle with one answer, no spare clue, a proof of the grade asked for, and hints.

    It opens with another technique than `unlike` does, unless its grade has no other, or hardly any.
    """
    kind, difficulty = _chosen(kind, KINDS, "kind of puzzle"), _chosen(difficulty, DIFFICULTIES, "difficulty")
    declared = get_kind(kind)
    avoided = unlike and not declared.recipes[difficulty].one_opening and _idea(unlike)
    for _ in range(_TRIES_FOR_ANOTHER_OPENING):
        puzzle = _made(declared, difficulty, rng, budget)
        if not avoided or _idea(puzzle) != avoided:
            break
    return puzzle


def _made(kind: Kind, difficulty: str, rng: Random, budget: Budget | None) -> Puzzle:
    recipe = kind.recipes[difficulty]
    variant = rng.choice(recipe.variants)
    while not (budget and budget.expired):
        answer = variant.random_secret(rng)
        clues = draw_clues(kind, recipe, variant, answer, rng)
        if len(clues) not in recipe.clues or _is_guessable(clues, answer):
            continue
        proof = _graded_proof(variant, clues, answer, difficulty)
        if proof and is_sound(variant, clues, answer, proof):
            hints = hints_from(variant, clues, proof)
            return Puzzle(variant, kind.key, tuple(clues), answer, difficulty, proof, hints)
    raise OutOfBudgetError("No puzzle was ready in time.")


def _idea(puzzle: Puzzle) -> str | None:
    first = opening(puzzle.variant, puzzle.clues, puzzle.proof)
    return first.technique if first else None


def _chosen(name: str, options: Sequence[str], what: str) -> str:
    for option in options:
        if compact_key(name) == compact_key(option):
            return option
    raise EngineError(f"There is no such {what}. Choose {listed(options, 'or')}.")


def _is_guessable(clues: Sequence[Clue], answer: str) -> bool:
    """Whether taking each column's commonest symbol is too likely to give the answer."""
    columns = [Counter(column) for column in zip(*(clue.guess for clue in clues), strict=True)]
    commonest = [[symbol for symbol, n in column.items() if n == max(column.values())] for column in columns]
    if not all(symbol in tied for symbol, tied in zip(answer, commonest, strict=True)):
        return False
    return prod(map(len, commonest)) < _LUCKY_ODDS or answer == "".join(tied[0] for tied in commonest)


def _graded_proof(variant: Variant, clues: Sequence[Clue], answer: str, difficulty: str) -> Proof | None:
    try:
        search = search_for(variant, clues, answer, None)
        if not _may_be(search, difficulty) or DIFFICULTIES[search.splits_needed()] != difficulty:
            return None
        steps = search.natural_steps(_WORDS[difficulty] // _WORDS_PER_STEP)
        proof = Proof(narrate(variant, clues, steps or ()))
    except ExhaustedError:
        return None
    return proof if proof.difficulty == difficulty and _reads_well(variant, proof.steps, difficulty) else None


def _may_be(search: Search | LiarSearch, difficulty: str) -> bool:
    """A quick test. All the difficulty of a puzzle with a false clue must lie in finding that clue."""
    if search.is_plain != (difficulty == "easy"):
        return False
    return not isinstance(search, LiarSearch) or search.ends_plainly


def _reads_well(variant: Variant, steps: Sequence[Step], difficulty: str) -> bool:
    # A PIN digit that no attempt has right can only be found by crossing off the other nine.
    crossing_off = variant.exact_only and any(step.technique is Technique.ONLY_SYMBOL for step in steps)
    reasoning = [step for step in steps if step.technique not in _FRAMING]
    return (
        not crossing_off
        and len(reasoning) in _STEPS[difficulty]
        and sum(step.words for step in reasoning) <= _WORDS[difficulty]
        and all(step.words <= MAX_STEP_WORDS for step in steps)
        and all(len(step.asides) <= _MAX_ASIDES[difficulty] for step in steps)
        and _longest_case(steps) <= _MAX_CASE_STEPS
    )


def _longest_case(steps: Sequence[Step]) -> int:
    return max((len([*run]) for depth, run in groupby(step.depth for step in steps) if depth), default=0)
