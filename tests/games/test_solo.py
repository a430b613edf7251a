import pytest

from tests.games.playing import WRONG, fill, guess, moves, press, rig, start
from tests.world import buttons, ids, message_of, private, refusal, text


async def test_a_game_is_won_by_buttons_alone_and_shared_without_spoilers(world):
    board = await start(world, "2468")
    assert private(board)
    assert "= right digit, right place" in text(board)
    board = await fill(world.alice, board, "Guess", "1248")
    assert "`1248` XOO" in text(board)
    assert "9 guesses left" in text(board)
    board = await fill(world.alice, board, "Guess", "2468")
    assert "Cracked in 2 guesses" in text(board)
    assert world.public() == []

    assert buttons((await press(world.alice, board, "Share")).response) == ["Play again", "Review"]
    (shared,) = world.public()
    assert "cracked **Master Number** in 2 guesses" in text(shared)
    assert "🟩🟡🟡➖" in text(shared)
    assert not any(code in text(shared).replace(str(world.alice.id), "") for code in ("2468", "1248"))
    assert "10 guesses left" in text(await press(world.alice, board, "Play again"))
    assert "10 guesses left" in text(await press(world.bob, shared, "Try it yourself"))


async def test_running_out_of_guesses_reveals_a_secret_with_its_leading_zero(world):
    await start(world, "0395")
    assert "Last guess" in text(await guess(world, world.alice, *WRONG[:9]))
    assert "**Out of guesses.** The code was `0395`" in text(await guess(world, world.alice, WRONG[9]))
    assert "no game here" in refusal(await guess(world, world.alice, "0395"))


async def test_a_bad_guess_names_its_cause_and_costs_no_turn(world):
    await start(world, "2468")
    await guess(world, world.alice, "0395")
    causes = {
        "124": "That has 3 digits",
        "12a4": "“a” is not a digit",
        "1123": "1123 repeats 1",
        "0395": "already played, as guess 1",
        "1" * 500: "over 400 characters",
        "`@everyone`": "is not a digit",
    }
    for typed, cause in causes.items():
        assert cause in refusal(await guess(world, world.alice, typed))
    assert moves(world) == 1


async def test_guesses_are_read_as_people_type_them(world):
    await start(world, "2468")
    spellings = {"1 2 4 8": "1248", "1,2,4,9": "1249", "1-2-4-7": "1247", "１２４６": "1246", "1️⃣2️⃣4️⃣5️⃣": "1245"}
    for typed, code in spellings.items():
        assert f"`{code}`" in text(await guess(world, world.alice, typed))


async def test_the_keypad_has_undo_and_a_digit_on_every_colour(world):
    board = await start(world, "1234", variant="mastermind")
    assert "Guess" not in buttons(board)
    board = await press(world.alice, board, "1", "1", "6", "Undo", "2")
    assert "`112·` 🔴🔴🟠" in text(board)
    board = await press(world.alice, board, "2", "Guess")
    assert "`1122` 🔴🔴🟠🟠 ●○" in text(board)
    board = await guess(world, world.alice, "red red 🔴 red")
    assert "`1111` 🔴🔴🔴🔴 ●\n" in text(board)
    assert "Cracked in 3" in text(await press(world.alice, board, "1", "2", "3", "4", "Guess"))


async def test_buttons_an_open_box_and_a_half_typed_guess_survive_a_restart(world):
    board = await start(world, "2468")
    box = await press(world.alice, board, "Guess")
    keypad = await press(world.bob, await start(world, "1234", by=world.bob, variant="mastermind"), "1", "2")
    await world.restart()
    assert "`1248` XOO" in text(await world.alice.submit_modal(box, {"code": "1248"}))
    assert "Cracked in 1" in text(await press(world.bob, keypad, "3", "4", "Guess"))

    stale = await world.alice.slash(world.channel, "board")
    await world.restart()
    await guess(world, world.alice, "2468")
    assert "This game is over" in refusal(await press(world.alice, stale, "Guess"))


async def test_buttons_still_work_after_private_messages_would_have_timed_out(world):
    await start(world, "2468")
    await world.env.advance_time(20 * 60)
    board = await world.alice.slash(world.channel, "board")
    assert "XOO" in text(await fill(world.alice, board, "Guess", "1248"))


async def test_giving_up_by_button_asks_first(world):
    board = await start(world, "2468")
    board = await press(world.alice, board, "Give up", "Keep playing")
    assert "10 guesses left" in text(board)
    assert "**You gave up.** The code was `2468`" in text(
        await press(world.alice, board, "Give up", "Give up")
    )


async def test_giveup_and_board_need_a_game(world):
    for command in ("giveup", "board", "hint"):
        assert "`/play` starts one" in refusal(await world.alice.slash(world.channel, command))
    await start(world, "2468")
    assert "The code was `2468`" in text(await world.alice.slash(world.channel, "giveup"))


async def test_play_offers_to_resume_an_open_game_or_replace_it(world):
    await start(world, "2468")
    await guess(world, world.alice, "1248")
    offer = await start(world, variant="lock")
    assert "Master Number** open, 1 guess in" in refusal(offer)
    assert "`1248` XOO" in text(await press(world.alice, offer, "Resume"))
    offer = await start(world, variant="lock")
    assert "### Lock" in text(await press(world.alice, offer, "Give up, start anew"))
    assert world.sql("SELECT ending FROM matches") == [("gave-up",), (None,)]


async def test_solo_play_works_in_dms_apart_from_the_server_game(world):
    await start(world, "1357")
    user = world.alice.user
    board = await user.slash("play")
    rig(world, "2468")
    assert "`1248` XOO" in text(await fill(user, board, "Guess", "1248"))
    assert "Cracked in 2" in text(await user.slash("guess", code="2468"))
    assert "start it in a server" in text(await user.slash("play", mode="coop"))
    assert "10 guesses left" in text(await world.alice.slash(world.channel, "board"))


async def test_a_private_game_expires_after_a_week_but_not_through_an_outage(world):
    board = await start(world, "2468")
    await world.restart(down_for=8 * 24 * 3600)
    assert "XOO" in text(await guess(world, world.alice, "1248"))
    await world.env.advance_time(7 * 24 * 3600 + 1)
    assert "This game is over" in refusal(await press(world.alice, board, "Guess"))
    assert world.sql("SELECT ending FROM matches") == [("expired",)]


async def test_the_evil_codemaker_keeps_no_secret_and_never_lies(world):
    board = await start(world, variant="mastermind", evil=True)
    assert "I pick no code" in text(board)
    await guess(world, world.alice, "1111", "2222", "3333", "4444", "5555")
    assert world.sql("SELECT secret FROM boards") == [(None,)]
    # Missing altogether leaves the most codes three times over: 625, 256 and then 81 of them.
    assert world.sql("SELECT exact FROM moves ORDER BY number LIMIT 2") == [(0,), (0,)]
    ended = await world.alice.slash(world.channel, "giveup")
    ((secret,),) = world.sql("SELECT secret FROM boards")
    assert f"still fitted: `{secret}`" in text(ended)
    assert all(secret.count(code[0]) == exact for code, exact in world.sql("SELECT guess, exact FROM moves"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"variant": "chess"}, "no variant of that name"),
        ({"variant": "8x10"}, "the limit is 2,100,000"),
        ({"mode": "race", "evil": True}, "`evil` goes with mode `solo` and `coop`"),
        ({"mode": "solo", "thread": True}, "needs no thread"),
    ],
)
async def test_play_names_what_is_wrong_with_its_options(world, options, cause):
    assert cause in refusal(await start(world, **options))
    assert world.sql("SELECT * FROM matches") == []


async def test_variants_are_completed_from_presets_and_sizes(world):
    async def offered(typed):
        return [
            choice["value"]
            for choice in await world.alice.autocomplete(world.channel, "play", "variant", typed)
        ]

    assert await offered("MIND") == ["mastermind", "super-mastermind"]
    assert await offered("5x8") == ["5x8"]
    assert await offered("chess") == []


async def test_a_button_of_a_game_that_is_gone_gets_a_polite_reply(world):
    board = await start(world)
    assert all(id_.startswith("cb:1:") for id_ in ids(board))
    world.sql("DELETE FROM matches")
    assert "no longer available" in refusal(await press(world.alice, board, "Guess"))


async def test_the_guide_leads_into_a_game_and_shows_set_up_to_moderators(world):
    page = await press(world.alice, await world.alice.slash(world.channel, "help"), "More", "Guide")
    assert "**XOO**" in refusal(page)
    assert "Set-up" not in buttons(page)
    assert "Super Mastermind" in text(await press(world.alice, page, "Games"))
    assert "10 guesses left" in text(await press(world.alice, message_of(page), "How to play", "Play now"))
    assert "/config daily set" in text(
        await press(world.mod, await world.mod.slash(world.channel, "help"), "More", "Guide", "Set-up")
    )


async def test_no_colour_looks_like_a_peg_and_the_legend_explains_every_mark(world):
    await start(world, "11111", variant="super-mastermind")
    shown = text(await guess(world, world.alice, "⚪ 2 3 4 white"))
    assert "`82348` 🤍🟠🟡🟢🤍 -" in shown
    assert "A dash\u00a0= none right. The marks' order means nothing." in shown
