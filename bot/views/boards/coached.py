"""The coached game's board, which says what each reply means."""

from discord import ButtonStyle, ui

from bot.models.coaching import COACHED_GAME, check_choices, check_is_open, fitting_codes
from bot.models.match import Board, Match, Seat
from bot.views.boards.cards import Cards
from bot.views.boards.controls import keypad
from bot.views.boards.rows import guesses, why_unsolved
from bot.views.home.controls import command_button
from bot.views.learn.entry import coached_game_button
from bot.views.parts import Card, Part, Tone, button, lines, row, small
from engine import Clue, Feedback, Game
from engine.text import listed

_TITLE = "### Your first game"
_TASK = "Find my code: 3 different digits, from 1 to 6."
_REMINDER = "3 different digits, from 1 to 6."
_KEY = "**X** = right digit, right place\n**O** = right digit, wrong place"
_MEANINGS = {
    Feedback(0, 0): "**A dash**: none of {digits} is in the code, so the other three are.",
    Feedback(
        0, 1
    ): "**O**: one of {digits} is in the code, but in another place. The other two are not in it.",
    Feedback(0, 2): (
        "**OO**: two of {digits} are in the code, both in other places. The remaining digit is not in it."
    ),
    Feedback(0, 3): "**OOO**: {digits} are all in the code, and each belongs in another place.",
    Feedback(1, 0): "**X**: one of {digits} is right and in its place. The other two are not in the code.",
    Feedback(1, 1): (
        "**X**: one of {digits} is right and in its place.\n"
        "**O**: another is in the code, but in a different place.\n"
        "The remaining digit is not in the code. The marks never say which digit is which."
    ),
    Feedback(1, 2): "**XOO**: {digits} are all in the code. One is in its place, so swap the other two.",
    Feedback(2, 0): (
        "**XX**: two of {digits} are right and in their places. The remaining digit is not in the code."
    ),
}
_FEW = 3
"""The guess limit is mentioned only once it is this near."""


def private(match: Match, seat: Seat) -> Card:
    board = match.boards[0]
    if match.over:
        return _ending(match, board)
    if not board.moves:
        start = "Tap any three digits, then **Guess**. I will say how close you are."
        return Card(lines(_TITLE, _TASK, start), *keypad(match, seat))
    top = lines(_TITLE, small(_REMINDER), _rows(board))
    if check_is_open(board):
        return Card(top, ui.Separator(), _meaning(board.clues[0]), ui.Separator(), *_check(match, board))
    suggest = button("Suggest one", "coached-suggest", match.id, disabled=seat.draft == board.pending)
    return Card(top, ui.Separator(), *_advice(match, seat), *keypad(match, seat), row(suggest))


def _advice(match: Match, seat: Seat) -> list[Part]:
    board = match.boards[0]
    if not board.pending:
        verdict = _verdict(board)
        tip: list[Part] = [ui.Separator(), verdict] if verdict else []
        return [_meaning(board.clues[-1]), *tip, ui.Separator(), _outlook(match, board)]
    step = "Guess a code that could be mine."
    if seat.draft == board.pending:
        step = "A code that could be mine is a good guess, so I have typed it in. Tap **Guess**."
    return [f"✅ **Yes.** {_if_it_were(board.pending, board.clues[0].guess)}", ui.Separator(), step]


def _rows(board: Board) -> str:
    """Always in X and O, whatever notation the member has chosen, since that is what the text explains."""
    rows = enumerate(board.clues, start=1)
    return lines(*(f"{number}. `{guess}` **{COACHED_GAME.write(reply)}**" for number, (guess, reply) in rows))


def _meaning(clue: Clue) -> str:
    return _MEANINGS[clue.feedback].format(digits=listed(list(clue.guess)))


def _check(match: Match, board: Board) -> list[Part]:
    question, guess = "**Which of these could be my code?**", board.clues[0].guess
    if board.pending:
        question = f"❌ **Not that one.** {_if_it_were(board.pending, guess)} Yours got **XO**.\n\n{question}"
    choices = [
        button(code, "coached-check", match.id, n, style=ButtonStyle.primary, disabled=code == board.pending)
        for n, code in enumerate(check_choices(match))
    ]
    return [question, row(*choices)]


def _if_it_were(code: str, guess: str) -> str:
    """How a guess is marked against a code, digit by digit."""
    marks = [
        f"X for the {digit}" if digit == code[place] else f"O for the {digit}"
        for place, digit in enumerate(guess)
        if digit in code
    ]
    if not marks:
        return f"If my code were `{code}`, your `{guess}` would get no marks."
    reply = COACHED_GAME.write(COACHED_GAME.score(code, guess))
    ordered = listed(sorted(marks, key=lambda mark: mark[0], reverse=True))
    return f"If my code were `{code}`, your `{guess}` would get **{reply}**: {ordered}."


def _verdict(board: Board) -> str | None:
    """Why the last guess could not have won, and one that could have."""
    *earlier, last = board.clues
    number = Game(COACHED_GAME, None, tuple(earlier)).broken_clue(last.guess)
    if number is None:
        return None
    why = _if_it_were(last.guess, earlier[number - 1].guess)
    return (
        f"💡 The reply to guess {number} had ruled that one out. {why} "
        f"`{fitting_codes(earlier)[0]}` would have had a chance."
    )


def _outlook(match: Match, board: Board) -> str:
    left = fitting_codes(board.clues)
    if len(left) == 1:
        outlook = "**Only one code fits every reply now.** Can you find it?"
    else:
        outlook = f"**{len(left)} codes** still fit every reply. Guess one of them."
    tries = match.game(board).guesses_left
    return lines(outlook, small(f"{guesses(tries)} left.") if tries <= _FEW else None)


def _ending(match: Match, board: Board) -> Card:
    if not match.game(board).won:
        result = f"{why_unsolved(match)} The code was `{board.secret}`."
        return Card(
            lines(_TITLE, _rows(board)), result, row(coached_game_button("Try again")), tone=Tone.OVER
        )
    return Card(
        lines(_TITLE, _rows(board)),
        f"🎉 **Cracked in {guesses(len(board.moves))}!**",
        ui.Separator(),
        lines(_KEY, "Guess a code that fits every reply so far. That is the whole game."),
        ui.Separator(),
        "Next, the daily puzzle: its guesses are already made, and you find the one code that fits.",
        row(
            command_button("Today's daily", "daily", ButtonStyle.primary),
            button("Play a full game", "play"),
            button("Lessons", "learn"),
        ),
        tone=Tone.GOOD,
    )


CARDS = Cards(private=private)
