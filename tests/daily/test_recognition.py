"""Points, podiums, milestones and finales, in the recaps and on the leaderboard."""

from tests.config.desk import config
from tests.daily.club import DAY
from tests.games.playing import press
from tests.world import named, text


async def test_the_weeks_podium_comes_once_and_a_latecomer_leads_the_next(world, club):
    await club.skip_to("2026-01-04")  # a Sunday
    post = await club.start(kind="lock", game="lock", difficulty="easy")
    await world.bob.click(post, label="Hint")
    await club.daily(world.bob, answer=club.wrong()[0])
    assert "earns **6 points**" in text(await club.solve(world.bob))
    for member in (world.alice, club.mod):
        await club.solve(member)
    await club.crack(world.alice)
    await club.wait_until("2026-01-05 09:01")

    assert "podium" not in text(club.recaps()[0])
    podium = text(club.game_recaps()[0]).split("The week's podium**\n")[1].split("\n")
    assert podium[0] == f"🥇 **20 points:** {named(world.alice)}"
    assert podium[2] == f"🥉 **6 points:** {named(world.bob)}"
    await club.solve(world.carol)
    week = text(await press(world.carol, club.game_recaps()[0], "Points"))
    assert "This week" in week and "carol" in week and "alice" not in week
    await club.wait(DAY)
    assert f"**First solve:** {named(world.carol)}" in text(club.recaps()[1])
    assert "podium" not in text(club.game_recaps()[1])
    assert f"**Leading the week, 10 points:** {named(world.carol)}" in text(club.game_recaps()[1])
    assert "The week has 6 days to go." in text(club.game_recaps()[1])


async def test_the_recap_shows_the_chase_and_says_when_one_day_is_left(world, club):
    await club.config(kind="lock", days="weekdays")
    await club.wait_until("2026-01-01 10:00")  # a Thursday
    await club.daily(world.bob, answer=club.wrong()[0])
    for member in (world.alice, world.bob):
        await club.solve(member)
    await club.wait(DAY)
    assert text(club.recaps()[0]).endswith(
        f"💯 **First try, no hints:** {named(world.alice)}\n✅ **Also solved:** {named(world.bob)}\n"
        f"👑 **Leading the week, 10 points:** {named(world.alice)}\n-# Next: {named(world.bob)} (8)\n"
        "**Today decides the week.**"
    )


async def test_a_member_who_is_hidden_from_the_leaderboards_has_no_place_on_the_podium(world, club):
    await club.skip_to("2026-01-04")
    post = await club.start(kind="lock")
    await world.bob.click(post, label="Hint")
    for member in (world.alice, world.bob):
        await club.solve(member)
    world.sql("UPDATE members SET hidden = 1 WHERE user_id = ?", world.alice.id)
    await club.wait_until("2026-01-05 09:01")
    podium = text(club.recaps()[0]).split("The week's podium**\n")[1].split("\n")
    assert podium[0] == f"🥇 **8 points:** {named(world.bob)}"


async def test_a_season_has_its_finale_once_its_last_puzzle_has_closed(world, club):
    await club.start(kind="lock", difficulty="easy")
    await club.wait(60)
    await press(world.mod, await config(world, "season", name="Spring"), "Start it")
    await club.solve(world.alice)
    await club.wait_until("2026-01-03 09:01")
    first, second = map(text, club.recaps())
    assert f"**Season 1 is over**\n🥇 **10 points:** {named(world.alice)}" in first
    assert "Spring has begun" in first
    assert "is over" not in second


async def test_milestones_are_named_and_the_servers_streak_only_while_it_could_break(world, club):
    await club.config(kind="lock", difficulty="easy")
    await club.wait_until("2026-01-01 10:00")
    for _ in range(7):
        await club.solve(world.alice)
        await world.restart(down_for=DAY)
        await club.wait(5)
    assert f"**7 in a row:** {named(world.alice)}" in text(club.recaps()[6])
    assert "This server has solved 7 in a row" in text(club.recaps()[6])
    world.sql("UPDATE daily_puzzles SET players = 20, solvers = 20")
    await world.restart(down_for=DAY)
    await club.wait(5)
    assert "in a row" not in text(club.recaps()[7])
