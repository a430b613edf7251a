import discord
import simcord
from discord.ext import commands

from bot.plumbing.alarm import Alarm
from bot.plumbing.caller import now


async def test_an_alarm_rings_when_due_and_survives_a_failure(caplog):
    rings = []

    async def work():
        rings.append(now())
        if len(rings) == 3:
            raise OSError("disk")
        return now() + 100 if len(rings) == 1 else None

    class Ringer(commands.Bot):
        async def setup_hook(self):
            self.alarm = Alarm(self, work)
            self.alarm.start()

            @self.tree.command()
            async def soon(interaction: discord.Interaction):
                self.alarm.wake_by(now() + 7)
                await interaction.response.send_message("Soon")

            await self.tree.sync()

    async with simcord.run(Ringer("!", intents=discord.Intents(guilds=True))) as env:
        guild = env.create_guild()
        await env.advance_time(200)
        await guild.add_member(env.create_user("alice")).slash(guild.create_text_channel("games"), "soon")
        await env.advance_time(4000)
    assert [round(ring - rings[0]) for ring in rings] == [0, 100, 207, 237, 3837]
    assert "will be tried again" in caplog.text
