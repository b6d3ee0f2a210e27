"""Places and their names, set so that no two names meet and each is plainly its own dot's."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import cos, dist, radians, sin
from typing import NamedTuple

from travelrules.render.markup import Html, join, tag
from travelrules.render.sea_chart.frame import WIDTH, lines_svg
from travelrules.render.sea_chart.space import INSET, Box, Space, box_around
from travelrules.world.geometry import Point, between

LINE_HEIGHT = 1.1
LETTER_EMS = {
    letter: ems
    for letters, ems in {"fijlt -,.'’": 0.3, "rsIJ": 0.4, "acez": 0.47, "mwMW": 0.84}.items()
    for letter in letters
}
GAP = 5
"""The space between a dot and its name."""
WORD_SPACE, ELBOW_ROOM = 0.7, 0.3
"""As shares of the text's size: between two names on a line, and between a name and another dot."""
LEADER_LENGTHS = (1.2, 2, 3, 4.2, 5.5)
SIDES = (0, 180, 270, 90, 315, 45, 225, 135)
"""Where a name may stand beside its dot, best first, in degrees clockwise from the right."""
LEADER_ANGLES = (*SIDES, *(each + 22.5 for each in SIDES))


class Rank(NamedTuple):
    """How much a place matters, as the way that it is drawn."""

    radius: float
    """As a share of the text's size."""
    dot_style: str
    name_style: str | None = None
    leaders: int = 0
    """How many of `LEADER_LENGTHS` its name may stand off."""
    widening: float = 1
    """How much wider its face sets a name."""
    clearance: float = 0
    """The further room that its dot and name need around them, as a share of the text's size."""

    @property
    def is_needed(self) -> bool:
        return self.leaders == len(LEADER_LENGTHS)


@lru_cache(maxsize=256)
def _ems(text: str) -> float:
    """Estimates how wide a book face sets this text."""
    return sum(LETTER_EMS.get(letter, 0.68 if letter.isupper() else 0.53) for letter in text)


def text_box(text: str, size: float, widening: float = 1) -> tuple[float, float]:
    """Returns the width and height that `text_in` needs."""
    return min(_ems(text) * size * widening, WIDTH / 2), size * LINE_HEIGHT


def text_in(box: Box, text: str, style: str | None = None) -> Html:
    """Draws text that is fitted to its box, since each device has a serif of its own width."""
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
    """Names of one size. Each takes its room, so mark every dot and then name the chief first."""

    def __init__(self, size: float, tracks: Space, ship: Point | None) -> None:
        self.size, self._tracks, self._ship = size, tracks, ship
        self.taken = Space()
        """The room of the ornaments, the ships and the names so far."""
        self._dots: list[Point] = []
        self._under_dots = Space()

    def mark(self, at: Point, rank: Rank) -> Html:
        """Returns a dot that is drawn whether or not it comes to be named."""
        self._dots.append(at)
        self._under_dots.take(box_around(at, rank.radius * self.size))
        return dot(at, rank.radius * self.size, rank.dot_style)

    def name(self, text: str, at: Point, rank: Rank) -> Html:
        """Names a marked dot, in the nearest of the rooms where that hides least."""
        found = []
        for box, is_led in self._rooms_for(text, at, rank):
            clashes, hidden = self._under_dots.cells_taken(box), self._tracks.cells_taken(box)
            if is_led:
                line = self._beyond_its_dot(at, box)
                clashes += self.taken.cells_along(*line) + self._under_dots.cells_along(*line)
                # A leader that runs along a track is lost in it.
                hidden += self._tracks.cells_along(*line)
            if rank.is_needed or not clashes:
                found.append(((clashes, hidden), box, is_led))
            if not (clashes or hidden):
                break
        if not found:
            return Html()
        _, box, is_led = min(found, key=lambda each: each[0])
        self._take(box)
        leader = [[at, box.nearest_to(at)]] if is_led else []
        self.taken.take_lines(leader)
        return join(lines_svg(leader, "tr-leader"), text_in(box, text, rank.name_style))

    def minor_place(self, text: str, at: Point, rank: Rank) -> Html:
        """Returns a dot and its name, or neither if they would hide anything."""
        radius, clear = rank.radius * self.size, rank.clearance * self.size
        reach = radius + GAP + ELBOW_ROOM * self.size
        if not self._is_free(box_around(at, reach + clear)):
            return Html()
        for box in _around(at, *text_box(text, self.size), radius + GAP, SIDES):
            is_free = self._is_free(box.widened(clear, clear)) and self._tracks.is_free(box)
            if is_free and self._is_plainly_of(at, box):
                self._take(box)
                self.taken.take(box_around(at, reach))
                return join(dot(at, radius, rank.dot_style), text_in(box, text))
        return Html()

    def _rooms_for(self, text: str, at: Point, rank: Rank) -> Iterator[tuple[Box, bool]]:
        """Yields each free room for a name, nearest first, and whether it needs a leader."""
        size = text_box(text, self.size, rank.widening)
        for box in _around(at, *size, rank.radius * self.size + GAP, SIDES):
            if self.taken.is_free(box) and self._is_plainly_of(at, box):
                yield box, False
        for lengths in LEADER_LENGTHS[: rank.leaders]:
            for box in _around(at, *size, lengths * self.size, LEADER_ANGLES):
                if self.taken.is_free(box.widened(GAP, GAP)):
                    yield box, True

    def _is_free(self, box: Box) -> bool:
        return self.taken.is_free(box) and self._under_dots.is_free(box)

    def _is_plainly_of(self, at: Point, box: Box) -> bool:
        room = dist(at, box.nearest_to(at)) + ELBOW_ROOM * self.size
        return all(each == at or dist(each, box.nearest_to(each)) > room for each in self._dots)

    def _beyond_its_dot(self, at: Point, box: Box) -> tuple[Point, Point]:
        """Returns a leader without the part that is under its own dot, or a ship that is there."""
        end = box.nearest_to(at)
        own = self.size * (1.3 if self._ship and dist(at, self._ship) < self.size else 0.6)
        return between(at, end, min(own / dist(at, end), 1)), end

    def _take(self, box: Box) -> None:
        self.taken.take(box.widened(WORD_SPACE * self.size, 0))

    def area_name(self, text: str, at: Point) -> Html:
        """Returns a sea's or a land's name, a word to a line if it does not fit on one."""
        x, y = at
        for lines in ([text], text.split()):
            for shift in (0, -1, 1):
                sizes = [text_box(line, self.size, widening=1.08) for line in lines]
                width, height = max(sizes)
                top = y + (shift * 0.7 - len(lines) / 2) * height
                box = Box(x - width / 2, top, width, height * len(lines))
                if box.in_view and self._is_free(box) and self._tracks.is_free(box):
                    self._take(box)
                    return join(
                        text_in(Box(x - size[0] / 2, top + row * height, *size), line, "tr-area")
                        for row, (line, size) in enumerate(zip(lines, sizes, strict=True))
                    )
        return Html()


def _around(
    at: Point, width: float, height: float, reach: float, angles: Sequence[float]
) -> Iterator[Box]:
    """Yields a box at each angle from a point, about `reach` from it, if that is in view."""
    for angle in map(radians, angles):
        across, down = cos(angle), sin(angle)
        x, y = at[0] + across * reach, at[1] + down * reach
        out_across, out_down = (max(-1, min(1, 1.5 * each)) for each in (across, down))
        left = min(max(x + (out_across - 1) * width / 2, INSET), WIDTH - INSET - width)
        box = Box(left, y + (out_down - 1) * height / 2, width, height)
        if box.in_view and dist(at, box.nearest_to(at)) > reach * 0.7:
            yield box
