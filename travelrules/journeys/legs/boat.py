"""A boat on a river, rowed, paddled or poled."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.day import Day, DayPart, Happening, PossibleDays, Rolls, days_by_roll
from travelrules.journeys.legs.leg import Call, Stall, Way, WaySetting
from travelrules.journeys.legs.streams import current_stall, describe_stream, pilot_stall
from travelrules.journeys.weather import WINDLESS, Weather
from travelrules.rulebook.book import Rulebook, Step
from travelrules.rules.charms import Charm, charmed_captain
from travelrules.rules.dice import Roll
from travelrules.rules.rivers import Boating, endurance_hours, pilot_difficulty, river_speed
from travelrules.rules.units import HOURS_IN_A_DAY, ZERO
from travelrules.rules.wind import Wind
from travelrules.text.phrases import count, show


class ByBoat(NamedTuple):
    """The `Way` of a boat, whose pilot and rowers roll each day."""

    boating: Boating
    daylight_hours: Fraction
    crews: int = 1
    night_light: str | None = None
    """None if the boat moors at night."""
    setting: WaySetting = "river"
    weather: Weather = WINDLESS
    rolls_storms: bool = False
    means: str = "boat"

    def charmed(self, charms: Sequence[Charm], book: Rulebook) -> Way:
        pilot = charmed_captain(self.boating.pilot, charms, book)
        return self._replace(boating=self.boating._replace(pilot=pilot))

    def call(self, wind: Wind | None, book: Rulebook) -> Call:
        by_day, *by_night = (_difficulty(each, book) for _, each in self._watches())
        at_night = "".join(f" by day and {each} by night, on the one roll" for each in by_night)
        against = (Step("voyage.river_day", f"The river: difficulty {by_day}{at_night}."),)
        return Call(self.boating.pilot, against, self.boating.boat.endurance_pool)

    def day(self, wind: Wind | None, rolls: Rolls, book: Rulebook) -> Day:
        return self._day(rolls.helm, self._rowing_hours(rolls.endurance, book), book)

    def possible_days(self, wind: Wind | None, book: Rulebook) -> PossibleDays:
        shifts: dict[Fraction, float] = defaultdict(float)
        for successes, chance in self.boating.boat.endurance_odds(book).chances():
            shifts[self._rowing_hours(successes, book)] += float(chance)

        def days_rowing(hours: Fraction) -> PossibleDays:
            return days_by_roll(self.boating.pilot, lambda roll: self._day(roll, hours, book), book)

        return [
            (day, chance * share)
            for hours, share in shifts.items()
            for day, chance in days_rowing(hours)
        ]

    def _watches(self) -> list[tuple[Fraction, Boating]]:
        watches = [(self.daylight_hours, self.boating)]
        if self.night_light:
            by_night = self.boating._replace(light=self.night_light)
            watches.append((HOURS_IN_A_DAY - self.daylight_hours, by_night))
        return watches

    def _rowing_hours(self, endurance_successes: int, book: Rulebook) -> Fraction:
        if not self.boating.boat.steady_mph(book):
            return ZERO
        each = endurance_hours(endurance_successes, book, racing=self.boating.racing)
        return min(sum((hours for hours, _ in self._watches()), ZERO), self.crews * each)

    def _day(self, roll: Roll, rowing_hours: Fraction, book: Rulebook) -> Day:
        """Spend the rowing hours from dawn, through each watch at its own speed."""
        parts = []
        hours_left, aground, best = rowing_hours, False, True
        for hours, boating in self._watches():
            speed = river_speed(boating, roll.successes, book)
            rowed = min(hours, hours_left)
            hours_left -= rowed
            parts += [DayPart(rowed, speed.mph), DayPart(hours - rowed, speed.drift_mph)]
            under_way = rowed > 0 or (hours > 0 and speed.drifts)
            aground = aground or (speed.aground and under_way)
            best = best and not speed.missed
        happenings: list[Happening] = ["collision"] if roll.botch else []
        if aground:
            happenings.append("aground")
        run = sum((hours * mph for hours, mph in parts), ZERO)
        return Day(run, tuple(parts), tuple(happenings), 0, rowing_hours, "oars" if best else None)

    def suspects(self, book: Rulebook) -> Iterator[tuple[Stall, Way]]:
        boat, pilot, river, *_ = self.boating
        usual = book.number("voyage.river_day.daylight")
        if self.daylight_hours < usual and not self.night_light:
            light = "little" if self.daylight_hours else "no"
            cause = f"there is {light} daylight, and the boat moors at night"
            yield Stall(cause, "Travel with more light."), self._replace(daylight_hours=usual)
        if boat.crew_share < 1 and boat.known_mph is None:
            cause = "the crew is too short" if boat.crew_share else "nobody is rowing"
            manned = self.boating._replace(boat=boat._replace(crew_share=Fraction(1)))
            yield Stall(cause, "Put more rowers aboard."), self._replace(boating=manned)
        if stall := current_stall(river, "Find stronger rowers", book):
            becalmed = self.boating._replace(river=river._replace(current=ZERO))
            yield stall, self._replace(boating=becalmed)
        first_watch = next((each for hours, each in self._watches() if hours), self.boating)
        difficulty = _difficulty(first_watch, book)
        if stall := pilot_stall(pilot, difficulty, book):
            skilled = self.boating._replace(pilot=pilot._replace(bonus=difficulty))
            yield stall, self._replace(boating=skilled)
        doubled = self.boating._replace(
            boat=boat._replace(strength=boat.strength * 2, known_mph=None)
        )
        stall = Stall("the crew rows too little each day", "Add crews or stronger rowers.")
        yield stall, self._replace(boating=doubled, crews=self.crews + 1)

    def describe(self, book: Rulebook) -> Step:
        boat, pilot, river, *_ = self.boating
        crews = count(self.crews, "crew")
        if boat.known_mph is None:
            rowers = f"by {boat.propulsion}, with {crews} of strength {show(boat.strength)}"
        else:
            rowers = f"at {show(boat.known_mph)} mph, with {crews}"
        dice = pilot.pool_words()
        text = f"{rowers}{describe_stream(river)}. The pilot rolls {dice} a day."
        return Step("voyage.river_day", text)


def _difficulty(boating: Boating, book: Rulebook) -> int:
    return sum(pilot_difficulty(boating.river, boating.light, book))
