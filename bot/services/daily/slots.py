"""When a schedule's puzzles start and close. Each local date has at most one slot."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.models.daily import RISING, Schedule

LAST_CALL = 3600
"""A late puzzle with less than this left to run is not worth posting."""
_SHORTEST_RUN = 3 * 3600
_DAY = timedelta(days=1)
_RISING = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


class Slot(NamedTuple):
    date: date
    starts_at: float


def local_date(schedule: Schedule, at: float) -> date:
    return datetime.fromtimestamp(at, ZoneInfo(schedule.zone)).date()


def midnight(schedule: Schedule, day: date) -> float:
    return datetime.combine(day, time(), ZoneInfo(schedule.zone)).timestamp()


def as_changed(schedule: Schedule, now: float) -> Schedule:
    """Today's slot stays owed if it moves to a time already past, but no earlier date becomes owed."""
    return replace(schedule, since=max(schedule.since, midnight(schedule, local_date(schedule, now))))


def _slots_from(schedule: Schedule, first: date) -> Iterator[Slot]:
    """A time that the clocks skip comes an hour later; one that they repeat, the first time round."""
    clock = time(*divmod(schedule.minute, 60))
    for day in (first + n * _DAY for n in count()):
        if day.weekday() in schedule.days:
            start = datetime.combine(day, clock, ZoneInfo(schedule.zone)).timestamp()
            # Greenland skips 23:00 to midnight, and a slot must stay inside its own date.
            yield Slot(day, min(start, midnight(schedule, day + _DAY) - 60))


def closing(schedule: Schedule, starts_at: float) -> float:
    """The next slot's start, or the one after if a puzzle posted by hand would have no time to run."""
    later = _slots_from(schedule, local_date(schedule, starts_at) + _DAY)
    return next(slot.starts_at for slot in later if slot.starts_at >= starts_at + _SHORTEST_RUN)


def is_free(schedule: Schedule, day: date, last_start: float | None) -> bool:
    """The last puzzle is dated in the present zone, so that a change of zone repeats and skips nothing."""
    return last_start is None or day > local_date(schedule, last_start)


def next_slot(schedule: Schedule, last_start: float | None, now: float) -> Slot:
    """The slot to fill next. It has already started if a post is owed; older missed ones are let go."""
    return next(
        slot
        for slot in _slots_from(
            schedule, local_date(schedule, max(now - 8 * 86400, schedule.since, last_start or 0))
        )
        if is_free(schedule, slot.date, last_start)
        and slot.starts_at >= schedule.since
        and closing(schedule, slot.starts_at) - now >= LAST_CALL
    )


def wanted(schedule: Schedule, day: date, number: int) -> tuple[str, str]:
    """The kind and difficulty of puzzle `number`, if it comes on `day`."""
    difficulty = _RISING[day.weekday()] if schedule.difficulty == RISING else schedule.difficulty
    return schedule.kinds[(number - 1) % len(schedule.kinds)], difficulty
