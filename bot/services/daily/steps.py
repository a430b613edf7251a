"""The steps of a puzzle's life that more than one service takes: planned, stored, posted, edited."""

from collections.abc import Collection

from bot.models.daily import Edition, Queued, Schedule, Task
from bot.services.daily import slots
from bot.services.daily.slots import Slot
from bot.store.daily import editions, errands, schedules
from bot.store.database import Tx
from engine import Clue
from engine.puzzles import Puzzle

OUTAGE = 3 * 3600
"""If the bot or the post is missing for this long while a puzzle is open, that puzzle breaks no streak."""
WATCH_EVERY = 1800

# Discord allows fewer edits of a message that is over an hour old.
_FRESH, _FRESH_EDIT_GAP, _OLD_EDIT_GAP = 3600, 60, 600


def schedule_of(tx: Tx, server_id: int) -> Schedule:
    """For a server that is known to have one."""
    schedule = schedules.get(tx, server_id)
    assert schedule is not None
    return schedule


def coming(schedule: Schedule, latest: Edition | None, now: float) -> Slot:
    return slots.next_slot(schedule, latest.starts_at if latest else None, now)


def plan(tx: Tx, schedule: Schedule, now: float) -> Slot:
    """Work out the next slot. It is held back while a post is on its way, so that numbers have no gaps."""
    latest = editions.latest(tx, schedule.server_id)
    slot = coming(schedule, latest, now)
    held = schedule.paused or (latest is not None and latest.posted_at is None)
    wanted = slots.wanted(schedule, slot.date, latest.number + 1 if latest else 1)
    schedules.plan(tx, schedule.server_id, None if held else slot.starts_at, wanted)
    return slot


def fill(tx: Tx, schedule: Schedule, slot: Slot, source: Puzzle | Queued, now: float) -> None:
    """Store the slot's puzzle and owe its post."""
    span = slot.starts_at, slots.closing(schedule, slot.starts_at)
    edition_id = editions.add(tx, schedule.server_id, source, slot.date, span, schedule.tries)
    errands.add(tx, schedule.server_id, edition_id, Task.POST, now)
    plan(tx, schedule, now)


def amend_unsent(tx: Tx, schedule: Schedule) -> None:
    """Apply new settings to a puzzle that certainly has not been posted. A pause withdraws it."""
    unsent = errands.unsent_post(tx, schedule.server_id)
    if unsent is None or unsent.doubt:
        return
    edition = unsent.edition
    if schedule.paused and schedule.since > edition.starts_at:
        editions.remove(tx, edition.id)
    else:
        editions.revise(tx, edition.id, slots.closing(schedule, edition.starts_at), schedule.tries)


def posted(tx: Tx, edition: Edition, channel_id: int, message_id: int, now: float) -> None:
    """Open the puzzle, now that its post is known to have arrived."""
    if errands.remove(tx, edition.id, Task.POST):
        schedule = schedule_of(tx, edition.server_id)
        editions.mark_posted(tx, edition.id, channel_id, message_id, schedule.role_id, now)
        if schedule.thread and now < edition.closes_at:
            errands.add(tx, edition.server_id, edition.id, Task.THREAD, now)
        plan(tx, schedule, now)


def owe_edit(tx: Tx, edition: Edition, now: float) -> None:
    """Have the post brought up to date, as soon as the bound on edits allows."""
    if edition.message_id is not None:
        gap = _FRESH_EDIT_GAP if now - (edition.posted_at or now) < _FRESH else _OLD_EDIT_GAP
        errands.add(tx, edition.server_id, edition.id, Task.EDIT, max(now, (edition.edited_at or 0) + gap))


def is_open_puzzle(tx: Tx, clues: Collection[Clue]) -> bool:
    """With thousands of puzzles open, two clues in common can be chance, unless there is little else."""
    given = len(set(clues))
    return any(
        shared >= max(3, size - 2) or shared == size or shared == given == size - 1
        for shared, size in editions.overlaps(tx, clues)
    )
