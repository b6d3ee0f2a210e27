"""A ship's progress, computed by folding its played entries, and all that its next day needs."""

from collections import deque
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import accumulate
from random import Random
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import MOST_LEGS, Position, Voyage
from travelrules.odds import TENTHS
from travelrules.playing.entries import Entry, PlannedDay, plan_for
from travelrules.rules.dice import RandomSource
from travelrules.rules.units import ZERO
from travelrules.rules.wind import Wind
from travelrules.world.geography import THE_CHART, Map

CHANCE_DICE, CHARM_DICE, ORDER_DICE = 1 << 128, 1 << 129, 1 << 130
"""Offsets to a day's seed, which give its event and its Charms dice that nothing else uses."""


class PastEvent(NamedTuple):
    day: int
    event: str
    sequel: str | None


class Progress(NamedTuple):
    """The time, leg, distance and past events that a ship has reached after some entries."""

    leg_ends: tuple[int, ...] = ()
    """When each finished leg ended, in tenths of a day."""
    tenths: int = 0
    leg_miles: Fraction = ZERO
    leg_rows: int = 0
    """The log rows played on this leg. It seeds each row's dice, so setting one leaves the rest."""
    wind: Wind | None = None
    has_landed: bool = False
    """Whether a day has made this leg's landfall, which then stands whatever its length becomes."""
    passed: tuple[str, ...] = ()
    """The names of the places that the players have been told of."""
    events: tuple[PastEvent, ...] = ()

    @property
    def leg(self) -> int:
        return len(self.leg_ends) + 1

    @property
    def day(self) -> int:
        """The day on which the next entry starts."""
        return self.tenths // TENTHS + 1

    def after(self, entry: Entry) -> "Progress":
        before, events = self.on_leg(entry.leg), self.events
        if key := entry.event_key:
            events += (PastEvent(self.day, key, entry.sequel),)
        return Progress(
            before.leg_ends,
            before.tenths + entry.tenths,
            before.leg_miles + entry.run,
            before.leg_rows + entry.rows,
            entry.wind,
            before.has_landed or entry.landfall,
            self.passed + entry.passed,
            events,
        )

    def covered(self, leg: Leg) -> Fraction:
        """Returns how much of the current leg is done: miles, or days for a stay."""
        if leg.moves:
            return self.leg_miles
        return Fraction(self.tenths - (self.leg_ends[-1] if self.leg_ends else 0), TENTHS)

    def at_dawn(self, legs: Sequence[Leg]) -> "Progress":
        """Advances to the first unfinished leg. After the last leg, `leg` is one past the end."""
        progress = self
        for leg in legs[self.leg - 1 :]:
            if not progress.has_landed and progress.covered(leg) < leg.length:
                break
            progress = progress.on_leg(progress.leg + 1)
        return progress

    def position(self, legs: Sequence[Leg]) -> Position:
        now = self.at_dawn(legs)
        covered = now.covered(legs[now.leg - 1]) if now.leg <= len(legs) else ZERO
        return Position(now.leg_ends, covered, now.tenths, now.wind)

    def on_leg(self, number: int) -> "Progress":
        """Advances to the leg with this number, ending any before it at the present time."""
        if number == self.leg:
            return self
        ends = self.leg_ends + (self.tenths,) * (number - self.leg)
        return Progress(ends, self.tenths, passed=self.passed, events=self.events)


START = Progress()


def fold(entries: Iterable[Entry], start: Progress = START) -> Progress:
    return reduce(Progress.after, entries, start)


_lately: deque[tuple[tuple[Entry, ...], tuple[Progress, ...]]] = deque(maxlen=4)


def steps_of(
    entries: tuple[Entry, ...], earlier: tuple[PastEvent, ...] = ()
) -> tuple[Progress, ...]:
    """Returns the progress before the first entry and after each one.

    Recent results are cached and extended, so that day 300 costs no more than day 5.
    """
    start = Progress(events=earlier)
    begun = (at for known, at in _lately if at[0] == start and entries[: len(known)] == known)
    known = max(begun, key=len, default=(start,))
    steps = (*known[:-1], *accumulate(entries[len(known) - 1 :], Progress.after, initial=known[-1]))
    if len(steps) > len(known):
        _lately.append((entries, steps))
    return steps


class Playthrough(NamedTuple):
    """All that is needed to play a ship's next day, whether the ship is ours or the rival."""

    voyage: Voyage
    seed: int
    leg_ids: tuple[str | None, ...] = ()
    planned_days: tuple[PlannedDay, ...] = ()
    played: tuple[Entry, ...] = ()
    on: Map | None = THE_CHART
    """The map that the tracks are drawn on. None if this browser lacks it."""
    earlier: tuple[PastEvent, ...] = ()

    def planned(self, day: int, leg_number: int) -> PlannedDay:
        identity = next(iter(self.leg_ids[leg_number - 1 :]), None)
        return plan_for(self.planned_days, day, identity)

    def dice(self, dawn: Progress, offset: int = 0) -> RandomSource:
        """Returns a day's random numbers. Saved voyages replay their seed, so this is fixed."""
        day = (self.seed * (MOST_LEGS + 1) + dawn.leg) * LAST_DAY + dawn.leg_rows
        return Random(day + offset).random

    @property
    def last_planned_day(self) -> int:
        return max((each.day for each in self.planned_days), default=0)
