"""Times reviews of every preset, each with its chart, under the bot's budget.

python -m benchmarks.review [games of each preset]
"""

import sys
import time
from random import Random
from statistics import mean, median

from bot.charts.review import narrowing_chart
from bot.services.reviews import REVIEW_SECONDS
from engine import Budget, Clue, Variant, presets
from engine.solver import candidates, review, warm_up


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


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    warm_up()
    print("Preset | median | slowest | proved moves")
    for name, variant in presets().items():
        if name != "bulls-and-cows":  # the same rules as master-number
            rng = Random(name)
            games = [casual_game(variant, rng) for _ in range(count)]
            print(f"{name} | {time_reviews(variant, games)}", flush=True)


if __name__ == "__main__":
    main()
