"""The rival's own days, and the gap between the two ships (`voyage.rival_days`)."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, takewhile
from math import dist, floor
from typing import NamedTuple

from travelrules.inputs.distances import as_recorded
from travelrules.inputs.legs import LegInputs
from travelrules.inputs.plan import LARGEST_SEED
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.geometry import Point
from travelrules.journeys.voyage import Position, Rival, Voyage
from travelrules.odds import TENTHS
from travelrules.playing.entries import UNDECIDED, Decided, Entry, Playthrough
from travelrules.playing.progress import START, Progress, fold
from travelrules.playing.today import today_of
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import miles_in

HAIR = 0.02
"""Miles by which two measures of one leg may differ."""
Mark = tuple[str | None, float]
"""A leg's identity, and so many miles from its start."""


class Sighting(NamedTuple):
    """Where a ship is at some moment."""

    voyage: Voyage
    inputs: Sequence[LegInputs]
    """One for each of the voyage's legs. Two ships share those with the same identity."""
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
        """The miles of her route at which each leg starts and ends, however often she put in."""
        spans: dict[str | None, tuple[float, float]] = {}
        run = 0.0
        for inputs, leg in zip(self.inputs, self.voyage.legs, strict=False):
            if leg.miles:
                whole, end = inputs.rest_of or inputs.id, run + float(leg.miles)
                spans[whole], run = (spans.get(whole, (run,))[0], end), end
        return spans

    @property
    def mark(self) -> Mark:
        """Between two legs, she is on the later."""
        run, spans = self.miles_run, self.spans
        ahead = (leg for leg, (_, end) in spans.items() if run < end - HAIR)
        leg = next(ahead, next(reversed(spans), None))
        return leg, run - spans.get(leg, (0,))[0]

    def lead_over(self, mark: Mark) -> float | None:
        """Along her own route. None if that does not go by the mark."""
        start, end = self.spans.get(mark[0], (0, -1))
        return self.miles_run - start - mark[1] if start + mark[1] <= end + HAIR else None


class Gap(NamedTuple):
    miles: float
    is_lead: bool
    """It is along a shared route, and less than 0 if we are behind. Otherwise it is straight."""


class Race(NamedTuple):
    """The rival as she has been played. Times are in tenths of a day from our departure."""

    rival: Rival
    inputs: Sequence[LegInputs]
    shares_legs: bool
    playthrough: Playthrough
    steps: tuple[Progress, ...]
    """Before her first entry, and after each."""

    @classmethod
    def of(
        cls, ours: Playthrough, inputs: Sequence[LegInputs], shares: bool, played: tuple[Entry, ...]
    ) -> "Race":
        rival = ours.voyage.rival
        assert rival is not None
        # No voyage has her seed, so her dice and weather are her own.
        hers = Playthrough(Voyage(rival.legs), ours.seed + LARGEST_SEED + 1, (), played, ours.on)
        return cls(
            rival, inputs, shares, hers, tuple(accumulate(played, Progress.after, initial=START))
        )

    @property
    def played(self) -> tuple[Entry, ...]:
        return self.playthrough.played

    @property
    def start(self) -> int:
        return -floor(self.rival.head_start_days * TENTHS)

    @property
    def clock(self) -> int:
        return self.start + self.steps[-1].tenths

    @property
    def position(self) -> Position:
        """After all that she has played, which may be past our clock."""
        return self.steps[-1].position(self.rival.legs)

    @property
    def as_played(self) -> Sighting:
        return Sighting(self.playthrough.voyage, self.inputs, self.position)

    @property
    def arrival(self) -> int | None:
        return self.clock if self.position.leg_index >= len(self.rival.legs) else None

    def first(self, count: int) -> "Race":
        """With only so many of her entries."""
        playthrough = self.playthrough._replace(played=self.played[:count])
        return self._replace(playthrough=playthrough, steps=self.steps[: count + 1])

    def begun_by(self, clock: int) -> tuple[Entry, ...]:
        """With any time that she lost on the last of them."""
        begun = sum(self.start + each.tenths < clock for each in self.steps[:-1])
        lost = takewhile(lambda each: each.cause, self.played[begun:])
        return (*self.played[:begun], *lost)

    def after(self, entries: Sequence[Entry]) -> "Race":
        playthrough = self.playthrough._replace(played=(*self.played, *entries))
        steps = accumulate(entries, Progress.after, initial=self.steps[-1])
        return self._replace(playthrough=playthrough, steps=(*self.steps[:-1], *steps))

    def played_to(self, clock: int, book: Rulebook, first: Decided = UNDECIDED) -> "Race":
        entries, progress = list[Entry](), self.steps[-1]
        while (
            self.start + progress.tenths < clock and len(self.played) + len(entries) < LAST_DAY - 1
        ):
            if not (today := today_of(self.playthrough, progress, book)):
                break
            entry, *lost = today.travel(book, first)
            # Her dice are not kept, since they would double the size of a link.
            roll = entry.roll and entry.roll._replace(faces=())
            day = [entry._replace(miles=as_recorded(entry.miles), roll=roll), *lost]
            entries, progress, first = entries + day, fold(day, today.progress), UNDECIDED
        return self.after(entries)

    def sighting(self, clock: int) -> Sighting | None:
        """With her day in proportion. None if she has not been played so far."""
        tenths = max(0, clock - self.start)
        done = bisect_right(self.steps, tenths, key=lambda each: each.tenths) - 1
        progress = self.steps[done]
        if done < len(self.played):
            entry, part = self.played[done], tenths - progress.tenths
            miles = entry.miles * part / entry.tenths
            progress = progress.after(entry._replace(miles=miles, tenths=part))
        elif progress.tenths < tenths and self.arrival is None:
            return None
        return Sighting(self.playthrough.voyage, self.inputs, progress.position(self.rival.legs))

    def gap(self, us: Sighting) -> Gap | None:
        if not (her := self.sighting(us.position.tenths)):
            return None
        if self.shares_legs:
            if (lead := us.lead_over(her.mark)) is not None:
                return Gap(lead, is_lead=True)
            if (hers := her.lead_over(us.mark)) is not None:
                return Gap(-hers, is_lead=True)
        if (on := self.playthrough.on) and us.spot and her.spot:
            return Gap(dist(us.spot, her.spot) * on.fit.miles_per_step, is_lead=False)
        return None

    def meets(self, dawn: Sighting, dusk: Sighting, book: Rulebook) -> bool:
        """Between these two sightings of us. Whoever has yet to leave, or is in, meets nobody."""
        before, after, end = self.gap(dawn), self.gap(dusk), dusk.position.tenths
        arrival = self.arrival
        if (
            not after
            or end <= self.start
            or (arrival is not None and arrival <= dawn.position.tenths)
        ):
            return False
        if before and before.is_lead and after.is_lead and before.miles * after.miles < 0:
            return True
        is_in = dusk.has_arrived or (arrival is not None and arrival <= end)
        return abs(after.miles) <= sight_miles(book) and not is_in


def sight_miles(book: Rulebook) -> Fraction:
    return book.number("chase.ending.sight") * miles_in("nm", book)
