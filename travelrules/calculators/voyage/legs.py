"""Changes to a voyage's list of legs, made on its draft. The planner and play share them."""

from collections.abc import Callable, Sequence

from travelrules.calculators.vessels import named_paces
from travelrules.forms.drafts import Draft
from travelrules.inputs.legs import leg_inputs
from travelrules.inputs.places import route_legs, route_title, waters_of
from travelrules.inputs.ways import CAPTAIN, VESSEL
from travelrules.journeys.routes import Route
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import key_name

SHIP_KINDS = ("sail", "galley")
HER_OWN = (*VESSEL, "model", "storms")
AT_SEA = ("climate", "wind", "prevailing", "anchor", "method")
ON_A_RIVER = ("current", "direction")
ABOARD_A_BOAT = (*CAPTAIN, "propulsion", "strength", "crew-share", "endurance", "crews", "speed")


def kind_of(leg: Draft, book: Rulebook) -> str:
    kind: str = leg_inputs(leg, book).fields["kind"].read(leg["kind"], book)
    return kind


def on_a_river(leg: Draft, book: Rulebook) -> bool:
    kind = kind_of(leg, book)
    return kind == "river" or (kind in SHIP_KINDS and key_name(leg.get("waters")) == "river")


def with_route_spelled_out(leg: Draft, book: Rulebook) -> Draft:
    """If two ports are its distance, the name and the water that they stand for."""
    inputs = leg_inputs(leg, book)
    if (found := inputs.fields["distance"].read(leg["distance"], book).route) is None:
        return leg
    spelled = leg | route_legs(found, kind_of(leg, book), book)[0]
    spelled |= {"name": leg.get("name") or route_title(found)}
    if "current" in inputs.fields and inputs.fields["current"].read(leg.get("current"), book):
        spelled["current"] = leg["current"]
    return spelled | {"waters": "sea"} if waters_of(found) == "sea" and "waters" in leg else spelled


def replace_legs(draft: Draft, legs: Sequence[Draft]) -> None:
    """A day that is set for one leg follows it to its new number, or goes when it does."""
    if len(legs) > MOST_LEGS:
        raise InputError(f"That would make too many legs: the limit is {MOST_LEGS}.")
    # By identity, since two legs may be alike.
    places = {id(leg): str(number) for number, leg in enumerate(legs, 1)}
    new_numbers = {str(old): places.get(id(leg)) for old, leg in enumerate(draft["legs"], 1)}
    kept = []
    for override in draft["overrides"]:
        if override.get("leg") not in new_numbers:
            kept.append(override)
        elif number := new_numbers[override["leg"]]:
            kept.append(override | {"leg": number})
    draft.update(legs=list(legs), overrides=kept)


def _last(legs: Sequence[Draft], fits: Callable[[Draft], bool]) -> Draft:
    return next(filter(fits, reversed(legs)), {})


def _taken(leg: Draft, names: Sequence[str]) -> Draft:
    return {name: leg[name] for name in names if leg.get(name)}


def ship_leg(draft: Draft, before: Sequence[Draft], book: Rulebook) -> Draft:
    """A leg in the same ship as the last one that had a ship, or else in the voyage's vessel."""
    last = _last(before, lambda leg: kind_of(leg, book) in SHIP_KINDS)
    kind = kind_of(last, book) if last else "galley" if draft["vessel"].get("ship") else "sail"
    return {"kind": kind, **_taken(last, HER_OWN)}


def new_leg(way: str, draft: Draft, before: Sequence[Draft], book: Rulebook) -> Draft:
    """A leg to follow those `before`. It takes what it can from them, so little is typed twice."""
    ship = ship_leg(draft, before, book)
    at_sea = _last(
        before, lambda leg: kind_of(leg, book) in SHIP_KINDS and not on_a_river(leg, book)
    )
    # A river that follows the sea is entered at its mouth.
    usual = {
        "current": book.text("ports.routes.current"),
        "direction": "upstream" if at_sea else "downstream",
    }
    last_river = _last(before, lambda leg: on_a_river(leg, book))
    river = _taken(last_river, ON_A_RIVER) if last_river else usual
    match way:
        case "sea":
            return ship | _taken(at_sea, AT_SEA)
        case "river-sail":
            return ship | {"waters": "river"} | river
        case "river-row":
            boat = _last(before, lambda leg: kind_of(leg, book) == "river")
            return {"kind": "river"} | _taken(ship, CAPTAIN) | _taken(boat, ABOARD_A_BOAT) | river
        case "river-tow":
            towed = book.text("voyage.paces.towpath.name")
            return {"kind": "pace", "name": towed, **named_paces(book)[towed]}
        case "road":
            road = _last(before, lambda leg: kind_of(leg, book) == "pace")
            pace = _taken(road, ["speed", "hours", "miles-per-day"])
            return {"kind": "pace", **(pace or next(iter(named_paces(book).values())))}
    return {"kind": "stay", "days": "1"}


def legs_of_route(
    found: Route, draft: Draft, before: Sequence[Draft], book: Rulebook
) -> list[Draft]:
    ship, at_sea = ship_leg(draft, before, book), new_leg("sea", draft, before, book)
    return [
        (ship if "waters" in leg else at_sea) | leg for leg in route_legs(found, ship["kind"], book)
    ]


def follow_the_vessel(draft: Draft, first_leg: int, book: Rulebook) -> None:
    """Oars make a sail leg a galley's, and the reverse, unless it names a galley of its own."""
    kind = "galley" if draft["vessel"].get("ship") else "sail"
    for leg in draft["legs"][first_leg - 1 :]:
        if kind_of(leg, book) in SHIP_KINDS and not leg.get("ship"):
            leg["kind"] = kind
