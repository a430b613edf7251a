import json
import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from engine import get_variant
from engine.puzzles import Proof, Step, puzzle_from_text, read_clues
from engine.puzzles.checking import FlawedProofError, check_proof, check_steps
from engine.puzzles.facts import Fact
from engine.puzzles.proof import Technique
from engine.puzzles.prover import is_sound, prove
from engine.puzzles.reasoning.search import Search
from engine.puzzles.wording.narration import narrate
from tests.puzzles.boards import VARIANTS, settled_board
from tests.puzzles.released import released
from tests.puzzles.samples import MASTER, SEPTA


@cache
def proofs():
    """Straight from the search, since `prove` withholds any proof that the checker rejects."""
    rng, found = Random(1), []
    for variant in VARIANTS:
        for _ in range(3 if variant.words else 25):
            answer, clues = settled_board(variant, rng)
            if steps := Search(variant, clues, answer, None).steps():
                found.append((variant, clues, answer, Proof(narrate(variant, clues, steps))))
    known = map(puzzle_from_text, (SEPTA, MASTER))
    return [*found, *((puzzle.variant, puzzle.clues, puzzle.answer, puzzle.proof) for puzzle in known)]


def test_proofs_under_every_kind_of_rules_check_and_use_every_technique():
    assert len(proofs()) > 220
    for case in proofs():
        check_proof(*case)
    assert {step.technique for *_, proof in proofs() for step in proof.steps} == set(Technique) - {
        Technique.TRUSTING,
        Technique.SUSPECTING,
    }


def test_each_step_is_one_or_two_tidy_sentences_that_cite_its_clues():
    for _, clues, _, proof in proofs():
        for step in proof.steps:
            assert re.fullmatch(r"[^a-z\s][^.]+\.( [^a-z\s][^.]+\.)?", step.text), step.text
            assert not re.search(r"  | ,|\(\)|None|\bleast no\b|\bonly no\b", step.text), step.text
            if step.technique not in (Technique.COLUMNS, Technique.REPEATS, Technique.COMBINING):
                assert all(f"{n} ({clues[n - 1].guess})" in step.text for n in step.clues), step.text


def test_a_case_that_needs_a_split_of_its_own_is_nested():
    puzzle = puzzle_from_text("31122 1,2\n12312 2,1\n22133 1,2", get_variant("5x3"))
    assert (puzzle.answer, puzzle.difficulty) == ("11331", "hard")
    assert max(step.depth for step in puzzle.proof.steps) == 2


def corruptions(clues, step):
    flipped = tuple(fact.opposite for fact in step.conclusions)
    yield replace(step, text="It is obvious.")
    yield replace(step, depth=step.depth + 1)
    yield replace(step, fails=not step.fails)
    yield replace(step, clues=(*step.clues, len(clues) + 1))
    yield replace(step, technique="checking-every-code")
    if flipped:
        yield replace(step, conclusions=flipped)
    if step.one_of:
        yield replace(step, one_of=step.one_of[1:])
    if step.given_one_of:
        yield replace(step, given_one_of=())
        yield replace(step, given_one_of=step.given_one_of[1:])
    if step.asides:
        yield replace(step, asides=())


def test_a_corrupted_step_is_rejected():
    for variant, clues, answer, proof in [*proofs()[::12], proofs()[-1]]:
        for i, step in enumerate(proof.steps):
            for bad in corruptions(clues, step):
                with pytest.raises(FlawedProofError):
                    check_proof(variant, clues, answer, Proof((*proof.steps[:i], bad, *proof.steps[i + 1 :])))


def test_no_step_of_the_known_proofs_can_be_left_out():
    for puzzle in map(puzzle_from_text, (SEPTA, MASTER)):
        steps = puzzle.proof.steps
        for i in range(len(steps)):
            with pytest.raises(FlawedProofError):
                check_proof(puzzle.variant, puzzle.clues, puzzle.answer, Proof(steps[:i] + steps[i + 1 :]))


def test_a_proof_of_another_answer_is_rejected():
    puzzle = puzzle_from_text(SEPTA)
    with pytest.raises(FlawedProofError, match="does not fit"):
        check_proof(puzzle.variant, puzzle.clues, "4320", puzzle.proof)


TWO_OUT = (Fact("2", holds=False),)


@pytest.mark.parametrize(
    ("reason", "flaw"),
    [
        ({"technique": Technique.RULING_OUT, "clues": (2,)}, "does not follow"),
        ({"technique": Technique.RULING_OUT, "clues": (1,), "in_place": True}, "does not follow"),
        ({"technique": Technique.RULING_OUT, "clues": (1, 2)}, "not an instance"),
        ({"technique": Technique.LAST_CANDIDATES, "clues": (1,)}, "not an instance"),
        ({"technique": Technique.OVERLAP, "clues": (1, 2)}, "not an instance"),
        ({"technique": Technique.FULL_CODE, "premises": tuple(map(Fact, "905"))}, "has not been shown"),
        ({"technique": Technique.ELIMINATING, "premises": TWO_OUT}, "not there"),
    ],
)
def test_a_true_conclusion_with_a_false_reason_is_rejected(reason, flaw):
    lock = get_variant("lock")
    clues = read_clues("284 -\n908 XX\n523 O", lock)
    sound = Step("", technique=Technique.RULING_OUT, clues=(1,), conclusions=TWO_OUT)
    assert check_steps(lock, clues, narrate(lock, clues, [sound])) == set(TWO_OUT)
    with pytest.raises(FlawedProofError, match=flaw):
        check_steps(lock, clues, [Step("", conclusions=TWO_OUT, **reason)])


def test_what_was_only_supposed_cannot_be_used_after_its_case():
    puzzle = released()[0]
    steps = list(puzzle.proof.steps)
    supposed = next(step for step in steps if step.technique == Technique.SUPPOSING).conclusions
    steps[-1] = replace(steps[-1], premises=steps[-1].premises + supposed)
    with pytest.raises(FlawedProofError, match="has not been shown"):
        check_steps(puzzle.variant, puzzle.clues, steps)


def test_master_number_opens_by_counting_across_clues_and_needs_no_supposition():
    proof = puzzle_from_text(MASTER).proof
    assert len(proof.steps) <= 10
    assert proof.steps[0].one_of == proof.steps[1].given_one_of == (Fact("1"), Fact("4"))
    assert not any(step.depth for step in proof.steps)
    assert Proof.from_dict(json.loads(json.dumps(proof.to_dict()))) == proof


def test_a_two_way_split_first_says_why_those_are_the_cases():
    lock = get_variant("lock")
    clues = read_clues("291 O\n243 -\n025 X\n098 O\n792 O", lock)
    lines = [step.text for step in prove(lock, clues, "965").steps if not step.depth]
    start = lines.index("As 2 is out, clue 1 (291) needs 1 or 9.")
    assert lines[start + 1 : start + 3] == ["Suppose 1 is in.", "So 9 is in instead."]


def test_released_proofs_still_check_and_fresh_ones_are_a_third_shorter():
    before = after = 0
    for puzzle in released()[:6]:
        check_proof(puzzle.variant, puzzle.clues, puzzle.answer, puzzle.proof)
        proof = prove(puzzle.variant, puzzle.clues, puzzle.answer)
        assert max(step.words for step in proof.steps) <= 45
        before, after = before + puzzle.proof.words, after + proof.words
    assert after <= before * 2 / 3


def test_a_proof_that_fails_its_check_is_logged_without_its_secrets(caplog):
    puzzle = released()[0]
    broken = replace(puzzle.proof, steps=puzzle.proof.steps[1:])
    assert not is_sound(puzzle.variant, puzzle.clues, puzzle.answer, broken)
    (record,) = caplog.records
    assert record.levelname == "ERROR"
    assert "Step 1 " in record.message
    assert not any(code in record.message for code in (puzzle.answer, *dict(puzzle.clues)))
