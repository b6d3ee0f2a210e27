"""The working behind a voyage's answer, and the wording that the planner and the log share."""

from collections.abc import Iterator

from travelrules.journeys.arrival import Arrival, day_number
from travelrules.journeys.calendar import date_of_day
from travelrules.journeys.legs import GalleyLeg, Leg, MovingLeg, RiverLeg, SeaLeg, Stay, Voyage
from travelrules.journeys.stalls import Stall
from travelrules.journeys.weather import climate_names
from travelrules.render.report import Step
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import show_miles, show_miles_and_nm
from travelrules.rules.wind import describe_wind
from travelrules.text.phrases import count, percent, show

MISHAPS = {
    "gale": ("day of gale", "days of gale"),
    "botch": ("botch", "botches"),
    "collision": ("collision", "collisions"),
    "aground": ("grounding", "groundings"),
}
"""The singular and the plural, by the log's flag."""


def day_and_date(voyage: Voyage, days: float, book: Rulebook) -> str:
    """The day reached after this long, with its date if there is one: `13, 19 Ascending Water`."""
    day = day_number(days)
    date = date_of_day(voyage.depart, day, book)
    return f"{day}, {date}" if date else str(day)


def no_progress(number: int, leg: Leg, stall: Stall) -> str:
    return f"{leg_label(number, leg)} makes no progress: {stall.cause}. {stall.remedy}"


def leg_label(number: int, leg: Leg) -> str:
    return f"Leg {number} ({leg.title})"


def voyage_steps(voyage: Voyage, result: Arrival, book: Rulebook) -> Iterator[Step]:
    for number, (leg, odds, takes, _) in enumerate(result.legs, 1):
        rule, text = describe_leg(leg, book)
        if odds.miles_per_day is not None:
            text += f" A day's run averages {show_miles(odds.miles_per_day)}"
            text += (
                "."
                if takes.likely is None
                else f", so it likely takes {count(takes.likely, 'day')}."
            )
        yield Step(rule, f"{leg_label(number, leg)}: {text}")
    if not result.arrives:
        yield Step("voyage.stalled", "A leg that can make no progress never ends.")
        return
    if result.hours:
        yield Step(
            "voyage.short_trip", "It usually ends within a day, so the hours are counted from dawn."
        )
    mean = (
        ""
        if result.mean_days is None
        else f" The mean is {count(result.mean_days, 'day', places=1)}."
    )
    yield Step(
        "voyage.time", f"Each leg is rounded up to a tenth of a day, and the legs are added.{mean}"
    )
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
            f"Arriving on or before day {result.deadline_day} makes the deadline.",
        )


def describe_leg(leg: Leg, book: Rulebook) -> Step:
    if isinstance(leg, Stay):
        return Step("voyage.fixed", f"a stay of {count(leg.days, 'day')}.")
    assert isinstance(leg, MovingLeg)
    distance = show_miles(leg.distance)
    if not isinstance(leg, SeaLeg | RiverLeg):
        return Step("voyage.fixed", f"{distance} at a fixed pace.")
    current = f", {leg.direction} in a current of {show(leg.current)} mph" * bool(leg.current)
    dice = count(leg.pool, "die", "dice")
    if isinstance(leg, RiverLeg):
        return Step(
            "voyage.river_day",
            f"{distance} by {leg.propulsion}{current}, with {count(leg.crews, 'crew')} of strength "
            f"{show(leg.strength)}. The pilot rolls {dice} a day.",
        )
    ship = leg.ship if isinstance(leg, GalleyLeg) else "ship"
    text = f"{show_miles_and_nm(leg.distance, book)} in a rating {leg.rating} {ship}{current}"
    if leg.method == "table":
        return Step("daily.method", f"{text}, by the daily table.")
    if leg.difficulty and leg.model == "1":
        text += f". Model 1 has no tacking, so difficulty {leg.difficulty} is left out"
    text += f". The captain rolls {dice} a day"
    if leg.climate == "steady":
        return Step(
            "voyage.sea_day", f"{text}, in a steady wind of {describe_wind(leg.wind, book)}."
        )
    climate = climate_names(book)[leg.climate].lower()
    return Step("voyage.weather", f"{text}, in the changing winds of the {climate} climate.")
