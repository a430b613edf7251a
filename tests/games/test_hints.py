import re

import pytest

from engine import Clue, Feedback, get_variant
from tests.games.playing import board, everything_public, fill, guess, moves, press, start
from tests.oracle import naive_candidates
from tests.world import buttons, named, refusal, text


async def test_one_button_steps_from_the_count_to_a_deduction_to_the_best_guess(world):
    await start(world, "1256")
    shown = await guess(world, world.alice, "1234", "5678")
    hint = await press(world.alice, shown, "Hint")
    fitting = naive_candidates(get_variant(), [Clue("1234", Feedback(2)), Clue("5678", Feedback(0, 2))])
    assert f"**{len(fitting)} codes** still fit, of 5,040" in refusal(hint)
    assert "If it were, guess 1 (`1234`) would have got “-”, not “XX”" in text(hint)
    hint = await press(world.alice, hint, "Another hint")
    assert "0 and 9 are out" in refusal(hint)
    hint = await press(world.alice, hint, "Best guess")
    assert "Proved" in refusal(hint) and "What each reply would leave" in text(hint)

    await world.restart()
    best = re.search(r"Best guess: `(\d+)`", text(hint))[1]
    assert re.search(rf"3\. `{best}` \S+ 💡", text(await press(world.alice, hint, "Play it")))
    won = await guess(world, world.alice, "1256")
    assert "with 3 hints 💡" in text(won)
    assert "with 3 hints 💡" in text(await press(world.alice, won, "Share"))


async def test_a_best_guess_that_cannot_win_says_why_it_is_best(world):
    await start(world, "1236", variant="mastermind", by=world.bob)
    await guess(world, world.bob, "1231")
    hint = refusal(await world.bob.slash(world.channel, "hint"))
    assert "It can't be the code, but" in hint
    assert "Proved" in hint


async def test_a_named_strategy_is_followed_and_not_called_proved(world):
    await start(world, "1234", variant="mastermind")
    hint = refusal(await world.alice.slash(world.channel, "hint", strategy="knuth"))
    assert "`1122`" in hint and "not proved" in hint
    both = await world.alice.slash(world.channel, "hint", strategy="knuth", level="count")
    assert "goes with level `best`" in refusal(both)


async def test_asking_twice_counts_once_and_a_deduction_is_not_repeated(world):
    await start(world, "1256")
    await guess(world, world.alice, "1234", "5678")
    told = [text(await world.alice.slash(world.channel, "hint", level="deduction")) for _ in range(2)]
    assert told[0] == told[1]
    assert len(world.sql("SELECT * FROM hints")) == 1
    await guess(world, world.alice, "1235")
    assert text(await world.alice.slash(world.channel, "hint", level="deduction")) != told[0]


async def test_a_hint_in_a_shared_game_is_announced_but_not_shown(world):
    await start(world, "2468", mode="coop")
    await guess(world, world.alice, "1248")
    result = await world.bob.slash(world.channel, "hint")
    assert result.response.flags.ephemeral
    best = re.search(r"uess: `(\d+)`", text(result.response))[1]
    assert f"{named(world.bob)} took a hint" in text(world.public()[-1])
    assert best not in everything_public(world)
    await guess(world, world.carol, "9013")
    assert "moved on" in refusal(await press(world.bob, result.response, "Play it"))
    assert moves(world) == 2 and "Hint" in buttons(board(world))


async def test_words_are_played_and_hinted(world):
    assert "a 4-letter word" in text(await start(world, "MAZE", variant="words"))
    assert "not in my word list" in refusal(await guess(world, world.alice, "qqqq"))
    assert "`TAME` 2 bulls, 1 cow" in text(await guess(world, world.alice, " t a m e "))
    assert "words** still fit" in text(await world.alice.slash(world.channel, "hint", level="count"))
    for _ in range(8):
        shown = await press(world.alice, await world.alice.slash(world.channel, "hint"), "Play it")
        if "Play again" in buttons(shown):
            break
    assert "Cracked" in text(shown)


async def test_a_position_too_large_to_prove_gets_the_best_guess_found(world):
    await start(world, "MAZE", variant="words")
    hint = refusal(await world.alice.slash(world.channel, "hint"))
    assert "The best found, but not proved best." in hint


async def test_a_position_has_one_hint_of_each_level_whoever_asks(world):
    await start(world, "2468", mode="coop")
    hints = [
        await member.slash(world.channel, "hint", strategy="random")
        for member in (world.alice, world.bob, world.carol, world.alice)
    ]
    assert len({re.search(r"uess: `(\d+)`", text(hint.response))[1] for hint in hints}) == 1
    assert everything_public(world).count("took a hint") == 1
    await press(world.carol, hints[2].response, "Play it")
    assert moves(world) == 1


@pytest.mark.parametrize("asked", ["by button", "by command"])
async def test_playing_from_a_hint_leaves_one_board(world, asked):
    shown = await start(world, "1256")
    shown = await fill(world.alice, shown, "Guess", "1234")
    if asked == "by button":
        hint = await press(world.alice, shown, "Hint", "Back", "Hint", "Best guess")
    else:
        hint = await world.alice.slash(world.channel, "hint")
    assert "1. `1234` XX" in text(hint)
    await press(world.alice, hint, "Play it")
    (only,) = world.channel.history(viewer=world.alice)
    assert "\n2. `" in text(only)


async def test_the_replies_left_off_a_hint_are_summed_up_in_a_sentence(world):
    await start(world, "1234", variant="mastermind")
    hint = text(await world.alice.slash(world.channel, "hint", strategy="knuth"))
    assert "`●●●●` a win\nThe other 7 replies leave at most 96 codes each." in hint
