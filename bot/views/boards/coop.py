"""The board that a channel shares, in co-op and hosted games."""

from bot.models.match import Match, Role, Seat, State
from bot.models.text import moment
from bot.modes.coop import narrowing_shares
from bot.views.boards import controls
from bot.views.boards.cards import Cards
from bot.views.boards.rows import (
    board_rows,
    guesses,
    guesses_left,
    heading,
    hints_note,
    points_note,
    reveal,
    tone,
    why_unsolved,
)
from bot.views.parts import Card, fitted, lines, row, small


def public(match: Match) -> Card:
    starter = match.seats[0]
    if match.state is State.WAITING:
        return Card(
            heading(match),
            lines(
                f"{starter.label} is choosing a code for the channel to find.",
                small(f"Lapses {moment(match.expires_at)}."),
            ),
            row(
                controls.set_code_button(match),
                controls.give_up_button(match, "Cancel"),
            ),
        )
    if match.over:
        return _result(match)
    whose = f"{starter.label} set the code. Anyone else" if starter.role is Role.HOST else "Anyone"
    return Card(
        heading(match),
        _rows(match),
        lines(
            f"{whose} can guess. {guesses_left(match, match.boards[0])}",
            small(f"If nobody does, the game ends {moment(match.expires_at)}.")
            if match.options.next_after is None
            else small("This board stays open until it is finished."),
        ),
        row(
            controls.guess_button(match),
            controls.board_notes_button(match, match.boards[0]),
            controls.hint_button(match),
            controls.give_up_button(match, "End"),
        ),
    )


def private(match: Match, seat: Seat) -> Card:
    if match.state is not State.OPEN or seat.role is Role.HOST:
        return public(match)
    return Card(
        heading(match), _rows(match), guesses_left(match, match.boards[0]), *controls.entry(match, seat)
    )


def _rows(match: Match) -> str:
    """The @ marks a name, which lets `/solve` skip it in a pasted row."""
    return board_rows(match, match.boards[0], lambda _, move: f" · @{match.seats[move.seat].label}")


def _next_board(match: Match) -> str | None:
    """Without a tense, since the card is not edited when the time comes."""
    if match.options.next_after is None:
        return None
    at = (match.ended_at or 0) + match.options.next_after
    return f"Next board: {moment(at, 't')} ({moment(at)})"


def _result(match: Match) -> Card:
    board, starter = match.boards[0], match.seats[0]
    won = match.game(board).won
    if won:
        finder = match.seats[board.moves[-1].seat].label
        result = f"🎉 **Cracked in {guesses(len(board.moves))}** by {finder}{hints_note(match, board)}"
    else:
        result = f"{why_unsolved(match)} {reveal(match, board)}"
    hosted = starter.role is Role.HOST
    shares = fitted((f"{seat.label} {share:.0%}" for seat, share in narrowing_shares(match)), 400, " · ")
    return Card(
        heading(match),
        _rows(match),
        lines(result, small(f"Set by {starter.label}.") if hosted and board.secret else None),
        shares and lines("**Who narrowed it down**", shares),
        lines(points_note(match), _next_board(match)),
        row(
            controls.again_button(match, "Host the next" if hosted else "Play again"),
            controls.review_button(match),
        ),
        tone=tone(match, won=won),
    )


CARDS = Cards(private=private, public=public)
