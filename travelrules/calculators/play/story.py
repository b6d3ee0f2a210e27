"""Where she is and how the race stands, in words that can be read aloud."""

from travelrules.calculators.log.whereabouts import place_of_stay, whereabouts
from travelrules.journeys.bearings import IN_THE_OPEN
from travelrules.journeys.geography import Place, mid_sentence
from travelrules.journeys.legs.leg import Leg
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today
from travelrules.playing.turns import IN_PORT
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind, force_name, force_of
from travelrules.text.phrases import count, listed


def passing(state: PlayState) -> list[Place]:
    """What she passed on her last day, if she is still on that leg."""
    last = state.last_day
    return state.outing(last).places_passed if last and last.entry.leg == state.progress.leg else []


def places_to_put_in(state: PlayState, today: Today) -> list[Place]:
    is_at_sea = today.leg.line == "sea"
    return [each for each in passing(state) if not is_at_sea or each.is_port or not each.key]


def situation(state: PlayState, today: Today, book: Rulebook) -> str:
    leg, voyage = today.leg, state.voyage
    where = whereabouts(state, state.progress, book)
    if not leg.moves:
        is_untold = where == "in port" and state.leg.name not in (None, IN_PORT)
        stay = f"{count(today.left, 'day')} to stay" + (f": {leg.title}" if is_untold else "")
        return f"You are {where}, with {stay}."
    opening = f"You are {where}"
    if not state.position.covered:
        at = state.progress.leg - 1
        is_after_a_stay = at and not voyage.legs[at - 1].moves
        if origin := leg.origin or (is_after_a_stay and place_of_stay(voyage, at - 1)):
            opening = f"You leave {mid_sentence(origin)}"
        elif not state.sighting.miles_run:
            opening = "You set out"
    elif passed := passing(state):
        verb = "Passing" if leg.line in IN_THE_OPEN else "Past"
        names = listed(each.mid_sentence for each in passed)
        opening = f"{verb} {names}, you are {where.replace(f' {names}', ' it', 1)}"
    left = f"{voyage.ruler.show(today.left)} {_goal(state, leg)}"
    return f"{opening}{_weather(today.wind, book)}, with {left}."


def _weather(wind: Wind | None, book: Rulebook) -> str:
    if wind is None:
        return ""
    name = force_name(force := force_of(wind.knots, book), book)
    name = name if name.endswith(" air") else f"a {name}"
    return f", heading into {name}" if wind.foul and force else f" in {name}"


def _goal(state: PlayState, leg: Leg) -> str:
    if leg.destination:
        return f"to {mid_sentence(leg.destination)}"
    return f"to go: {leg.title}" if state.leg.name else "to go"


def gap_words(state: PlayState) -> str:
    """How the rival stands, as in `40 miles ahead`. Blank until she has been played up to now."""
    race, ruler, now = state.race, state.voyage.ruler, state.progress.tenths
    if not (race and (her := race.sighting(now))):
        return ""
    if her.has_arrived:
        return "in already"
    if now < race.start:
        return "yet to leave"
    if (gap := race.gap(state.sighting)) is None:
        return f"{ruler.show(her.miles_left)} from her goal" if her.miles_left else "in port"
    if not round(gap.miles):
        return "alongside"
    side = "away" if not gap.is_lead else "behind" if gap.miles > 0 else "ahead"
    return f"{ruler.show(round(abs(gap.miles)))} {side}"
