"""The wording of the techniques that set clues against each other, or against the length of the code."""

from collections import Counter

from engine.puzzles.facts import Fact, presences
from engine.puzzles.wording.phrases import be, have, joined, number, some
from engine.puzzles.wording.telling import Telling


def overlap(t: Telling) -> list[str]:
    """Told from whichever clue leads most directly to the conclusion."""
    w, (mine, theirs), (a, b) = t.words, t.tallies, map(t.words.quote, t.step.clues)
    shared = [fact for fact in mine.facts if fact in theirs.facts]
    own = [fact for fact in mine.facts if fact not in shared]
    held = t.known.sure(fact for fact in theirs.facts if fact not in shared)
    allowed, besides = theirs.need - len(held), f", besides the {w.names(held)}" if held else ""
    too = f"shows {'it' if len(shared) == 1 else 'them'} too"
    holding = {fact.holds for fact in t.step.conclusions}
    if holding == {True}:
        but = f", but {joined(t.why_not(own))}" if t.known.dead(own) else ""
        limit = f"{b} allows only {number(allowed)} of {t.which(shared)}{besides}"
        return [limit, f"{a} {too} and needs {t.right(mine.need)}{but}, so {t.result}"]
    opening = f"{t.since(own)}{a} gets {_borrowing(t, shared, len(t.known.live(own)))}"
    if t.step.fails:
        return [
            opening,
            f"{b} {too}, and has room for {f'only {number(allowed)}' if allowed else 'none'}{besides}",
        ]
    full = f"{b} {too} and has only {t.right(theirs.need)}{besides.replace('besides', 'counting')}"
    return [opening, f"{full}, so {f'it is exactly {number(allowed)}: ' * (True in holding)}{t.result}"]


def _borrowing(t: Telling, shared: list[Fact], spare: int) -> str:
    need = t.tallies[0].need
    part, source = f"at least {number(need - spare)} of " * bool(spare), "or" if need - spare == 1 else "and"
    return f"{part}its {t.right(need).removeprefix('one ')} from {t.which(shared, source)}"


def counting(t: Telling) -> list[str]:
    w = t.words
    weight = Counter(fact for facts, _ in t.tallies for fact in facts)
    outside = [fact for fact in presences(w.variant) if fact not in weight]
    total = sum(need for _, need in t.tallies)
    opening = f"{t.clue} {have(t.tallies)} {t.right(total)}{' between them' * (len(t.tallies) > 1)}"
    fewest = total - sum(weight[fact] - 1 for fact in t.known.live(weight))
    extra = t.known.sure(outside)
    if fewest + len(extra) >= w.variant.length + t.step.fails:
        shared = [fact for fact, times in weight.items() if times > 1]
        return _too_many(t, opening + _distinctness(t, shared, fewest), fewest, extra)
    return _too_few(t, opening, weight, outside)


def _distinctness(t: Telling, shared: list[Fact], fewest: int) -> str:
    w = t.words
    if twice := t.known.live(shared):
        reasons = t.why_not(shared)
        only = f"only the {w.names(twice)} can be right in more than one"
        return f", at least {number(fewest)} of them different, as {joined([*reasons, only])}"
    if shared:
        return f", all different as {joined(t.why_not(shared))}"
    return f", and no {w.noun} in common" * (len(t.tallies) > 1)


def _too_many(t: Telling, opening: str, fewest: int, extra: list[Fact]) -> list[str]:
    w = t.words
    plus = f"with the {w.names(extra)}, " if extra else ""
    if t.step.fails:
        return [
            opening,
            f"{plus}that makes {number(fewest + len(extra))} in a {w.code} of {number(w.variant.length)}",
        ]
    if any(fact.holds for fact in t.step.conclusions):
        return [opening, f"{plus}the {w.code} has no room for more, so {t.result}"]
    return [opening, f"{plus}that fills the {w.code}, so {t.result}"]


def _too_few(t: Telling, opening: str, weight: Counter[Fact], outside: list[Fact]) -> list[str]:
    w = t.words
    twice, live = [fact for fact in t.known.sure(weight) if weight[fact] > 1], t.known.live(outside)
    different = sum(need for _, need in t.tallies) - sum(weight[fact] - 1 for fact in twice)
    if twice:
        opening += f", really just {number(different)} as they share the {w.names(twice)}"
    if not outside and not t.step.fails:
        return [f"{opening}, and they show every {w.noun}", f"none can count twice, so {t.result}"]
    if needed := w.variant.length - different:
        opening += f", so the {w.code} needs {some(needed, f'more {w.noun}')} from elsewhere"
    left = f"only {w.names(live)} {be(live)} left" if live else f"no other {w.noun} is left"
    if t.step.fails:
        return [opening, f"{t.since(outside)}{left}"]
    if not all(fact.holds for fact in t.step.conclusions):
        left += f", too few if a shared {w.noun} counted twice"
    return [opening, f"{t.since(outside)}{left}, so {t.result}"]
