"""Reading a variant's own emoji, whether they are pasted, written as `:shortcodes:` or named."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.errors import MalformedCodeError
from engine.symbols import COLOURS, DIGIT_OF_EMOJI, NUMBER_WORDS
from engine.text import listed, without_invisibles

CUSTOM_EMOJI = re.compile(r"<a?:(\w+):\d+>")
_COLOUR_OF = {emoji: COLOURS[digit].name for emoji, digit in DIGIT_OF_EMOJI.items()}
_SYNONYMS = {"purple": "violet", "grey": "gray"}


class _Spellings(NamedTuple):
    pattern: re.Pattern[str]
    exact: Mapping[str, str]
    """The symbol for each emoji as it is pasted."""
    names: Mapping[str, list[str]]
    """The symbols that each name could mean."""


def own_emoji_as_digits(emoji: tuple[str, ...], symbols: str, text: str) -> str:
    """`text` with a digit for each mention of one of `emoji`. What names none of them is left in.

    A part of a name will do, such as `blue` for 💙. One that fits several raises `MalformedCodeError`.
    """
    spellings = _spellings(emoji, symbols)

    def digit(found: re.Match[str]) -> str:
        if found[0] in spellings.exact:
            return spellings.exact[found[0]]
        name = _key(found["custom"] or _COLOUR_OF.get(found[0], found[0]))
        meant = spellings.names.get(name, [])
        if len(meant) > 1:
            choices = listed((f"{emoji[symbols.index(symbol)]} ({symbol})" for symbol in meant), "or")
            raise MalformedCodeError(f"“{name}” could be {choices}. Use the emoji, or its digit.")
        return meant[0] if meant else found["custom"] or found[0]

    return spellings.pattern.sub(digit, text)


@lru_cache(maxsize=256)
def _spellings(emoji: tuple[str, ...], symbols: str) -> _Spellings:
    exact: dict[str, str] = {}
    whole: dict[str, list[str]] = defaultdict(list)
    partial: dict[str, list[str]] = defaultdict(list)
    for one, symbol in zip(emoji, symbols, strict=True):
        exact[without_invisibles(one)] = symbol
        shortcodes = _shortcodes(one)
        exact |= {f":{shortcode}:": symbol for shortcode in shortcodes}
        for name in set(map(_key, shortcodes)):
            whole[name].append(symbol)
        for part in set(_parts(one, shortcodes)):
            partial[part].append(symbol)
    exact.pop("", None)
    # Bare digits always stand for themselves, so 💯 is `:100:` but never `100`.
    names = {name: meant for name, meant in (partial | whole).items() if any(map(str.isalpha, name))}
    alternatives = [
        *map(re.escape, sorted(exact, key=len, reverse=True)),
        r"<a?:(?P<custom>\w+):\d+>",
        *(_as_words(name) for name in sorted(names, key=len, reverse=True)),
        *_COLOUR_OF,
    ]
    return _Spellings(re.compile("|".join(alternatives)), exact, names)


def _shortcodes(one: str) -> list[str]:
    if custom := CUSTOM_EMOJI.fullmatch(one):
        return [custom[1]]
    # The tables take a while to load, and most variants have no emoji.
    from emoji import EMOJI_DATA

    data = EMOJI_DATA.get(one) or EMOJI_DATA.get(one.replace("\ufe0f", ""))
    names = [data["en"], *data.get("alias", ())] if data else []
    return [without_invisibles(name.strip(":")) for name in names]


def _parts(one: str, shortcodes: list[str]) -> Iterator[str]:
    """A name's first word, its last, and all but its last: `light`, `heart` and `light blue`."""
    parts = [_COLOUR_OF.get(without_invisibles(one), "")]
    for words in filter(None, (_key(shortcode).split() for shortcode in shortcodes)):
        parts += [words[0], words[-1], " ".join(words[:-1])]
    for part in parts:
        if len(part) > 1 and part not in NUMBER_WORDS:
            yield part
            yield _SYNONYMS.get(part, part)


def _key(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKD", name).lower()))


def _as_words(name: str) -> str:
    """Whole words only, so that `:blue_heart:` is never read as `blue` and then `heart`."""
    words = r"(?:\s+|[_-])".join(map(re.escape, name.split()))
    return rf"(?<!\w)(?i:{words})(?!\w)"
