"""How each technique is worded, both when it proves something and when it ends a case."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from engine.puzzles.facts import Fact, Knowledge, Tally, presences, tally
from engine.puzzles.phrases import Phrases, be, joined, listed, number, some
from engine.puzzles.proof import Step, Technique


class Telling:
    """One step about to be told, with what its wording needs."""

    def __init__(self, words: Phrases, step: Step, previous: Step | None, pattern: str) -> None:
        self.words, self.step, self.previous, self.pattern = words, step, previous, pattern
        self.known = Knowledge(words.variant, step.premises)
        self.tallies = [tally(words.variant, words.clues[n - 1], in_place=step.in_place) for n in step.clues]
        self.clue = words.quote(*step.clues) if step.clues else ""

    def right(self, count: int) -> str:
        return self.words.right(count, in_place=self.step.in_place)

    def why_not(self, facts: Iterable[Fact]) -> list[str]:
        return self.words.obstacles(self.known, facts, self.step.asides)

    def since(self, facts: Iterable[Fact]) -> str:
        """An opening such as `as 9 is out, `, if any of `facts` is impossible."""
        reasons = self.why_not(facts)
        return f"as {joined(reasons)}, " if reasons else ""

    def which(self, facts: Sequence[Fact], word: str = "and") -> str:
        """Symbols of a clue; with their places, if places are what is being counted."""
        return self.words.spots(facts, word) if self.step.in_place else self.words.names(facts, word)

    @property
    def result(self) -> str:
        return joined(self.words.state(self.step.conclusions))

    def finish(self, sentences: Sequence[str]) -> str:
        """Add the link with the step before, the code so far, capitals and full stops."""
        step, first, last = self.step, 0, -1
        sentences = list(sentences)
        if step.fails:
            sentences[first] = f"but {sentences[first]}"
        elif self.previous and self.previous.technique == Technique.SUPPOSING:
            sentences[first] = f"then {sentences[first]}"
        placing = any(fact.holds and fact.place is not None for fact in step.conclusions)
        if placing and step.technique != Technique.SUPPOSING:
            if "?" not in self.pattern and not step.depth:
                sentences[last] += f", which makes the {self.words.code} {self.pattern}"
            elif not step.depth or self.pattern.count("?") < len(self.pattern) - 1:
                sentences[last] += f" ({self.pattern})"
        return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _ruling_out(t: Telling) -> list[str]:
    w, (facts, count), several = t.words, t.tallies[0], len(t.step.clues) > 1
    sure = t.known.sure(facts)
    if t.step.fails and not count:
        return [f"{t.clue} has nothing right, not even the {w.names(sure, 'or')}"]
    if t.step.fails:
        return [f"that gives {t.clue} {t.right(len(sure))}, {w.names(sure)}, and it has only {number(count)}"]
    have = "have" if several else "has"
    if not count:
        return [f"{t.clue} {have} nothing right, so {t.result}"]
    if w.variant.exact_only:
        found = w.names(dict.fromkeys(f for each, _ in t.tallies for f in t.known.sure(each)))
        settles = "settles" if len(t.step.premises) == 1 else "settle"
        others = f"{'their' if several else 'its'} other {w.noun}s are wrong"
        return [f"the {found} {settles} {t.clue}, so {others}: {t.result}"]
    each = " each" if several else ""
    return [f"{t.clue} {have} only {t.right(count)}{each}, the {w.names(sure)}, so {t.result}"]


def _last_candidates(t: Telling) -> list[str]:
    facts, count = t.tallies[0]
    reasons, live = t.why_not(facts), t.known.live(facts)
    if not reasons:
        return [f"{t.clue} has {t.right(count)}" + ("" if t.step.fails else f", so {t.result}")]
    if t.step.fails and not live:
        return [f"{t.clue} can have no {t.right(1).removeprefix('one ')} at all: {joined(reasons)}"]
    if t.step.fails:
        return [f"{t.clue} needs {t.right(count)} and can have only {number(len(live))}: {joined(reasons)}"]
    link = "but" if t.step.in_place else "and"
    return [f"{t.clue} needs {t.right(count)}, {link} {joined(reasons)}", f"so {t.result}"]


def _misplaced(t: Telling) -> list[str]:
    w, clue = t.words, t.words.clues[t.step.clues[0] - 1]
    spots = tally(w.variant, clue, in_place=True).facts
    strays, allowed = t.known.misplaced(clue), clue.feedback.misplaced
    stray_names = listed(map(w.name, strays.elements())) if strays else ""
    why = joined(_why_stray(t, strays, spots)) if strays else ""
    if t.step.fails:
        has = f"only {some(allowed, f'misplaced {w.noun}')}" if allowed else "nothing misplaced"
        return [f"{t.clue} has {has}, and its {stray_names} would be misplaced: {why}"]
    symbols = dict.fromkeys(fact.symbol for fact in t.step.conclusions)
    ours = [fact for fact in spots if fact.symbol in symbols]
    present = [Fact(s, copies=t.known.least[s]) for s in symbols if t.known.least[s]]
    grounds = joined(w.state(present) + t.why_not(ours))
    if strays:
        opening = f"in {t.clue} the {stray_names} {be([*strays.elements()])} misplaced, as {why}"
        return [opening, f"nothing else there is misplaced, and {grounds}, so {t.result}"]
    if all(fact.holds for fact in t.step.conclusions):
        return [f"{t.clue} has nothing misplaced, and {grounds}", f"so {t.result}"]
    if w.variant.repeats:
        rule = f"its {w.noun}s are either in place or not there to be found"
    else:
        each = "its" if len(symbols) == 1 else "each of its"
        rule = f"{each} {listed(map(w.name, symbols))} is in place or out"
    return [f"{t.clue} has nothing misplaced, so {rule}", f"as {grounds}, {t.result}"]


def _why_stray(t: Telling, strays: Counter[str], spots: Sequence[Fact]) -> list[str]:
    """A symbol placed elsewhere is plainly misplaced; any other needs its own place ruled out."""
    settled = [s for s in strays if t.known.used[s] and not t.words.variant.repeats]
    placed = [Fact(symbol, place) for place, symbol in t.known.placed.items() if symbol in settled]
    rest = [symbol for symbol in strays if symbol not in settled]
    present = [Fact(symbol, copies=t.known.least[symbol]) for symbol in rest]
    return t.words.state(placed + present) + t.why_not(fact for fact in spots if fact.symbol in rest)


def _only_place(t: Telling) -> list[str]:
    w = t.words
    row = {s: [Fact(s, place) for place in range(w.variant.length)] for s in w.variant.symbols}
    short = [s for s in t.known.least if len(t.known.live(row[s])) < t.known.least[s]]
    symbol = short[0] if t.step.fails else t.step.conclusions[0].symbol
    present = joined(w.state([Fact(symbol, copies=t.known.least[symbol])]))
    reasons = joined(t.why_not(row[symbol]) or ["there is no room to spare"])
    if t.step.fails:
        return [
            f"{present} with {'too few places' if t.known.least[symbol] > 1 else 'nowhere'} to go: {reasons}"
        ]
    reasons = reasons.replace(f"{w.name(symbol)} is not", "it is not")
    return [f"{present}, but {reasons}", f"so {t.result}"]


def _only_symbol(t: Telling) -> list[str]:
    w, known = t.words, t.known
    full = known.least.total() == w.variant.length
    symbols = list(known.least) if full else w.variant.symbols
    columns = [[Fact(symbol, place) for symbol in symbols] for place in range(w.variant.length)]
    if t.step.fails:
        column = next(column for column in columns if not known.live(column))
    else:
        column = columns[t.step.conclusions[0].place or 0]
    place, reasons = w.place(column[0].place), joined(t.why_not(column) or ["there are no others"])
    if full:
        members = listed(map(w.name, known.least.elements()))
        if t.step.fails:
            return [f"the {w.noun}s would be {members}, and none can be {place}: {reasons}"]
        return [f"the {w.code}'s {w.noun}s are {members}, but {reasons}", f"so {t.result}"]
    if t.step.fails:
        return [f"no {w.noun} is left for the {place} place: {reasons}"]
    return [f"only one {w.noun} is left for the {place} place: {reasons}", f"so {t.result}"]


def _full_code(t: Telling) -> list[str]:
    w, everything = t.words, presences(t.words.variant)
    sure, live, length = t.known.sure(everything), t.known.live(everything), w.variant.length
    if len(sure) > length:
        return [f"that makes {some(len(sure), w.noun)}, {w.names(sure)}, in a {w.code} of {number(length)}"]
    if len(sure) == length:
        return [f"the {w.code}'s {some(length, w.noun)} are now known: {w.names(sure)}", f"so {t.result}"]
    left = f"{t.since(everything)}only {some(len(live), w.noun)} {be(live)} left"
    return [f"{left} for {some(length, 'place')}"] if t.step.fails else [left, f"so {t.result}"]


def _overlap(t: Telling) -> list[str]:
    w, (mine, theirs), (a, b) = t.words, t.tallies, t.step.clues
    shared = [fact for fact in mine.facts if fact in theirs.facts]
    own = [fact for fact in mine.facts if fact not in shared]
    spare, have = t.known.live(own), t.known.sure(fact for fact in theirs.facts if fact not in shared)
    borrowed = mine.need - len(spare)
    if borrowed == len(shared):
        source = f"must use {t.which(shared)}"
    else:
        source = f"must take {'at least ' * bool(spare)}{number(borrowed)} from {t.which(shared)}"
    opening = f"{t.since(own)}{w.quote(a)} {source} to get {t.right(mine.need)}"
    besides = f" besides the {w.names(have)}" if have else ""
    they = "That is" if len(shared) == 1 else "Those are"
    if t.step.fails:
        allowed = theirs.need - len(have)
        room = f"only {number(allowed)}" if allowed else "none"
        return [opening, f"{they} in {w.quote(b)} too, which allows {room}{besides}"]
    return [opening, f"that is all {w.quote(b)} allows{besides}, so {t.result}"]


def _counting(t: Telling) -> list[str]:
    w, length = t.words, t.words.variant.length
    weight = Counter(fact for facts, _ in t.tallies for fact in facts)
    shared = [fact for fact, times in weight.items() if times > 1]
    outside = [fact for fact in presences(w.variant) if fact not in weight]
    total = sum(count for _, count in t.tallies)
    opening = f"{t.clue} {'has' if len(t.tallies) == 1 else 'have'} {t.right(total)}"
    opening += " between them" * (len(t.tallies) > 1)
    twice, extra = t.known.live(shared), t.known.sure(outside)
    fewest = total - sum(weight[fact] - 1 for fact in twice)
    if fewest + len(extra) >= length + t.step.fails:
        if twice:
            opening += (
                f", or {number(fewest)} different ones if the shared {w.names(twice)} {be(twice)} right"
            )
            opening += f" ({joined(t.why_not(shared))})" if t.known.dead(shared) else ""
        elif shared:
            opening += f", all different as {joined(t.why_not(shared))}"
        elif len(t.tallies) > 1:
            opening += f", and no {w.noun} in common"
        plus = f"with the {w.names(extra)} " if extra else ""
        if t.step.fails:
            return [opening, f"{plus}that is more than the {w.code}'s {some(length, w.noun)}"]
        return [opening, f"{plus}that {'already ' * bool(twice)}fills the {w.code}, so {t.result}"]
    return _too_few(t, opening, weight, outside)


def _too_few(t: Telling, opening: str, weight: Counter[Fact], outside: list[Fact]) -> list[str]:
    w = t.words
    twice, live = [fact for fact in t.known.sure(weight) if weight[fact] > 1], t.known.live(outside)
    different = sum(count for _, count in t.tallies) - sum(weight[fact] - 1 for fact in twice)
    if twice:
        opening += f", really just {number(different)} as they share the {w.names(twice)}"
    needed = w.variant.length - different
    unshared = [fact for fact in t.step.conclusions if not fact.holds]
    if not outside and not t.step.fails:
        return [f"{opening}, and they show every {w.noun}", f"none can be counted twice, so {t.result}"]
    if needed:
        opening += f", so the {w.code} needs {number(needed)} more from elsewhere"
    left = f"only {w.names(live)} {be(live)} left" if live else f"no other {w.noun} is left"
    if t.step.fails:
        return [opening, f"{t.since(outside)}{left}"]
    if unshared:
        left += f", with no room for a {w.noun} that they share to count twice"
    return [opening, f"{t.since(outside)}{left}, so {t.result}"]


def _demand(t: Telling) -> tuple[str, int, dict[int, Counter[Fact]]]:
    """The clues that still need symbols in place, how many, and what each empty place can offer them."""
    w = t.words
    need = sum(count - len(t.known.sure(facts)) for facts, count in t.tallies)
    columns = t.known.coverage(w.clues[n - 1].guess for n in t.step.clues)
    empty = {place: column for place, column in enumerate(columns) if place not in t.known.placed}
    who = w.cite(t.step.clues)
    if len(t.step.clues) == len(w.clues) > 2:
        who = f"all {number(len(w.clues))} {w.rows}"
    what = f"{t.right(1)} each" if need == len(t.step.clues) else f"{t.right(need)} between them"
    return f"{who} {'still ' * bool(t.known.placed)}need {what}", need, empty


def _shown(t: Telling, place: int) -> Counter[Fact]:
    return Counter(facts[place] for facts, _ in t.tallies)


def _serving(t: Telling, fact: Fact) -> list[int]:
    return [n for n, (facts, _) in zip(t.step.clues, t.tallies, strict=True) if fact in facts]


def _columns(t: Telling) -> list[str]:
    w = t.words
    demand, need, empty = _demand(t)
    best = {place: max(column.values(), default=0) for place, column in empty.items()}
    slack = sum(best.values()) - need
    placing = {fact.place for fact in t.step.conclusions if fact.holds}
    enough = {place: most - slack if place in placing else most + 1 for place, most in best.items()}
    missing = [fact for place in empty for fact, n in _shown(t, place).items() if n >= enough[place]]
    # A repeat that an earlier step ruled out is not argued again; one that is merely used up is easy to miss.
    since = t.since(fact for fact in missing if fact.opposite not in t.known.facts or t.step.asides)
    where = "the " + (w.places(empty) if t.known.placed and empty else number(len(empty)))
    where += " place" if len(empty) == 1 else " places"
    if not empty:
        return [f"{demand}, and every place is taken"]
    if set(best.values()) == {1}:
        supply = f"{where} can supply only one{' each' * (len(empty) > 1)}"
    else:
        total = " + ".join(map(str, best.values())) + f" = {need + slack}" * (len(empty) > 1)
        possible = " possible" * bool(t.known.dead(missing))
        supply = f"{where} can supply at most {total}, going by the commonest{possible} {w.noun} in each"
    if t.step.fails:
        return [demand, f"{since}{supply}"] if since else [f"{demand}, and {supply}"]
    margin = f"that leaves only {number(slack)} to spare" if slack else "that is only just enough"
    return [f"{demand}, and {since}{supply}", f"{margin}, so {joined(_column_results(t, empty, slack))}"]


def _column_results(t: Telling, empty: dict[int, Counter[Fact]], slack: int) -> list[str]:
    w, clauses = t.words, []
    for place, column in empty.items():
        here = [fact for fact in t.step.conclusions if fact.place == place]
        if here and here[0].holds:
            clauses.append(f"{w.state(here)[0]} ({w.cite(_serving(t, here[0]))})")
        elif here:
            enough = [fact for fact, n in column.items() if n >= max(column.values()) - slack]
            clauses.append(f"the {w.place(place)} {w.noun} is {w.names(enough, 'or')}")
    return clauses


def _repeats(t: Telling) -> list[str]:
    w = t.words
    demand, _, empty = _demand(t)
    repeated = [fact for column in empty.values() for fact, n in column.items() if n > 1]
    options = [f"{w.spots([fact])} ({listed(_serving(t, fact))})" for fact in repeated]
    options[0] = options[0].replace("(", f"({w.rows} ")
    places = f"{some(len(empty), 'place')}{' left' * bool(t.known.placed)}"
    since = t.since(fact for place in empty for fact, n in _shown(t, place).items() if n > 1)
    return [
        f"{demand} from only {places}, so some {w.noun}s must be right in more than one {w.row}",
        f"{since}the only {w.noun}{'s' * (len(options) > 1)} repeated in a place "
        f"{be(options)} {listed(options)}",
    ]


def _combining(t: Telling) -> list[str]:
    w, chosen = t.words, t.step.conclusions
    _, need, empty = _demand(t)
    weights = [n for column in empty.values() for n in column.values() if n > 1]
    surplus, rules = need - len(empty), [w.row]
    facts = [fact for column in empty.values() for fact, n in column.items() if n > 1]
    rules += ["place"] * (len({fact.place for fact in facts}) < len(facts))
    rules += [w.noun] * (not w.variant.repeats and len({fact.symbol for fact in facts}) < len(facts))
    if set(weights) == {2}:
        want = f"we need {number(surplus)} of these"
    else:
        want = f"these must make up the {some(surplus, f'extra {w.row}').replace('guesss', 'guesses')}"
    if len(chosen) == 1 and surplus == 1:
        return [f"there is no choice, so {t.result}"]
    return [f"{want}, with no {listed(rules, 'or')} in common", f"the only way is {w.spots(chosen)}"]


def _options(t: Telling) -> tuple[Tally, list[Fact], list[Fact]]:
    counted = t.tallies[0]
    sure = t.known.sure(counted.facts)
    return counted, sure, [fact for fact in t.known.live(counted.facts) if fact not in sure]


def _cases(t: Telling) -> list[str]:
    counted, sure, options = _options(t)
    what = t.right(1).removeprefix("one ")
    besides = f", besides the {t.words.names(sure)}," if sure else ""
    return [f"{t.since(counted.facts)}the {what} of {t.clue}{besides} is {t.which(options, 'or')}"]


def _supposing(t: Telling) -> list[str]:
    return [f"suppose {'instead ' * bool(t.previous and t.previous.fails)}that {t.result}"]


def _eliminating(t: Telling) -> list[str]:
    if not t.step.clues:
        return [f"that is impossible, so {t.result}"]
    return [f"that leaves {t.clue} one candidate, so {t.result}"]


WORDINGS: dict[str, Callable[[Telling], list[str]]] = {
    Technique.RULING_OUT: _ruling_out,
    Technique.LAST_CANDIDATES: _last_candidates,
    Technique.MISPLACED: _misplaced,
    Technique.ONLY_PLACE: _only_place,
    Technique.ONLY_SYMBOL: _only_symbol,
    Technique.FULL_CODE: _full_code,
    Technique.OVERLAP: _overlap,
    Technique.COUNTING: _counting,
    Technique.COLUMNS: _columns,
    Technique.REPEATS: _repeats,
    Technique.COMBINING: _combining,
    Technique.CASES: _cases,
    Technique.SUPPOSING: _supposing,
    Technique.ELIMINATING: _eliminating,
}
