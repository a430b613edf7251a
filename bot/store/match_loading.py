"""Building a match from its rows: all of them, or only those that one member's move can touch."""

import json
import logging
import sqlite3
from collections.abc import Iterable
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any

from bot.models.match import (
    Board,
    Ending,
    HintTaken,
    HouseRules,
    Level,
    Match,
    Move,
    Options,
    Role,
    Seat,
    State,
    Summary,
)
from bot.models.retry import Retry
from bot.models.summary import SeatStatus, Standing
from bot.store import house, members
from bot.store.database import Tx
from bot.store.match_rows import BOARDS, CHANGING, HINTS, MOVES, SEATS, Row, Table
from engine import Feedback, Notation

log = logging.getLogger(__name__)

LEADERS = 10
"""How many players a summary names."""

_DEFAULT_RULES = HouseRules()
_changing = itemgetter(*CHANGING)

_SEATS_IN_PART = """AND number IN (
    SELECT 0 UNION ALL SELECT :ended_by
    UNION ALL SELECT owner FROM boards WHERE match_id = :match AND number = 0
    UNION ALL SELECT number FROM seats INDEXED BY seats_by_user WHERE match_id = :match AND user_id = :viewer
    UNION ALL SELECT number FROM seats INDEXED BY seats_barred WHERE match_id = :match AND barred_id = :viewer
)"""
_OWNED = (
    "SELECT number FROM boards INDEXED BY boards_by_owner WHERE match_id = :match AND number > 0 AND owner"
)
_IN_PART = f"IN (SELECT 0 UNION ALL {_OWNED} IS NULL UNION ALL {_OWNED} = :seat)"
_LISTED = "(SELECT value FROM json_each(:seats))"
_BY_STANDING = "FROM seats INDEXED BY seats_by_standing WHERE match_id = ? AND status IS NOT NULL"


def assemble(tx: Tx, row: Any, viewer: int | None = None) -> Match:
    """The match whose `matches` row this is. With a `viewer`, one with private boards is loaded in part."""
    rules, notation = _settings(tx, row)
    match = _match(tx, row, rules)
    if match.private_boards and viewer is not None:
        _load_part(tx, match, viewer)
    else:
        key = {"match": match.id}
        match.seats = [_seat(seat) for seat in _read(tx, match, SEATS, "", key)]
        _load_boards(tx, match, "", "", key)
    match.hints = [
        HintTaken(seat, board, position, Level(level), told)
        for _, seat, board, position, level, told in _read(tx, match, HINTS, "", {"match": match.id})
    ]
    if match.private_boards:
        summarise(tx, match)
    if not match.shared:
        match.seats[0].notation = notation
        match.variant = match.seen_by(match.seats[0]).variant
    return match


def assemble_sound(tx: Tx, rows: Iterable[Any], viewer: int) -> list[Match]:
    """For lists and mentions: a match that cannot be loaded is logged and left out."""
    sound = []
    for row in list(rows):
        try:
            sound.append(assemble(tx, row, viewer))
        except sqlite3.Error:
            raise
        except Exception as error:
            log.error("Match %s cannot be loaded, and is left out: %r", row["id"], error)
    return sound


def _settings(tx: Tx, row: Any) -> tuple[HouseRules, Notation | None]:
    """The server's rules and the starter's notation, in one statement since every move reads them."""
    rules, notation = tx.execute(
        "SELECT (SELECT rules FROM house_rules WHERE server_id = :server), (SELECT notation FROM seats"
        " JOIN members USING (user_id) WHERE server_id = :server AND match_id = :match AND number = 0)",
        {"server": row["server_id"], "match": row["id"]},
    ).fetchone()
    return house.read_rules(rules) if rules else _DEFAULT_RULES, Notation(notation) if notation else None


def add_leaders(tx: Tx, match: Match, limit: int, board: int | None) -> None:
    """Add to a match that was loaded in part its first few players, and the owner of one board."""
    if match.viewer is None:
        return
    owners = tx.execute("SELECT owner FROM boards WHERE match_id = ? AND number = ?", (match.id, board))
    numbers = {seat.number for seat in match.seats + standings(tx, match.id, limit)} | {n for (n,) in owners}
    key = {"match": match.id, "seats": json.dumps(list(numbers))}
    seats, boards = len(match.seats), len(match.boards)
    match.seats = [_seat(seat) for seat in _read(tx, match, SEATS, f"AND number IN {_LISTED}", key)]
    theirs = f"IN (SELECT 0 UNION ALL {_OWNED} IS NULL UNION ALL {_OWNED} IN {_LISTED})"
    _load_boards(tx, match, f"AND number {theirs}", f"AND board {theirs}", key)
    match.unloaded_seats -= len(match.seats) - seats
    match.unloaded_boards -= len(match.boards) - boards


def personalise(tx: Tx, match: Match, seat: Seat) -> None:
    """Give a seat its member's notation. A private match is shown to nobody else, so it takes it whole."""
    seat.notation = members.notation(tx, match.server_id, seat.user_id)
    if not match.shared:
        match.variant = match.seen_by(seat).variant


def summarise(tx: Tx, match: Match) -> None:
    """Read the summary. While the match is open, this takes as long for thousands as for ten."""
    loaded = {seat.number: seat for seat in match.seats}
    leaders = [loaded.get(seat.number, seat) for seat in standings(tx, match.id, LEADERS)]
    counts = tx.execute("SELECT status, seats FROM status_counts WHERE match_id = ? AND seats", (match.id,))
    match.summary = Summary(leaders, {SeatStatus(status): seats for status, seats in counts})
    if match.over and match.viewer and (own := match.seat_of(match.viewer)) and own.standing:
        ahead = f"SELECT count(*) {_BY_STANDING} AND (status, guesses, seconds) < (?, ?, ?)"
        match.summary.place = tx.execute(ahead, (match.id, *own.standing)).fetchone()[0] + 1


def standings(tx: Tx, match_id: int, limit: int = -1, skip: int = 0) -> list[Seat]:
    """The players of a match with private boards, best first, without their boards."""
    query = (
        f"SELECT {SEATS.columns} {_BY_STANDING} ORDER BY status, guesses, seconds, number LIMIT ? OFFSET ?"
    )
    return [_seat(row) for row in tx.execute(query, (match_id, limit, skip))]


def _load_part(tx: Tx, match: Match, viewer: int) -> None:
    match.viewer = viewer
    key = {"match": match.id, "viewer": viewer, "ended_by": match.ended_by}
    match.seats = [_seat(seat) for seat in _read(tx, match, SEATS, _SEATS_IN_PART, key)]
    own = match.seat_of(viewer)
    key["seat"] = own.number if own else None
    _load_boards(tx, match, f"AND number {_IN_PART}", f"AND board {_IN_PART}", key)
    seats, boards = tx.execute(
        "SELECT (SELECT max(number) + 1 FROM seats WHERE match_id = :match),"
        " (SELECT max(number) + 1 FROM boards WHERE match_id = :match)",
        key,
    ).fetchone()
    match.unloaded_seats, match.unloaded_boards = seats - len(match.seats), (boards or 0) - len(match.boards)


def _load_boards(tx: Tx, match: Match, which: str, which_moves: str, key: dict[str, Any]) -> None:
    boards = {row[0]: _board(row) for row in _read(tx, match, BOARDS, which, key)}
    for row in _read(tx, match, MOVES, which_moves, key):
        boards[row[0]].moves.append(Move(row[2], Feedback(row[3], row[4]), *row[5:]))
    match.boards = list(boards.values())


def _read(tx: Tx, match: Match, table: Table, condition: str, values: dict[str, Any]) -> list[Row]:
    """Some of a table's rows, each noted as stored."""
    cursor = tx.execute(_select(table, condition), values)
    cursor.row_factory = None
    rows: list[Row] = cursor.fetchall()
    stored, name, size = match.stored, table.name, len(table.key)
    for row in rows:
        stored[name, row[:size]] = row[size:]
    return rows


@cache
def _select(table: Table, condition: str) -> str:
    order = ", ".join(table.key)
    return f"SELECT {table.columns} FROM {table.name} WHERE match_id = :match {condition} ORDER BY {order}"


def _match(tx: Tx, row: Any, rules: HouseRules) -> Match:
    server_id, changing = row["server_id"], _changing(row)
    channel_id, slot, options, state, ending, ended_by, expires, ended, version, message, notice = changing
    return Match(
        id=row["id"],
        server_id=server_id,
        channel_id=channel_id,
        mode=row["mode"],
        variant=house.as_shown(tx, server_id, house.read_variant(row["rules"])),
        house=rules,
        options=_options(options),
        shared=bool(row["shared"]),
        takes_place=slot is None or slot >= 0,
        private_boards=bool(row["private_boards"]),
        state=State(state),
        ending=Ending(ending) if ending else None,
        ended_by=ended_by,
        created_at=row["created_at"],
        expires_at=expires,
        ended_at=ended,
        message_id=message,
        notice_id=notice,
        version=version,
        stored={"matches": changing},
    )


def _seat(row: Any) -> Seat:
    number, user_id, role, seen_at, draft, has_shared, barred_id, name, scores, status, guesses, seconds = row
    standing = None if status is None else Standing(SeatStatus(status), guesses, seconds)
    person = (user_id, Role(role), seen_at, draft, bool(has_shared), barred_id, None, name)
    return Seat(number, *person, standing, scores=tuple(map(int, scores.split())))


def _board(row: Row) -> Board:
    number, owner, secret, started_at, resigned, pending, conflict, hurried = row
    rows = tuple(map(int, conflict.split()))
    return Board(number, owner, secret, started_at, bool(resigned), pending, rows, bool(hurried))


@lru_cache(maxsize=256)
def _options(snapshot: str) -> Options:
    values = json.loads(snapshot)
    if retry := values.get("retry"):
        values["retry"] = Retry.from_json(retry)
    return Options(**values)
