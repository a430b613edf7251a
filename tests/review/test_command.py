from tests.games.playing import board, fill, guess, press, rig, start
from tests.world import buttons, components, message_of, named, refusal, text


async def finished(world):
    await start(world, "1525", variant="mastermind")
    return await guess(world, world.alice, "1111", "1234", "1143", "6666", "1525")


async def test_a_review_has_a_summary_a_chart_and_pages_of_moves(world):
    summary = await press(world.alice, await finished(world), "Review", "Summary")
    for expected in ("Accuracy: ", "Best play averages 4.34", "Turning point", "The solver would have taken"):
        assert expected in refusal(summary)
    assert "Every figure is proved" in text(summary)
    (picture,) = (part["items"][0] for part in components(summary) if "items" in part)
    assert "This game: 500, 84," in picture["description"]
    assert message_of(summary).attachments[0].filename == "review.png"

    await world.restart()
    moves = await press(world.alice, summary, "Move by move")
    assert "**Mistake** · `1123` was better by 0.53 guesses.\n-# Codes left: 1,296 → 500." in text(moves)
    assert "`1525`" in text(await press(world.alice, moves, "Next guesses"))
    assert "Accuracy" in text(await press(world.alice, moves, "Summary"))


async def test_the_summary_says_why_the_lesson_is_on_another_guess_than_its_turning_point(world):
    await start(world, "2345", variant="mastermind")
    lesson = await press(world.alice, await guess(world, world.alice, "1111", "1123", "2345"), "Review")
    assert "Guess 2 still spent" in text(lesson) and "100% means a best guess every time" in text(lesson)
    summary = text(await press(world.alice, lesson, "Summary"))
    assert "**Turning point**\nGuess 1," in summary and "The lesson is on guess 2" in summary


async def test_a_review_is_stored_and_not_computed_again(world):
    await finished(world)
    await world.alice.slash(world.channel, "review")
    world.sql("UPDATE reviews SET content = json_set(content, '$.par', 9.87)")
    again = await world.alice.slash(world.channel, "review")
    assert "averages 9.87" in text(await press(world.alice, again, "Summary"))


async def test_an_earlier_game_is_picked_from_a_list_and_is_nobody_elses(world):
    assert "no finished game" in refusal(await world.alice.slash(world.channel, "review"))
    await finished(world)
    await start(world, "123", variant="lock")
    await guess(world, world.alice, "123")
    assert "Review: Lock" in text(await world.alice.slash(world.channel, "review"))
    (choice,) = await world.alice.autocomplete(world.channel, "review", "game", "mind")
    for typed in (choice["value"], choice["name"]):
        assert "Review: Mastermind" in text(await world.alice.slash(world.channel, "review", game=typed))
    assert "no longer available" in refusal(
        await world.bob.slash(world.channel, "review", game=choice["value"])
    )
    assert "Pick a game" in refusal(await world.alice.slash(world.channel, "review", game="yesterday"))


async def test_an_open_game_and_an_empty_one_have_no_review(world):
    await start(world, "1525", variant="mastermind")
    assert "still being played" in refusal(await world.alice.slash(world.channel, "review", game="1"))
    assert "Review" not in buttons(await world.alice.slash(world.channel, "giveup"))


async def test_a_guess_that_a_hint_gave_is_not_counted_as_skill(world):
    await start(world, "1123", variant="mastermind")
    won = await press(world.alice, await world.alice.slash(world.channel, "hint"), "Play it")
    assert "No accuracy score" in text(await press(world.alice, won, "Review"))


async def test_a_shared_board_gives_each_member_a_line(world):
    await start(world, "1525", mode="coop", variant="mastermind")
    for member, code in ((world.alice, "1123"), (world.bob, "1111"), (world.carol, "1525")):
        await guess(world, member, code)
    summary = refusal(await press(world.mod, board(world), "Review"))
    assert f"{named(world.alice)} 1 guess, accuracy 100%" in summary
    assert f"{named(world.bob)} 1 guess, accuracy" in summary


async def test_a_race_is_reviewed_only_once_it_has_closed(world):
    await press(world.alice, await start(world, mode="race", variant="mastermind"), "My board")
    rig(world, "1525")
    await guess(world, world.alice, "1123", "1525")
    await guess(world, world.bob, "6666")
    await guess(world, world.carol, "4455")
    assert "may still be racing" in refusal(await world.alice.slash(world.channel, "review"))
    assert "still being played" in refusal(await world.alice.slash(world.channel, "review", game="1"))
    await world.env.advance_time(601)
    summary = await press(world.bob, board(world), "Review")
    assert f"Not cracked in 1 guess by {named(world.bob)}" in text(summary)
    assert text(summary).count("accuracy") == 3
    assert f"Cracked in 2 guesses by {named(world.alice)}" in text(
        await world.bob.select(message_of(summary), ["0"])
    )


async def test_both_sides_of_a_duel_are_reviewed(world):
    await fill(world.alice, await start(world, variant="mastermind", strength="hard"), "Set my code", "6655")
    rig(world, "1525")
    summary = await press(world.alice, await guess(world, world.alice, "1525"), "Review")
    assert "Codebreaker 1 guess, accuracy 100%" in text(summary)
    assert "by Codebreaker" in text(await press(world.alice, summary, "The other board"))


async def test_static_reverse_and_evil_games_are_reviewed(world):
    await start(world, "312", mode="static", variant="3x4")
    ended = await guess(world, world.alice, "111 222 333", "123")
    assert "Your probes left 6 codes" in text(await press(world.alice, ended, "Review"))

    ended = await press(world.alice, await start(world, variant="3x4", strategy="simple"), "That's it!")
    assert "`112`" in text(await press(world.alice, ended, "Review"))

    await start(world, variant="3x4", evil=True)
    await guess(world, world.alice, "112")
    assert "Best play averages 3.22" in text(
        await press(world.alice, await world.alice.slash(world.channel, "giveup"), "Review", "Summary")
    )


async def test_a_game_whose_grades_conflict_is_not_passed_over(world):
    await start(world, "312", variant="3x4")
    await guess(world, world.alice, "312")
    await world.env.advance_time(60)
    conflict = await press(world.alice, await start(world, strategy="simple"), "None", "None")
    await fill(world.alice, conflict, "Reveal my code", "4589")
    assert "grades in that game conflict" in refusal(await world.alice.slash(world.channel, "review"))


async def test_the_tally_says_when_it_leaves_out_the_opening(world):
    for variant, left_out in (("3x4-distinct", True), ("3x4", False)):
        await start(world, "312", variant=variant)
        review = await press(world.alice, await guess(world, world.alice, "123", "312"), "Review")
        assert ("The opening is left out" in text(await press(world.alice, review, "Summary"))) == left_out
