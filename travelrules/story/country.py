"""The beats of a recap that sum up many days: the country that was crossed, and the Charms used."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import cast

from travelrules.journeys.bearings import IN_THE_OPEN
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import Position
from travelrules.playing.state import PlayState
from travelrules.render.report_text import markdown
from travelrules.story.beats import Beat, Stage, Weight, days_of, names_of
from travelrules.text.phrases import count, listed
from travelrules.world.geography import AFLOAT, Terrain, mid_sentence
from travelrules.world.ground import ground_of
from travelrules.world.sections import ACROSS

OFF_THE_ROAD = {
    "grassland": "made our way",
    "desert": "trekked",
    "forest": "pushed",
    "snow": "toiled",
    "mountains": "climbed",
}
TERRAIN_SAMPLES = 8
MOST_DAYS_NAMED = 4


def country_beats(state: PlayState, stages: Sequence[Stage]) -> Iterator[Beat]:
    """Yields a beat before each leg, for any landing or hiring and for its road, river or terrain.

    The days at sea or in the air are summed up by their weather instead, between the other beats.
    """
    under_way = (each for each in enumerate(stages) if each[1].is_under_way)
    for number, group in groupby(under_way, lambda each: each[1].entry.leg):
        places, days = zip(*group, strict=True)
        *before, leg = (each for each in state.voyage.legs[:number] if each.moves)
        is_new = not days[0].dawn.leg_miles
        said = [_setting_off(leg, before[-1] if before else None)] if is_new else []
        if leg.line not in IN_THE_OPEN:
            said.append(_crossing(state, number, days))
        if words := " ".join(filter(None, said)):
            yield Beat(Weight.COUNTRY, places[0] - 1, 0, words)


def _setting_off(leg: Leg, before: Leg | None) -> str:
    is_afloat, was_afloat = leg.line in AFLOAT, (before or leg).line in AFLOAT
    if leg.is_hired and not (before and before.is_hired and is_afloat == was_afloat):
        ashore = "went ashore and " if was_afloat else ""
        return "We took passage on a ship." if is_afloat else f"We {ashore}hired horses."
    if is_afloat == was_afloat:
        return (
            "We left the road." if before and (before.line, leg.line) == ("road", "trail") else ""
        )
    return "We went aboard." if is_afloat else "We went ashore."


def _crossing(state: PlayState, number: int, days: Sequence[Stage]) -> str:
    leg, time = state.voyage.legs[number - 1], days_of(days)
    if not (miles := sum(float(each.entry.miles) for each in days)):
        return f"We made no headway for {time}."
    if leg.line == "river":
        rivers = listed(markdown(mid_sentence(each)) for each in leg.rivers or ["the river"])
        how = f"followed {rivers}"
    elif leg.terrain:
        how = f"{OFF_THE_ROAD[leg.terrain]} {ACROSS[cast('Terrain', leg.terrain)]}"
    else:
        how = "followed the road" if leg.track and leg.line == "road" else "made our way"
        how += f" {_country(state, days) or 'overland'}"
    if passed := [name for each in days for name in each.passed]:
        return f"We {how} for {time}, past {names_of(passed)}."
    # A leg that is on no map has nothing to tell but its miles.
    run = "" if leg.track else f", and made {state.voyage.ruler.show(round(miles) or miles)}"
    return f"We {how} for {time}{run}."


def _country(state: PlayState, days: Sequence[Stage]) -> str:
    """Says what some days on a road of the chart crossed: `across grassland and over the snow`."""
    on, ground = state.playthrough.on, ground_of(state.book)
    if not (on and on.is_of_creation and ground):
        return ""
    dawns = (each.dawn for each in days[:: len(days) // TERRAIN_SAMPLES + 1])
    spots = (state.voyage.ship_at(Position(each.leg_ends, each.leg_miles)) for each in dawns)
    points = (on.fit.point(each) for each in spots if each)
    terrains = dict.fromkeys(filter(None, map(ground.terrain_at, points)))
    return listed(ACROSS[each] for each in terrains) if terrains else ""


def charm_beats(stages: Sequence[Stage]) -> Iterator[Beat]:
    """Yields a beat for each Charm that was switched on, after its first day, with all its days."""
    used = defaultdict[str, list[int]](list)
    for at, stage in enumerate(stages):
        for name in stage.entry.charms:
            used[name].append(at)
    for name, places in used.items():
        first, *others = days = dict.fromkeys(stages[at].day for at in places)
        called = f"called on {markdown(name)}"
        if not others:
            yield Beat(Weight.DRAMA, places[0], first, f" we {called}.")
        else:
            few = len(days) <= MOST_DAYS_NAMED
            when = f"days {listed(map(str, days))}" if few else f"{count(len(days), 'day')} in all"
            yield Beat(Weight.DRAMA, places[0], 0, f"We {called} on {when}.")
