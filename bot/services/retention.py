"""Deleting a server's data once the bot has been gone from it for 30 days."""

from collections.abc import Collection

from bot.services.base import Service, writes
from bot.store import drafts, retention
from bot.store.database import Tx

KEPT_SECONDS = 30 * 24 * 3600


class Retention(Service):
    @writes
    def note_removal(self, tx: Tx, server_id: int, at: float | None) -> None:
        """With `None`, the bot is in the server after all."""
        retention.note_removal(tx, server_id, at)

    @writes
    def sweep(self, tx: Tx, present: Collection[int], now: float) -> dict[int, float]:
        """Drop stale drafts, and say when each server that is not `present` is to go.

        One that removed the bot while it was down counts from now.
        """
        drafts.drop_old(tx, now)
        retention.reconcile(tx, present, now)
        return {server_id: at + KEPT_SECONDS for server_id, at in retention.removed(tx).items()}

    async def delete(self, server_id: int) -> None:
        done = False
        while not done:
            done = await self.database.write(lambda tx: retention.delete_some(tx, server_id))
