"""A lesson in plain words. No sentence says whose game it was, so they serve for anyone's."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.feedback import Clue
from engine.lessons.lesson import Fault, Lesson, Praise, Split
from engine.notation import NUMBER_NAMES, PLACE_NAMES, counted
from engine.text import listed
from engine.variant import Variant

Markup = Callable[[str], str]


class Worded(NamedTuple):
    title: str
    """The rule to take away."""
    reason: str
    advantage: str | None
    """With a fault: what the better guess, called “it”, would have done."""


def word_lesson(variant: Variant, clues: Sequence[Clue], lesson: Lesson, code: Markup = str) -> Worded:
    """`code` marks up a code or a symbol."""
    words = _Words(variant, clues, lesson, code)
    title, reason = _SENTENCES[lesson.kind](words)
    return Worded(title, reason, words.advantage(lesson.better) if lesson.better else None)


def secret_noun(variant: Variant) -> str:
    return "word" if variant.words else "code"


def conflict(variant: Variant, number: int, clue: Clue, guess: str, code: Markup = str) -> str:
    """Why the clue in row `number` rules out `guess`."""
    reply, said = variant.score(guess, clue.guess), clue.feedback
    symbols, secret = f"{variant.style.noun}s", secret_noun(variant)
    start = f"Guess {number} got “{variant.write(said)}”, so"
    theirs = f"of the {symbols} in {code(clue.guess)}"
    if sum(reply) != sum(said) and not variant.exact_only:
        shared = [*(Counter(clue.guess) & Counter(guess)).elements()]
        repeats = ", counting repeats" if len(set(clue.guess)) < len(guess) and sum(said) > 1 else ""
        return (
            f"{start} the {secret} has {_exactly(sum(said))} {theirs}{repeats}. "
            f"But {code(guess)} has {NUMBER_NAMES[len(shared)]} of them{_named(shared, code)}."
        )
    kept = [symbol for symbol, other in zip(guess, clue.guess, strict=True) if symbol == other]
    verb = "is" if said.exact <= 1 else "are"
    return (
        f"{start} {_exactly(said.exact)} {theirs} {verb} in the right place. "
        f"But {code(guess)} keeps {NUMBER_NAMES[len(kept)]} of them in place{_named(kept, code)}."
    )


def _named(symbols: Sequence[str], code: Markup) -> str:
    return f" ({listed(map(code, symbols))})" if symbols else ""


def _exactly(number: int) -> str:
    return f"exactly {NUMBER_NAMES[number]}" if number else "none"


@dataclass
class _Words:
    variant: Variant
    clues: Sequence[Clue]
    lesson: Lesson
    code: Markup

    def __post_init__(self) -> None:
        self.row, self.played = self.lesson.row, self.lesson.played
        self.symbol, self.secret = self.variant.style.noun, secret_noun(self.variant)
        self.left = counted(self.lesson.remaining, self.secret)

    def retested(self) -> tuple[str, str]:
        guess, places, cited = self.played.guess, self.lesson.places, self.lesson.cited
        if self.variant.exact_only:
            where = listed(f"{self.code(guess[place])} {PLACE_NAMES[place]}" for place in places)
            return (
                f"Don't try a {self.symbol} where it has already failed",
                f"Guess {cited[0]} had {where}, and got nothing right. Guess {self.row} tried that again.",
            )
        out = sorted({guess[place] for place in places})
        names = listed(map(self.code, out))
        are, them = ("is", "it") if len(out) == 1 else ("are", "them")
        if len(cited) > 1:
            found = " + ".join(str(sum(self.clues[row - 1].feedback)) for row in cited)
            known = (
                f"Guesses {listed(cited)} had found all {len(guess)} {self.symbol}s between them ({found})"
            )
        elif sum(self.clues[cited[0] - 1].feedback):
            known = f"Guess {cited[0]} had found all {len(guess)} {self.symbol}s"
        else:
            known = f"Guess {cited[0]} got nothing right"
        return (
            f"Leave out {self.symbol}s that are known to be out",
            f"{known}, so {names} {are} not in the {self.secret}. "
            f"Guess {self.row} still spent {counted(len(places), 'place')} on {them}.",
        )

    def ruled_out(self) -> tuple[str, str]:
        (cited,), also = self.lesson.cited, self.lesson.also
        why = conflict(self.variant, cited, self.clues[cited - 1], self.played.guess, self.code)
        reason = f"Guess {self.row} could not be the {self.secret}. {why}"
        if also:
            reason += f" {'Guesses' if len(also) > 1 else 'Guess'} {listed(also)} could not have won either."
        return "Check each guess against the earlier replies", reason

    def repeated(self) -> tuple[str, str]:
        asked = len(set(self.played.guess))
        return (
            f"Ask about more {self.symbol}s at once",
            f"With {self.left} still possible, guess {self.row} asked about "
            f"only {counted(asked, self.symbol)}.",
        )

    def confused(self) -> tuple[str, str]:
        one, other = self.lesson.pair
        reply = self.reply(one, self.played.guess)
        if self.lesson.codes:
            left = f"Only {listed(map(self.code, self.lesson.codes))} still fitted."
        else:
            left = f"{self.left} were still possible, and too many give guess {self.row} the same reply."
        return (
            "Choose a guess that tells the cases apart",
            f"{left} Guess {self.row} could not tell {self.code(one)} from {self.code(other)}: "
            f"both give it {reply}.",
        )

    def never_secret(self) -> tuple[str, str]:
        if self.variant.words:
            why = "the answer is always a common word, and never a plain plural"
        else:
            why = f"the code never repeats a {self.symbol}"
        return "Near the end, play what could win", f"Guess {self.row} fitted the replies, but {why}."

    def slower(self) -> tuple[str, str]:
        return (
            "A close call",
            f"The {self.secret}s that guess {self.row} can leave take longer to tell apart.",
        )

    def separated(self) -> tuple[str, str]:
        left = listed(map(self.code, self.lesson.codes)) or self.left
        return (
            "Well played: one guess told every case apart",
            f"Before guess {self.row}, {left} still fitted. Each would have given it a different reply, "
            f"so it was sure to settle the {self.secret}.",
        )

    def probed(self) -> tuple[str, str]:
        return (
            "Well played: a guess spent on learning",
            f"Guess {self.row} could not win, since guess {self.lesson.cited[0]} had ruled it out. "
            f"But whatever the reply, it would leave at most {self.played.worst:,} of {self.left}.",
        )

    def consistent(self) -> tuple[str, str]:
        return (
            "Well played: no reply was wasted",
            "Every guess fitted all the replies before it, and none gave away enough to matter.",
        )

    def deduced(self) -> tuple[str, str]:
        return (
            "Well played: worked out, not guessed",
            f"Only one possible {self.secret} fitted all the earlier replies, "
            f"and guess {self.row} was that {self.secret}.",
        )

    def narrowed(self) -> tuple[str, str]:
        return (
            "Well played: a guess that was sure to help",
            f"Whatever the reply, guess {self.row} would leave at most {self.played.worst:,} of {self.left}.",
        )

    def reply(self, secret: str, guess: str) -> str:
        return f"“{self.variant.write(self.variant.score(secret, guess))}”"

    def advantage(self, better: Split) -> str:
        if self.lesson.remaining == 1:
            return f"It was the only possible {self.secret} that fitted the earlier replies."
        sentences = (self.contrast(better), self.chance(better), self.measure(better), self.luck())
        return " ".join(filter(None, sentences)) or "It needs fewer guesses on average."

    def contrast(self, better: Split) -> str | None:
        if self.lesson.kind is Fault.REPEATED:
            return f"It asks about {counted(len(set(better.guess)), self.symbol)}."
        if self.lesson.kind is Fault.CONFUSED and better.worst > 1:
            replies = (
                f"{self.reply(code, better.guess)} from {self.code(code)}" for code in self.lesson.pair
            )
            return f"It gets {listed(replies)}."
        return None

    def chance(self, better: Split) -> str | None:
        if better.can_win and not self.played.can_win:
            return "It fits the earlier replies, so it could have won."
        if not better.can_win and self.row > 1:
            return f"It can't be the {self.secret}, but its reply tells more."
        return None

    def measure(self, better: Split) -> str | None:
        played, theirs = self.played, f"guess {self.row}"
        if better.worst == 1 < played.worst:
            return f"Each of the {self.left} gives it a different reply, so the {self.secret} is then known."
        if better.worst < played.worst:
            return (
                f"Of the {self.left} still possible it leaves at most {better.worst:,}, "
                f"where {theirs} could leave {played.worst:,}."
            )
        if len(better.sizes) > len(played.sizes):
            return (
                f"Its replies sort the {self.left} into {len(better.sizes)} groups, "
                f"where {theirs} makes only {len(played.sizes)}."
            )
        if better.average < played.average:
            return (
                f"Of the {self.left} still possible it leaves {better.average:,} on average, "
                f"where {theirs} leaves {played.average:,}."
            )
        return None

    def luck(self) -> str | None:
        if self.clues[self.row - 1].feedback.exact < self.variant.length:
            return None
        return f"Guess {self.row} did win, but on a 1 in {self.lesson.remaining:,} chance."


_SENTENCES: dict[Fault | Praise, Callable[[_Words], tuple[str, str]]] = {
    Fault.RETESTED: _Words.retested,
    Fault.RULED_OUT: _Words.ruled_out,
    Fault.REPEATED: _Words.repeated,
    Fault.CONFUSED: _Words.confused,
    Fault.NEVER_SECRET: _Words.never_secret,
    Fault.SLOWER: _Words.slower,
    Praise.SEPARATED: _Words.separated,
    Praise.PROBED: _Words.probed,
    Praise.CONSISTENT: _Words.consistent,
    Praise.DEDUCED: _Words.deduced,
    Praise.NARROWED: _Words.narrowed,
}
