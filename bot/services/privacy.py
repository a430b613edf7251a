"""A member's right to see what is stored about them, and to have it deleted."""

import io
import json
import zipfile
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from bot.models.caller import Caller
from bot.models.match import Match
from bot.modes import mode_of
from bot.modes.turn import Turn
from bot.services.matches import MatchService, Outcome, change
from bot.store import privacy
from bot.store.database import Tx

_FILE = "codebreaker-data"
_LARGEST_PLAIN = 2_000_000  # Discord takes 10 MiB, which zipped is hundreds of thousands of games
_MATCHES_AT_ONCE = 200


class Privacy(MatchService):
    async def export(self, caller: Caller) -> tuple[bytes, str]:
        """A file of the caller's data from every server, and its name."""
        rows = await self.database.read(lambda tx: list(privacy.rows_about(tx, caller.user_id)))
        return await self.workers.search.run(caller.user_id, 60, lambda _: _packed(_document(caller, rows)))

    async def forget(self, caller: Caller, *, everywhere: bool) -> list[Outcome]:
        """Delete the caller's data. Returns the shared games that they have thereby left."""
        user_id, server_id = caller.user_id, None if everywhere else caller.server_id

        def some_games(tx: Tx) -> int:
            return privacy.remove_private_matches(tx, user_id, server_id, _MATCHES_AT_ONCE)

        def the_rest(tx: Tx, turn: Turn) -> list[Outcome]:
            left = [_leave(tx, match, turn) for match in privacy.open_shared_matches(tx, user_id, server_id)]
            privacy.forget(tx, user_id, server_id)
            return left

        # A long history goes a little at a time, so that nobody's move waits for it.
        while await self.database.write(some_games):
            continue
        return await self._attempt(caller, the_rest)


def _leave(tx: Tx, match: Match, turn: Turn) -> Outcome:
    """A duel is rated as it ends, so the seat keeps its name until then."""
    outcome = change(tx, match, turn, partial(mode_of(match).leave, match, turn))
    assert outcome.seat is not None
    outcome.seat.user_id = None
    return replace(outcome, pings=())


def _document(caller: Caller, rows: Iterable[tuple[int, str, dict[str, Any]]]) -> dict[str, Any]:
    servers: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for server_id, title, columns in rows:
        place = "direct_messages" if server_id < 0 else str(server_id)
        servers[place][title].append({name: _readable(name, value) for name, value in columns.items()})
    return {"user_id": str(caller.user_id), "exported_at": _readable("_at", caller.now), "servers": servers}


def _readable(name: str, value: Any) -> Any:
    """Discord's ids are too long for some readers of JSON to take as numbers."""
    if value is not None and name.endswith("_at"):
        return f"{datetime.fromtimestamp(value, UTC):%Y-%m-%dT%H:%M:%SZ}"
    return str(value) if name.endswith("_id") else value


def _packed(document: dict[str, Any]) -> tuple[bytes, str]:
    # A lone surrogate in something that was typed comes out as its JSON escape.
    data = json.dumps(document, ensure_ascii=False, indent=1).encode(errors="backslashreplace")
    if len(data) <= _LARGEST_PLAIN:
        return data, f"{_FILE}.json"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{_FILE}.json", data)
    return packed.getvalue(), f"{_FILE}.zip"
