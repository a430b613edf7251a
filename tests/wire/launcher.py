"""What a bot's process runs: the real command line, pointed at the loopback server.

Importing this loads everything slow, so that processes forked afterwards start at once.
"""

import os
import sys

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.state import ConnectionState

import bot.operations  # noqa: F401
from bot.cli import main
from engine.solver import warm_up

warm_up()


def launch(port, folder, log, environment, arguments, program=None):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    _skip_pauses()
    for name in [name for name in os.environ if name.upper().startswith(("DISCORD_", "CODEBREAKER_"))]:
        del os.environ[name]
    os.environ.update(environment)
    os.chdir(folder)
    output = os.open(log, os.O_WRONLY | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    sys.argv = ["codebreaker", *arguments]
    (program or main)()


def _skip_pauses():
    """discord.py waits two seconds for more servers to arrive, and five between logins."""
    build = ConnectionState.__init__

    async def at_once(self, shard_id, *, initial=False):
        pass

    discord.Client.before_identify_hook = at_once
    ConnectionState.__init__ = lambda self, **options: build(self, **options, guild_ready_timeout=0.25)
