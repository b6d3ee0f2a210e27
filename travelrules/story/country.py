"""The beats of a recap that sum up many days: the country crossed, stays and Charms."""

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
from travelrules.story.situation import at_a_halt
from travelrules.story.words import time_words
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
TERRAIN_SAMPLES = 16
SHORTEST_PART = 4
"""A road's country is looked up for so many days at a time, or more on a long road."""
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
        at = places[0] - 1
        for country, part in _by_country(state, leg, days):
            if leg.line not in IN_THE_OPEN:
                said.append(_crossing(state, leg, country, part))
            if words := " ".join(filter(None, said)):
                yield Beat(Weight.COUNTRY, at, 0, words)
            at, said = places[days.index(part[-1])], []


def stay_beats(state: PlayState, stages: Sequence[Stage]) -> Iterator[Beat]:
    """Yields a beat after each stay's days, whether or not it is over."""
    legs = state.voyage.legs
    spent = (each for each in enumerate(stages) if "lost" not in each[1].entry.flags)
    for number, group in groupby(spent, lambda each: each[1].entry.leg):
        if not legs[number - 1].moves:
            places, days = zip(*group, strict=True)
            where = markdown(at_a_halt(state, number - 1))
            stayed = "stayed on for" if days[0].dawn.leg_rows else "stayed"
            time = time_words(sum(each.entry.tenths for each in days))
            yield Beat(Weight.STAY, places[-1], 0, f"We {stayed} {time} {where}.")


def _setting_off(leg: Leg, before: Leg | None) -> str:
    is_afloat, was_afloat = leg.line in AFLOAT, (before or leg).line in AFLOAT
    if leg.is_hired and not (before and before.is_hired and is_afloat == was_afloat):
        ashore = "went ashore and " if was_afloat else ""
        return "We took passage on a ship." if is_afloat else f"We {ashore}hired horses."
    if is_afloat == was_afloat:
        leaves_it = before and (before.line, leg.line) == ("road", "trail")
        return "We left the road." if leaves_it else ""
    return "We went aboard." if is_afloat else "We went ashore."


def _crossing(state: PlayState, leg: Leg, country: str, days: Sequence[Stage]) -> str:
    time = days_of(days)
    if not (miles := sum(float(each.entry.miles) for each in days)):
        return f"We made no headway for {time}."
    if leg.line == "river":
        rivers = listed(markdown(mid_sentence(each)) for each in leg.rivers or ["the river"])
        how = f"followed {rivers}"
    elif leg.terrain:
        how = f"{OFF_THE_ROAD[leg.terrain]} {ACROSS[cast('Terrain', leg.terrain)]}"
    else:
        how = "followed the road" if leg.track and leg.line == "road" else "made our way"
        how += f" {country}"
    if passed := [name for each in days for name in each.passed]:
        return f"We {how} for {time}, past {names_of(passed)}."
    # A leg that is on no map has nothing to tell but its miles.
    run = "" if leg.track else f", and made {state.voyage.ruler.show(round(miles) or miles)}"
    return f"We {how} for {time}{run}."


def _by_country(
    state: PlayState, leg: Leg, days: Sequence[Stage]
) -> Iterator[tuple[str, Sequence[Stage]]]:
    """Splits the days on a road of the chart by what they crossed, as in `over the snow`."""
    on, ground = state.playthrough.on, ground_of(state.book)
    is_a_road = leg.line in ("road", "trail") and not leg.terrain
    if not (is_a_road and on and on.is_of_creation and ground):
        yield "overland", days
        return

    def country(part: Sequence[Stage]) -> str:
        dawn = part[len(part) // 2].dawn
        spot = state.voyage.ship_at(Position(dawn.leg_ends, dawn.leg_miles))
        terrain = spot and ground.terrain_at(on.fit.point(spot))
        return ACROSS[terrain] if terrain else "overland"

    size = max(SHORTEST_PART, len(days) // TERRAIN_SAMPLES)
    samples = (days[at : at + size] for at in range(0, len(days), size))
    for words, parts in groupby(samples, country):
        yield words, [each for part in parts for each in part]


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
