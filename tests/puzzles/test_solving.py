from collections import Counter
from itertools import combinations
from random import Random

import pytest

from engine import Style, Variant, get_variant
from engine.puzzles import (
    Puzzle,
    Reading,
    UnfitPuzzleError,
    findings,
    puzzle_from_text,
    read_puzzle,
    smallest_conflict,
    solve,
)
from engine.puzzles.reading import Line
from tests.oracle import naive_candidates, naive_reply
from tests.puzzles.boards import VARIANTS, random_board
from tests.puzzles.samples import CONFLICTING, LOCK, MASTER, PEGS, SEPTA, SEVERAL
from tests.solver.variants import spent


@pytest.mark.parametrize(
    ("typed", "answer", "without", "keys", "most_steps"),
    [(SEPTA, "4321", (4, 4, 6, 5, 11, 4), (5,), 8), (MASTER, "8310", (12, 8, 19, 38), (4,), 20)],
)
def test_the_known_puzzles(typed, answer, without, keys, most_steps):
    solution = solve(read_puzzle(typed))
    assert (solution.solutions, solution.without_clue) == ((answer,), without)
    assert (solution.key_clues, solution.spare_clues) == (keys, ())
    assert (puzzle_from_text(typed).key_clue,) == keys
    assert len(solution.proof.steps) <= most_steps


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_counts_agree_with_trying_every_code(variant):
    _, clues = random_board(variant, Random(1), 3)
    solution = solve(Reading(variant, tuple(Line(1, "", clue) for clue in clues)), spent())
    fitting = naive_candidates(variant, clues)
    assert (solution.count, list(solution.solutions)) == (len(fitting), fitting[:100])
    assert solution.without_clue[0] == len(naive_candidates(variant, clues[1:]))


def test_repeats_are_tried_only_when_no_code_of_different_digits_fits():
    assert solve(read_puzzle(SEPTA)).solutions == ("4321",)
    loose = solve(read_puzzle("123 X\n456 -\n789 -\n012 X"))
    assert (loose.variant.repeats, loose.solutions) == (True, ("003", "033", "111", "222"))


FRUIT = Variant(name="Fruit", length=3, symbol_count=3, style=Style.EMOJI, emoji=("🍎", "🍌", "🍇"))


@pytest.mark.parametrize(
    ("typed", "variant", "said"),
    [
        ("123 🔴🟠🟡 XX\n111 🔴🔴🔴 XX\n222 🟠🟠🟠 X", None, "121 (red, orange, red)"),
        ("123 🍎🍌🍇 XX\n111 🍎🍎🍎 XX\n222 🍌🍌🍌 X", FRUIT, "121"),
        ("LIME LIME XX\nFIRE FIRE XXXX", None, "FIRE"),
    ],
)
def test_an_answer_names_colours_only_if_the_clues_showed_them(typed, variant, said):
    assert findings.answer(solve(read_puzzle(typed, variant), spent())) == f"The answer is {said}."


def test_the_separating_guess_has_the_least_worst_case():
    variant = get_variant("lock")
    solution = solve(read_puzzle("123 O\n456 X\n178 -", variant))

    def worst(guess):
        return max(Counter(naive_reply(variant, code, guess) for code in solution.solutions).values())

    assert worst(solution.separator.guess) == solution.separator.worst == min(map(worst, variant.guesses()))


def test_a_conflict_is_as_small_as_any():
    rng, variant, sizes = Random(2), get_variant("3x4"), set()
    for _ in range(60):
        clues = random_board(variant, rng, 5)[1] + random_board(variant, rng, 1)[1]
        fits = [set(naive_candidates(variant, [clue])) for clue in clues]
        groups = (group for size in range(1, 7) for group in combinations(range(1, 7), size))
        conflicts = [group for group in groups if not set.intersection(*(fits[n - 1] for n in group))]
        found = smallest_conflict(variant, clues)
        assert (found in conflicts and len(found) == len(conflicts[0])) if conflicts else found == ()
        sizes.add(len(found))
    assert sizes >= {0, 2, 3}


def test_out_of_time_the_answer_and_a_conflict_still_come():
    solution = solve(read_puzzle(MASTER), spent())
    assert (solution.solutions, solution.proof) == (("8310",), None)
    solution = solve(read_puzzle(CONFLICTING), spent())
    assert not naive_candidates(
        solution.variant, [solution.reading.clues[n - 1] for n in solution.conflict.clues]
    )
    assert "cut short" in findings.contradiction(solution)


@pytest.mark.parametrize(
    ("typed", "kind", "answer", "difficulty"),
    [(SEPTA, "pin", "4321", "medium"), (LOCK, "lock", "042", "easy"), (PEGS, "colours", "2665", "medium")],
)
def test_a_pasted_puzzle_is_graded_and_can_be_stored(typed, kind, answer, difficulty):
    puzzle = puzzle_from_text(typed)
    assert (puzzle.kind, puzzle.answer, puzzle.difficulty) == (kind, answer, difficulty)
    assert Puzzle.from_dict(puzzle.to_dict()) == puzzle


def test_a_pasted_puzzle_with_the_rules_of_no_kind_is_other():
    puzzle = puzzle_from_text("12 -\n13 X\n45 -", get_variant("2x6-distinct"))
    assert (puzzle.kind, puzzle.answer) == ("other", "63")


def test_a_proof_by_another_method_keeps_its_text():
    stored = puzzle_from_text(SEPTA).to_dict()
    stored["proof"] = {"method": 99, "steps": [{"text": "Because.", "depth": 0, "premises": "new"}]}
    proof = Puzzle.from_dict(stored).proof
    assert (proof.method, proof.steps[0].text) == (99, "Because.")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (SEVERAL, "38 codes fit"),
        (CONFLICTING, "clues 1 and 3 cannot both"),
        (f"{SEVERAL}\n8310 XXXX", "Clue 4 is the answer"),
        ("quit 3 bulls\nquip 3 bulls\nsuit 2 bulls", "no proof short enough"),
    ],
)
def test_a_puzzle_that_is_not_fit_to_set_says_why(typed, reason):
    with pytest.raises(UnfitPuzzleError, match=reason):
        puzzle_from_text(typed)
