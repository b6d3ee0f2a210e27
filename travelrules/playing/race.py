"""Plays the rival's voyage day by day, measures its distance from us, and finds when we meet.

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
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.lengths import as_recorded
from travelrules.journeys.voyage import LARGEST_SEED, Position, Rival, Voyage
from travelrules.odds import TENTHS
from travelrules.playing.entries import BY_THE_TABLE, UNPLANNED, Entry, Meeting, PlannedDay
from travelrules.playing.progress import Playthrough, Progress, fold, steps_of
from travelrules.playing.record import Record
from travelrules.playing.today import lost_time, today_of
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import ZERO, miles_in
from travelrules.world.geometry import Point, nearest_point

HAIR = 0.02
"""The tolerance, in miles, for comparing two distances that were rounded as they were stored."""
US = 0.0, 0.0
"""Our position, as the origin from which the rival's miles east and north are measured."""


class Sighting(NamedTuple):
    """Where a ship is at some moment."""

    voyage: Voyage
    position: Position

    @property
    def has_arrived(self) -> bool:
        return self.position.leg_index >= len(self.voyage.legs)

    @property
    def spot(self) -> Point | None:
        return self.voyage.ship_at(self.position)

    @property
    def _run(self) -> Fraction:
        legs, index = self.voyage.legs, self.position.leg_index
        on_this = self.position.covered if not self.has_arrived and legs[index].moves else ZERO
        return sum((leg.miles for leg in legs[:index]), on_this)

    @property
    def miles_run(self) -> float:
        return float(self._run)

    @property
    def miles_left(self) -> float:
        return float(sum(leg.miles for leg in self.voyage.legs) - self._run)


def sight_miles(book: Rulebook) -> float:
    return float(book.number("chase.ending.sight") * miles_in("nm", book))


class Gap(NamedTuple):
    """The distance between our ship and the rival."""

    miles: float
    is_lead: bool
    """Whether `miles` is our lead on a shared route (negative if behind), not a straight line."""

    def is_in_sight(self, book: Rulebook) -> bool:
        return abs(self.miles) <= sight_miles(book) + HAIR


class PlayedRace(NamedTuple):
    """The rival's voyage as played so far. Times are in tenths of a day from our departure."""

    rival: Rival
    plans: Sequence[LegPlan]
    shared_from: float
    """The index of our leg from which the two routes are the same to the end. It may be `inf`."""
    playthrough: Playthrough
    steps: tuple[Progress, ...]
    """The rival's progress before its first entry, and after each."""

    @classmethod
    def of(cls, record: Record, ours: Playthrough, book: Rulebook) -> "PlayedRace":
        rival, played, plans = ours.voyage.rival, record.rivals_days, record.rivals_legs(book)
        assert rival is not None
        # This seed is beyond any voyage's, so the rival's dice and weather are independent.
        seed = ours.seed + LARGEST_SEED + 1
        hers = Playthrough(Voyage(rival.legs), seed, played=played, on=ours.on)
        return cls(rival, plans, _shared_from(record, plans), hers, steps_of(played))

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
        end = leg, miles = _leg_at(mile, self.rival.legs)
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
        return Sighting(self.playthrough.voyage, progress.position(self.rival.legs))

    def gap(self, us: Sighting) -> Gap | None:
        """Returns the gap along a shared route, or else in a straight line. None if unknown."""
        if not (her := self.sighting(us.position.tenths)):
            return None
        if self.rival.hunts:
            # A correction may have moved us back past her.
            return Gap(max(0, us.miles_run - her.miles_run), is_lead=True)
        if us.position.leg_index >= self.shared_from:
            return Gap(her.miles_left - us.miles_left, is_lead=True)
        offset = self.offset(us)
        return offset and Gap(dist(US, offset), is_lead=False)

    def offset(self, us: Sighting) -> Point | None:
        """Returns the rival's miles east and north of us. None unless both are on a map."""
        her, on = self.sighting(us.position.tenths), self.playthrough.on
        if not (her and on and us.spot and her.spot):
            return None
        scale = on.fit.miles_per_step
        return (her.spot[0] - us.spot[0]) * scale, (her.spot[1] - us.spot[1]) * scale


def _shared_from(record: Record, hers: Sequence[LegPlan]) -> float:
    is_on_our_route = record.plan.rival and record.plan.rival.shares_our_route
    shared = {leg.id for leg in hers if is_on_our_route}
    moving = {at: leg.rest_of or leg.id for at, leg in enumerate(record.plan.legs) if leg.moves}
    apart = max((at for at, leg in moving.items() if leg not in shared), default=-1)
    return apart + 1 if apart < max(moving, default=-1) else inf


def _leg_at(mile: float, legs: Sequence[Leg]) -> tuple[int, Fraction]:
    """Returns the number of the leg at a distance along a route, and the miles into it."""
    left, found = Fraction(max(0, round(mile * 100)), 100), (1, ZERO)
    for number, leg in enumerate(legs, 1):
        if left and leg.miles:
            found = number, min(left, leg.miles)
            left -= found[1]
    return found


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
    has_passed = before and before.is_lead and after.is_lead and before.miles * after.miles < 0
    if has_passed and not (was_in_sight and is_in_sight):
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
