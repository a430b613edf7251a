"""The variant editor: a live preview, above a menu for each rule."""

from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle

from bot.models.design import MAX_NAME, WORDS, Design
from bot.models.looks import CUSTOM_EMOJI
from bot.models.par import Par
from bot.models.text import plain
from bot.views.boards.fullest import overflow
from bot.views.boards.rows import guesses
from bot.views.config.preview import preview
from bot.views.menus import Label, menu, notation_options
from bot.views.parts import Box, Card, Part, Tone, button, field, row, small
from engine import InvalidVariantError, Style
from engine.variant import MAX_GUESSES, MAX_LENGTH, MAX_SYMBOLS, MIN_LENGTH, MIN_SYMBOLS

_STYLES: dict[Any, Label] = {
    Style.DIGITS: "Symbols: digits",
    Style.COLOURS: "Symbols: colours",
    Style.LETTERS: "Symbols: letters",
    Style.EMOJI: ("Symbols: emoji", "Any you like, this server's own too"),
    WORDS: ("Symbols: real words", "Four-letter English words"),
}
_SWITCHES = {
    "repeats": ("Secret may repeat", "The secret can use a symbol twice"),
    "guess_repeats": ("Guesses may repeat", "A guess can use a symbol twice"),
    "leading_zero": ("Leading zero", "A code can start with 0"),
    "exact_only": ("Exact only", "Replies say nothing of misplaced symbols"),
    "hard": ("Hard mode", "Each guess must fit the clues so far"),
}
_LIMITS = (*range(1, 20), *range(20, MAX_GUESSES + 1, 5))


def problem(design: Design) -> str | None:
    """Why the design cannot be saved, if it cannot."""
    try:
        return overflow(design.build())
    except InvalidVariantError as error:
        return str(error)


def switches(rules: Mapping[str, Any]) -> list[str]:
    """The switches that mean something with these symbols."""
    if rules["words"]:
        return ["exact_only", "hard"]
    has_zero = rules["symbol_count"] == MAX_SYMBOLS and rules["style"] != Style.LETTERS
    return [switch for switch in _SWITCHES if has_zero or switch != "leading_zero"]


def editor(design: Design, par: Par | None) -> Card:
    reason = problem(design)
    emoji = button("Emoji", "config-design-ask", design.id, "emoji") if design.rules["emoji"] else None
    return Card(
        f"### {plain(design.rules['name'])} (not saved yet)",
        *([f"🚫 **This can't be saved.** {reason}"] if reason else preview(design.build(), par)),
        *_menus(design),
        row(
            button("Save", "config-design-save", design.id, style=ButtonStyle.success, disabled=bool(reason)),
            emoji,
            button("Rename", "config-design-ask", design.id, "name"),
            button("Cancel", "config-design-cancel", design.id),
        ),
        tone=Tone.WARNING if reason else Tone.PLAIN,
    )


def _menus(design: Design) -> list[Part]:
    rules = design.rules

    def choice(rule: str, options: Mapping[Any, Label], chosen: object = None) -> Part:
        return menu("config-design-set", design.id, rule, options, chosen or rules[rule])

    noun = "emoji" if rules["emoji"] else f"{Style(rules['style']).noun}s"
    sizes = [
        choice(
            "symbol_count", {n: f"{n} {noun} to choose from" for n in range(MIN_SYMBOLS, MAX_SYMBOLS + 1)}
        ),
        choice("length", {n: f"Code length: {n}" for n in range(MIN_LENGTH, MAX_LENGTH + 1)}),
    ]
    offered = {switch: _SWITCHES[switch] for switch in switches(rules)}
    on = [switch for switch in offered if rules[switch]]
    return [
        choice("style", _STYLES, rules["words"] and WORDS),
        *([] if rules["words"] else sizes),
        choice("max_guesses", {n: f"Limit: {guesses(n)}" for n in sorted({*_LIMITS, rules["max_guesses"]})}),
        None if rules["exact_only"] else choice("notation", notation_options()),
        small("Hard mode and more:" if rules["words"] else "Repeats, hard mode and more:"),
        menu("config-design-set", design.id, "switches", offered, *on, several=True, placeholder="All off"),
    ]


def name_box(design: Design | None) -> Box:
    name = field("name", "Name", default=design.rules["name"] if design else None, max_length=MAX_NAME)
    if design is None:
        return Box("New variant", "config-design-begin", 0, name)
    return Box("Rename the variant", "config-design-typed", design.id, name)


def emoji_box(design: Design, stock: Mapping[int, str], max_length: int) -> Box:
    """A text box cannot draw a server's own emoji, so they go by name, with a reminder of the names."""
    now = " ".join(_typed(emoji) for emoji in design.rules["emoji"] if not emoji.isdecimal())
    own = "  ".join(f"{emoji}\u00a0`{_typed(emoji)}`" for emoji in list(stock.values())[:20])
    return Box(
        "Choose the emoji",
        "config-design-typed",
        design.id,
        field(
            "emoji",
            f"{MIN_SYMBOLS} to {MAX_SYMBOLS} emoji, in order",
            description="From your keyboard, or this server's own as :name:",
            default=now or None,
            long=True,
            max_length=max_length,
        ),
        own,
    )


def _typed(emoji: str) -> str:
    return CUSTOM_EMOJI.sub(r":\1:", emoji)
