import os

import pytest

from tests.wire.process import Host
from tests.wire.server import TOKEN, Discord


@pytest.fixture
async def discord():
    async with Discord() as server:
        server.channel_seconds = 1
        server.interactions.deadline = 60
        yield server
    assert not server.channels.rules.unguarded


@pytest.fixture
async def host(discord, tmp_path):
    """Somewhere to run the bot. The test fails if any run logs a token."""
    async with Host(discord, tmp_path) as host:
        yield host
    for process in host.processes:
        assert TOKEN not in process.log
        assert "secret-" not in process.log


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working directory, and an environment with no settings in it."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.upper().startswith(("DISCORD_", "CODEBREAKER_"))]:
        monkeypatch.delenv(name)
    return tmp_path
