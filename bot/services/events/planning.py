"""When an event's next game is due."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from bot.models.calendar import Slot, local_date, slots_from
from bot.models.events import Event, EventSettings
from bot.models.match import Match
from bot.store import events, matches
from bot.store.database import Tx

_LAST_CALL = 3600


def is_too_late(length: float, closes_at: float, now: float) -> bool:
    """A late tournament is posted if it has an hour left to run or, if it is short, half its time."""
    return closes_at - now < min(_LAST_CALL, length / 2)


def next_slot(settings: EventSettings, since: float, done: Collection[date], now: float) -> Slot:
    """It has already started if a tournament is owed. Older ones that were missed are let go."""
    length = 60 * settings.minutes
    return next(
        slot
        for slot in slots_from(settings, local_date(settings.zone, max(since, now - length)))
        if slot.starts_at >= since
        and slot.date not in done
        and not is_too_late(length, slot.starts_at + length, now)
    )


def coming_slot(tx: Tx, event: Event, now: float) -> Slot:
    return next_slot(event.settings, event.since, events.dates_run(tx, event.id), now)


def latest_match(tx: Tx, event: Event) -> Match | None:
    run = events.latest_run(tx, event.id)
    return matches.load_if_sound(tx, event.server_id, run.match_id) if run else None


def due_at(tx: Tx, event: Event, now: float) -> float | None:
    if event.paused:
        return None
    if not event.settings.is_table:
        return coming_slot(tx, event, now).starts_at
    last = latest_match(tx, event)
    if last is None or last.options.next_after is None:
        return now
    if last.ended_at is None:
        return None
    # A board that ended while the clock was ahead must not hold the table up until that time comes.
    if last.ended_at > now:
        return min(event.next_at or last.ended_at, now + 60 * event.settings.gap)
    return last.ended_at + 60 * event.settings.gap


def plan(tx: Tx, event: Event, now: float) -> None:
    """Save the event, with the time at which its job must next look at it."""
    events.save(tx, replace(event, next_at=due_at(tx, event, now)))
