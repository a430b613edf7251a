"""One board: a secret and the guesses made at it."""

from dataclasses import dataclass, replace

from engine.code import read_guess
from engine.errors import IllegalCodeError
from engine.feedback import Clue
from engine.variant import Variant


@dataclass(frozen=True)
class Game:
    """An immutable position. `secret` is `None` when the codemaker keeps none."""

    variant: Variant
    secret: str | None
    clues: tuple[Clue, ...] = ()

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].feedback.exact == self.variant.length

    @property
    def guesses_left(self) -> int:
        return self.variant.max_guesses - len(self.clues)

    @property
    def over(self) -> bool:
        return self.won or self.guesses_left <= 0

    def broken_clue(self, code: str) -> int | None:
        """The number, from 1, of the first clue that rules `code` out as the secret."""
        for number, clue in enumerate(self.clues, 1):
            if self.variant.score(code, clue.guess) != clue.feedback:
                return number
        return None

    def read(self, text: str) -> str:
        """The guess that `text` spells, if it may be played now."""
        if self.over:
            raise IllegalCodeError("This game is over.")
        guess = read_guess(self.variant, text)
        for number, clue in enumerate(self.clues, 1):
            if clue.guess == guess:
                raise IllegalCodeError(f"{guess} was already played, as guess {number}. Try another code.")
        if self.variant.hard and (broken := self.broken_clue(guess)):
            clue = self.clues[broken - 1]
            would_get = self.variant.write(self.variant.score(guess, clue.guess))
            raise IllegalCodeError(
                f"In hard mode a guess must fit every clue. If {guess} were the secret, guess {broken} "
                f"({clue.guess}) would have got “{would_get}”, not “{self.variant.write(clue.feedback)}”."
            )
        return guess

    def play(self, text: str) -> "Game":
        """The position after a guess. A refused guess raises, and so costs nothing."""
        if self.secret is None:
            raise IllegalCodeError("This game has no secret to score against.")
        guess = self.read(text)
        return self.with_clue(Clue(guess, self.variant.score(self.secret, guess)))

    def with_clue(self, clue: Clue) -> "Game":
        """The position after a guess that somebody else has scored."""
        return replace(self, clues=(*self.clues, clue))
