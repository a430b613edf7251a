"""A review in plain words. No sentence says whose game it was, so they serve for anyone's."""

from collections.abc import Callable

from engine.notation import counted
from engine.solver.reviews import Review, ReviewedMove, Verdict, verdict_for

_NOTABLE_LUCK = 0.5
"""Guesses of luck below which it is not worth a word."""


def mattered(loss: float) -> bool:
    """Whether a choice cost enough to be worth mending."""
    return verdict_for(loss) in (Verdict.INACCURACY, Verdict.MISTAKE, Verdict.BLUNDER)


def amount(guesses: float) -> str:
    """A number of guesses, without its sign, as finely as a reader can use."""
    size = abs(guesses)
    return "under 0.01" if 0 < size < 0.005 else f"{size:.2f}"


def _figure(guesses: float, proved: bool) -> str:
    return amount(guesses) if proved else f"about {amount(guesses)}"


def balance(review: Review) -> str:
    """Where the game's length came from."""
    loss, luck = sum(move.loss for move in review.moves), sum(move.luck for move in review.moves)
    if review.par_proved:
        sentences = [f"Best play averages {review.par:.2f} guesses."]
    else:
        sentences = [f"Best play averages an estimated {review.par:.2f} guesses."]
    if loss:
        sentences.append(f"Weaker guesses added {_figure(loss, review.proved)}.")
    else:
        sentences.append("No guess gave anything away.")
    if abs(luck) >= _NOTABLE_LUCK:
        sentences.append(_luck(luck, review.proved))
    return " ".join(sentences)


def _luck(luck: float, proved: bool) -> str:
    size = _figure(luck, proved)
    return f"Luck saved {size}." if luck > 0 else f"Bad luck added {size}."


def turning_point(review: Review, code: Callable[[str], str] = str) -> str:
    """The costliest choice. Only if none mattered, the reply with the most luck in it."""
    number, move = max(enumerate(review.moves, 1), key=lambda row: row[1].loss)
    if not mattered(move.loss):
        return _luckiest(review, code)
    name = f"Guess {number}, {code(move.guess)},"
    if move.before == 1:
        return f"{name} was wasted: only {code(move.best)} still fitted."
    if move.after == move.before:
        return f"{name} ruled out none of {move.before:,} codes, and {code(move.best)} was best."
    return f"{name} cost {_figure(move.loss, move.proved)} guesses on average: {code(move.best)} was best."


def _luckiest(review: Review, code: Callable[[str], str]) -> str:
    number, move = max(enumerate(review.moves, 1), key=lambda row: abs(row[1].luck))
    if abs(move.luck) < _NOTABLE_LUCK:
        return "No one guess decided it: the field narrowed steadily."
    name = f"Guess {number}, {code(move.guess)},"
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
    if not mattered(move.loss):
        return "Close to the best."
    return f"{code(move.best)} was better by {_figure(move.loss, move.proved)} guesses."


def chance(move: ReviewedMove) -> str | None:
    """What the reply gave or took, if that was enough to matter."""
    if move.before == 1 or abs(move.luck) < _NOTABLE_LUCK:
        return None
    if move.feedback.exact == len(move.guess):
        return f"A 1 in {move.before:,} hit: luck saved {_figure(move.luck, move.proved)}."
    return _luck(move.luck, move.proved)
