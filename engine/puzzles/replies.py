"""Reading the feedback half of a clue: marks, counts or an English sentence."""

import re
from typing import NamedTuple

from engine.errors import InvalidFeedbackError
from engine.feedback import Feedback
from engine.notation import Notation, counted
from engine.variant import Variant


class Reply(NamedTuple):
    """Feedback as it was written, before the rest of the puzzle settles what it means."""

    exact: int
    misplaced: int = 0
    notation: Notation | None = None
    doubt: str = ""
    """One of the constants below, if the text alone does not say enough."""


BARE, UNPLACED, LONE_B, PAIR = "bare", "unplaced", "lone-b", "pair"

_COUNTS = {"no": 0, "none": 0, "nothing": 0, "zero": 0, "a": 1, "an": 1} | {
    word: number
    for number, word in enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight"), start=1)
}
_EXACT, _MISPLACED = 0, 1
_UNITS = {
    word: meaning
    for words, meaning in {
        "x xs": (_EXACT, Notation.XO),
        "o os": (_MISPLACED, Notation.XO),
        "bull bulls": (_EXACT, Notation.BULLS_COWS),
        "c cow cows": (_MISPLACED, Notation.BULLS_COWS),
        "black blacks red reds": (_EXACT, Notation.PEGS),
        "w white whites": (_MISPLACED, Notation.PEGS),
        "a": (_EXACT, Notation.AB),
        "exact": (_EXACT, None),
        "misplaced": (_MISPLACED, None),
    }.items()
    for word in words.split()
}
_MARKS = (
    ("x×✕✖❌", "o⭕", Notation.XO),
    ("●⚫⬛■", "○◯⚪⬜□", Notation.PEGS),
    ("🐂", "🐄🐮", Notation.BULLS_COWS),
)
_NOTHING = re.compile(
    r"-+|0|∅|nil|miss|no (match(es)?|pegs?|marks?|hits?)|none|nothing"
    r"|(all|everything)( \w+)?( digits| numbers)?( is| are)? (wrong|incorrect)"
)
_RIGHT = {"right", "correct", "correctly", "good", "well", "match", "matches", "present"}
_WRONG = {"wrong", "wrongly", "incorrect", "incorrectly", "not", "isnt", "arent", "badly", "out", "different"}
_PLACE = {"place", "places", "placed", "position", "positions", "positioned", "spot", "spots", "location"}
_FILLER = re.compile(
    r"digits?|numbers?|colou?rs?|letters?|symbols?|pegs?|is|are|was|were|and|but|in|at|the|its|it|their|they"
    r"|them|of|these|only|just|exactly|has|have|with|also|though|yet|there|a"
)


def read_reply(text: str) -> Reply | None:
    """What `text` says about a guess, or None if it is not feedback."""
    text = " ".join(re.sub(r"[,;:=|/()\[\]{}<>→⇒&!.]|->", " ", re.sub("['’]", "", text.lower())).split())
    if not text:
        return Reply(1, doubt=BARE)
    if _NOTHING.fullmatch(text.replace(" ", "") if set(text) <= set("- ") else text.strip("- ")):
        return Reply(0, doubt=UNPLACED if text.strip("- ") == "0" else "")
    if re.fullmatch("x+0+|0+x+", text):
        return None  # A zero typed for the letter O, or a count of none?
    if signed := re.fullmatch(r"\+(\d) ?-(\d)", text):
        return Reply(int(signed[1]), int(signed[2]))
    tokens = re.findall(r"[0-9]{1,3}|[a-z]+|[^\s+-]", text)
    if not tokens:
        return None
    return _marks("".join(tokens)) or _numbers(tokens) or _units(tokens) or _sentence(tokens)


def _marks(text: str) -> Reply | None:
    for exact, misplaced, notation in _MARKS:
        if not text.strip(exact + misplaced):
            return Reply(sum(map(text.count, exact)), sum(map(text.count, misplaced)), notation)
    if not text.strip("b"):
        return Reply(len(text), doubt=LONE_B)
    for letter, notation in (("w", Notation.PEGS), ("c", Notation.BULLS_COWS)):
        if not text.strip("b" + letter):
            return Reply(text.count("b"), text.count(letter), notation)
    return None


def _count(token: str) -> int | None:
    return int(token) if token.isascii() and token.isdecimal() else _COUNTS.get(token)


def _numbers(tokens: list[str]) -> Reply | None:
    if len(tokens) > 2 or not all(re.fullmatch("[0-9]", token) for token in tokens):
        return None
    if len(tokens) == 1:
        return Reply(int(tokens[0]), doubt=UNPLACED)
    return Reply(int(tokens[0]), int(tokens[1]), doubt=PAIR)


def _units(tokens: list[str]) -> Reply | None:
    """`1A2B`, `one bull and two cows`, `black: 1, white: 0`."""
    tokens = [token for token in tokens if token not in ("and", "peg", "pegs", "only")]
    if len(tokens) not in (2, 4):
        return None
    counts, units = tokens[::2], tokens[1::2]
    if not all(unit in _UNITS or unit == "b" for unit in units):
        counts, units = units, counts
    numbers = [number for number in map(_count, counts) if number is not None]
    known = [_UNITS[unit] for unit in units if unit in _UNITS]
    if len(numbers) < len(units) or len(known) + units.count("b") < len(units):
        return None
    if not known:
        return Reply(numbers[0], doubt=LONE_B) if len(units) == 1 else None
    # B is whichever side its neighbour is not: misplaced beside A, exact beside C or W.
    sides = [_UNITS[unit][0] if unit in _UNITS else 1 - known[0][0] for unit in units]
    found = dict(zip(sides, numbers, strict=True))
    return (
        Reply(found.get(_EXACT, 0), found.get(_MISPLACED, 0), known[0][1])
        if len(found) == len(sides)
        else None
    )


def _sentence(tokens: list[str]) -> Reply | None:
    """Each count opens a clause, which is about digits in place, out of place or merely right."""
    clauses: list[tuple[int | None, set[str]]] = []
    for token in tokens:
        count = None if token == "a" and clauses else _count(token)
        if count is not None or token in ("both", "all", "neither", "other"):
            if clauses and not clauses[-1][1]:
                clauses.pop()  # "all three", "the other one"
            if token == "neither":
                count = 0
            clauses.append((count, set()))
        elif token in _RIGHT | _WRONG | _PLACE | {"misplaced", "elsewhere"} and clauses:
            clauses[-1][1].add(token)
        elif not _FILLER.fullmatch(token):
            return None
    return _add_up(clauses)


def _add_up(clauses: list[tuple[int | None, set[str]]]) -> Reply | None:
    said: dict[str, int] = {}
    for count, words in clauses:
        if words & {"misplaced", "elsewhere"} or (words & _WRONG and (words & _PLACE or "exact" in said)):
            if not words & (_PLACE | {"misplaced", "elsewhere"}) and not ("right" in said and count is None):
                return None
            about = "misplaced"
        elif words & _WRONG or not words:
            return None
        else:
            about = "exact" if words & _PLACE else "right"
        if count is None and "right" in said:
            count = said["right"] - said.get("exact", 0) - said.get("misplaced", 0)
        if count is None or count < 0 or about in said:
            return None
        said[about] = count
    if set(said) == {"right"}:
        return Reply(said["right"], doubt=UNPLACED if said["right"] else "")
    if "right" in said:
        said.setdefault("exact", said["right"] - said.get("misplaced", 0))
        said.setdefault("misplaced", said["right"] - said["exact"])
        # "One right, two misplaced" is not a total and its part.
        if min(said.values()) < 0 or said["exact"] + said["misplaced"] != said["right"]:
            return None
        if next(iter(said)) != "right" or (
            len(clauses) == 2 and clauses[1][0] and list(said)[1] == "misplaced"
        ):
            return None
    return Reply(said.get("exact", 0), said.get("misplaced", 0), Notation.SENTENCES) if said else None


def check_feedback(variant: Variant, guess: str, feedback: Feedback) -> None:
    """Raise `InvalidFeedbackError` for a reply that the shape of the rules and the guess forbids."""
    if problem := _impossibility(variant, guess, feedback):
        raise InvalidFeedbackError(problem)


def _impossibility(variant: Variant, guess: str, feedback: Feedback) -> str | None:
    exact, misplaced = feedback
    noun, length, different = variant.style.noun, variant.length, len(set(guess))
    if exact < 0 or misplaced < 0:
        return "A count cannot be negative."
    if exact + misplaced > length:
        return f"That makes {counted(exact + misplaced, noun)} right, but a code has only {length}."
    if misplaced and variant.exact_only:
        return f"These rules count only {noun}s in the right place, never misplaced ones."
    if (exact, misplaced) == (length - 1, 1):
        return f"With {exact} of {length} in place, the last {noun} has no other place to be misplaced in."
    if not variant.repeats and exact + misplaced > different:
        return f"The code has no repeats, so at most {different} of the {noun}s in {guess} can be right."
    # The copies of one symbol can only be misplaced into places that the guess gives to others.
    if misplaced > 2 * (length - max(map(guess.count, guess))):
        return f"{guess} repeats too much to have {counted(misplaced, noun)} misplaced."
    others = variant.symbol_count - different
    least = (0 if others else min(map(guess.count, guess))) if variant.repeats else length - others
    if not variant.exact_only and exact + misplaced < least:
        return f"Every code shares at least {counted(least, noun)} with {guess}."
    return None
