from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from engine.puzzles import (
    DIFFICULTIES,
    Fact,
    Proof,
    Technique,
    frames,
    generate,
    next_hint,
    opening,
    puzzle_from_text,
)
from engine.puzzles.checking import FlawedProofError, check_proof, check_reasoning
from tests.games.playing import press
from tests.oracle import naive_reply
from tests.puzzles.test_generator import made
from tests.puzzles.test_puzzle_command import answer, ask, newest
from tests.puzzles.test_solve_questions import choose
from tests.world import text

PASTE = "3 different digits. Exactly one clue is false.\n846 XO\n521 XX\n968 -\n193 OO\n182 OO"


def liars():
    return [puzzle for difficulty in DIFFICULTIES for puzzle in made("liar", difficulty)]


def test_only_the_answer_breaks_exactly_one_clue_and_the_proof_names_it():
    for puzzle in (made("liar", difficulty)[0] for difficulty in DIFFICULTIES):
        broken = {
            code: [
                n
                for n, (g, told) in enumerate(puzzle.clues, 1)
                if naive_reply(puzzle.variant, code, g) != told
            ]
            for code in puzzle.variant.secrets()
        }
        assert {code: ns for code, ns in broken.items() if len(ns) < 2} == {
            puzzle.answer: [puzzle.false_clue]
        }
        assert puzzle.proof.false_clue == puzzle.false_clue


def test_a_pasted_liar_is_proved_by_narrowing_the_suspects():
    puzzle = puzzle_from_text(PASTE)
    assert (puzzle.kind, puzzle.answer, puzzle.false_clue, puzzle.difficulty) == ("liar", "321", 1, "easy")
    shown = frames(puzzle.variant, puzzle.clues, puzzle.proof)
    assert shown[0].suspects == (1, 2, 3, 4, 5)
    assert shown[0].step.text == "Suppose clues {} and {} are both true.".format(*shown[0].supposed_true)
    assert "So clue 1 is the false one." in [frame.step.text for frame in shown]
    assert (shown[-1].suspects, shown[-1].supposed_true) == ((1,), ())


def test_a_frame_holds_as_proved_only_what_is_true():
    for puzzle in liars():
        for frame in frames(puzzle.variant, puzzle.clues, puzzle.proof):
            assert all(fact.is_true_of(puzzle.answer) for fact, depth in frame.marks.items() if not depth)
            assert puzzle.false_clue in frame.suspects


def test_the_checker_refuses_misplaced_trust():
    puzzle = puzzle_from_text(PASTE)
    steps = puzzle.proof.steps
    closing = next(i for i, step in enumerate(steps) if step.technique == Technique.SUSPECTING)
    fewer = [replace(step, clues=(1,)) if i in (0, closing) else step for i, step in enumerate(steps)]
    hasty = [replace(step, clues=(1,)) if i == closing else step for i, step in enumerate(steps)]
    for forged, flaw in (
        (fewer, "relies on a clue that may be false"),
        (hasty, "closes a case split that is not there"),
        (steps[closing + 1 :], "relies on a clue that may be false"),
    ):
        with pytest.raises(FlawedProofError, match=flaw):
            check_reasoning(puzzle.variant, puzzle.clues, forged, suspects=range(1, 6))
    with pytest.raises(FlawedProofError, match="known to be true"):
        check_reasoning(puzzle.variant, puzzle.clues, steps)
    with pytest.raises(FlawedProofError, match="does not fit"):
        check_proof(puzzle.variant, puzzle.clues, puzzle.answer, Proof(steps[: closing + 1]))


def test_hints_from_marks_never_trust_the_false_clue(caplog):
    rng = Random(0)
    for puzzle in [*liars(), *made("colours", "medium"), *made("long-pin", "medium")]:
        absent = next(symbol for symbol in puzzle.variant.symbols if symbol not in puzzle.answer)
        marks, taken = [Fact(rng.choice(puzzle.answer)), Fact(absent, holds=False)], []
        for _ in range(3):
            if hint := next_hint(puzzle, marks, taken):
                assert hint not in taken and hint.nudge(puzzle.variant, puzzle.clues)
                assert hint.text(puzzle.variant, puzzle.clues)
                assert all(fact.is_true_of(puzzle.answer) for fact in hint.conclusions)
                taken.append(hint)
        assert taken
        assert next_hint(puzzle, [Fact(absent)]).mistake == Fact(absent)
    assert not caplog.records


def test_a_puzzle_can_be_made_to_open_unlike_another():
    rng, puzzle, ideas = Random(0), None, []
    for _ in range(8):
        puzzle = generate("liar", "easy", rng, unlike=puzzle)
        ideas.append(opening(puzzle.variant, puzzle.clues, puzzle.proof).technique)
    assert all(today != yesterday for yesterday, today in pairwise(ideas))


async def test_a_liar_is_played_with_notes_a_hint_and_a_miss(world):
    shown = await ask(world, variant="liar", difficulty="easy")
    puzzle = newest(world)
    assert "Exactly one clue is false" in text(shown)
    shown = await answer(world, shown, puzzle.answer[::-1])
    assert "and only one clue is false" in text(shown)
    shown = await press(world.alice, shown, "Hint")
    assert "can both be true" in text(shown)
    shown = await press(world.alice, shown, "Show the step")
    assert "So the false clue is" in text(shown)
    shown = await press(world.alice, shown, "Notes")
    shown = await choose(world.alice, shown, "Clue 2")
    assert [row[0] for row in text(shown).splitlines() if row.endswith("❓")] == ["2"]
    shown = await press(world.alice, shown, "Undo")
    assert "❓" not in text(shown)
    shown = await press(world.alice, shown, "Back")
    shown = await press(world.alice, await answer(world, shown, puzzle.answer), "Show the proof")
    assert "are both true" in text(shown)
