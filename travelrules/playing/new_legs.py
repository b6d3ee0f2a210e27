"""New legs, which take what they can from those before them so that little is typed twice."""

from collections.abc import Iterable, Sequence

from travelrules.inputs.legs import GalleyLeg, LegInputs, PaceLeg, RiverLeg, SailLeg, make_leg
from travelrules.inputs.places import route_legs
from travelrules.inputs.presets import named_paces
from travelrules.inputs.ships import VesselInputs
from travelrules.inputs.ways import CAPTAIN, ROWERS, VESSEL
from travelrules.journeys.routes import Route
from travelrules.rulebook.book import Rulebook

Values = dict[str, object]
HER_OWN = (*VESSEL, "model", "storms")
AT_SEA = ("climate", "wind", "prevailing", "anchor", "method")


def _taken(legs: Sequence[LegInputs], names: Sequence[str]) -> Values:
    """From the last of these legs."""
    return {name: leg.given[name] for leg in legs[-1:] for name in names if leg.given.get(name)}


def _is_on_a_river(leg: LegInputs) -> bool:
    return isinstance(leg, RiverLeg) or (isinstance(leg, SailLeg) and leg.waters == "river")


def new_leg(way: str, vessel: VesselInputs, before: Sequence[LegInputs]) -> Values:
    book, ships = vessel.book, [leg for leg in before if isinstance(leg, SailLeg)]
    kind = ships[-1].kind if ships else "galley" if vessel.ship else "sail"
    ship = {"kind": kind, **_taken(ships, HER_OWN)}
    at_sea = [leg for leg in ships if not _is_on_a_river(leg)]
    # A river that follows the sea is entered at its mouth.
    river: Values = {
        "current": book.text("ports.routes.current"),
        "direction": "upstream" if at_sea else "downstream",
    }
    if rivers := list(filter(_is_on_a_river, before)):
        river = _taken(rivers, list(river))
    match way:
        case "ship":
            return ship
        case "sea":
            return ship | _taken(at_sea, AT_SEA)
        case "river-sail":
            return ship | {"waters": "river"} | river
        case "river-row":
            boat = _taken([leg for leg in before if isinstance(leg, RiverLeg)], CAPTAIN + ROWERS)
            return {"kind": "river", **_taken(ships, CAPTAIN), **boat, **river}
        case "river-tow":
            towed = book.text("voyage.paces.towpath.name")
            return {"kind": "pace", "name": towed, **named_paces(book)[towed]}
        case "road":
            roads = [leg for leg in before if isinstance(leg, PaceLeg)]
            pace = _taken(roads, ["speed", "hours", "miles-per-day", "picked"])
            return {"kind": "pace", **(pace or next(iter(named_paces(book).values())))}
    return {"kind": "stay", "days": 1}


def legs_of_route(found: Route, vessel: VesselInputs, before: Sequence[LegInputs]) -> list[Values]:
    ship, at_sea = (new_leg(way, vessel, before) for way in ("ship", "sea"))
    legs = route_legs(found, str(ship["kind"]), vessel.book)
    return [(ship if "waters" in leg else at_sea) | leg for leg in legs]


def with_identities(legs: Iterable[Values], identity: str, book: Rulebook) -> list[LegInputs]:
    return [
        make_leg(leg | {"id": f"{identity}{number or ''}", "rest-of": None}, book)
        for number, leg in enumerate(legs)
    ]


def in_her_new_hull(legs: Iterable[LegInputs], vessel: VesselInputs) -> tuple[LegInputs, ...]:
    """Oars make a sail leg a galley's, and the reverse, unless it names a galley of its own."""
    return tuple(
        leg.changed({"kind": "galley" if vessel.ship else "sail"})
        if isinstance(leg, SailLeg) and not (isinstance(leg, GalleyLeg) and leg.ship)
        else leg
        for leg in legs
    )
