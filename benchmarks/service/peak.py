"""As many guesses as the bot can answer, beside a bot that does nothing."""

import asyncio
import os
import statistics
import time

import discord

from benchmarks.service.rig import cpu_seconds, rig, warmed_crowd
from tests.wire.members import Member

_AT_ONCE = 64


def bare_bot():
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def guess(interaction: discord.Interaction, code: str):
        await interaction.response.send_message("XOO", ephemeral=True)

    @client.event
    async def on_ready():
        print("Ready in", len(client.guilds), "servers", flush=True)

    client.run(os.environ["DISCORD_TOKEN"])


async def peak(seconds, rounds=5):
    """The two take turns, so that whatever else the machine does falls on both."""
    async with rig(1000) as bare, rig(1000) as real:
        bare_process, real_process = await bare.start(program=bare_bot), await real.start()
        crowd, ratios = await warmed_crowd(real), []
        for _ in range(rounds):
            least = await _measure("bare", bare_process, _constants, bare.discord, seconds / rounds)
            ratios.append(await _measure("real", real_process, _guesses, crowd, seconds / rounds) / least)
        print(f"Ratio: median {statistics.median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")


async def _measure(name, process, drive, subject, seconds):
    began, used = time.monotonic(), cpu_seconds(process)
    count = await drive(subject, lambda: time.monotonic() > began + seconds)
    rate, cost = count / (time.monotonic() - began), 1000 * (cpu_seconds(process) - used) / count
    print(f"  {name}: {rate:,.0f} guesses a second, {cost:.2f} ms of CPU each")
    return rate


async def _constants(server, done):
    async def keep_going(member):
        count = 0
        while not done():
            count += bool(await member.ask("guess", code="1234"))
        return count

    return sum(await asyncio.gather(*(keep_going(Member(server, id_)) for id_ in server.servers[:_AT_ONCE])))


async def _guesses(crowd, done):
    """Starting new games takes time too, and does not count."""
    crowd.forget()
    await crowd.flat_out(_AT_ONCE, done)
    return sum(guess.row is not None for guess in crowd.guesses)
