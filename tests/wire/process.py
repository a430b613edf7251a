"""The bot as a process of its own."""

import asyncio
import multiprocessing
import os
import signal
import socket
import sqlite3
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from tests.wire.server import TOKEN

multiprocessing.set_forkserver_preload(["tests.wire.launcher"])


async def until(condition, seconds=30):
    """The condition's value, once it is true."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s in vain.")
        await asyncio.sleep(0.01)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _launch(*arguments):
    from tests.wire.launcher import launch

    launch(*arguments)


class Process:
    """One run of `codebreaker`. A `fresh` one shares no memory with others, and takes seconds to start."""

    def __init__(self, port, folder, environment, arguments, *, fresh=False, program=None):
        with tempfile.NamedTemporaryFile(dir=folder, suffix=".log", delete=False) as log:
            self._log = Path(log.name)
        self._process = multiprocessing.get_context("spawn" if fresh else "forkserver").Process(
            target=_launch, args=(port, folder, self._log, environment, arguments, program), daemon=True
        )
        self._process.start()
        self.pid = self._process.pid

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    @property
    def running(self):
        return self._process.is_alive()

    async def ready(self):
        await until(lambda: "Ready in" in self.log or not self.running, 180)
        assert self.running, self.log
        return self

    async def status(self, seconds=60):
        """The exit status, once there is one."""
        await until(lambda: not self.running, seconds)
        return self._process.exitcode

    @contextmanager
    def frozen(self):
        os.kill(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.pid, signal.SIGCONT)

    async def stop(self):
        self._process.terminate()
        return await self.status()

    async def kill(self):
        self._process.kill()
        await self.status()


class Host:
    """A folder in which bots run against one server. Leaving the `async with` kills any that are left."""

    def __init__(self, discord, folder):
        self.discord, self.folder = discord, Path(folder)
        self.database = self.folder / "codebreaker.db"
        self.processes = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        for process in self.processes:
            await process.kill()

    def run(self, *arguments, token=TOKEN, fresh=False, program=None, **settings):
        environment = {f"CODEBREAKER_{name.upper()}": str(value) for name, value in settings.items()}
        if token:
            environment["DISCORD_TOKEN"] = token
        process = Process(
            self.discord.port, self.folder, environment, arguments, fresh=fresh, program=program
        )
        self.processes.append(process)
        return process

    async def start(self, **options):
        return await self.run("run", **options).ready()

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.database, timeout=30)) as connection, connection:
            return connection.execute(query, parameters).fetchall()
