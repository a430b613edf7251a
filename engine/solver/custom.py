"""Playing out other people's strategies: a function, or a tree from a file."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from engine.budget import Budget
from engine.code import read_guess
from engine.errors import EngineError, IllegalCodeError
from engine.feedback import Clue
from engine.solver.limits import Progress, check_time
from engine.solver.lines import branch_key
from engine.solver.position import Position
from engine.solver.trees import GrownTree, Tree, check_growable
from engine.variant import Variant

StrategyFunction = Callable[[tuple[Clue, ...], list[str]], str]
"""Given the clues so far and the secrets that fit them, lowest first, it returns the next guess."""
LONGEST_GAME = 2_000


@dataclass(frozen=True)
class TreeCheck:
    codes: int
    histogram: Mapping[int, int]
    """How many secrets take each number of guesses. Those that the tree fails on are left out."""
    failed_on: str | None = None
    """The lowest secret that the tree does not find."""
    reason: str | None = None

    @property
    def total(self) -> int | None:
        return None if self.failed_on else sum(guesses * count for guesses, count in self.histogram.items())

    @property
    def max(self) -> int | None:
        return None if self.failed_on else max(self.histogram)


def play_function(
    start: Position,
    function: StrategyFunction,
    first: str | None,
    budget: Budget | None,
    progress: Progress | None,
) -> GrownTree:
    """It is asked once about each position that it reaches, even one with a single secret left."""
    check_growable(start)
    histogram, top = Counter[int](), dict[Any, Tree]()
    waiting = [(start, top)]
    while waiting:
        check_time("The strategy", budget)
        position, siblings = waiting.pop()
        clues, secrets = position.clues, position.space.texts(position.secrets)
        if len(clues) >= LONGEST_GAME:
            raise EngineError(f"The strategy never ends: {LONGEST_GAME:,} guesses did not find {secrets[0]}.")
        answer = function(clues, secrets) if clues or first is None else first
        guess = _legal_guess(position, answer)
        tree = siblings[clues[-1].feedback if clues else None] = Tree(guess, {})
        waiting += [(outcome, tree.next) for outcome in reversed(_play(position, guess, histogram))]
        if progress and len(clues) <= 2:
            progress(histogram.total() / len(start))
    return GrownTree(top[None], histogram)


def check_tree(variant: Variant, tree: Mapping[str, Any]) -> TreeCheck:
    """Replay a tree, given as `Tree.to_dict` writes it, against every secret."""
    if not isinstance(tree, Mapping) or "guess" not in tree:
        raise EngineError('That is not a tree. A tree is like {"guess": "1122", "next": {"1,0": {…}}}.')
    start, histogram = Position.after(variant, []), Counter[int]()
    secret, reason = min(_failures(start, tree, histogram), default=(None, None))
    return TreeCheck(len(start), dict(sorted(histogram.items())), secret, reason)


def _failures(start: Position, tree: object, histogram: Counter[int]) -> Iterator[tuple[str, str]]:
    """For each place where the tree goes wrong, its lowest secret and the reason. The rest are counted."""
    waiting = [(start, tree)]
    while waiting:
        position, node = waiting.pop()
        try:
            if not isinstance(node, Mapping) or "guess" not in node:
                raise EngineError(f"The tree has no guess {_where(position)}.")
            guess = _legal_guess(position, node["guess"])
        except EngineError as failure:
            yield position.space.text(position.secrets[0]), str(failure)
            continue
        branches = node["next"].items() if isinstance(node.get("next"), Mapping) else ()
        named = {"".join(str(key).split()): branch for key, branch in branches}
        waiting += [(after, named.get(branch_key(after))) for after in _play(position, guess, histogram)]


def _play(position: Position, guess: str, histogram: Counter[int]) -> list[Position]:
    outcomes = position.outcomes(guess)
    if sum(map(len, outcomes)) < len(position):
        histogram[len(position.clues) + 1] += 1
    return outcomes


def _legal_guess(position: Position, answer: object) -> str:
    try:
        if not isinstance(answer, str):
            raise IllegalCodeError(f"A guess is a string, such as {position.space.text(0)!r}.")
        guess = read_guess(position.space.variant, answer)
        position.number(guess)
    except EngineError as refusal:
        raise IllegalCodeError(f"The guess {answer!r:.40} {_where(position)} is illegal. {refusal}") from None
    return guess


def _where(position: Position) -> str:
    rows = [f"{guess} {exact},{misplaced}" for guess, (exact, misplaced) in position.clues]
    if len(rows) > 12:
        rows[6:-6] = ["…"]
    return f"after {'; '.join(rows)}" if rows else "at the start"
