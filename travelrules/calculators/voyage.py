"""When do we arrive?"""

from collections.abc import Iterator
from math import ceil
from typing import Any
from zlib import crc32

from travelrules.calculators import voyage_edits
from travelrules.calculators.calculator import Calculator, Onward
from travelrules.calculators.storms import storm_note
from travelrules.calculators.voyage_form import planner_form
from travelrules.calculators.voyage_working import (
    MISHAPS,
    day_and_date,
    leg_label,
    no_progress,
    voyage_steps,
)
from travelrules.forms.drafts import Draft
from travelrules.journeys.arrival import Arrival, Estimate, arrival, day_number
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.legs import Voyage
from travelrules.render.report import Bar, Cell, Figure, Note, Report, Sentence, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import show_miles
from travelrules.text.phrases import count, duration, listed, show, show_chance

MOST_BARS = 14
CHARTED = 0.005
"""The chart leaves out this much chance at each end."""
OVER_THE_LIMIT = f"over {show(LAST_DAY)} days"


def show_days(days: float | None) -> str:
    return OVER_THE_LIMIT if days is None else count(days, "day")


def report(voyage: Voyage, result: Arrival, book: Rulebook) -> Report:
    working = list(voyage_steps(voyage, result, book))
    notes = list(_notes(result, book))
    legs = [_legs_table(voyage, result, book)] * (len(result.legs) > 1)
    for number, each in enumerate(result.legs, 1):
        if not each.odds.arrives and (stall := each.odds.stall):
            detail = no_progress(number, each.leg, stall)
            data = {"arrives": False, "stalled_leg": number, **stall._asdict()}
            headline: Sentence = ["You ", Figure("arrives", "never arrive"), "."]
            return Report(headline, [detail], data, working, notes, legs)
    chart = [] if result.hours else _chart(voyage, result, book)
    return Report(
        _headline(result),
        list(_detail(voyage, result, book)),
        _data(result),
        working,
        notes,
        [*_table_remark(result), *_risks(result), *chart, *legs],
    )


def _headline(result: Arrival) -> Sentence:
    if result.hours and result.hours.likely is not None:
        return ["Likely ", Figure("median_hours", duration(result.hours.likely)), " under way."]
    if result.days.likely is None:
        return ["Likely ", Figure("beyond_limit_chance", OVER_THE_LIMIT), "."]
    key = "median_days" if result.days.likely == result.median_days else "likely_days"
    certain = len(set(result.days)) == 1
    return ["It takes " if certain else "Likely ", Figure(key, show_days(result.days.likely)), "."]


def _detail(voyage: Voyage, result: Arrival, book: Rulebook) -> Iterator[str | Figure]:
    lucky, likely, unlucky = result.days
    if result.hours and len(set(result.hours)) > 1:
        early, _, late = (duration(h) if h is not None else "into day 2" for h in result.hours)
        yield f"Lucky: {early}. Unlucky: {late}. "
    elif lucky != unlucky and not result.hours:
        yield f"Lucky: {show_days(lucky)}. Unlucky: {show_days(unlucky)}. "
    if likely is None:
        yield "The odds are not followed further. "
    else:
        arrive = "You arrive on" if lucky == unlucky else "Expect"
        yield f"{arrive} day {day_and_date(voyage, likely, book)}. "
    if result.deadline_chance is not None:
        yield f"Chance of making day {result.deadline_day}: "
        yield Figure("deadline_chance", show_chance(result.deadline_chance))
        yield ". "
    if result.table_days is not None and not result.hours:
        yield "The source's rule of thumb says "
        yield Figure("table_days", show_days(result.table_days))
        yield "."


def _data(result: Arrival) -> dict[str, Any]:
    optional = {
        "median_date": result.median_date,
        "median_hours": result.hours and result.hours.likely,
        "deadline_day": result.deadline_day,
        "deadline_chance": result.deadline_chance,
        "table_days": result.table_days,
        "beyond_limit_chance": result.beyond_limit_chance or None,
    }
    return {
        "arrives": True,
        "mean_days": result.mean_days,
        "median_days": result.median_days,
        **{f"{name}_days": days for name, days in result.days._asdict().items()},
        **{key: value for key, value in optional.items() if value is not None},
        "risks": result.risks._asdict(),
        "legs": [
            {"name": each.leg.title, "likely_days": each.takes.likely, "ends": each.ends.likely}
            for each in result.legs
        ],
        "arrived_by_day": result.arrived_by_day,
    }


def _notes(result: Arrival, book: Rulebook) -> Iterator[Note]:
    for number, each in enumerate(result.legs, 1):
        if (stall := each.odds.stall) and each.odds.arrives:
            run = show_miles(each.odds.miles_per_day or 0)
            yield Note(
                "voyage.stalled",
                "Crawling",
                f"{leg_label(number, each.leg)} averages {run} a day: "
                f"{stall.cause}. {stall.remedy}",
            )
    if result.arrives and result.beyond_limit_chance:
        share = show_chance(result.beyond_limit_chance)
        text = f"The chance that it takes {OVER_THE_LIMIT} is {share}."
        yield Note("voyage.odds", "", text)
    if result.risks.gale_days:
        note = storm_note("On a day of gale", book)
        yield note if result.risks.gale_days >= 1 else note._replace(flag="")


def _table_remark(result: Arrival) -> Iterator[Step]:
    if result.table_days is not None and not result.hours:
        yield Step(
            "daily.or_dice",
            f"The source's daily table gives {show_days(result.table_days)}. It comes from real "
            "voyages and ignores the captain; the answer above comes from this captain's dice.",
        )


def _risks(result: Arrival) -> Iterator[Step]:
    names = [MISHAPS[flag] for flag in ("botch", "collision", "aground", "gale")]
    expected = [
        f"under 0.1 {many}" if number < 0.05 else count(number, one, many, places=1)
        for number, (one, many) in zip(result.risks, names, strict=True)
        if number
    ]
    if expected:
        yield Step("voyage.odds", f"On average, expect {listed(expected)}.")


def _chart(voyage: Voyage, result: Arrival, book: Rulebook) -> list[Table]:
    by_day = [0.0, *result.arrived_by_day]
    if by_day[-1] < 2 * CHARTED:
        return []
    first = next(day for day, share in enumerate(by_day) if share > CHARTED)
    last = next(day for day, share in enumerate(by_day) if share >= by_day[-1] - CHARTED)
    if first == last:
        return []
    width = ceil((last - first + 1) / MOST_BARS)
    spans = [
        (day, min(day + width - 1, LAST_DAY, len(by_day) - 1))
        for day in range(first, last + 1, width)
    ]
    shares = [by_day[end] - by_day[start - 1] for start, end in spans]
    rows: list[list[Cell]] = [
        [
            str(start) if start == end else f"{start}–{end}",
            Bar(show_chance(share), share / max(shares)),
            show_chance(by_day[end]),
        ]
        for (start, end), share in zip(spans, shares, strict=True)
    ]
    likely = day_number(result.days.likely or LAST_DAY + 1)
    marked = frozenset(n for n, (start, end) in enumerate(spans) if start <= likely <= end)
    return [Table("When you arrive", ["Day", "Chance", "By then"], rows, marked)]


def _legs_table(voyage: Voyage, result: Arrival, book: Rulebook) -> Table:
    def span(days: Estimate) -> str:
        if days.lucky is None or days.unlucky is None or days.lucky == days.unlucky:
            return show_days(days.likely)
        return f"{show_days(days.likely)} ({show(days.lucky)} to {show(days.unlucky)})"

    rows = []
    reached = True
    for number, each in enumerate(result.legs, 1):
        reached = reached and each.odds.arrives
        ends, date = "never" if not reached else OVER_THE_LIMIT, ""
        if each.ends.likely is not None:
            ends = show_days(each.ends.likely)
            date = f"Day {day_and_date(voyage, each.ends.likely, book)}"
        takes = span(each.takes) if each.odds.arrives else "for ever"
        rows.append([f"{number}. {each.leg.title}", takes, ends, date])
    return Table("Leg by leg", ["Leg", "Takes", "Ends after", "Ends on"], rows, cards=True)


def to_log(draft: Draft, book: Rulebook) -> Onward:
    # Without a seed of its own, every voyage would meet the same luck.
    seed = draft.get("seed") or str(crc32(repr(draft).encode()) % 1_000_000)
    return Onward("Play it day by day", "log", {**draft, "seed": seed})


CALCULATOR = Calculator(
    "voyage",
    Voyage,
    arrival,
    report,
    planner_form,
    opens_with="arjuf-and-upriver",
    edits=voyage_edits.EDITS,
    onward=to_log,
    takes_file=True,
    packed_as="voyage",
)
