"""The report of a voyage's arrival odds: its headline, details, notes and JSON data."""

from collections.abc import Iterator
from typing import Any

from travelrules.calculators.voyage.risks import gale_cost, risk_words
from travelrules.calculators.voyage.tables import (
    OVER_THE_LIMIT,
    arrival_chart,
    in_round_days,
    legs_table,
    round_days,
    show_days,
)
from travelrules.calculators.voyage.working import no_progress, voyage_steps
from travelrules.journeys.arrival import Arrival, LegArrival, Race
from travelrules.journeys.calendar import day_number
from travelrules.journeys.voyage import Voyage
from travelrules.odds.tolerance import PROMISED_DAYS, PROMISED_HOLD
from travelrules.render.report import Figure, Note, Report, Sentence, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import REMOTE, count, duration, odds_words, show_chance

EXTREME = (
    f"a leg of {PROMISED_DAYS} days or more, "
    f"or a wind that holds more than {round(10 * PROMISED_HOLD)} days in 10"
)
"""The words for what makes a voyage's odds slow to find, and perhaps rough."""
ROUGH_ODDS = Note(
    "voyage.odds",
    "Rough odds",
    f"These odds are rough: with {EXTREME}, they are worked out in less detail.",
)


def arrival_report(
    voyage: Voyage, result: Arrival, book: Rulebook, is_found: bool = False
) -> Report:
    """Build the report that the planner, the trip and play all start from."""
    working = list(voyage_steps(voyage, result, book))
    notes = list(_notes(voyage, result, book))
    legs = [legs_table(voyage, result, book)] if len(result.legs) > 1 else []
    for number, each in enumerate(result.legs, 1):
        if not each.odds.arrives and (stall := each.stall):
            data = {"arrives": False, "stalled_leg": number, **stall._asdict()}
            headline: Sentence = ["You ", Figure("arrives", "never arrive"), "."]
            return Report(
                headline, [no_progress(voyage, number, stall)], data, working, notes, legs
            )
    return Report(
        _headline(result),
        [" ".join(_range(voyage, result, book)), *stakes(voyage, result, is_found)],
        _data(result),
        working,
        notes,
        [*_outlook(voyage, result, book), *legs, *_table_remark(result)],
    )


def _headline(result: Arrival) -> Sentence:
    if result.hours and result.hours.likely is not None:
        has_a_stay = any(each.leg.length and not each.leg.moves for each in result.legs)
        hours = Figure("median_hours", duration(result.hours.likely))
        return ["About ", hours, "." if has_a_stay else " under way."]
    if result.days.likely is None:
        return ["Likely ", Figure("beyond_limit_chance", OVER_THE_LIMIT), "."]
    is_exact = len(set(result.days)) == 1 and result.days.likely % 1 == 0
    days = likely_figure(result, in_round_days(result.days.likely))
    return ["It takes " if is_exact else "About ", days, "."]


def likely_figure(result: Arrival, words: str) -> Figure:
    """Returns these words as the headline's figure for the likely time."""
    key = "median_days" if result.days.likely == result.median_days else "likely_days"
    return Figure(key, words)


def _range(voyage: Voyage, result: Arrival, book: Rulebook) -> Iterator[str]:
    """Yields the sentences under the headline: the lucky and unlucky times, the date and gales."""
    lucky, likely, unlucky = result.days
    if result.hours:
        early, _, late = (duration(h) if h is not None else "over a day" for h in result.hours)
    else:
        early, late = (OVER_THE_LIMIT if n is None else round_days(n) for n in (lucky, unlucky))
    if early != late:
        yield f"Usually {early} to {late}."
    if likely is not None and (voyage.depart or (lucky == unlucky and not result.hours)):
        arrive = "You arrive" if lucky == unlucky else "You likely arrive"
        # Otherwise “about 14 days” and “day 15” would seem to disagree.
        arrive += " early on" if not result.hours and 0 < likely % 1 < 0.5 else " on"
        yield f"{arrive} {voyage.day_and_date(1 if result.hours else day_number(likely), book)}."
    if likely is None:
        yield "The odds are not followed further."
    if cost := gale_cost(result):
        yield cost


def stakes(voyage: Voyage, result: Arrival, is_found: bool) -> Iterator[str | Figure]:
    """Yield the sentences on making the deadline and beating the rival, if there are any."""
    deadline = result.deadline_day
    if deadline and result.days_played >= deadline and not result.deadline_chance:
        yield f" The deadline, day {deadline}, "
        yield Figure("deadline_chance", "has passed")
        yield "."
    elif result.deadline_chance is not None:
        yield f" Chance of making day {deadline}: "
        yield Figure("deadline_chance", show_chance(result.deadline_chance))
        if spare := result.spare_days:
            yield ". Even with bad luck you have " if spare > 0 else ". With bad luck you are "
            yield Figure("spare_days", count(abs(spare), "day"))
            yield " to spare" if spare > 0 else " late"
        yield "."
    if is_found:
        yield " She has found you."
    elif result.race and voyage.rival and voyage.rival.hunts:
        yield from (" ", *hunters_odds(result.race))
    elif result.race:
        yield " Chance that you are first: "
        yield Figure("first_chance", show_chance(result.race.first_chance))
        yield "."


def hunters_odds(race: Race) -> Sentence:
    """Tells the chance of arriving first as a best case, since a hunter may find us on the way."""
    if (chance := race.first_chance) < REMOTE:
        return [Figure("first_chance", "Expect her to find you"), " first."]
    if chance > 1 - REMOTE:
        return [Figure("first_chance", "You should be in"), " before she finds you."]
    odds = Figure("first_chance", odds_words(chance))
    return ["At best ", odds, " that you arrive before she finds you."]


def _outlook(voyage: Voyage, result: Arrival, book: Rulebook) -> Iterator[Step | Table]:
    """Yields the first of the details: the rival's arrival, the risks and the chart."""
    if result.race and voyage.rival and not voyage.rival.hunts:
        arrives = _rival_arrives(voyage, result.race, book)
        yield Step("voyage.rival", f"{voyage.rival.name} {arrives}.")
    if words := risk_words(result):
        yield Step("voyage.risks", words)
    if not result.hours and (chart := arrival_chart(voyage, result, book)):
        yield chart


def _rival_arrives(voyage: Voyage, race: Race, book: Rulebook) -> str:
    if race.days.likely is None:
        return "is unlikely ever to arrive"
    if race.days.likely <= 0:
        return "is likely there before you leave"
    return f"likely arrives on {voyage.day_and_date(day_number(race.days.likely), book)}"


def _data(result: Arrival) -> dict[str, Any]:
    optional = {
        "median_date": result.median_date,
        "median_hours": result.hours and result.hours.likely,
        "deadline_day": result.deadline_day,
        "deadline_chance": result.deadline_chance,
        "spare_days": result.spare_days,
        "first_chance": result.first_chance,
        "rival_days": result.race and result.race.days.likely,
        "table_days": result.table_days,
        "beyond_limit_chance": result.beyond_limit_chance or None,
        "rough": result.is_rough or None,
    }
    return {
        "arrives": True,
        "mean_days": result.mean_days,
        "median_days": result.median_days,
        **{f"{name}_days": days for name, days in result.days._asdict().items()},
        **{key: value for key, value in optional.items() if value is not None},
        "risks": result.risks._asdict(),
        "legs": list(map(_leg_data, result.legs)),
        "arrived_by_day": list(result.arrived_by_day),
    }


def _leg_data(each: LegArrival) -> dict[str, Any]:
    leg = each.leg
    return {
        "name": leg.title,
        "from": leg.origin,
        "to": leg.destination,
        "miles": float(leg.miles),
        "by": leg.line if leg.moves else None,
        "rivers": list(leg.rivers),
        "hired": leg.is_hired,
        "likely_days": each.takes.likely,
        "ends": each.ends.likely,
    }


def ignored_storms_note(book: Rulebook) -> Note:
    """Make the reminder that the table must roll for storms, which the odds leave out."""
    text = f"On a day of gale, the storm rolls of {book.text('sea.storm.source')} are due."
    return Note("sea.storm", "Storm rolls due", f"{text} Your speed assumes that you make them.")


def _notes(voyage: Voyage, result: Arrival, book: Rulebook) -> Iterator[Note]:
    if result.is_rough:
        yield ROUGH_ODDS
    for number, each in enumerate(result.legs, 1):
        if (stall := each.stall) and each.odds.arrives:
            run = voyage.ruler.show(each.miles_per_day or 0)
            text = f"{voyage.leg_label(number)} averages {run} a day: {stall.cause}. {stall.remedy}"
            yield Note("voyage.stalled", "Crawling", text)
    if result.arrives and result.beyond_limit_chance:
        share = show_chance(result.beyond_limit_chance)
        yield Note("voyage.odds", "", f"The chance that it takes {OVER_THE_LIMIT} is {share}.")
    unrolled = sum(
        each.odds.risks.gale_days for each in result.legs if not each.leg.way.rolls_storms
    )
    if unrolled:
        note = ignored_storms_note(book)
        yield note if unrolled >= 1 else note._replace(flag="")


def _table_remark(result: Arrival) -> Iterator[Step]:
    if result.table_days is not None and not result.hours:
        yield Step(
            "daily.or_dice",
            f"The table of daily distances, a rule of thumb from real voyages that ignores the "
            f"captain and the weather, gives {show_days(result.table_days)}.",
        )
