"""The recaps of puzzles and games that have closed."""

from itertools import takewhile

from bot.charts.daily_game import daily_game_chart
from bot.models.caller import Caller
from bot.models.chart import Chart
from bot.models.daily import PuzzleEdition, Series
from bot.models.errors import UnknownError
from bot.models.match import NOBODY
from bot.models.outbox import OutboxEntry
from bot.models.recap import BestPlayed, GameRecap, Names, PuzzleRecap, SolversPage
from bot.services.base import Service, reads
from bot.services.daily import recognition
from bot.services.daily.posts import EditionKind
from bot.store import matches
from bot.store.daily import editions, game_plays, puzzles, results, schedules
from bot.store.database import Tx

_SOLVERS_NAMED = 8
_PAGE = 40
_FEW, _LATELY = 3, 7


class _PuzzleRecapKind(EditionKind[PuzzleRecap]):
    def load(self, tx: Tx, entry: OutboxEntry, now: float) -> PuzzleRecap | None:
        edition = editions.PUZZLES.get(tx, entry.server_id, entry.subject)
        if edition is None:
            return None
        flawless = results.flawless(tx, edition, _SOLVERS_NAMED - recognition.NAMED)
        return PuzzleRecap(
            edition=edition,
            channel_id=schedules.of(tx, entry.server_id).channel_id,
            flawless=flawless,
            other_solvers=results.short_of_full(tx, edition, _SOLVERS_NAMED - len(flawless.shown)),
            server_streak=_server_streak(tx, edition),
            recognition=recognition.of_edition(tx, edition),
        )


class _GameRecapKind(EditionKind[GameRecap]):
    def load(self, tx: Tx, entry: OutboxEntry, now: float) -> GameRecap | None:
        return _game_recap(tx, entry.server_id, entry.subject)


PUZZLE_RECAP = _PuzzleRecapKind(Series.PUZZLE, "recap", 10)
GAME_RECAP = _GameRecapKind(Series.GAME, "recap", 10)


class DailyRecaps(Service):
    @reads
    def refreshed(self, tx: Tx, recap: GameRecap) -> GameRecap:
        return _game_recap(tx, recap.edition.server_id, recap.edition.id) or recap

    async def chart(self, recap: GameRecap) -> Chart:
        game = recap.edition
        par, unsolved = game.par, game.players - game.solvers
        assert par is not None
        return await self.workers.chores.run(None, 5, lambda _: daily_game_chart(recap.wins, unsolved, par))

    @reads
    def solvers(self, tx: Tx, caller: Caller, series: Series, edition_id: int, page: int) -> SolversPage:
        edition = editions.of(series).get(tx, caller.server_id, edition_id)
        if edition is None or not edition.closed:
            raise UnknownError
        page = min(page, max(edition.solvers - 1, 0) // _PAGE)
        found = results.solvers(tx, edition, _PAGE + 1, page * _PAGE)
        return SolversPage(edition, found[:_PAGE], page, is_last=len(found) <= _PAGE)


def _server_streak(tx: Tx, edition: PuzzleEdition) -> int:
    """How many puzzles running somebody has solved, if it has lately hung on a few members."""
    counts = list(takewhile(bool, puzzles.solver_counts(tx, edition)))
    return len(counts) if min(counts[:_LATELY], default=0) <= _FEW else 0


def _game_recap(tx: Tx, server_id: int, game_id: int) -> GameRecap | None:
    game = editions.GAMES.get(tx, server_id, game_id)
    if game is None or game.match_id is None:
        return None
    wins, named = game_plays.wins(tx, game.id), recognition.NAMED
    accuracy, estimated, unreviewed = game_plays.best_accuracy(tx, game.id)
    best = None
    if accuracy is not None:
        best = BestPlayed(accuracy, results.with_accuracy(tx, game, named, accuracy), estimated)
    return GameRecap(
        edition=game,
        channel_id=schedules.of(tx, server_id).channel_id,
        secret=matches.load(tx, server_id, game.match_id, NOBODY).boards[0].secret or "",
        wins=wins,
        fewest=results.in_guesses(tx, game, named, min(wins)) if wins else Names(),
        best_played=best,
        unreviewed=unreviewed,
        recognition=recognition.of_edition(tx, game),
    )
