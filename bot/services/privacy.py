"""A member's right to see what is stored about them, and to have it deleted."""

import io
import json
import zipfile
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from bot.models.caller import Caller
from bot.models.match import Match
from bot.modes import mode_of
from bot.modes.context import Context
from bot.services.daily import roles
from bot.services.match_changes import MatchService, MatchUpdate, change
from bot.store import privacy
from bot.store.database import Tx

_FILE = "codebreaker-data"
_LARGEST_PLAIN = 2_000_000  # well within the 10 MiB that Discord takes
_MATCHES_AT_ONCE, _ROWS_AT_ONCE = 200, 400

Rows = list[dict[str, Any]]


class Privacy(MatchService):
    async def export(self, caller: Caller) -> tuple[bytes, str]:
        """A file of the caller's data from every server, and its name."""
        held = {holding.title: await self._rows(holding, caller.user_id) for holding in privacy.HOLDINGS}
        return await self.workers.search.run(caller.user_id, 60, lambda _: _packed(_document(caller, held)))

    async def _rows(self, holding: privacy.Holding, user_id: int) -> Rows:
        """A few at a time, since everybody's reads share one connection."""
        rows: Rows = []

        def more(tx: Tx) -> Rows:
            return privacy.rows_about(tx, holding, user_id, len(rows), _ROWS_AT_ONCE)

        while some := await self.database.read(more):
            rows.extend(some)
        return rows

    async def forget(self, caller: Caller, *, everywhere: bool) -> list[MatchUpdate]:
        """Delete the caller's data. Returns the shared games that they have thereby left."""
        user_id, server_id = caller.user_id, None if everywhere else caller.server_id

        def some_games(tx: Tx) -> int:
            return privacy.remove_private_matches(tx, user_id, server_id, _MATCHES_AT_ONCE)

        def the_rest(tx: Tx, context: Context) -> list[MatchUpdate]:
            left = [
                _leave(tx, match, context) for match in privacy.open_shared_matches(tx, user_id, server_id)
            ]
            rewards = roles.given_to(tx, user_id, server_id)
            privacy.forget(tx, user_id, server_id)
            roles.take_back(tx, user_id, rewards, caller.now)
            return left

        # A long history goes a little at a time, so that nobody's move waits for it.
        while await self.database.write(some_games):
            continue
        return await self._attempt(caller, the_rest)


def _leave(tx: Tx, match: Match, context: Context) -> MatchUpdate:
    """A duel is rated as it ends, so the seat keeps its name until then."""
    update = change(tx, match, context, partial(mode_of(match).leave, match, context))
    assert update.seat is not None
    update.seat.user_id = update.seat.name = None
    return replace(update, pings=())


def _document(caller: Caller, held: Mapping[str, Rows]) -> dict[str, Any]:
    servers: dict[str, dict[str, Rows]] = defaultdict(lambda: defaultdict(list))
    for title, rows in held.items():
        for row in rows:
            server_id = row.pop("server")
            place = "direct_messages" if server_id < 0 else str(server_id)
            servers[place][title].append(
                {name.removesuffix("_json"): _readable(name, row[name]) for name in row}
            )
    return {"user_id": str(caller.user_id), "exported_at": _readable("_at", caller.now), "servers": servers}


def _readable(column: str, value: Any) -> Any:
    """A value as its column's name describes it. Ids are too long for some readers to take as numbers."""
    if value is None:
        return None
    if column.endswith("_at"):
        return f"{datetime.fromtimestamp(value, UTC):%Y-%m-%dT%H:%M:%SZ}"
    if column.endswith("_json"):
        with suppress(ValueError):  # a damaged value is given as it is stored
            return json.loads(value)
    return str(value) if column.endswith("_id") else value


def _packed(document: dict[str, Any]) -> tuple[bytes, str]:
    # A lone surrogate in something that was typed comes out as its JSON escape.
    data = json.dumps(document, ensure_ascii=False, indent=1).encode(errors="backslashreplace")
    if len(data) <= _LARGEST_PLAIN:
        return data, f"{_FILE}.json"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{_FILE}.json", data)
    return packed.getvalue(), f"{_FILE}.zip"
