"""Regular care of the files: scheduled backups, their retention, and emptying the database's log."""

import asyncio
import logging
import time
from threading import Event

from bot import metrics
from bot.client import CodebreakerBot
from bot.models.errors import StorageError
from bot.settings import Settings
from bot.store.backups import Shelf, back_up
from bot.store.files import UnusableDatabaseError

log = logging.getLogger(__name__)

_CHECKPOINT_SECONDS = 30
_BACKUP_LOOK_SECONDS = 600


async def keep_house(bot: CodebreakerBot) -> None:
    await bot.wait_until_ready()
    if bot.is_first_process:
        await asyncio.gather(_checkpoints(bot), _backups(bot))


async def _checkpoints(bot: CodebreakerBot) -> None:
    """These bound both what a power cut can lose and how long a deleted row lingers."""
    while True:
        await asyncio.sleep(_CHECKPOINT_SECONDS)
        try:
            await bot.services.database.checkpoint()
        except StorageError as error:
            log.warning("%s", error)


async def _backups(bot: CodebreakerBot) -> None:
    stop = Event()
    try:
        while True:
            try:
                await asyncio.to_thread(tend_backups, bot.services.database.shelf, bot.settings, stop)
            except (StorageError, UnusableDatabaseError) as error:
                log.error("The scheduled backup failed. %s", error)
            except Exception:
                log.exception("The scheduled backup failed")
            await asyncio.sleep(_BACKUP_LOOK_SECONDS)
    finally:
        stop.set()


def tend_backups(shelf: Shelf, settings: Settings, stop: Event | None = None) -> None:
    """Make a backup if one is due, and delete those past their time. The files' names are the only state."""
    every, now = settings.backup_every_hours * 3600, time.time()
    oldest = now - settings.backup_keep_days * 86400
    # Pruning first makes room on a full disk. While backups are failing, the last good one stays.
    last = shelf.last_scheduled() if every else None
    shelf.prune(oldest, sparing=last)
    if every and not (last and abs(now - last.made_at) < every):
        back_up(shelf.database, target := shelf.place("scheduled"), stop)
        log.info("Backed up to %s", target)
        shelf.prune(oldest, sparing=(last := shelf.last_scheduled()))
    metrics.LAST_BACKUP.set(last.made_at if last else 0)
