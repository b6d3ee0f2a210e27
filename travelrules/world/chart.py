"""The chart, read from `chart.yaml`. A fork may have replaced that file, so it is checked."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache, partial
from itertools import chain
from math import isfinite
from typing import Any, TypeVar, cast, get_args

from travelrules.problems import InputError, quote, unknown_name
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import bare_name
from travelrules.world.geography import Chart, Line, LineKind, Place, Terrain, TerrainPatch
from travelrules.world.geometry import Point

LINES: dict[str, LineKind] = {"sea": "sea", "rivers": "river", "roads": "road", "trails": "trail"}
"""The kind of line in each section of the file."""
OPTIONAL = ("inland", "elsewhere", "marks", *LINES, "land", "terrain", "areas", "best-known")

ChartEntry = TypeVar("ChartEntry")


def chart(book: Rulebook) -> Chart:
    return _published_chart(book.published)


@lru_cache(maxsize=2)
def _published_chart(book: Rulebook) -> Chart:
    return read_chart(book.data.get("chart"))


def read_chart(data: Any) -> Chart:
    """Checks and reads a tree of strings."""

    def keyed(name: str, read: Callable[[str, Any], ChartEntry]) -> dict[str, ChartEntry]:
        if not isinstance(section := data.get(name) or {}, dict):
            raise InputError(f"chart.yaml, {name}: This must hold entries like `key: value`.")
        return {key: _at(f", {name}.{key}", read, key, each) for key, each in section.items()}

    def listed(name: str, read: Callable[[Any], ChartEntry]) -> tuple[ChartEntry, ...]:
        if not isinstance(section := data.get(name) or [], list):
            raise InputError(f"chart.yaml, {name}: This must hold a list.")
        return tuple(_at(f", {name}.{n}", read, each) for n, each in enumerate(section, 1))

    _at("", _check_keys, data, ("ports",), OPTIONAL)
    places: dict[str, Place] = {}
    points, owners = keyed("marks", lambda _, point: _read_point(point)), dict[str, str]()

    def add_place(key: str, entry: Any, is_port: bool) -> None:
        place = _read_place(("region", "at"), ("also", "guessed", "known-for", "shunned"), entry)
        place = place._replace(key=key, is_port=is_port)
        for text in (key, place.name, *place.also):
            if (owner := owners.setdefault(bare_name(text), key)) != key:
                raise InputError(f"{quote(text)} also names {owner}.")
        if key in points:
            raise InputError("A mark or another place has the same key.")
        places[key], points[key] = place, place.at

    keyed("ports", partial(add_place, is_port=True))
    keyed("inland", partial(add_place, is_port=False))
    lines = (listed(name, partial(_read_line, kind, points)) for name, kind in LINES.items())
    return Chart(
        places,
        lines=tuple(chain(*lines)),
        land=listed("land", _read_points),
        areas=listed("areas", partial(_read_place, ("at",), ())),
        best_known=listed("best-known", lambda key: places[_read_key(key, places)]),
        terrain=tuple(chain(*keyed("terrain", _read_patches).values())),
        elsewhere=listed("elsewhere", partial(_read_place, ("say",), ("also",))),
    )


def _at(where: str, read: Callable[..., ChartEntry], *given: object) -> ChartEntry:
    """Reads a part of the file, and says in any error where that is."""
    try:
        return read(*given)
    except InputError as error:
        raise InputError(f"chart.yaml{where}: {error}") from None


def _check_keys(entry: Any, needed: tuple[str, ...], optional: tuple[str, ...] = ()) -> None:
    given = entry if isinstance(entry, dict) else {}
    for key in given:
        if key not in needed and key not in optional:
            raise InputError(unknown_name(key, needed + optional))
    for key in needed:
        if not given.get(key):
            raise InputError(f"{quote(key)} is missing.")


def _read_place(needed: tuple[str, ...], optional: tuple[str, ...], entry: Any) -> Place:
    """Reads a place, an area or a place elsewhere, which has a name and only these other keys."""
    _check_keys(entry, ("name", *needed), optional)
    also = entry.get("also") or []
    return Place(
        _read_name(entry["name"]),
        _read_point(entry.get("at", [0, 0])),
        region=_read_name(entry.get("region", "")),
        also=tuple(map(_read_name, also if isinstance(also, list) else [also])),
        is_guessed=entry.get("guessed") in ("true", "yes"),
        known_for=_read_name(entry.get("say") or entry.get("known-for", "")),
        is_shunned=entry.get("shunned") in ("true", "yes"),
    )


def _read_patches(key: str, outlines: Any) -> list[TerrainPatch]:
    terrain = cast("Terrain", _read_key(key, get_args(Terrain)))
    if not isinstance(outlines, list):
        raise InputError("This must hold a list of outlines.")
    return [TerrainPatch(terrain, _read_points(each)) for each in outlines]


def _read_name(entry: Any) -> str:
    if not isinstance(entry, str):
        raise InputError(f"{quote(str(entry))} is not a name. Write it as plain text.")
    return entry


def _read_line(kind: LineKind, points: Mapping[str, Point], entry: Any) -> Line:
    _check_keys(entry, ("from", "to"), ("by", "name") if kind == "river" else ("by",))
    start, end = _read_key(entry["from"], points), _read_key(entry["to"], points)
    bends = _read_points(entry.get("by") or [], fewest=0)
    name = _read_name(entry.get("name", ""))
    return Line(kind, (points[start], *bends, points[end]), name)


def _read_key(entry: Any, known: Collection[str]) -> str:
    key = str(entry).casefold()  # As the file's own keys are read.
    if key not in known:
        raise InputError(unknown_name(key, known))
    return key


def _read_points(entries: Any, fewest: int = 3) -> tuple[Point, ...]:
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
