"""Hints."""

from dataclasses import replace
from typing import Any

from discord import ButtonStyle, ui

from bot.models.advice import Advice
from bot.models.match import Level, Match
from bot.models.text import mention, plain
from bot.views.boards.controls import guess_button
from bot.views.boards.rows import code_text
from bot.views.parts import Card, button, lines, row, small
from engine import Game, Variant
from engine.notation import counted
from engine.solver import Hint

_TITLES = {
    Level.COUNT: "How many fit",
    Level.DEDUCTION: "Something you can work out",
    Level.BEST: "Best guess",
}
_ASK = {Level.DEDUCTION: "Give me a clue", Level.BEST: "Best guess"}
_REPLIES_SHOWN = 5


def hint_card(advice: Advice) -> Card:
    match, content = advice.match, advice.content
    game = match.game(match.boards[advice.board])
    title, play = _TITLES[advice.level], None
    if isinstance(content, Hint):
        title = f"{title if content.proved else 'A good guess'}: {code_text(match.variant, content.guess)}"
        body = _best(match.variant, content)
        play = button("Play it", "play-hint", match.id, advice.number, style=ButtonStyle.primary)
    elif isinstance(content, int):
        body = _count(game, content)
    elif content:
        body = lines(*map(plain, content.splitlines()))
    else:
        body = "Nothing new and simple follows from the board yet, so this hint was not counted."
    further = button(_ASK[advice.further], "hint", match.id, advice.further) if advice.further else None
    return Card(f"### 💡 {title}", body, row(play or guess_button(match), further, play and _other(match)))


def _other(match: Match) -> ui.Button[Any]:
    return button("Guess my own", "guess", match.id)


def hint_announcement(advice: Advice, user_id: int) -> Card:
    return Card(f"💡 {mention(user_id)} took a hint: {_TITLES[advice.level].lower()}.")


def _count(game: Game, left: int) -> str:
    noun = "word" if game.variant.words else "code"
    count = (
        f"**{counted(left, noun)}** still {'fits' if left == 1 else 'fit'}, of {game.variant.secret_count:,}."
    )
    if not game.clues:
        return count
    last = game.clues[-1].guess
    number = replace(game, clues=game.clues[:-1]).broken_clue(last)
    if number is None:
        return count
    clue, write = game.clues[number - 1], game.variant.write
    return lines(
        count,
        f"Your last guess, `{last}`, could not have been the secret. If it were, guess {number} "
        f"(`{clue.guess}`) would have got “{write(game.variant.score(last, clue.guess))}”, "
        f"not “{write(clue.feedback)}”.",
    )


def _best(variant: Variant, hint: Hint) -> str:
    if hint.remaining == 1:
        return "It is the only code that fits every clue."
    about = "an estimated " if hint.estimated else ""
    outlook = (
        f"{counted(hint.remaining, 'code')} still fit. Expect {about}**{hint.expected:.2f}** more guesses "
        "on average, this one included."
    )
    return "\n\n".join([lines(outlook, _why(hint)), _split(variant, hint)]) + f"\n{small(_standing(hint))}"


def _why(hint: Hint) -> str:
    if hint.possible:
        return "It could be the secret itself."
    return (
        "It can't be the secret, but it is worth giving up a "
        f"1 in {hint.remaining:,} shot: its reply leaves at most {counted(max(hint.parts.values()), 'code')}."
    )


def _split(variant: Variant, hint: Hint) -> str:
    parts = sorted(hint.parts.items(), key=lambda part: -part[1])
    shown = parts if len(parts) <= _REPLIES_SHOWN + 1 else parts[:_REPLIES_SHOWN]
    rest = parts[len(shown) :]
    return lines(
        "**What each reply would leave**",
        *(
            f"`{variant.write(reply)}` {'a win' if reply.exact == variant.length else counted(size, 'code')}"
            for reply, size in shown
        ),
        f"{len(rest)} other replies: {rest[0][1]:,} or fewer each" if rest else None,
    )


def _standing(hint: Hint) -> str:
    if hint.proved:
        return "Proved: no other guess has a lower average."
    sample = ", from a sample" if hint.sampled else ""
    return f"Estimated, not proved best. Chosen by the `{hint.strategy}` strategy{sample}."
