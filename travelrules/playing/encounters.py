"""Plays the rival through one of our days, and detects whether we meet her."""

from math import dist, inf

from travelrules.playing.entries import Entry, Meeting
from travelrules.playing.race import US, Gap, PlayedRace, Sighting, sight_miles
from travelrules.rulebook.book import Rulebook
from travelrules.world.geometry import nearest_point


def has_found(race: PlayedRace, us: Sighting, book: Rulebook) -> bool:
    """Says whether the rival is a hunter who is within sight of us, and on our trail."""
    gap = race.rival.hunts and not race.is_held(us.position.tenths) and race.gap(us)
    return bool(gap and gap.is_in_sight(book))


def raced(
    race: PlayedRace, entry: Entry, dawn: Sighting, dusk: Sighting, book: Rulebook
) -> tuple[PlayedRace, Entry]:
    """Plays the rival's days while we go from one position to the next.

    Returns the advanced race, and our `entry` with any meeting and the rival's name written on it.
    """
    race = race.played_to(dawn.position.tenths, book)
    race, met = (_hunting if race.rival.hunts else _racing)(race, dawn, dusk, book)
    return race, entry._replace(met=met, rival=met and race.rival.name)


def _hunting(
    race: PlayedRace, dawn: Sighting, dusk: Sighting, book: Rulebook
) -> tuple[PlayedRace, Meeting | None]:
    """Brings a hunter on until she is in sight. From then on she keeps her distance."""
    had_found, gap, now = has_found(race, dawn, book), race.gap(dawn), dusk.position.tenths
    if not had_found:
        race = race.played_to(now, book)
        if not (has_found(race, dusk, book) or _is_met_head_on(race, dawn, dusk, book)):
            return race, None
    station = min(gap.miles if gap else inf, sight_miles(book))
    # A hunter who is there from the start has had no day yet to be told on.
    is_told = had_found and dawn.position.tenths
    return race.placed(dusk.miles_run - station, now), None if is_told else "found"


def _is_met_head_on(race: PlayedRace, dawn: Sighting, dusk: Sighting, book: Rulebook) -> bool:
    """Says whether we double back into sight of a hunter who began the day on an earlier leg."""
    her, offset = race.sighting(dawn.position.tenths), race.offset(dusk)
    if not (her and offset) or race.is_held(dusk.position.tenths):
        return False
    is_near = Gap(dist(US, offset), is_lead=False).is_in_sight(book)
    is_behind = her.position.leg_index < dusk.position.leg_index
    return is_behind and (is_near or _goes_by(race, dawn, dusk, book))


def _racing(
    race: PlayedRace, dawn: Sighting, dusk: Sighting, book: Rulebook
) -> tuple[PlayedRace, Meeting | None]:
    """Brings a racing rival on. One who has not left, is in port, or stays in sight is not met."""
    race = race.played_to(now := dusk.position.tenths, book)
    before, after = race.gap(dawn), race.gap(dusk)
    if not after or now <= race.start or race.is_in_by(dawn.position.tenths):
        return race, None
    was_in_sight, is_in_sight = before and before.is_in_sight(book), after.is_in_sight(book)
    if after.has_changed_sides(before) and not (was_in_sight and is_in_sight):
        return race, "overtook" if after.miles > 0 else "overtaken"
    if was_in_sight or dusk.has_arrived or race.is_in_by(now):
        return race, None
    return race, "sighted" if is_in_sight or _goes_by(race, dawn, dusk, book) else None


def _goes_by(race: PlayedRace, dawn: Sighting, dusk: Sighting, book: Rulebook) -> bool:
    """Says whether the rival passes within sight between two positions of ours.

    The lead cannot show this once we have turned back.
    """
    first, last = race.offset(dawn), race.offset(dusk)
    if not (first and last):
        return False
    nearest = Gap(dist(US, nearest_point(US, first, last)), is_lead=False)
    return first[0] * last[0] + first[1] * last[1] < 0 and nearest.is_in_sight(book)
