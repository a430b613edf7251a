from bot.models.points import POINTS_A_DAY
from tests.events.contest import add_event, crowd, newest
from tests.games.playing import board, fill, guess, press, start
from tests.world import buttons, components, message_of, named, refusal, text


def points(world):
    query = (
        "SELECT name, points FROM point_totals JOIN members USING (server_id, user_id) WHERE period = 'all'"
    )
    return dict(world.sql(query))


async def coop(world, *members):
    """The last of them cracks it, and the first narrows it down most."""
    await start(world, "9876", mode="coop")
    for member, code in zip(members[:-1], ("9867", "1234"), strict=False):
        await guess(world, member, code)
    return await guess(world, members[-1], "9876")


async def pick(member, shown, action, value):
    (menu,) = (part for part in components(shown) if f":{action}:" in part.get("custom_id", ""))
    return await member.select(message_of(shown), [str(value)], custom_id=menu["custom_id"])


async def test_three_guessers_earn_points_and_two_accounts_earn_none(world):
    assert "No points" in text(await coop(world, world.alice, world.bob))
    assert not points(world)
    assert "counts for points" in text(await coop(world, world.alice, world.bob, world.carol))
    assert points(world) == {"alice": 3, "bob": 2, "carol": 2}
    assert "**Playing together:** 3 points from 1 game" in text(
        await world.alice.slash(world.channel, "stats")
    )
    top = await world.bob.slash(world.channel, "leaderboard", board="together", period="week")
    assert f"`2` **{named(world.bob)}** (you)" in text(top) and "3 or more members" in text(top)


async def test_a_host_is_not_one_of_the_three_and_knowing_the_code_gains_nothing(world):
    for guessers in ([world.bob], [world.bob, world.alice]):
        await fill(world.mod, await start(world, by=world.mod, mode="host"), "Set my code", "9876")
        for member, code in zip(guessers, ("1234", "1235"), strict=False):
            await guess(world, member, code)
        assert not points(world)
        await guess(world, world.carol, "9876")
    assert points(world) == dict.fromkeys(("alice", "bob", "carol", world.mod.name), 1)


async def test_a_day_has_a_limit_that_only_scheduled_tournaments_pass(world):
    def totals():
        return dict(world.sql("SELECT user_id, points FROM point_totals WHERE period = 'all'"))

    async def tournament(minutes):
        await crowd(world, newest(world), {1: [2, 2, 2], 2: [3, 3, 11], 3: [4], 4: [11], 5: []})
        await world.restart(down_for=60 * minutes)

    await add_event(world, "tournament", days=["3"], minutes=60)
    for number in range(3):
        await start(world, rounds=3)
        await tournament(30)
        if not number:
            assert totals() == {1: 1 + 3 + 5, 2: 1 + 2 + 3, 3: 1 + 1 + 1, 4: 1}
    assert totals() == {1: POINTS_A_DAY, 2: 18, 3: 9, 4: 3}
    await world.restart(down_for=16.6 * 3600)
    await tournament(60)
    assert totals()[1] == POINTS_A_DAY + 9
    await world.restart(down_for=6 * 3600)
    await start(world, rounds=3)
    await tournament(30)
    assert totals()[1] == POINTS_A_DAY + 18


async def test_a_race_that_is_ended_early_earns_nothing(world):
    await start(world, mode="race")
    for member in (world.alice, world.bob, world.carol):
        await guess(world, member, "1234")
    await press(world.mod, board(world), "End", "End it")
    assert not points(world)


async def test_a_moderator_hides_only_a_member_who_has_left_until_they_play_again(world):
    await coop(world, world.alice, world.bob, world.carol)

    async def top(member):
        return await member.slash(world.channel, "leaderboard", board="together")

    async def hide():
        return await pick(
            world.mod, await press(world.mod, await top(world.mod), "Hide…"), "top-hide", world.alice.id
        )

    assert "Hide…" not in buttons(await top(world.bob))
    assert "still in this server" in refusal(await hide())
    world.guild.remove_member(world.alice)
    hidden = await hide()
    assert "alice" not in text(hidden)
    assert f"`1` **{named(world.bob)}** (you)" in text(await top(world.bob))
    shown = await pick(world.mod, await press(world.mod, hidden, "Hide…"), "top-show", world.alice.id)
    assert "alice" in text(shown)
    await hide()
    await start(world, by=world.guild.add_member(world.alice.user))
    assert "alice" in text(await top(world.bob))
