"""`codebreaker score`."""

from typing import Annotated

import typer

from bot.cli.common import JsonOption, VariantOption, report
from engine import Notation, get_variant
from engine.compare import compare


def score(
    secret: str,
    guess: str,
    notation: Annotated[Notation | None, typer.Option(case_sensitive=False)] = None,
    variant: VariantOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score GUESS against SECRET. With no --variant, any two codes of one length will do."""
    result = compare(secret, guess, get_variant(variant) if variant else None, notation)
    report({**result.feedback._asdict(), "text": result.text}, result.text, as_json=as_json)
