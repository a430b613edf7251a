"""Who a recap should name: podiums, milestones and first solves."""

from collections.abc import Sequence
from itertools import groupby

from bot.models.calendar import local_date
from bot.models.daily import Edition, Series
from bot.models.recap import Names, Podium, Recognition
from bot.models.standings import Period, season_key, week_key
from bot.services.daily import steps
from bot.store.daily import awards, editions, results, schedules
from bot.store.database import Tx
from bot.store.standings import seasons

NAMED = 3
"""For any one thing. The rest are counted."""
_MILESTONES_SHOWN = 2


def award(tx: Tx, closed: Sequence[Edition], now: float) -> None:
    """Give the last of these editions' recaps each week and season that is now decided."""
    last, server_id = closed[-1], closed[-1].server_id
    still_open = [edition for series in Series for edition in editions.of(series).unclosed(tx, server_id)]
    newest = seasons.of_server(tx, server_id)[0]
    began = newest.started_at or 0
    if newest.number > 1 and all((edition.posted_at or now) >= began for edition in still_open):
        awards.add(tx, season_key(newest.number - 1), last)
    schedule = schedules.of(tx, server_id)
    # A slot that is filled late can still belong to the week before.
    to_come = [] if schedule.paused else [steps.coming(tx, schedule, s, now).date for s in schedule.series]
    undecided = min(map(week_key, [local_date(schedule.zone, now), *(e.date for e in still_open), *to_come]))
    for week in {week_key(edition.date) for edition in closed}:
        if week < undecided:
            awards.add(tx, week, last)


def of_edition(tx: Tx, edition: Edition) -> Recognition:
    podiums = [_podium(tx, edition, period) for period in _decided(tx, edition)]
    reached = [streak for streak in results.streaks(tx, edition) if is_milestone(streak)]
    shows_leaders = not podiums and _is_last_of_day(tx, edition)
    return Recognition(
        milestones={n: results.on_streak(tx, edition, NAMED, n) for n in reached[:_MILESTONES_SHOWN]},
        # On a server's first day, everybody's solve is a first.
        first_solves=results.first_solvers(tx, edition, NAMED) if edition.number > 1 else Names(),
        podiums=[podium for podium in podiums if podium.places],
        leaders=_podium(tx, edition, Period(week_key(edition.date), "", 0)) if shows_leaders else None,
        days_left=_days_left(tx, edition),
    )


def is_milestone(streak: int) -> bool:
    return streak > 0 and (streak in (7, 14, 30) or streak % 50 == 0 or streak % 365 == 0)


def _decided(tx: Tx, edition: Edition) -> list[Period]:
    past_seasons = {
        season_key(number): Period(season_key(number), name, 0, season=number, closed=True)
        for number, name, _ in seasons.of_server(tx, edition.server_id)
    }
    return [past_seasons.get(key) or Period(key, "", 0) for key in awards.of_edition(tx, edition)]


def _podium(tx: Tx, edition: Edition, period: Period) -> Podium:
    places = []
    for (rank, points), tied in groupby(awards.podium(tx, edition.server_id, period), lambda row: row[:2]):
        names = [name for *_, name in tied]
        # Those who tie take turns at being named.
        start = edition.number % len(names)
        places.append((rank, points, Names.first(NAMED, names[start:] + names[:start], len(names))))
    if not period.season:
        return Podium(places)
    names_by_number = {number: name for number, name, _ in seasons.of_server(tx, edition.server_id)}
    return Podium(places, period.label, names_by_number[period.season + 1])


def _days_left(tx: Tx, edition: Edition) -> int:
    """Weeks start on Monday."""
    schedule = schedules.of(tx, edition.server_id)
    return 0 if schedule.paused else sum(day > edition.date.weekday() for day in schedule.days)


def _is_last_of_day(tx: Tx, edition: Edition) -> bool:
    if edition.series is Series.GAME:
        return True
    games = editions.GAMES.starting_after(tx, edition.server_id, edition.starts_at - 86400)
    return not any(game.date == edition.date and game.posted_at for game in games)
