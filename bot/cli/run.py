"""`codebreaker run`."""

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import fail, load_settings, load_solver
from bot.cli.playground import playground

if TYPE_CHECKING:
    from bot.settings import Settings

_WHERE = "Create or reset one under Bot in the Discord Developer Portal; docs/discord.md has the steps."


def run(
    or_playground: Annotated[
        bool, typer.Option("--or-playground", help="With no token, open the playground instead.")
    ] = False,
) -> None:
    """Run the bot on Discord, with the token in DISCORD_TOKEN or in a .env file."""
    settings = load_settings()
    if settings.token is None and or_playground:
        typer.echo("DISCORD_TOKEN is not set, so this is the playground.", err=True)
        playground()
    elif settings.token is None:
        fail(
            f"There is no token. Put DISCORD_TOKEN=… in a .env file, or in the environment.\n{_WHERE}\n"
            "To try the bot without one, run: codebreaker playground"
        )
    else:
        load_solver()
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(settings, settings.token.get_secret_value()))


async def _serve(settings: "Settings", token: str) -> None:
    import aiohttp
    import discord

    from bot.client import CodebreakerBot
    from bot.store.schema import UnusableDatabaseError

    discord.utils.setup_logging()
    # discord.py stays at INFO: below that it logs payloads, with their guesses and tokens.
    logging.getLogger("bot").setLevel(settings.log_level)
    try:
        async with CodebreakerBot(settings) as bot:
            await bot.start(token)
    except discord.LoginFailure:
        fail(f"Discord refused the token. It must be the bot's token, not the client secret.\n{_WHERE}")
    except aiohttp.ClientConnectionError:
        fail("Discord could not be reached. Check this machine's network, then try again.")
    except UnusableDatabaseError as error:
        fail(str(error))
