"""Describes where the ship is and how its day opens, in words that can be read aloud."""

from itertools import takewhile
from math import ceil, isclose
from typing import NamedTuple

from travelrules.journeys.bearings import ALONGSIDE_MILES, IN_THE_OPEN, Fix, fix_of
from travelrules.odds import TENTHS
from travelrules.playing.events import Outing
from travelrules.playing.progress import Progress
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind, force_name, force_of
from travelrules.story.words import time_words
from travelrules.text.phrases import listed
from travelrules.world.gazetteer import place_named
from travelrules.world.geography import Place, mid_sentence

MOONS = {"new": "The moon is new.", "full": "The moon is full.", "absent": "There is no moon."}


class Whereabouts(NamedTuple):
    """A position in words, with the fix on a nearby place that they are based on, if any."""

    words: str
    """A phrase such as `60 miles north of Yane` or `40 miles before Nexus on the Yanaze`."""
    fix: Fix | None = None


def whereabouts(state: PlayState) -> Whereabouts:
    """Says where the ship is, for the Storyteller, who may be told of the table's own places."""
    voyage, position = state.voyage, state.position
    at = min(position.leg_index, len(voyage.legs) - 1)
    if not (leg := voyage.legs[at]).moves:
        return Whereabouts(at_a_halt(state, at))
    if fix := fix_of(voyage, position, state.playthrough.on, state.book):
        return Whereabouts(fix.words(leg, voyage.ruler), fix)
    return Whereabouts(_miles_out(state, state.progress))


def where_left(state: PlayState, entries: int) -> str:
    """Says where the ship was after so many entries, as the players were told."""
    for at in reversed(range(entries)):
        entry = state.as_told(at)
        leg = state.voyage.legs[entry.leg - 1]
        if not leg.moves and place_of_stay(state, entry.leg - 1):
            return at_a_halt(state, entry.leg - 1)
        if entry.ended or entry.run:
            return entry.ended or _miles_out(state, state.steps[entries])
    return f"at {mid_sentence(state.origin or 'the start')}"


def at_a_halt(state: PlayState, index: int) -> str:
    place = place_of_stay(state, index)
    return f"at {mid_sentence(place)}" if place else state.voyage.halt(index)


def _miles_out(state: PlayState, progress: Progress) -> str:
    run = state.sighting_at(progress).miles_run
    return f"{state.voyage.ruler.show(run)} out" if run else "at the start"


def place_of_stay(state: PlayState, index: int) -> str | None:
    """Returns the place that the ship put in at, or else where the leg before the stay ended."""
    before = next((leg for leg in state.voyage.legs[index::-1] if leg.moves), None)
    if before and before.is_cut_short:
        return state.record.plan.legs[index].name
    return before.destination if before else state.origin


def _last_day_on_this_leg(state: PlayState) -> Outing | None:
    last = state.last_day
    return state.outing(last) if last and last.entry.leg == state.progress.leg else None


def passing(state: PlayState) -> list[Place]:
    """Returns the places that the ship passed on its last day, if it is still on that leg."""
    return day.places_passed if (day := _last_day_on_this_leg(state)) else []


def places_to_put_in(state: PlayState, today: Today) -> list[Place]:
    """Returns the places just passed where the ship can stop.

    At sea, those are ports and the table's own places. The table's own come last, to be offered.
    """
    is_at_sea = today.leg.line == "sea"
    places = (each for each in passing(state) if not is_at_sea or each.is_port or not each.key)
    return sorted(places, key=lambda each: not each.is_charted)


def situation(state: PlayState) -> str:
    """Returns the line that opens a day: how the journey stands, and any news of the moon."""
    moon = MOONS.get(state.voyage.moon(state.day, state.book))
    return " ".join(filter(None, [_standing(state, state.under_way()), moon]))


def _standing(state: PlayState, today: Today) -> str:
    """Returns a sentence with the position, the wind and the distance to go."""
    leg, voyage, book, (where, fix) = today.leg, state.voyage, state.book, whereabouts(state)
    if not leg.moves:
        is_untold = state.leg.name and not place_of_stay(state, state.progress.leg - 1)
        stay = f"You are {where}, with {time_words(ceil(today.left * TENTHS))} to stay"
        return f"{stay}: {leg.title}." if is_untold else f"{stay}."
    opening, last = f"You are {where}", _last_day_on_this_leg(state)
    if not state.position.covered:
        at = state.progress.leg - 1
        is_after_a_stay = at and not voyage.legs[at - 1].moves
        if origin := leg.origin or (is_after_a_stay and place_of_stay(state, at - 1)):
            verb = "go on from" if at and not is_after_a_stay else "leave"
            opening = f"You {verb} {mid_sentence(origin)}"
        elif not state.sighting.miles_run:
            opening = "You set out"
    elif fix and fix.miles >= ALONGSIDE_MILES and last and (passed := last.places_raised):
        is_abreast = fix.miles <= book.number("voyage.whereabouts.offing")
        verb = "Passing" if leg.line in IN_THE_OPEN and is_abreast else "Past"
        names = listed(each.mid_sentence for each in passed)
        if passed != [fix.place]:
            opening = f"{verb} {names}, you are {where}"
        elif leg.line in IN_THE_OPEN:
            opening = f"{verb} {names}, you are {where.replace(f' {names}', ' it', 1)}"
    ground = f", crossing the {leg.terrain}" if leg.terrain else ""
    said, goal = opening + _weather(today.wind, book) + ground, _goal(state, today)
    if fix and fix.place.name == leg.destination and fix.place.mid_sentence in opening:
        # The destination is already named, so add the distance only if the route is not direct.
        if isclose(fix.miles, today.left, rel_tol=0.1, abs_tol=5):
            return f"{said}."
        goal = f"{voyage.ruler.show(today.left)} to go"
    return f"{said}, with {goal}."


def hearsay(state: PlayState) -> str:
    """Says what the places that were first passed or reached on the last day are known for."""
    if not (last := state.last_day):
        return ""
    places = state.outing(last).places_raised
    leg = state.voyage.legs[last.entry.leg - 1]
    if leg.destination and last.entry.leg <= state.position.leg_index:
        places = [*places, *filter(None, [place_named(leg.destination, state.book)])]
    return " ".join(f"{each.name}: {each.known_for}" for each in places if each.known_for)


def _weather(wind: Wind | None, book: Rulebook) -> str:
    if wind is None:
        return ""
    name = force_name(force := force_of(wind.knots, book), book)
    name = name if name.endswith(" air") else f"a {name}"
    return f", heading into {name}" if wind.foul and force else f" in {name}"


def _goal(state: PlayState, today: Today) -> str:
    """Says how far it is to the next place at which a leg ends, or else to the end of this leg."""
    ruler, miles = state.voyage.ruler, today.left - today.leg.miles
    drawn = list(takewhile(lambda each: each.track, state.voyage.legs[state.progress.leg - 1 :]))
    for leg in drawn or [today.leg]:
        miles += leg.miles
        if leg.destination:
            return f"{ruler.show(miles)} to {mid_sentence(leg.destination)}"
    left = ruler.show(today.left)
    is_named = state.leg.name or state.leg.title
    return f"{left} to go: {today.leg.title}" if is_named else f"{left} to go"
