"""The chart: ports, the lanes and rivers between them, and the outline of the land."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist, isfinite
from typing import Any, NamedTuple, TypeVar

from travelrules.problems import LONGEST_QUOTE, InputError, quote, unknown_name
from travelrules.rulebook.book import Rulebook
from travelrules.text.numerals import normal_words

Point = tuple[float, float]
"""Miles east and north of the chart's origin."""

Entry = TypeVar("Entry")


class Port(NamedTuple):
    key: str
    name: str
    region: str
    at: Point

    @property
    def mid_sentence(self) -> str:
        """Its name as in "bound for the Lap"."""
        return "the" + self.name[3:] if self.name.startswith("The ") else self.name


class Lane(NamedTuple):
    """A way by water between two ports or marks. A river flows from `start` to `end`."""

    start: str
    end: str
    points: tuple[Point, ...]
    miles: float


class Area(NamedTuple):
    """A sea or a land, and where its name is drawn."""

    name: str
    at: Point


class Chart(NamedTuple):
    ports: Mapping[str, Port]
    lanes: tuple[Lane, ...]
    rivers: tuple[Lane, ...]
    land: tuple[tuple[Point, ...], ...]
    areas: tuple[Area, ...]
    best_known: tuple[Port, ...]

    @property
    def ports_by_fame(self) -> list[Port]:
        return list(dict.fromkeys([*self.best_known, *self.ports.values()]))


def length(points: Sequence[Point]) -> float:
    return sum(dist(start, end) for start, end in pairwise(points))


def chart(book: Rulebook) -> Chart:
    # No house rule changes the chart, so every copy of a rulebook shares one.
    return _standard_chart(book.standard)


def port_at(point: Point, book: Rulebook) -> Port | None:
    return next((port for port in chart(book).ports.values() if dist(port.at, point) < 1), None)


def find_port(text: str, book: Rulebook) -> Port:
    """The port that `text` names, however it is typed."""
    ports = _ports_by_spelling(book.standard)
    typed = _spelling(text)
    if typed in ports:
        return ports[typed]
    if not typed:
        raise InputError(f"Name a port, such as {next(iter(ports.values())).mid_sentence}.")

    import difflib  # Only mistakes need it, and the browser starts sooner without it.

    # A name cut short, like "Chia", is closer to its port than its few letters suggest.
    candidates = [spelling for spelling in ports if typed in spelling] or list(ports)
    [nearest] = difflib.get_close_matches(typed[:LONGEST_QUOTE], candidates, n=1, cutoff=0)
    raise InputError(
        f"{quote(text.strip())} is not a port on the chart. "
        f"The nearest name is {quote(ports[nearest].name)}. For any other place, give a distance."
    )


def _spelling(name: str) -> str:
    """Only the letters and digits, without a leading "the"."""
    words = normal_words(name).replace("-", " ").removeprefix("the ")
    return "".join(filter(str.isalnum, words))


@lru_cache(maxsize=2)
def _ports_by_spelling(book: Rulebook) -> dict[str, Port]:
    ports = chart(book).ports.values()
    return {_spelling(text): port for port in ports for text in (port.key, port.name)}


@lru_cache(maxsize=2)
def _standard_chart(book: Rulebook) -> Chart:
    return read_chart(book.data.get("chart"))


def read_chart(data: Any) -> Chart:
    """`data` is chart.yaml as a tree of strings. A fork may have replaced it, so it is checked."""
    try:
        _check_keys(
            data,
            needed=("ports",),
            optional=("marks", "sea", "rivers", "land", "areas", "best-known"),
        )
    except InputError as error:
        raise InputError(f"chart.yaml: {error}") from None
    ports = _read_section(data, "ports", dict, _read_port)
    marks = _read_section(data, "marks", dict, lambda _, point: _read_point(point))
    _check_names(ports, marks)
    places = marks | {key: port.at for key, port in ports.items()}
    lanes, rivers = (
        tuple(_read_section(data, name, list, lambda _, lane: _read_lane(lane, places)).values())
        for name in ("sea", "rivers")
    )
    land = _read_section(data, "land", list, lambda _, outline: _read_points(outline, fewest=3))
    areas = _read_section(data, "areas", list, lambda _, area: _read_area(area))
    known = _read_section(data, "best-known", list, lambda _, key: ports[_read_key(key, ports)])
    return Chart(
        ports, lanes, rivers, tuple(land.values()), tuple(areas.values()), tuple(known.values())
    )


def _read_section(
    data: Any, name: str, shape: Any, read_entry: Callable[[str, Any], Entry]
) -> dict[str, Entry]:
    """Each entry by its key, or in a list by its number from 1."""
    section = data.get(name) or shape()
    if type(section) is not shape:
        wanted = "a list" if shape is list else "entries like `key: value`"
        raise InputError(f"chart.yaml, {name}: This must hold {wanted}.")
    entries = {}
    for key, entry in section.items() if shape is dict else enumerate(section, 1):
        try:
            entries[str(key)] = read_entry(str(key), entry)
        except InputError as error:
            raise InputError(f"chart.yaml, {name}.{key}: {error}") from None
    return entries


def _check_keys(entry: Any, needed: tuple[str, ...], optional: tuple[str, ...] = ()) -> None:
    given = entry if isinstance(entry, dict) else {}
    for key in given:
        if key not in needed and key not in optional:
            raise InputError(unknown_name(key, needed + optional))
    for key in needed:
        if not given.get(key):
            raise InputError(f"{quote(key)} is missing.")


def _check_names(ports: Mapping[str, Port], marks: Mapping[str, Point]) -> None:
    owners: dict[str, str] = {}
    for key, port in ports.items():
        if key in marks:
            raise InputError(f"chart.yaml, marks.{key}: A port has the same key.")
        for text in (key, port.name):
            owner = owners.setdefault(_spelling(text), key)
            if owner != key:
                raise InputError(f"chart.yaml, ports.{key}: {quote(text)} also names {owner}.")


def _read_port(key: str, entry: Any) -> Port:
    _check_keys(entry, needed=("name", "region", "at"))
    return Port(
        key, _read_name(entry["name"]), _read_name(entry["region"]), _read_point(entry["at"])
    )


def _read_area(entry: Any) -> Area:
    _check_keys(entry, needed=("name", "at"))
    return Area(_read_name(entry["name"]), _read_point(entry["at"]))


def _read_name(entry: Any) -> str:
    if not isinstance(entry, str):
        raise InputError(f"{quote(str(entry))} is not a name. Write it as plain text.")
    return entry


def _read_lane(entry: Any, places: Mapping[str, Point]) -> Lane:
    _check_keys(entry, needed=("from", "to"), optional=("by",))
    start, end = _read_key(entry["from"], places), _read_key(entry["to"], places)
    points = (places[start], *_read_points(entry.get("by") or [], fewest=0), places[end])
    return Lane(start, end, points, length(points))


def _read_key(entry: Any, known: Collection[str]) -> str:
    key = str(entry).casefold()  # As the file's own keys are read.
    if key not in known:
        raise InputError(unknown_name(key, known))
    return key


def _read_points(entries: Any, fewest: int) -> tuple[Point, ...]:
    if not isinstance(entries, list):
        raise InputError("Write a list of points, like [[0, 0], [100, -50], [20, 80]].")
    if len(entries) < fewest:
        raise InputError(f"This needs at least {fewest} points.")
    return tuple(map(_read_point, entries))


def _read_point(entry: Any) -> Point:
    try:
        east, north = map(float, entry)
        if isinstance(entry, list) and isfinite(east + north):
            return east, north
    except (TypeError, ValueError):
        pass
    raise InputError(f"{quote(str(entry))} is not a point. Write [east, north], like [900, -2255].")
