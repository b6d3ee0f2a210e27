"""Works out what a played day keeps for the players: the places passed, and where it ended."""

from fractions import Fraction

from travelrules.journeys.bearings import fix_of
from travelrules.journeys.voyage import Position
from travelrules.playing.entries import Entry
from travelrules.playing.events import Outing
from travelrules.playing.state import PlayState
from travelrules.rules.units import ZERO


def with_its_places(day: Outing, skipped: Fraction = ZERO) -> Entry:
    """Returns a day's entry with the places that it passed, where it ended, and any landfall.

    It also takes the places in any miles before it that a correction has `skipped`.
    """
    voyage, on, entry = day.playthrough.voyage, day.playthrough.on, day.entry
    leg, dusk = voyage.legs[entry.leg - 1], day.dawn.after(entry)
    if not (leg.moves and leg.length and entry.run):
        return entry
    position = Position(dusk.leg_ends, min(dusk.leg_miles, leg.length))
    fix = fix_of(voyage, position, on, day.book, for_players=True)
    if skipped:
        dawn = day.dawn._replace(leg_miles=day.dawn.leg_miles - skipped, passed=dusk.passed)
        day = day._replace(dawn=dawn, entry=entry._replace(moved=entry.run + skipped))
    names = (each.name for each in day.places_raised if each.is_charted)
    return entry._replace(
        passed=tuple(dict.fromkeys([*entry.passed, *names])),
        ended=fix and fix.words(leg, voyage.ruler),
        landfall=dusk.leg_miles >= leg.length,
    )


def as_told(state: PlayState, at: int) -> Entry:
    """Returns the entry with this index, with its places.

    A day from an older version, or one written by hand, has none stored. It gets them from the
    published chart and rules, which nothing of the table's can change.
    """
    entry = state.playthrough.played[at]
    if entry.ended or entry.passed or not state.voyage.legs[entry.leg - 1].track:
        return entry
    return with_its_places(Outing(state.playthrough, state.steps[at], entry, state.book.published))
