"""Filling slots, closing puzzles, and keeping account of what has reached Discord."""

from bot.models.daily import Agenda, Attempt, Errand, Parcel, Task, Trouble
from bot.services.base import SYSTEM_RANDOM, Service, reads, writes
from bot.services.daily import slots, steps
from bot.store.daily import editions, errands, plays, queue, schedules
from bot.store.database import Tx
from engine.puzzles import Puzzle, generate

_BATCH = 20  # servers in one transaction, which members' moves wait behind
_AHEAD = 12 * 3600  # well clear of the rush in which the last puzzle was posted
_FIRST_RETRY, _LONGEST_RETRY = 10, 600
_FIRST_RETRY_IF_REFUSED, _LONGEST_RETRY_IF_REFUSED = 300, 3600
_TRIES_FOR_EXTRAS = 8
_POSTS_FIRST = (Task.POST, Task.RECAP, Task.THREAD, Task.EDIT)


class DailyDelivery(Service):
    @writes
    def tick(self, tx: Tx, now: float) -> Agenda:
        """Close the puzzles and fill the slots whose time has come."""
        editions.watch(tx, now, steps.WATCH_EVERY, steps.OUTAGE)
        closing = editions.overdue(tx, now, _BATCH)
        for edition in closing:
            editions.close(tx, edition.id)
            errands.add(tx, edition.server_id, edition.id, Task.RECAP, now)
            errands.remove(tx, edition.id, Task.EDIT)
            if edition.message_id is not None:
                errands.add(tx, edition.server_id, edition.id, Task.EDIT, now)
        starting = schedules.due(tx, now, _BATCH)
        for server_id in starting:
            _fill_slot(tx, server_id, now)
        times = [schedules.next_after(tx, now), editions.next_closing(tx, now), errands.next_after(tx, now)]
        return Agenda(
            errands.servers_due(tx, now),
            schedules.first_unready(tx, now + _AHEAD) is not None,
            now if _BATCH in (len(closing), len(starting)) else min(filter(None, times), default=None),
        )

    async def make_ahead(self, now: float) -> float | None:
        """Make the puzzle that is needed soonest and return its slot's start; `None` if all are ready."""
        need = await self.database.read(lambda tx: schedules.first_unready(tx, now + _AHEAD))
        if need is None:
            return None
        server_id, starts_at, wanted = need
        puzzle = await self.workers.chores.run(
            None, 60, lambda budget: generate(*wanted, SYSTEM_RANDOM, budget)
        )
        await self.database.write(lambda tx: schedules.put_ready(tx, server_id, wanted, puzzle))
        return starts_at

    async def key_clue(self, puzzle: Puzzle) -> int:
        """Finding it counts codes, and a moderator's own puzzle may have millions."""
        return await self.workers.chores.run(None, 60, lambda _: puzzle.key_clue)

    @reads
    def has_errands(self, tx: Tx, server_id: int, now: float) -> bool:
        return errands.any_due(tx, server_id, now)

    @writes
    def claim(self, tx: Tx, server_id: int, now: float, *, rush: bool) -> Parcel | None:
        """The server's next errand. In a `rush`, the new puzzle goes ahead of the old one's recap.

        A send is recorded as in doubt before it is made, so that a crash leads to a look, not a repeat.
        """
        order = _POSTS_FIRST if rush else tuple(Task)
        errand = min(errands.due(tx, server_id, now), key=lambda due: order.index(due.task), default=None)
        if errand is None:
            return None
        schedule, edition = steps.schedule_of(tx, server_id), errand.edition
        if errand.task is Task.POST and not errand.doubt and edition.closes_at - now < slots.LAST_CALL:
            editions.remove(tx, edition.id)
            steps.plan(tx, schedule, now)
            return None
        if errand.task in (Task.POST, Task.RECAP) and not errand.doubt:
            errands.note_doubt(tx, errand.id, Attempt(now, schedule.channel_id))
        if errand.task is Task.RECAP:
            return Parcel(
                errand, schedule, plays.solver_names(tx, edition), editions.server_streak(tx, edition)
            )
        return Parcel(errand, schedule)

    @writes
    def arrived(self, tx: Tx, errand: Errand, channel_id: int, message_id: int, now: float) -> None:
        if errand.task is Task.POST:
            steps.posted(tx, errand.edition, channel_id, message_id, now)
        else:
            errands.remove(tx, errand.edition.id, errand.task)

    @writes
    def never_arrived(self, tx: Tx, errand: Errand, now: float) -> None:
        """Clear the way for another send. A post first catches up with settings changed meanwhile."""
        errands.note_doubt(tx, errand.id, None)
        schedule = steps.schedule_of(tx, errand.edition.server_id)
        if errand.task is Task.POST and schedule.changed_at > errand.edition.starts_at:
            steps.amend_unsent(tx, schedule)
            steps.plan(tx, schedule, now)

    @writes
    def edited(self, tx: Tx, errand: Errand, now: float) -> None:
        shown = errand.edition
        errands.remove(tx, shown.id, Task.EDIT)
        editions.mark_edited(tx, shown.id, now)
        fresh = editions.get(tx, shown.server_id, shown.id)
        if fresh and (fresh.solvers, fresh.closed) != (shown.solvers, shown.closed):
            steps.owe_edit(tx, fresh, now)

    @writes
    def post_deleted(self, tx: Tx, errand: Errand) -> None:
        """The puzzle stays open through `/daily`, but there is nothing left to edit or discuss under."""
        editions.forget_message(tx, errand.edition.id)
        for task in (Task.THREAD, Task.EDIT):
            errands.remove(tx, errand.edition.id, task)

    @writes
    def failed(self, tx: Tx, errand: Errand, trouble: Trouble, now: float) -> None:
        """Back off. Posts and recaps are tried for as long as they are owed; threads and edits are not."""
        if errand.task is not Task.EDIT:
            schedules.note_trouble(tx, errand.edition.server_id, trouble, now)
        if trouble.refused and not errand.doubt:
            errands.note_doubt(tx, errand.id, None)
        if errand.task in (Task.THREAD, Task.EDIT) and errand.failures + 1 >= _TRIES_FOR_EXTRAS:
            errands.remove(tx, errand.edition.id, errand.task)
        else:
            errands.postpone(tx, errand.id, now + _pause(errand, trouble), errand.failures + 1)


def _fill_slot(tx: Tx, server_id: int, now: float) -> None:
    schedule = steps.schedule_of(tx, server_id)
    # After an outage the slot is a later one, which may want another kind of puzzle.
    slot = steps.plan(tx, schedule, now)
    if slot.starts_at <= now:
        source = next(iter(queue.waiting(tx, server_id)), None) or schedules.take_ready(tx, server_id)
        if source:
            steps.fill(tx, schedule, slot, source, now)


def _pause(errand: Errand, trouble: Trouble) -> int:
    """Refusals count towards a ban on the bot's address, and only a moderator can mend their cause."""
    if not trouble.refused:
        return min(_FIRST_RETRY << min(errand.failures, 10), _LONGEST_RETRY)
    return min(_FIRST_RETRY_IF_REFUSED << min(errand.failures, 10), _LONGEST_RETRY_IF_REFUSED)
