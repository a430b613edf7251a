"""Times reviews of every preset, and measures the estimates against proved figures.

python benchmarks/review.py [games of each preset]
"""

import sys
import time
from random import Random
from statistics import mean, median, quantiles

from bot.charts.review import narrowing_chart
from bot.services.reviews import REVIEW_SECONDS
from engine import Budget, Clue, Variant, presets
from engine.solver import Verdict, appraise, candidates, review, warm_up
from engine.solver.appraisal import Appraisal, _estimated
from engine.solver.position import Position
from engine.solver.reviews import verdict_for

PROOF_SECONDS = 4
FEWEST_CODES = 20
"""Smaller positions are always proved, so their estimates are never shown."""


def casual_game(variant: Variant, rng: Random) -> tuple[list[Clue], str]:
    """Two guesses in three fit the clues; the third is any code at all."""
    secret, clues = variant.random_secret(rng), []
    while len(clues) < variant.max_guesses and not (clues and clues[-1].guess == secret):
        careful = clues and rng.random() < 2 / 3
        guess = rng.choice(candidates(variant, clues)) if careful else variant.random_secret(rng)
        clues.append(Clue(guess, variant.score(secret, guess)))
    return clues, secret


def time_reviews(variant: Variant, games: list[tuple[list[Clue], str]]) -> str:
    seconds, proved = [], []
    for clues, secret in games:
        began = time.monotonic()
        found = review(variant, clues, secret, budget=Budget(REVIEW_SECONDS, time.monotonic))
        narrowing_chart(variant.secret_count, {"game": [move.after for move in found.moves]})
        seconds.append(time.monotonic() - began)
        proved += [move.proved for move in found.moves]
    return f"{median(seconds):.2f} s | {max(seconds):.2f} s | {mean(proved):.0%}"


def loss(found: Appraisal) -> float:
    return (found.played.total - found.best.total) / found.remaining


def measure_errors(variant: Variant, games: list[tuple[list[Clue], str]]) -> str:
    pairs = []
    for clues, _ in games:
        for turn in reversed(range(len(clues))):
            position, guess = Position.after(variant, clues[:turn]), clues[turn].guess
            exact = appraise(variant, clues[:turn], guess, budget=Budget(PROOF_SECONDS, time.monotonic))
            if not exact.played.proved:
                break
            if len(position) >= FEWEST_CODES:
                pairs.append((exact, _estimated(position, guess, None)))
    errors = [abs(loss(exact) - loss(rough)) for exact, rough in pairs]
    values = [abs(exact.played.total - rough.played.total) / exact.remaining for exact, rough in pairs]
    rank = list(Verdict).index
    steps = [abs(rank(verdict_for(loss(exact))) - rank(verdict_for(loss(rough)))) for exact, rough in pairs]
    return (
        f"{len(pairs)} | {mean(errors):.3f} | {quantiles(errors, n=20)[-1]:.3f} | {mean(values):.3f} | "
        f"{mean(step == 0 for step in steps):.0%} | {mean(step <= 1 for step in steps):.0%}"
    )


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    warm_up()
    print(
        "Preset | median | slowest | proved || moves | loss error: mean | p95 | average's error | same | ±1"
    )
    for name, variant in presets().items():
        if name != "bulls-and-cows":  # the same rules as master-number
            rng = Random(name)
            games = [casual_game(variant, rng) for _ in range(count)]
            print(f"{name} | {time_reviews(variant, games)} || {measure_errors(variant, games)}", flush=True)


if __name__ == "__main__":
    main()
