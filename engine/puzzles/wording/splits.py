"""The wording of the steps that weigh alternatives."""

from engine.puzzles.wording.telling import Telling


def either_way(t: Telling) -> list[str]:
    facts, _ = t.tallies[0]
    options = [fact for fact in t.known.live(facts) if not t.known.certain(fact)]
    whichever = "either way" if len(options) == 2 else "whichever it is"
    return [f"{t.since(facts)}{t.clue} needs {t.which(options, 'or')}", f"{whichever}, {t.result}"]


def supposing(t: Telling) -> list[str]:
    return [f"suppose {'also ' * bool(t.step.depth)}that {t.result}"]


def eliminating(t: Telling) -> list[str]:
    return [f"that cannot be, so {t.result}"]
