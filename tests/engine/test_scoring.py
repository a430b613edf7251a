from itertools import product

import pytest

from engine import Feedback, MalformedCodeError, Notation, get_variant, score
from engine.compare import compare
from tests.oracle import naive_score


def test_repeated_symbols_are_matched_once():
    assert score("1234", "1122") == (1, 1)
    assert score("1234", "1111") == (1, 0)


def test_every_mastermind_pair_agrees_with_a_naive_scorer_up_to_renaming():
    """Renaming the colours changes no score, so one code stands for all that repeat in the same places."""
    codes = list(get_variant("mastermind").secrets())
    by_pattern = {tuple(map(code.index, code)): code for code in codes}
    assert (len(codes), len(by_pattern)) == (1296, 15)
    for one, other in product(by_pattern.values(), codes):
        assert score(one, other) == naive_score(one, other)
        assert score(other, one) == naive_score(other, one)


def test_exact_only_rules_hide_misplaced_digits():
    pin = get_variant("pin")
    assert pin.score("2468", "1248") == (1, 0)
    assert pin.write(Feedback(1)) == "1 right"


@pytest.mark.parametrize(
    ("notation", "some", "none"),
    [
        ("xo", "XOO", "-"),
        ("bulls-cows", "1 bull, 2 cows", "0 bulls, 0 cows"),
        ("ab", "1A2B", "0A0B"),
        ("pegs", "●○○", "-"),
        ("sentences", "one right and in place, two right but misplaced", "nothing is right"),
    ],
)
def test_notations(notation, some, none):
    assert Notation(notation).write(score("2468", "1248")) == some
    assert Notation(notation).write(score("2468", "1357")) == none


@pytest.mark.parametrize(
    ("secret", "guess", "text"),
    [("0395", "0 9 3 3", "XOO"), ("blue", "glue", "XXX"), ("red, blue, red", "🔵🔴🔴", "XOO")],
)
def test_comparing_needs_no_variant(secret, guess, text):
    assert compare(secret, guess).text == text


@pytest.mark.parametrize(
    ("secret", "guess", "cause"),
    [("1234", "123", "4 symbols and the guess has 3"), ("1", "2", "2 to 8"), ("1234", "12x4", "“x”")],
)
def test_comparing_names_what_is_wrong(secret, guess, cause):
    with pytest.raises(MalformedCodeError, match=cause):
        compare(secret, guess)
