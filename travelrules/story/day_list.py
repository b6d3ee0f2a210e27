"""The played days one by one, for the players: no seed, no dice, and nothing that is to come."""

from collections.abc import Iterator
from itertools import groupby

from travelrules.playing.entries import Entry
from travelrules.playing.log import Log, LogRow, played_log
from travelrules.playing.state import PlayState
from travelrules.render.report_text import markdown
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import ZERO, Ruler
from travelrules.story.words import (
    NOTHING_PLAYED,
    by_leg,
    happening_words,
    landfall_words,
    story,
    title_line,
    wind_name,
)

UNTOLD = ("botch", "gale")
"""The flags that the list leaves out: a botch is about dice, and the wind's name covers a gale."""


def day_list(state: PlayState, first_day: int, last_day: int, book: Rulebook) -> str:
    """Returns the played days in a range as Markdown, grouped by leg."""
    voyage = state.voyage
    lines = [title_line(voyage)]
    for leg, rows, landfall in by_leg(_so_far(state, book), first_day, last_day):
        if rows:
            title = voyage.legs[leg - 1].title
            lines += [""] if title == voyage.name and leg == 1 else ["", f"**{markdown(title)}**"]
            days = groupby(rows, lambda row: row.day)
            lines += [_line(list(parts), state) for _, parts in days]
            lines += [f"- {landfall_words(voyage, landfall, book)}"] if landfall else []
    if len(lines) == 1:
        lines += ["", NOTHING_PLAYED]
    return "\n".join(lines) + "\n"


def _so_far(state: PlayState, book: Rulebook) -> Log:
    """Returns the log of the played days, plus a row for any note or chase of today's."""
    log, day, leg = played_log(state.playthrough, book), state.day, state.progress.leg
    if not state.written_today:
        return log
    written = Entry(leg, ZERO, note=" ".join(state.written_today))
    today = LogRow(day, state.voyage.date(day, book), leg, "", written, ZERO, ZERO, None)
    return log._replace(days=(*log.days, today))


def _line(parts: list[LogRow], state: PlayState) -> str:
    # A wind keeps the name that it had on the day.
    numbers = [each.entry_number for each in parts if each.entry_number and each.events.wind]
    ruler, book = state.voyage.ruler, state.rules_on(numbers[0] - 1) if numbers else state.book
    entries: list[Entry] = []
    for entry in (row.events for row in parts):
        if entries and "lost" in entry.flags and "lost" in entries[-1].flags:
            before = entries.pop()
            note = " ".join([*story(before, book), *story(entry, book)])
            entry = Entry(entry.leg, ZERO, before.tenths + entry.tenths, flags=("lost",), note=note)
        entries.append(entry)
    facts = [parts[0].date, *(fact for entry in entries for fact in _facts(entry, ruler, book))]
    return " · ".join([f"- Day {parts[0].day}", *(list(filter(None, facts)) or ["a quiet day"])])


def _facts(entry: Entry, ruler: Ruler, book: Rulebook) -> Iterator[str | None]:
    yield entry.wind and wind_name(entry.wind, book)
    yield ruler.show(entry.miles) if entry.miles else None
    yield from happening_words(entry, UNTOLD)
    yield from map(markdown, story(entry, book))
