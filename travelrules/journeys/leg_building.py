"""Builds the `Leg` that is travelled from its plan, the voyage's vessel and the rules."""

from fractions import Fraction
from functools import lru_cache, reduce
from typing import cast

from travelrules.journeys.leg_plan import KINDS, ROWING_BOAT, LegPlan
from travelrules.journeys.legs.boat import ByBoat
from travelrules.journeys.legs.fixed import STAY, Pace
from travelrules.journeys.legs.leg import Leg, Way, WaySetting
from travelrules.journeys.legs.ship import ByShip
from travelrules.journeys.legs.table import by_the_table
from travelrules.journeys.lengths import Length
from travelrules.journeys.travellers import going_of, on_section, route_between
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook, Step
from travelrules.rules.charms import switchable
from travelrules.rules.rivers import River
from travelrules.rules.units import MILES, ZERO
from travelrules.rules.vessel import Vessel
from travelrules.text.phrases import count, listed
from travelrules.world.gazetteer import place_at
from travelrules.world.geography import LineKind, Place
from travelrules.world.ground import terrain_share
from travelrules.world.routes import Going, route
from travelrules.world.sections import Section

OWN_PACES = {"land": "Overland", "water": "By water", "river": "By river", "air": "By air"}


@lru_cache(maxsize=256)
def playable_leg(plan: LegPlan, vessel: Vessel, book: Rulebook) -> Leg:
    """Builds a leg and never refuses it, since a house rule must not make a voyage unplayable.

    An incomplete leg takes no time. A faulty one falls back to the dice method and bare miles.
    """
    if not plan.is_complete:
        return Leg(STAY, ZERO, plan.name or _title(plan, book))
    try:
        return build_leg(plan, vessel, book)
    except InputError:
        assert plan.distance is not None
        ends = plan.distance.ends
        found = route(*ends, going_of(plan, book), book) if ends else None
        distance = Length(
            Fraction(found.miles) if found else plan.distance.miles, plan.distance.ruler
        )
        return build_leg(plan._replace(method="dice", distance=distance), vessel, book)


def build_leg(plan: LegPlan, vessel: Vessel, book: Rulebook) -> Leg:
    """Builds a leg from a plan that has a length. Raises `InputError` if its inputs conflict."""
    title = _title(plan, book)
    if not plan.moves:
        return Leg(STAY, plan.days or ZERO, plan.name or title)
    assert plan.distance is not None
    vessel = plan.aboard(vessel)
    routed = on_its_route(plan, book)
    way = build_way(routed, vessel, book)
    track, rivers = plan.track or (), (plan.rivers or "").split(", ")
    first, last = (place_at(track[at], book) if track else None for at in (0, -1))
    origin, destination = plan.origin, plan.destination
    if (section := section_of(plan, book)) and plan.distance.ends:
        (first, last), track, rivers = plan.distance.ends, section.points, [*section.rivers]
        # Two typed places replace any names that were stored with an earlier track.
        title, origin, destination = f"{first.name} to {last.mid_sentence}", None, None
    is_wild = way.setting == "road" and (routed.wild or (section and section.kind == "trail"))
    offered = () if plan.hired else switchable(vessel.charms, book)
    return Leg(
        way,
        Fraction(section.miles) if section else plan.distance.miles,
        plan.name or title,
        track,
        cast("LineKind", "trail" if is_wild else way.setting),
        origin or (first.name if first else None),
        destination or (last.name if last else None),
        tuple(filter(None, rivers)),
        plan.hired,
        charms=tuple(each for each in offered if way.charmed([each], book) != way),
        published=tuple(published_figures(routed, vessel, book)),
        terrain=routed.terrain if is_wild else None,
    )


def _title(plan: LegPlan, book: Rulebook) -> str:
    """Returns what a leg with no name is called: what its route called it, or else how it goes."""
    if plan.title and plan.moves:
        return plan.title
    if plan.kind == "pace":
        own = OWN_PACES[plan.goes_over(book)]
        return book.text(f"voyage.paces.{plan.hull}.name") if plan.hull else own
    if plan.kind == "river":
        own = ROWING_BOAT if plan.speed is None and plan.propulsion == "oars" else "Boat"
        return book.text(f"voyage.boats.{plan.hull}.name") if plan.hull else own
    return KINDS[plan.kind]


def published_figures(plan: LegPlan, vessel: Vessel, book: Rulebook) -> list[Step]:
    """Returns the rule that gives a leg's figures, if any does, with a sentence that says so."""
    if plan.kind == "river" and plan.hull:
        name, speed = (book.text(f"voyage.boats.{plan.hull}.{key}") for key in ("name", "speed"))
        own = plan.in_its_own_boat(book)
        crews = count(own.crew_count(book), "crew")
        bonus = count(own.pilot_bonus or 0, "bonus success", "bonus successes")
        return [Step("voyage.boats", f"{name}: {speed} mph, {crews}, and {bonus} for the pilot.")]
    if plan.kind == "pace" and plan.hull:
        name, speed, hours = (
            book.text(f"voyage.paces.{plan.hull}.{key}") for key in ("name", "speed", "hours")
        )
        return [Step("voyage.paces", f"{name}: {speed} mph, for {hours} hours a day.")]
    return vessel.published_figures(book) if plan.is_by_ship else []


def section_of(plan: LegPlan, book: Rulebook) -> Section | None:
    """Returns the stretch of the chart that a leg covers, if its distance is two places."""
    if not (plan.distance and (ends := plan.distance.ends)):
        return None
    try:
        return _as_one_section(ends, going_of(plan, book), book)
    except InputError as error:
        raise InputError(*error.under("distance")) from None


def _as_one_section(ends: tuple[Place, Place], going: Going, book: Rulebook) -> Section:
    first, *others = route_between(ends, going, book).sections
    if going == "land" and not any(each.is_afloat for each in (first, *others)):
        # Roads and country make one leg, and `_share_of_the_run` allows for the mixture.
        ride = reduce(Section.followed_by, others, first)
        return ride._replace(kind="trail", terrain=None) if others else ride
    if others and going == "water" and (by_sea := route(*ends, "sea", book, hiring="never")):
        first, *others = by_sea.sections
    if others:
        parts = listed(f"“{each.name}” ({MILES.show(each.miles)})" for each in (first, *others))
        raise InputError(
            f"That way is several legs: {parts}. Add it as a route, or a leg at a time."
        )
    if first.is_hired:
        by = "land" if first.terrain else first.kind
        raise InputError(f"That way is by {by}, where this leg cannot go. Add it as a route.")
    return first


def on_its_route(plan: LegPlan, book: Rulebook) -> LegPlan:
    """Fills in the waters and the stream of a leg between two places. A typed current stays."""
    section = section_of(plan, book)
    if section is None or (section.kind == "trail" and not section.terrain):
        return plan
    routed = on_section(plan._replace(waters="sea"), section, book)
    return routed._replace(current=plan.current or routed.current)


def build_way(plan: LegPlan, vessel: Vessel, book: Rulebook) -> Way:
    """Builds the way of travelling a leg. `vessel` already has the leg's overrides."""
    if plan.is_by_ship:
        return _by_ship(plan, vessel, book)
    return _by_boat(plan, vessel, book) if plan.kind == "river" else _at_a_pace(plan, book)


def _by_ship(plan: LegPlan, vessel: Vessel, book: Rulebook) -> Way:
    on_river = plan.waters == "river"
    sailing = vessel.sailing(plan.difficulty, plan.model, plan.anchor or on_river, book)
    water = plan.river if on_river else River(plan.current, plan.river.direction)
    setting: WaySetting = "river" if on_river else "sea"
    way = ByShip(sailing, plan.weather, water, setting, plan.storms == "rolled")
    return way if plan.method == "dice" else by_the_table(way, book)


def _by_boat(plan: LegPlan, vessel: Vessel, book: Rulebook) -> Way:
    boating = plan.boating(vessel.charmed_captain(book), book)
    daylight = book.number("voyage.river_day.daylight") if plan.daylight is None else plan.daylight
    night_light = None if plan.night == "moor" else plan.night
    return ByBoat(boating, daylight, plan.crew_count(book), night_light)


def _at_a_pace(plan: LegPlan, book: Rulebook) -> Way:
    over, speed, hours = plan.goes_over(book), plan.speed, plan.hours
    setting = cast("WaySetting", {"land": "road", "water": plan.waters}.get(over, over))
    share = _share_of_the_run(plan, book)
    if plan.miles_per_day is not None:
        return Pace(plan.miles_per_day * share, None, setting, share != 1)
    if plan.hull:
        speed, hours = (
            book.number(f"voyage.paces.{plan.hull}.{key}") for key in ("speed", "hours")
        )
    if speed is None:
        message = "Enter the miles a day, or a speed."
        raise InputError(Problem(message, "miles-per-day", involves=("speed",), missing=True))
    hours = book.number("voyage.paces.hours") if hours is None else hours
    return Pace(
        speed * hours * share, hours, setting, share != 1, plan.hull or _alike(speed, over, book)
    )


def _share_of_the_run(plan: LegPlan, book: Rulebook) -> Fraction:
    """Returns the part of its day's run that a pace makes, which between two places is a mean."""
    if plan.wild:
        return terrain_share(plan.terrain, book)
    ends = plan.distance and plan.distance.ends
    if not (ends and (found := route(*ends, going_of(plan, book), book)) and found.sections):
        return Fraction(1)
    slowed = (
        Fraction(each.miles) / (terrain_share(each.terrain, book) if each.kind == "trail" else 1)
        for each in found.sections
    )
    return Fraction(found.miles) / sum(slowed)


def _alike(speed: Fraction, over: str, book: Rulebook) -> str:
    """Returns the published pace with this speed and ground, if any, so that its events apply."""
    for row in book.rows("voyage.paces"):
        key = f"voyage.paces.{row}"
        if (book.number(f"{key}.speed"), book.text(f"{key}.over")) == (speed, over):
            return row
    return ""
