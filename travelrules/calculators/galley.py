"""How far does a galley get in a day?"""

from collections.abc import Iterator
from fractions import Fraction
from operator import attrgetter

from travelrules.calculators import rolls
from travelrules.calculators.boarding import boarding_for
from travelrules.calculators.calculator import Calculator
from travelrules.calculators.rolls import Odds, Summary
from travelrules.calculators.sail import BOTCH, LIMITS, ShipInputs, sailing_steps, storm_notes
from travelrules.calculators.vessels import picker_for, ship_saver
from travelrules.forms.fields import Choice
from travelrules.inputs import ships
from travelrules.inputs.hulls import galley_names
from travelrules.render.form import Form
from travelrules.render.page import Layout
from travelrules.render.report import Report, Step
from travelrules.rulebook.book import Rulebook
from travelrules.rules.daily_table import table_column, table_nm_per_day
from travelrules.rules.galleys import GalleyDay, galley_day
from travelrules.rules.sailing import standstill
from travelrules.rules.units import MILES, miles_in, show_knots
from travelrules.rules.vessel import USUAL_GALLEY
from travelrules.text.phrases import count, show

NM_PER_DAY = attrgetter("nm_per_day")


class GalleyInputs(ShipInputs):
    ship = Choice("Galley", galley_names, USUAL_GALLEY)
    crew = Choice("Rowers", ships.CREWS, "living")
    rating = ships.RATING.optional("{galley.rating.usual}")


def solve(galley: GalleyInputs, book: Rulebook) -> GalleyDay | Odds[GalleyDay]:
    def day_for(successes: int) -> GalleyDay:
        return galley_day(galley.sailing, galley.wind, successes, book)

    return rolls.speed_or_odds(galley, day_for, NM_PER_DAY, book)


def _show_nm(nm: Fraction) -> str:
    return f"{show(nm, 1)} nm"


def report(galley: GalleyInputs, result: GalleyDay | Odds[GalleyDay], book: Rulebook) -> Report:
    summary: Summary[GalleyDay] = Summary.of(result, NM_PER_DAY)
    day, nm = summary.typical, summary.value
    miles = nm * miles_in("nm", book)
    hourly = miles / galley.sailing.hours_under_way(book)
    verb = "About " if summary.is_odds else "She covers "
    how = _how(galley, summary, book)
    answer = Report(
        [verb, summary.figure("nm_per_day", _show_nm(nm)), " a day."],
        [f"That is {MILES.show(miles)}, or {show(hourly, 1)} an hour. {how}"],
        {"force": day.sail.force},
        [*sailing_steps(galley, day.sail, book), *_rowing_steps(galley, day)],
        storm_notes(day.sail.force, book),
        list(_table_remark(galley, nm, book)),
    )
    if isinstance(result, Odds):
        return rolls.with_odds(answer, galley.captain, result, "nm_per_day", _show_nm, book)
    data = {
        "nm_per_day": float(nm),
        "force": day.sail.force,
        "rowing_knots": float(day.rowing_knots),
        "rowing_hours": float(day.rowing_hours),
        "sailing_knots": float(day.sail.knots),
    }
    return rolls.with_roll(answer._replace(data=data), galley, BOTCH, book)


def _how(galley: GalleyInputs, summary: Summary[GalleyDay], book: Rulebook) -> str:
    day, she = summary.typical, "She typically" if summary.is_odds else "She"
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
    is_plain = not galley.difficulty and galley.sailing.ship.multiplier == 1
    if is_plain and table_column(galley.wind, book):
        tabled = table_nm_per_day(galley.sailing, galley.wind, book)
        if tabled != nm:
            text = (
                f"The table of daily distances, which ignores the captain, says {_show_nm(tabled)}."
            )
            yield Step("daily.or_dice", text)


def _rowing_steps(galley: GalleyInputs, day: GalleyDay) -> Iterator[Step]:
    tireless = galley.crew == "tireless"
    if day.rowing_hours:
        yield Step(
            "galley.tireless" if tireless else "galley.oars",
            f"A {galley.crew} crew rows a {galley.ship} at {show_knots(day.oar_knots)}"
            + (", with the multiplier." if galley.sailing.ship.multiplier != 1 else "."),
        )
        yield Step(
            "galley.faster", f"The faster of oars and sail is {show_knots(day.rowing_knots)}."
        )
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


def form(form: Form) -> Layout:
    main = ["wind", "difficulty", "crew", "rating"]
    return rolls.roll_form(form, main, picker_for(form, "Ship", "galley"), ship_saver(form))


CALCULATOR = Calculator(
    "galley",
    GalleyInputs,
    solve,
    report,
    form,
    folds_exhibits=False,
    verbs=rolls.roll_verbs(GalleyInputs),
    boarding=boarding_for("galley", GalleyInputs),
)
