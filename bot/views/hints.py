"""Hints."""

from dataclasses import replace

from discord import ButtonStyle

from bot.models.advice import Advice
from bot.models.match import Level, Match
from bot.models.text import plain
from bot.views.boards.controls import guess_button
from bot.views.boards.rows import board_rows, pictures
from bot.views.parts import MAX_TEXT, Card, button, lines, row, small
from engine import Game, Variant
from engine.notation import counted
from engine.solver import Hint

_TITLES = {
    Level.COUNT: "How many fit",
    Level.DEDUCTION: "Something you can work out",
    Level.BEST: "Best guess",
}
_ASK = {Level.DEDUCTION: "Another hint", Level.BEST: "Best guess"}
_REPLIES_SHOWN = 5


def hint_card(advice: Advice) -> Card:
    """In a private game the card takes the board's place, so it repeats the rows and leads back."""
    match = advice.match if advice.match.shared else advice.match.seen_by(advice.match.seats[0])
    title, body = _wording(match, advice)
    if advice.level is Level.BEST:
        play = button("Play it", "play-hint", match.id, advice.number, style=ButtonStyle.primary)
        buttons = [play, button("Guess my own", "guess", match.id)]
    else:
        buttons = [guess_button(match)]
    if advice.further:
        buttons.append(button(_ASK[advice.further], "hint", match.id, advice.further))
    text = lines(f"### 💡 {title}", body)
    if match.shared:
        return Card(text, row(*buttons))
    played = board_rows(match, match.board(advice.board))
    fits = len(played) + len(text) <= MAX_TEXT
    return Card(played if fits else None, text, row(*buttons, button("Back", "my-board", match.id)))


def _wording(match: Match, advice: Advice) -> tuple[str, str]:
    """The title and the body."""
    content, title = advice.content, _TITLES[advice.level]
    if isinstance(content, Hint):
        return _naming(title if content.proved else "A good guess", match.variant, content.guess), _best(
            match.variant, content
        )
    if isinstance(content, int):
        return title, _count(match.game(match.board(advice.board)), content)
    if not content:
        return title, "Nothing new and simple follows from the board yet, so this hint was not counted."
    if advice.level is Level.BEST:
        return (
            _naming("Suggested guess", match.variant, content),
            "This position has had its suggestion already. There is a new one after the next guess.",
        )
    return title, lines(*map(plain, content.splitlines()))


def _naming(title: str, variant: Variant, guess: str) -> str:
    """The colours get a line of their own, or a phone would wrap in the middle of them."""
    return lines(f"{title}: `{guess}`", pictures(variant, guess))


def hint_announcement(advice: Advice) -> Card:
    match = advice.match
    taker = match.seat(match.hints[advice.number].seat)
    return Card(f"💡 {taker.label} took a hint: {_TITLES[advice.level].lower()}.")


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
        f"Your last guess, `{last}`, could not have been the code. If it were, guess {number} "
        f"(`{clue.guess}`) would have got “{write(game.variant.score(last, clue.guess))}”, "
        f"not “{write(clue.feedback)}”.",
    )


def _best(variant: Variant, hint: Hint) -> str:
    if hint.remaining == 1:
        return "It is the only code that fits every reply."
    if hint.estimated:
        needed = f"Expect about **{hint.expected:.1f}** more guesses, this one included."
    else:
        needed = f"Expect **{hint.expected:.2f}** more guesses on average, this one included."
    outlook = f"{counted(hint.remaining, 'code')} still fit. {needed}"
    return "\n\n".join([lines(outlook, _why(hint)), _split(variant, hint)]) + f"\n{small(_standing(hint))}"


def _why(hint: Hint) -> str:
    if hint.possible:
        return "It could be the code itself."
    return (
        "It can't be the code, but it is worth giving up a "
        f"1 in {hint.remaining:,} shot: its reply leaves at most {counted(max(hint.parts.values()), 'code')}."
    )


def _split(variant: Variant, hint: Hint) -> str:
    parts = sorted(hint.parts.items(), key=lambda part: -part[1])
    shown = parts if len(parts) <= _REPLIES_SHOWN + 1 else parts[:_REPLIES_SHOWN]
    rest = [size for reply, size in parts[len(shown) :] if reply.exact < variant.length]
    shown += [(reply, size) for reply, size in parts[len(shown) :] if reply.exact == variant.length]
    return lines(
        "**What each reply would leave**",
        *(
            f"`{variant.write(reply)}` {'a win' if reply.exact == variant.length else counted(size, 'code')}"
            for reply, size in shown
        ),
        _rest(rest),
    )


def _rest(sizes: list[int]) -> str | None:
    if not sizes:
        return None
    if len(sizes) == 1:
        return f"The one other reply leaves {counted(sizes[0], 'code')}."
    if max(sizes) == min(sizes):
        return f"The other {len(sizes)} replies leave {counted(max(sizes), 'code')} each."
    return f"The other {len(sizes)} replies leave at most {counted(max(sizes), 'code')} each."


def _standing(hint: Hint) -> str:
    if hint.proved:
        return "Proved: no other guess has a lower average."
    if hint.strategy == "best":
        return "The best found, but not proved best."
    if hint.sampled:
        return "Estimated from a sample, not proved best."
    return "Estimated, not proved best."
