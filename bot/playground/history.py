"""Two weeks of pretend play, so that streaks, points, roles and the archive have something to show."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from bot.models.calendar import Slot, local_date, midnight, slots_from
from bot.models.caller import Caller
from bot.models.daily import GameEdition, PuzzleEdition, Schedule, Series
from bot.models.outbox import Receipt
from bot.models.par import Par
from bot.models.rewards import RoleSettings
from bot.modes import mode_of
from bot.modes.context import Question
from bot.services.daily import delivery, play, posts, progress, recaps, roles
from bot.services.match_changes import change, new_context
from bot.services.pars import best_play
from bot.store import matches, members
from bot.store.daily import awards, editions, game_plays, games
from bot.store.database import Database, Tx
from engine import Budget, Clue, Variant
from engine.codemaker import random_secret_left
from engine.puzzles import Puzzle, generate

DAYS = 14
_NOON = 12 * 3600


class Habit(NamedTuple):
    """Days are counted from 1."""

    absent: Sequence[int] = ()
    fails: Sequence[int] = ()
    slips: float = 0.3
    """The chance of a wrong try, and of a hint, on a puzzle that they solve."""


HABITS = (
    Habit(absent=[10]),  # has spent a freeze, and earns the next with today's solve
    Habit(absent=[3, 4], fails=[6], slips=0.5),
    Habit(slips=0.1),
    Habit(absent=[2, 5, 9, 12, 13], fails=[8], slips=0.6),
    Habit(absent=range(1, DAYS)),  # a newcomer
)
"""One for each player."""


class _Answers(dict[Question, Any]):
    """Answers a mode's questions on the spot, since nobody is waiting for the database yet."""

    def __contains__(self, question: object) -> bool:
        return True

    def __missing__(self, question: Question) -> Any:
        return question.answer(Budget(1, time.perf_counter))


async def invent(path: Path, schedule: Schedule, rewards: RoleSettings, players: Sequence[Caller]) -> None:
    """Set the daily up as of two weeks ago, and play every day before today by the real rules.

    It is one transaction, so the scheduler never sees a day half played. `players` carry the time now.
    """
    rng, now = Random(1), players[0].now
    today = local_date(schedule.zone, now)
    first = today - timedelta(days=DAYS)
    schedule = replace(schedule, since=midnight(schedule.zone, first))
    past = list(takewhile(lambda slot: slot.date < today, slots_from(schedule, first)))
    # Hard ones would take most of the start's time to make.
    puzzles = [
        generate(schedule.kinds[0], "easy" if slot.date.weekday() < 2 else "medium", rng) for slot in past
    ]
    assert schedule.game is not None
    par = best_play(schedule.game, Budget(1, time.perf_counter))

    def play_days(tx: Tx) -> None:
        members.remember(tx, players[0])
        delivery.adopt_schedule(tx, schedule, schedule.since)
        roles.adopt(tx, schedule.server_id, rewards, schedule.since)
        for slot, puzzle in zip(past, puzzles, strict=True):
            _play_day(tx, schedule, slot, (puzzle, par), players, rng)

    # The bot's own connection would wake its timers from here, where the clock is not the simulated one.
    database = Database(path)
    await database.open()
    try:
        await database.write(play_days)
    finally:
        await database.close()


def _play_day(
    tx: Tx, schedule: Schedule, slot: Slot, made: tuple[Puzzle, Par], players: Sequence[Caller], rng: Random
) -> None:
    puzzle, game = _open(tx, schedule, slot, *made)
    for player, habit in zip(players, HABITS, strict=True):
        if puzzle.number not in habit.absent:
            caller = replace(player, now=slot.starts_at + _NOON)
            _answer_puzzle(tx, caller, puzzle, habit, rng)
            _play_game(tx, caller, game, rng)
    delivery.close_due(tx, schedule.server_id, puzzle.closes_at)
    for edition in (puzzle, game):
        posts.EDIT[edition.series].cancel(tx, schedule.server_id, edition.id)
    recaps.PUZZLE_RECAP.cancel(tx, schedule.server_id, puzzle.id)
    # The channel gets only the game's recaps of yesterday and of the day that ended the last week.
    if game.number < DAYS and not (game.number > DAYS - 7 and awards.of_edition(tx, game)):
        recaps.GAME_RECAP.cancel(tx, schedule.server_id, game.id)
        for board in game_plays.unreviewed(tx, len(players), game.id):
            game_plays.save_accuracy(tx, board, None, estimated=False)


def _open(
    tx: Tx, schedule: Schedule, slot: Slot, puzzle: Puzzle, par: Par
) -> tuple[PuzzleEdition, GameEdition]:
    """The day's editions, open as if they had been posted."""
    server_id = schedule.server_id
    delivery.fill_puzzle(tx, schedule, slot, puzzle, slot.starts_at)
    delivery.fill_game(tx, schedule, slot, slot.starts_at)
    games.set_par(tx, editions.GAMES.unclosed(tx, server_id)[0].id, par)
    for series in Series:
        (edition,) = editions.of(series).unclosed(tx, server_id)
        posts.open_edition(tx, edition, Receipt(schedule.channel_id), slot.starts_at)
    return editions.PUZZLES.open(tx, server_id)[0], editions.GAMES.open(tx, server_id)[0]


def _answer_puzzle(tx: Tx, caller: Caller, edition: PuzzleEdition, habit: Habit, rng: Random) -> None:
    answer = edition.puzzle.answer
    wrong = [answer[turn:] + answer[:turn] for turn in range(1, edition.tries + 1)]
    if rng.random() < habit.slips:
        progress.count_hints(tx, caller, edition.id, 1)
    slips = edition.tries if edition.number in habit.fails else int(rng.random() < habit.slips)
    for code in (*wrong[:slips], answer):
        play.give_answer(tx, caller, edition, code)


def _play_game(tx: Tx, caller: Caller, game: GameEdition, rng: Random) -> None:
    """Each guess is any code that could still be the secret."""
    match = matches.load(tx, caller.server_id, game.match_id or 0, caller.user_id)
    mode, context = mode_of(match), new_context(caller, _Answers())
    context.interaction_id = None

    def guess_all() -> None:
        mode.sit(match, context)
        for code in _guesses(game.variant, match.boards[0].secret or "", rng):
            mode.guess(match, context, code)

    change(tx, match, context, guess_all)


def _guesses(variant: Variant, secret: str, rng: Random) -> list[str]:
    clues: list[Clue] = []
    while len(clues) < variant.max_guesses and not (clues and clues[-1].guess == secret):
        guess = random_secret_left(variant, clues, rng)
        clues.append(Clue(guess, variant.score(secret, guess)))
    return [clue.guess for clue in clues]
