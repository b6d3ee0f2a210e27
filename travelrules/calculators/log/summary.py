"""A whole log in a sentence or two."""

from collections import Counter

from travelrules.calculators.voyage.report import ignored_storms_note
from travelrules.calculators.voyage.working import no_progress
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.voyage import Voyage
from travelrules.odds import TENTHS
from travelrules.playing.log import Log
from travelrules.render.report import Figure, Note, Sentence
from travelrules.rulebook.book import Rulebook
from travelrules.story.words import punctuality
from travelrules.text.phrases import count, listed, show

MISHAPS = {
    "gale": ("day of gale", "days of gale"),
    "botch": ("botch", "botches"),
    "collision": ("collision", "collisions"),
    "aground": ("grounding", "groundings"),
    "lost": ("day lost", "days lost"),
}
"""The singular and the plural, by the log's flag."""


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
