"""The solver's work for the daily game: its par, and each winning board's accuracy."""

import time
from collections import OrderedDict
from dataclasses import replace
from functools import partial

from bot.models.daily import GameEdition
from bot.models.par import Par
from bot.services.base import Service, reads, writes
from bot.services.pars import best_play
from bot.services.sweep import Sweep
from bot.services.workers import Workers
from bot.store import matches
from bot.store.daily import editions, game_plays, games
from bot.store.daily.game_plays import Unreviewed
from bot.store.database import Database, Tx
from bot.store.watches import Watch
from engine import Budget, Clue, Variant
from engine.solver import review
from engine.solver.reviews import accuracy

TO_REVIEW = Watch("daily_game_plays", "review_due_at")
_PAR_SECONDS, _PARS_KEPT = 2, 2000
_BOARD_SECONDS, _RECAP_SECONDS = 0.5, 2
_BATCH = 20


class DailyAnalysis(Service):
    """Boards are reviewed as they are won, with equal time for each, so a recap seldom has to wait."""

    def __init__(self, database: Database, workers: Workers) -> None:
        super().__init__(database, workers)
        self._sweep: Sweep[Unreviewed] = Sweep("Reviewing the daily game's board")
        self._pars: OrderedDict[str, Par] = OrderedDict()

    async def with_par(self, game: GameEdition) -> GameEdition:
        if game.par:
            return game
        par = self._pars.get(game.variant.fingerprint) or await self.workers.chores.run(
            None, _PAR_SECONDS, partial(self._par, game.variant)
        )
        await self._save_par(game, par)
        return replace(game, par=par)

    def _par(self, variant: Variant, budget: Budget) -> Par:
        """On the one thread for chores, so that servers which ask together have it worked out once."""
        if variant.fingerprint not in self._pars:
            self._pars[variant.fingerprint] = best_play(variant, budget)
            if len(self._pars) > _PARS_KEPT:
                self._pars.popitem(last=False)
        return self._pars[variant.fingerprint]

    @writes
    def _save_par(self, tx: Tx, game: GameEdition, par: Par) -> None:
        stored = editions.GAMES.get(tx, game.server_id, game.id)
        if stored and stored.variant == game.variant:
            games.set_par(tx, game.id, par)

    async def review_due(self, now: float) -> float | None:
        limit = _BATCH + len(self._sweep.failing)
        waiting = await self.database.read(lambda tx: game_plays.unreviewed(tx, limit))
        await self._sweep.run(waiting, self._review, now)
        return self._sweep.next_due(now if len(waiting) == limit else None)

    async def review_last_boards(self, game: GameEdition) -> None:
        """Before a recap: those won just before the close, for as long as it can wait."""
        deadline = time.perf_counter() + _RECAP_SECONDS
        for play in await self.database.read(lambda tx: game_plays.unreviewed(tx, _BATCH, game.id)):
            if time.perf_counter() < deadline and play not in self._sweep.failing:
                await self._review(play)

    async def _review(self, play: Unreviewed) -> None:
        if board := await self._board(play):
            found = await self.workers.chores.run(
                None, _BOARD_SECONDS, lambda budget: review(*board, budget=budget)
            )
            figure, estimated = accuracy(found.moves), not found.proved
        else:
            figure, estimated = None, False
        await self.database.write(lambda tx: game_plays.save_accuracy(tx, play, figure, estimated=estimated))

    @reads
    def _board(self, tx: Tx, play: Unreviewed) -> tuple[Variant, tuple[Clue, ...]] | None:
        """`None` if its player has deleted their data meanwhile."""
        match = matches.load(tx, play.server_id, play.match_id, play.user_id)
        board = match.board_of(match.seat_of(play.user_id))
        return (match.variant, board.clues) if board else None
