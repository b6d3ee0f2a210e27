"""A route as its unbroken sections, each of which makes a leg, and what they are called."""

from typing import NamedTuple

from travelrules.world.geography import (
    AFLOAT,
    THE_CHART,
    Direction,
    LineKind,
    Map,
    Terrain,
    mid_sentence,
)
from travelrules.world.geometry import Point

ACROSS: dict[Terrain, str] = {
    "grassland": "across grassland",
    "desert": "across the desert",
    "forest": "through the forest",
    "snow": "over the snow",
    "mountains": "through the mountains",
}


class Section(NamedTuple):
    """An unbroken part of a route: the sea, a river in one direction, a road or one terrain."""

    kind: LineKind
    direction: Direction | None = None
    terrain: Terrain | None = None
    """What a `trail` crosses, unless it is one that a chart has drawn."""
    points: tuple[Point, ...] = ()
    miles: float = 1
    name: str = ""
    origin: str = ""
    destination: str = ""
    """Each end is blank if it has no name."""
    rivers: tuple[str, ...] = ()
    is_hired: bool = False

    @property
    def is_afloat(self) -> bool:
        return self.kind in AFLOAT

    @property
    def ground(self) -> "Section":
        """What the section runs over, and whether it is hired, without where it runs."""
        return Section(self.kind, self.direction, self.terrain, is_hired=self.is_hired)

    def followed_by(self, other: "Section") -> "Section":
        """Returns this section carried on to the end of the next, on its own ground."""
        return self._replace(
            points=self.points + other.points[1:],
            miles=self.miles + other.miles,
            destination=other.destination,
            rivers=tuple(dict.fromkeys(self.rivers + other.rivers)),
        )


class Route(NamedTuple):
    """A way between two points. It has no sections if it ends where it starts."""

    sections: tuple[Section, ...]
    on: Map = THE_CHART

    @property
    def miles(self) -> float:
        return sum(each.miles for each in self.sections)

    @property
    def points(self) -> tuple[Point, ...]:
        rest = (point for each in self.sections for point in each.points[1:])
        return (*self.sections[0].points[:1], *rest)


def named(section: Section, following: Section | None = None) -> Section:
    """Gives a section its title, such as `Upriver to Nexus` or `Across the desert to the road`."""
    goal = mid_sentence(section.destination) or (
        meeting_of(section, following) if following else ""
    )
    if section.direction:
        how = "Upriver" if section.direction == "upstream" else "Downriver"
    elif section.terrain:
        how = ACROSS[section.terrain].capitalize()
    else:
        how = section.origin if section.kind == "sea" and goal else ""
    how = how or f"By {section.kind}"
    return section._replace(name=f"{how} to {goal}" if goal else how)


def meeting_of(section: Section, following: Section) -> str:
    """Says what a section ends at where it meets the next, or nothing if that is just country."""
    kinds = {section.kind, following.kind}
    if kinds == {"river"}:
        return "the fork"
    if "sea" in kinds and "river" not in kinds:
        return "the coast"
    if following.terrain:
        return "a landing" if section.kind == "river" else ""
    return f"the {following.kind}"
