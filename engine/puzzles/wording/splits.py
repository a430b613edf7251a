"""The wording of the steps that open and close a case split."""

from engine.puzzles.wording.telling import Telling


def cases(t: Telling) -> list[str]:
    facts, need = t.tallies[0]
    sure = t.known.sure(facts)
    options = t.which([fact for fact in t.known.live(facts) if fact not in sure], "or")
    has = f"{t.clue} has {t.right(need)}"
    if sure:
        return [f"{has}, counting the {t.words.names(sure)}", f"{t.since(facts)}the other is {options}"]
    return [has, f"{t.since(facts)}it is {options}"] if t.since(facts) else [f"{has}: {options}"]


def supposing(t: Telling) -> list[str]:
    return [f"suppose {'instead ' * bool(t.previous and t.previous.fails)}that {t.result}"]


def eliminating(t: Telling) -> list[str]:
    if not t.step.clues:
        return [f"that cannot be, so {t.result}"]
    return [f"that leaves {t.clue} only one way, so {t.result}"]
