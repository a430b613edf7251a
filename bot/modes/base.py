"""The game loop, and everything that the rest of the bot may ask about a mode.

A mode is a subclass of `Mode` with a `name`, `title`, `summary` and `position`. It overrides whatever
differs from one member guessing at one secret:

- its facts, which are the class variables;
- how a match starts, who may sit and move, and what a move does;
- when and how a match ends;
- how a finished match counts, and how large its board can grow.

Its cards are `CARDS` in the module of `bot.views.boards` that is named like its own. No code outside
those two files tests a mode's name.
"""

from typing import ClassVar, NamedTuple

from bot.models.errors import RefusalError
from bot.models.match import NOBODY, Board, Ending, Match, Move, Role, Seat, Setup, State
from bot.models.points import LEAST_PLAYERS
from bot.modes.context import Context
from engine import Feedback, Variant, read_secret
from engine.codemaker import codes_left, evil_reply, some_secret

WAITING_SECONDS = 15 * 60


class Layout(NamedTuple):
    """The seats and boards of a match, for the check that its card fits a message."""

    shared: bool
    roles: tuple[Role, ...] = (Role.PLAYER,)
    owners: tuple[int | None, ...] = (0,)
    """Of each board that one card shows."""


class Mode:
    """As it stands, one member guesses at one secret."""

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    position: ClassVar[int]
    """Where it comes in lists of modes."""
    offered: ClassVar[bool] = True
    """Whether members start it with `/play`, rather than the bot on a schedule."""
    is_lesson: ClassVar[bool] = False
    """Whether it is part of Learn, and so uses up none of a newcomer's unranked games."""
    options: ClassVar[frozenset[str]] = frozenset()
    """The options of `/play` that this mode takes."""
    implied_by: ClassVar[frozenset[str]] = frozenset()
    """The options of `/play` that mean this mode when none is named."""
    takes_place: ClassVar[bool] = True
    """Whether it takes its channel's one place for a shared game, or its player's for a private one."""
    has_public_board: ClassVar[bool] = True
    """Whether a shared match has a card in the channel, which `/board` can bring down."""
    earns_daily_points: ClassVar[bool] = False
    """Whether it is the match of one of the server's daily games."""
    has_unranked_record: ClassVar[bool] = False
    """Whether `/stats` tells how its unranked games ended, besides counting them."""
    disposable: ClassVar[bool] = False
    """Whether it ends unasked when its player starts another game."""
    member_sets_secret: ClassVar[bool] = False
    """Whether a member chooses a secret. In a word game it may then be any word that can be guessed."""
    gives_hints: ClassVar[bool] = True
    shareable: ClassVar[bool] = True
    """Whether a player can post their result to the channel."""
    blind_guesses: ClassVar[bool] = False
    """Whether guesses are chosen before any reply, so that a review can only judge them as a set."""
    private_boards: ClassVar[bool] = False
    """Whether guesses stay private although the match is shared. See `PrivateBoards`."""
    fixed_deadline: ClassVar[bool] = False
    """Whether the match ends at a set time, rather than after a spell of idleness."""
    paced: ClassVar[bool] = False
    """Whether its public card stays where it is, and is edited through the outbox at a bounded rate."""

    def played_as(self, setup: Setup) -> str:
        """The name of the mode that plays this setup, where the options make it another kind of game."""
        return self.name

    def is_shared(self, setup: Setup) -> bool:
        return False

    def suits(self, variant: Variant) -> bool:
        """Whether menus offer it with this variant."""
        return True

    def start(self, match: Match, setup: Setup, context: Context) -> None:
        """Seat the starter first, and lay out the boards."""
        seat = seat_starter(match, context)
        secret = None if match.options.evil else match.variant.random_secret(context.rng)
        match.add_board(None if match.shared else seat, secret, context.now)

    def again(self, match: Match, user_id: int) -> Setup:
        """The setup for this member to start another match like it."""
        return match.setup

    def deadline(self, match: Match, now: float) -> float:
        """When the match expires if no move is made after `now`."""
        if match.state is State.WAITING:
            return now + WAITING_SECONDS
        return now + (match.house.shared_idle if match.shared else match.house.private_idle)

    def admits(self, match: Match, user_id: int) -> bool:
        """Whether this member could be guessing in the match."""
        return match.seat_of(user_id) is not None

    def expects_guess(self, match: Match, user_id: int) -> bool:
        """Whether a `/guess` by this member, which names no game, could mean this one."""
        return self.admits(match, user_id)

    def sit(self, match: Match, context: Context) -> tuple[Seat, Board]:
        """The caller's seat and the board they guess at, seating a newcomer where the mode admits one."""
        if not self.admits(match, context.user_id):
            raise RefusalError(self.why_not(match, context.user_id))
        require_open(match)
        seat = match.seat_of(context.user_id) or self.welcome(match, context)
        if match.shared:
            seat.seen_at = context.now
        board = match.board_of(seat)
        assert board is not None
        return seat, board

    def why_not(self, match: Match, user_id: int) -> str:
        return "That is someone else's game. `/play` starts your own."

    def welcome(self, match: Match, context: Context) -> Seat:
        if any(seat.barred_id == context.user_id for seat in match.seats):
            raise RefusalError("You left this game when you deleted your data. You can join the next one.")
        return match.add_seat(context.user_id, Role.PLAYER, context.now, context.name)

    def check_turn(self, match: Match, seat: Seat, board: Board) -> None:
        """Refuse if this seat may not guess just now."""

    def guess(self, match: Match, context: Context, text: str) -> None:
        seat, board = self.sit(match, context)
        self.check_turn(match, seat, board)
        self.move(match, context, seat, board, match.seen_by(seat).game(board).read(text))
        self.after_move(match, context, board)

    def move(self, match: Match, context: Context, seat: Seat, board: Board, guess: str) -> None:
        """Score a legal guess and put it on the board."""
        if board.secret is None:
            feedback = context.ask(evil_reply, match.variant, board.clues, guess)
        else:
            feedback = match.variant.score(board.secret, guess)
        record(context, seat, board, guess, feedback)

    def after_move(self, match: Match, context: Context, board: Board) -> None:
        if match.game(board).over:
            self.close(match, context, Ending.FINISHED)

    def update_standing(self, match: Match, seat: Seat) -> None:
        """Called for the caller's seat after every change, before it is saved."""

    def won(self, match: Match, board: Board) -> bool:
        """Whether this board's secret was found."""
        return match.game(board).won

    def boards_in_play(self, match: Match, user_id: int) -> list[Board]:
        """The boards whose rows this member can see, and on which a solver would be a help."""
        return match.boards

    def board_to_set(self, match: Match, context: Context) -> Board:
        """The board whose secret the caller is to choose."""
        raise RefusalError("Nobody sets a code in this game.")

    def set_secret(self, match: Match, context: Context, text: str) -> None:
        self.board_to_set(match, context).secret = read_secret(match.variant, text)
        context.moved = True
        if all(board.secret for board in match.boards):
            match.state = State.OPEN

    def answer_check(self, match: Match, context: Context, choice: int) -> None:
        """Take the member's answer to a coach's question."""
        raise RefusalError("This game asks no questions.")

    def suggest(self, match: Match, context: Context) -> None:
        """Put a sensible guess on the member's keypad."""
        raise RefusalError("Only a coached game suggests guesses. Others have **Hint**.")

    def set_practice(self, match: Match, context: Context, practice: bool) -> None:
        raise RefusalError("Only solo games can be practice.")

    def open_round(self, match: Match, context: Context, number: int) -> None:
        """Begin the caller's round with this number, from 1, if it is their next."""
        raise RefusalError("This game has one round.")

    def take_back(self, match: Match, context: Context) -> None:
        raise RefusalError("A guess that has had its reply can't be taken back.")

    def grade(self, match: Match, context: Context, row: int, feedback: Feedback, *, fixing: bool) -> None:
        """Take the member's grade for the waiting guess or, when `fixing`, a new one for an earlier row."""
        raise RefusalError("I score the guesses in this game.")

    def decline(self, match: Match, context: Context) -> None:
        raise RefusalError("This game is not a challenge.")

    def may_resign(self, match: Match, user_id: int) -> bool:
        """Whether this member can give up for themselves, rather than end the match for everybody."""
        return not match.shared and match.seat_of(user_id) is not None

    def check_may_resign(self, match: Match, context: Context) -> None:
        """Refuse a member who `may_resign`, but has nothing left to give up."""
        return

    def check_may_end(self, match: Match, context: Context) -> None:
        if not match.shared:
            raise RefusalError(self.why_not(match, context.user_id))
        if not context.moderator and match.seats[0].user_id != context.user_id:
            raise RefusalError(
                "One member can't give up for everybody. The starter or a moderator can end the game."
            )

    def resign(self, match: Match, context: Context) -> None:
        self.close(match, context, Ending.GAVE_UP)

    def leave(self, match: Match, context: Context) -> None:
        """The caller is about to lose their seat in a shared match. It must not be left waiting for them."""
        if match.state is State.WAITING and match.seats[0].user_id == context.user_id:
            self.close(match, context, Ending.ENDED)

    def expire(self, match: Match, context: Context) -> None:
        self.close(match, context, Ending.EXPIRED)

    def close(self, match: Match, context: Context, ending: Ending) -> None:
        if match.options.evil:
            board = match.boards[0]
            board.secret = context.ask(some_secret, match.variant, board.clues)
        seat = match.seat_of(context.user_id)
        match.state, match.ending, match.ended_at = State.OVER, ending, context.now
        match.ended_by = seat.number if seat else None
        for each in match.seats:
            each.barred_id = None

    def has_result(self, match: Match, seat: Seat) -> bool:
        """Whether this seat has played a game that it could share."""
        board = match.board_of(seat)
        return self.shareable and match.over and not match.shared and bool(board and board.moves)

    def players(self, match: Match) -> list[Seat]:
        """Who has played a game, once the match is over. Nobody has if no guess was made.

        With private boards, `match.summary.leaders` holds every player here.
        """
        return match.seats if any(board.moves for board in match.boards) else []

    def can_be_retried(self, match: Match) -> bool:
        """Whether others can try its code once its result is shared."""
        return False

    def points(self, match: Match) -> list[tuple[Seat, int]]:
        """What each member earns for playing together, if the finished match `earns_points`."""
        return []

    def earns_points(self, match: Match) -> bool:
        """It must have run its course, with enough members guessing."""
        if match.ending is not Ending.FINISHED or not self.points(match):
            return False
        return sum(seat.user_id is not None for seat in self.players(match)) >= LEAST_PLAYERS

    def rounds(self, match: Match) -> list[list[Board]]:
        """The boards of each round. Those of one round can be compared."""
        return [match.boards]

    def is_ranked(self, match: Match) -> bool:
        """Whether its one board counts towards the starter's average in the variant."""
        return False

    def rated_score(self, match: Match) -> float | None:
        """If it changes its two players' ratings: 1 if the first won, 0.5 for a draw and 0 if they lost."""
        return None

    def largest_layout(self, variant: Variant) -> Layout | None:
        """The match whose card is longest; `None` if the mode sees to it that every card fits."""
        return Layout(self.is_shared(Setup(mode=self.name, variant=variant)))


def seat_starter(match: Match, context: Context) -> Seat:
    """The caller, or the bot if it starts the match on a schedule."""
    if context.user_id == NOBODY:
        return match.add_seat(None, Role.BOT, context.now)
    return match.add_seat(context.user_id, Role.PLAYER, context.now)


def record(context: Context, seat: Seat, board: Board, guess: str, feedback: Feedback) -> None:
    board.moves.append(Move(guess, feedback, seat.number, context.now, context.interaction_id))
    # One interaction may bring several moves, and is recorded with the first.
    context.interaction_id = None
    context.moved = True
    seat.draft = ""


def count_codes(match: Match, context: Context, board: Board) -> None:
    """Note on each move how many codes were left after it."""
    for move, left in zip(board.moves, context.ask(codes_left, match.variant, board.clues), strict=True):
        move.remaining = left


def require_open(match: Match) -> None:
    if match.state is State.WAITING:
        raise RefusalError("This game has not begun: it is still waiting for a code.")
