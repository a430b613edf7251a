import re

import pytest

from tests.games.playing import at_once, fill, guess, moves, press, start
from tests.oracle import naive_score
from tests.world import buttons, refusal, text


def asked(shown):
    return re.search(r"(?:My guess \d+ of \d+:\*\*|Guess \d+ was) `(\w+)`", text(shown))[1]


def true_grade(shown, secret):
    exact, misplaced = naive_score(secret, asked(shown))
    return "That's it!" if exact == len(secret) else "X" * exact + "O" * misplaced or "None"


async def grade_truly(world, shown, secret):
    while "Play again" not in buttons(shown):
        shown = await press(world.alice, shown, true_grade(shown, secret))
    return shown


@pytest.mark.parametrize("strategy", [{}, {"strategy": "knuth"}, {"strategy": "static"}])
async def test_the_bot_cracks_a_code_graded_by_buttons(world, strategy):
    shown = await start(world, mode="reverse", variant="4x6", **strategy)
    await world.restart()
    assert re.search(r"I cracked it in \d guesses:\*\* `6153`", text(await grade_truly(world, shown, "6153")))


async def test_an_impossible_grade_has_no_button_and_is_refused_when_typed(world):
    shown = await start(world, strategy="simple")
    assert "XXX" in buttons(shown) and "XXXO" not in buttons(shown)
    assert "no other place" in refusal(await guess(world, world.alice, "3 bulls 1 cow"))
    assert "1. `0123` XO" in text(await guess(world, world.alice, "ox"))


async def contradict(world):
    """Thinking of 4589, and wrongly saying that nothing of 4567 is right."""
    shown = await press(world.alice, await start(world, strategy="simple"), "None", "None")
    assert "No code gives guesses 1 and 2 those grades" in text(shown)
    return shown


async def test_a_contradiction_names_its_rows_and_one_can_be_fixed(world):
    shown = await contradict(world)
    assert "grades conflict" in refusal(await guess(world, world.alice, "X"))
    await world.restart()
    shown = await press(world.alice, shown, "Fix guess 2", "XX")
    assert "2. `4567` XX" in text(shown)
    assert "`4589`" in text(await grade_truly(world, shown, "4589"))


async def test_revealing_the_code_points_to_the_wrong_grade(world):
    shown = await fill(world.alice, await contradict(world), "Reveal my code", "4589")
    assert "`4567` - ⚠️ should be XX" in text(shown)
    assert "guess 2 had the wrong grade" in text(shown)


async def test_a_double_tap_grades_one_guess(world):
    shown = await start(world, strategy="simple")
    await at_once(world, *(press(world.alice, shown, "XO") for _ in range(2)))
    assert moves(world) == 1


async def test_a_long_code_is_graded_in_two_taps(world):
    shown = await start(world, strategy="knuth", variant="5x4")
    first = asked(shown)
    assert f"1. `{first}` XOO" in text(await press(world.alice, shown, "1", "2"))


async def test_a_code_that_outlasts_the_guess_limit_wins(world):
    shown = await start(world, strategy="simple", variant="3x10")
    for _ in range(10):
        shown = await press(world.alice, shown, true_grade(shown, "987"))
    assert "Your code held" in text(shown)


async def test_a_reverse_game_expires(world):
    shown = await start(world, strategy="simple")
    await world.env.advance_time(7 * 24 * 3600 + 1)
    assert "This game is over" in refusal(await press(world.alice, shown, "XO"))


async def test_an_earlier_row_cannot_become_the_win(world):
    shown = await press(world.alice, await contradict(world), "Fix guess 1", "That's it!")
    assert "Reveal your code" in refusal(shown)
