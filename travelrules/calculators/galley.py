"""How far does a galley get in a day?"""

from collections.abc import Iterator
from fractions import Fraction

from travelrules.calculators import rolls
from travelrules.calculators.calculator import Calculator
from travelrules.calculators.rolls import Odds, Rolled
from travelrules.calculators.sail import BOTCH, LIMITS, sailing_steps, show_knots
from travelrules.calculators.storms import storm_notes
from travelrules.calculators.vessels import ship_picker, ship_saver
from travelrules.render.form import Form
from travelrules.render.markup import Html
from travelrules.render.report import Figure, Report, Step
from travelrules.rulebook.book import Rulebook
from travelrules.rules.galleys import Galley, GalleyDay, galley_day
from travelrules.rules.sailing import hours_under_way
from travelrules.rules.units import miles_in, show_miles
from travelrules.text.phrases import count, show


class GalleyInputs(Galley, Rolled):
    pass


def solve(galley: GalleyInputs, book: Rulebook) -> GalleyDay | Odds[GalleyDay]:
    return rolls.speed_or_odds(
        galley, lambda n: galley_day(galley, n, book), lambda day: day.nm_per_day, book
    )


def _show_nm(nm: Fraction) -> str:
    return f"{show(nm, 1)} nm"


def report(galley: GalleyInputs, result: GalleyDay | Odds[GalleyDay], book: Rulebook) -> Report:
    odds = isinstance(result, Odds)
    day, nm = (
        (result.typical, result.mean) if isinstance(result, Odds) else (result, result.nm_per_day)
    )
    miles = nm * miles_in("nm", book)
    hourly = miles / hours_under_way(galley.anchor, book)
    answer = Report(
        [
            "About " if odds else "She covers ",
            Figure("mean_nm_per_day" if odds else "nm_per_day", _show_nm(nm)),
            " a day.",
        ],
        [f"That is {show_miles(miles)}, or {show(hourly, 1)} an hour. {_how(day, odds)}"],
        {"force": day.sail.force},
        [*sailing_steps(galley, day.sail, book), *_rowing_steps(galley, day)],
        storm_notes(day.sail.force, book),
    )
    if isinstance(result, Odds):
        return rolls.with_odds(answer, galley, result, "nm_per_day", _show_nm, book)
    data = {
        "nm_per_day": float(nm),
        "force": day.sail.force,
        "rowing_knots": float(day.rowing_knots),
        "rowing_hours": float(day.rowing_hours),
        "sailing_knots": float(day.sail.knots),
    }
    return rolls.with_roll(answer._replace(data=data), galley, BOTCH, book)


def _how(day: GalleyDay, odds: bool) -> str:
    she = "She typically" if odds else "She"
    sails = f"sails at {show_knots(day.sail.knots)}, limited by {LIMITS[day.sail.limit]}"
    rows = f"rows {count(day.rowing_hours, 'hour')} at {show_knots(day.oar_knots)}"
    if not day.rowing_hours:
        return f"Nobody rows. {she} {sails}."
    if day.sail.knots > day.oar_knots:
        return f"Sail beats oars. {she} {sails}."
    return (
        f"{she} {rows}, then {sails}." if day.sailing_hours else f"{she} {rows}, the oars' limit."
    )


def _rowing_steps(galley: Galley, day: GalleyDay) -> Iterator[Step]:
    if day.rowing_hours:
        tireless = galley.crew == "tireless"
        yield Step(
            "galley.tireless" if tireless else "galley.oars",
            f"A {galley.crew} crew rows a {galley.ship} at {show_knots(day.oar_knots)}"
            + (", with the multiplier." if galley.multiplier != 1 else "."),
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
    rule = "galley.anchor" if galley.anchor else "galley.shifts"
    yield Step(rule, f"{terms} = {_show_nm(day.nm_per_day)}.")


def form(form: Form) -> Html:
    return rolls.roll_form(
        form, ["ship", "crew", "wind", "difficulty"], ship_picker(form), ship_saver(form)
    )


CALCULATOR = Calculator(
    "galley",
    GalleyInputs,
    solve,
    report,
    form,
    edits={"roll": rolls.roll_button(GalleyInputs), "odds": rolls.show_odds},
)
