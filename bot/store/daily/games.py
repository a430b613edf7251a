"""What only the daily game stores: its rules and its par."""

import json

from bot.models.calendar import Slot
from bot.models.par import Par
from bot.store.daily.editions import GAMES
from bot.store.database import Tx
from engine import Variant


def add(tx: Tx, server_id: int, variant: Variant, slot: Slot, closes_at: float) -> int:
    """It takes the last game's par if it has the same rules, so that points keep their meaning."""
    last = GAMES.latest(tx, server_id)
    game_id = GAMES.add(tx, server_id, slot, closes_at, rules=json.dumps(variant.to_dict()))
    if last and last.par and last.variant.fingerprint == variant.fingerprint:
        set_par(tx, game_id, last.par)
    return game_id


def change_rules(tx: Tx, game_id: int, variant: Variant) -> None:
    GAMES.update(tx, game_id, rules=json.dumps(variant.to_dict()), par=None)


def set_par(tx: Tx, game_id: int, par: Par) -> None:
    GAMES.update(tx, game_id, par=par.average, par_proved=par.proved, par_found=par.found)
