"""Plays the rival's voyage day by day, and measures its distance from us.

See the rules `voyage.rival_days` and `voyage.hunter`.
"""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile
from math import dist, floor, inf
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.lengths import as_recorded
from travelrules.journeys.voyage import LARGEST_SEED, Position, Rival, Voyage
from travelrules.odds import TENTHS
from travelrules.playing.entries import (
    BY_THE_TABLE,
    UNPLANNED,
    Entry,
    PlannedDay,
)
from travelrules.playing.progress import Playthrough, Progress, fold, steps_of
from travelrules.playing.today import lost_time, today_of
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import miles_in
from travelrules.world.geometry import Point

HAIR = 0.02
"""The tolerance, in miles, for comparing two measures of one leg."""
Mark = tuple[str | None, float]
"""A point on a route: a leg's identity, and the miles from that leg's start."""


class Sighting(NamedTuple):
    """Where a ship is at some moment."""

    voyage: Voyage
    plans: Sequence[LegPlan]
    """The plan of each of the voyage's legs. Two ships share a leg if its identity is the same."""
    position: Position

    @property
    def has_arrived(self) -> bool:
        return self.position.leg_index >= len(self.voyage.legs)

    @property
    def spot(self) -> Point | None:
        return self.voyage.ship_at(self.position)

    @property
    def miles_run(self) -> float:
        legs, index = self.voyage.legs, self.position.leg_index
        on_this = self.position.covered if not self.has_arrived and legs[index].moves else 0
        return float(sum(leg.miles for leg in legs[:index]) + on_this)

    @property
    def miles_left(self) -> float:
        return float(sum(leg.miles for leg in self.voyage.legs)) - self.miles_run

    @property
    def spans(self) -> dict[str | None, tuple[float, float]]:
        """The miles along the route at which each leg starts and ends. A split leg counts once."""
        spans: dict[str | None, tuple[float, float]] = {}
        run = 0.0
        for plans, leg in zip(self.plans, self.voyage.legs, strict=False):
            if leg.miles:
                whole, end = plans.rest_of or plans.id, run + float(leg.miles)
                spans[whole], run = (spans.get(whole, (run,))[0], end), end
        return spans

    @property
    def mark(self) -> Mark:
        """The ship's position as a `Mark`. Between two legs, it is on the later one."""
        run, spans = self.miles_run, self.spans
        ahead = (leg for leg, (_, end) in spans.items() if run < end - HAIR)
        leg = next(ahead, next(reversed(spans), None))
        return leg, run - spans.get(leg, (0,))[0]

    def leg_at(self, mile: float) -> tuple[int, Fraction]:
        """Returns the number of the leg at a distance along the route, and the miles into it."""
        left, found = Fraction(max(0, round(mile * 100)), 100), (1, Fraction(0))
        for number, leg in enumerate(self.voyage.legs, 1):
            if left and leg.miles:
                found = number, min(left, leg.miles)
                left -= found[1]
        return found

    def lead_over(self, mark: Mark) -> float | None:
        """Returns the miles by which the ship is past a mark. None if the mark is off its route."""
        start, end = self.spans.get(mark[0], (0, -1))
        return self.miles_run - start - mark[1] if start + mark[1] <= end + HAIR else None


US = 0.0, 0.0
"""Our position, as the origin from which the rival's miles east and north are measured."""


def sight_miles(book: Rulebook) -> float:
    return float(book.number("chase.ending.sight") * miles_in("nm", book))


class Gap(NamedTuple):
    """The distance between our ship and the rival."""

    miles: float
    is_lead: bool
    """Whether `miles` is our lead on a shared route (negative if behind), not a straight line."""

    def is_in_sight(self, book: Rulebook) -> bool:
        return abs(self.miles) <= sight_miles(book) + HAIR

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

    def wait(self, clock: int) -> int:
        """Returns the tenths of a day until the rival sets out, or ends its lost time."""
        is_losing_time = self.played and self.played[-1].cause
        return max(0, (self.clock if is_losing_time else self.start) - clock)

    def is_held(self, clock: int) -> bool:
        """Says whether the rival can meet nobody: it has yet to leave, or the table delays it."""
        is_delayed = self.played and self.played[-1].cause == BY_THE_TABLE
        return clock < (self.clock if is_delayed else self.start)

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

    def placed(self, mile: float, clock: int) -> "PlayedRace":
        """Returns the race with the rival `mile` miles along its route at the time `clock`.

        Its entries that end before that point and time are kept. One new entry covers the rest.
        """
        start = max(self.rival.head_start_days, Fraction(-clock, TENTHS))
        race = self._replace(rival=self.rival._replace(head_start_days=start))
        end = leg, miles = self.as_played.leg_at(mile)
        time = clock - race.start
        kept = sum((at.leg, at.leg_miles) <= end and at.tenths <= time for at in self.steps[1:])
        last = self.steps[kept].on_leg(leg)
        rest = Entry(leg, as_recorded(miles - last.leg_miles), time - last.tenths, last.wind)
        more = [rest] if rest.tenths or rest.miles else []
        return race.having_played((*self.played[:kept], *more))

    def beside(self, us: Sighting, astern: float, clock: int) -> "PlayedRace":
        """Moves the rival along its own route to our side, and then `astern` miles back."""
        now = us.position.tenths
        her, gap = self.sighting(now), self.gap(us)
        mile = her.miles_run if her else 0

        def distance_at(mile: float) -> float:
            return there.miles if (there := self.placed(mile, now).gap(us)) else inf

        if gap and gap.is_lead:
            mile += gap.miles - astern
        elif gap:
            mile = min(mile, mile - gap.miles, mile + gap.miles, key=distance_at) - astern
        return self.placed(mile, clock)

    def delayed(self, clock: int, tenths: int) -> "PlayedRace":
        """Makes the rival lose time, from `clock` or after the time that it is losing already."""
        played, over = list(self.played), self.clock - clock
        if played and not played[-1].cause and 0 < over < played[-1].tenths:
            last = played.pop()
            miles = as_recorded(last.miles * (last.tenths - over) / last.tenths)
            played.append(last._replace(miles=miles, tenths=last.tenths - over))
        lost = lost_time(played[-1].leg if played else 1, tenths, BY_THE_TABLE)
        return self.having_played((*played, lost)) if tenths else self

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
        if self.rival.hunts:
            # A correction may have moved us back past her.
            return Gap(max(0, us.miles_run - her.miles_run), is_lead=True)
        if self.shares_legs and (hers := her.lead_over(us.mark)) is not None:
            return Gap(-hers, is_lead=True)
        offset = self.offset(us)
        return offset and Gap(dist(US, offset), is_lead=False)

    def offset(self, us: Sighting) -> Point | None:
        """Returns the rival's miles east and north of us. None unless both are on a map."""
        her, on = self.sighting(us.position.tenths), self.playthrough.on
        if not (her and on and us.spot and her.spot):
            return None
        scale = on.fit.miles_per_step
        return (her.spot[0] - us.spot[0]) * scale, (her.spot[1] - us.spot[1]) * scale
