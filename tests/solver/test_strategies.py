"""Whole strategies: published totals, and trees replayed with the naive scorer."""

from random import Random

import pytest

from engine import Budget, EngineError, OutOfBudgetError, get_variant
from engine.solver import STRATEGIES, evaluate
from tests.solver import naive
from tests.solver.variants import SMALL, WIDE, named

MASTERMIND, BULLS = get_variant("mastermind"), get_variant("bulls-and-cows")


@pytest.mark.parametrize(
    ("strategy", "opening", "mastermind", "bulls"),
    [
        ("simple", "1111", (7471, 9), (28024, 9)),
        ("minimax-consistent", "1122", (5828, 6), (26983, 8)),
        ("knuth", "1122", (5801, 5), (27139, 7)),
        ("expected-size", "1123", (5696, 6), (26551, 7)),
        ("entropy", "1234", (5722, 6), (26424, 8)),
        ("most-parts", "1123", (5668, 6), (26751, 8)),
        ("optimal", "1123", (5625, 6), (26274, 7)),
        ("optimal-capped", "1123", (5626, 5), (26274, 7)),
    ],
)
def test_published_totals_and_worst_cases(strategy, opening, mastermind, bulls):
    found = evaluate(MASTERMIND, strategy, with_tree=True)
    assert (found.first, found.total, found.max) == (opening, *mastermind)
    assert naive.replay(MASTERMIND, found.tree.to_dict()) == found.histogram
    found = evaluate(BULLS, strategy)
    assert (found.total, found.max) == bulls


def test_an_opening_can_be_forced():
    found = evaluate(MASTERMIND, "simple", first="5466")
    assert (found.first, found.total, found.max) == ("5466", 6021, 7)
    assert evaluate(MASTERMIND, "optimal", first="3314").total == 5625


@pytest.mark.parametrize(
    ("variant", "first", "average"),
    [
        (MASTERMIND, None, 4.643),
        (MASTERMIND, "1122", 4.637),
        (MASTERMIND, "1123", 4.611),
        (BULLS, None, 5.471),
    ],
)
def test_random_play_is_simulated_and_says_so(variant, first, average):
    found = evaluate(variant, "random", first=first)
    assert found.estimated
    assert found.average == pytest.approx(average, abs=0.004)


@pytest.mark.parametrize("variant", SMALL + WIDE[::2], ids=named)
def test_every_strategy_finds_every_secret_by_legal_guesses(variant):
    first = Random(3).choice(list(variant.guesses()))
    best = evaluate(variant, "optimal", first=first)
    for strategy in STRATEGIES.keys() - {"static", "random"}:
        found = evaluate(variant, strategy, first=first, with_tree=True)
        assert found.first == first
        assert naive.replay(variant, found.tree.to_dict()) == found.histogram
        assert evaluate(variant, strategy, first=first).histogram == found.histogram
        assert found.total >= best.total


def test_a_random_tree_obeys_hard_mode():
    hard = next(variant for variant in SMALL if variant.hard)
    found = evaluate(hard, "random", with_tree=True)
    assert naive.replay(hard, found.tree.to_dict()).total() == hard.secret_count


def test_names_are_read_as_people_type_them():
    assert evaluate(get_variant("2x3"), " Most_Parts ").strategy == "most-parts"
    with pytest.raises(EngineError, match="Choose random, simple"):
        evaluate(MASTERMIND, "clever")


@pytest.mark.parametrize(
    ("size", "strategy", "limit"),
    [
        ("6x9", "knuth", "at most 300,000 legal guesses"),
        ("6x8", "knuth", "at most 20,000,000,000 pairs"),
        ("5x10", "entropy", "far longer than its limit of 2 s"),
        ("4x10", "optimal", "far longer than its limit of 2 s"),
        ("5x9", "static", "at most 50,000 codes"),
    ],
)
def test_work_too_large_is_refused_with_the_limit(size, strategy, limit):
    with pytest.raises(OutOfBudgetError, match=limit):
        evaluate(get_variant(size), strategy, budget=Budget(2, lambda: 0))


@pytest.mark.parametrize("strategy", ["knuth", "optimal", "optimal-capped"])
def test_cancelling_interrupts_the_work(strategy):
    budget = Budget(1000, lambda: 0)
    with pytest.raises(OutOfBudgetError, match="did not finish"):
        evaluate(get_variant("4x8"), strategy, budget=budget, progress=lambda _: budget.cancel())
