"""A fixed rate of guesses, while the solver is kept busy."""

import asyncio
import time

from benchmarks.service.rig import cpu_seconds, rig, summary, warmed_crowd
from tests.wire.members import Member

_HINTERS = 4


async def steady(seconds, rate, level="best"):
    """Members ask for one hint after another at Super Mastermind, early enough for it to be hard."""
    async with rig(1000) as host:
        bot = await host.start()
        crowd = await warmed_crowd(host)
        hints, began, used = [], time.monotonic(), cpu_seconds(bot)
        hinters = [Member(host.discord, server, 1) for server in host.discord.servers[:_HINTERS]]
        await asyncio.gather(
            crowd.at_rate(rate, seconds),
            *(_take_hints(member, level, began + seconds, hints) for member in hinters),
        )
        cores = (cpu_seconds(bot) - used) / (time.monotonic() - began)
        played = sum(guess.row is not None for guess in crowd.guesses)
        print(f"{played:,} of {round(rate * seconds):,} guesses played, with the bot on {cores:.2f} cores")
        print(f"  games: {summary(crowd.latencies)}")
        print(
            f"  {level} hints, {sum(bool(h.shown) for h in hints)} given: {summary([h.latency for h in hints])}"
        )


async def _take_hints(member, level, until, hints):
    while time.monotonic() < until:
        await member.ask("play", variant="super-mastermind")
        for code in ("11223", "34456"):
            await member.ask("guess", code=code)
            hints.append(await member.slash("hint", level=level))
            await hints[-1].answer()
        await member.ask("giveup")
