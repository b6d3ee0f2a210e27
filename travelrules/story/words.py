"""The words for a day, which the log, the recap and play share."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from travelrules.inputs.dice import show_successes
from travelrules.journeys.day import Limit
from travelrules.journeys.voyage import Voyage
from travelrules.odds import TENTHS
from travelrules.playing.entries import BY_A_CHASE, Entry, Meeting
from travelrules.playing.log import Landfall, Log, LogRow
from travelrules.render.report_text import markdown
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind, force_name, force_of
from travelrules.text.phrases import count, listed, show
from travelrules.world.geography import mid_sentence

NOTHING_PLAYED = "None of these days has been played."
HAPPENINGS = {
    "gale": "gale",
    "botch": "botch",
    "collision": "collision",
    "aground": "aground",
    "damaged": "storm damage",
}
LIMIT_WORDS: dict[Limit, str] = {
    "wind": "full speed for this wind",
    "hull": "the ship's top speed",
    "oars": "the rowers' best speed",
}
MEETINGS: dict[Meeting, str] = {
    "sighted": "we sighted {}",
    "overtook": "we overtook {}",
    "overtaken": "we were overtaken by {}",
    "found": "we were found by {}",
}


def met_by(entry: Entry) -> str:
    """Returns the rival's name as an entry stored it, for the middle of a sentence."""
    return mid_sentence(entry.rival or "The rival")


def wind_name(wind: Wind, book: Rulebook) -> str:
    name = force_name(force := force_of(wind.knots, book), book)
    return f"{name} (headwind)" if wind.foul and force else name


def wind_words(entry: Entry, book: Rulebook) -> str:
    return f"{wind_name(entry.wind, book)}, {show(entry.wind.knots)} kn" if entry.wind else ""


def roll_words(entry: Entry) -> str:
    if entry.roll is None:
        return ""
    words = show_successes(entry.roll.successes)
    if entry.roll.faces:
        words += f" ({entry.roll.faces_text()})"
    return f"{words}; rowed {count(entry.rowing_hours, 'hour')}" if entry.rowing_hours else words


def time_words(tenths: int) -> str:
    """Says a time as a Storyteller would, such as `a few hours` or `2 and a half days`."""
    days, part = divmod(tenths, TENTHS)
    if not part:
        return count(days, "day")
    if 2 * part == TENTHS:
        return {0: "half a day", 1: "a day and a half"}.get(days, f"{days} and a half days")
    if 2 * part < TENTHS:
        return f"{count(days, 'day')} and a few hours" if days else "a few hours"
    return f"nearly {days + 1} days" if days else "most of a day"


def title_line(voyage: Voyage) -> str:
    """Returns the voyage's name in bold, without any `(2)` that tells saved voyages apart."""
    name = re.sub(r" \(\d+\)$", "", voyage.name or "Our voyage")
    return f"**{markdown(name)}**"


def happening_words(entry: Entry, untold: Sequence[str] = ()) -> list[str]:
    words = HAPPENINGS | {"lost": f"{time_words(entry.tenths)} lost"}
    return [words[flag] for flag in entry.flags if flag not in untold]


def day_words(entry: Entry, voyage: Voyage, book: Rulebook) -> str:
    """Describes a played day to the Storyteller: its run, wind, roll and mishaps."""
    if entry.cause == BY_A_CHASE:
        return "a chase"
    if "lost" in entry.flags:
        return ", ".join(happening_words(entry))
    run = voyage.ruler.show(entry.miles) if entry.miles else "no headway"
    if not voyage.legs[entry.leg - 1].moves:
        run = voyage.halt(entry.leg - 1)
    facts = [run, entry.wind and wind_name(entry.wind, book), roll_words(entry)]
    return ", ".join(filter(None, [*facts, *happening_words(entry, untold=["gale"])]))


def punctuality(voyage: Voyage, day: int) -> str:
    """Says how an arrival on this day meets any deadline, in words that continue a sentence."""
    if (deadline := voyage.deadline_day) is None:
        return ""
    return ", in time" if day <= deadline else f", {count(day - deadline, 'day')} late"


def story(entry: Entry, book: Rulebook) -> list[str]:
    """Returns what the players may be told of a day: Charms, event, rival, chase and note."""
    event = prompt.title if (prompt := entry.prompt(book)) else None
    event = f"{event}: {entry.outcome}" if event and entry.outcome else event
    charms = f"with {listed(entry.charms)}" if entry.charms else None
    met = entry.met and MEETINGS[entry.met].format(met_by(entry))
    return list(filter(None, [charms, event, met, entry.chase, entry.note]))


def in_a_line(parts: Sequence[str]) -> str:
    """Joins parts into one line, with a semicolon after any that does not end a sentence."""
    ended = (each if each.endswith((".", "!", "?")) else f"{each};" for each in parts[:-1])
    return " ".join([*ended, *parts[-1:]])


def landfall_words(voyage: Voyage, landfall: Landfall, book: Rulebook) -> str:
    leg, when = voyage.legs[landfall.leg - 1], voyage.day_and_date(landfall.day, book)
    if leg.is_cut_short:
        return f"Breaks off on {when}."
    return f"Arrives on {when}." if leg.moves else f"Leaves on {when}."


def by_leg(
    log: Log, first_day: int, last_day: int
) -> Iterator[tuple[int, Sequence[LogRow], Landfall | None]]:
    """Yields each leg's number, its rows within these days, and its landfall if that is in them."""
    rows = {leg: list(group) for leg, group in groupby(log.days, lambda row: row.leg)}
    landfalls = {each.leg: each for each in log.landfalls}
    for leg in sorted(rows.keys() | landfalls.keys()):
        all_rows, landfall = rows.get(leg, []), landfalls.get(leg)
        shown = [row for row in all_rows if first_day <= row.day <= last_day]
        ends = all_rows[-1].day if all_rows else landfalls[leg].day
        if shown or first_day <= ends <= last_day:
            yield leg, shown, landfall if ends <= last_day else None
