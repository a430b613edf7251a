"""One step about to be told, with what its wording needs."""

from collections.abc import Iterable, Sequence

from engine.puzzles.facts import Fact, Knowledge, tally
from engine.puzzles.proof import Step, Technique
from engine.puzzles.wording.phrases import Phrases, joined, sentence


class Telling:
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
        sentences = list(sentences)
        sentences[0] = self._link(sentences[0]) + sentences[0]
        sentences[-1] += self._progress()
        return " ".join(map(sentence, sentences))

    def _link(self, opening: str) -> str:
        just_supposed = self.previous is not None and self.previous.technique == Technique.SUPPOSING
        if self.step.fails:
            return "but "
        return "then " if just_supposed and not opening.startswith("as ") else ""

    def _progress(self) -> str:
        step = self.step
        placing = any(fact.holds and fact.place is not None for fact in step.conclusions)
        if not placing or step.technique == Technique.SUPPOSING:
            return ""
        if "?" not in self.pattern and not step.depth:
            return f", which makes the {self.words.code} {self.pattern}"
        worth_showing = not step.depth or self.pattern.count("?") < len(self.pattern) - 1
        return f" ({self.pattern})" if worth_showing else ""
