"""The tables under a voyage's answer."""

from math import ceil

from travelrules.journeys.arrival import Arrival, LegArrival
from travelrules.journeys.calendar import LAST_DAY, date_of_day, day_number
from travelrules.journeys.leg_odds import days_for
from travelrules.journeys.voyage import Voyage
from travelrules.odds import TENTHS
from travelrules.odds.distribution import Distribution
from travelrules.render.report import Bar, Cell, Table
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count, duration, show, show_chance

FEW_DAYS = 5
MOST_BARS = 14
CHARTED = 0.01
"""The chart leaves out this much chance at each end."""
OVER_THE_LIMIT = f"over {show(LAST_DAY)} days"


def show_days(days: float | None) -> str:
    return OVER_THE_LIMIT if days is None else count(days, "day")


def round_days(days: float) -> str:
    """Rounds days as a Storyteller would: to a half if they are few, and otherwise to a whole."""
    if days >= FEW_DAYS:
        return show(days, places=0)
    whole, half = divmod(max(1, int(days * 2 + 0.5)), 2)
    return f"{whole or ''}{'½' * half}"


def in_round_days(days: float) -> str:
    number = round_days(days)
    return {"½": "half a day", "1": "1 day"}.get(number, f"{number} days")


def arrival_chart(voyage: Voyage, result: Arrival, book: Rulebook) -> Table | None:
    """Returns a bar chart of the day of arrival, with a second column of bars for any rival."""
    columns = {"Chance": result.tenths}
    if (race := result.race) and voyage.rival:
        columns = {"You": result.tenths, "Hunter" if voyage.rival.hunts else "Rival": race.tenths}
    ends = [day for tenths in columns.values() for day in _charted_days(tenths)]
    if not ends or min(ends) == max(ends):
        return None
    width = ceil((max(ends) - min(ends) + 1) / MOST_BARS)
    spans = [
        (day, min(day + width - 1, LAST_DAY)) for day in range(min(ends), max(ends) + 1, width)
    ]
    shares = [[_chance_between(*span, tenths) for tenths in columns.values()] for span in spans]
    tallest = max(map(max, shares))

    def row(start: int, end: int, chances: list[float]) -> list[Cell]:
        bars = [Bar(_short_chance(each), each / tallest) for each in chances]
        days = str(start) if start == end else f"{start}–{end}"
        if race:
            depart = voyage.depart and voyage.depart._replace(year=None)
            date = date_of_day(depart, start, book)
            return [f"{days} ({date})" if date else days, *bars]
        return [days, *bars, show_chance(result.tenths.chance_by(end * TENTHS))]

    rows = [row(*span, chances) for span, chances in zip(spans, shares, strict=True)]
    likely = day_number(result.days.likely or LAST_DAY + 1)
    marked = frozenset(n for n, (start, end) in enumerate(spans) if start <= likely <= end)
    headings = ["Day", *columns] if race else ["Day", "Chance", "By then"]
    return Table("Who arrives when" if race else "When you arrive", headings, rows, marked)


def _short_chance(chance: float) -> str:
    return show_chance(chance) if chance >= 0.001 else "–"


def _chance_between(first_day: int, last_day: int, tenths: Distribution) -> float:
    # A rival who is in before we leave is counted on day 1.
    before = tenths.chance_by((first_day - 1) * TENTHS) if first_day > 1 else 0
    return tenths.chance_by(last_day * TENTHS) - before


def _charted_days(tenths: Distribution) -> list[int]:
    """Returns the first and the last day that are worth a bar, if any is."""
    total = tenths.chance_by(LAST_DAY * TENTHS)
    shares = (CHARTED, total - CHARTED) if total >= 2 * CHARTED else ()
    return [day_number(days_for(tenths, share) or 0) for share in shares]


def legs_table(voyage: Voyage, result: Arrival, book: Rulebook) -> Table:
    rows = []
    reached = True
    for number, each in enumerate(result.legs, 1):
        reached = reached and each.odds.arrives
        if each.ends.likely is not None:
            ends = voyage.day_and_date(1 if result.hours else day_number(each.ends.likely), book)
        else:
            ends = f"after {OVER_THE_LIMIT}" if reached else "never"
        rows.append([f"{number}. {each.leg.title}", in_hours(each, result) or _takes(each), ends])
    return Table("Leg by leg", ["Leg", "Takes", "Ends"], rows, cards=True)


def in_hours(each: LegArrival, result: Arrival) -> str:
    """Returns a leg's likely hours if the whole voyage is told in hours, or else a blank."""
    first_day = each.odds.first_day
    return duration(first_day.hours.likely or 0) if result.hours and first_day else ""


def _takes(each: LegArrival) -> str:
    lucky, likely, unlucky = each.takes
    if not each.odds.arrives:
        return "for ever"
    if likely is None:
        return "not followed to its end"
    if each.done:
        return f"{show_days(likely)}, done"
    text = f"{show_days(likely)} more" if each.begun else show_days(likely)
    if lucky is None or unlucky is None or lucky == unlucky:
        return text
    return f"{text} ({show(lucky)} to {show(unlucky)})"
