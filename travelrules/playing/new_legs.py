"""Makes new legs that copy their settings from earlier legs, so that little is typed twice."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from travelrules.journeys.leg_plan import BOAT, PACE, LegPlan
from travelrules.journeys.travellers import Traveller, usual_pace
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import CAPTAIN, VESSEL, Vessel

ABOARD_A_SHIP = (*VESSEL, "kind", "model", "storms")
AT_SEA = ("climate", "wind", "prevailing", "anchor", "method")
ABOARD_A_BOAT = (*CAPTAIN, *BOAT, "daylight", "night")


def _like_the_last(leg: LegPlan, earlier: Sequence[LegPlan], names: Sequence[str]) -> LegPlan:
    return leg.taking(earlier[-1], names) if earlier else leg


def not_hired(legs: Iterable[LegPlan]) -> list[LegPlan]:
    """Returns the legs that the party travels by its own means."""
    return [leg for leg in legs if leg.moves and not leg.hired]


def _by_ship(vessel: Vessel, legs: Sequence[LegPlan]) -> tuple[LegPlan, LegPlan]:
    """Returns a sea leg and a river leg for the party's ship, with the settings last used."""
    ships = [leg for leg in not_hired(legs) if leg.is_by_ship]
    leg = _like_the_last(LegPlan("galley" if vessel.ship else "sail"), ships, ABOARD_A_SHIP)
    return _like_the_last(leg, [each for each in ships if not each.is_on_a_river], AT_SEA), leg


def _by_boat(hull: str | None, legs: Sequence[LegPlan]) -> LegPlan:
    """Returns a leg in a published boat, or with no `hull` in a rowing boat.

    If the party has used a boat of that sort, with a known speed or without, it keeps that one.
    """
    afloat = [leg for leg in not_hired(legs) if leg.kind == "river" or leg.is_by_ship]
    boats = [leg for leg in afloat if leg.kind == "river" and leg.has_a_known_speed == bool(hull)]
    new = _like_the_last(LegPlan("river", hull=hull), afloat, CAPTAIN)
    return _like_the_last(new, boats, ABOARD_A_BOAT)


def traveller(by: str | None, vessel: Vessel, legs: Sequence[LegPlan], book: Rulebook) -> Traveller:
    """Returns a traveller who goes by `ship`, `boat`, a published hull, or as on the last leg."""
    if by == "boat" or by in book.rows("voyage.boats"):
        return Traveller("river", _by_boat(None if by == "boat" else by, legs))
    if by not in (None, "ship"):
        return Traveller.of(LegPlan("pace", hull=by), book)
    own = [leg for leg in not_hired(legs) if leg.is_complete]
    kind = own[-1].kind if own and not by else by
    if kind == "pace":
        return Traveller.of(LegPlan("pace").taking(own[-1], PACE), book)
    if kind == "river":
        return Traveller("river", LegPlan("river").taking(own[-1], ABOARD_A_BOAT))
    return Traveller("water", *_by_ship(vessel, legs))


def new_leg(way: str, vessel: Vessel, before: Sequence[LegPlan], book: Rulebook) -> LegPlan:
    """Returns a leg that lacks only its distance. An unlisted `way` gives a one-day stay."""
    at_sea, on_a_river = _by_ship(vessel, before)
    match way:
        case "sea":
            return at_sea
        case "river-sail":
            return _with_a_stream(on_a_river._replace(waters="river"), before, book)
        case "river-barge":
            return _with_a_stream(_by_boat(book.rows("voyage.boats")[0], before), before, book)
        case "river-row":
            return _with_a_stream(_by_boat(None, before), before, book)
        case "river-tow":
            return LegPlan("pace", hull="towpath")
        case "road":
            roads = [leg for leg in before if leg.kind == "pace" and leg.goes_over(book) == "land"]
            return _like_the_last(usual_pace(book), roads, PACE)
    return LegPlan("stay", days=Fraction(1))


def _with_a_stream(leg: LegPlan, before: Sequence[LegPlan], book: Rulebook) -> LegPlan:
    """Gives a leg the current and direction of the last river leg, or else the usual ones."""
    # A river that follows the sea is entered at its mouth.
    has_put_to_sea = any(each.is_by_ship and not each.is_on_a_river for each in before)
    direction = "upstream" if has_put_to_sea else "downstream"
    usual = leg._replace(current=book.number("ports.routes.current"), direction=direction)
    rivers = [each for each in before if each.is_on_a_river]
    return _like_the_last(usual, rivers, ["current", "direction"])


def with_identities(legs: Iterable[LegPlan], identity: str) -> list[LegPlan]:
    """Gives new legs identities that all start with `identity`."""
    return [
        leg._replace(id=f"{identity}{number or ''}", rest_of=None)
        for number, leg in enumerate(legs)
    ]
