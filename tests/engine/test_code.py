from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import (
    EngineError,
    Game,
    IllegalCodeError,
    MalformedCodeError,
    Style,
    Variant,
    get_variant,
    presets,
    read_guess,
    read_secret,
)

NUMBER = get_variant("master-number")


@pytest.mark.parametrize("variant", ["master-number", "super-mastermind"])
@pytest.mark.parametrize(
    "typed",
    [
        "1248",
        " 1 2 4 8\n",
        "1,2,4,8",
        "1-2-4-8",
        "1–2–4–8.",
        "１２４８",
        "١٢٤٨",
        "1️⃣2️⃣4️⃣8️⃣",
        "`1248`",
        "||1248||",
        "\ufeff12\u200b4\u00a08",
        "Red, orange, GREEN, white",
        "redorangegreenwhite",
        "🔴🟠🟢⚪️",
        "❤️🟧💚⬜",
        ":red_circle: :orange_square: :green_heart: :white_large_square:",
        "one two four eight",
        "`1248` 🔴🟠🟢⚪",
    ],
)
def test_guesses_read_as_people_type_them(variant, typed):
    assert read_guess(replace(get_variant(variant), length=4), typed) == "1248"


def test_colour_initials_are_read_only_when_they_name_one_colour():
    assert read_guess(get_variant("mastermind"), "RGby") == "1453"
    with pytest.raises(MalformedCodeError, match="blue or brown"):
        read_guess(get_variant("super-mastermind"), "rgbyy")


def test_a_variants_own_emoji_stand_for_their_digits():
    fruit = Variant(name="f", length=3, symbol_count=3, style=Style.EMOJI, emoji=("🍎", "<:red:77>", "❤️"))
    assert read_guess(fruit, "<:red:77> ❤ 🍎") == "231"
    assert read_guess(fruit, ":red::red:1") == "221"


@pytest.mark.parametrize(
    ("typed", "error", "cause"),
    [
        ("124", MalformedCodeError, "has 3 digits"),
        ("", MalformedCodeError, "no digits"),
        ("12x8", MalformedCodeError, "“x” is not a digit"),
        ("12\x008", MalformedCodeError, "U\\+0000"),
        ("1" * 401, MalformedCodeError, "over 400 characters"),
        ("1123", IllegalCodeError, "repeats 1"),
    ],
)
def test_refusals_name_the_cause(typed, error, cause):
    with pytest.raises(error, match=cause):
        read_guess(NUMBER, typed)


def test_a_leading_zero_is_kept_unless_the_rules_forbid_it():
    assert read_secret(NUMBER, "0395") == "0395"
    with pytest.raises(IllegalCodeError, match="starts with 0"):
        read_guess(replace(NUMBER, leading_zero=False), "0395")


def test_a_pin_guess_may_repeat_digits_but_a_pin_may_not():
    assert read_guess(get_variant("pin"), "1191") == "1191"
    with pytest.raises(IllegalCodeError):
        read_secret(get_variant("pin"), "1191")


@given(st.sampled_from(list(presets().values())), st.text() | st.text("0123456789 ,rb🔴ß²", max_size=6))
def test_any_text_is_a_legal_guess_or_a_refusal(variant, text):
    try:
        guess = read_guess(variant, text)
    except EngineError as error:
        assert str(error).endswith(".")
    else:
        assert len(guess) == variant.length
        assert set(guess) <= set(variant.symbols)


def test_a_game_is_won_lost_and_refuses_a_repeat():
    game = Game(replace(NUMBER, max_guesses=2), "0395").play("1 2 3 4")
    assert not game.over
    with pytest.raises(IllegalCodeError, match="already played, as guess 1"):
        game.play("1234")
    assert game.play("0395").won
    lost = game.play("5678")
    assert lost.over and not lost.won
    with pytest.raises(IllegalCodeError, match="over"):
        lost.play("0395")


def test_hard_mode_names_the_clue_that_a_guess_ignores():
    game = Game(replace(NUMBER, hard=True), "2468").play("1248")
    with pytest.raises(IllegalCodeError, match=r"guess 1 \(1248\) would have got “-”, not “XOO”"):
        game.play("3567")
    assert game.play("2478").clues[-1].feedback == (3, 0)
