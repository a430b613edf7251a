"""The optional port: `/health` and `/metrics`. It runs on the event loop, so a hung bot fails the check."""

import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import metrics
from bot.client import CodebreakerBot
from bot.models.errors import StorageError
from bot.store.files import size_of

log = logging.getLogger(__name__)


class PortError(Exception):
    """The port could not be opened. The message says what to do."""


@asynccontextmanager
async def monitoring(bot: CodebreakerBot, host: str, port: int) -> AsyncIterator[None]:
    monitor, app = _Monitor(bot), web.Application()
    app.add_routes([web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise PortError(
                f"Cannot listen on {host} port {port}: {error.strerror}. "
                "Change CODEBREAKER_MONITOR_PORT or CODEBREAKER_MONITOR_HOST."
            ) from error
        log.info("Serving /health and /metrics on %s port %d", host, port)
        yield
    finally:
        await runner.cleanup()


class _Monitor:
    def __init__(self, bot: CodebreakerBot) -> None:
        self._bot = bot

    async def health(self, request: web.Request) -> web.Response:
        """200 if a move made now would be heard and stored, otherwise 503."""
        parts = {"gateway": "starting", "database": "starting"}
        if self._bot.is_ready():
            down = any(shard.is_closed() for shard in self._bot.shards.values())
            parts = {"gateway": "reconnecting" if down else "ok", "database": await self._database()}
        return web.json_response(parts, status=200 if set(parts.values()) == {"ok"} else 503)

    async def _database(self) -> str:
        try:
            await self._bot.services.installation.try_writing(time.time())
        except StorageError as error:
            return str(error.__cause__)
        return "ok"

    async def metrics(self, request: web.Request) -> web.Response:
        bot = self._bot
        metrics.IN_HAND.set(bot.intake.in_hand)
        metrics.SERVERS.set(len(bot.guilds))
        metrics.HEARTBEAT.set(bot.latency)
        metrics.DATABASE_BYTES.set(size_of(bot.settings.database))
        for lane in bot.services.workers.lanes:
            metrics.SOLVER_JOBS.labels(lane.name).set(lane.depth)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})
