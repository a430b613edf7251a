"""How a strategy does over all of a variant's secrets, alone or beside the others."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random

from engine.budget import Budget
from engine.solver import consistent, greedy, lines, static
from engine.solver.best import BestSearch
from engine.solver.checkpoints import Checkpoint
from engine.solver.custom import StrategyFunction, play_function
from engine.solver.limits import Progress, check_threads, check_time
from engine.solver.optimal import Prover, cap_for, least_worst
from engine.solver.position import Position
from engine.solver.strategies import (
    BEST,
    CAPPED,
    OPTIMAL,
    RANDOM,
    SIMPLE,
    STATIC,
    Heuristic,
    Strategy,
    get_strategy,
)
from engine.solver.trees import Chooser, GrownTree, Tree, check_growable, grow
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
    guesses: tuple[str, ...] = ()
    """For `static`, its set."""
    proved: bool = False
    """Whether it is proved that no strategy has a lower total, given the opening if one was forced."""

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
    strategy: str | StrategyFunction,
    *,
    first: str | None = None,
    with_tree: bool = False,
    use_book: bool = True,
    budget: Budget | None = None,
    rng: Random | None = None,
    progress: Progress | None = None,
    threads: int = 1,
    checkpoint: Checkpoint | None = None,
    on_total: Callable[[int], None] | None = None,
) -> Evaluation:
    """Play the strategy against every secret, to the end: the variant's guess limit does not stop it.

    `strategy` is a name, or a function called as `strategy(clues, candidates)` that returns a guess.
    An illegal guess, or a game that never ends, is an `EngineError`.

    Raises `OutOfBudgetError` at once if the variant is too large, or later if the time runs out. `best`
    instead gives the best that it has found by then, telling `on_total` of it along the way.
    `threads` is for `best` and the two optimal strategies, and `checkpoint` for `best`.
    """
    check_threads(threads)
    start, rng = Position.after(variant, []), rng or Random(0)
    opening = None if first is None else start.number(first)
    if callable(strategy):
        played = play_function(start, strategy, first, budget, progress)
        return _evaluation(getattr(strategy, "__name__", "function"), played, with_tree)
    chosen = get_strategy(strategy)
    if chosen in (RANDOM, SIMPLE):
        return _consistent(start, chosen, opening, with_tree, budget, rng)
    check_growable(start)
    guesses: tuple[str, ...] = ()
    proved = chosen is OPTIMAL
    if isinstance(chosen, Heuristic):
        choose = greedy.follower(start, chosen, budget)
    elif chosen is BEST:
        search = BestSearch(
            start,
            budget,
            first=first,
            use_book=use_book,
            threads=threads,
            checkpoint=checkpoint,
            progress=progress,
            on_total=on_total,
        )
        line, proved = search.find()
        choose, budget = lines.follower(line), None
    elif chosen is STATIC:
        guesses = static.find_static_set(
            variant, first=first, budget=budget and budget.share(0.7), rng=rng, progress=progress
        )
        choose = static.follower(start.space, guesses)
    else:
        choose = _best_play(start, chosen is CAPPED, first, use_book, budget, progress, threads)
    growth = progress if isinstance(chosen, Heuristic) else None
    played = grow(
        start, choose, opening, budget, growth, asks_about_pairs=chosen is STATIC, with_twigs=with_tree
    )
    return replace(_evaluation(chosen.name, played, with_tree), guesses=guesses, proved=proved)


def _evaluation(name: str, played: GrownTree, with_tree: bool) -> Evaluation:
    tree, histogram = played
    ordered = dict(sorted(histogram.items()))
    return Evaluation(name, tree.guess, histogram.total(), ordered, tree=tree if with_tree else None)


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
    tree = grow(start, choose, opening, budget, with_twigs=True).tree if with_tree else None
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
    threads: int,
) -> Chooser:
    cap = None
    if capped:
        cap = (
            cap_for(start, budget)
            if use_book and not first
            else least_worst(start, budget, first, progress, threads)
        )
    prover = Prover(start, budget, cap=cap, use_book=use_book, threads=threads)
    return lambda position: prover.solve(position, progress).guess
