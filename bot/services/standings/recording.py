"""What a finished match does to the standings. It is part of the transaction that ends the match."""

from dataclasses import replace

from bot.models.calendar import local_date
from bot.models.match import Match
from bot.models.standings import ALL_TIME, month_key, season_key, week_key
from bot.modes import mode_of
from bot.services.standings import together
from bot.store.database import Tx
from bot.store.match_loading import standings
from bot.store.standings import totals

RATED_A_DAY = 3
"""Between the same two members, so that neither can hand the other a rating."""
_DAY = 24 * 3600


def record_result(tx: Tx, match: Match) -> None:
    """Before the first guess nothing is known of the secret, so a game dropped then hides nothing."""
    if match.private_boards:
        match = replace(match, summary=replace(match.summary, leaders=standings(tx, match.id)))
    mode = mode_of(match)
    players = [seat.user_id for seat in mode.players(match) if seat.user_id]
    if not players:
        return
    totals.count_games(tx, match.server_id, players, match.mode)
    if match.shared:
        together.award(tx, match, periods_at(tx, match.server_id, match.ended_at or 0))
    if mode.is_ranked(match):
        _record_solo(tx, match, players[0])
    elif mode.has_unranked_record:
        totals.count_unranked(tx, match, players[0], won=mode.won(match, match.boards[0]))
    elif len(players) == 2 and (score := mode.rated_score(match)) is not None:
        _rate_duel(tx, match, players, score)


def periods_at(tx: Tx, server_id: int, at: float) -> list[str]:
    """A game counts by when it ended, so a bad one that is kept open still lands in a period on show."""
    zone, season = totals.calendar(tx, server_id)
    day = local_date(zone, at)
    return [ALL_TIME, season_key(season), month_key(day), week_key(day)]


def _record_solo(tx: Tx, match: Match, user_id: int) -> None:
    board, hinted = match.boards[0], match.hinted
    guesses = len(board.moves) if match.game(board).won else None
    record = totals.record(tx, match, user_id).after(guesses, hinted=hinted)
    counted = guesses if guesses and not hinted else record.penalty
    totals.add_solo(tx, match, user_id, record, counted, periods_at(tx, match.server_id, match.ended_at or 0))


def _rate_duel(tx: Tx, match: Match, pair: list[int], score: float) -> None:
    """Each period has ratings of its own, which all start level."""
    if totals.rated_between(tx, match.server_id, pair, (match.ended_at or 0) - _DAY) >= RATED_A_DAY:
        return
    totals.add_rated(tx, match)
    for period in periods_at(tx, match.server_id, match.ended_at or 0):
        first, second = (totals.rating(tx, match.server_id, period, user_id) for user_id in pair)
        totals.save_rating(tx, match.server_id, period, pair[0], first.after(second, score))
        totals.save_rating(tx, match.server_id, period, pair[1], second.after(first, 1 - score))
