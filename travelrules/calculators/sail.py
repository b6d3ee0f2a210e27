"""How fast does she sail?"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from travelrules.calculators.rolls import Odds, RollInputs, SpeedCalculator
from travelrules.calculators.vessels import vessel_steps
from travelrules.forms.fields import Flag
from travelrules.forms.inputs import Idle
from travelrules.inputs import ships
from travelrules.inputs.charms import MULTIPLIER
from travelrules.inputs.dice import show_roll
from travelrules.inputs.hulls import HullInputs
from travelrules.inputs.wind import USUAL_WIND, WindField
from travelrules.render.report import Figure, Note, Report, Step
from travelrules.rulebook.book import Rulebook
from travelrules.rules.sailing import Sailing, SailingSpeed, sailing_speed, standstill
from travelrules.rules.units import MILES, miles_in, show_knots
from travelrules.rules.vessel import USUAL_RATING
from travelrules.rules.wind import describe_wind, is_storm
from travelrules.text.phrases import percent, show

BOTCH = Note("sea.botch", "Botch", "A botch counts as no successes; you decide what goes wrong.")
LIMITS = {"roll": "the roll", "wind": "the wind", "hull": "her top speed"}


class ShipInputs(RollInputs):
    """What the calculators for a sailing ship and for a galley both take."""

    rating = ships.RATING.optional(str(USUAL_RATING))
    difficulty = ships.DIFFICULTY
    multiplier = MULTIPLIER
    wind = WindField(USUAL_WIND)
    model = ships.MODEL
    anchor = Flag("Anchors each night")

    @cached_property
    def sailing(self) -> Sailing:
        return self.vessel.sailing(self.difficulty, self.model, self.anchor, self.book)

    def idle(self, book: Rulebook) -> Idle:
        yield from self.idle_once_rolled(book)
        if self.model == "1":
            yield ["difficulty"], "Model 1 has no tacking"


class SailInputs(ShipInputs, HullInputs):
    hull = ships.PUBLISHED_SHIP

    def speed_for(self, successes: int) -> SailingSpeed:
        return sailing_speed(self.sailing, self.wind, successes, self.book)


def describe(ship: SailInputs, odds: Odds[SailingSpeed], figure: Figure, book: Rulebook) -> Report:
    speed, hours = odds.typical, ship.sailing.hours_under_way(book)
    mph = odds.mean * miles_in("nm", book)
    day = MILES.show_both(mph * hours, book)
    detail = f"That is {MILES.show(mph)} an hour and {day} a day, {_limit(odds)}."
    if cause := standstill(ship.sailing, ship.wind, book):
        detail = f"She {cause}."
    of_the_roll = {
        "efficiency": float(speed.efficiency),
        "limit": speed.limit,
        "total": speed.total,
        "rolled_efficiency": float(speed.rolled_efficiency),
        "nm_per_day": float(speed.knots * hours),
    }
    last = Step("sea.day", f"{show(hours)} hours under way at {figure.text}: {day}.")
    return Report(
        ["She makes " if ship.successes else "She averages ", figure, "."],
        [detail],
        {"force": speed.force, **(of_the_roll if ship.successes else {})},
        [*sailing_steps(ship, speed, book), last],
        storm_notes(speed.force, book),
    )


def storm_notes(force: int, book: Rulebook) -> list[Note]:
    if not is_storm(force, book):
        return []
    text = f"At force {force}, the storm rolls of {book.text('sea.storm.source')} are due."
    return [Note("sea.storm", "Storm rolls due", f"{text} Her speed assumes that she makes them.")]


def _limit(odds: Odds[SailingSpeed]) -> str:
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for speed, chance in odds.speeds:
        chances[speed.limit] += chance
    limit = LIMITS[max(chances, key=lambda each: chances[each])]
    return f"mostly limited by {limit}" if len(chances) > 1 else f"limited by {limit}"


def _verdict(is_limited: bool) -> str:
    """Says whether a limit that has just been named is what sets the speed."""
    return "so that holds" if is_limited else "which she does not pass"


def sailing_steps(ship: ShipInputs, speed: SailingSpeed, book: Rulebook) -> Iterator[Step]:
    rating, multiplier, *_ = ship.sailing.ship
    yield from vessel_steps(ship.vessel, book)
    yield Step("sea.wind", f"The wind is {describe_wind(ship.wind, book)}.")
    if ship.difficulty != speed.difficulty:
        yield Step(
            "sea.difficulty", f"Model 1 has no tacking: difficulty {ship.difficulty} is left out."
        )
    terms = f"{show_roll(speed.successes, ship.captain.bonus)} + rating {rating}"
    if speed.difficulty:
        terms += f" − difficulty {speed.difficulty}"
    if speed.floored:
        yield Step("sea.difficulty_floor", f"{terms} cannot fall below {speed.total}.")
    else:
        rule = "sea.tacking" if speed.difficulty else "sea.efficiency"
        yield Step(rule, f"{terms} = {speed.total}.")
    baseline, each = (book.text(f"sea.efficiency.{key}") for key in ("baseline", "per_success"))
    rolled = percent(speed.rolled_efficiency)
    yield Step("sea.efficiency", f"{baseline}% + {each}% × {speed.total} = {rolled} efficiency.")

    if speed.force == 0:
        yield Step("sea.wind_rounding", "In a calm the cap is 0%.")
    elif speed.cap == 0:
        yield Step("sea.hove_to", "The cap in this wind is 0%: she is hove to.")
    else:
        verdict = _verdict(speed.cap < speed.rolled_efficiency)
        yield Step(
            f"sea.cap_model_{ship.model}",
            f"Model {ship.model} caps her at {percent(speed.cap)} in this wind, {verdict}.",
        )
    wind, driven = show_knots(ship.wind), show_knots(speed.wind_driven_knots)
    yield Step("sea.efficiency", f"{percent(speed.efficiency)} of {wind} = {driven}.")
    if speed.top_knots is not None:
        verdict = _verdict(speed.limit == "hull")
        yield Step("sea.top_speed", f"Her top speed is {show_knots(speed.top_knots)}, {verdict}.")
    if multiplier != 1:
        yield Step("sea.multiplier", f"× {show(multiplier)} = {show_knots(speed.knots)}.")


CALCULATOR = SpeedCalculator(
    "sail",
    SailInputs,
    SailInputs.speed_for,
    "knots",
    show_knots,
    describe,
    BOTCH,
    main_inputs=lambda form: ["wind", "difficulty", "rating"],
).calculator()
