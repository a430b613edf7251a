"""`codebreaker playground`."""

import asyncio
import signal
import sys
import tempfile
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.common import fail, load_solver


def playground(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page, when run from a terminal.")] = True,
) -> None:
    """Play with the real bot in a browser, on a simulated server. Needs no token."""
    if find_spec("simcord") is None:
        fail("The playground is an extra. In the checkout, install it with: pip install '.[playground]'")
    load_solver()
    # The simulated server is new each time, so an old database would describe nothing in it.
    with tempfile.TemporaryDirectory(prefix="codebreaker-") as folder, suppress(KeyboardInterrupt):
        try:
            asyncio.run(_serve(Path(folder) / "playground.db", port, browser and sys.stdout.isatty()))
        except OSError as error:
            fail(f"The playground could not start: {error.strerror}. Try another --port, or leave it out.")


async def _serve(database: Path, port: int, browser: bool) -> None:
    from bot.playground import playground

    async with playground(database, port) as preview:
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, signal.raise_signal, signal.SIGINT)
        typer.echo(f"The playground is open at {preview.url}\nCtrl+C closes it; its games are not kept.")
        if browser:
            await asyncio.to_thread(webbrowser.open, preview.url)
        await preview.wait_closed()
