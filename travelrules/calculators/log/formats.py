"""Writes the log as a summary sentence, as data, as Markdown for a chat, and as CSV."""

from collections import Counter
from itertools import pairwise
from typing import Any

from travelrules.calculators.log.inputs import LogInputs
from travelrules.calculators.voyage.report import ignored_storms_note
from travelrules.calculators.voyage.working import no_progress
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.voyage import Voyage
from travelrules.odds import TENTHS
from travelrules.playing.log import Log, LogRow
from travelrules.render.report import Figure, Note, Sentence, plain
from travelrules.render.report_text import csv_text, markdown
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import Ruler
from travelrules.story.day_list import day_list
from travelrules.story.recap import recap
from travelrules.story.words import (
    by_leg,
    happening_words,
    landfall_words,
    punctuality,
    roll_words,
    story,
    wind_words,
)
from travelrules.text.phrases import count, listed, show


def row_data(row: LogRow, book: Rulebook) -> dict[str, Any]:
    entry = row.events
    return {
        "day": row.day,
        "date": row.date,
        "leg": row.leg,
        "leg_name": row.leg_name,
        "wind": float(entry.wind.knots) if entry.wind else None,
        "dice": list(entry.roll.faces) if entry.roll else [],
        "successes": entry.roll.successes if entry.roll else None,
        "rowing_hours": None if entry.rowing_hours is None else float(entry.rowing_hours),
        "miles": float(row.miles),
        "miles_left": float(row.miles_left),
        "flags": list(entry.flags),
        "overridden": list(entry.overridden),
        "foul": bool(entry.wind and entry.wind.foul),
        "event": prompt.title if (prompt := entry.prompt(book)) else None,
        "note": " ".join(filter(None, [entry.chase, entry.note])) or None,
        "outcome": entry.outcome,
        "charms": list(entry.charms),
    }


def as_markdown(inputs: LogInputs, log: Log, book: Rulebook, every_day: bool = True) -> str:
    """Returns the log as a Markdown list, since most chats cannot show tables."""
    voyage = inputs.state.voyage
    headline, detail = summary(voyage, log, book)
    title = markdown(voyage.name or "Ship's log")
    dice = f"seed {log.seed}, house rules" if book.changes else f"seed {log.seed}"
    lines = [f"**{title}** ({dice})", "", markdown(f"{plain(headline)} {detail}")]
    lines += [note.text for note in storm_notes(voyage, log, book)]
    for leg, rows, landfall in by_leg(log, *inputs.chosen_days):
        lines += ["", f"**Leg {leg}: {markdown(voyage.legs[leg - 1].title)}**", ""]
        lines += [
            _line(row, bool(before and before.day == row.day), voyage.ruler, book)
            for before, row in pairwise([None, *rows])
            if row and (every_day or _is_eventful(row))
        ]
        lines += [f"- {landfall_words(voyage, landfall, book)}"] if landfall else []
    return "\n".join(lines) + "\n"


def _is_eventful(row: LogRow) -> bool:
    entry = row.events
    told = entry.event, entry.note, entry.chase, entry.charms, entry.met
    return any([entry.flags, entry.overridden, *told])


def _line(row: LogRow, is_later: bool, ruler: Ruler, book: Rulebook) -> str:
    entry = row.events
    run = f"{ruler.show(row.miles)}, {ruler.show(row.miles_left)} left"
    parts = [
        row.date,
        wind_words(entry, book),
        roll_words(entry),
        run if row.miles or entry.roll or entry.wind else None,
        *(f"**{words}**" for words in happening_words(entry)),
        *map(markdown, story(entry, book)),
    ]
    return " · ".join([f"- Day {row.day}{', later' * is_later}", *filter(None, parts)])


def as_recap(inputs: LogInputs, log: Log, book: Rulebook) -> str:
    return recap(inputs.state, inputs.to_tell(inputs.state)[0], book)


def as_day_list(inputs: LogInputs, log: Log, book: Rulebook) -> str:
    return day_list(inputs.state, *inputs.chosen_days, book)


def as_csv(inputs: LogInputs, log: Log, book: Rulebook) -> str:
    def cell(value: object) -> object:
        if isinstance(value, list):
            return " ".join(map(str, value))
        return round(value, 2) if isinstance(value, float) else value

    rows = [row_data(row, book) for row in log.days]
    if rows and book.changes:
        rows[0]["house_rules"] = "; ".join(f"{key}: {text}" for key, text in book.changes.items())
    headings = list(rows[0]) if rows else []
    return csv_text([headings, *([cell(row.get(name)) for name in headings] for row in rows)])


MISHAPS = {
    "gale": ("day of gale", "days of gale"),
    "botch": ("botch", "botches"),
    "collision": ("collision", "collisions"),
    "aground": ("grounding", "groundings"),
    "lost": ("day lost", "days lost"),
}
"""The singular and plural words for each mishap, by the log's flag."""


def summary(voyage: Voyage, log: Log, book: Rulebook) -> tuple[Sentence, str]:
    if log.stall:
        return ["You never arrive."], no_progress(voyage, log.days[-1].leg, log.stall)
    if log.total_days is None or (day := log.arrival_day) is None:
        return [f"Still under way after {show(LAST_DAY)} days."], "The log stops there."
    detail = f"You arrive on {voyage.day_and_date(day, book)}{punctuality(voyage, day)}"
    tally: dict[str, float] = dict(Counter(flag for row in log.days for flag in row.events.flags))
    tally["lost"] = (
        sum(row.events.tenths for row in log.days if "lost" in row.events.flags) / TENTHS
    )
    mishaps = [count(tally[flag], *names) for flag, names in MISHAPS.items() if tally.get(flag)]
    detail += f", after {listed(mishaps)}." if mishaps else ", without mishap."
    return ["It takes ", Figure("total_days", count(log.total_days, "day")), "."], detail


def storm_notes(voyage: Voyage, log: Log, book: Rulebook) -> list[Note]:
    legs = {row.leg for row in log.days if "gale" in row.events.flags}
    unrolled = any(not voyage.legs[leg - 1].way.rolls_storms for leg in legs)
    return [ignored_storms_note(book)] if unrolled else []
