import json
from dataclasses import replace
from random import Random

import pytest

from engine import Budget, InvalidVariantError, Notation, Variant, get_variant, presets


@pytest.mark.parametrize(
    ("name", "secrets", "guesses"),
    [
        ("Master Number", 5040, 5040),
        ("Bulls & Cows", 5040, 5040),
        ("MASTERMIND", 1296, 1296),
        ("super_mastermind", 32768, 32768),
        ("lock", 720, 720),
        ("pin", 5040, 10000),
        ("3 × 4", 64, 64),
        ("4x10-distinct", 5040, 5040),
    ],
)
def test_code_spaces(name, secrets, guesses):
    variant = get_variant(name)
    assert variant.secret_count == secrets == len(set(variant.secrets()))
    assert variant.guess_count == guesses == len(set(variant.guesses()))
    assert list(variant.guesses()) == sorted(variant.guesses())


def test_random_secrets_cover_exactly_the_legal_ones():
    variant = replace(get_variant("2x10-distinct"), leading_zero=False)
    rng = Random(1)
    assert {variant.random_secret(rng) for _ in range(2000)} == set(variant.secrets())
    assert variant.secret_count == 81


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("chess", "no variant of that name"),
        ("9x2", "2 to 8 positions"),
        ("4x11", "2 to 10 symbols"),
        ("5x4-distinct", "cannot fill 5 positions"),
        ("7x10", "10,000,000 codes"),
    ],
)
def test_impossible_rules_are_refused_with_the_reason(name, reason):
    with pytest.raises(InvalidVariantError, match=reason):
        get_variant(name)


@pytest.mark.parametrize("variant", presets().values(), ids=list(presets()))
def test_a_snapshot_restores_the_rules(variant):
    assert Variant.from_dict(json.loads(json.dumps(variant.to_dict()))) == variant


def test_the_fingerprint_follows_the_rules_and_not_the_look():
    number = get_variant("master-number")
    assert replace(number, name="Other", notation=Notation.AB).fingerprint == number.fingerprint
    changes = [{"hard": True}, {"max_guesses": 9}, {"leading_zero": False}, {"exact_only": True}, {}]
    assert len({replace(number, **change).fingerprint for change in changes}) == len(changes)


def test_a_share_of_a_budget_ends_with_the_whole():
    now = [0.0]
    whole = Budget(10, lambda: now[0])
    half = whole.share(0.5)
    now[0] = 4
    assert (whole.remaining, half.remaining) == (6, 1)
    whole.cancel()
    assert half.expired
