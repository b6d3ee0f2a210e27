"""New legs, which take what they can from those before them so that little is typed twice."""

from collections.abc import Iterable, Sequence

from travelrules.inputs.legs import (
    GalleyLeg,
    LegInputs,
    MovingLeg,
    PaceLeg,
    RiverLeg,
    SailLeg,
    make_leg,
)
from travelrules.inputs.presets import pace_of, usual_pace
from travelrules.inputs.ships import VesselInputs
from travelrules.inputs.travellers import Traveller, Values
from travelrules.inputs.ways import CAPTAIN, ROWERS, VESSEL
from travelrules.rulebook.book import Rulebook

HER_OWN = (*VESSEL, "model", "storms")
AT_SEA = ("climate", "wind", "prevailing", "anchor", "method")
ABOARD_A_BOAT = (*CAPTAIN, *ROWERS, "daylight", "night")
PACE = ("speed", "hours", "miles-per-day", "over", "picked")


def _taken(legs: Sequence[LegInputs], names: Sequence[str]) -> Values:
    """From the last of these legs."""
    return {name: leg.given[name] for leg in legs[-1:] for name in names if leg.given.get(name)}


def is_on_a_river(leg: LegInputs) -> bool:
    return isinstance(leg, RiverLeg) or (isinstance(leg, SailLeg) and leg.waters == "river")


def her_own(legs: Iterable[LegInputs]) -> list[MovingLeg]:
    return [leg for leg in legs if isinstance(leg, MovingLeg) and not leg.hired]


def _in_her_ship(vessel: VesselInputs, legs: Sequence[LegInputs]) -> Traveller:
    ships = [leg for leg in her_own(legs) if isinstance(leg, SailLeg)]
    kind = ships[-1].kind if ships else "galley" if vessel.ship else "sail"
    at_sea = [leg for leg in ships if not is_on_a_river(leg)]
    return Traveller("water", {"kind": kind, **_taken(ships, HER_OWN)}, _taken(at_sea, AT_SEA))


def _in_her_boat(legs: Sequence[LegInputs]) -> Traveller:
    ships, boats = (
        [leg for leg in her_own(legs) if isinstance(leg, kind)] for kind in (SailLeg, RiverLeg)
    )
    means = {"kind": "river", **_taken(ships, CAPTAIN), **_taken(boats, ABOARD_A_BOAT)}
    return Traveller("river", means)


def traveller(by: str | None, vessel: VesselInputs, legs: Sequence[LegInputs]) -> Traveller:
    """`by` is `ship`, `boat` or a row of the paces. With none, she goes as she last did."""
    own = [leg for leg in her_own(legs) if leg.is_finished]
    last = own[-1] if own and not by else None
    if by not in (None, "ship", "boat"):
        last = PaceLeg.salvage({"kind": "pace", **pace_of(by, vessel.book)}, vessel.book)
    if isinstance(last, PaceLeg):
        return Traveller(last.going, {"kind": "pace", **_taken([last], PACE)})
    is_rowed = by == "boat" or isinstance(last, RiverLeg)
    return _in_her_boat(legs) if is_rowed else _in_her_ship(vessel, legs)


def new_leg(way: str, vessel: VesselInputs, before: Sequence[LegInputs]) -> Values:
    book, ship = vessel.book, _in_her_ship(vessel, before)
    # A river that follows the sea is entered at its mouth.
    has_put_to_sea = any(isinstance(leg, SailLeg) and leg.waters == "sea" for leg in before)
    river: Values = {
        "current": book.text("ports.routes.current"),
        "direction": "upstream" if has_put_to_sea else "downstream",
    }
    if rivers := list(filter(is_on_a_river, before)):
        river = _taken(rivers, list(river))
    match way:
        case "sea":
            return {**ship.means, **ship.at_sea}
        case "river-sail":
            return {**ship.means, "waters": "river", **river}
        case "river-row":
            return {**_in_her_boat(before).means, **river}
        case "river-tow":
            towed = book.text("voyage.paces.towpath.name")
            return {"kind": "pace", "name": towed, "waters": "river", **pace_of("towpath", book)}
        case "road":
            roads = [leg for leg in before if isinstance(leg, PaceLeg) and leg.over == "land"]
            return {"kind": "pace", **(_taken(roads, PACE) or usual_pace(book))}
    return {"kind": "stay", "days": 1}


def with_identities(legs: Iterable[Values], identity: str, book: Rulebook) -> list[LegInputs]:
    return [
        make_leg(leg | {"id": f"{identity}{number or ''}", "rest-of": None}, book)
        for number, leg in enumerate(legs)
    ]


def in_her_new_hull(legs: Iterable[LegInputs], vessel: VesselInputs) -> tuple[LegInputs, ...]:
    """Oars make a sail leg a galley's, and the reverse, unless it has a ship of its own."""
    return tuple(
        leg.changed({"kind": "galley" if vessel.ship else "sail"})
        if isinstance(leg, SailLeg) and not (leg.hired or (isinstance(leg, GalleyLeg) and leg.ship))
        else leg
        for leg in legs
    )
