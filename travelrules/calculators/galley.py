"""How far does a galley get in a day?"""

from collections.abc import Iterator
from fractions import Fraction

from travelrules.calculators.rolls import Odds, SpeedCalculator
from travelrules.calculators.sail import BOTCH, LIMITS, ShipInputs, sailing_steps, storm_notes
from travelrules.forms.fields import Choice
from travelrules.inputs import ships
from travelrules.inputs.hulls import galley_names
from travelrules.render.report import Figure, Report, Step
from travelrules.rulebook.book import Rulebook
from travelrules.rules.daily_table import table_column, table_nm_per_day
from travelrules.rules.galleys import GalleyDay, galley_day
from travelrules.rules.sailing import standstill
from travelrules.rules.units import MILES, miles_in, show_knots
from travelrules.rules.vessel import USUAL_GALLEY
from travelrules.text.phrases import count, show


class GalleyInputs(ShipInputs):
    ship = Choice("Galley", galley_names, USUAL_GALLEY)
    crew = Choice("Rowers", ships.CREWS, "living")
    rating = ships.RATING.optional("{galley.rating.usual}")

    def day_for(self, successes: int) -> GalleyDay:
        return galley_day(self.sailing, self.wind, successes, self.book)


def _show_nm(nm: Fraction) -> str:
    return f"{show(nm, 1)} nm"


def describe(galley: GalleyInputs, odds: Odds[GalleyDay], figure: Figure, book: Rulebook) -> Report:
    day, miles = odds.typical, odds.mean * miles_in("nm", book)
    hourly = miles / galley.sailing.hours_under_way(book)
    of_the_roll = {
        "rowing_knots": float(day.rowing_knots),
        "rowing_hours": float(day.rowing_hours),
        "sailing_knots": float(day.sail.knots),
    }
    return Report(
        ["She covers " if galley.successes else "About ", figure, " a day."],
        [f"That is {MILES.show(miles)}, or {show(hourly, 1)} an hour. {_how(galley, day, book)}"],
        {"force": day.sail.force, **(of_the_roll if galley.successes else {})},
        [*sailing_steps(galley, day.sail, book), *_rowing_steps(galley, day)],
        storm_notes(day.sail.force, book),
        list(_table_remark(galley, odds.mean, book)),
    )


def _how(galley: GalleyInputs, day: GalleyDay, book: Rulebook) -> str:
    she = "She" if galley.successes else "She typically"
    sails = standstill(galley.sailing, galley.wind, book) or (
        f"sails at {show_knots(day.sail.knots)}, limited by {LIMITS[day.sail.limit]}"
    )
    rows = f"rows {count(day.rowing_hours, 'hour')} at {show_knots(day.oar_knots)}"
    if not galley.sailing.ship.multiplier:
        return f"She {sails}."
    if not day.rowing_hours:
        return f"Nobody rows. {she} {sails}."
    if day.sail.knots > day.oar_knots:
        return f"Sail beats oars. {she} {sails}."
    if day.sailing_hours:
        return f"{she} {rows}, then {sails}."
    return f"{she} {rows}, the oars' limit."


def _table_remark(galley: GalleyInputs, nm: Fraction, book: Rulebook) -> Iterator[Step]:
    if galley.difficulty or galley.sailing.ship.multiplier != 1:
        return
    sailing, wind = galley.sailing, galley.wind
    if table_column(wind, book) and (tabled := table_nm_per_day(sailing, wind, book)) != nm:
        text = f"The table of daily distances, which ignores the captain, says {_show_nm(tabled)}."
        yield Step("daily.or_dice", text)


def _rowing_steps(galley: GalleyInputs, day: GalleyDay) -> Iterator[Step]:
    tireless = galley.crew == "tireless"
    if day.rowing_hours:
        yield Step(
            "galley.tireless" if tireless else "galley.oars",
            f"A {galley.crew} crew rows a {galley.ship} at {show_knots(day.oar_knots)}"
            + (", with the multiplier." if galley.sailing.ship.multiplier != 1 else "."),
        )
        faster = show_knots(day.rowing_knots)
        yield Step("galley.faster", f"The faster of oars and sail is {faster}.")
    else:
        yield Step("galley.gale", f"Nobody rows at force {day.sail.force}.")
    spells = [(day.rowing_hours, day.rowing_knots), (day.sailing_hours, day.sail.knots)]
    terms = " + ".join(
        f"{count(hours, 'hour')} × {show_knots(knots)}" for hours, knots in spells if hours
    )
    shifts = "galley.tireless" if tireless else "galley.shifts"
    yield Step(
        "galley.anchor" if galley.anchor else shifts, f"{terms} = {_show_nm(day.nm_per_day)}."
    )


CALCULATOR = SpeedCalculator(
    "galley",
    GalleyInputs,
    GalleyInputs.day_for,
    "nm_per_day",
    _show_nm,
    describe,
    BOTCH,
    main_inputs=lambda form: ["wind", "difficulty", "crew", "rating"],
).calculator()
