"""The way in which every change to a match is made."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.models.caller import Caller
from bot.models.errors import BusyError, RefusalError
from bot.models.match import Match, Seat
from bot.modes import mode_of
from bot.modes.context import Context, Question, UnansweredError
from bot.services import match_posts, same_code
from bot.services.base import SYSTEM_RANDOM, Service
from bot.services.daily import scoring
from bot.services.standings.recording import record_result
from bot.store import matches, members
from bot.store.database import Tx
from bot.store.match_loading import personalise

T = TypeVar("T")

SEARCH_SECONDS = 1.8
_ATTEMPTS = 40  # more than a board has rows, each of which can make an answer stale

Wait = Callable[[Match], Awaitable[None]]
"""Called before the solver is, so that the interaction can be deferred."""


@dataclass(frozen=True)
class MatchUpdate:
    """A match just after a change."""

    match: Match
    seat: Seat | None = None
    """The caller's."""
    news: bool = False
    """Whether the public message is now out of date."""
    pings: tuple[int, ...] = ()


class WhichGameError(Exception):
    """The caller has two games here, and did not say which they meant."""

    def __init__(self, choices: list[Match]) -> None:
        self.choices = choices


async def no_wait(match: Match) -> None:
    pass


class MatchService(Service):
    async def _attempt(
        self, caller: Caller | float, work: Callable[[Tx, Context], T], wait: Wait = no_wait
    ) -> T:
        """Run `work` as one transaction, answering off the event loop whatever it asks of the solver.

        For the bot's own work, `caller` is just the time.
        """
        answers: dict[Question, Any] = {}

        def attempt(tx: Tx) -> T:
            if isinstance(caller, Caller):
                members.remember(tx, caller)
            return work(tx, context)

        for _ in range(_ATTEMPTS):
            context = new_context(caller, answers)
            try:
                return await self.database.write(attempt)
            except UnansweredError as unanswered:
                question = unanswered.question
            if context.match:
                await wait(context.match)
            answers[question] = await self._answer(context.user_id or None, question)
        raise BusyError("The board is changing too fast for me. Nothing was lost: try again.")

    async def _answer(self, user_id: int | None, question: Question) -> Any:
        lane = self.workers.search if question.searches else self.workers.quick
        return await lane.run(user_id, SEARCH_SECONDS, question.answer)


def new_context(caller: Caller | float, answers: dict[Question, Any]) -> Context:
    if not isinstance(caller, Caller):
        return Context(caller, SYSTEM_RANDOM, answers)
    return Context(
        caller.now,
        SYSTEM_RANDOM,
        answers,
        caller.user_id,
        caller.moderator,
        caller.interaction_id,
        caller.name,
    )


def locate(tx: Tx, caller: Caller, match_id: int | None, *, as_player: bool = True) -> Match:
    """The match with this id; with none, the caller's match in this channel, or else their private one."""
    if match_id is not None:
        return matches.load(tx, caller.server_id, match_id, caller.user_id)
    # Were a damaged match left out, a guess meant for it could be played in another.
    unfinished = matches.in_slots(tx, caller, strict=True)
    if not any(m.takes_place or mode_of(m).expects_guess(m, caller.user_id) for m in unfinished):
        unfinished = [m for m in matches.open_to_all(tx, caller) if mode_of(m).paced] or unfinished
    if not unfinished:
        raise RefusalError("You have no game here. `/play` starts one.")
    # One that takes no place may stay open long after the caller has finished with it.
    theirs = [
        m
        for m in unfinished
        if (m.takes_place and not as_player) or mode_of(m).expects_guess(m, caller.user_id)
    ]
    # A match that does not admit the caller is the last resort: its mode will say why.
    choices = [m for m in theirs if m.channel_id == caller.channel_id] or theirs or unfinished
    if len(choices) > 1:
        raise WhichGameError(choices)
    return choices[0]


def change(
    tx: Tx, match: Match, context: Context, apply: Callable[[], object], *, visible: bool = True
) -> MatchUpdate:
    """Apply a change to an unfinished match and save it. A `visible` one changes the public message."""
    mode, version = mode_of(match), match.version
    apply()
    is_news = not context.moved
    if seat := own_seat(tx, match, context.user_id):
        seat.name = context.name
        before, scores = seat.standing, seat.scores
        mode.update_standing(match, seat)
        if mode.earns_daily_points and seat.standing != before:
            scoring.record_standing(tx, match, seat, before, context.now)
        is_news = is_news or (before, scores) != (seat.standing, seat.scores)
    match.version += visible
    if context.moved:
        match.expires_at = mode.deadline(match, context.now)
    matches.save(tx, match)
    if mode.paced and is_news and match.version != version:
        match_posts.owe_card(tx, match, context.now)
    if match.over:
        if match.shared:
            matches.lift_bars(tx, match)
        record_result(tx, match)
        if match.options.original:
            same_code.count_attempt(tx, match, context.now)
    return MatchUpdate(match, seat, match.version != version, tuple(context.pings))


def own_seat(tx: Tx, match: Match, user_id: int) -> Seat | None:
    """A member's seat, with their notation if the match gives them a board of their own."""
    seat = match.seat_of(user_id)
    if seat and match.private_boards and seat.notation is None:
        personalise(tx, match, seat)
    if seat and mode_of(match).earns_daily_points:
        scoring.add_streak(tx, match, seat)
    return seat


def require_unfinished(match: Match, now: float) -> None:
    if match.over or now >= match.expires_at:
        raise RefusalError("This game is over. `/play` starts a new one.")
