"""How fast does she sail?"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from travelrules.calculators import rolls
from travelrules.calculators.calculator import Calculator
from travelrules.calculators.rolls import Odds, Rolled, show_successes
from travelrules.calculators.storms import storm_notes
from travelrules.calculators.vessels import ship_picker, ship_saver
from travelrules.render.form import Form
from travelrules.render.markup import Html
from travelrules.render.report import Figure, Note, Report, Step
from travelrules.rulebook.book import Rulebook
from travelrules.rules.sailing import Sailing, SailingSpeed, hours_under_way, sailing_speed
from travelrules.rules.units import miles_in, show_miles, show_miles_and_nm
from travelrules.rules.wind import describe_wind
from travelrules.text.phrases import count, percent, show

BOTCH = Note("sea.botch", "Botch", "A botch counts as no successes; you decide what goes wrong.")
LIMITS = {"roll": "the roll", "wind": "the wind", "hull": "her top speed"}


class SailInputs(Sailing, Rolled):
    pass


def solve(ship: SailInputs, book: Rulebook) -> SailingSpeed | Odds[SailingSpeed]:
    return rolls.speed_or_odds(
        ship, lambda n: sailing_speed(ship, ship, n, book), lambda speed: speed.knots, book
    )


def show_knots(knots: Fraction | float) -> str:
    return count(knots, "knot")


def report(ship: SailInputs, result: SailingSpeed | Odds[SailingSpeed], book: Rulebook) -> Report:
    odds = isinstance(result, Odds)
    speed, knots = (
        (result.typical, result.mean) if isinstance(result, Odds) else (result, result.knots)
    )
    hours = hours_under_way(ship.anchor, book)
    mph = knots * miles_in("nm", book)
    day = show_miles_and_nm(mph * hours, book)
    if speed.cap == 0:
        detail = "She is becalmed." if speed.force == 0 else "She is hove to in this wind."
    else:
        detail = f"That is {show_miles(mph)} an hour and {day} a day, {_limit(result)}."
    answer = Report(
        [
            "She averages " if odds else "She makes ",
            Figure("mean_knots" if odds else "knots", show_knots(knots)),
            ".",
        ],
        [detail],
        {"force": speed.force},
        [
            *sailing_steps(ship, speed, book),
            Step("sea.day", f"{show(hours)} hours under way at {show_knots(knots)}: {day}."),
        ],
        storm_notes(speed.force, book),
    )
    if isinstance(result, Odds):
        return rolls.with_odds(answer, ship, result, "knots", show_knots, book)
    data = {
        "knots": float(knots),
        "efficiency": float(speed.efficiency),
        "force": speed.force,
        "limit": speed.limit,
        "total": speed.total,
        "rolled_efficiency": float(speed.rolled_efficiency),
        "nm_per_day": float(knots * hours),
    }
    return rolls.with_roll(answer._replace(data=data), ship, BOTCH, book)


def _limit(result: SailingSpeed | Odds[SailingSpeed]) -> str:
    if not isinstance(result, Odds):
        return f"limited by {LIMITS[result.limit]}"
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for speed, chance in result.speeds:
        chances[speed.limit] += chance
    limit = LIMITS[max(chances, key=lambda each: chances[each])]
    return f"mostly limited by {limit}" if len(chances) > 1 else f"limited by {limit}"


def sailing_steps(ship: Sailing, speed: SailingSpeed, book: Rulebook) -> Iterator[Step]:
    yield Step("sea.wind", f"The wind is {describe_wind(ship.wind, book)}.")
    if ship.difficulty != speed.difficulty:
        yield Step(
            "sea.difficulty", f"Model 1 has no tacking: difficulty {ship.difficulty} is left out."
        )
    terms = (
        show_successes(speed.successes)
        + f" + {ship.bonus} bonus" * bool(ship.bonus)
        + f" + rating {ship.rating}"
        + f" − difficulty {speed.difficulty}" * bool(speed.difficulty)
    )
    if speed.floored:
        yield Step("sea.difficulty_floor", f"{terms} cannot fall below {speed.total}.")
    else:
        yield Step(
            "sea.tacking" if speed.difficulty else "sea.efficiency", f"{terms} = {speed.total}."
        )
    baseline, each = (book.text(f"sea.efficiency.{key}") for key in ("baseline", "per_success"))
    rolled = percent(speed.rolled_efficiency)
    yield Step("sea.efficiency", f"{baseline}% + {each}% × {speed.total} = {rolled} efficiency.")

    if speed.force == 0:
        yield Step("sea.wind_rounding", "In a calm the cap is 0%.")
    elif speed.cap == 0:
        yield Step("sea.hove_to", "The cap in this wind is 0%: she is hove to.")
    else:
        verdict = "so that holds" if speed.cap < speed.rolled_efficiency else f"so {rolled} stands"
        yield Step(
            f"sea.cap_model_{ship.model}",
            f"Model {ship.model} caps her at {percent(speed.cap)} in this wind, {verdict}.",
        )
    driven = show_knots(speed.wind_driven_knots)
    yield Step(
        "sea.efficiency", f"{percent(speed.efficiency)} of {show_knots(ship.wind)} = {driven}."
    )
    if speed.top_knots is not None:
        verdict = "so that holds" if speed.limit == "hull" else "which she does not pass"
        yield Step("sea.top_speed", f"Her top speed is {show_knots(speed.top_knots)}, {verdict}.")
    if ship.multiplier != 1:
        yield Step("sea.multiplier", f"× {show(ship.multiplier)} = {show_knots(speed.knots)}.")


def form(form: Form) -> Html:
    return rolls.roll_form(
        form, ["wind", "difficulty", "rating"], ship_picker(form), ship_saver(form)
    )


CALCULATOR = Calculator(
    "sail",
    SailInputs,
    solve,
    report,
    form,
    edits={"roll": rolls.roll_button(SailInputs), "odds": rolls.show_odds},
)
