"""The played days as the players may read them: no seed, no dice, and nothing that is to come."""

from travelrules.calculators.log.words import HAPPENINGS, by_leg, landfall_words, story, wind_name
from travelrules.playing.entries import Playthrough
from travelrules.playing.log import LogRow, played_log
from travelrules.render.report_text import markdown
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import Ruler

UNTOLD = ("botch", "gale")
"""A botch is a matter of dice, and a gale is named with the wind."""


def recap(playthrough: Playthrough, first_day: int, last_day: int, book: Rulebook) -> str:
    voyage = playthrough.voyage
    lines = [f"**{markdown(voyage.name or 'Our voyage')}**"]
    for leg, rows, landfall in by_leg(played_log(playthrough, book), first_day, last_day):
        if rows:
            title = voyage.legs[leg - 1].title
            lines += [""] if title == voyage.name and leg == 1 else ["", f"**{markdown(title)}**"]
            lines += [_line(row, voyage.ruler, book) for row in rows]
            lines += [f"- {landfall_words(voyage, landfall, book)}"] if landfall else []
    if len(lines) == 1:
        lines += ["", "None of these days has been played."]
    return "\n".join(lines) + "\n"


def _line(row: LogRow, ruler: Ruler, book: Rulebook) -> str:
    entry = row.events
    facts = [
        row.date,
        entry.wind and wind_name(entry.wind, book),
        ruler.show(row.miles) if row.miles else None,
        *(HAPPENINGS[flag] for flag in entry.flags if flag not in UNTOLD),
        *map(markdown, story(entry, book)),
    ]
    return " · ".join([f"- Day {row.day}", *(list(filter(None, facts)) or ["a quiet day"])])
