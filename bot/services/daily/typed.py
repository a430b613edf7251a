"""Reading times, zones, days and kinds as moderators type them."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib import resources

from bot.models.daily import DAY_NAMES, EVERY_DAY
from bot.models.errors import RefusalError
from bot.models.text import listed, plain
from engine.puzzles import KINDS

_TIME = re.compile(
    r"(?:at)?(\d{1,2}?)(?:[:.,h]?(\d\d)(?::00)?)?(?:h|hrs?|o.?clock)?(?:([ap])\.?(?:m\.?)?)?\.?"
)
_NAMED_TIMES = {"noon": 720, "midday": 720, "12noon": 720, "midnight": 0, "12midnight": 0}
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d{1,2})(?::?(\d\d))?")
_COMMON_ZONES = (
    *("UTC", "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"),
    *("America/Sao_Paulo", "Europe/London", "Europe/Paris", "Europe/Berlin", "Europe/Moscow", "Africa/Lagos"),
    *("Asia/Dubai", "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland"),
)
# Someone who types EST means New York's clocks, not the database's EST, which never changes for summer.
_NICKNAMES = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Europe/London": "uk bst",
    "Europe/Paris": "cet cest",
    "Asia/Kolkata": "india",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Sydney": "aedt",
}
_DAY_GROUPS = {
    **dict.fromkeys(("everyday", "daily", "all", "day", "days"), EVERY_DAY),
    **dict.fromkeys(("weekday", "weekdays", "workdays"), EVERY_DAY[:5]),
    **dict.fromkeys(("weekend", "weekends"), EVERY_DAY[5:]),
}


def _folded(text: str) -> str:
    """Lower case and plain forms, without accents or invisible marks, and with every dash a hyphen."""
    marks = unicodedata.normalize("NFKD", text).casefold()
    kept = "".join(mark for mark in marks if unicodedata.category(mark) not in ("Mn", "Me", "Cf"))
    return re.sub("[‐-―−]", "-", kept).strip().strip("`'\"“”‘’")


def _quoted(text: str) -> str:
    return f"“{plain(text[:40])}”"


def read_time(text: str) -> int:
    """Minutes after midnight."""
    squeezed = "".join(_folded(text).split())
    if squeezed in _NAMED_TIMES:
        return _NAMED_TIMES[squeezed]
    if match := _TIME.fullmatch(squeezed):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if half and 1 <= hour <= 12:
            hour = hour % 12 + (12 if half == "p" else 0)
        if hour < 24 and minute < 60 and (not half or (hour >= 12) == (half == "p")):
            return hour * 60 + minute
    raise RefusalError(
        f"I cannot read {_quoted(text)} as a time. Write it like `09:00`, `9am` or `9:30 pm`, "
        "and give the zone in `timezone`."
    )


def _zone_key(name: str) -> str:
    return re.sub(r"[\s_.]+|-(?=[a-z])", "", _folded(name))


@cache
def _zones() -> Mapping[str, str]:
    """Zones by every name that they go by: in full, by nickname, and by a city that only one has."""
    names = resources.files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    cities = {
        _zone_key(name.rpartition("/")[2]): name
        for name in sorted(names, key=lambda name: name.count("/"))
        if "/" in name and not name.startswith("Etc/")
    }
    nicknames = {nickname: name for name, several in _NICKNAMES.items() for nickname in several.split()}
    return {_zone_key(name): name for name in names if name != "Factory"} | cities | nicknames


def _zone(text: str) -> str | None:
    key = re.sub(r"(standard|daylight)?time$", "", _zone_key(text))
    if offset := _OFFSET.fullmatch(key):
        # The database's fixed zones are whole hours, and have their signs the other way round.
        sign = "-" if offset[1] == "+" else "+"
        return None if int(offset[3] or 0) else _zones().get(f"etc/gmt{sign}{int(offset[2])}")
    return _zones().get(key)


def suggest_zones(text: str) -> list[str]:
    """At most 25 zones for what has been typed so far, the likeliest first."""
    key = _zone_key(text)
    if not key:
        return list(_COMMON_ZONES)
    found = sorted(
        (not known.startswith(key), name not in _COMMON_ZONES, name)
        for known, name in _zones().items()
        if key in known and not name.startswith("Etc/")
    )
    return list(dict.fromkeys(filter(None, [_zone(text), *(name for *_, name in found)])))[:25]


def read_zone(text: str) -> str:
    if zone := _zone(text):
        return zone
    near = [f"`{name}`" for name in suggest_zones(text)[:3]]
    advice = (
        f"Did you mean {listed(near, 'or')}?" if near else "Type a large city near you, such as `London`."
    )
    raise RefusalError(f"I do not know the time zone {_quoted(text)}. {advice}")


def read_days(text: str) -> tuple[int, ...]:
    """Days of the week, with Monday as 0, from names, ranges and words such as `weekdays`."""
    ranged = re.sub(r"\s*(?:-|\b(?:to|through|thru)\b)\s*", "-", _folded(text))
    words = [
        word for word in re.split(r"[\s,;/&+.、]+", ranged) if word not in ("", "and", "every", "on", "only")
    ]
    days = [_days_in(word) for word in words]
    if not days or not all(days):
        raise RefusalError(
            f"I cannot read {_quoted(text)} as days. Write `every day`, `mon-fri` or `mon wed sat`."
        )
    return tuple(sorted({day for some in days for day in some}))


def _days_in(word: str) -> tuple[int, ...]:
    if word in _DAY_GROUPS:
        return _DAY_GROUPS[word]
    ends = [_day(part) for part in word.split("-")]
    days = tuple(day for day in ends if day is not None)
    if len(days) < len(ends):
        return ()
    return tuple((days[0] + n) % 7 for n in range((days[1] - days[0]) % 7 + 1)) if len(days) == 2 else days


def _day(word: str) -> int | None:
    stem = word.removesuffix("s") if len(word) > 3 else word
    days = [day for day, name in enumerate(DAY_NAMES) if name.lower().startswith(stem)]
    return days[0] if len(days) == 1 else None


def read_kinds(text: str) -> tuple[str, ...]:
    """Kinds of puzzle, in the order in which they take turns."""
    names = {kind.replace("-", ""): kind for kind in KINDS}
    squeezed = re.sub(r"\b(and|then)\b|[\W_]", "", _folded(text))
    if squeezed in ("all", "rotate", "rotation", "mix"):
        return tuple(KINDS)
    kind = f"({'|'.join(names)})s?"
    if not re.fullmatch(f"(?:{kind}){{1,7}}", squeezed):
        raise RefusalError(
            f"I cannot read {_quoted(text)} as kinds. Choose {listed(KINDS, 'or')}, "
            "or up to seven to take turns, such as `pin, lock`."
        )
    return tuple(names[name] for name in re.findall(kind, squeezed))
