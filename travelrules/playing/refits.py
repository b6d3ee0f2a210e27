"""Commands that change a voyage's vessel or its Charms, or take the planner's advice.

None changes a wind that was shown.
"""

from collections.abc import Iterable, Sequence

from travelrules.journeys.leg_plan import MOST_CREWS, LegPlan
from travelrules.playing.commands import Change, command
from travelrules.playing.days import keeping_the_wind
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState, todays_command
from travelrules.problems import Gone
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import Charm, with_willpower
from travelrules.rules.dice import LARGEST_POOL
from travelrules.rules.sailing import RATINGS
from travelrules.rules.vessel import VESSEL, Vessel
from travelrules.text.phrases import listed


def refitted(
    record: Record, vessel: Vessel, legs: Sequence[LegPlan], book: Rulebook, in_play: bool = False
) -> Record:
    """Replaces the vessel and legs.

    Today's wind is kept if `in_play` or if a day has been played.
    """
    after = record.with_plan(record.plan._replace(vessel=vessel, legs=tuple(legs)))
    if not (in_play or record.played):
        return after
    return keeping_the_wind(after, PlayState.of(record, book).today, book)


def rigged_for(legs: Iterable[LegPlan], old: Vessel, new: Vessel) -> tuple[LegPlan, ...]:
    """Makes sail legs galley legs when a vessel gains oars, and the reverse when it loses them."""

    def rigged(leg: LegPlan) -> LegPlan:
        if new.ship == old.ship or not leg.is_by_ship or leg.hired or leg.ship:
            return leg
        return leg._replace(kind="galley") if new.ship else leg._replace(kind="sail", crew=None)

    return tuple(map(rigged, legs))


def _change(before: Record, after: Record) -> Change[Record]:
    """Describes a change of vessel, and names any Charms that went with the old one."""
    kept = {each.name for each in after.plan.vessel.charms}
    lost = [each.name for each in before.plan.vessel.charms if each.name not in kept]
    said = f"{listed(lost)} went with the last ship." if lost else ""
    return Change(after, "the ship and captain", said)


@command
def change_vessel(record: Record, book: Rulebook, vessel: Vessel) -> Change[Record]:
    """Replaces the vessel, from the planner. Values that a leg overrides are kept."""
    legs, at = record.plan.legs, max(0, record.legs_begun - 1)
    legs = (*legs[:at], *rigged_for(legs[at:], record.plan.vessel, vessel))
    return _change(record, refitted(record, vessel, legs, book))


@todays_command
def refit(state: PlayState, vessel: Vessel) -> Change[Record]:
    """Changes the vessel from today on. `vessel` is an edited copy of the one on today's leg."""
    record, plan = state.record, state.record.plan
    at, today, was = state.under_way().progress.leg - 1, state.leg, state.vessel
    changed = {name for name in was._fields if getattr(was, name) != getattr(vessel, name)}
    if changed & {"hull", "rating"}:
        changed |= {"hull", "rating"}
    # A later leg that overrides a field with today's value is in the same ship, so it drops the
    # override. A leg with another value is in another ship, and keeps it.
    ahead = (
        leg.without(
            name for name in changed & {*VESSEL} if getattr(leg, name) == getattr(today, name)
        )
        for leg in plan.legs[at:]
    )
    legs = (*plan.legs[:at], *rigged_for(ahead, was, vessel))
    vessel = plan.vessel.taking(vessel, changed)
    return _change(record, refitted(record, vessel, legs, state.book, in_play=True))


@command
def keep_charm(
    record: Record, book: Rulebook, charm: Charm, in_place_of: str = "", in_play: bool = False
) -> Change[Record]:
    """Adds a Charm to the vessel, or replaces the one named `in_place_of`."""
    kept = record.plan.vessel.charms
    charms = [charm if each.name == in_place_of else each for each in kept]
    charms += [] if in_place_of in (each.name for each in kept) else [charm]
    return Change(_with_charms(record, charms, in_play, book), "the Charm")


@command
def remove_charm(
    record: Record, book: Rulebook, name: str, in_play: bool = False
) -> Change[Record]:
    kept = record.plan.vessel.charms
    if len(others := [each for each in kept if each.name != name]) == len(kept):
        raise Gone("That Charm has been removed.")
    without = _with_charms(record, others, in_play, book)
    return Change(without, "removing the Charm", "Charm removed.")


def _with_charms(record: Record, charms: list[Charm], in_play: bool, book: Rulebook) -> Record:
    vessel = record.plan.vessel._replace(charms=tuple(charms))
    return refitted(record, vessel, record.plan.legs, book, in_play)


IMPROVEMENTS = {
    "crew": "Another crew of rowers",
    "dice": "Two more dice at the helm",
    "willpower": "Willpower on each day's roll",
    "night": "Going on by night (a boat needs magical sight)",
    "hull": "A ship one dot faster",
}


@command
def improve(record: Record, book: Rulebook, how: str) -> Change[Record]:
    """Applies one of the `IMPROVEMENTS` to the vessel, and to each leg that overrides its value."""
    legs = [_improved_leg(leg, how, book) for leg in record.plan.legs]
    better = refitted(record, _improved_vessel(record.plan.vessel, how, book), legs, book)
    label = IMPROVEMENTS[how]
    return Change(better, "the advice", f"Done: {label[0].lower()}{label[1:]}.")


def _improved_vessel(vessel: Vessel, how: str, book: Rulebook) -> Vessel:
    match how:
        case "dice":
            return vessel._replace(pool=_two_more_dice(vessel.pool))
        case "willpower":
            # Willpower is stored as a Charm, so taking the advice twice does not stack it.
            charms = with_willpower(vessel.charms, book)
            on = (each._replace(always=each.always or each.is_willpower) for each in charms)
            return vessel._replace(charms=tuple(on))
        case "hull" if vessel.speed_rating(book) < RATINGS[-1]:
            return vessel._replace(hull=None, rating=vessel.speed_rating(book) + 1)
    return vessel


def _improved_leg(leg: LegPlan, how: str, book: Rulebook) -> LegPlan:
    match how:
        case "dice" if leg.pool:
            return leg._replace(pool=_two_more_dice(leg.pool))
        case "hull" if leg.rating:
            return leg._replace(rating=min(RATINGS[-1], leg.rating + 1))
        case "crew" if leg.kind == "river":
            crews = min(MOST_CREWS, leg.crew_count(book) + 1)
            return leg.in_its_own_boat(book)._replace(crews=crews)
        case "night":
            return leg._replace(night="magic") if leg.kind == "river" else leg.without(["anchor"])
    return leg


def _two_more_dice(pool: int) -> int:
    return min(LARGEST_POOL, pool + 2)
