import json
from collections import Counter
from functools import cache
from random import Random
from unittest import TestCase

import pytest

from engine import Budget, EngineError, OutOfBudgetError
from engine.puzzles import DIFFICULTIES, KINDS, Puzzle, after_hints, generate
from engine.puzzles.checking import check_proof
from engine.puzzles.prover import grade
from engine.puzzles.space import space_of
from tests.oracle import naive_candidates

# By kind: over a thousand in all, most of them the quickest to make. The benchmark takes them evenly.
HOW_MANY = {"easy": (20, 100, 840, 8, 8, 8), "medium": (15, 10, 15, 3, 3, 3), "hard": (3, 3, 3, 2, 2, 2)}
EVERY = [(kind, difficulty) for kind in KINDS for difficulty in DIFFICULTIES]


@cache
def made(kind, difficulty):
    rng = Random(1)
    # A proof that fails its check is logged and another puzzle is drawn, so only the log would show it.
    with TestCase().assertNoLogs("engine"):
        return [generate(kind, difficulty, rng) for _ in range(HOW_MANY[difficulty][KINDS.index(kind)])]


@pytest.mark.parametrize(("kind", "difficulty"), EVERY)
def test_every_puzzle_keeps_the_promises(kind, difficulty):
    for puzzle in made(kind, difficulty):
        check_proof(puzzle.variant, puzzle.clues, puzzle.answer, puzzle.proof)
        space = space_of(puzzle.variant)
        sets = [*map(space.fitting, puzzle.clues)]
        leaving = space.breaking_one if kind == "liar" else space.common
        assert all(leaving(sets[:i] + sets[i + 1 :]).bit_count() > 1 for i in range(len(sets)))
        assert puzzle.answer not in dict(puzzle.clues)
        assert len(puzzle.clues) <= 10
        assert len(puzzle.proof.steps) <= 30
        assert min(puzzle.proof.splits, 2) == DIFFICULTIES.index(difficulty)
        assert max(step.words for step in puzzle.proof.steps) <= 45
        assert 2 <= after_hints(puzzle.variant, puzzle.proof).count("?") < puzzle.variant.length
        assert 1 <= len(puzzle.hints) <= 3
        assert puzzle.proof.steps[-1].text not in "".join(puzzle.hints)
        assert puzzle.answer not in "".join(puzzle.hints)


@pytest.mark.parametrize(("kind", "difficulty"), EVERY)
def test_a_puzzle_has_one_answer_and_its_grade_and_is_stored_whole(kind, difficulty):
    puzzle = made(kind, difficulty)[0]
    true = [clue for number, clue in enumerate(puzzle.clues, start=1) if number != puzzle.false_clue]
    assert naive_candidates(puzzle.variant, true) == [puzzle.answer]
    assert grade(puzzle.variant, puzzle.clues, puzzle.answer) == difficulty
    assert Puzzle.from_dict(json.loads(json.dumps(puzzle.to_dict()))) == puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_the_commonest_digits_seldom_give_the_answer(kind):
    def commonest(puzzle):
        return "".join(
            Counter(column).most_common(1)[0][0] for column in zip(*dict(puzzle.clues), strict=True)
        )

    puzzles = [puzzle for difficulty in DIFFICULTIES for puzzle in made(kind, difficulty)]
    assert sum(commonest(puzzle) == puzzle.answer for puzzle in puzzles) < 0.05 * len(puzzles)


def test_names_are_read_loosely_and_refusals_give_the_choices():
    assert generate("Master Number", "EASY", Random(1)) == made("master-number", "easy")[0]
    with pytest.raises(EngineError, match="easy, medium or hard"):
        generate("pin", "fiendish", Random(1))
    with pytest.raises(OutOfBudgetError):
        generate("pin", "hard", Random(1), Budget(0, lambda: 0))
