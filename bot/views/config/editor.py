"""The variant editor: a live preview, above a menu for each rule."""

from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle

from bot.models.appearance import CUSTOM_EMOJI
from bot.models.par import Par
from bot.models.text import plain
from bot.models.variant_draft import MAX_NAME, WORDS, VariantDraft
from bot.views.boards.rows import guesses
from bot.views.boards.size_check import overflow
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
    "hard": ("Hard mode", "Each guess must fit the replies so far"),
}
_NEW_LEADERBOARD = (
    "⚠️ The rules have changed, so saving restarts this variant's leaderboard. "
    "The old one is kept, and changing back resumes it."
)
_LIMITS = (*range(1, 20), *range(20, MAX_GUESSES + 1, 5))


def problem(draft: VariantDraft) -> str | None:
    """Why the draft cannot be saved, if it cannot."""
    try:
        return overflow(draft.build())
    except InvalidVariantError as error:
        return str(error)


def switches(rules: Mapping[str, Any]) -> list[str]:
    """The switches that mean something with these symbols."""
    if rules["words"]:
        return ["exact_only", "hard"]
    has_zero = rules["symbol_count"] == MAX_SYMBOLS and rules["style"] != Style.LETTERS
    return [switch for switch in _SWITCHES if has_zero or switch != "leading_zero"]


def editor(draft: VariantDraft, par: Par | None) -> Card:
    reason = problem(draft)
    emoji = button("Emoji", "config-design-ask", draft.id, "emoji") if draft.rules["emoji"] else None
    return Card(
        f"### {plain(draft.rules['name'])} (not saved yet)",
        *([f"🚫 **This can't be saved.** {reason}"] if reason else preview(draft.build(), par)),
        *_menus(draft),
        _NEW_LEADERBOARD if not reason and draft.changes_leaderboard else None,
        row(
            button("Save", "config-design-save", draft.id, style=ButtonStyle.success, disabled=bool(reason)),
            emoji,
            button("Rename", "config-design-ask", draft.id, "name"),
            button("Cancel", "config-design-cancel", draft.id),
        ),
        tone=Tone.WARNING if reason else Tone.PLAIN,
    )


def _menus(draft: VariantDraft) -> list[Part]:
    rules = draft.rules

    def choice(rule: str, options: Mapping[Any, Label], chosen: object = None) -> Part:
        return menu("config-design-set", draft.id, rule, options, chosen or rules[rule])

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
        menu("config-design-set", draft.id, "switches", offered, *on, several=True, placeholder="All off"),
    ]


def name_box(draft: VariantDraft | None) -> Box:
    name = field("name", "Name", default=draft.rules["name"] if draft else None, max_length=MAX_NAME)
    if draft is None:
        return Box("New variant", "config-design-begin", 0, name)
    return Box("Rename the variant", "config-design-typed", draft.id, name)


def emoji_box(draft: VariantDraft, stock: Mapping[int, str], max_length: int) -> Box:
    """A text box cannot draw a server's own emoji, so they go by name, with a reminder of the names."""
    now = " ".join(_typed(emoji) for emoji in draft.rules["emoji"] if not emoji.isdecimal())
    own = "  ".join(f"{emoji}\u00a0`{_typed(emoji)}`" for emoji in list(stock.values())[:20])
    return Box(
        "Choose the emoji",
        "config-design-typed",
        draft.id,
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
