"""The ways that a trip is compared by. The table's own is remembered while it tries another."""

from functools import lru_cache

from travelrules.calculators.trip.inputs import SET_BY_A_ROUTE, WHERE, TripInputs
from travelrules.formats.links import read_query, write_query
from travelrules.forms.drafts import Draft, without
from travelrules.forms.fields import Paragraph
from travelrules.inputs.presets import named_paces
from travelrules.inputs.ships import USUAL_GALLEY
from travelrules.rulebook.book import Rulebook

WAY_INPUTS = [name for name in TripInputs.fields if name not in (*WHERE, "name", "own-way")]
OF_THE_HULL = ("hull", "kind", "ship", "crew", "rating", "multiplier", "picked")
"""Another ship keeps the rest: the captain and the weather."""
COMPARED_BY_LAND = ("horse", "caravan")
OWN_LABELS = {
    "sail": "Your ship",
    "galley": "Your galley",
    "river": "River boat",
    "pace": "Your own pace",
}


def way_in(draft: Draft, book: Rulebook) -> Draft:
    """How she goes, spelled so that the same way is always the same."""
    names = (name for name in WAY_INPUTS if draft.get(name) and name not in SET_BY_A_ROUTE)
    return _read(tuple((name, draft[name]) for name in names), book)[0]


@lru_cache(maxsize=64)
def _read(texts: tuple[tuple[str, str], ...], book: Rulebook) -> tuple[Draft, str]:
    """With its kind of leg. Remembered, since each key that is typed asks again."""
    trip = TripInputs.salvage(dict(texts), book)
    return trip.spelled(), trip.leg_kind


def _kind(way: Draft, book: Rulebook) -> str:
    return _read(tuple(way.items()), book)[1]


def _stock(own: Draft, book: Rulebook) -> dict[str, Draft]:
    is_a_ship = _kind(own, book) in ("sail", "galley")
    aboard = without(own, *OF_THE_HULL) if is_a_ship else {}
    paces = {
        name: way_in({**each, "hull": "pace"}, book) for name, each in named_paces(book).items()
    }
    return {"Sailing ship": aboard, "Galley": aboard | {"hull": USUAL_GALLEY}, **paces}


def _label_among(way: Draft, ways: dict[str, Draft]) -> str | None:
    plain = without(way, "picked")
    return next((label for label in ways if without(ways[label], "picked") == plain), None)


def own_way(draft: Draft, book: Rulebook) -> Draft:
    """The one that she had before she tried a stock one, or else the one that she has."""
    now = way_in(draft, book)
    if not draft.get("own-way"):
        return now
    before = way_in(read_query(draft["own-way"]), book)
    return before if _label_among(now, _stock(before, book)) else now


def leaving(draft: Draft, book: Rulebook) -> Draft:
    """What to add to a draft whose way is about to be replaced."""
    text = write_query({"hull": "sail", **own_way(draft, book)})
    return {"own-way": text if len(text) <= Paragraph.longest else ""}


def choices_for(draft: Draft, book: Rulebook) -> dict[str, Draft]:
    own = own_way(draft, book)
    stock, kind = _stock(own, book), _kind(own, book)
    wanted = [book.text(f"voyage.paces.{row}.name") for row in COMPARED_BY_LAND]
    wanted += filter(None, (_label_among(way, stock) for way in (own, way_in(draft, book))))
    choices = {
        label: way
        for label, way in stock.items()
        if way.get("hull") != "pace" or way.get("over") == "air" or label in wanted
    }
    if kind == "pace" and _label_among(own, stock):
        return choices
    replaced = {"sail": "Sailing ship", "galley": "Galley"}.get(kind, "")
    return {OWN_LABELS[kind]: own} | without(choices, replaced)
