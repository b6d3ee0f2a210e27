"""The inputs for a current, a river and a boat."""

from fractions import Fraction

from travelrules.forms.fields import Choice, Flag, Number, Whole
from travelrules.forms.inputs import Idle, Inputs
from travelrules.inputs.dice import Pool
from travelrules.inputs.distances import Mph
from travelrules.inputs.hulls import HullInputs, boat_names
from travelrules.journeys.leg_plan import MOST_CREWS, LegPlan
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import LARGEST_POOL, MOST_BONUS
from travelrules.text.numerals import read_quantity

CHANNEL = ("hazards", "twisty", "fast-water")
DIRECTIONS = {"downstream": "Downstream", "upstream": "Upstream"}
OWN_SPEED = Mph("Usual speed", 0, 2000, hint="In mph").formerly("Known speed").optional()


def _typical_currents(book: Rulebook) -> dict[str, str]:
    rule = "river.typical_currents"
    speeds = {book.text(f"{rule}.{row}.mph"): name for row, name in book.names(rule).items()}
    speeds[str(int(book.number(f"{rule}.flood_over")) + 1)] = "A flood, say"
    return {mph: f"{name}: {mph} mph" for mph, name in speeds.items()}


class Percentage(Number):
    def parse(self, text: str, book: Rulebook) -> Fraction:
        number = self.checked(text, book)
        if 0 < number < 1 and not read_quantity(text)[1]:
            raise InputError("This is a percentage: write 50 for half.")
        return number


class WaterInputs(Inputs):
    current = Mph("Current", 0, 50, "0", hint="0 is still water", presets=_typical_currents)
    direction = Choice("Heading", DIRECTIONS, "downstream")
    hazards = Whole(
        "Hazards",
        0,
        "{river.difficulty.most_hazards}",
        "0",
        hint="Difficulty for sandbars and logs",
    )
    twisty = Flag("Narrow, twisty banks")
    fast_water = Whole(
        "Fast water",
        0,
        "{river.difficulty.most_fast_water}",
        hint="Added difficulty. Blank: by the current",
    ).optional()


class BoatInputs(WaterInputs):
    speed = OWN_SPEED
    propulsion = Choice("Moved by", lambda book: book.names("river.speed"), "oars")
    strength = Number("Rowers' strength", 1, 40, "4", hint="Average Strength+Athletics")
    crew_share = Percentage(
        "Crew aboard", 0, 1000, "100", units=("%", "percent"), hint="% of a full crew"
    )
    endurance = Pool("Endurance pool", 1, LARGEST_POOL, "4", hint="Rowers' Stamina+Endurance")
    crews = Whole("Rowing crews", 1, MOST_CREWS, hint="They take turns").optional("1")
    pilot_bonus = Whole(
        "Pilot's bonus", 0, MOST_BONUS, hint="Successes for knowing the river"
    ).optional("0")


class PublishedBoat(HullInputs):
    hull = Choice("Published boat", boat_names).optional()


def idle_in_still_water(leg: LegPlan) -> Idle:
    if not leg.current:
        yield ["direction"], "there is no current"


def idle_in_a_boat(leg: LegPlan) -> Idle:
    yield from idle_in_still_water(leg)
    if leg.has_a_known_speed:
        yield ["propulsion", "strength", "crew-share"], "the boat's speed is given"
