"""Moderators' own puzzles, which go ahead of generated ones."""

from collections.abc import Sequence

from bot.models.caller import Caller
from bot.models.daily import MAX_QUEUED, Queued, QueueDraft
from bot.models.errors import RefusalError
from bot.services import paste_guard
from bot.services.base import Service, reads, writes
from bot.services.daily.setup import existing
from bot.store import drafts, members
from bot.store.daily import queue
from bot.store.database import Tx
from engine import Clue, get_variant
from engine.puzzles import Puzzle, puzzle_from_text, read_puzzle

_MAX_CLUES = 12
_ROOM_FOR_HINTS = 2400  # what a message has left beside the most clues
_SECONDS = 20
_DRAFT = "daily-puzzle"


class DailyQueue(Service):
    @reads
    def waiting(self, tx: Tx, caller: Caller) -> list[Queued]:
        existing(tx, caller)
        return queue.waiting(tx, caller.server_id)

    async def add(self, caller: Caller, paste: QueueDraft) -> Queued:
        """Queue a puzzle that has exactly one answer and a readable proof, or say what is wrong with it."""
        variant = get_variant(paste.rules) if paste.rules else None
        reading = await self.workers.search.run(
            caller.user_id, _SECONDS, lambda _: read_puzzle(paste.text, variant)
        )
        if len(reading.clues) > _MAX_CLUES:
            raise RefusalError(f"That has {len(reading.clues)} clues, and a post has room for {_MAX_CLUES}.")
        # Checking a puzzle solves it, so this must not be a way round `/solve`.
        await self._require_unplayed(caller, reading.clues)
        puzzle = await self.workers.search.run(
            caller.user_id, _SECONDS, lambda budget: puzzle_from_text(paste.text, variant, budget)
        )
        if sum(map(len, puzzle.hints)) > _ROOM_FOR_HINTS:
            raise RefusalError("One code fits, but its proof is too long to read. Another clue would help.")
        return await self._add(caller, puzzle)

    @reads
    def _require_unplayed(self, tx: Tx, caller: Caller, clues: Sequence[Clue]) -> None:
        paste_guard.require_closed(tx, caller, clues)
        if paste_guard.games_with(tx, caller, clues):
            raise RefusalError("Those clues are from a game that is still open. Try again once it is over.")

    @writes
    def _add(self, tx: Tx, caller: Caller, puzzle: Puzzle) -> Queued:
        existing(tx, caller)
        waiting = queue.waiting(tx, caller.server_id)
        if any(set(other.puzzle.clues) == set(puzzle.clues) for other in waiting):
            raise RefusalError("That puzzle is already in the queue.")
        if len(waiting) >= MAX_QUEUED:
            raise RefusalError(f"The queue is full, with {MAX_QUEUED} puzzles. Remove one, or wait a day.")
        members.remember(tx, caller)
        queue_id = queue.add(tx, caller.server_id, caller.user_id, puzzle)
        return Queued(queue_id, caller.user_id, caller.name, puzzle)

    @writes
    def remove(self, tx: Tx, caller: Caller, queue_id: int) -> None:
        if not queue.remove(tx, caller.server_id, queue_id):
            raise RefusalError("That puzzle has already been posted or removed.")

    @writes
    def keep_draft(self, tx: Tx, caller: Caller, paste: QueueDraft) -> int:
        """Keep a refused puzzle, so that its author can mend it without typing it again."""
        return drafts.add(tx, caller, _DRAFT, paste)

    @reads
    def draft(self, tx: Tx, caller: Caller, draft_id: int) -> QueueDraft:
        return QueueDraft(*drafts.get(tx, caller, _DRAFT, draft_id))
