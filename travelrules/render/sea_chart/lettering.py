"""Places and their names, set so that no two names meet and each is plainly its own dot's."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import cos, dist, sin, tau
from typing import NamedTuple

from travelrules.render.markup import Html, join, tag
from travelrules.render.sea_chart.frame import WIDTH, path_data
from travelrules.render.sea_chart.space import INSET, Box, Space, box_around
from travelrules.world.geometry import Point, between

LINE_HEIGHT = 1.1
LETTER_EMS = {
    letter: ems
    for letters, ems in {"fijlt -,.'’": 0.3, "rsIJ": 0.4, "acez": 0.47, "mwMW": 0.84}.items()
    for letter in letters
}
# Where a name may stand beside its dot, best first: right, left, above, below, then the corners.
SIDES = [(1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1)]


GAP = 5
"""Between a dot and its name."""
WORD_SPACE, ELBOW_ROOM = 0.7, 0.3
"""As shares of the text's size: between two names on a line, and between a name and another dot."""
LEADER_LENGTHS = (1.2, 2, 3, 4.2, 5.5)
MOST_TRIES = 8
BEARINGS = [(cos(tau * point / 16), sin(tau * point / 16)) for point in range(16)]


class Label(NamedTuple):
    name: str
    at: Point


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
    """About how wide a book face sets this text."""
    return sum(LETTER_EMS.get(letter, 0.68 if letter.isupper() else 0.53) for letter in text)


def text_box(text: str, size: float, widening: float = 1) -> tuple[float, float]:
    """The width and height that `text_in` needs."""
    return min(_ems(text) * size * widening, WIDTH / 2), size * LINE_HEIGHT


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
        self._dots: list[Point] = []
        self._ship: Point | None = None

    def make_room_for_the_ship(self, at: Point, radius: float) -> None:
        self._ship = at
        self.taken.take(box_around(at, radius))

    def mark(self, at: Point, rank: Rank) -> Html:
        """A dot that is drawn whether or not it comes to be named."""
        self._dots.append(at)
        return dot(at, rank.radius * self.size, rank.dot_style)

    def names(self, marked: Sequence[tuple[Label, Rank]]) -> list[Html]:
        """If one that must be named finds no room, they are all set again with that one first."""
        ornaments, order, tries = self.taken, list(marked), []
        for is_last in [False] * (MOST_TRIES - 1) + [True]:
            # In the last resort a name may lie among other dots, and its leader cross them.
            self.taken, order = ornaments.copy(), list(marked) if is_last else order
            self._take_dots([] if is_last else marked)
            names = {each: self._name(*each, may_cross=is_last) for each in order}
            lacking = [each for each in marked if each[1].is_needed and not names[each]]
            # The ends come first in `marked`, and count for most.
            faults = [each in lacking for each in marked[:2]], len(lacking)
            tries.append((faults, list(names.values()), self.taken))
            if not lacking:
                break
            order = lacking + [each for each in order if each not in lacking]
        _, best, self.taken = min(tries, key=lambda each: each[0])
        self._take_dots(marked)
        return best

    def _take_dots(self, marked: Sequence[tuple[Label, Rank]]) -> None:
        for label, rank in marked:
            self.taken.take(box_around(label.at, rank.radius * self.size))

    def _name(self, label: Label, rank: Rank, may_cross: bool) -> Html:
        """In a crowd it stands off at the end of a line, or failing that, lies on a track."""
        found = []
        for box, is_led in self._rooms_for(label, rank, may_cross):
            hidden = self._tracks.cells_taken(box)
            if is_led:
                # A leader that runs along a track is lost in it.
                hidden += self._tracks.cells_along(*self._beyond_its_dot(label.at, box))
            found.append((hidden, box, is_led))
            if not found[-1][0]:
                break
        if not found:
            return Html()
        _, box, is_led = min(found, key=lambda each: each[0])
        self._take(box)
        leader = self._leader(label.at, box) if is_led else None
        return join(leader, text_in(box, label.name, rank.name_style))

    def minor_place(self, label: Label, rank: Rank) -> Html:
        """A dot and its name, or neither."""
        radius, clear = rank.radius * self.size, rank.clearance * self.size
        reach = radius + GAP + ELBOW_ROOM * self.size
        if not self.taken.is_free(box_around(label.at, reach + clear)):
            return Html()
        for box in _beside(label.at, *text_box(label.name, self.size), radius + GAP):
            is_free = self.taken.is_free(box.widened(clear, clear)) and self._tracks.is_free(box)
            if is_free and self._is_plainly_of(label.at, box):
                self._take(box)
                self.taken.take(box_around(label.at, reach))
                return join(dot(label.at, radius, rank.dot_style), text_in(box, label.name))
        return Html()

    def _rooms_for(self, label: Label, rank: Rank, may_cross: bool) -> Iterator[tuple[Box, bool]]:
        """The nearest to its dot first, each with whether a name there needs a leader."""
        at, size = label.at, text_box(label.name, self.size, rank.widening)
        for box in _beside(at, *size, rank.radius * self.size + GAP):
            if self._is_plainly_of(at, box):
                yield box, False
        for lengths in LEADER_LENGTHS[: rank.leaders]:
            for box in _around(at, *size, lengths * self.size):
                is_free = box.in_view and self.taken.is_free(box.widened(GAP, GAP))
                if is_free and (may_cross or self._has_a_clear_line(at, box)):
                    yield box, True

    def _is_plainly_of(self, at: Point, box: Box) -> bool:
        if not self.taken.is_free(box):
            return False
        room = dist(at, box.nearest_to(at)) + ELBOW_ROOM * self.size
        return all(each == at or dist(each, box.nearest_to(each)) > room for each in self._dots)

    def _has_a_clear_line(self, at: Point, box: Box) -> bool:
        return not self.taken.cells_along(*self._beyond_its_dot(at, box))

    def _beyond_its_dot(self, at: Point, box: Box) -> tuple[Point, Point]:
        """The first of a leader is the dot's own, or the ship's if she lies there."""
        end = box.nearest_to(at)
        own = self.size * (1.3 if self._ship and dist(at, self._ship) < self.size else 0.6)
        return between(at, end, min(own / dist(at, end), 1)), end

    def _leader(self, at: Point, box: Box) -> Html:
        end = box.nearest_to(at)
        self.taken.take_lines([[at, end]])
        return tag("path", d=path_data([[at, end]]), class_="tr-leader")

    def _take(self, box: Box) -> None:
        self.taken.take(box.widened(WORD_SPACE * self.size, 0))

    def area_name(self, label: Label) -> Html:
        """A sea's or a land's name, a word to a line if it does not fit on one."""
        x, y = label.at
        for lines in ([label.name], label.name.split()):
            for shift in (0, -1, 1):
                sizes = [text_box(line, self.size, widening=1.08) for line in lines]
                width, height = max(sizes)
                top = y + (shift * 0.7 - len(lines) / 2) * height
                box = Box(x - width / 2, top, width, height * len(lines))
                if box.in_view and self.taken.is_free(box) and self._tracks.is_free(box):
                    self._take(box)
                    return join(
                        text_in(Box(x - size[0] / 2, top + row * height, *size), line, "tr-area")
                        for row, (line, size) in enumerate(zip(lines, sizes, strict=True))
                    )
        return Html()


def _beside(at: Point, width: float, height: float, gap: float) -> Iterator[Box]:
    for across, down in SIDES:
        reach = gap * 0.55 if across and down else gap
        left = at[0] + across * (reach + width / 2) - width / 2
        if not across:
            left = min(max(left, INSET), WIDTH - INSET - width)
        box = Box(left, at[1] + down * (reach + height / 2) - height / 2, width, height)
        if box.in_view:
            yield box


def _around(at: Point, width: float, height: float, reach: float) -> Iterator[Box]:
    for across, down in BEARINGS:
        x, y = at[0] + across * reach, at[1] + down * reach
        out_across, out_down = (max(-1, min(1, 1.5 * each)) for each in (across, down))
        left = min(max(x + (out_across - 1) * width / 2, INSET), WIDTH - INSET - width)
        box = Box(left, y + (out_down - 1) * height / 2, width, height)
        if dist(at, box.nearest_to(at)) > reach / 2:
            yield box
