"""Reading codes as people type them, and checking them against the rules."""

import re
import unicodedata
from functools import partial

from engine.emoji_names import CUSTOM_EMOJI, own_emoji_as_digits
from engine.errors import IllegalCodeError, MalformedCodeError
from engine.notation import counted
from engine.symbols import COLOURS, DIGIT_OF_EMOJI, NUMBER_WORDS, Style
from engine.text import without_invisibles
from engine.variant import Variant

MAX_TYPED = 400
"""Characters in one typed code: room for eight custom emoji written out."""

_SEPARATORS = frozenset(",;.:/\\|_*~`'\"‘’“”«»()[]{}<>!?+·•、。−")
_NAMES = (
    {colour.name: digit for digit, colour in COLOURS.items()}
    | {word: str(digit) for digit, word in enumerate(NUMBER_WORDS)}
    | {"violet": "6"}
)
# Text boxes do not turn :red_circle: into an emoji, so the name is what arrives.
_NAME = re.compile(rf"({'|'.join(_NAMES)})(?:_(?:large_)?(?:circle|square|heart))?", re.IGNORECASE | re.ASCII)
_WORD = re.compile(r"[^\W\d_]\w*")


def read_code(variant: Variant, text: str) -> str:
    """The code that `text` spells, or `MalformedCodeError`. Whether it is legal is not checked.

    Spaces and punctuation are ignored. Digits of any script, keycap emoji, number words, colour
    names and colour emoji all stand for their digit. A variant with emoji of its own takes those,
    their shortcodes and their names, and a colour then means the one of them that has it.
    """
    if len(text) == variant.length and not text.strip(variant.symbols):
        return text
    code = spell(variant, text, _expected(variant))
    if len(code) != variant.length:
        found = counted(len(code), variant.style.noun) if code else f"no {variant.style.noun}s"
        raise MalformedCodeError(f"That has {found}. {_expected(variant)}")
    return code


def spell(variant: Variant, text: str, advice: str) -> str:
    """The symbols in `text`, however many. A refusal ends with `advice`."""
    if len(text) > MAX_TYPED:
        raise MalformedCodeError(f"That is over {MAX_TYPED} characters long. {advice}")
    text = named = without_invisibles(text)
    if variant.style is Style.EMOJI:
        named = _WORD.sub(
            partial(_number_word, advice), own_emoji_as_digits(variant.emoji, variant.symbols, text)
        )
    elif variant.style is not Style.LETTERS:
        named = _NAME.sub(lambda name: _NAMES[name[1].lower()], text)
    code = "".join(_symbol(variant, mark, advice) for mark in named if not _is_separator(mark))
    # A row copied from a board gives the code twice, in digits and in pictures.
    digits = "".join(filter(str.isdecimal, CUSTOM_EMOJI.sub("", text)))
    if len(digits) == variant.length and code in (digits * 2, "".join(digit * 2 for digit in digits)):
        return digits
    return code


def _number_word(advice: str, word: re.Match[str]) -> str:
    if word[0].lower() not in NUMBER_WORDS:
        raise MalformedCodeError(f"“{word[0][:40]}” is not one of this game's emoji. {advice}")
    return _NAMES[word[0].lower()]


def read_guess(variant: Variant, text: str) -> str:
    """The legal guess that `text` spells; otherwise `MalformedCodeError` or `IllegalCodeError`."""
    code = _listed_word(variant, read_code(variant, text))
    return _checked(variant, code, repeats=variant.guess_repeats)


def read_secret(variant: Variant, text: str) -> str:
    """The possible secret that `text` spells; otherwise `MalformedCodeError` or `IllegalCodeError`."""
    code = _listed_word(variant, read_code(variant, text))
    if variant.words and code not in variant.words.secret_set:
        raise IllegalCodeError(
            f"{code} cannot be the secret. A secret is a common word, and never a plain plural."
        )
    return _checked(variant, code, repeats=variant.repeats)


def symbol_range(variant: Variant) -> str:
    """The alphabet in brief, such as `1–6`."""
    return f"{variant.symbols[0]}–{variant.symbols[-1]}"


def _listed_word(variant: Variant, code: str) -> str:
    if variant.words and code not in variant.words.guess_set:
        raise IllegalCodeError(f"{code} is not in my word list. Try another {variant.length}-letter word.")
    return code


def _checked(variant: Variant, code: str, *, repeats: bool) -> str:
    if not repeats and len(set(code)) < len(code):
        repeated = next(symbol for symbol in code if code.count(symbol) > 1)
        raise IllegalCodeError(
            f"{code} repeats {repeated}. All {variant.length} {variant.style.noun}s must be different."
        )
    if not variant.leading_zero and code[0] == "0":
        raise IllegalCodeError(f"{code} starts with 0, which these rules do not allow.")
    return code


def _expected(variant: Variant) -> str:
    return f"A code is {variant.length} {variant.style.noun}s, {symbol_range(variant)}."


def _is_separator(character: str) -> bool:
    return character.isspace() or character in _SEPARATORS or unicodedata.category(character) == "Pd"


def _symbol(variant: Variant, character: str, advice: str) -> str:
    if character.isdecimal():
        symbol = str(int(character))
    elif "🇦" <= character <= "🇿":
        symbol = chr(ord(character) - ord("🇦") + ord("A"))
    elif variant.style is Style.COLOURS and character.isalpha():
        symbol = _colour_by_initial(variant, character)
    elif variant.style is Style.EMOJI:
        symbol = character
    else:
        symbol = DIGIT_OF_EMOJI.get(character, character.upper())
    if len(symbol) == 1 and symbol in variant.symbols:
        return symbol
    if variant.style is Style.COLOURS and symbol in COLOURS:
        shown = f"{symbol} ({COLOURS[symbol].name})"
    else:
        shown = f"“{character}”" if character.isprintable() else f"U+{ord(character):04X}"
    raise MalformedCodeError(f"{shown} is not a {variant.style.noun} here. {advice}")


def _colour_by_initial(variant: Variant, letter: str) -> str:
    digits = [digit for digit in variant.symbols if COLOURS[digit].name.startswith(letter.lower())]
    if len(digits) > 1:
        names = " or ".join(COLOURS[digit].name for digit in digits)
        raise MalformedCodeError(f"“{letter}” could be {names}. Write the colour out, or use its digit.")
    return digits[0] if digits else letter
