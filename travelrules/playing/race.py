"""Plays the rival's voyage day by day, measures its distance from us, and detects when we meet.

See the rule `voyage.rival_days`.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import takewhile
from math import dist, floor
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.lengths import as_recorded
from travelrules.journeys.voyage import LARGEST_SEED, Position, Rival, Voyage
from travelrules.odds import TENTHS
from travelrules.playing.entries import UNPLANNED, Entry, PlannedDay, Playthrough
from travelrules.playing.progress import Progress, fold, steps_of
from travelrules.playing.sightings import Sighting
from travelrules.playing.today import today_of
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import miles_in
from travelrules.world.geometry import Point, nearest_point

US = 0.0, 0.0
"""Our position, as the origin from which the rival's miles east and north are measured."""


class Gap(NamedTuple):
    """The distance between our ship and the rival."""

    miles: float
    is_lead: bool
    """Whether `miles` is our lead on a shared route (negative if behind), not a straight line."""

    def is_in_sight(self, book: Rulebook) -> bool:
        return abs(self.miles) <= book.number("chase.ending.sight") * miles_in("nm", book)

    def has_changed_sides(self, before: "Gap | None") -> bool:
        """Says whether one ship has overtaken the other since `before`."""
        return bool(before and before.is_lead and self.is_lead and before.miles * self.miles < 0)


class PlayedRace(NamedTuple):
    """The rival's voyage as played so far. Times are in tenths of a day from our departure."""

    rival: Rival
    plans: Sequence[LegPlan]
    shares_legs: bool
    playthrough: Playthrough
    steps: tuple[Progress, ...]
    """The rival's progress before its first entry, and after each."""

    @classmethod
    def of(
        cls, ours: Playthrough, plans: Sequence[LegPlan], shares: bool, played: tuple[Entry, ...]
    ) -> "PlayedRace":
        rival = ours.voyage.rival
        assert rival is not None
        # This seed is beyond any voyage's, so the rival's dice and weather are independent.
        hers = Playthrough(
            Voyage(rival.legs), ours.seed + LARGEST_SEED + 1, played=played, on=ours.on
        )
        return cls(rival, plans, shares, hers, steps_of(played))

    @property
    def played(self) -> tuple[Entry, ...]:
        return self.playthrough.played

    @property
    def start(self) -> int:
        """The time at which the rival sets out. It is negative for a head start."""
        return -floor(self.rival.head_start_days * TENTHS)

    @property
    def clock(self) -> int:
        """The time at which the rival's last played entry ends."""
        return self.start + self.steps[-1].tenths

    @property
    def position(self) -> Position:
        """The rival's position after all its played entries, which may be ahead of our time."""
        return self.steps[-1].position(self.rival.legs)

    @property
    def as_played(self) -> Sighting:
        return Sighting(self.playthrough.voyage, self.plans, self.position)

    @property
    def arrival(self) -> int | None:
        return self.clock if self.position.leg_index >= len(self.rival.legs) else None

    def is_in_by(self, clock: int) -> bool:
        return self.arrival is not None and self.arrival <= clock

    def having_played(self, played: tuple[Entry, ...]) -> "PlayedRace":
        playthrough = self.playthrough._replace(played=played)
        return self._replace(playthrough=playthrough, steps=steps_of(played))

    def begun_by(self, clock: int) -> tuple[Entry, ...]:
        """Returns the rival's entries that began before `clock`, and any time lost just after."""
        begun = sum(self.start + each.tenths < clock for each in self.steps[:-1])
        lost = takewhile(lambda each: each.cause, self.played[begun:])
        return (*self.played[:begun], *lost)

    def played_to(self, clock: int, book: Rulebook, first: PlannedDay = UNPLANNED) -> "PlayedRace":
        """Plays the rival's days until they reach `clock`. `first` is the plan for the first."""
        entries, progress = list[Entry](), self.steps[-1]
        room = LAST_DAY - len(self.played) - 1
        while self.start + progress.tenths < clock and len(entries) < room:
            if not (today := today_of(self.playthrough, progress, book)):
                break
            entry, *lost = today.travel(book, first)
            # The rival's rolls are dropped, since nothing shows them and a link has little room.
            day = [entry._replace(miles=as_recorded(entry.miles), roll=None, endurance=None), *lost]
            entries, progress, first = entries + day, fold(day, today.progress), UNPLANNED
        return self.having_played((*self.played, *entries)) if entries else self

    def sighting(self, clock: int) -> Sighting | None:
        """Returns the rival's position at `clock`, interpolated within a day. None if unplayed."""
        tenths = max(0, clock - self.start)
        done = bisect_right(self.steps, tenths, key=lambda each: each.tenths) - 1
        progress = self.steps[done]
        if done < len(self.played):
            entry, part = self.played[done], tenths - progress.tenths
            miles = entry.miles * part / entry.tenths
            progress = progress.after(entry._replace(miles=miles, tenths=part))
        elif progress.tenths < tenths and self.arrival is None:
            return None
        return Sighting(self.playthrough.voyage, self.plans, progress.position(self.rival.legs))

    def gap(self, us: Sighting) -> Gap | None:
        """Returns the gap along a shared route, or else in a straight line.

        None if it is unknown.
        """
        if not (her := self.sighting(us.position.tenths)):
            return None
        hers = her.lead_over(us.mark) if self.shares_legs else None
        # Once we have left the rival's route, prefer the straight line. A lead measured through the
        # point where we turned is used only if there is no map.
        offset = self._offset(us) if hers is None else None
        if self.shares_legs and not offset:
            if (lead := us.lead_over(her.mark)) is not None:
                return Gap(lead, is_lead=True)
            if hers is not None:
                return Gap(-hers, is_lead=True)
        return offset and Gap(dist(US, offset), is_lead=False)

    def _offset(self, us: Sighting) -> Point | None:
        """Returns the rival's miles east and north of us. None unless both are on a map."""
        her, on = self.sighting(us.position.tenths), self.playthrough.on
        if not (her and on and us.spot and her.spot):
            return None
        scale = on.fit.miles_per_step
        return (her.spot[0] - us.spot[0]) * scale, (her.spot[1] - us.spot[1]) * scale

    def _goes_by(self, dawn: Sighting, dusk: Sighting, book: Rulebook) -> bool:
        """Says whether the rival passes within sight between two positions of ours.

        The lead cannot show this once we have turned back.
        """
        first, last = self._offset(dawn), self._offset(dusk)
        if not (first and last) or Gap(dist(US, first), is_lead=False).is_in_sight(book):
            return False
        nearest = nearest_point(US, first, last)
        is_past = first[0] * last[0] + first[1] * last[1] < 0
        return is_past and Gap(dist(US, nearest), is_lead=False).is_in_sight(book)

    def meets(self, dawn: Sighting, dusk: Sighting, book: Rulebook) -> bool:
        """Says whether we meet the rival between two positions of ours.

        A rival that has not yet left, or had already arrived, is not met.
        """
        before, after, end = self.gap(dawn), self.gap(dusk), dusk.position.tenths
        if not after or end <= self.start or self.is_in_by(dawn.position.tenths):
            return False
        if after.has_changed_sides(before):
            return True
        is_in = dusk.has_arrived or self.is_in_by(end)
        return not is_in and (after.is_in_sight(book) or self._goes_by(dawn, dusk, book))
