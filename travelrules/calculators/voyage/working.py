"""The working of a voyage's answer: one step for each leg, then the rules that combine them."""

from collections.abc import Iterator

from travelrules.calculators.voyage.risks import days_to_a_miss
from travelrules.calculators.voyage.tables import in_hours, show_days
from travelrules.journeys.arrival import Arrival
from travelrules.journeys.legs.leg import Stall
from travelrules.journeys.voyage import Voyage
from travelrules.render.report import Step
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count, listed, percent


def no_progress(voyage: Voyage, number: int, stall: Stall) -> str:
    """Say why a leg never ends, and what would help."""
    return f"{voyage.leg_label(number)} makes no progress: {stall.cause}. {stall.remedy}"


def published_steps(voyage: Voyage) -> list[Step]:
    """Returns a step for each published ship or pace that we or the rival travel by."""
    legs = (*voyage.legs, *(voyage.rival.legs if voyage.rival else ()))
    return list(dict.fromkeys(step for leg in legs for step in leg.published))


def leg_step(voyage: Voyage, number: int, book: Rulebook) -> Step:
    """Describe a leg's length and way of travelling. `number` counts from 1."""
    leg = voyage.legs[number - 1]
    rule, text = leg.way.describe(book)
    length = voyage.ruler.show_both(leg.length, book) if leg.moves else count(leg.length, "day")
    rivers = f" of {listed(leg.rivers)}" if leg.rivers else ""
    return Step(
        rule, f"{voyage.leg_label(number)}{', hired' * leg.is_hired}: {length}{rivers} {text}"
    )


def voyage_steps(voyage: Voyage, result: Arrival, book: Rulebook) -> Iterator[Step]:
    """Yield every step of the working, in order."""
    if result.days_played:
        text = f"Time played so far: {count(result.days_played, 'day')}. The odds go on from there."
        yield Step("voyage.play", text)
    yield from published_steps(voyage)
    for number, each in enumerate(result.legs, 1):
        if each.done:
            continue
        rule, text = leg_step(voyage, number, book)
        if each.miles_per_day is not None:
            text += f" A day's run averages {voyage.ruler.show(each.miles_per_day)}"
            rest = "the rest" if each.begun else "it"
            days = each.takes.likely
            takes = in_hours(each, result) or show_days(days)
            text += "." if days is None else f", so {rest} likely takes {takes}."
        yield Step(rule, text)
    if not result.arrives:
        yield Step("voyage.stalled", "A leg that can make no progress never ends.")
        return
    if result.risks.storm_losses:
        text = f"A missed storm roll costs about {days_to_a_miss(result)}. The odds allow for that."
        yield Step("voyage.storm", text)
    if result.hours:
        text = "It usually ends within a day, so each leg's hours are counted from dawn, and added."
        yield Step("voyage.short_trip", text)
    else:
        text = "Each leg is rounded up to a tenth of a day, and the legs are added."
        if result.mean_days is not None:
            text += f" The mean is {count(result.mean_days, 'day', places=1)}."
        yield Step("voyage.time", text)
    lucky, likely, unlucky = (
        percent(book.share(f"voyage.odds.{key}")) for key in result.days._fields
    )
    yield Step(
        "voyage.odds",
        f"The odds are worked out over every way the wind and dice can fall. {lucky} of voyages "
        f"are in by the lucky time, {likely} by the likely time and {unlucky} by the unlucky time.",
    )
    if result.deadline_day is not None:
        yield Step(
            "voyage.deadline",
            f"Arriving on or before day {result.deadline_day} makes the deadline. Spare days are "
            "counted from the unlucky time, so that you can rely on them.",
        )
    if (rival := voyage.rival) and rival.hunts:
        text = f"{rival.name} follows your course in weather of her own, and makes no stays."
        yield Step("voyage.hunter", f"{text} The odds compare who would reach its end first.")
    elif rival:
        start = count(abs(rival.head_start_days), "day")
        when = f"{start} {'earlier' if rival.head_start_days > 0 else 'later'}"
        when = when if rival.head_start_days else "when you do"
        text = (
            f"{rival.name} leaves {when}, in weather of her own. A tie does not count as your win."
        )
        yield Step("voyage.rival", text)
