"""Describes where the ship is and how the race stands, in words that can be read aloud."""

from itertools import takewhile
from math import isclose

from travelrules.journeys.bearings import ALONGSIDE_MILES, IN_THE_OPEN
from travelrules.journeys.legs.leg import Leg
from travelrules.playing.events import Outing
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind, force_name, force_of
from travelrules.story.whereabouts import Whereabouts, place_of_stay
from travelrules.text.phrases import count, listed
from travelrules.world.gazetteer import place_named
from travelrules.world.geography import Place, mid_sentence

MOONS = {"new": "The moon is new.", "full": "The moon is full.", "absent": "There is no moon."}


def _last_day_on_this_leg(state: PlayState) -> Outing | None:
    last = state.last_day
    return state.outing(last) if last and last.entry.leg == state.progress.leg else None


def passing(state: PlayState) -> list[Place]:
    """Returns the places that the ship passed on its last day, if it is still on that leg."""
    return day.places_passed if (day := _last_day_on_this_leg(state)) else []


def _newly_passed(state: PlayState) -> list[Place]:
    return day.places_raised if (day := _last_day_on_this_leg(state)) else []


def places_to_put_in(state: PlayState, today: Today) -> list[Place]:
    """Returns the places just passed where the ship can stop.

    At sea, those are ports and the table's own places. The table's own come last, to be offered.
    """
    is_at_sea = today.leg.line == "sea"
    places = (each for each in passing(state) if not is_at_sea or each.is_port or not each.key)
    return sorted(places, key=lambda each: not each.is_charted)


def situation(state: PlayState, today: Today, now: Whereabouts, book: Rulebook) -> str:
    """Returns the line that opens a day: how the journey stands, and any news of the moon."""
    moon = MOONS.get(state.voyage.moon(state.day, book))
    return " ".join(filter(None, [_standing(state, today, now, book), moon]))


def _standing(state: PlayState, today: Today, now: Whereabouts, book: Rulebook) -> str:
    """Returns a sentence with the position, the wind and the distance to go."""
    leg, voyage, (where, fix) = today.leg, state.voyage, now
    if not leg.moves:
        is_untold = state.leg.name and not place_of_stay(state, state.progress.leg - 1)
        stay = f"{count(today.left, 'day')} to stay" + (f": {leg.title}" if is_untold else "")
        return f"You are {where}, with {stay}."
    opening = f"You are {where}"
    if not state.position.covered:
        at = state.progress.leg - 1
        is_after_a_stay = at and not voyage.legs[at - 1].moves
        if origin := leg.origin or (is_after_a_stay and place_of_stay(state, at - 1)):
            opening = f"You leave {mid_sentence(origin)}"
        elif not state.sighting.miles_run:
            opening = "You set out"
    elif fix and fix.miles >= ALONGSIDE_MILES and (passed := _newly_passed(state)):
        is_abreast = fix.miles <= book.number("voyage.whereabouts.offing")
        verb = "Passing" if leg.line in IN_THE_OPEN and is_abreast else "Past"
        names = listed(each.mid_sentence for each in passed)
        where = where.replace(f" {names}", " it", 1) if passed == [fix.place] else where
        opening = f"{verb} {names}, you are {where}"
    said, goal = opening + _weather(today.wind, book) + _ground(leg), _goal(state, today)
    if fix and fix.place.name == leg.destination and fix.place.mid_sentence in opening:
        # The destination is already named, so add the distance only if the route is not direct.
        if isclose(fix.miles, today.left, rel_tol=0.1, abs_tol=5):
            return f"{said}."
        goal = f"{voyage.ruler.show(today.left)} to go"
    return f"{said}, with {goal}."


def hearsay(state: PlayState, book: Rulebook) -> str:
    """Says what the places that were first passed or reached on the last day are known for."""
    if not (last := state.last_day):
        return ""
    places = state.outing(last).places_raised
    leg = state.voyage.legs[last.entry.leg - 1]
    if leg.destination and last.entry.leg <= state.position.leg_index:
        places = [*places, *filter(None, [place_named(leg.destination, book)])]
    return " ".join(f"{each.name}: {each.known_for}" for each in places if each.known_for)


def _ground(leg: Leg) -> str:
    return f", crossing the {leg.terrain}" if leg.terrain else ""


def _weather(wind: Wind | None, book: Rulebook) -> str:
    if wind is None:
        return ""
    name = force_name(force := force_of(wind.knots, book), book)
    name = name if name.endswith(" air") else f"a {name}"
    return f", heading into {name}" if wind.foul and force else f" in {name}"


def _goal(state: PlayState, today: Today) -> str:
    """Says how far it is to the next place at which a leg ends, or else to the end of this leg."""
    ruler, miles = state.voyage.ruler, today.left - today.leg.miles
    for leg in takewhile(lambda each: each.track, state.voyage.legs[state.progress.leg - 1 :]):
        miles += leg.miles
        if leg.destination:
            return f"{ruler.show(miles)} to {mid_sentence(leg.destination)}"
    left = ruler.show(today.left)
    if today.leg.destination:
        return f"{left} to {mid_sentence(today.leg.destination)}"
    is_named = state.leg.name or state.leg.title
    return f"{left} to go: {today.leg.title}" if is_named else f"{left} to go"
