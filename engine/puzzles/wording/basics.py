"""The wording of the techniques that look at one clue, one place or one symbol."""

from collections import Counter
from collections.abc import Sequence

from engine.puzzles.facts import Fact, presences, tally
from engine.puzzles.wording.phrases import be, have, joined, number, some
from engine.puzzles.wording.telling import Telling
from engine.text import listed


def ruling_out(t: Telling) -> list[str]:
    w, (facts, need), has = t.words, t.tallies[0], have(t.tallies)
    sure = t.known.sure(facts)
    if t.step.fails and not need:
        nothing = "nothing in place" if t.step.in_place and not w.variant.exact_only else "nothing right"
        return [f"{t.clue} has {nothing}, not even the {w.names(sure, 'or')}"]
    if t.step.fails:
        return [f"{t.which(sure)} would give {t.clue} {t.right(len(sure))}, not {number(need)}"]
    if not need:
        return [f"{t.clue} {has} nothing right, so {t.result}"]
    if not t.step.in_place:
        return [f"{t.clue} {has} only the {w.names(sure)} right, so {t.result}"]
    found = {fact for each, _ in t.tallies for fact in t.known.sure(each)}
    if not w.variant.exact_only:
        return [f"{t.clue} {has} only the {w.names(found)} in place, so {t.result}"]
    satisfy = "satisfies" if len(found) == 1 else "satisfy"
    return [f"the {w.names(found)} {satisfy} {t.clue}, so {t.result}"]


def last_candidates(t: Telling) -> list[str]:
    facts, need = t.tallies[0]
    live = t.known.live(facts)
    if t.step.one_of:
        return [t.given(facts, f"{t.clue} needs {t.which(t.step.one_of, 'or')}")]
    if t.step.fails:
        return [_too_few_left(t, facts, len(live), need)]
    if len(live) == len(facts):
        return [f"{t.clue} has {t.right(need)}, so {t.result}"]
    found = t.which(t.step.conclusions)
    if t.step.in_place:
        return [t.given(facts, f"{t.clue} needs {found}", f"{t.clue} now needs {found}")]
    if any(fact.copies > 1 for fact in t.step.conclusions):
        return [t.given(facts, f"{t.clue} needs {t.right(need)}, so {t.result}")]
    return [t.given(facts, f"{t.clue} needs the {found}", f"{t.clue} now needs the {found}")]


def _too_few_left(t: Telling, facts: Sequence[Fact], left: int, need: int) -> str:
    if left:
        return t.given(facts, f"{t.clue} cannot have {t.right(need)}")
    if t.step.in_place and not t.words.variant.exact_only:
        return t.given(facts, f"{t.clue} would have nothing in place")
    return t.given(facts, f"{t.clue} would have nothing right")


def copies(t: Telling) -> list[str]:
    return [f"{t.clue} has only {t.right(t.tallies[0].need)}, so {t.result}"]


def misplaced(t: Telling) -> list[str]:
    w, clue = t.words, t.words.clues[t.step.clues[0] - 1]
    spots = tally(w.variant, clue, in_place=True).facts
    strays, allowed = t.known.misplaced(clue), clue.feedback.misplaced
    those = listed(map(w.name, strays.elements()))
    if t.step.fails:
        limit = f"which has only {number(allowed)}" if allowed else "which has nothing"
        return [
            _as(_why_stray(t, strays, spots), f"{those} would be misplaced in {t.clue}, {limit} misplaced")
        ]
    if strays:
        opening = _as(_why_stray(t, strays, spots), f"{t.clue} has the {those} misplaced, and nothing else")
    else:
        opening = f"{t.clue} has nothing misplaced"
    symbols = sorted({fact.symbol for fact in t.step.conclusions})
    grounds = _presence(t, symbols) + t.why_not(fact for fact in spots if fact.symbol in symbols)
    return [opening, _as(grounds, t.result)] if grounds else [f"{opening}, so {t.result}"]


def _as(reasons: Sequence[str], claim: str) -> str:
    return f"as {joined(reasons)}, {claim}" if reasons else claim


def _presence(t: Telling, symbols: Sequence[str]) -> list[str]:
    present = (Fact(symbol, copies=t.known.least[symbol]) for symbol in symbols if t.known.least[symbol])
    return t.words.state([fact for fact in present if not t.fresh.certain(fact)])


def _why_stray(t: Telling, strays: Counter[str], spots: Sequence[Fact]) -> list[str]:
    """A symbol placed elsewhere is plainly misplaced; any other needs its own place ruled out."""
    settled = [s for s in strays if t.known.used[s] and not t.words.variant.repeats]
    placed = [Fact(symbol, place) for place, symbol in t.known.placed.items() if symbol in settled]
    rest = [symbol for symbol in strays if symbol not in settled]
    unsaid = t.words.state([fact for fact in placed if not t.fresh.certain(fact)])
    return unsaid + _presence(t, rest) + t.why_not(fact for fact in spots if fact.symbol in rest)


def _row(t: Telling, symbol: str) -> list[Fact]:
    return [Fact(symbol, place) for place in range(t.words.variant.length)]


def only_place(t: Telling) -> list[str]:
    w, least, found = t.words, t.known.least, t.step.conclusions or t.step.one_of
    short = (symbol for symbol in sorted(least) if len(t.known.live(_row(t, symbol))) < least[symbol])
    symbol = found[0].symbol if found else next(short)
    name, places = w.name(symbol), w.places((fact.place for fact in found), "or")
    if least[symbol] > 1:
        return _only_places(t, symbol)
    if t.step.conclusions and (last := _last_place(t)):
        return last
    reasons = joined(t.why_not(_row(t, symbol), symbol))
    if t.step.fails:
        return [f"{name} is in with nowhere to go: {reasons}" if reasons else f"{name} has nowhere to go"]
    if reasons:
        return [f"{name} is in, but {reasons}, so it is {places}"]
    return [f"{name} is in, and can only be {places}"]


def _only_places(t: Telling, symbol: str) -> list[str]:
    w, row = t.words, _row(t, symbol)
    present = joined(w.state([Fact(symbol, copies=t.known.least[symbol])]))
    if t.step.fails:
        return [present, t.given(row, "they have too few places")]
    if t.step.one_of:
        return [present, t.given(row, f"they need {w.spots(t.step.one_of, 'or')}")]
    return [present, t.given(row, f"they have only just enough places, so {t.result}")]


def _last_place(t: Telling) -> list[str] | None:
    symbol = t.step.conclusions[0].symbol
    if len(t.known.placed) == t.words.variant.length - 1 and not t.known.used[symbol]:
        return [f"the {t.words.name(symbol)} takes the one place left"]
    return None


def no_place(t: Telling) -> list[str]:
    symbol = t.step.conclusions[0].symbol
    name = t.words.name(symbol)
    if reasons := t.why_not(_row(t, symbol), symbol):
        return [f"{name} has nowhere to go, as {joined(reasons)}, so it is out"]
    return [f"{name} now has nowhere to go, so it is out"]


def only_symbol(t: Telling) -> list[str]:
    w, known, found = t.words, t.known, t.step.conclusions or t.step.one_of
    full = known.least.total() == w.variant.length
    symbols = sorted(known.least) if full else w.variant.symbols
    columns = [[Fact(symbol, place) for symbol in symbols] for place in range(w.variant.length)]
    column = columns[found[0].place or 0] if found else next(c for c in columns if not known.live(c))
    place, members = w.place(column[0].place), listed(map(w.name, sorted(known.least.elements())))
    if t.step.fails:
        return [t.given(column, f"none of {members} can be {place}" if full else f"nothing can be {place}")]
    if full and t.step.conclusions and (last := _last_place(t)):
        return last
    claim = t.given(column, f"only {w.names(found, 'or')} can be {place}")
    return [f"the {w.noun}s are {members}", claim] if full else [claim]


def full_code(t: Telling) -> list[str]:
    w, everything = t.words, presences(t.words.variant)
    sure, live, length = t.known.sure(everything), t.known.live(everything), w.variant.length
    if len(sure) > length:
        return [f"{w.names(sure)} are too many for {some(length, 'place')}"]
    if len(sure) == length:
        return [f"{w.names(sure)} fill the {w.code}, so {t.result}"]
    left = f"only {some(len(live), w.noun)} {be(live)} left"
    if t.step.fails:
        return [t.given(everything, f"{left} for {some(length, 'place')}")]
    return [t.given(everything, f"{left}, so {t.result}")]
