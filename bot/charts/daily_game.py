"""How many guesses a daily game took. Thousands are due at once, so it is drawn without matplotlib."""

import io
from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.charts.canvas import BAR, SERIES
from bot.charts.lettering import write
from bot.models.chart import Chart
from bot.models.par import Par

_WIDTH, _HEIGHT = 660, 290
_MARGIN, _TOP, _BASE = 20, 98, 238
_TEXT, _SMALL_TEXT = 30, 28
_MOST_BARS = 10
_INK, _GREY, _MARK = "#222222", "#DDDDDD", SERIES[1]["color"]


class _Bar(NamedTuple):
    label: str
    games: int
    colour: str = BAR["color"]


def daily_game_chart(wins: Mapping[int, int], unsolved: int, par: Par) -> Chart:
    """`wins` holds how many cracked it in each number of guesses, and is not empty."""
    first, last = min(*wins, int(par.average)), max(*wins, int(par.average) + 1)
    step = -(-(last - first + 1) // _MOST_BARS)
    bars = [
        _Bar(f"{n}" if step == 1 else f"{n}–{n + step - 1}", sum(wins.get(n + k, 0) for k in range(step)))
        for n in range(first, last + 1, step)
    ]
    if unsolved:
        bars.append(_Bar("Lost", unsolved, _GREY))
    image = Image.new("RGB", (_WIDTH, _HEIGHT), "white")
    width = (_WIDTH - 2 * _MARGIN) // len(bars)
    label = _par_label(par)
    _draw_bars(image, bars, width)
    _draw_par(image, _MARGIN + round((par.average - first + 0.5) / step * width), label)
    png = io.BytesIO()
    image.save(png, format="png", compress_level=1)
    counts = ", ".join(f"{games:,} in {guesses}" for guesses, games in sorted(wins.items()))
    return Chart(png.getvalue(), f"Cracked, by guesses taken: {counts}. Lost: {unsolved:,}. {label}.")


def _par_label(par: Par) -> str:
    if par.proved:
        return f"Best play: {par.average:.1f} guesses"
    if par.found:
        return f"Best found: {par.average:.1f} guesses"
    return f"Good play, estimated: {par.average:.1f} guesses"


def _draw_bars(image: Image.Image, bars: list[_Bar], width: int) -> None:
    draw, tallest = ImageDraw.Draw(image), max(bar.games for bar in bars)
    for index, bar in enumerate(bars):
        middle, half = _MARGIN + index * width + width // 2, min(width * 2 // 5, 44)
        write(image, (middle, _BASE + 28), bar.label, _TEXT, _INK, room=width - 4)
        if bar.games:
            top = _BASE - max(2, (_BASE - _TOP) * bar.games // tallest)
            draw.rectangle((middle - half, top, middle + half, _BASE), bar.colour, BAR["edgecolor"], 2)
            write(image, (middle, top - 19), f"{bar.games:,}", _SMALL_TEXT, _INK, bold=True, room=width - 4)
    draw.line((_MARGIN, _BASE, _WIDTH - _MARGIN, _BASE), _INK, 2)


def _draw_par(image: Image.Image, x: int, label: str) -> None:
    """A pointer above the bars and a tick on their axis, so that it crosses no figure."""
    draw = ImageDraw.Draw(image)
    draw.polygon([(x - 11, 43), (x + 11, 43), (x, 59)], _MARK)
    draw.line((x, _BASE - 10, x, _BASE + 8), _MARK, 4)
    half = 9 * len(label)
    write(image, (min(max(x, half), _WIDTH - half), 22), label, _TEXT, _INK)
