"""A review in plain words. No sentence says whose game it was, so they serve for anyone's."""

from collections.abc import Callable

from engine.notation import counted
from engine.solver.reviews import Review, ReviewedMove, Verdict

_NOTABLE = 0.25
"""Guesses of loss or luck below which nothing is worth calling a turning point."""


def amount(guesses: float) -> str:
    """A number of guesses, without its sign, as finely as a reader can use."""
    size = abs(guesses)
    return "under 0.01" if 0 < size < 0.005 else f"{size:.2f}"


def balance(review: Review) -> str:
    """Where the game's length came from."""
    about = "" if review.proved else "about "
    loss, luck = sum(move.loss for move in review.moves), sum(move.luck for move in review.moves)
    par = f"Best play averages {'' if review.par_proved else 'an estimated '}{review.par:.2f} guesses."
    choices = f"Weaker guesses added {about}{amount(loss)}" if loss else "No guess gave anything away"
    if abs(luck) < 0.005:
        return f"{par} {choices}, and the luck was even."
    fortune = "good luck saved" if luck > 0 else "bad luck added"
    return f"{par} {choices}, and {fortune} {about}{amount(luck)}."


def turning_point(review: Review, code: Callable[[str], str] = str) -> str:
    """The one move that changed the game's length most, by choice or by chance."""
    number, move = max(enumerate(review.moves, 1), key=lambda row: max(row[1].loss, abs(row[1].luck)))
    name, about = f"Guess {number}, {code(move.guess)},", "" if move.proved else "about "
    if max(move.loss, abs(move.luck)) < _NOTABLE:
        return "No one guess decided it: the field narrowed steadily."
    if move.loss >= abs(move.luck):
        if move.before == 1:
            return f"{name} missed when only {code(move.best)} still fitted."
        if move.after == move.before:
            return f"{name} ruled out none of {move.before:,} codes, and {code(move.best)} was best."
        return f"{name} cost {about}{amount(move.loss)} guesses on average: {code(move.best)} was best."
    if move.feedback.exact == len(move.guess):
        return f"{name} was a lucky hit: a 1 in {move.before:,} chance."
    left = f"{move.after:,} of {counted(move.before, 'code')}"
    if move.luck > 0:
        return f"{name} got a lucky reply that left only {left}."
    return f"{name} got an unlucky reply that left {left}."


def choice(move: ReviewedMove, code: Callable[[str], str] = str) -> str:
    """What the guess cost against the best one."""
    if not move.had_choice:
        return "Every opening is as good as any other."
    if move.verdict is Verdict.BEST:
        if move.before == 1:
            return "The only code left."
        return "No guess was better." if move.proved else "No better guess was found."
    return f"{code(move.best)} was better by {'' if move.proved else 'about '}{amount(move.loss)} guesses."


def chance(move: ReviewedMove) -> str | None:
    """What the reply gave or took, if chance had a part in it."""
    if move.before == 1 or abs(move.luck) < 0.005:
        return None
    size = f"{'' if move.proved else 'about '}{amount(move.luck)}"
    if move.feedback.exact == len(move.guess):
        return f"A 1 in {move.before:,} hit: luck saved {size}."
    return f"Luck saved {size}." if move.luck > 0 else f"Bad luck added {size}."
