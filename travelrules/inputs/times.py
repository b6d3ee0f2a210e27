"""Lengths of time, days and dates as people type them."""

import re
from fractions import Fraction
from math import ceil
from typing import TypeVar, cast

from travelrules.forms.fields import Field, Number, Ranged, Whole
from travelrules.journeys.calendar import LAST_DAY, Date, read_date, show_date, with_usual_names
from travelrules.odds import TENTHS
from travelrules.problems import InputError, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import HOURS_IN_A_DAY
from travelrules.text.number_words import LONGEST_PHRASE, days_in_digits
from travelrules.text.numerals import exact, normal_words, read_quantity
from travelrules.text.phrases import count, show
from travelrules.text.tidying import unhedged

HOUR = Fraction(1, HOURS_IN_A_DAY)
UNITS = {
    "minute": "min mins minute minutes",
    "hour": "h hr hrs hour hours",
    "day": "d day days",
    "week": "w wk wks week weeks",
    "fortnight": "fortnight fortnights",
    "month": "month months",
}
UNITS_BY_SPELLING = {each: unit for unit, spellings in UNITS.items() for each in spellings.split()}
T = TypeVar("T")


def _days_in(unit: str, book: Rulebook) -> Fraction:
    week, month = book.number("voyage.units.week"), book.number("voyage.calendar.month_days")
    lengths = [HOUR / 60, HOUR, Fraction(1), week, 2 * week, month]
    return dict(zip(UNITS, lengths, strict=True))[unit]


def _terms(text: str) -> list[str]:
    """Splits a time into terms, such as `a week and two days` into `1 week` and `2 days`."""
    if text.isdecimal() or len(text) > LONGEST_PHRASE:
        return [text]
    words = days_in_digits(unhedged(normal_words(text)))
    return re.split(
        r"(?<=[a-z])(?<!\d and)[.,]? ?(?:and |& )?(?=\d)", re.sub(r"\ban? ", "1 ", words)
    )


def read_days(text: str, book: Rulebook, bare: str = "day") -> Fraction:
    """Reads a time like `12 hours` or `1 week and 2 days`. A number alone is in the `bare` unit."""
    terms, days = _terms(text), Fraction(0)
    for number, typed in (read_quantity(each, thousands=True) for each in terms):
        if not (unit := UNITS_BY_SPELLING.get(typed or (bare if len(terms) == 1 else ""))):
            raise InputError(
                f"{quote(text)} is not a length of time. Use hours, days, weeks or months."
            )
        # A minus sign applies to every term: -1 day 12 hours is minus a day and a half.
        days += (-number if days < 0 else number) * _days_in(unit, book)
    return days


class Time(Ranged[T]):
    """A length of time, which is counted in `units`, and may be typed in any."""

    units = ("days",)
    keyboard = "text"  # A phone's number pad cannot type a unit.

    def number(self, text: str, book: Rulebook) -> Fraction:
        unit = UNITS_BY_SPELLING[self.units[0]]
        return read_days(text, book, unit) / _days_in(unit, book)

    def understood(self, value: T, book: Rulebook) -> str:
        return count(cast("Fraction", value), UNITS_BY_SPELLING[self.units[0]])


class Days(Time[Fraction], Number):
    pass


class Hours(Days):
    units, keyboard = ("hours",), "decimal"


class WholeHours(Time[int], Whole):
    units = ("hours",)


class WholeDays(Time[int], Whole):
    keyboard = "numeric"


class Tenths(Time[int]):
    """A time that is typed in days, and held in tenths of a day."""

    def parse(self, text: str, book: Rulebook) -> int:
        tenths = self.checked(text, book) * TENTHS
        # A time in other units is rounded up, as a leg's is.
        if tenths.denominator != 1 and re.fullmatch(r"[\W\d]+(?:d|days?)?", normal_words(text)):
            raise InputError("Time is counted in tenths of a day, like 0.5 or 2.3.")
        return ceil(tenths)

    def write(self, value: int, book: Rulebook) -> str:
        return exact(Fraction(value, TENTHS))

    def understood(self, value: int, book: Rulebook) -> str:
        return count(Fraction(value, TENTHS), "day")


class DateField(Field[T]):
    """A field for a date, which stays readable whatever house rules do to the calendar."""

    wide = True
    takes = "a date"

    def parse(self, text: str, book: Rulebook) -> T:
        return cast("T", read_date(text, book))

    def nearest(self, text: str, book: Rulebook) -> T | None:
        try:
            return cast("T", read_date(text, book, or_nearest=True))
        except InputError:
            return None

    def spelling(self, text: str, book: Rulebook) -> str:
        try:
            return with_usual_names(text, book)
        except InputError:
            return text

    def write(self, value: T, book: Rulebook) -> str:
        return (
            self.spelling(show_date(value, book), book) if isinstance(value, Date) else str(value)
        )

    def understood(self, value: T, book: Rulebook) -> str:
        return show_date(value, book) if isinstance(value, Date) else f"Day {value}"


class DayOrDate(DateField[int | Date]):
    takes = f"a day from 1 to {show(LAST_DAY)}, a number of weeks or months, or a date"

    def parse(self, text: str, book: Rulebook) -> int | Date:
        span = re.sub("^(?:day ?|in |within )", "", unhedged(normal_words(text)))
        if not set(re.findall(r"[^\W\d]+", " ".join(_terms(span)))) <= UNITS_BY_SPELLING.keys():
            return read_date(text, book)
        day = read_days(span, book)
        if day.denominator != 1 or not 1 <= day <= LAST_DAY:
            raise InputError(f"This must be a whole day from 1 to {show(LAST_DAY)}, or a date.")
        return int(day)
