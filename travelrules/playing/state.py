"""How a voyage stands today, folded from its record."""

from collections.abc import Iterable
from typing import NamedTuple

from travelrules.inputs.decided import DecidedInputs
from travelrules.inputs.legs import LegInputs
from travelrules.journeys.calendar import day_number
from travelrules.journeys.gazetteer import find_map
from travelrules.journeys.voyage import USUAL_SEED, Position, Voyage
from travelrules.odds import TENTHS
from travelrules.playing.chase_record import ChaseRecord
from travelrules.playing.course import course_of
from travelrules.playing.entries import Decided, Override, Playthrough
from travelrules.playing.events import Outing
from travelrules.playing.progress import Progress, steps_of
from travelrules.playing.race import PlayedRace
from travelrules.playing.record import PlayedDay, Record, legs_up_to
from travelrules.playing.sightings import Sighting
from travelrules.playing.today import Today, today_of
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook


class PlayState(NamedTuple):
    record: Record
    playthrough: Playthrough
    progress: Progress
    """At dawn: past the last leg once she has arrived."""
    today: Today | None
    race: PlayedRace | None
    steps: tuple[Progress, ...]
    """Before the first entry, and after each."""

    @classmethod
    def of(cls, record: Record, book: Rulebook) -> "PlayState":
        voyage, legs = course_of(record), record.plan.legs
        entries = tuple(each.entry for each in record.played)
        steps = steps_of(entries)
        progress = steps[-1].at_dawn(voyage.legs)
        overrides = tuple(
            Override(
                day, legs_up_to(leg, legs) or None, decided_by(plan)._replace(chase=plan.chase)
            )
            for day, leg, plan in record.planned
        )
        if record.chases:
            entries = tuple(
                entry._replace(chase=told(entry.chase, record.chases, identity))
                for identity, entry, _ in record.played
            )
        seed = USUAL_SEED if record.plan.seed is None else record.plan.seed
        playthrough = Playthrough(voyage, seed, overrides, entries, find_map(record.plan.map, book))
        race = None
        if (her := record.plan.rival) and voyage.rival:
            shares_legs = bool(her.follows) or not her.has_own_route
            race = PlayedRace.of(playthrough, record.rivals_legs, shares_legs, record.rivals_days)
            if entries and progress.leg > len(voyage.legs):
                # Her days may be missing from a file, and no later day will play them.
                race = race.played_to(progress.tenths, book)
            rival = voyage.rival._replace(position=race.position)
            playthrough = playthrough._replace(voyage=voyage._replace(rival=rival))
        return cls(
            record, playthrough, progress, today_of(playthrough, progress, book), race, steps
        )

    @property
    def voyage(self) -> Voyage:
        return self.playthrough.voyage

    @property
    def position(self) -> Position:
        return self.progress.position(self.voyage.legs)

    @property
    def sighting(self) -> Sighting:
        return self.sighting_at(self.progress)

    def sighting_at(self, progress: Progress) -> Sighting:
        return Sighting(self.voyage, self.record.plan.legs, progress.position(self.voyage.legs))

    @property
    def has_arrived(self) -> bool:
        return self.progress.leg > len(self.voyage.legs)

    @property
    def day(self) -> int:
        """Today, or the day on which she arrived."""
        return day_number(self.progress.tenths / TENTHS) if self.has_arrived else self.progress.day

    @property
    def name(self) -> str:
        plan = self.record.plan
        if ship := not plan.name and plan.vessel.name:
            return f"the {ship.removeprefix('The ').removeprefix('the ')}"
        return self.voyage.name or next((leg.name for leg in plan.legs[:1]), "") or "the voyage"

    @property
    def leg(self) -> LegInputs:
        """Today's, or else the last."""
        return self.record.plan.legs[: self.progress.leg][-1]

    @property
    def dawn(self) -> str:
        """Tells today from any other, so that a late tap plays no other day."""
        last = self.record.played[-1].id if self.record.played else 0
        return f"{last} {self.leg.id}" if self.today else str(last)

    @property
    def last_day(self) -> PlayedDay | None:
        """The last that was more than time lost."""
        days = reversed(self.record.played)
        return next((each for each in days if "lost" not in each.entry.flags), None)

    @property
    def latest(self) -> tuple[PlayedDay, ...]:
        """The last day, and any time lost since."""
        last = self.last_day
        return self.record.played[self.record.place_of_day(last.id) if last else 0 :]

    @property
    def todays_chases(self) -> str | None:
        return told(self.today and self.today.planned.chase, self.record.chases, None)

    @property
    def written_today(self) -> list[str]:
        return list(filter(None, [self.todays_chases, self.today and self.today.planned.note]))

    def outing(self, day: PlayedDay) -> Outing:
        dawn = self.steps[self.record.place_of_day(day.id)]
        return Outing(self.playthrough, dawn, day.entry, self.record.plan.book)

    def race_to_date(self, book: Rulebook) -> PlayedRace:
        if self.race is None:
            raise Gone("The rival has been removed.")
        return self.race.played_to(self.progress.tenths, book)

    def with_the_rival(self, race: PlayedRace, book: Rulebook) -> Record:
        """Her days go on to our clock, and our last entry says whether the two met."""
        race, played = race.played_to(self.progress.tenths, book), self.record.played
        for last in played[-1:]:
            met = race.meets(self.sighting_at(self.outing(last).dawn), self.sighting, book)
            played = (*played[:-1], last._replace(entry=last.entry._replace(met=met)))
        return self.record._replace(played=played, rivals_days=race.played)

    def at(self, dawn: str) -> "PlayState":
        if dawn != self.dawn:
            raise Gone("The voyage has moved on since then, perhaps in another tab.")
        return self

    def under_way(self) -> Today:
        if self.today is None:
            raise InputError("The voyage is over.")
        return self.today


def decided_by(inputs: DecidedInputs) -> Decided:
    return Decided(inputs.wind, inputs.foul, inputs.roll, note=inputs.note)


def told(written: str | None, chases: Iterable[ChaseRecord], day: int | None) -> str | None:
    """How that played day's chases ended, or today's, after any that was written in by hand."""
    outcomes = [each.outcome for each in chases if each.day == day]
    first = [] if written in outcomes else [written]
    return " ".join(filter(None, [*first, *outcomes])) or None
