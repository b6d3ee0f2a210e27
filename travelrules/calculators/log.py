"""What happened each day?"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from travelrules.calculators.calculator import Calculator, Onward
from travelrules.calculators.log_form import EDITS, log_form
from travelrules.calculators.rolls import show_successes
from travelrules.calculators.storms import storm_note
from travelrules.calculators.voyage_working import (
    MISHAPS,
    day_and_date,
    describe_leg,
    leg_label,
    no_progress,
)
from travelrules.journeys.arrival import day_number
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.legs import Voyage
from travelrules.journeys.log import Events, Log, LogRow, play
from travelrules.render.report import (
    Action,
    Cell,
    Figure,
    Note,
    Report,
    Sentence,
    Step,
    Table,
    plain,
)
from travelrules.render.report_text import csv_text, markdown
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import show_miles
from travelrules.rules.wind import force_name, force_of
from travelrules.text.phrases import count, listed, show


def report(voyage: Voyage, log: Log, book: Rulebook) -> Report:
    notes = _storm_notes(log, book)
    if log.unused_overrides:
        days = listed(map(str, log.unused_overrides))
        text = f"A wind or roll that you set for day {days} changes nothing: that day has none."
        notes.append(Note("voyage.log", f"Day {days} not used", text))
    working = [
        Step(step.rule, f"{leg_label(number, leg)}: {step.text}")
        for number, leg in enumerate(voyage.legs, 1)
        for step in [describe_leg(leg, book)]
    ]
    working.append(
        Step("voyage.log", f"The dice come from seed {log.seed}, but for days that you set.")
    )
    working.append(
        Step("voyage.time", "Each leg's last day counts in part, rounded up to a tenth.")
    )
    data = {"seed": log.seed, "total_days": log.total_days, "days": list(map(_row_data, log.days))}
    headline, detail = _summary(voyage, log, book)
    return Report(headline, [detail], data, working, notes, list(_tables(log, book)))


def _storm_notes(log: Log, book: Rulebook) -> list[Note]:
    gale = any("gale" in row.events.flags for row in log.days)
    return [storm_note("On each day of gale", book)] if gale else []


def _summary(voyage: Voyage, log: Log, book: Rulebook) -> tuple[Sentence, str]:
    if log.stall:
        number = log.days[-1].leg
        return ["You never arrive."], no_progress(number, voyage.legs[number - 1], log.stall)
    if log.total_days is None:
        return [f"Still under way after {show(LAST_DAY)} days."], "The log stops there."
    day = day_number(log.total_days)
    detail = f"You arrive on day {day_and_date(voyage, log.total_days, book)}"
    if deadline := voyage.deadline_day(book):
        detail += ", in time" if day <= deadline else f", {count(day - deadline, 'day')} late"
    flags = [flag for row in log.days for flag in row.events.flags]
    events = [count(flags.count(flag), *names) for flag, names in MISHAPS.items() if flag in flags]
    detail += f", after {listed(events)}." if events else ", without mishap."
    return ["It takes ", Figure("total_days", count(log.total_days, "day")), "."], detail


def _row_data(row: LogRow) -> dict[str, Any]:
    events = row.events
    return {
        "day": row.day,
        "date": row.date,
        "leg": row.leg,
        "leg_name": row.leg_name,
        "wind": None if events.wind is None else float(events.wind),
        "dice": list(events.roll.faces) if events.roll else [],
        "successes": events.roll.successes if events.roll else None,
        "rowing_hours": None if events.rowing_hours is None else float(events.rowing_hours),
        "miles": float(row.miles),
        "miles_left": float(row.miles_left),
        "flags": list(events.flags),
        "overridden": sorted(events.overridden),
    }


def _wind(events: Events, book: Rulebook) -> str:
    if events.wind is None:
        return ""
    return f"{force_name(force_of(events.wind, book), book)}, {show(events.wind)} kn"


def _roll(events: Events) -> str:
    if events.roll is None:
        return ""
    faces = events.roll.faces_text() or "set"
    rowed = f"; rowed {count(events.rowing_hours, 'hour')}" if events.rowing_hours else ""
    return f"{show_successes(events.roll.successes)} ({faces}){rowed}"


def _day(row: LogRow) -> Cell:
    label = f"Day {row.day}"
    first = "wind" if row.events.wind is not None else "successes" if row.events.roll else ""
    return (
        Action(label, f"set-day {row.day} {first}", f"{label}: set the wind or roll")
        if first
        else label
    )


def _events(events: Events) -> list[str]:
    return [*events.flags, *["set by you"] * bool(events.overridden)]


def _by_leg(log: Log) -> Iterator[tuple[str, list[LogRow]]]:
    legs: dict[int, list[LogRow]] = {}
    for row in log.days:
        legs.setdefault(row.leg, []).append(row)
    return ((f"Leg {number}: {rows[0].leg_name}", rows) for number, rows in legs.items())


def _tables(log: Log, book: Rulebook) -> Iterator[Table]:
    for title, rows in _by_leg(log):
        columns: dict[str, list[Cell]] = {
            "Day": [_day(row) for row in rows],
            "Date": [row.date or "" for row in rows],
            "Wind": [_wind(row.events, book) for row in rows],
            "Dice": [_roll(row.events) for row in rows],
            "Run": [show_miles(row.miles) for row in rows],
            "Left": [show_miles(row.miles_left) for row in rows],
            "Events": [", ".join(_events(row.events)) for row in rows],
        }
        used = {heading: cells for heading, cells in columns.items() if any(cells)}
        marked = frozenset(index for index, row in enumerate(rows) if row.events.flags)
        yield Table(title, list(used), list(zip(*used.values(), strict=True)), marked, cards=True)


def as_markdown(voyage: Voyage, log: Log, book: Rulebook, every_day: bool = True) -> str:
    """A list and not a table, since most chats cannot show tables."""
    headline, detail = _summary(voyage, log, book)
    title = markdown(voyage.name or "Ship's log")
    rules = ", house rules" * bool(book.changes)
    lines = [f"**{title}** (seed {log.seed}{rules})", "", markdown(f"{plain(headline)} {detail}")]
    lines += [note.text for note in _storm_notes(log, book)]
    for heading, rows in _by_leg(log):
        lines += ["", f"**{markdown(heading)}**", ""]
        for row in (each for each in rows if every_day or _events(each.events) or each is rows[-1]):
            run = f"{show_miles(row.miles)}, {show_miles(row.miles_left)} left"
            moving = row.miles or row.events.roll or row.events.wind is not None
            flags = (f"**{flag}**" for flag in row.events.flags)
            parts = [row.date, _wind(row.events, book), _roll(row.events), moving and run, *flags]
            lines.append(" · ".join([f"- Day {row.day}", *(str(part) for part in parts if part)]))
    return "\n".join(lines) + "\n"


def as_csv(voyage: Voyage, log: Log, book: Rulebook) -> str:
    def cell(value: object) -> object:
        if isinstance(value, list):
            return " ".join(map(str, value))
        return round(value, 2) if isinstance(value, float) else value

    rows = list(map(_row_data, log.days))
    return csv_text([*map(list, rows[:1]), *([*map(cell, row.values())] for row in rows)])


CALCULATOR = Calculator(
    "log",
    Voyage,
    play,
    report,
    log_form,
    opens_with="arjuf-and-upriver",
    edits=EDITS,
    onward=lambda draft, book: Onward("Back to the planner", "voyage", draft),
    formats={
        "markdown": as_markdown,
        "highlights": partial(as_markdown, every_day=False),
        "csv": as_csv,
    },
    takes_file=True,
    packed_as="voyage",
)
