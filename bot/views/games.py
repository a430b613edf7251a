"""Games and strategies in a beginner's words."""

from bot.views.boards.rows import shape
from engine import Feedback, Notation, Variant
from engine.presets import name_key
from engine.solver import STRATEGIES

_BUILT_IN = {
    "master-number": "The classic. 4 different digits, with replies such as {reply}",
    "bulls-and-cows": "The paper game. Like Master Number, with replies such as {reply}",
    "mastermind": "The board game. Tap 4 of 6 colours, which may repeat",
    "super-mastermind": "A larger Mastermind. Tap 5 of 8 colours, which may repeat",
    "lock": "The quickest. Only 3 digits, all different",
    "pin": "4 digits, and you hear only how many are in the right place",
    "words": "The code and every guess are four-letter English words",
}
_EXAMPLES = {Notation.SENTENCES: Feedback(1, 0)}
"""A reply in words has to be short, to fit a menu."""
_MANNERS = {
    "random": "Any code that fits",
    "simple": "The lowest code that fits",
    "minimax-consistent": "The safest code that fits",
    "knuth": "The safest guess of all",
    "expected-size": "The fewest codes left",
    "entropy": "The most telling reply",
    "most-parts": "The most different replies",
    "best": "The best play known",
    "optimal": "The best average",
    "optimal-capped": "The shortest worst case",
    "static": "Always the same guesses",
}


def what_sets_apart(variant: Variant) -> str:
    """Plain text of at most 100 characters. A server's own variant cannot take a built-in one's name."""
    if described := _BUILT_IN.get(name_key(variant.name)):
        return described.format(
            reply=f"“{variant.notation.write(_EXAMPLES.get(variant.notation, Feedback(1, 2)))}”"
        )
    text = shape(variant)
    rules = (
        text[0].upper() + text[1:],
        variant.exact_only and "Only what is in place counts",
        variant.hard and "Guesses must fit the replies",
    )
    return ". ".join(rule for rule in rules if rule)[:100]


def manner(strategy: str) -> tuple[str, str]:
    """What a strategy aims for, in place of its name, and a sentence on how."""
    summary = STRATEGIES[strategy].summary
    return _MANNERS.get(strategy, summary), summary
