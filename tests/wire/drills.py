"""Faults under load. The tests run a few rounds of each, and `benchmarks.service faults` hundreds."""

import asyncio
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from random import Random

from tests.wire.crowd import Crowd
from tests.wire.members import Member
from tests.wire.process import until
from tests.wire.rules import Fault
from tests.wire.seeding import daily_messages, owe_daily_posts

SERVERS_A_ROUND = 12


def audit(host, crowd):
    """The database against what members were told. Every count but the first two should be zero."""
    moves = host.sql("SELECT interaction_id, guess, number FROM moves")
    stored = {interaction: (code, row) for interaction, code, row in moves}
    sent = {guess.interaction: guess.code for guess in crowd.guesses}
    answered = [guess for guess in crowd.guesses if guess.row is not None]
    return Counter(
        {
            "answered": len(answered),
            "stored but not answered": len(stored.keys() - {guess.interaction for guess in answered}),
            "lost": sum(stored.get(guess.interaction) != (guess.code, guess.row) for guess in answered),
            "counted twice": len(moves) - sum(sent.get(id_) == code for id_, (code, _) in stored.items()),
            "damaged": host.sql("PRAGMA integrity_check") != [("ok",)],
        }
    )


async def kills(host, rounds):
    """`kill -9` at a random moment, with guesses in flight and a dozen daily posts going out."""
    discord, rng = host.discord, Random(1)
    crowd = Crowd(discord, 20, discord.servers[:SERVERS_A_ROUND])
    owed = discord.servers[: rounds * SERVERS_A_ROUND]
    in_doubt = 0
    for number in range(rounds):
        # With no memory of nonces, it is as if the bot came back hours later.
        discord.channels.nonce_seconds = 120 * (number % 2)
        await owe_daily_posts(host, owed[number * SERVERS_A_ROUND :][:SERVERS_A_ROUND])
        bot = await host.start()
        playing = asyncio.create_task(crowd.flat_out(24, lambda bot=bot: not bot.running))
        await asyncio.sleep(rng.uniform(0.05, 1.2) ** 2)
        # On a busy machine that time can pass before any move is answered, leaving none to be lost.
        await until(lambda: any(guess.row is not None for guess in crowd.guesses), 120)
        await bot.kill()
        discord.interactions.abandon()
        await playing
        in_doubt += _sends_in_doubt(host)
    await host.start()
    await until(lambda: not host.sql("SELECT 1 FROM outbox"), 60 + len(owed) / 10)
    seen = [daily_messages(discord, server) for server in owed]
    result = audit(host, crowd)
    result["daily sends cut short"] = in_doubt
    result["daily messages doubled"] = sum(max(counts) > 1 for counts in seen)
    result["daily messages missing"] = sum(min(counts) < 1 for counts in seen)
    return result


def _sends_in_doubt(host):
    # Read-only, so that the log is left for the bot to recover.
    with closing(sqlite3.connect(f"{host.database.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute("SELECT count(tried_at) FROM outbox").fetchone()[0]


async def _under_load(host, rounds, trouble):
    await host.start()
    crowd, over = Crowd(host.discord, 20), asyncio.Event()
    playing = asyncio.create_task(crowd.flat_out(16, over.is_set))
    try:
        for number in range(rounds):
            goal = len(crowd.guesses) + 20
            await until(lambda goal=goal: len(crowd.guesses) >= goal)
            await trouble(number)
    finally:
        over.set()
        await playing
    result = audit(host, crowd)
    result["missed deadlines"] = crowd.latencies.count(None)
    return result


async def drops(host, rounds):
    """Cut the gateway, and on each resume replay fifty events that the bot already has."""
    gateway = host.discord.gateway
    gateway.replayed = 50

    async def drop(number):
        await gateway.drop()
        await until(lambda: gateway.resumes > number)

    result = await _under_load(host, rounds, drop)
    result["answered twice"] = host.discord.count(topic="interactions", status=400)
    return result


async def bad_answers(host, rounds):
    """Fail an answer with 429, 500, 503 or a cut connection, before or after it takes effect.

    Each answer fails once at most: after a second 5xx, discord.py waits until the deadline has passed.
    """
    struck = set()
    kinds = [(429, False), *((status, done) for status in (500, 503, None) for done in (False, True))]

    async def fail(number):
        status, carried_out = kinds[number % len(kinds)]
        host.discord.faults = [fault := Fault("callback", status, carried_out=carried_out, spared=struck)]
        await until(lambda: not fault.times)

    return await _under_load(host, rounds, fail)


async def locks(host, rounds):
    """Another program holds the database for longer than Discord's deadline."""

    async def hold(number):
        with closing(sqlite3.connect(host.database, timeout=0)) as other:

            def seize():
                with suppress(sqlite3.OperationalError):
                    return other.execute("BEGIN IMMEDIATE")

            await until(seize)
            await asyncio.sleep(3.2)

    return await _under_load(host, rounds, hold)


async def stops(host, rounds):
    """SIGTERM under load. Every other time, Discord never lets one answer in hand through."""
    discord, slowest, unclean = host.discord, 0, 0
    crowd = Crowd(discord, 20)
    for number in range(rounds):
        bot = await host.start()
        playing = asyncio.create_task(crowd.flat_out(16, lambda bot=bot: not bot.running))
        discord.faults = [Fault("webhooks", 500, times=100 * (number % 2))]
        await Member(discord, None).slash("strategies")
        await asyncio.sleep(0.5)
        began = time.monotonic()
        unclean += await bot.stop() != 0
        slowest = max(slowest, time.monotonic() - began)
        discord.interactions.abandon()
        await playing
    result = audit(host, crowd)
    result.update(
        {"slowest exit, ms": round(1000 * slowest), "late or unclean exits": unclean + (slowest > 10)}
    )
    return result
