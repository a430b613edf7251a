"""Crashes, a failing Discord and a failing disk."""

import asyncio
import re
import resource
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.wire import drills
from tests.wire.interactions import DEADLINE
from tests.wire.members import Member
from tests.wire.payloads import EPHEMERAL, text
from tests.wire.process import Host, until
from tests.wire.rules import Fault
from tests.wire.seeding import daily_messages, owe_daily_posts
from tests.wire.server import Discord


def harm(result):
    assert result.pop("answered") > 0
    return dict(+result)


async def start_game(host, **options):
    member = Member(host.discord, host.discord.servers[0])
    board = await member.ask("play", **options)
    host.sql("UPDATE boards SET secret = '0123'")
    return member, board


def public_board(discord, action="guess"):
    (board,) = discord.channels.with_button(discord.servers[0], action)
    return board


async def test_kills_lose_no_answered_move_and_double_no_post(tmp_path):
    async with Discord(4 * drills.SERVERS_A_ROUND) as discord, Host(discord, tmp_path) as host:
        result = await drills.kills(host, 4)
    assert harm(result).keys() <= {"stored but not answered", "daily sends cut short"}


async def test_events_replayed_after_a_dropped_gateway_count_once(host):
    assert harm(await drills.drops(host, 3)) == {}


async def test_answers_get_through_429_500_503_and_cut_connections(host):
    assert harm(await drills.bad_answers(host, 7)) == {}
    assert "Traceback" not in host.processes[0].log


async def test_a_locked_database_refuses_a_whole_queue_of_moves_in_time(host, discord):
    discord.interactions.deadline = DEADLINE
    assert harm(await drills.locks(host, 1)) == {}
    assert "database is locked" in host.processes[0].log


async def test_a_lost_session_is_replaced_and_the_game_goes_on(host, discord):
    await host.start()
    member, board = await start_game(host)
    await discord.gateway.drop(resumable=False)
    await until(lambda: discord.gateway.sessions)
    assert "`4567`" in text(await (await member.submit(board, "4567")).answer())


async def test_a_move_that_arrives_after_its_deadline_is_not_taken(host, discord):
    bot = await host.start()
    member, _ = await start_game(host)
    with bot.frozen():
        await member.slash("guess", code="4567")
        await asyncio.sleep(DEADLINE + 1)
    assert "`4567`" not in text(await member.ask("board"))
    assert "too late" in bot.log


async def test_a_bot_that_has_fallen_behind_turns_a_crowd_away_and_takes_none_of_those_moves(host, discord):
    bot = await host.start()
    members = [Member(discord, discord.servers[0], number) for number in range(40)]
    for member in members:
        await member.ask("play")
    with bot.frozen():
        sent = [await member.slash("guess", code="4567") for member in members]
        await asyncio.sleep(1.8)
    await members[0].ask("help")
    if "too late" in bot.log:
        pytest.skip("This machine was too busy to wake the bot before the deadline.")
    answers = [text(await one.answer()) for one in sent]
    played, refused = (sum(words in answer for answer in answers) for words in ("`4567`", "too much to do"))
    assert played and refused and played + refused == len(members)
    assert host.sql("SELECT count(*) FROM moves") == [(played,)]


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_disk_that_takes_no_more_refuses_the_move_until_it_does(host):
    bot = await host.start()
    member, _ = await start_game(host)
    # No file may grow past what the text log needs, and the database's log is longer than that already.
    usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (20_000, resource.RLIM_INFINITY))
    refusal = await member.ask("guess", code="4567")
    assert "not taken" in text(refusal)
    assert refusal["flags"] & EPHEMERAL
    reference = re.search(r"Reference `(\w+)`", text(refusal))[1]
    assert re.search(rf"Fault {reference} \(/guess, .*disk", bot.log)
    assert "`4567`" not in text(await member.ask("board"))
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    assert "`4567`" in text(await member.ask("guess", code="4567"))


async def test_a_move_that_was_shown_is_never_called_not_taken(host, discord):
    await host.start()
    member, _ = await start_game(host, mode="coop")
    discord.faults.append(fault := Fault("callback", 500))
    guess = await member.slash("guess", code="4567")
    await until(lambda: not fault.times)
    # The move is stored, and the lock comes before the bot can note which message is now the board.
    with closing(sqlite3.connect(host.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        await guess.answer()
        await until(lambda: "locked" in host.processes[0].log)
        await asyncio.sleep(0.2)
    assert ["`4567`" in text(shown) for shown in guess.shown] == [True]


async def test_a_shared_move_whose_answer_is_lost_still_reaches_the_board(host, discord):
    await host.start()
    member, board = await start_game(host, mode="coop")
    await until(lambda: host.sql("SELECT 1 FROM matches WHERE message_id"))
    discord.faults += [Fault("callback", 404, times=2), Fault("PATCH /api/channels", 503)]
    await member.submit(board, "4567")
    await until(lambda: "`4567`" in text(public_board(discord)))


async def test_an_expired_token_costs_one_line_in_the_log(host, discord):
    bot = await host.start()
    member, _ = await start_game(host)
    discord.interactions.token_seconds = 0
    await member.slash("hint")
    await until(lambda: "could no longer be answered (error 50027)" in bot.log)
    assert "`4567`" in text(await member.ask("guess", code="4567"))
    assert "Traceback" not in bot.log


async def test_fifty_members_guessing_at_one_board_fill_it_once(host, discord):
    await host.start()
    _, board = await start_game(host, mode="coop")
    await until(lambda: host.sql("SELECT 1 FROM matches WHERE message_id"))
    codes = [f"{a}{b}{c}0" for a in "456789" for b in "456789" for c in "123" if a != b][:50]
    members = [Member(discord, discord.servers[0], number) for number in range(50)]
    sent = [await member.submit(board, code) for member, code in zip(members, codes, strict=True)]
    answers = [text(await interaction.answer()) for interaction in sent]
    assert sum("This game is over" in answer for answer in answers) == 40
    moves = [code for (code,) in host.sql("SELECT guess FROM moves ORDER BY number")]
    assert len(moves) == 10
    (shown,) = discord.channels.messages[discord.servers[0] + 1].values()
    await until(lambda: re.findall(r"`(\d{3}0)`", text(shown)) == moves)


async def test_fifty_racers_at_once_do_not_queue_fifty_edits_of_the_board(host, discord):
    bot = await host.start()
    await Member(discord, discord.servers[0]).ask("play", mode="race")
    await until(lambda: host.sql("SELECT 1 FROM matches WHERE message_id"))
    racers = [Member(discord, discord.servers[0], number) for number in range(50)]
    answers = await asyncio.gather(*(racer.ask("guess", code="4567") for racer in racers))
    assert all("`4567`" in text(answer) for answer in answers)

    def up_to_date():
        standings = text(public_board(discord, "my-board"))
        more = re.search(r"And (\d+) more", standings)
        return standings.count("\u2068") + int(more[1] if more else 0) == 50

    edits = discord.count("PATCH", "channels", 200)
    await bot.stop()
    assert up_to_date()
    assert discord.count("PATCH", "channels", 200) - edits <= 3


async def test_a_daily_post_that_seemed_to_fail_is_not_sent_twice(host, discord):
    working, closed = discord.servers
    await owe_daily_posts(host, discord.servers)
    discord.channels.forbidden.add(closed + 1)
    discord.faults += [Fault(f"POST .*{working + 1}", status, carried_out=True) for status in (500, 503)]
    await host.start()
    await until(lambda: host.sql("SELECT count(*) FROM outbox WHERE failures") >= [(4,)])
    await until(lambda: min(daily_messages(discord, working)))
    assert [daily_messages(discord, server) for server in discord.servers] == [(1, 1), (0, 0)]
    assert discord.count(status=403) <= 3


async def test_sigterm_answers_what_is_in_hand_and_turns_the_rest_away(host, discord):
    bot = await host.start()
    members = [Member(discord, discord.servers[0], number) for number in range(12)]
    for member in members:
        await member.ask("play", variant="super-mastermind")
        await member.ask("guess", code="11223")
    discord.faults.append(Fault("webhooks", 500))
    hints = [await member.slash("hint") for member in members]
    await until(lambda: all(hint.latency for hint in hints))
    stopping = asyncio.create_task(bot.stop())
    await until(lambda: "Stopping" in bot.log)
    assert "restarting" in text(await members[0].ask("guess", code="45678"))
    assert await stopping == 0
    # Had the time run out, the last line would say so instead.
    assert bot.log.endswith("Stopped\n")
    assert all(hint.shown for hint in hints)
    assert not host.sql("SELECT 1 FROM moves WHERE guess = '45678'")
    assert not host.database.with_name("codebreaker.db-wal").exists()
