"""Case splits: suppose something, follow it to a contradiction, and keep what survives."""

from collections.abc import Iterator
from itertools import islice

from engine.puzzles.proof import Technique
from engine.puzzles.reasoning.counting import combining
from engine.puzzles.reasoning.grid import Move, bits
from engine.puzzles.reasoning.reasoner import Line, Reasoner
from engine.puzzles.reasoning.trimming import claims

_MAX_CASES = 3
_NESTED_TRIES = 12


def claiming(technique: Technique, claim: int) -> Move:
    return Move(technique, yes=max(claim, 0), no=max(-claim, 0))


class Fork:
    """A point where the plain techniques are stuck, and the splits that lead on from it."""

    def __init__(self, reasoner: Reasoner, at: Line) -> None:
        self.reasoner = reasoner
        self.at = at
        self.undecided = reasoner.board.grid.everything & ~(at.yes | at.no)
        self._supposed: dict[int, Line] = {}

    def suppose(self, claim: int) -> Line:
        if claim not in self._supposed:
            self._supposed[claim] = self.reasoner.follow(self.at, claiming(Technique.SUPPOSING, claim))
        return self._supposed[claim]

    def combination(self) -> list[Move]:
        move = combining(self.reasoner.board, self.at.yes, self.at.no)
        return [move] if move else []

    def proving(self, claim: int) -> Iterator[Move]:
        """The splits that prove `claim`: its opposite fails, or each of its rivals in one clue does."""
        if self.suppose(-claim).fails:
            yield claiming(Technique.ELIMINATING, claim)._replace(cases=(self.suppose(-claim).moves,))
        for mask, need, number, in_place in self.reasoner.board.counts if claim > 0 else ():
            rivals = [*bits(mask & self.undecided & ~claim)]
            if not mask & claim or need - (mask & self.at.yes).bit_count() != 1:
                continue
            if 1 < len(rivals) <= _MAX_CASES and all(self.suppose(rival).fails for rival in rivals):
                cases = tuple(self.suppose(rival).moves for rival in rivals)
                given = mask & self.at.yes, mask & self.at.no
                yield Move(Technique.ELIMINATING, (number,), in_place, claim, 0, *given, cases)

    def nested(self, truths: list[int]) -> Iterator[Move]:
        """Splits whose case needs one more split inside it. The furthest-reaching cases are tried first."""
        cases = {claim: self.suppose(-claim) for claim in truths}
        reach = sorted(cases, key=lambda claim: -(cases[claim].yes | cases[claim].no).bit_count())
        for claim in islice(reach, _NESTED_TRIES):
            inner = Fork(self.reasoner, cases[claim])
            endings = [
                (split, *inner.suppose(either).moves[1:])
                for either in claims(inner.undecided, inner.undecided)
                if inner.suppose(either).fails
                for split in islice(inner.proving(either), 1)
            ]
            if endings:
                ending = min(endings, key=lambda moves: len(moves) + sum(map(len, moves[0].cases)))
                yield claiming(Technique.ELIMINATING, claim)._replace(cases=(cases[claim].moves + ending,))
