"""One step of a proof as a picture: the clues, all that is known so far, and what the step uses and shows.

It is drawn with Pillow, since a member waits for each. Shape carries every meaning, and colour repeats it.
"""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.charts.lettering import write
from bot.models.chart import Chart
from bot.models.marks import ORDINALS, Look, look_of
from engine import Clue, Feedback, Notation, Style
from engine.puzzles import Fact, Frame, Technique
from engine.puzzles.wording.phrases import row_noun
from engine.symbols import COLOURS
from engine.text import listed

# A phone shows the picture about 270 points wide, so at half this size.
_WIDTH, _MARGIN, _ROW, _GRID_ROW, _LINE = 540, 12, 52, 42, 38
_NUMBER_WIDTH, _REPLY_WIDTH, _LABEL_WIDTH, _STANDING_WIDTH = 66, 140, 66, 20
_INK, _MUTED, _FAINT, _RULE = "#1B1D22", "#555A63", "#7C818B", "#C4C7CD"
_PAPER, _BAND = "#FFFFFF", "#FFE9A0"
_PROVED, _NEW, _FAILED = "#1F3A93", "#C2410C", "#8E1B1B"
_MOST_COLUMNS = 10

Box = tuple[int, int, int, int]


def step_picture(clues: Sequence[Clue], frame: Frame) -> Chart:
    captions, variant = _captions(frame), frame.variant
    grid_rows = variant.length if len(variant.symbols) <= _MOST_COLUMNS else 0
    # Room for two captions at least keeps the buttons below in one spot from step to step.
    height = 4 * _MARGIN + _ROW * len(clues) + _GRID_ROW * grid_rows + _LINE * max(len(captions), 2)
    drawing = _Drawing(frame, _news(clues, frame), height)
    for number, clue in enumerate(clues, start=1):
        drawing.clue(number, clue)
    drawing.rule()
    if grid_rows:
        drawing.grid()
    for caption, colour in captions:
        drawing.caption(caption, colour)
    png = io.BytesIO()
    # With a palette it takes half as long to compress, and is a third of the size.
    drawing.image.quantize(method=Image.Quantize.FASTOCTREE).save(png, "PNG", compress_level=1)
    return Chart(png.getvalue(), _alt_text(clues, frame))


def _news(clues: Sequence[Clue], frame: Frame) -> set[Fact]:
    """What the step shows or, if it only lists the symbols that repeat in a column, those."""
    if frame.step.technique != Technique.REPEATS:
        return {*frame.step.conclusions, *frame.step.one_of}
    columns = frame.known.coverage(clues[number - 1].guess for number in frame.step.clues)
    return {placing for column in columns for placing, times in column.items() if times > 1}


class _Drawing:
    """Draws from the top down."""

    def __init__(self, frame: Frame, news: set[Fact], height: int) -> None:
        self.frame, self.variant, self.news = frame, frame.variant, news
        self.image = Image.new("RGB", (_WIDTH, height), _PAPER)
        self.pen = ImageDraw.Draw(self.image)
        self.y = _MARGIN

    def clue(self, number: int, clue: Clue) -> None:
        used, middle = number in self.frame.clues, self.y + _ROW // 2
        if used:
            self.pen.rectangle((0, self.y, _WIDTH, self.y + _ROW - 1), _BAND)
            self.pen.polygon([(4, middle - 11), (20, middle), (4, middle + 11)], _INK)
        write(self.image, (42, middle), str(number), 26, _INK if used else _FAINT, bold=used)
        self._standing(number, middle)
        left = _NUMBER_WIDTH + _STANDING_WIDTH * bool(self.frame.suspects)
        pitch = min(70, (_WIDTH - left - _REPLY_WIDTH) // self.variant.length)
        for place, symbol in enumerate(clue.guess):
            x = left + pitch * place + pitch // 2
            placing, presence, radius = Fact(symbol, place), Fact(symbol), min(pitch // 2 - 3, 21)
            if self.news & {placing, placing.opposite, presence, presence.opposite}:
                self._outline((x, middle), radius + 4)
            self._symbol((x, middle), radius, placing, look_of(self.frame.known, symbol, place))
        self._reply(clue.feedback, left + pitch * self.variant.length + 10, middle, used)
        if self.frame.suspects == (number,):
            self.pen.line((left + 8, middle, _WIDTH - _MARGIN, middle), _FAILED, 3)
        self.y += _ROW

    def _standing(self, number: int, middle: int) -> None:
        """Whether the clue is true, may be false or is false. A ring says that it is only supposed true."""
        suspects, centre = self.frame.suspects, (_NUMBER_WIDTH + 6, middle)
        if number in self.frame.supposed_true:
            self.pen.ellipse(_around(centre, 14), outline=_NEW, width=3)
            write(self.image, centre, "✓", 20, _NEW, bold=True)
        elif number in suspects:
            write(self.image, centre, "✗" if len(suspects) == 1 else "?", 24, _FAILED, bold=True)
        elif suspects:
            write(self.image, centre, "✓", 24, _PROVED, bold=True)

    def _reply(self, feedback: Feedback, x: int, middle: int, used: bool) -> None:
        variant, colour = self.variant, _INK if used else _MUTED
        if variant.exact_only or variant.notation in (Notation.XO, Notation.PEGS, Notation.AB):
            write(self.image, (x, middle), variant.write(feedback), 26, colour, bold=used, left=True)
            return
        counts = zip(feedback, ("in place", "misplaced"), strict=True)
        texts = [f"{count} {what}" for count, what in counts if count] or ["none right"]
        for line, text in enumerate(texts):
            y = middle + 24 * line - 12 * (len(texts) - 1)
            write(self.image, (x, y), text, 22, colour, left=True)

    def rule(self) -> None:
        self.pen.line((_MARGIN, self.y + _MARGIN, _WIDTH - _MARGIN, self.y + _MARGIN), _RULE, 2)
        self.y += 2 * _MARGIN

    def grid(self) -> None:
        """A row for each place, with the symbols that can still stand there."""
        symbols, top = self.variant.symbols, self.y
        pitch = min(56, (_WIDTH - _LABEL_WIDTH - _MARGIN) // len(symbols))
        columns = {symbol: _LABEL_WIDTH + pitch * n + pitch // 2 for n, symbol in enumerate(symbols)}
        for place in range(self.variant.length):
            middle = self.y + _GRID_ROW // 2
            write(self.image, (_MARGIN, middle), ORDINALS[place], 24, _MUTED, left=True)
            for symbol, x in columns.items():
                self._candidate((x, middle), Fact(symbol, place))
            self.y += _GRID_ROW
        for x in (columns[fact.symbol] for fact in self.news if fact.place is None):
            self.pen.rounded_rectangle((x - 20, top, x + 20, self.y), 8, outline=_NEW, width=4)

    def _candidate(self, centre: tuple[int, int], placing: Fact) -> None:
        """One that this step removes is struck. One removed earlier is a dot or, within a case, a `?`."""
        known = self.frame.known
        if known.possible(placing):
            self._symbol(centre, 17, placing, Look.IN_PLACE if known.certain(placing) else Look.UNMARKED)
        elif self.news & {placing.opposite, Fact(placing.symbol, holds=False)}:
            self._symbol(centre, 17, placing, Look.STRUCK)
        elif self.frame.depth_of(placing.opposite) and placing.place not in known.placed:
            write(self.image, centre, "?", 20, _FAINT)
        else:
            self.pen.ellipse(_around(centre, 2), _RULE)
        if self.news & {placing, placing.opposite}:
            self._outline(centre, 20)

    def _outline(self, centre: tuple[int, int], radius: int) -> None:
        self.pen.rounded_rectangle(_around(centre, radius), 8, outline=_NEW, width=4)

    def _symbol(self, centre: tuple[int, int], radius: int, placing: Fact, look: Look) -> None:
        box, supposed = _around(centre, radius), self._is_supposed(placing, look)
        colour = _FAINT if look is Look.STRUCK else _INK
        if look is Look.IN_PLACE:
            self.pen.rounded_rectangle(box, 6, _PAPER if supposed else _PROVED, _PROVED, 3)
            colour = _PROVED if supposed else _PAPER
        elif look in (Look.IN, Look.ELSEWHERE):
            self.pen.ellipse(box, outline=_PROVED, width=3)
        if self.variant.style is Style.COLOURS and look is not Look.STRUCK:
            swatch = (box[0] + 6, box[3] - 5, box[2] - 6, box[3] + 1)
            self.pen.rectangle(swatch, COLOURS[placing.symbol].name, _INK)
        write(self.image, centre, placing.symbol, radius + 10, colour, bold=look is Look.IN_PLACE)
        if look is Look.STRUCK:
            self.pen.line((box[0] + 6, box[3] - 6, box[2] - 6, box[1] + 6), _INK, 2)
        elif look in (Look.NOT_HERE, Look.ELSEWHERE):
            write(self.image, (box[2] + 2, box[3] - 6), "×", 24, _INK, bold=True)
        if supposed:
            self.pen.ellipse(_around((box[2], box[1] + 6), 9), _PAPER)
            write(self.image, (box[2], box[1] + 6), "?", 20, _INK, bold=True)

    def _is_supposed(self, placing: Fact, look: Look) -> bool:
        if look is Look.UNMARKED or not self.frame.depth:
            return False
        presence = Fact(placing.symbol)
        facts = {Look.IN_PLACE: [placing], Look.IN: [presence], Look.ELSEWHERE: [presence, placing.opposite]}
        return any(self.frame.depth_of(fact) for fact in facts.get(look, [placing.opposite]))

    def caption(self, text: str, colour: str) -> None:
        write(
            self.image,
            (_MARGIN, self.y + _LINE // 2 + 4),
            text,
            24,
            colour,
            bold=True,
            left=True,
            room=_WIDTH - 2 * _MARGIN,
        )
        self.y += _LINE


def _around(centre: tuple[int, int], radius: int) -> Box:
    return (centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius)


def _captions(frame: Frame) -> list[tuple[str, str]]:
    """What the marks cannot show: the open suppositions, facts of the form “one of”, and a failed case."""
    captions = [(f"One of: {' · '.join(map(_in_short, facts))}", _PROVED) for facts in frame.one_ofs]
    if frame.supposed_true:
        numbers = listed(frame.supposed_true)
        claim = f"clue {numbers} is" if len(frame.supposed_true) == 1 else f"clues {numbers} are"
        captions.append((f"? Supposing {claim} true", _INK))
    if frame.suppositions:
        captions.append((f"? Supposing {', and '.join(map(_in_short, frame.suppositions))}", _INK))
    if frame.step.fails:
        captions.append(("✗ This case cannot work", _FAILED))
    captions = captions or [(f"So far: {' '.join(frame.known.pattern)}", _INK)]
    if frame.suspects and not frame.supposed_true:
        captions.append((f"The false clue is {listed(frame.suspects, 'or')}", _FAILED))
    return captions


def _in_short(fact: Fact) -> str:
    if fact.place is not None:
        place = ORDINALS[fact.place]
        return f"{fact.symbol} is {place}" if fact.holds else f"{fact.symbol} is not {place}"
    if fact.copies > 1:
        return (
            f"{fact.symbol} is in {fact.copies} times"
            if fact.holds
            else f"{fact.symbol} is in under {fact.copies} times"
        )
    return f"{fact.symbol} is {'in' if fact.holds else 'out'}"


def _alt_text(clues: Sequence[Clue], frame: Frame) -> str:
    variant, noun = frame.variant, row_noun(frame.variant).capitalize()
    used = [
        f"{noun} {n} is {clues[n - 1].guess}: {variant.write(clues[n - 1].feedback)}." for n in frame.clues
    ]
    left = [f"The {ORDINALS[place]} can be {_left_for(frame, place)}." for place in range(variant.length)]
    return " ".join([*(f"{caption}." for caption, _ in _captions(frame)), *used, *left])


def _left_for(frame: Frame, place: int) -> str:
    return " ".join(s for s in frame.variant.symbols if frame.known.possible(Fact(s, place))) or "nothing"
