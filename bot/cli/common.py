"""What the subcommands share: options, output and exit statuses."""

import json
from collections.abc import Mapping
from enum import IntEnum
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from engine import ContradictionError, EngineError, OutOfBudgetError

VariantOption = Annotated[
    str | None, typer.Option("--variant", help="A preset, or a size such as 5x8 or 4x10-distinct.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


class Status(IntEnum):
    CONTRADICTION = 1
    BAD_INPUT = 2
    OUT_OF_BUDGET = 3


def fail(message: str, status: Status = Status.BAD_INPUT) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)


def report(result: Mapping[str, Any], text: str, *, as_json: bool) -> None:
    typer.echo(json.dumps(result) if as_json else text)


class Commands(TyperGroup):
    """Turns the engine's refusals into a message and an exit status, for every subcommand."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except ContradictionError as error:
            fail(str(error), Status.CONTRADICTION)
        except OutOfBudgetError as error:
            fail(str(error), Status.OUT_OF_BUDGET)
        except EngineError as error:
            fail(str(error))
