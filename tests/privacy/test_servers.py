from simcord.backend.serializers import guild_create_payload

from tests.config.desk import dump
from tests.events.contest import add_event, crowd, newest
from tests.privacy.life import live_fully
from tests.standings.play import win

DAY = 86400


def games(world):
    return world.sql("SELECT count(*) FROM matches")[0][0]


async def remove_bot(world):
    world.env.backend.remove_guild(world.guild.id)
    await world.env.settle()


async def test_a_server_is_deleted_whole_thirty_days_after_the_bot_is_removed(world):
    await live_fully(world)
    other, channel, mod = world.add_server("Other")
    await world.env.settle()
    await mod.slash(channel, "play")
    played = games(world)
    await remove_bot(world)

    await world.restart(down_for=30 * DAY - 600)
    assert games(world) == played >= 6
    await world.env.advance_time(601)
    left = {table for table, rows in dump(world).items() if rows}
    assert left == {"meta", "servers", "members", "matches", "seats", "boards"}
    assert {row[0] for row in world.sql("SELECT server_id FROM matches")} == {other.id, -world.mod.id}


async def test_a_removed_servers_events_start_nothing_and_go_with_their_tournaments_and_points(world):
    def filled():
        return {table for table, rows in dump(world).items() if rows}

    await add_event(world, "tournament", days=["3"], minutes=60, rounds=2)
    await world.restart(down_for=18 * 3600 + 60)
    await crowd(world, newest(world), {1: [2, 2], 2: [3, 11], 3: [4]})
    await world.restart(down_for=3600)
    assert filled() >= {"events", "event_runs", "status_counts", "point_totals"}
    await remove_bot(world)
    await world.restart(down_for=7 * DAY - 3600)
    await world.env.advance_time(60)
    assert games(world) == 1
    await world.restart(down_for=24 * DAY)
    assert filled() == {"meta"}


async def test_coming_back_stops_the_clock(world):
    await win(world, 1)
    backend, guild = world.env.backend, world.env.backend.guilds[world.guild.id]
    await remove_bot(world)
    await world.restart(down_for=29 * DAY)
    guild.channel_ids.clear()
    backend.guilds[guild.id] = guild
    backend.emit("GUILD_CREATE", guild_create_payload(backend, guild))
    await world.env.settle()
    assert world.sql("SELECT removed_at FROM servers") == [(None,)]

    await world.restart(down_for=60 * DAY)
    assert games(world) == 1


async def test_a_removal_while_the_bot_was_down_counts_from_its_return(world):
    await win(world, 1)
    del world.env.backend.guilds[world.guild.id]
    await world.restart(down_for=40 * DAY)
    await world.restart(down_for=29 * DAY)
    assert games(world) == 1
    await world.restart(down_for=DAY)
    assert games(world) == 0


async def test_an_outage_starts_no_clock(world):
    await win(world, 1)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.env.advance_time(2 * 3600)
    assert world.bot.get_guild(world.guild.id).unavailable
    assert world.sql("SELECT removed_at FROM servers") == [(None,)]


async def test_nothing_is_deleted_until_discord_confirms_the_removal(world):
    await win(world, 1)
    await remove_bot(world)
    await world.restart(down_for=30 * DAY - 60)
    world.env.inject_error("GET", "/guilds/*", status=503, times=1)
    await world.env.advance_time(120)
    assert games(world) == 1
    await world.env.advance_time(3600)
    assert games(world) == 0


async def test_a_server_that_added_only_the_commands_is_kept_while_anyone_plays(world):
    async def days_pass(days):
        world.env.backend.advance_clock(days * DAY)
        await world.env.advance_time(3600)

    for _ in range(10):
        world.bot._connection._guilds.pop(world.guild.id, None)
        world.env.inject_error("GET", "/guilds/*", status=404, times=1)
        await win(world, 1)
        await days_pass(4)
    assert games(world) == 10
    await days_pass(27)
    assert games(world) == 0
