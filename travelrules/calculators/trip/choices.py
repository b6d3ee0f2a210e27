"""The ways that a trip is compared by. The table's own are remembered while it tries another."""

from functools import lru_cache

from travelrules.calculators.trip.inputs import SET_BY_A_ROUTE, WHERE, TripInputs
from travelrules.formats.links import read_query, write_query
from travelrules.forms.drafts import Draft, flatten, without
from travelrules.forms.fields import Paragraph
from travelrules.inputs.presets import named_paces
from travelrules.inputs.ships import USUAL_GALLEY
from travelrules.rulebook.book import Rulebook

REMEMBERED = "own-ways"
IN_ANY_WAY = (*WHERE, "charms")
WAY_INPUTS = [name for name in TripInputs.fields if name not in (*IN_ANY_WAY, "name", REMEMBERED)]
SHIPS = ("sail", "galley")
OF_THE_HULL = ("hull", "kind", "ship", "crew", "rating", "multiplier", "picked")
"""A ship and a galley are compared with the rest the same: the captain and the weather."""
COMPARED_BY_LAND = ("horse", "caravan")
OWN_LABELS = {"sail": "Your ship", "galley": "Galley", "river": "River boat", "pace": "Your pace"}


def way_in(draft: Draft, book: Rulebook) -> Draft:
    """How she goes, spelled so that the same way is always the same."""
    return _read(draft, book)[0]


def is_same_way(one: Draft, other: Draft) -> bool:
    return without(one, "picked") == without(other, "picked")


def _read(draft: Draft, book: Rulebook) -> tuple[Draft, str]:
    """With its kind of leg."""
    names = (name for name in WAY_INPUTS if draft.get(name) and name not in SET_BY_A_ROUTE)
    return _read_texts(tuple((name, draft[name]) for name in names), book)


@lru_cache(maxsize=64)
def _read_texts(texts: tuple[tuple[str, str], ...], book: Rulebook) -> tuple[Draft, str]:
    """Remembered, since each key that is typed asks again."""
    trip = TripInputs.salvage(dict(texts), book)
    return trip.spelled(), trip.leg_kind


def _paces(book: Rulebook) -> dict[str, Draft]:
    paces = named_paces(book).items()
    return {name: way_in({**pace, "hull": "pace"}, book) for name, pace in paces}


def _own_ways(draft: Draft, book: Rulebook) -> dict[str, Draft]:
    """By kind of leg: those remembered, and the present one unless it is a named pace."""
    own: dict[str, Draft] = {}
    for path, text in read_query(draft.get(REMEMBERED) or "").items():
        kind, _, name = path.partition(".")
        own.setdefault(kind, {})[name] = text
    now, kind = _read(draft, book)
    for each in own.keys() & SHIPS if kind in SHIPS else ():
        hull = {name: text for name, text in own[each].items() if name in OF_THE_HULL}
        own[each] = hull | without(now, *OF_THE_HULL)
    if kind != "pace" or not any(is_same_way(now, each) for each in _paces(book).values()):
        own[kind] = now
    return {kind: way_in(own[kind], book) for kind in OWN_LABELS if kind in own}


def leaving(draft: Draft, book: Rulebook) -> Draft:
    """What to add to a draft whose way is about to be replaced."""
    own = {kind: {"hull": "sail", **way} for kind, way in _own_ways(draft, book).items()}
    text = write_query(dict(flatten(own)))
    return {REMEMBERED: text if len(text) <= Paragraph.longest else ""}


def _aboard(own: dict[str, Draft]) -> Draft:
    return without(own.get("sail") or own.get("galley") or {}, *OF_THE_HULL)


def returning(draft: Draft, book: Rulebook) -> dict[str, Draft]:
    """By kind of leg, what the table last had besides the hull: the captain and the weather."""
    own = _own_ways(draft, book)
    in_a_boat = without(own.get("river", {}), *OF_THE_HULL)
    return {"river": in_a_boat, **dict.fromkeys(SHIPS, _aboard(own))}


def choices_for(draft: Draft, book: Rulebook) -> dict[str, Draft]:
    own, now = _own_ways(draft, book), way_in(draft, book)
    aboard = _aboard(own)
    ships = {OWN_LABELS["sail"] if "sail" in own else "Sailing ship": aboard}
    ships[OWN_LABELS["galley"]] = aboard | {"hull": USUAL_GALLEY}
    by_land = [book.text(f"voyage.paces.{row}.name") for row in COMPARED_BY_LAND]
    paces = {
        name: way
        for name, way in _paces(book).items()
        if name in by_land or way.get("over") == "air" or is_same_way(way, now)
    }
    return ships | {OWN_LABELS[kind]: way for kind, way in own.items()} | paces
