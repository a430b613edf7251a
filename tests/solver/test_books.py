"""The packaged books: replayed with the naive scorer, checked by search, and found by symmetry."""

import json
from dataclasses import replace
from random import Random

import pytest

from engine import Clue, InvalidVariantError, get_variant, resources
from engine.solver import evaluate, hint, least_total
from engine.solver.book_writer import write_book
from engine.solver.optimal import Prover
from engine.solver.position import Position
from tests.solver import naive
from tests.solver.variants import clues_of, spent

MASTERMIND, BULLS = get_variant("mastermind"), get_variant("bulls-and-cows")


def replayed(variant, line, secrets):
    """The line's total and its longest game. Every total that it states must be the one it achieves."""
    if len(secrets) <= 2:
        return 2 * len(secrets) - 1, len(secrets)
    total, longest = len(secrets), 0
    for (exact, misplaced), part in naive.split(variant, secrets, line["guess"]).items():
        if exact < variant.length:
            later, depth = replayed(variant, line.get("next", {}).get(f"{exact},{misplaced}"), part)
            total, longest = total + later, max(longest, depth)
    assert total == line["total"]
    return total, longest + 1


@pytest.mark.parametrize(
    ("variant", "name", "best", "capped"),
    [(MASTERMIND, "4x6", 5625, (5626, 5)), (BULLS, "4x10-distinct", 26274, (26274, 7))],
)
def test_every_line_achieves_what_it_says(variant, name, best, capped):
    book, secrets = json.loads(resources.read_text(f"books/{name}.json")), list(variant.secrets())
    totals = [replayed(variant, line, secrets)[0] for line in book["lines"]]
    assert totals[0] == min(totals) == best
    assert replayed(variant, book.get("capped", book["lines"][0]), secrets) == capped
    assert book["worst"] == capped[1]


def test_the_search_writes_the_mastermind_book_again():
    name, text = write_book(MASTERMIND)
    written, packaged = json.loads(text), json.loads(resources.read_text(f"books/{name}"))
    for book in (written, packaged):
        book["lines"] = [(line["guess"], line["total"]) for line in book["lines"]]
        book["capped"] = book["capped"]["total"]
    assert written == packaged


@pytest.mark.parametrize("variant", [MASTERMIND, BULLS])
def test_any_opening_is_found_by_symmetry_with_no_time_to_search(variant):
    rng = Random(4)
    for _ in range(40):
        secret, guess = variant.random_secret(rng), variant.random_secret(rng)
        clues = [Clue(guess, variant.score(secret, guess))]
        found = hint(variant, clues, budget=spent())
        assert found.proved
        if found.remaining <= 400 and guess != secret:
            position = Position.after(variant, clues)
            searched = Prover(position, None, use_book=False)
            assert (
                searched.solve(position).total
                == searched.total_with(found.guess)
                == least_total(variant, clues)
            )


def test_3314_gets_the_answer_for_1123():
    assert least_total(MASTERMIND, clues_of("3314 0,1"), budget=spent()) == 975


def test_other_rules_of_the_same_size_do_not_use_the_book():
    hard = replace(MASTERMIND, hard=True)
    assert evaluate(hard, "optimal").total == 5660
    with pytest.raises(InvalidVariantError, match="only for rules that a size names"):
        write_book(hard)
