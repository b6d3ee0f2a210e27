"""The ship's log: the days that were played, then the remaining days as rolled from the seed."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY, day_number
from travelrules.journeys.legs.leg import Stall
from travelrules.journeys.prospects import prospects, stall_of
from travelrules.odds import TENTHS
from travelrules.odds.slow import Slow
from travelrules.playing.entries import Entry, PlannedDay
from travelrules.playing.progress import START, Playthrough, fold
from travelrules.playing.today import Today, today_of
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import ZERO


class LogRow(NamedTuple):
    """One row of the log: a day, or the part of a day that is spent on one leg."""

    day: int
    date: str | None
    leg: int
    leg_name: str
    events: Entry
    """The day's wind, roll and events."""
    miles: Fraction
    miles_left: Fraction
    """The miles left of the whole voyage."""
    entry_number: int | None
    """The entry's number in `played`, from 1. None if the day has not been played."""


class Landfall(NamedTuple):
    """The end of a leg."""

    leg: int
    day: int


class Log(NamedTuple):
    seed: int
    total_days: float | None
    """The voyage's length. None if the ship never arrives, or has not arrived by `LAST_DAY`."""
    days: tuple[LogRow, ...]
    landfalls: tuple[Landfall, ...]
    stall: Stall | None = None
    unused_overrides: tuple[int, ...] = ()
    """The numbers, from 1, of the planned days whose wind or roll has no effect."""

    @property
    def arrival_day(self) -> int | None:
        return None if self.total_days is None else day_number(self.total_days)


def played_log(playthrough: Playthrough, book: Rulebook) -> Log:
    """Returns the log of the days that have been played."""
    return _log_of(playthrough, playthrough.played, book)


def whole_log(playthrough: Playthrough, book: Rulebook) -> Slow[Log]:
    """Returns the log to the voyage's end, rolling the unplayed days from the seed."""
    legs, overrides = playthrough.voyage.legs, playthrough.planned_days
    entries = list(playthrough.played)
    progress = fold(entries, START._replace(events=playthrough.earlier))
    first_unplayed_day = progress.day
    stall = None
    while not stall and (today := today_of(playthrough, progress, book)):
        new = _seeded(today, overrides, book)
        entries += new
        progress = fold(new, today.progress)
        if is_stuck(playthrough, today, new[0], book):
            stall = stall_of(today.leg, book)
        yield (progress.leg - float(today.left / today.leg.length)) / len(legs)
    log = _log_of(playthrough, entries, book)
    unused = _unused(playthrough, log.days, first_unplayed_day)
    return log._replace(stall=stall, unused_overrides=tuple(unused))


def is_stuck(playthrough: Playthrough, today: Today, entry: Entry, book: Rulebook) -> bool:
    """Says whether a day made no miles, and no roll or planned day will ever make any."""
    if entry.miles or not today.leg.moves or today.progress.day < playthrough.last_planned_day:
        return False
    return not prospects(today.leg.way, book).can_move


def _seeded(today: Today, overrides: tuple[PlannedDay, ...], book: Rulebook) -> tuple[Entry, ...]:
    """Plays a day from the seed, and attributes any error to that day's override."""
    try:
        return today.play(book)
    except InputError as error:
        day = today.progress.day
        number = next((n for n, each in enumerate(overrides, 1) if each.day == day), 1)
        raise InputError(*error.under(f"overrides.{number}")) from None


def _log_of(playthrough: Playthrough, entries: Iterable[Entry], book: Rulebook) -> Log:
    voyage = playthrough.voyage
    # The miles of the legs after each one.
    beyond = [*accumulate((leg.miles for leg in reversed(voyage.legs[1:])), initial=ZERO)][::-1]
    rows = []
    progress = START
    for number, entry in enumerate(entries, 1):
        first_day, progress = progress.day, progress.after(entry)
        leg = voyage.legs[entry.leg - 1]
        entry_number = number if number <= len(playthrough.played) else None
        for offset, (part, miles_to_come) in enumerate(_by_day(entry)):
            day = first_day + offset
            if day > LAST_DAY:
                break
            if "lost" in part.flags and part.tenths == TENTHS and not part.note:
                part = part._replace(note=playthrough.planned(day, entry.leg).note)
            left = max(ZERO, leg.miles - progress.leg_miles + miles_to_come) + beyond[entry.leg - 1]
            date = voyage.date(day, book)
            rows.append(
                LogRow(day, date, entry.leg, leg.title, part, part.miles, left, entry_number)
            )
    leg_ends = progress.at_dawn(voyage.legs).leg_ends
    ends = [tenths / TENTHS for tenths in leg_ends if tenths <= LAST_DAY * TENTHS]
    landfalls = tuple(Landfall(number, day_number(days)) for number, days in enumerate(ends, 1))
    total_days = ends[-1] if len(ends) == len(voyage.legs) else None
    return Log(playthrough.seed, total_days, tuple(rows), landfalls)


def _by_day(entry: Entry) -> Iterator[tuple[Entry, Fraction]]:
    """Splits an entry into its days, and yields each with the entry's miles that come after it."""
    if entry.rows == 1:
        yield entry, ZERO
        return
    lasting = tuple(flag for flag in entry.flags if flag in ("gale", "lost"))
    later_day = Entry(entry.leg, ZERO, wind=entry.wind, flags=lasting)
    for start in range(0, entry.tenths, TENTHS):
        part = later_day if start else entry
        tenths = min(TENTHS, entry.tenths - start)
        later = entry.miles * (entry.tenths - start - tenths) / entry.tenths
        yield part._replace(miles=entry.miles * tenths / entry.tenths, tenths=tenths), later


def _unused(
    playthrough: Playthrough, rows: Iterable[LogRow], first_unplayed_day: int
) -> Iterator[int]:
    """Yields the numbers of the planned days whose wind or roll no row of the log uses."""
    used = {
        (row.day, leg, what)
        for row in rows
        for leg in (*playthrough.leg_ids[row.leg - 1 : row.leg], None)
        for what in row.events.overridden
    }
    for number, planned in enumerate(playthrough.planned_days, 1):
        day, leg, wanted = *planned[:2], {"wind": planned.sets_wind, "roll": planned.roll}
        ignored = any(is_set and (day, leg, what) not in used for what, is_set in wanted.items())
        if ignored and day >= first_unplayed_day:
            yield number
