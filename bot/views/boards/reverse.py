"""The bot's guesses at a member's code, and the buttons that grade them."""

from typing import Any

from discord import ButtonStyle, ui

from bot.models.errors import UnknownError
from bot.models.match import Board, Ending, Match, Move, Seat
from bot.modes import mode_of
from bot.modes.reverse import wrong_grades
from bot.views.boards import controls
from bot.views.boards.cards import Cards
from bot.views.boards.rows import board_rows, code_text, guesses, heading, tone, why_unsolved
from bot.views.parts import Card, Part, button, lines, row, rows, small
from engine import Feedback, Notation, Variant
from engine.puzzles.feasibility import possible_feedback
from engine.text import listed

# Up to this length every grade has a button. A longer code is graded in two taps.
_ONE_TAP_LENGTH = 4


def private(match: Match, seat: Seat) -> Card:
    board = match.boards[0]
    if match.over:
        return _result(match, board)
    if board.conflict:
        return _conflict(match, board)
    return grader(match, len(board.moves) + 1)


def grader(match: Match, number: int, exact: int | None = None) -> Card:
    """Asks for the grade of row `number`: the waiting guess, or an earlier one that is being fixed."""
    board, variant = match.boards[0], match.variant
    fixing = number <= len(board.moves)
    guess = board.moves[number - 1].guess if fixing else board.pending
    if guess is None or not 1 <= number <= len(board.moves) + 1:
        raise UnknownError
    question = f"Guess {number} was" if fixing else f"**My guess {number} of {variant.max_guesses}:**"
    if fixing or exact is not None:
        others = [button("Back", "my-board", match.id)]
    elif board.moves:
        others = [button(f"Fix guess {number - 1}", "grader", match.id, number - 1), _reveal_button(match)]
    else:
        others = [controls.give_up_button(match, "Cancel")]
    ask, *buttons = _grades(match, number, guess, exact, "regrade" if fixing else "grade")
    return Card(
        _heading(match),
        board_rows(match, board),
        small(_hurry(match)) if board.hurried and not fixing else None,
        f"{question} {code_text(variant, guess)}\n{ask}",
        *buttons,
        row(*others),
    )


def _hurry(match: Match) -> str:
    return f"The `{match.options.strategy}` strategy ran out of time, so this is my best guess so far."


def _grades(match: Match, number: int, guess: str, exact: int | None, action: str) -> list[Part]:
    """The question, then rows of buttons for the grades that this guess could get."""
    variant, noun = match.variant, match.variant.style.noun
    by_exact = _possible(variant, guess)

    def grade(label: str, feedback: Feedback) -> ui.Button[Any]:
        win = feedback.exact == variant.length
        arg = f"{number}:{feedback.exact}:{feedback.misplaced}"
        style = ButtonStyle.success if win else ButtonStyle.secondary
        return button("That's it!" if win else label, action, match.id, arg, style=style)

    if exact is not None:
        buttons = [grade(str(feedback.misplaced), feedback) for feedback in by_exact.get(exact, [])]
        return [
            f"{exact} in place. How many other {noun}s are right, but in the wrong place?",
            *rows(buttons, 4),
        ]
    if variant.exact_only or variant.length > _ONE_TAP_LENGTH:
        buttons = [
            grade(str(count), grades[0])
            if len(grades) == 1
            else button(str(count), "grader", match.id, f"{number}:{count}")
            for count, grades in by_exact.items()
        ]
        return [f"How many {noun}s are right and in their place?", *rows(buttons, 4)]
    buttons = [
        grade(_label(variant, feedback), feedback) for grades in by_exact.values() for feedback in grades
    ]
    key = small(Notation.PEGS.legend(noun)) if variant.notation is Notation.SENTENCES else None
    return [lines("How close is it?", key), *rows(buttons, 3)]


def _possible(variant: Variant, guess: str) -> dict[int, list[Feedback]]:
    grades: dict[int, list[Feedback]] = {}
    for feedback in possible_feedback(variant, guess):
        grades.setdefault(feedback.exact, []).append(feedback)
    return grades


def _label(variant: Variant, feedback: Feedback) -> str:
    if not any(feedback):
        return "None"
    if variant.notation is Notation.BULLS_COWS:
        return f"{feedback.exact}B {feedback.misplaced}C"
    return (Notation.PEGS if variant.notation is Notation.SENTENCES else variant.notation).write(feedback)


def _heading(match: Match) -> str:
    return heading(match, "Think of")


def _reveal_button(match: Match) -> ui.Button[Any]:
    return button("Reveal my code", "ask-secret", match.id)


def _conflict(match: Match, board: Board) -> Card:
    if match.variant.words:
        trouble = "No word in my list fits the marked grades, so your word is not in it, or one is wrong."
    elif len(board.conflict) == 1:
        trouble = f"No code gives guess {board.conflict[0]} that grade."
    else:
        trouble = f"No code gives guesses {listed(board.conflict)} those grades, so one is wrong."
    return Card(
        _heading(match),
        board_rows(match, board, lambda number, _: " ⚠️" * (number in board.conflict)),
        f"{trouble} Fix the grade, or reveal your code and I'll find the slip.",
        *rows(
            [button(f"Fix guess {number}", "grader", match.id, number) for number in board.conflict[:15]], 3
        ),
        row(_reveal_button(match), controls.give_up_button(match, "Stop")),
    )


def _result(match: Match, board: Board) -> Card:
    wrong, won = wrong_grades(match), mode_of(match).won(match, board)

    def correction(number: int, move: Move) -> str:
        return f" ⚠️ should be {match.variant.write(wrong[number])}" if number in wrong else ""

    return Card(
        _heading(match),
        board_rows(match, board, correction),
        _ending(match, board, list(wrong), won=won),
        row(controls.again_button(match), controls.review_button(match)),
        tone=tone(match, won=won),
    )


def _ending(match: Match, board: Board, wrong: list[int], *, won: bool) -> str:
    if board.secret is None:
        if match.ending is Ending.FINISHED:
            return "🎉 **Your code held.** I am out of guesses."
        return "**Stopped.**" if match.ending is Ending.GAVE_UP else why_unsolved(match)
    code = code_text(match.variant, board.secret)
    if won:
        return f"**I cracked it in {guesses(len(board.moves))}:** {code}"
    if not wrong:
        return f"Your code was {code}, and every grade was right."
    if len(wrong) == 1:
        return f"Your code was {code}, so guess {wrong[0]} had the wrong grade."
    return f"Your code was {code}, so guesses {listed(wrong)} had the wrong grade."


CARDS = Cards(private=private, secret_title="Reveal your code")
