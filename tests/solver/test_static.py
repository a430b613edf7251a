from random import Random

import pytest

from engine import ContradictionError, EngineError, Feedback, IllegalCodeError, get_variant
from engine.solver import confused_pair, decode, evaluate, find_static_set
from tests.oracle import naive_reply
from tests.solver import naive
from tests.solver.variants import SMALL, WIDE, named

MASTERMIND = get_variant("mastermind")
PUBLISHED = ["1212 2263 3344 4554 5316 6156".split(), "1221 2354 3311 4524 5656 6643".split()]  # noqa: SIM905


def replies(variant, secret, guesses):
    return tuple(Feedback(*naive_reply(variant, secret, guess)) for guess in guesses)


def separates(variant, guesses):
    return len({replies(variant, secret, guesses) for secret in variant.secrets()}) == variant.secret_count


@pytest.mark.parametrize("guesses", PUBLISHED)
def test_the_published_sets_work_and_need_all_six(guesses):
    assert confused_pair(MASTERMIND, guesses) is None
    one, other = confused_pair(MASTERMIND, guesses[1:])
    assert one != other
    assert replies(MASTERMIND, one, guesses[1:]) == replies(MASTERMIND, other, guesses[1:])


def test_mastermind_takes_six_and_the_seventh_wins():
    found = evaluate(MASTERMIND, "static", with_tree=True)
    assert (len(found.guesses), found.max) == (6, 7)
    assert separates(MASTERMIND, found.guesses)
    assert naive.replay(MASTERMIND, found.tree.to_dict()) == found.histogram


@pytest.mark.parametrize("variant", [v for v in SMALL + WIDE if not v.hard], ids=named)
def test_a_set_is_found_checked_and_decoded_under_any_rules(variant):
    rng, legal = Random(5), list(variant.guesses())
    first = rng.choice(legal)
    guesses = find_static_set(variant, first=first, effort=0)
    assert guesses[0] == first and set(guesses) <= set(legal)
    assert separates(variant, guesses)
    secret = variant.random_secret(rng)
    assert decode(variant, guesses, replies(variant, secret, guesses)) == [secret]
    for count in range(8):
        others = rng.sample(legal, count)
        assert (confused_pair(variant, others) is None) == separates(variant, others)


def test_refusals_name_their_cause():
    with pytest.raises(EngineError, match="Hard mode has no static set"):
        find_static_set(next(variant for variant in SMALL if variant.hard))
    with pytest.raises(IllegalCodeError, match="1123 is not a legal guess"):
        confused_pair(get_variant(), ["1123"])
    with pytest.raises(ContradictionError):
        decode(MASTERMIND, ["1111", "2222"], [Feedback(3), Feedback(3)])
    with pytest.raises(EngineError, match="Each guess needs one reply"):
        decode(MASTERMIND, ["1111", "2222"], [Feedback(3)])
