"""How a voyage stands today, derived from its record: its course as travelled, and its progress."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Concatenate, NamedTuple
from zlib import crc32

from travelrules.journeys.calendar import day_number
from travelrules.journeys.hunter import days_back
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import USUAL_SEED, Position, Voyage
from travelrules.odds import TENTHS
from travelrules.playing.chase_record import ChaseRecord
from travelrules.playing.commands import Change, Command, P
from travelrules.playing.entries import BY_STORM, Entry
from travelrules.playing.events import Outing
from travelrules.playing.progress import Playthrough, Progress, steps_of
from travelrules.playing.race import Gap, PlayedRace, Sighting, has_found, raced
from travelrules.playing.record import PlayedDay, Record
from travelrules.playing.today import Today, today_of
from travelrules.problems import Gone, InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import ZERO
from travelrules.rules.vessel import Vessel
from travelrules.world.gazetteer import find_map
from travelrules.world.geography import mid_sentence
from travelrules.world.geometry import split_line


class PlayState(NamedTuple):
    """Everything that is derived from a record under some rules. None of it is stored."""

    record: Record
    book: Rulebook
    playthrough: Playthrough
    progress: Progress
    """The progress at today's dawn. Once the ship has arrived, its leg is one past the last."""
    today: Today | None
    race: PlayedRace | None
    steps: tuple[Progress, ...]
    """The progress before the first entry, and after each."""

    @classmethod
    def of(cls, record: Record, book: Rulebook) -> "PlayState":
        entries = tuple(each.entry for each in record.played)
        steps = steps_of(entries, record.earlier)
        voyage, plan = _course_of(record, steps, book), record.plan
        progress = steps[-1].at_dawn(voyage.legs)
        if chased := {each.day for each in record.chases}:
            entries = tuple(
                entry._replace(chase=_told(entry.chase, record.chases, identity, book))
                if identity in chased
                else entry
                for identity, entry, _ in record.played
            )
        seed = USUAL_SEED if plan.seed is None else plan.seed
        leg_ids, on = tuple(leg.id for leg in plan.legs), find_map(plan.map, book)
        playthrough = Playthrough(
            voyage, seed, leg_ids, record.planned, entries, on, record.earlier
        )
        race = None
        if voyage.rival:
            race = PlayedRace.of(record, playthrough, book)
            if entries and progress.leg > len(voyage.legs):
                # The rival's days may be missing from a file, and no later day will play them.
                race = race.played_to(progress.tenths, book)
            rival = voyage.rival._replace(position=race.position)
            playthrough = playthrough._replace(voyage=voyage._replace(rival=rival))
        today = today_of(playthrough, progress, book)
        return cls(record, book, playthrough, progress, today, race, steps)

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
        return Sighting(self.voyage, progress.position(self.voyage.legs))

    @property
    def has_arrived(self) -> bool:
        return self.progress.leg > len(self.voyage.legs)

    @property
    def day(self) -> int:
        """Today's number, or that of the day of arrival."""
        return day_number(self.progress.tenths / TENTHS) if self.has_arrived else self.progress.day

    @property
    def name(self) -> str:
        plan = self.record.plan
        if ship := not plan.name and plan.vessel.name:
            return f"the {ship.removeprefix('The ').removeprefix('the ')}"
        first_leg = next((leg.name or leg.title for leg in plan.legs), None)
        return self.voyage.name or first_leg or "the voyage"

    @property
    def origin(self) -> str | None:
        """The name of the place where the voyage starts, if it has one."""
        return next((leg.origin for leg in self.voyage.legs if leg.moves), None)

    @property
    def leg(self) -> LegPlan:
        """Today's leg, or the last one once the ship has arrived."""
        return self.record.plan.legs[: self.progress.leg][-1]

    @property
    def vessel(self) -> Vessel:
        """The voyage's vessel, with any overrides from today's leg."""
        return self.leg.with_its_own(self.record.plan.vessel)

    @property
    def dawn(self) -> str:
        """A token for today, which a command carries so that a late tap plays no other day.

        It ends in a checksum of the last day, since a day that is played again keeps its identity.
        """
        played = self.record.played
        last = played[-1].id if played else 0
        token = f"{last} {self.leg.id}" if self.today else str(last)
        if not played:
            return token
        figures = self.steps[-1][:-1], self.last_day and self.last_day.entry.roll
        return f"{token}~{crc32(repr(figures).encode()):x}"

    def last_day_before(self, stop: int) -> int:
        """Returns the index of the last entry before `stop` that is not lost time, or else 0."""
        played = self.playthrough.played
        return next((at for at in reversed(range(stop)) if "lost" not in played[at].flags), 0)

    @property
    def latest(self) -> tuple[PlayedDay, ...]:
        """The last day, and any time lost since."""
        return self.record.played[self.last_day_before(len(self.record.played)) :]

    @property
    def last_day(self) -> PlayedDay | None:
        """The last played day, not counting entries for lost time."""
        return next((each for each in self.latest if "lost" not in each.entry.flags), None)

    @property
    def todays_chases(self) -> str | None:
        return _told(self.today and self.today.planned.chase, self.record.chases, None, self.book)

    @property
    def written_today(self) -> list[str]:
        """The text of today's chases and note, before the day is played."""
        return list(filter(None, [self.todays_chases, self.today and self.today.planned.note]))

    def rules_on(self, at: int) -> Rulebook:
        """Returns the rules that the entry with this index was played under, if it kept them."""
        conditions = self.record.played[at].conditions
        return _under(conditions.house if conditions else (), self.book.standard)

    def outing(self, day: PlayedDay) -> Outing:
        dawn = self.steps[self.record.index_of_day(day.id)]
        return Outing(self.playthrough, dawn, day.entry, self.book)

    def as_told(self, at: int) -> Entry:
        """Returns the entry with this index, with its places.

        A day from an older version, or one written by hand, has none stored. It gets them from the
        published chart and rules, which nothing of the table's can change.
        """
        entry = self.playthrough.played[at]
        if entry.ended or entry.passed or not self.voyage.legs[entry.leg - 1].track:
            return entry
        day = Outing(self.playthrough, self.steps[at], entry, self.book.published)
        return day.with_its_places()

    def race_to_date(self) -> PlayedRace:
        """Returns the race with the rival's days played up to our own time."""
        if self.race is None:
            raise Gone("The rival has been removed.")
        return self.race.played_to(self.progress.tenths, self.book)

    @property
    def chase_with_her(self) -> ChaseRecord | None:
        """Today's chase with the rival, if one has been started and is not over."""
        hers = (each for each in self.record.chases if each.against and each.setup.lead)
        return next((each for each in hers if not (each.day or each.outcome(self.book))), None)

    @property
    def gap(self) -> Gap | None:
        """The distance to the rival. A chase with her has its own, until it ends or is dropped."""
        if self.race and (chase := self.chase_with_her):
            return Gap(chase.miles_astern(self.book), is_lead=True)
        return self.race and self.race.gap(self.sighting)

    @property
    def is_hunted(self) -> bool:
        """Whether the voyage's rival is a hunter."""
        return bool(self.race and self.race.rival.hunts)

    @property
    def is_found(self) -> bool:
        """Whether a hunter is within sight, and that has not been settled."""
        return bool(self.race and has_found(self.race, self.sighting, self.book))

    @property
    def hunters_days_behind(self) -> float:
        """The days that the hunter would usually need to reach where we are now."""
        race, us = self.race_to_date(), self.sighting
        gap = race.gap(us)
        under_way = days_back(race.rival.legs, us.miles_run, gap.miles if gap else 0, self.book)
        return race.wait(self.progress.tenths) / TENTHS + under_way

    def telling_if_found(self, before: "PlayState") -> Record:
        """Returns the record with a hunter's finding us, if a change has just put her in sight."""
        if not (self.race and self.record.played and self.is_found) or before.is_found:
            return self.record
        last = self.record.played[-1].entry
        return self.record.with_last_entry(last._replace(met="found", rival=self.race.rival.name))

    def storing(self, race: PlayedRace) -> Record:
        """Returns the record with the rival's days, and its start if that has moved."""
        record, start = self.record._replace(rivals_days=race.played), race.rival.head_start_days
        rival = record.plan.rival
        is_moved = rival and start != (rival.head_start or 0)
        return record.with_rival(rival._replace(head_start=start)) if rival and is_moved else record

    def with_the_rival(self, race: PlayedRace) -> Record:
        """Returns the record with `race` played through our last entry, and any meeting on it."""
        last = self.record.played[-1].entry
        # A storm's lost days were played together with the day that cost them.
        dawn = self.sighting_at(self.steps[-3 if last.cause == BY_STORM else -2])
        race, entry = raced(race, last, dawn, self.sighting, self.book)
        return self.storing(race).with_last_entry(entry)

    def at(self, dawn: str) -> "PlayState":
        """Returns this state, or raises `Gone` if `dawn` is not today's.

        A token with no checksum is judged by its day alone, since a tap from version 3 has none.
        """
        if dawn not in (token := self.dawn, token.rpartition("~")[0]):
            raise Gone("The voyage has moved on since then, perhaps in another tab.")
        return self

    def under_way(self) -> Today:
        if self.today is None:
            raise InputError("The voyage is over.")
        return self.today


def todays_command(
    change: Callable[Concatenate[PlayState, P], Change[Record]],
) -> Callable[Concatenate[str, P], Command[Record]]:
    """Makes a function of today's state into a kind of command.

    A caller gives a `dawn` in place of the state, and the command is refused on any other day.
    """

    def bind(dawn: str, /, *args: P.args, **kwargs: P.kwargs) -> Command[Record]:
        return lambda record, book: change(PlayState.of(record, book).at(dawn), *args, **kwargs)

    return bind


@lru_cache(maxsize=8)
def _under(rules: tuple[tuple[str, str], ...], standard: Rulebook) -> Rulebook:
    return house.apply(dict(rules), standard)


def _told(
    written: str | None, chases: Iterable[ChaseRecord], day: int | None, book: Rulebook
) -> str | None:
    """Says how a played day's chases ended, or today's, after any that was written in by hand."""
    outcomes = (each.outcome(book) for each in chases if each.day == day)
    return " ".join(filter(None, [written, *outcomes])) or None


def _course_of(record: Record, steps: Sequence[Progress], book: Rulebook) -> Voyage:
    """Builds a record's voyage, with each leg cut to the part of it that is travelled."""
    voyage = record.plan.voyage(book, record.rivals_course)
    legs = tuple(_as_travelled(record, steps, voyage)) or voyage.legs
    if (hunter := voyage.rival) and hunter.hunts:
        wake = (
            ours._replace(way=hers.way, length=ours.miles)
            for ours, hers in zip(legs, hunter.legs, strict=True)
        )
        voyage = voyage._replace(rival=hunter._replace(legs=tuple(wake)))
    return voyage._replace(legs=legs, name=voyage.name or _by_its_ends(legs))


def _as_travelled(record: Record, steps: Sequence[Progress], voyage: Voyage) -> Iterator[Leg]:
    """Yields each leg with its length and track cut to the part that is travelled."""
    legs, left = voyage.legs, {turn.after for turn in record.turns}
    left_midway = {turn.after for turn in record.turns if turn.midway}
    last_on = {step.leg: step for step in steps} if left else {}
    stays = {number for number, leg in enumerate(legs, 1) if not leg.moves}
    lost = defaultdict[int, Fraction](Fraction)
    for _, entry, _ in record.played if stays else ():
        if entry.cause and entry.leg in stays:
            lost[entry.leg] += Fraction(entry.tenths, TENTHS)
    reached: dict[str | None, Fraction] = {}
    previous = None
    for number, (plan, leg) in enumerate(zip(record.plan.legs, legs, strict=False), 1):
        whole = plan.rest_of or plan.id
        start = min(reached.get(whole, ZERO), leg.length)
        covered = last_on[number].covered(leg) - lost[number] if number in last_on else ZERO
        end = min(leg.length, start + covered) if plan.id in left else leg.length
        reached[whole] = end
        if leg.track and end - start < leg.length:
            track = split_line(leg.track, float(end / leg.length))[0]
            leg = leg._replace(track=tuple(split_line(track, float(start / (end or 1)))[1]))
        if start:
            leg = leg._replace(origin=None)
        if leg.moves and plan.id in left_midway:
            leg = leg._replace(destination=None, is_cut_short=True)
        if previous in left and not (plan.moves or plan.name):
            leg = leg._replace(title=voyage.halt(number - 1).capitalize())
        previous = plan.id
        # Time lost in port does not count towards the stay, so the stay grows by that much.
        yield leg._replace(length=end - start + lost[number])


def _by_its_ends(legs: Sequence[Leg]) -> str | None:
    """Names a voyage by where it starts and ends, if those are known."""
    moving = [leg for leg in legs if leg.moves]
    if not (moving and (start := moving[0].origin)):
        return None
    end = moving[-1].destination
    return f"{start} to {mid_sentence(end)}" if end else f"From {mid_sentence(start)}"
