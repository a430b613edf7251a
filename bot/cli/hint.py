"""`codebreaker hint`."""

from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import JsonOption, VariantOption, read_input, report
from bot.cli.solving import chosen_variant, start_solver
from engine import Clue, Variant
from engine.notation import counted

if TYPE_CHECKING:
    from engine.solver import Hint

_SECONDS = 1.8
_NAMED_SECONDS = 60


def hint(
    file: Annotated[str, typer.Argument(help="One clue a line, such as 1248 XOO. - is standard input.")],
    strategy: Annotated[
        str | None, typer.Option(help="By default best: the best that the budget allows.")
    ] = None,
    variant: VariantOption = None,
    budget: Annotated[
        float | None,
        typer.Option(help=f"Seconds to think: {_SECONDS}, or {_NAMED_SECONDS} for another strategy."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Makes the random strategy repeatable.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Suggest the next guess after the clues in FILE."""
    from engine import puzzles, solver
    from engine.solver.strategies import BEST, get_strategy

    rules = chosen_variant(variant)
    clues = puzzles.read_clues(read_input(file), rules)
    usual = _NAMED_SECONDS if strategy and get_strategy(strategy) is not BEST else _SECONDS
    allowed = start_solver(usual if budget is None else budget)
    found = solver.hint(rules, clues, strategy=strategy, budget=allowed, rng=Random(seed))
    parts = {f"{exact},{misplaced}": size for (exact, misplaced), size in found.parts.items()}
    report(vars(found) | {"parts": parts}, _describe(rules, clues, found), as_json=as_json)


def _describe(variant: Variant, clues: tuple[Clue, ...], found: "Hint") -> str:
    if any(clue.feedback.exact == variant.length for clue in clues):
        return f"The game is already won: the code is {found.guess}."
    if found.remaining == 1:
        return f"Guess {found.guess}: it is the only code that fits."
    fit, about = f"{counted(found.remaining, 'code')} fit", "an estimated " if found.estimated else ""
    replies = {variant.write(reply): size for reply, size in found.parts.items()}
    width = max(map(len, [*replies, "Reply"]))
    return "\n".join(
        [
            f"Guess {found.guess} ({_standing(found)}).",
            f"{fit}, and it is one of them." if found.possible else f"{fit}, and it is not one of them.",
            f"Expect {about}{found.expected:.3f} more guesses, this one included.",
            "",
            f"{'Reply':{width}}      Codes",
            *(f"{reply:{width}}  {size:9,}" for reply, size in replies.items()),
        ]
    )


def _standing(found: "Hint") -> str:
    if found.proved:
        return "proved best"
    if found.strategy == "best":
        return "best found; not proved best"
    if found.sampled:
        return f"by {found.strategy}, from a sample; not proved best"
    return f"by {found.strategy}; not proved best"
