"""Places and their names, set so that no two names meet."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from travelrules.render.markup import Html, join, tag
from travelrules.render.sea_chart.frame import WIDTH, Point
from travelrules.render.sea_chart.space import INSET, Box, Space, box_around

LINE_HEIGHT = 1.1
LETTER_EMS = {
    letter: ems
    for letters, ems in {"fijlt -,.'’": 0.3, "rsIJ": 0.4, "acez": 0.47, "mwMW": 0.84}.items()
    for letter in letters
}
# Where a name may stand beside its dot, best first: right, left, above, below, then the corners.
SIDES = [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1)]


class Label(NamedTuple):
    name: str
    at: Point


@lru_cache(maxsize=256)
def _ems(text: str) -> float:
    """About how wide a book face sets this text."""
    return sum(LETTER_EMS.get(letter, 0.68 if letter.isupper() else 0.53) for letter in text)


def text_box(text: str, size: float, stretch: float = 1) -> tuple[float, float]:
    """The width and height that `text_in` needs."""
    return min(_ems(text) * size * stretch, WIDTH / 2), size * LINE_HEIGHT


def text_in(box: Box, text: str, style: str | None = None) -> Html:
    """The text is fitted to its box, since each device has a serif of its own width."""
    return tag(
        "text",
        text,
        x=round(box.left),
        y=round(box.top + box.height * 0.77),
        textLength=round(box.width),
        lengthAdjust="spacingAndGlyphs",
        class_=style,
    )


def dot(at: Point, radius: float, style: str) -> Html:
    return tag("circle", cx=round(at[0]), cy=round(at[1]), r=f"{radius:.1f}", class_=style)


class Lettering:
    """Names of one size. Each takes its room, so set the most important first."""

    def __init__(self, size: float, tracks: Space) -> None:
        self.size = size
        self.taken = Space()
        self._tracks = tracks

    def chief_name(self, label: Label, radius: float) -> Html:
        """In bold. In a crowd it crosses a track, or stands off at the end of a line."""
        width, height = text_box(label.name, self.size, stretch=1.1)
        for lines_off in range(5):
            gap = radius + 5 + lines_off * height
            boxes = [
                box for box in _beside(label.at, width, height, gap) if self.taken.is_free(box)
            ]
            if boxes:
                box = min(boxes, key=self._tracks.cells_taken)
                self.taken.take(box)
                leader = _leader(label.at, box) if lines_off else None
                return join(leader, text_in(box, label.name, "tr-chief"))
        return Html()

    def name(self, label: Label, radius: float, style: str | None = None) -> Html:
        """Nothing, if there is no clear room beside its dot."""
        width, height = text_box(label.name, self.size)
        for box in _beside(label.at, width, height, radius + 5):
            if self._claim(box):
                return text_in(box, label.name, style)
        return Html()

    def minor_place(self, label: Label, radius: float) -> Html:
        """A dot and its name, or neither."""
        # The margin keeps a dot from seeming to belong to a neighbour's name.
        spot = box_around(label.at, radius + 3)
        if not self.taken.is_free(spot) or not (name := self.name(label, radius)):
            return Html()
        self.taken.take(spot)
        return join(dot(label.at, radius, "tr-minor-dot"), name)

    def area_name(self, label: Label) -> Html:
        """A sea's or a land's name, a word to a line if it does not fit on one."""
        x, y = label.at
        for lines in ([label.name], label.name.split()):
            for shift in (0, -1, 1):
                sizes = [text_box(line, self.size, stretch=1.08) for line in lines]
                width, height = max(sizes)
                top = y + (shift * 0.7 - len(lines) / 2) * height
                if self._claim(Box(x - width / 2, top, width, height * len(lines))):
                    return join(
                        text_in(Box(x - size[0] / 2, top + row * height, *size), line, "tr-area")
                        for row, (line, size) in enumerate(zip(lines, sizes, strict=True))
                    )
        return Html()

    def _claim(self, box: Box) -> bool:
        is_clear = box.in_view and self.taken.is_free(box) and self._tracks.is_free(box)
        if is_clear:
            # The margin keeps two names on one line from reading as one.
            self.taken.take(Box(box.left - 4, box.top, box.width + 8, box.height))
        return is_clear


def _beside(at: Point, width: float, height: float, gap: float) -> Iterator[Box]:
    for across, down in SIDES:
        reach = gap * 0.75 if across and down else gap
        left = at[0] + across * (reach + width / 2) - width / 2
        if not across:
            left = min(max(left, INSET), WIDTH - INSET - width)
        box = Box(left, at[1] + down * (reach + height / 2) - height / 2, width, height)
        if box.in_view:
            yield box


def _leader(at: Point, box: Box) -> Html:
    x = min(max(at[0], box.left), box.left + box.width)
    y = min(max(at[1], box.top), box.top + box.height)
    return tag("path", d=f"M{at[0]:.0f} {at[1]:.0f}L{x:.0f} {y:.0f}", class_="tr-leader")
