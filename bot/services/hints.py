"""Hints in three steps. A position has one of each, whoever asks."""

from collections.abc import Sequence
from random import Random

from bot.models.advice import Advice
from bot.models.caller import Caller
from bot.models.errors import RefusalError, UnknownError
from bot.models.match import Board, HintTaken, Level, Match, Seat
from bot.modes import mode_of
from bot.modes.context import Context
from bot.services.base import reads
from bot.services.match_changes import MatchService, MatchUpdate, Wait, change, locate, require_unfinished
from bot.services.paste_guard import games_with
from bot.store import house, matches
from bot.store.database import Tx
from engine import Budget, Clue, Variant
from engine.puzzles import next_deduction
from engine.solver import Hint, hint, remaining

LEVELS = list(Level)


class HintCostError(Exception):
    """The hint would be a ranked game's first, and the member has not agreed to what it costs."""

    def __init__(self, match: Match) -> None:
        self.match = match


class Hints(MatchService):
    async def give(
        self,
        caller: Caller,
        match_id: int | None,
        level: Level | None,
        strategy: str | None,
        wait: Wait,
        *,
        agreed: bool = False,
    ) -> Advice:
        """With no `level`, the next step after what this position has already been told.

        Raises `HintCostError` if the member must be asked first.
        """

        def work(tx: Tx, context: Context) -> Advice:
            match = context.match = locate(tx, caller, match_id)
            require_unfinished(match, caller.now)
            mode = mode_of(match)
            _require_hints(match, level or Level.COUNT)
            with matches.saving(tx, match):
                seat, board = mode.sit(match, context)
            if not agreed:
                _require_no_cost(match, board)
            chosen = level or _next_level(match, seat, board)
            earlier = _given(match, board.number, len(board.moves), chosen)
            content = _content(match, board, chosen, strategy, context)
            if earlier and earlier.told and earlier.told != _told(content):
                content = earlier.told
            number, is_new = -1, False
            if content is not None:
                taken = HintTaken(seat.number, board.number, len(board.moves), chosen, _told(content))
                number, is_new = _record(tx, match, context, taken)
            return Advice(match, board.number, number, chosen, _after(match, chosen), content, is_new)

        return await self._attempt(caller, work, wait)

    @reads
    def highest(self, tx: Tx, caller: Caller) -> Level:
        """What `/hint` gives when no level is named."""
        return house.rules(tx, caller.server_id).hints or Level.COUNT

    async def play(self, caller: Caller, match_id: int, number: int, wait: Wait) -> MatchUpdate:
        """Play the guess that a hint suggested. Its button cannot carry it, since it may be the secret."""

        def work(tx: Tx, context: Context) -> MatchUpdate:
            match = context.match = matches.load(tx, caller.server_id, match_id)
            require_unfinished(match, caller.now)
            taken = match.hints[number] if number < len(match.hints) else None
            guess = taken.told if taken and taken.level is Level.BEST else None
            own = match.board_of(match.seat_of(caller.user_id))
            if not taken or not guess or own is not match.board(taken.board):
                raise UnknownError
            if taken.position != len(match.board(taken.board).moves):
                raise RefusalError("The board has moved on since that hint. `/board` shows it.")
            return change(tx, match, context, lambda: mode_of(match).guess(match, context, guess))

        return await self._attempt(caller, work, wait)

    async def vet_paste(
        self, caller: Caller, clues: Sequence[Clue], *, agreed: bool = False
    ) -> Advice | None:
        """Before `/solve` answers: count an open game's rows as a hint on it, or refuse where it has none."""

        def work(tx: Tx, context: Context) -> Advice | None:
            games = games_with(tx, caller, clues)
            counted = [_count_paste(tx, match, context, agreed) for match in games]
            return max(counted, key=lambda advice: advice.is_new and advice.match.shared, default=None)

        return await self._attempt(caller, work)


def _require_hints(match: Match, level: Level, opening: str = "") -> None:
    mode = mode_of(match)
    if not mode.gives_hints:
        raise RefusalError(f"{opening}{mode.title} games have no hints.")
    if match.house.hints is None:
        raise RefusalError(f"{opening}This server's moderators have turned hints off.")
    if level not in match.house.hint_levels:
        highest = match.house.hints
        raise RefusalError(f"{opening}Hints in this server go no further than `/hint level:{highest}`.")


def _require_no_cost(match: Match, board: Board) -> None:
    if board.moves and mode_of(match).is_ranked(match) and not match.hinted:
        raise HintCostError(match)


def _count_paste(tx: Tx, match: Match, context: Context, agreed: bool) -> Advice:
    _require_hints(match, Level.BEST, "Those clues are from a game that is still open. ")
    with matches.saving(tx, match):
        seat, board = mode_of(match).sit(match, context)
    if not agreed:
        _require_no_cost(match, board)
    taken = HintTaken(seat.number, board.number, len(board.moves), Level.BEST)
    number, is_new = _record(tx, match, context, taken)
    return Advice(match, board.number, number, Level.BEST, None, None, is_new)


def _given(match: Match, board: int, position: int, level: Level) -> HintTaken | None:
    return next((h for h in match.hints if (h.board, h.position, h.level) == (board, position, level)), None)


def _record(tx: Tx, match: Match, context: Context, taken: HintTaken) -> tuple[int, bool]:
    """The hint's place among the match's, and whether it is the position's first of its level."""
    earlier = _given(match, taken.board, taken.position, taken.level)
    if earlier is None:
        change(tx, match, context, lambda: match.hints.append(taken))
        return len(match.hints) - 1, True
    with matches.saving(tx, match):
        earlier.told = earlier.told or taken.told  # a paste into `/solve` names no guess
    return match.hints.index(earlier), False


def _told(content: int | str | Hint | None) -> str | None:
    if isinstance(content, Hint):
        return content.guess
    return content if isinstance(content, str) else None


def _after(match: Match, level: Level) -> Level | None:
    return next(iter(match.house.hint_levels[LEVELS.index(level) + 1 :]), None)


def _next_level(match: Match, seat: Seat, board: Board) -> Level:
    told = [h.level for h in match.hints_on(board) if (h.seat, h.position) == (seat.number, len(board.moves))]
    highest = match.house.hint_levels[-1]
    if not board.moves:
        return highest  # an empty board has nothing to count or deduce
    return _after(match, max(told, key=LEVELS.index)) or highest if told else Level.COUNT


def _content(
    match: Match, board: Board, level: Level, strategy: str | None, context: Context
) -> int | str | Hint | None:
    if level is Level.COUNT:
        return context.ask(remaining, match.variant, board.clues)
    if level is Level.DEDUCTION:
        said = (h.told for h in match.hints_on(board) if h.level is level and h.position < len(board.moves))
        return context.search(_deduction, match.variant, board.clues, frozenset(filter(None, said)))
    return context.search(_best, match.variant, board.clues, strategy)


def _deduction(budget: Budget, variant: Variant, clues: Sequence[Clue], said: frozenset[str]) -> str | None:
    deduction = next_deduction(variant, clues, budget, said=said)
    return deduction.text if deduction else None


def _best(budget: Budget, variant: Variant, clues: Sequence[Clue], strategy: str | None) -> Hint:
    return hint(variant, clues, strategy=strategy, budget=budget, rng=Random())
