"""The kinds of leg, and the voyage that lists them."""

from collections.abc import Iterator, Mapping
from typing import Any

from travelrules.forms.fields import Choice, Flag, Number, Text, Whole, key_name
from travelrules.forms.inputs import Inputs, Many
from travelrules.journeys.calendar import LAST_DAY, Date, DateField, DayOrDate, day_of_date
from travelrules.journeys.weather import climate_names
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.daily_table import beyond_the_table
from travelrules.rules.galleys import Galley
from travelrules.rules.helm import MOST_SUCCESSES
from travelrules.rules.rivers import River, Stream
from travelrules.rules.sailing import Sailing
from travelrules.rules.units import (
    HOURS,
    HOURS_IN_A_DAY,
    LONGEST_LEG_MILES,
    DailyDistance,
    Distance,
)
from travelrules.rules.wind import Wind
from travelrules.text.phrases import listed

MOST_LEGS = 50
MOST_OVERRIDES = 1000
LARGEST_SEED = 2**63 - 1
KINDS = {"sail": "Sail", "galley": "Galley", "river": "River", "pace": "Fixed pace", "stay": "Stay"}


def sample_distances(book: Rulebook) -> dict[str, str]:
    rule = "voyage.distances"
    return {
        f"{book.text(f'{rule}.{row}.miles')} miles": f"Chiaroscuro to {name}"
        for row, name in book.names(rule).items()
    }


def _nights(book: Rulebook) -> dict[str, str]:
    lights = book.names("river.light")
    return {"moor": "Moored"} | {light: name for light, name in lights.items() if light != "day"}


class Leg(Inputs):
    kind = Choice("Kind", KINDS)
    name = Text("Name").optional()

    @classmethod
    def unknown(cls, name: str) -> str:
        if kinds := [kind for kind, inputs in LEGS.items() if name in inputs.fields]:
            return f"Only a {listed(kinds, 'or')} leg takes this."
        return super().unknown(name)

    @property
    def title(self) -> str:
        return self.name or KINDS[self.kind]


class Stay(Leg):
    days = Number("Days", 0, LAST_DAY, units=("days", "day", "d"))


class MovingLeg(Leg):
    distance = Distance("Distance", hint="Miles, nm or km", presets=sample_distances)


class PaceLeg(MovingLeg):
    miles_per_day = DailyDistance("Miles a day", 0, LONGEST_LEG_MILES)


class SeaLeg(Stream, Sailing, MovingLeg):
    climate = Choice("Weather", climate_names, "steady")
    method = Choice("Method", {"dice": "Roll the dice", "table": "Daily table"}, "dice")

    def beyond_the_table(self, book: Rulebook) -> Iterator[tuple[str, str]]:
        if self.climate != "steady":
            yield "climate", "changing weather"
        if self.current:
            yield "current", "a current"
        yield from beyond_the_table(self, book)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.method == "table":
            for name, what in self.beyond_the_table(book):
                yield Problem(f"The daily table does not cover {what}. Use the dice method.", name)


class GalleyLeg(SeaLeg, Galley):
    pass


class RiverLeg(River, MovingLeg):
    crews = Whole("Crews", 1, 6, "1", hint="They row in turn")
    daylight = Number(
        "Daylight",
        0,
        HOURS_IN_A_DAY,
        "{voyage.river_day.daylight}",
        units=HOURS,
        hint="Hours",
    )
    night = Choice("At night", _nights, "moor")


LEGS: dict[str, type[Leg]] = {
    "sail": SeaLeg,
    "galley": GalleyLeg,
    "river": RiverLeg,
    "pace": PaceLeg,
    "stay": Stay,
}


def leg_inputs(given: Mapping[Any, object], book: Rulebook) -> type[Leg]:
    kind = next((value for key, value in given.items() if key_name(key) == "kind"), None)
    if not kind:
        choices = Leg.fields["kind"].accepts(book)
        raise InputError(Problem(f"Every leg needs a kind: {choices}.", "kind"))
    try:
        return LEGS[Leg.fields["kind"].read(kind, book)]
    except InputError as error:
        raise InputError(*error.under("kind")) from None


class Override(Inputs):
    """What the Storyteller has set for one day of the log."""

    day = Whole("Day", 1, LAST_DAY)
    wind = Wind().optional()
    successes = Whole("Successes rolled", 0, MOST_SUCCESSES).optional()
    botch = Flag("The roll botched")

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.botch and self.successes:
            yield Problem("A botch has no successes. Give one or the other.", "successes")


class Voyage(Inputs):
    name = Text("Voyage name").optional()
    depart = DateField("Departure date", hint="Like 7 Ascending Water 768").optional()
    deadline = DayOrDate("Deadline", hint="A day number or a date").optional()
    legs = Many("Legs", leg_inputs, 1, MOST_LEGS)
    seed = Whole("Seed", 0, LARGEST_SEED, "1", hint="Same seed, same dice")
    overrides = Many("Days you have set", lambda given, book: Override, 0, MOST_OVERRIDES)

    def deadline_day(self, book: Rulebook) -> int | None:
        if isinstance(self.deadline, Date):
            return self.depart and day_of_date(self.depart, self.deadline, book)
        return self.deadline

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if isinstance(self.deadline, Date):
            day = self.deadline_day(book)
            if self.depart is None or day is None:
                yield Problem("A date needs a departure date. Or give a day number.", "deadline")
            elif self.deadline.year is not None and self.depart.year is None:
                yield Problem("Give the departure a year too, or leave this one out.", "deadline")
            elif day < 1:
                yield Problem("This is before the departure.", "deadline")
            elif day > LAST_DAY:
                yield Problem(f"This is too late: the limit is day {LAST_DAY:,}.", "deadline")
        seen = set()
        for number, override in enumerate(self.overrides, 1):
            if override.day in seen:
                yield Problem(f"Day {override.day} is set twice.", f"overrides.{number}.day")
            seen.add(override.day)
