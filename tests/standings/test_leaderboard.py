"""The clock starts on Thursday 1 January 2026."""

import re

from engine import get_variant
from tests.config.desk import choose, config, create, options
from tests.games.playing import fill, guess, press, start, start_ranked
from tests.standings.play import duel, solve_daily, win
from tests.world import buttons, private, refusal, text

DAY = 86400
MASTER_NUMBER = get_variant().fingerprint


async def top(world, member=None, **options):
    return await (member or world.alice).slash(world.channel, "leaderboard", **options)


def table(shown):
    lines = re.findall("^`(.+?)` (.*)\u2068(.+)\u2069(.*?) · (.+)", text(shown), re.MULTILINE)
    return [(rank, "".join(name), score) for rank, *name, score in lines]


async def test_averages_are_ranked_once_there_are_enough_games(world):
    for member, games in ((world.alice, (2, 3, 3)), (world.bob, (1, 2, 3)), (world.carol, (1, 1))):
        for guesses in games:
            await win(world, guesses, member)

    shown = await top(world, period="week")
    assert table(shown) == [
        ("1", "bob", "**2.00** in 3 games"),
        ("2", "**alice** (you)", "**2.67** in 3 games"),
        ("–", "carol", "1.00 in 2 games"),
    ]
    assert text(shown).count("2.67") == 1
    assert "no rank yet: 7 games to go" in text(await top(world, period="all"))
    assert text(await top(world)) == text(shown)

    await world.restart(down_for=4 * DAY)
    shown = await top(world, period="week", board="Bulls & Cows")
    assert not table(shown)
    assert len(table(await choose(world.alice, shown, **{MASTER_NUMBER: "last-week"}))) == 3
    assert "2 games to go" in text(await top(world, period="month"))


async def test_a_week_begins_in_the_zone_of_the_daily_puzzle(world):
    await config(world, "daily set", timezone="Auckland")
    await config(world, "daily pause")
    await world.restart(down_for=3 * DAY + 12 * 3600)  # Sunday noon in UTC
    await win(world, 1)
    assert ("2026-W02",) in world.sql("SELECT period FROM solo_totals")
    assert len(table(await top(world, period="week"))) == 1


async def test_a_long_board_is_paged_with_ties_stored_names_and_ones_own_rank(world):
    await win(world, 9)
    world.sql("UPDATE solo_totals SET games = 10, guesses = 90")
    for user in range(1, 35):
        world.sql(
            "INSERT INTO members (server_id, user_id, name) VALUES (?, ?, ?)",
            world.guild.id,
            user,
            f"**@gone {user}",
        )
        totals = (world.guild.id, MASTER_NUMBER, user, 40 + user // 2)
        world.sql("INSERT INTO solo_totals VALUES (?, ?, 'all', ?, 10, ?)", *totals)

    shown = await top(world)
    assert [rank.strip() for rank, _, _ in table(shown)] == [
        "1",
        "2",
        "2",
        "4",
        "4",
        "6",
        "6",
        "8",
        "8",
        "10",
    ]
    assert table(shown)[0][1] == "\\*\\*@\u200bgone 1"
    assert "You are **#35** of 35" in text(shown) and "Back" not in buttons(shown)
    assert table(await press(world.alice, shown, "Next"))[0][0] == "10"
    last = await press(world.alice, shown, "Me")
    assert "Page 4 of 4" in text(last) and "(you)" in text(last) and "Next" not in buttons(last)

    posted = await press(world.alice, last, "Post in channel")
    assert not private(posted) and "(you)" not in text(posted)
    assert "to join in" in refusal(await press(world.bob, posted, "See my rank"))


def ratings(world):
    rows = world.sql("SELECT user_id, round(rating, 1) FROM duel_totals WHERE period = 'all'")
    return [dict(rows).get(member.id) for member in (world.alice, world.bob)]


async def test_duels_between_members_are_rated_three_times_a_day(world):
    await duel(world, world.alice, world.bob, "called off")
    assert ratings(world) == [None, None]
    await duel(world, world.alice, world.bob)
    assert ratings(world) == [1516, 1484]
    await duel(world, world.alice, world.bob, "resigned")
    assert ratings(world) == [1530.5, 1469.5]
    await duel(world, world.bob, world.alice, "drawn")
    await duel(world, world.alice, world.bob)
    assert ratings(world) == [1527.7, 1472.3]
    assert table(await top(world, board="duels")) == [
        ("1", "**alice** (you)", "**1528**, 2 won, 1 drawn"),
        ("2", "bob", "**1472**, 1 drawn, 2 lost"),
    ]

    await world.restart(down_for=DAY + 1)
    await duel(world, world.alice, world.bob)
    assert "**Duel rating:** 1541" in text(await world.alice.slash(world.channel, "stats"))


async def test_a_duel_against_the_bot_is_never_rated(world):
    await fill(world.alice, await start(world, "9876", mode="duel", strength="easy"), "Set my code", "1234")
    assert "Rematch" in buttons(await guess(world, world.alice, "9876"))
    assert not world.sql("SELECT * FROM duel_totals")


async def test_a_new_season_starts_level_and_keeps_the_old_one(world):
    await config(world, "daily set", time="00:00", difficulty="easy")
    await solve_daily(world, world.alice, world.bob)
    await win(world, 2)
    first, second = await config(world, "season", name="Spring  Cup"), await config(world, "season")
    assert "Spring Cup** has begun" in text(await press(world.mod, first, "Start it"))
    assert "already begun" in refusal(await press(world.mod, second, "Start it"))

    assert "Daily points · This week" in text(await top(world))
    shown = await top(world, period="season")
    assert "Daily points · Spring Cup" in text(shown) and not table(shown)
    assert not table(await top(world, board="master number"))
    await world.restart(down_for=DAY + 60)
    await solve_daily(world, world.bob)

    shown = await top(world, world.carol, period="season")
    assert table(shown) == [("1", "bob", "**10** from 1 solved")]
    assert options(shown, "daily")[-2:] == ["Spring Cup", "Season 1"]
    shown = await choose(world.carol, shown, daily="season-1")
    assert table(shown) == [("1", "alice", "**10** from 1 solved"), ("1", "bob", "**10** from 1 solved")]
    assert len(table(await choose(world.carol, shown, **{"season-1": MASTER_NUMBER}))) == 1
    assert table(await top(world, world.carol, period="all"))[0] == ("1", "bob", "**20** from 2 solved")
    assert "2 solved. Streak 2" in text(await world.bob.slash(world.channel, "stats"))
    assert "Season:** Spring Cup" in text(await config(world, "show"))


async def test_a_new_look_for_a_built_in_game_does_not_take_its_name(world):
    await create(world, "Fruit Salad", emoji="🍎🍌🍇🍉🥝🍒")
    board = await world.alice.slash(world.channel, "leaderboard", board="mastermind")
    assert "Mastermind / Fruit Salad" in text(board)


async def test_a_young_board_shows_provisional_figures_also_once_it_has_closed(world):
    await win(world, 4)
    await win(world, 2, world.bob)
    provisional = [("–", "bob", "2.00 in 1 game"), ("–", "**alice** (you)", "4.00 in 1 game")]
    assert table(await top(world)) == provisional

    await world.restart(down_for=4 * DAY)
    closed = await choose(world.alice, await top(world), **{MASTER_NUMBER: "last-week"})
    assert table(closed) == provisional
    assert "You had too few games" in text(closed) and "to go" not in text(closed)


async def test_a_size_that_is_the_default_has_a_name(world):
    await config(world, "variant default", variant="5x6")
    assert "### 5x6 · All time" in text(await top(world))
    await start_ranked(world, "12345")
    await guess(world, world.alice, "12345")
    assert "### 5x6" in text(await world.alice.slash(world.channel, "stats"))


async def test_variants_with_the_same_rules_are_all_named_and_found(world):
    await create(world, "Fruit", emoji="🍎🍌🍇🍉🥝")
    await create(world, "Pets", emoji="🐶🐱🐭🐹🐰")
    await start_ranked(world, "1234", variant="Pets")
    await guess(world, world.alice, "1234")
    assert "### Fruit / Pets" in text(await world.alice.slash(world.channel, "stats"))
    (choice,) = await world.alice.autocomplete(world.channel, "leaderboard", "board", "pet")
    assert len(table(await top(world, board=choice["value"]))) == 1


async def test_a_puzzle_that_is_open_when_a_season_starts_counts_for_the_old_one(world):
    await config(world, "daily set", time="00:00", difficulty="easy")
    await solve_daily(world, world.alice)
    await world.env.advance_time(60)
    await press(world.mod, await config(world, "season"), "Start it")
    ((answer,),) = world.sql("SELECT puzzle ->> 'answer' FROM daily_puzzles")
    await world.bob.slash(world.channel, "daily", answer=answer)

    shown = await top(world, world.carol, period="season")
    assert "Daily points · Season 2" in text(shown) and not table(shown)
    old = await choose(world.carol, shown, daily="season-1")
    assert table(old) == [("1", "alice", "**10** from 1 solved"), ("1", "bob", "**10** from 1 solved")]


async def test_no_two_periods_have_one_name(world):
    await press(world.mod, await config(world, "season", name="Season 3"), "Start it")
    for name in ("season  3", "Season 1", "All time"):
        assert "already have a period" in refusal(await config(world, "season", name=name))
    assert "Start Season 4?" in text(await config(world, "season"))

    world.sql("INSERT INTO seasons VALUES (?, 3, 'Season 3', 0)", world.guild.id)
    labels = options(await top(world, board="daily"), "daily")
    assert labels[-3:] == ["Season 3 (season 3)", "Season 3 (season 2)", "Season 1"]
