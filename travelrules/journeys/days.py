"""One day of a leg: what the rolls give, and every way the rolls can fall."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.legs import GalleyLeg, MovingLeg, PaceLeg, RiverLeg, SeaLeg
from travelrules.journeys.weather import climate_winds
from travelrules.rulebook.book import Rulebook
from travelrules.rules.daily_table import table_nm_per_day
from travelrules.rules.galleys import galley_day
from travelrules.rules.rivers import RiverSpeed, endurance_hours, river_speed
from travelrules.rules.sailing import ZERO, hours_under_way, sailing_speed
from travelrules.rules.units import HOURS_IN_A_DAY, miles_in
from travelrules.rules.wind import force_of, is_storm


class Stretch(NamedTuple):
    hours: Fraction
    mph: Fraction


class Day(NamedTuple):
    miles: Fraction
    stretches: tuple[Stretch, ...] = ()
    """In order from dawn. A fixed pace has none."""
    aground: bool = False
    best: bool = False
    """No better roll at the helm would change it."""

    def hours_to_cover(self, miles: Fraction) -> Fraction | None:
        elapsed = ZERO
        for hours, mph in self.stretches:
            if hours * mph >= miles:
                return elapsed + miles / mph
            miles -= hours * mph
            elapsed += hours if mph else 0
        return None


class Weather(NamedTuple):
    """One wind that a leg may meet, and the days that it may bring."""

    chance: float
    storm: bool
    days: list[tuple[Day, float]]


def day_of(stretches: list[Stretch], *, aground: bool = False, best: bool = False) -> Day:
    first, *others = (hours * mph for hours, mph in stretches)
    return Day(sum(others, first), tuple(stretches), aground, best)


def sea_day(leg: SeaLeg, successes: int, book: Rulebook) -> Day:
    if isinstance(leg, GalleyLeg):
        galley = galley_day(leg, successes, book)
        sail = galley.sail
        knots = [(galley.rowing_hours, galley.rowing_knots), (galley.sailing_hours, sail.knots)]
    else:
        sail = sailing_speed(leg, leg, successes, book)
        knots = [(hours_under_way(leg.anchor, book), sail.knots)]
    stretches = [Stretch(hours, speed * miles_in("nm", book)) for hours, speed in knots]
    if leg.current:
        current = leg.current_mph(book)
        stretches = [Stretch(hours, max(ZERO, mph + current)) for hours, mph in stretches]
    return day_of(stretches, best=sail.limit != "roll")


def table_day(leg: SeaLeg, book: Rulebook) -> Day:
    nm = table_nm_per_day(leg, book)
    hours = hours_under_way(leg.anchor, book)
    knots = [(hours, nm / hours)]
    if isinstance(leg, GalleyLeg):
        # The table's figure includes her shift at the oars, which comes first.
        galley = galley_day(leg, 0, book)
        rowed = galley.rowing_hours * galley.oar_knots
        if galley.sailing_hours and rowed <= nm:
            sailed = (nm - rowed) / galley.sailing_hours
            knots = [(galley.rowing_hours, galley.oar_knots), (galley.sailing_hours, sailed)]
    return day_of([Stretch(hours, speed * miles_in("nm", book)) for hours, speed in knots])


def river_day(watches: list[tuple[Fraction, RiverSpeed]], rowing_hours: Fraction) -> Day:
    """Spend the rowing hours from dawn, through each watch's hours at its speed."""
    stretches = []
    aground = False
    for hours, speed in watches:
        rowed = min(hours, rowing_hours) if speed.strength else ZERO
        rowing_hours -= rowed
        stretches += [Stretch(rowed, speed.mph), Stretch(hours - rowed, speed.drift_mph)]
        under_way = rowed > 0 or (hours > 0 and speed.drifts)
        aground = aground or (speed.aground and under_way)
    return day_of(stretches, aground=aground)


def river_watches(
    leg: RiverLeg, successes: int, book: Rulebook
) -> list[tuple[Fraction, RiverSpeed]]:
    watches = [(leg.daylight, river_speed(leg, successes, book))]
    if leg.night != "moor":
        night = river_speed(leg, successes, book, light=leg.night)
        watches.append((HOURS_IN_A_DAY - leg.daylight, night))
    return watches


def rowing_hours(leg: RiverLeg, endurance_successes: int, book: Rulebook) -> Fraction:
    under_way = leg.daylight if leg.night == "moor" else Fraction(HOURS_IN_A_DAY)
    return min(under_way, leg.crews * endurance_hours(endurance_successes, book))


def possible_weather(leg: MovingLeg, book: Rulebook) -> list[Weather]:
    if isinstance(leg, PaceLeg):
        return [Weather(1, False, [(Day(leg.miles_per_day), 1)])]
    if isinstance(leg, RiverLeg):
        return [Weather(1, False, _possible_river_days(leg, book))]
    assert isinstance(leg, SeaLeg)
    winds = [(leg.wind, 100)] if leg.climate == "steady" else climate_winds(leg.climate, book)
    return [
        Weather(
            faces / 100,
            is_storm(force_of(wind, book), book),
            _possible_sea_days(leg.replace(wind=wind), book),
        )
        for wind, faces in winds
    ]


def mean_run(weathers: list[Weather]) -> float:
    return sum(w.chance * chance * float(day.miles) for w in weathers for day, chance in w.days)


def _possible_sea_days(leg: SeaLeg, book: Rulebook) -> list[tuple[Day, float]]:
    if leg.method == "table":
        return [(table_day(leg, book), 1)]
    odds = leg.odds(book)
    days = []
    for successes, ways in enumerate(odds.ways):
        day = sea_day(leg, successes, book)
        days.append((day, (sum(odds.ways[successes:]) if day.best else ways) / odds.total))
        if day.best:
            break
    return [(day, chance) for day, chance in days if chance]


def _possible_river_days(leg: RiverLeg, book: Rulebook) -> list[tuple[Day, float]]:
    shifts: dict[Fraction, float] = {}
    for successes, chance in leg.endurance_odds(book).chances():
        hours = rowing_hours(leg, successes, book)
        shifts[hours] = shifts.get(hours, 0) + float(chance)
    odds = leg.odds(book)
    days = []
    for successes, ways in enumerate(odds.ways):
        watches = river_watches(leg, successes, book)
        best = not any(speed.missed for _, speed in watches)
        piloted = (sum(odds.ways[successes:]) if best else ways) / odds.total
        days += [(river_day(watches, hours), piloted * share) for hours, share in shifts.items()]
        if best:
            break
    return [(day, chance) for day, chance in days if chance]
