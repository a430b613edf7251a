from tests.games.playing import WRONG, everything_public, guess, press, start
from tests.standings.play import win
from tests.world import buttons, named, private, refusal, text


async def share(world, guesses=3):
    """Alice's result, on the code 9876."""
    await press(world.alice, await win(world, guesses), "Share")
    return world.public()[-1]


async def test_others_get_the_same_code_unranked_and_the_share_keeps_a_tally(world):
    shared = await share(world)
    ranked = world.sql("SELECT * FROM solo_totals")
    board = await press(world.bob, shared, "Try it yourself")
    assert private(board) and "cracked this code in **3**" in text(board) and "Hint" not in buttons(board)
    result = await guess(world, world.bob, "5678", "9876")
    assert "**You did better:** the shared game took 3." in text(result)
    both = text(await press(world.bob, result, "Compare"))
    assert "**You:** cracked in 2\n1. `5678`" in both and f"**{named(world.alice)}:** cracked in 3" in both

    await press(world.carol, shared, "Try it yourself")
    assert "The shared game did better" in text(await guess(world, world.carol, *WRONG))
    await world.restart(down_for=60)
    await world.env.advance_time(5)
    tally = f"**2 tried this code:** 1 did better, 1 did worse.\n🏅 {named(world.bob)} in 2"
    assert tally in text(world.public()[-1]) and "9876" not in everything_public(world)
    assert world.sql("SELECT * FROM solo_totals") == ranked


async def test_each_member_has_one_attempt_and_the_sharer_none(world):
    shared = await share(world)
    assert "your own game" in refusal(await press(world.alice, shared, "Try it yourself"))
    await start(world, by=world.bob)
    offers = [await press(world.bob, shared, "Try it yourself") for _ in range(2)]
    await press(world.bob, offers[0], "Give up, start anew")
    assert "A tie" in text(await guess(world, world.bob, *WRONG[:2], "9876"))
    assert "already tried" in refusal(await press(world.bob, offers[1], "Give up, start anew"))
    again = await press(world.bob, shared, "Try it yourself")
    assert "A tie" in text(again) and "· Same code" in text(again)
    assert "Same code" not in text(await press(world.bob, again, "New code"))


async def test_an_attempt_outlives_the_deletion_of_the_shared_game(world):
    shared = await share(world)
    await press(world.bob, shared, "Try it yourself")
    await press(
        world.alice, await world.alice.slash(world.channel, "privacy"), "Delete it…", "Delete everywhere"
    )
    result = await guess(world, world.bob, "9876")
    assert "You did better" in text(result)
    assert "has been deleted" in refusal(await press(world.bob, result, "Compare"))
    assert "has been deleted" in refusal(await press(world.carol, shared, "Try it yourself"))
