"""Finding the one false clue: suppose that some suspects are true, and follow them to a contradiction.

The false clue is then one of those, so all the others can be trusted from there on.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from engine.budget import Budget
from engine.feedback import Clue
from engine.puzzles.facts import Fact, broken_clues
from engine.puzzles.proof import CLASH, Step, Technique
from engine.puzzles.reasoning.board import Board
from engine.puzzles.reasoning.grid import Move
from engine.puzzles.reasoning.reasoner import Line, Reasoner
from engine.puzzles.reasoning.search import Search
from engine.puzzles.reasoning.steps import facts_of, to_steps
from engine.puzzles.reasoning.trimming import Kept, claims, effort, trim
from engine.puzzles.space import space_of
from engine.variant import Variant

_MAX_CLUES = 12
"""The groups of suspects to try grow with the cube of this."""
_MAX_SUPPOSED = 4
_SHORT_TRIAL = 6
"""Steps, with those that open and close it."""
_FRAMING = 1.5
"""The effort of the steps that open and close a trial."""

Numbers = frozenset[int]


class _Trial(NamedTuple):
    """Suppose that these suspects are true, and work on these clues."""

    supposed: Numbers
    working: Numbers


class _Plan(NamedTuple):
    splits: int
    effort: float
    trials: tuple[_Trial, ...]


class _TrustedFacts:
    """All that follows plainly from the trusted clues, which a trial may then take as given."""

    def __init__(
        self,
        variant: Variant,
        clues: Sequence[Clue],
        known: Sequence[Fact],
        trusted: Numbers,
        budget: Budget | None,
    ) -> None:
        self.trusted, self._budget = trusted, budget
        self._board = board = Board(variant, clues, known, trusted)
        self._moves = Reasoner(board, budget).follow(Line(*board.start)).moves
        self._shown = {claim for move in self._moves for claim in claims(move.yes, move.no)}
        self._known = (*known, *facts_of(board, [*self._shown]))
        self._cases: dict[_Trial, tuple[Reasoner, Line]] = {}

    def fails(self, trial: _Trial) -> bool:
        return self._followed(trial)[1].fails

    def effort(self, trial: _Trial) -> float:
        reasoner, case = self._followed(trial)
        return _effort(*self._trimmed(reasoner.board, case))

    def steps(self, trial: _Trial) -> list[Step] | None:
        """What the trial needs from the trusted clues, and then the trial."""
        reasoner, case = self._followed(trial)
        board, start = reasoner.board, Line(*reasoner.board.start)

        def judge(case: Line) -> tuple[float, list[Move]] | None:
            if not case.fails:
                return None
            lead, inside = self._trimmed(board, case)
            return _effort(lead, inside), [step.move for step in inside]

        case = reasoner.polish(start, None, case, judge)
        if not case.fails:
            return None
        lead, inside = self._trimmed(board, case)
        supposed = tuple(sorted(trial.supposed))
        return [
            *to_steps(self._board, lead),
            Step("", 0, Technique.TRUSTING, supposed),
            *to_steps(board, inside, 1),
            Step("", 0, Technique.SUSPECTING, supposed),
        ]

    def _followed(self, trial: _Trial) -> tuple[Reasoner, Line]:
        if trial not in self._cases:
            variant, clues = self._board.variant, self._board.clues
            board = Board(variant, clues, self._known, self.trusted | trial.supposed, trial.working)
            reasoner = Reasoner(board, self._budget)
            self._cases[trial] = reasoner, reasoner.follow(Line(*board.start))
        return self._cases[trial]

    def _trimmed(self, board: Board, case: Line) -> tuple[list[Kept], list[Kept]]:
        inside = trim(board, case.moves, [])
        needed = [claim for step in inside for claim in step.premises if claim in self._shown]
        return trim(self._board, self._moves, needed), inside


def _effort(lead: Sequence[Kept], inside: Sequence[Kept]) -> float:
    return effort(lead) + _FRAMING + 1.2 * effort(inside)


class LiarSearch:
    """Like `Search`, where `answer` breaks exactly one clue, and that is known to be among `suspects`.

    Knowing which spares the search from trying groups without it. No step relies on that.
    """

    def __init__(
        self,
        variant: Variant,
        clues: Sequence[Clue],
        answer: str,
        budget: Budget | None,
        known: Sequence[Fact] = (),
        suspects: Sequence[int] = (),
    ) -> None:
        self._variant, self._clues, self._answer, self._budget = variant, clues, answer, budget
        self._known = tuple(known)
        (self._false,) = broken_clues(variant, clues, answer)
        self._all = frozenset(range(1, len(clues) + 1))
        self._suspects = frozenset(suspects) or self._all
        self._space = space = space_of(variant)
        self._fitting = dict(enumerate(map(space.fitting, clues), start=1))
        self._plans: dict[Numbers, _Plan | None] = {}
        self._trusted_by_suspects: dict[Numbers, _TrustedFacts] = {}
        self._possible = space.common(map(space.having, known))

    @cached_property
    def _ending(self) -> Search:
        return self._ending_from(self._known)

    @property
    def ends_plainly(self) -> bool:
        """Whether the true clues give the answer with no case split."""
        return self._ending.is_plain

    @property
    def is_plain(self) -> bool:
        """Whether the answer can be reached with no case split."""
        return len(self._after_clashes(self._suspects)) == 1 and self.ends_plainly

    def splits_needed(self) -> int:
        """0, 1, or 2 for any more. Much cheaper than finding the best proof."""
        suspects = self._after_clashes(self._suspects)
        if len(suspects) == 1:
            return self._ending.splits_needed()
        after_one = (self._after_clashes(trial.supposed) for trial in self._wider_trials(suspects))
        return 1 if self.ends_plainly and any(len(left) == 1 for left in after_one) else 2

    def steps(self) -> list[Step] | None:
        """A proof with the fewest splits, without its text; None if the techniques fall short."""
        steps = self.steps_to_false_clue()
        if steps is None:
            return None
        rest = self._ending_from(self._known_after(steps)).steps()
        return None if rest is None else steps + rest

    def natural_steps(self, longest: int) -> list[Step] | None:
        """The same, unless the true clues alone need a split, or leave the trials no room in `longest`."""
        room = longest - _SHORT_TRIAL * max(self.splits_needed(), 1)
        return self.steps() if self.ends_plainly and self._ending.opening_length <= room else None

    def candidates(self) -> list[list[Step]]:
        steps = self.steps() if len(self._clues) <= _MAX_CLUES else None
        return [steps] if steps else []

    def steps_to_false_clue(self) -> list[Step] | None:
        """The steps as far as the one that names the false clue."""
        suspects, steps = self._suspects, list[Step]()
        if (plan := self._plan(suspects)) is None:
            return None
        for trial in plan.trials:
            if (more := self._trusted_from(suspects, self._known_after(steps)).steps(trial)) is None:
                return None
            suspects, steps = trial.supposed, steps + more
        return steps

    def _known_after(self, steps: Sequence[Step]) -> list[Fact]:
        return [*self._known, *(fact for step in steps if step.proves for fact in step.conclusions)]

    def _ending_from(self, known: Sequence[Fact]) -> Search:
        true = self._all - {self._false}
        return Search(self._variant, self._clues, self._answer, self._budget, known, true)

    def _trusted(self, suspects: Numbers) -> _TrustedFacts:
        if suspects not in self._trusted_by_suspects:
            self._trusted_by_suspects[suspects] = self._trusted_from(suspects, self._known)
        return self._trusted_by_suspects[suspects]

    def _trusted_from(self, suspects: Numbers, known: Sequence[Fact]) -> _TrustedFacts:
        return _TrustedFacts(self._variant, self._clues, known, self._all - suspects, self._budget)

    def _after_clashes(self, suspects: Numbers) -> Numbers:
        clash = next(self._clashes(suspects), None)
        return self._after_clashes(clash.supposed) if clash else suspects

    def _plan(self, suspects: Numbers) -> _Plan | None:
        """Trusting more clues never hurts, so a split is tried only where no two clues clash."""
        if len(suspects) == 1:
            return _Plan(0, 0, ())
        if suspects not in self._plans:
            plans = self._plans_from(suspects, self._clashes(suspects), 0)
            plans = plans or self._plans_from(suspects, self._wider_trials(suspects), 1)
            self._plans[suspects] = min(plans, key=lambda plan: plan[:2], default=None)
        return self._plans[suspects]

    def _plans_from(self, suspects: Numbers, trials: Iterator[_Trial], splits: int) -> list[_Plan]:
        return [
            _Plan(
                splits + rest.splits,
                self._trusted(suspects).effort(trial) + rest.effort,
                (trial, *rest.trials),
            )
            for trial in trials
            if (rest := self._plan(trial.supposed))
        ]

    def _clashes(self, suspects: Numbers) -> Iterator[_Trial]:
        for others in combinations(sorted(self._all - {self._false}), CLASH - 1):
            working = frozenset({self._false, *others})
            trial = _Trial(working & suspects, working)
            if trial.supposed != suspects and self._fails(suspects, trial):
                yield trial

    def _wider_trials(self, suspects: Numbers) -> Iterator[_Trial]:
        """The least groups of suspects that fail."""
        failed: list[Numbers] = []
        for size in range(min(len(suspects) - 1, _MAX_SUPPOSED)):
            for others in combinations(sorted(suspects - {self._false}), size):
                supposed = frozenset({self._false, *others})
                trial = _Trial(supposed, supposed | (self._all - suspects))
                if not any(group <= supposed for group in failed) and self._fails(suspects, trial):
                    failed.append(supposed)
                    yield trial

    def _fails(self, suspects: Numbers, trial: _Trial) -> bool:
        """Clues that some code fits cannot fail, which is far quicker to see than to reason out."""
        codes = self._space.common(self._fitting[n] for n in trial.supposed | (self._all - suspects))
        return not codes & self._possible and self._trusted(suspects).fails(trial)


def search_for(
    variant: Variant, clues: Sequence[Clue], answer: str, budget: Budget | None
) -> Search | LiarSearch:
    """The search that suits `answer`, which must fit all the clues or all but one."""
    if broken_clues(variant, clues, answer):
        return LiarSearch(variant, clues, answer, budget)
    return Search(variant, clues, answer, budget)
