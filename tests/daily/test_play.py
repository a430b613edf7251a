from tests.world import buttons, private, refusal, text


async def test_a_member_solves_the_posted_puzzle_by_its_button(world, club):
    await club.config(channel=club.channel, time="9am", timezone="europe/london")
    await club.wait_until("2026-01-01 09:01")
    (post,) = club.posts()
    puzzle = club.puzzle()
    assert all(f"`{clue.guess}` 1 right" in text(post) for clue in puzzle.clues)
    assert buttons(post) == ["Answer", "Hint"]

    box = await world.alice.click(post, label="Answer")
    await world.restart()
    result = await world.alice.submit_modal(box, {"answer": " ".join(puzzle.answer)})
    assert private(result)
    assert f"Solved! It is `{puzzle.answer}`" in text(result)
    assert "Your streak is **1**" in text(result)


async def test_there_is_one_try_and_an_illegal_answer_is_not_it(world, club):
    await club.start()
    for typed, cause in [("123", "has 3 digits"), ("1123", "repeats 1"), ("12a4", "“a” is not a digit")]:
        said = refusal(await club.daily(world.alice, answer=typed))
        assert cause in said
        assert "did not use a try" in said
    assert "Not this time" in refusal(await club.daily(world.alice, answer=club.wrong()[0]))
    again = refusal(await club.solve(world.alice))
    assert "no tries left" in again
    assert club.puzzle().answer not in again
