"""Plays a voyage's next day: draws its wind and dice from the seed, and returns its log entries."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import NO_ROLL, Day, Limit, Rolls
from travelrules.journeys.legs.leg import Call, Leg, Way
from travelrules.odds import TENTHS
from travelrules.playing.entries import BY_STORM, UNPLANNED, Entry, PlannedDay
from travelrules.playing.events import Outing
from travelrules.playing.progress import CHARM_DICE, Playthrough, Progress
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import charms_named
from travelrules.rules.dice import MOST_SUCCESSES, RandomSource, Roll, roll_pool
from travelrules.rules.units import ZERO
from travelrules.rules.wind import Wind, force_of, is_storm


class Enough(NamedTuple):
    """The number of successes beyond which speed stops rising, and what limits it."""

    successes: int
    limit: Limit


class Today(NamedTuple):
    """An unplayed day, with its seeded wind and rolls and any overrides by the Storyteller."""

    playthrough: Playthrough
    progress: Progress
    leg: Leg
    seeded_wind: Wind | None
    seeded_rolls: Rolls
    planned: PlannedDay

    @property
    def left(self) -> Fraction:
        """The miles left of today's leg, or the days left of a stay."""
        return self.leg.length - self.progress.covered(self.leg)

    @property
    def wind(self) -> Wind | None:
        return _decided_wind(self.seeded_wind, self.planned)

    def has_gale(self, book: Rulebook) -> bool:
        return self.wind is not None and is_storm(force_of(self.wind.knots, book), book)

    def call(self, book: Rulebook) -> Call | None:
        """Returns the roll that today calls for, if any."""
        return self.leg.way.call(self.wind, book)

    def with_any_of(self, names: Sequence[str], book: Rulebook) -> "Today":
        """Returns the day with these Charms on, and passes over any that it no longer offers."""
        if not (charms := [each for each in self.leg.charms if each.name in names]):
            return self
        source, rolls = self.playthrough.dice(self.progress, CHARM_DICE), self.seeded_rolls
        more = roll_pool(sum(each.dice for each in charms), None, source, book)
        return self._replace(
            leg=self.leg._replace(way=self.leg.way.charmed(charms, book)),
            seeded_rolls=rolls._replace(helm=Roll(rolls.helm.faces + more.faces, 0, False)),
        )

    def enough(self, book: Rulebook) -> Enough | None:
        return _enough(self.leg.way, self.wind, book) if self.call(book) else None

    def play(self, book: Rulebook, entered: PlannedDay = UNPLANNED) -> tuple[Entry, ...]:
        """Plays the day, and returns its entry with any event, then an entry for any days lost."""
        names = tuple(each.name for each in charms_named(entered.charms, self.leg.charms))
        today = self.with_any_of(names, book)
        entry, *lost = today.travel(book, entered)
        spare, limit = 0, None
        enough = entry.roll and entry.miles and _enough(today.leg.way, entry.wind, book)
        if enough and entry.roll and "miles" not in entry.overridden:
            spare = entry.roll.successes - enough.successes
            limit = enough.limit if spare > 0 else None
        event = Outing(self.playthrough, self.progress, entry, book).event(spare)
        return entry._replace(limit=limit, charms=names).with_event(event, book), *lost

    def travel(self, book: Rulebook, entered: PlannedDay) -> tuple[Entry, ...]:
        """Plays the day without drawing an event, as is done for the rival."""
        decided, way = entered.over(self.planned), self.leg.way
        wind = _decided_wind(self.seeded_wind, decided)
        call, rolls = way.call(wind, book), self.seeded_rolls
        if call:
            rolls = rolls._replace(helm=call.captain.counted(decided.roll or rolls.helm, book))
        if decided.endurance is not None:
            rolls = rolls._replace(endurance=decided.endurance)
        day = _day(way, wind, rolls._replace(helm=rolls.helm._replace(faces=())), book)
        roll = rolls.helm if call else None
        set_by_table = {
            "miles": decided.miles is not None and self.leg.moves,
            "roll": call and decided.roll,
            "wind": wind and decided.sets_wind,
        }
        if set_by_table["miles"]:
            # No dice were needed, unless the table rolled its own.
            roll = roll if decided.roll else None
            day = _with_set_miles(day, decided.miles or ZERO, was_rolled=bool(roll))

        covered = min(day.run, self.left)
        entry = Entry(
            leg=self.progress.leg,
            miles=covered if self.leg.moves else ZERO,
            tenths=ceil(covered / day.run * TENTHS) if covered else TENTHS,
            wind=wind,
            roll=roll,
            endurance=None if day.rowing_hours is None else rolls.endurance,
            rowing_hours=day.rowing_hours,
            flags=day.happenings,
            overridden=tuple(name for name, is_set in set_by_table.items() if is_set),
            note=decided.note,
            chase=decided.chase,
        )
        lost = [lost_time(entry.leg, day.lost_days * TENTHS, BY_STORM)] if day.lost_days else []
        return entry, *lost


@lru_cache(maxsize=256, typed=True)
def _enough(way: Way, wind: Wind | None, book: Rulebook) -> Enough | None:
    least, run = 0, None
    for successes in range(MOST_SUCCESSES + 1):
        day = _day(way, wind, Rolls(Roll((), successes, botch=False)), book)
        if (day.run, day.lost_days) != run:
            least, run = successes, (day.run, day.lost_days)
        if day.limit:
            return Enough(least, day.limit)
    return None


def _with_set_miles(day: Day, miles: Fraction, was_rolled: bool) -> Day:
    """Returns the day with the miles that the Storyteller set, and without what would slow it."""
    kept = ("gale", "botch", "collision") if was_rolled else ("gale",)
    return Day(miles, happenings=tuple(each for each in day.happenings if each in kept))


def lost_time(leg: int, tenths: int, cause: str) -> Entry:
    return Entry(leg, ZERO, tenths, flags=("lost",), cause=cause)


def today_of(playthrough: Playthrough, progress: Progress, book: Rulebook) -> Today | None:
    """Returns the next day to play, or None after arrival or after `LAST_DAY`."""
    legs = playthrough.voyage.legs
    progress = progress.at_dawn(legs)
    if progress.leg > len(legs) or progress.day > LAST_DAY:
        return None
    return day_on(legs[progress.leg - 1], playthrough, progress, book)


def day_on(leg: Leg, playthrough: Playthrough, progress: Progress, book: Rulebook) -> Today:
    """Returns the next day on a given leg, with its rolls and wind drawn from the seed."""
    # Saved voyages replay their seed, so the order of the dice must not change.
    source = playthrough.dice(progress)
    rolls = _roll(leg.way.call(None, book), source, book)
    wind = leg.way.weather.at_dawn(progress.wind, source, book)
    planned = playthrough.planned(progress.day, progress.leg)
    return Today(playthrough, progress, leg, wind, rolls, planned)


def _roll(call: Call | None, source: RandomSource, book: Rulebook) -> Rolls:
    if call is None:
        return Rolls(NO_ROLL)
    helm = call.captain.roll(source, book)
    if call.endurance_pool is None:
        return Rolls(helm)
    return Rolls(helm, roll_pool(call.endurance_pool, None, source, book).successes)


def _decided_wind(seeded: Wind | None, decided: PlannedDay) -> Wind | None:
    """Returns the seeded wind with any decision applied. A set wind is fair unless marked foul."""
    if seeded is None:
        return None
    if decided.wind_knots is None:
        return Wind(seeded.knots, seeded.foul or decided.foul)
    return Wind(decided.wind_knots, decided.foul)


@lru_cache(maxsize=1024, typed=True)
def _day(way: Way, wind: Wind | None, rolls: Rolls, book: Rulebook) -> Day:
    """Caches `way.day`, since a long log repeats the same few days many times."""
    return way.day(wind, rolls, book)
