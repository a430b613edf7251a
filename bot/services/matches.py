"""Starting, playing and ending matches."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial

from bot.models.caller import Caller
from bot.models.errors import RefusalError, ReplayedError, UnknownError
from bot.models.match import NOBODY, Ending, HouseRules, Match, Options, Seat, Setup
from bot.modes import MODES, mode_of, offered_modes
from bot.modes.base import Mode
from bot.modes.context import Context
from bot.services import same_code
from bot.services.base import reads, writes
from bot.services.challenges import check_challenge
from bot.services.match_changes import (
    MatchService,
    MatchUpdate,
    Wait,
    change,
    locate,
    new_context,
    no_wait,
    own_seat,
    require_unfinished,
)
from bot.services.standings.warm_up import next_warm_up
from bot.services.tournaments import check_room
from bot.store import drafts, house, matches
from bot.store.database import Tx
from bot.store.match_loading import personalise
from engine import Feedback, Variant
from engine.text import listed


class SlotTakenError(Exception):
    """The member already has a private game, or the channel a shared one."""

    def __init__(self, match: Match) -> None:
        self.match = match


class Matches(MatchService):
    async def start(self, caller: Caller, setup: Setup, wait: Wait = no_wait) -> MatchUpdate:
        """Raises `SlotTakenError` if another match is in the way."""
        return await self._attempt(caller, lambda tx, context: _start(tx, caller, setup, context), wait)

    @reads
    def check(self, tx: Tx, caller: Caller, setup: Setup) -> None:
        """Refuse a shared game that could not start, before a thread is opened for it."""
        _lay_out(caller, setup, new_context(caller, {}), HouseRules())
        check_challenge(tx, caller, setup)

    @writes
    def keep_setup(self, tx: Tx, caller: Caller, setup: Setup) -> int:
        """Hold a setup while the member decides about the game that is in its way."""
        content = {"mode": setup.mode, "variant": setup.variant.to_dict(), "options": asdict(setup.options)}
        return drafts.add(tx, caller, "setup", content)

    async def start_instead(self, caller: Caller, match_id: int, draft_id: int, wait: Wait) -> MatchUpdate:
        """Give up a private match and start the kept setup, both or neither."""

        def work(tx: Tx, context: Context) -> MatchUpdate:
            kept = drafts.get(tx, caller, "setup", draft_id)
            drafts.remove(tx, draft_id)
            old = matches.load(tx, caller.server_id, match_id, caller.user_id)
            if not old.over:
                context.match = old
                change(tx, old, context, lambda: _stop(mode_of(old), old, context, for_everyone=False))
            variant, options = Variant.from_dict(kept["variant"]), Options(**kept["options"])
            return _start(tx, caller, Setup(mode=kept["mode"], variant=variant, options=options), context)

        return await self._attempt(caller, work, wait)

    @reads
    def setup_like(self, tx: Tx, caller: Caller, match_id: int) -> Setup:
        """The setup for playing a match again, with the caller as starter."""
        match = matches.load(tx, caller.server_id, match_id, caller.user_id)
        variant = house.load(tx, caller.server_id).successor(match.variant)
        return replace(mode_of(match).again(match, caller.user_id), variant=variant)

    async def act(
        self,
        caller: Caller,
        match_id: int | None,
        apply: Callable[[Mode, Match, Context], object],
        wait: Wait = no_wait,
        *,
        visible: bool = True,
        as_player: bool = True,
    ) -> MatchUpdate:
        """Let a match's mode do something for the caller. With no id, it is the caller's match here."""

        def work(tx: Tx, context: Context) -> MatchUpdate:
            if matches.was_played(tx, caller.interaction_id):
                raise ReplayedError
            match = context.match = locate(tx, caller, match_id, as_player=as_player)
            require_unfinished(match, caller.now)
            _follow_player(tx, match, caller)
            own_seat(tx, match, caller.user_id)
            return change(tx, match, context, lambda: apply(mode_of(match), match, context), visible=visible)

        return await self._attempt(caller, work, wait)

    async def guess(
        self, caller: Caller, match_id: int | None, text: str, wait: Wait = no_wait
    ) -> MatchUpdate:
        return await self.act(
            caller, match_id, lambda mode, match, context: mode.guess(match, context, text), wait
        )

    @writes
    def keep_guess(self, tx: Tx, caller: Caller, text: str) -> int:
        """Hold a guess while the member says which of two games it is for."""
        return drafts.add(tx, caller, "guess", text)

    async def guess_kept(self, caller: Caller, match_id: int, draft_id: int, wait: Wait) -> MatchUpdate:
        text = await self.database.read(lambda tx: drafts.get(tx, caller, "guess", draft_id))
        return await self.guess(caller, match_id, text, wait)

    async def sit(self, caller: Caller, match_id: int, *, to_guess: bool = False) -> MatchUpdate:
        """Take a seat, which in a race is joining it. With `to_guess`, it must be the caller's turn."""

        def apply(mode: Mode, match: Match, context: Context) -> None:
            seat, board = mode.sit(match, context)
            if to_guess:
                mode.check_turn(match, seat, board)

        return await self.act(caller, match_id, apply, visible=False)

    async def open_round(self, caller: Caller, match_id: int, number: int) -> MatchUpdate:
        return await self.act(
            caller, match_id, lambda mode, m, context: mode.open_round(m, context, number), visible=False
        )

    async def press_key(self, caller: Caller, match_id: int, symbol: str | None) -> MatchUpdate:
        """Add a symbol to the keypad's draft, or with `None` take the last one back."""

        def apply(mode: Mode, match: Match, context: Context) -> None:
            seat, _ = mode.sit(match, context)
            if symbol is None:
                seat.draft = seat.draft[:-1]
            elif symbol in set(match.variant.symbols):
                seat.draft = (seat.draft + symbol)[: match.variant.length]
            else:
                raise UnknownError

        return await self.act(caller, match_id, apply, visible=False)

    async def guess_draft(self, caller: Caller, match_id: int, wait: Wait) -> MatchUpdate:
        """Play what the keypad holds. A second tap finds it empty, and does nothing."""

        def apply(mode: Mode, match: Match, context: Context) -> None:
            if draft := mode.sit(match, context)[0].draft:
                mode.guess(match, context, draft)

        return await self.act(caller, match_id, apply, wait)

    async def set_practice(self, caller: Caller, match_id: int, practice: bool) -> MatchUpdate:
        return await self.act(
            caller, match_id, lambda mode, m, context: mode.set_practice(m, context, practice)
        )

    async def take_back(self, caller: Caller, match_id: int) -> MatchUpdate:
        return await self.act(caller, match_id, lambda mode, match, context: mode.take_back(match, context))

    async def grade(
        self, caller: Caller, match_id: int, row: int, feedback: Feedback, wait: Wait, *, fixing: bool
    ) -> MatchUpdate:
        def apply(mode: Mode, match: Match, context: Context) -> None:
            mode.grade(match, context, row, feedback, fixing=fixing)

        return await self.act(caller, match_id, apply, wait)

    async def check_may_set(self, caller: Caller, match_id: int) -> MatchUpdate:
        return await self.act(
            caller, match_id, lambda mode, m, context: mode.board_to_set(m, context), visible=False
        )

    async def set_secret(self, caller: Caller, match_id: int, text: str) -> MatchUpdate:
        return await self.act(
            caller, match_id, lambda mode, match, context: mode.set_secret(match, context, text)
        )

    async def decline(self, caller: Caller, match_id: int) -> MatchUpdate:
        return await self.act(caller, match_id, lambda mode, match, context: mode.decline(match, context))

    async def check_stop(self, caller: Caller, match_id: int, *, for_everyone: bool) -> MatchUpdate:
        def check(mode: Mode, match: Match, context: Context) -> None:
            if for_everyone or not mode.may_resign(match, caller.user_id):
                mode.check_may_end(match, context)
            else:
                mode.check_may_resign(match, context)

        return await self.act(caller, match_id, check, visible=False)

    async def stop(
        self, caller: Caller, match_id: int | None, wait: Wait, *, for_everyone: bool
    ) -> MatchUpdate:
        """Give up if the caller has a board of their own to give up; otherwise end the match."""
        return await self.act(
            caller, match_id, partial(_stop, for_everyone=for_everyone), wait, as_player=False
        )

    @writes
    def look(self, tx: Tx, caller: Caller, match_id: int | None) -> MatchUpdate:
        match = locate(tx, caller, match_id, as_player=False)
        _follow_player(tx, match, caller)
        return MatchUpdate(match, own_seat(tx, match, caller.user_id))

    @writes
    def share(self, tx: Tx, caller: Caller, match_id: int) -> tuple[Match, Seat]:
        """A finished game and the caller's seat, for the one time that they post their result."""
        match = matches.load(tx, caller.server_id, match_id, caller.user_id)
        seat = own_seat(tx, match, caller.user_id)
        if seat is None or not mode_of(match).has_result(match, seat):
            raise RefusalError("Only its player can share a game, once it is over and if they made a guess.")
        if seat.has_shared:
            raise RefusalError("You have already shared this game.")
        seat.has_shared, seat.name = True, caller.name
        matches.save(tx, match)
        return match, seat

    @reads
    def newer(self, tx: Tx, match: Match) -> Match | None:
        """The match as it is now, if its public message should no longer show `match`."""
        if matches.version(tx, match.id) in (None, match.version):
            return None
        return matches.load(tx, match.server_id, match.id, NOBODY)

    @writes
    def record_board(self, tx: Tx, match: Match, message_id: int) -> int | None:
        """Note a newly posted public board, and return the message that is now spare."""
        return matches.keep_newest(tx, match.id, "message_id", message_id)

    @writes
    def record_notice(self, tx: Tx, match: Match, message_id: int) -> int | None:
        return matches.keep_newest(tx, match.id, "notice_id", message_id)

    @writes
    def drop_notice(self, tx: Tx, match: Match) -> int | None:
        return matches.drop_notice(tx, match.id)


def _follow_player(tx: Tx, match: Match, caller: Caller) -> None:
    """A private game is in the channel where it was last shown, so `/guess` there may mean it."""
    if not match.shared and match.channel_id != caller.channel_id and match.seat_of(caller.user_id):
        with matches.saving(tx, match):
            match.channel_id = caller.channel_id


def _stop(mode: Mode, match: Match, context: Context, *, for_everyone: bool) -> None:
    if not for_everyone and mode.may_resign(match, context.user_id):
        mode.resign(match, context)
    else:
        mode.check_may_end(match, context)
        mode.close(match, context, Ending.ENDED)


def _start(tx: Tx, caller: Caller, setup: Setup, context: Context) -> MatchUpdate:
    mode = MODES[MODES[setup.mode].played_as(setup)]
    if mode.paced:
        check_room(tx, caller)
    if mode.takes_place and (other := matches.in_place(tx, caller, shared=mode.is_shared(setup))):
        raise SlotTakenError(other)
    for other in matches.in_slots(tx, caller):
        if mode_of(other).disposable:
            change(tx, other, context, partial(mode_of(other).resign, other, context))
    setup = replace(setup, mode=mode.name, variant=house.as_shown(tx, caller.server_id, setup.variant))
    match = _lay_out(caller, setup, context, house.rules(tx, caller.server_id))
    check_challenge(tx, caller, setup)
    if mode.is_ranked(match):
        match.options = replace(match.options, warm_up=next_warm_up(tx, caller.server_id, caller.user_id))
    matches.add(tx, match)
    if match.options.original:
        same_code.deal(tx, caller, match)
    if not match.shared:
        personalise(tx, match, match.seats[0])
    return MatchUpdate(match, match.seats[0], news=True, pings=tuple(context.pings))


def _lay_out(caller: Caller, setup: Setup, context: Context, rules: HouseRules) -> Match:
    mode = MODES[setup.mode]
    _check_options(mode, setup)
    match = context.match = Match(
        server_id=caller.server_id,
        channel_id=caller.channel_id,
        mode=mode.name,
        variant=setup.variant.with_any_word() if mode.member_sets_secret else setup.variant,
        options=setup.options,
        house=rules,
        shared=mode.is_shared(setup),
        takes_place=mode.takes_place,
        private_boards=mode.private_boards,
        created_at=caller.now,
    )
    if match.shared and caller.in_dm:
        raise RefusalError("That game needs other people, so start it in a server. Here you can play me.")
    mode.start(match, setup, context)
    if starter := match.seat_of(caller.user_id):
        starter.name = caller.name
    match.expires_at = mode.deadline(match, caller.now)
    return match


def _check_options(mode: Mode, setup: Setup) -> None:
    for name, value in (vars(setup.options) | {"opponent": setup.opponent_id}).items():
        if value and name not in mode.options:
            takers = listed([f"`{other.name}`" for other in offered_modes() if name in other.options])
            raise RefusalError(f"`{name}` goes with mode {takers}, not `{mode.name}`.")
