"""The `codebreaker` command. Each subcommand imports what is slow to load only when it runs."""

import typer

from bot.cli import (
    backup,
    books,
    doctor,
    hint,
    odds,
    playground,
    puzzle,
    review,
    run,
    score,
    solve,
    static,
    strategy,
)
from bot.cli.common import Commands

app = typer.Typer(
    cls=Commands,
    help="Code-breaking games for Discord, and the engine behind them.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.callback()
def _root() -> None:
    pass


app.command()(run.run)
app.command()(playground.playground)
app.command()(doctor.doctor)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(score.score)
app.command()(hint.hint)
app.command()(strategy.strategy)
app.add_typer(static.app, name="static")
app.command()(books.book)
app.command()(solve.solve)
app.command()(puzzle.puzzle)
app.command()(odds.odds)
app.command()(review.review)


def main() -> None:
    app(prog_name="codebreaker")
