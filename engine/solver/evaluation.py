"""How a strategy does over all of a variant's secrets, alone or beside the others."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from engine.budget import Budget
from engine.errors import EngineError, OutOfBudgetError
from engine.solver import books, consistent, greedy, static
from engine.solver.limits import Progress, check_time
from engine.solver.optimal import Prover, cap_for, least_worst, worth_trying
from engine.solver.position import Position
from engine.solver.strategies import (
    CAPPED,
    OPTIMAL,
    RANDOM,
    SIMPLE,
    STATIC,
    STRATEGIES,
    Heuristic,
    Strategy,
    get_strategy,
)
from engine.solver.trees import Chooser, Tree, check_growable, grow
from engine.variant import Variant

RANDOM_GAMES = 3_000_000


@dataclass(frozen=True)
class Evaluation:
    strategy: str
    first: str | None
    """The opening; None if it is chosen at random."""
    codes: int
    histogram: Mapping[int, float]
    """How many secrets take each number of guesses: whole numbers, unless `estimated`."""
    estimated: bool = False
    """True for `random`, whose figures are means over many games, and whose `max` is the longest seen."""
    tree: Tree | None = None
    """Only if asked for. For `random` it is one way that the choices could fall."""

    @property
    def total(self) -> int:
        return round(self.average * self.codes)

    @property
    def average(self) -> float:
        return consistent.average(self.histogram)

    @property
    def max(self) -> int:
        return max(self.histogram)


def evaluate(
    variant: Variant,
    strategy: str,
    *,
    first: str | None = None,
    with_tree: bool = False,
    use_book: bool = True,
    budget: Budget | None = None,
    rng: Random | None = None,
    progress: Progress | None = None,
) -> Evaluation:
    """Play the strategy against every secret, to the end: the variant's guess limit does not stop it.

    Raises `OutOfBudgetError` at once if the variant is too large, or later if the time runs out.
    """
    chosen, start, rng = get_strategy(strategy), Position.after(variant, []), rng or Random(0)
    opening = None if first is None else start.number(first)
    if chosen in (RANDOM, SIMPLE):
        return _consistent(start, chosen, opening, with_tree, budget, rng)
    check_growable(start)
    if isinstance(chosen, Heuristic):
        choose = greedy.follower(start, chosen, budget)
    elif chosen is STATIC:
        guesses = static.find_static_set(variant, first=first, budget=budget, rng=rng, progress=progress)
        choose = static.follower(start.space, guesses)
    else:
        choose = _best_play(start, chosen is CAPPED, first, use_book, budget, progress)
    growth = progress if isinstance(chosen, Heuristic) else None
    tree, histogram = grow(start, choose, opening, budget, growth, asks_about_pairs=chosen is STATIC)
    ordered = dict(sorted(histogram.items()))
    return Evaluation(chosen.name, tree.guess, len(start), ordered, tree=tree if with_tree else None)


def _consistent(
    start: Position,
    strategy: Strategy,
    opening: int | None,
    with_tree: bool,
    budget: Budget | None,
    rng: Random,
) -> Evaluation:
    def choose(position: Position) -> int:
        return int(position.secrets[rng.randrange(len(position)) if strategy is RANDOM else 0])

    check_time("The strategy", budget)
    tree = grow(start, choose, opening, budget).tree if with_tree else None
    histogram = consistent.histogram(
        start, opening, rng if strategy is RANDOM else None, RANDOM_GAMES, budget
    )
    if opening is None and strategy is SIMPLE:
        opening = choose(start)
    first = None if opening is None else start.space.text(opening)
    return Evaluation(strategy.name, first, len(start), histogram, strategy is RANDOM, tree)


def _best_play(
    start: Position,
    capped: bool,
    first: str | None,
    use_book: bool,
    budget: Budget | None,
    progress: Progress | None,
) -> Chooser:
    cap = None
    if capped:
        cap = (
            cap_for(start, budget) if use_book and not first else least_worst(start, budget, first, progress)
        )
    prover = Prover(start, budget, cap=cap, use_book=use_book)
    return lambda position: prover.solve(position, progress).guess


class Comparison(NamedTuple):
    evaluations: Mapping[str, Evaluation]
    left_out: Mapping[str, str]
    """Why each of the other strategies has no figures, in a sentence."""


def compare_strategies(variant: Variant, budget: Budget, *, rng: Random | None = None) -> Comparison:
    """Every strategy that can be evaluated within the budget, in the order of `STRATEGIES`."""
    evaluations, left_out = {}, {}
    # What is sure to finish goes first, and each takes only a share, so none can starve the rest.
    shares = {SIMPLE.name: 1.0, RANDOM.name: 0.05}
    shares |= {name: 0.5 for name, strategy in STRATEGIES.items() if isinstance(strategy, Heuristic)}
    shares |= {STATIC.name: 0.8, OPTIMAL.name: 0.6, CAPPED.name: 1.0}
    for name, fraction in shares.items():
        share = budget.share(fraction)
        try:
            if name in (OPTIMAL.name, CAPPED.name):
                _check_provable(variant, share)
            evaluations[name] = evaluate(variant, name, budget=share, rng=rng)
        except EngineError as refusal:
            late = isinstance(refusal, OutOfBudgetError) and share.expired
            left_out[name] = (
                f"It would take more than its share of {budget.seconds:g} s." if late else str(refusal)
            )
    return Comparison(
        {name: evaluations[name] for name in STRATEGIES if name in evaluations},
        {name: left_out[name] for name in STRATEGIES if name in left_out},
    )


def _check_provable(variant: Variant, budget: Budget) -> None:
    if not books.book_for(variant) and not worth_trying(Position.after(variant, []), budget.remaining):
        raise OutOfBudgetError(f"With {variant.secret_count:,} codes, the exact search would take too long.")
