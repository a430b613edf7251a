"""Taking one pasted line apart: decoration, a row number, the code and what is left."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from engine.code import spell
from engine.errors import EngineError
from engine.puzzles.replies import BARE, Reply, read_reply
from engine.symbols import COLOURS, Style
from engine.variant import MAX_LENGTH, Variant

MAX_LINE = 400
"""A longer line is prose, or a mistake."""

_ANY_DIGIT = Variant(name="digits", length=2, symbol_count=10)
_ANY_COLOUR = Variant(name="colours", length=2, symbol_count=10, style=Style.COLOURS)
_COLOUR_EMOJI = "".join(colour.emoji + colour.lookalikes for colour in COLOURS.values())
_COLOUR_NAMES = "|".join(colour.name for colour in COLOURS.values())
_COLOUR = rf"[{_COLOUR_EMOJI}]|:?\b(?:{_COLOUR_NAMES})(?:_\w+:|\b)"
_LABEL = r"(?:clue|guess|attempt|try|hint|row|turn|move|no\.?)"
_ROW_NUMBER = re.compile(
    rf"(?:{_LABEL} ?#?[0-9]{{1,2}}(?:[.):]|(?= -| ?[0-9]{{3}}| [^0-9]))"
    r"|#[0-9]{1,2}\b[.):]?|[(\[][0-9]{1,2}[)\]]"
    r"|[0-9]{1,2}(?:\)|\.(?![0-9]\b)|:(?= ))|[a-z][.)](?= ))[ :-]*",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th)?[ ,;:|-]+")
_CHAT = re.compile(
    r"\x1b\[[0-9;]*m|<[@#t][^<>]{1,30}>|^@\S+|(?<= )@\S.*|^ *```[a-z]*$|\|\||💡|:bulb:|⚠|:warning:"
)
"""Terminal colours, mentions, fences, spoiler bars, and the marks that a board puts after a row."""
_DATE = re.compile(r"\b[0-9]{4}-[01][0-9]-[0-3][0-9]\b|\b[0-3]?[0-9][/.][0-3]?[0-9][/.][0-9]{4}\b")
_LINK = re.compile(r" ?(?:gives|gave|gets|got|has|had|scores|scored|was told)\b", re.IGNORECASE)


class Row(NamedTuple):
    """One way to read a line as a clue."""

    code: str
    reply: Reply | None
    """None if what follows the code is not feedback."""
    rest: str
    lead: str = ""
    """Words before the code, such as a player's name."""
    coloured: bool = False


def tidy(line: str, variant: Variant | None) -> str:
    """`line` without markdown, bullets, row numbers and exotic spellings of plain characters."""
    line = re.sub("^\\s*[①-⑳]", "", line)
    for emoji, symbol in zip(variant.emoji, variant.symbols, strict=False) if variant else ():
        line = line.replace(emoji, symbol)
    line = "".join(map(_plain, unicodedata.normalize("NFKD", line)))
    line = _CHAT.sub(" ", line)
    line = plain_text(line)
    line = _DATE.sub("(date)", line) if len(line) <= MAX_LINE else line
    line = re.sub(r"^(?:[|,;>•·◦▪‣+' ]|-#|#+ |-(?= ))+", "", line)
    if number := _ROW_NUMBER.match(line):
        line = line[number.end() :]
    return line.strip(" |,;·")


def plain_text(text: str) -> str:
    """`text` in plain characters and single spaces, without emphasis or quotes."""
    text = "".join(map(_plain, unicodedata.normalize("NFKD", text)))
    return " ".join(re.sub(r"[`*_\"“”«»~](?!(?:large_)?(?:circle|square|heart))", "", text).split())


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return ""
    if category == "Nd":
        return str(int(character))
    return "-" if category == "Pd" or character == "−" else character


def without_counter(lines: list[str]) -> list[str]:
    """Drop a first column that only counts the rows, with nothing to mark it as a row number."""
    numbered = {i: found for i, line in enumerate(lines) if (found := _BARE_NUMBER.match(line))}
    numbered = {
        i: found for i, found in numbered.items() if not re.match("[a-z]{5}", lines[i][found.end() :])
    }
    numbers = [int(found[1]) for found in numbered.values()]
    if len(numbers) < 4 or numbers not in (list(range(len(numbers))), list(range(1, len(numbers) + 1))):
        return lines
    return [line[numbered[i].end() :] if i in numbered else line for i, line in enumerate(lines)]


def run_on(line: str) -> list[str]:
    """`line` cut before each code, if it holds three or more of one length."""
    codes = re.findall("[0-9]{3,}", line) if len(line) <= MAX_LINE else []
    if len(codes) < 3 or len(set(map(len, codes))) > 1:
        return []
    return [re.sub(r"(\band|[,;.])? *$", "", piece) for piece in re.split("(?<![0-9])(?=[0-9]{3})", line)]


def readings(line: str, variant: Variant | None) -> list[Row]:
    """Every way to split a tidy line into a code and a reply; the longest code comes first."""
    if len(line) > MAX_LINE:
        return []
    if variant and variant.style is Style.LETTERS:
        word = re.match(r"([A-Za-z]{2,8})\b(.*)", line)
        # A board's Hint button is copied along with its rows.
        return [_row(word[1].upper(), word[2])] if word and line != "Hint" else []
    rows = [*_spaced(line), *_joined(line), *_colours(line, variant)]
    return sorted(rows, key=lambda row: row.reply is None)


def _row(code: str, rest: str, lead: str = "", *, coloured: bool = False) -> Row:
    # A board shows a code twice, in digits and then in colours.
    echo = re.match(rf"(?: ?(?:{_COLOUR}|[0-9](?=[0-9]|\b))){{{len(code)}}}", rest)
    if echo and len(code) > 2 and _digits(_ANY_DIGIT, echo[0]) == code:
        rest, coloured = rest[echo.end() :], True
    if link := _LINK.match(rest):
        rest = rest[link.end() :]
    reply = read_reply(rest) or read_reply(re.sub(r"^\W*all\b", str(len(code)), rest, flags=re.IGNORECASE))
    return Row(code, reply, rest.strip(" :-|,;"), lead, coloured)


def _digits(alphabet: Variant, text: str) -> str:
    try:
        return spell(alphabet, text, "")
    except EngineError:
        return ""


def _spaced(line: str) -> Iterator[Row]:
    """`5 7 2 6`, where the last digits of the run may be counts."""
    line = re.sub(rf"^{_LABEL}:? |^[(\[]", "", line, flags=re.IGNORECASE)
    run = re.match(r"[0-9]([ ,;.|/-]{1,3})[0-9](?:\1[0-9])*(?![0-9])", line)
    if not run:
        return
    ends = [digit.end() for digit in re.finditer("[0-9]", run[0])]
    for length in range(len(ends), max(1, len(ends) - 3), -1):
        end = ends[length - 1]
        if not re.search("[0-9]{3}", line[end:]):
            yield _row(re.sub("[^0-9]", "", line[:end]), line[end:])


def _joined(line: str) -> Iterator[Row]:
    """`5726`, first in the line or after a row number, a name or the feedback."""
    found = re.search(r"(?<![0-9#])[0-9]{3,}", line) or re.match(r"[0-9]{2}(?![0-9])", line)
    if not found:
        return
    lead, rest = line[: found.start()].strip(" ([{'"), line[found.end() :]
    if re.fullmatch(rf"(?:{_BARE_NUMBER.pattern})?(?:{_LABEL}:?)? ?", lead + " " * bool(lead), re.IGNORECASE):
        yield _row(found[0], rest)
    elif (reply := read_reply(f"{lead} {rest}")) and reply.doubt != BARE:
        yield Row(found[0], reply, lead)
    else:
        yield _row(found[0], rest, lead if re.search(r"[^\W\d]{2}", lead) else "?")


def _colours(line: str, variant: Variant | None) -> Iterator[Row]:
    """Colours by emoji, name or initial. Black and white may also be the pegs that follow."""
    alphabet = variant if variant and variant.style is Style.COLOURS else _ANY_COLOUR
    ends: list[int] = []
    colour = re.compile(rf"[ ,-]*(?:{_COLOUR})", re.IGNORECASE)
    while found := colour.match(line, ends[-1] if ends else 0):
        ends.append(found.end())
    if not ends and alphabet is variant:
        initials = re.match(rf"(?:[A-Za-z][ ,-]?){{{alphabet.length}}}(?<=[A-Za-z])\b", line)
        if initials and (code := _digits(alphabet, initials[0])):
            yield _row(code, line[initials.end() :], coloured=True)
    for end in reversed(ends[1 : MAX_LENGTH + 1]):
        yield _row(_digits(_ANY_DIGIT, line[:end]), line[end:], coloured=True)
