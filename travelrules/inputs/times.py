"""Lengths of time, days and dates as people type them."""

import re
from fractions import Fraction
from math import ceil
from typing import TypeVar, cast

from travelrules.forms.fields import Field, Ranged
from travelrules.journeys.calendar import LAST_DAY, Date, read_date, show_date, with_usual_names
from travelrules.odds import TENTHS
from travelrules.problems import InputError, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import HOURS_IN_A_DAY
from travelrules.text.numerals import normal_words, read_quantity
from travelrules.text.phrases import count, show
from travelrules.text.tidying import unhedged

HOURS = ("hours", "hour", "hrs", "h")

T = TypeVar("T")


def read_days(text: str, book: Rulebook) -> Fraction:
    number, unit = read_quantity(text, thousands=True)
    if unit in ("", "d", "day", "days"):
        return number
    if unit in ("w", "wk", "wks", "week", "weeks"):
        return number * book.whole("voyage.units.week")
    if unit in ("month", "months"):
        return number * book.whole("voyage.calendar.month_days")
    raise InputError(f"{quote(text)} is not a length of time. Use days, weeks or months.")


class Days(Ranged[Fraction]):
    def __init__(
        self, label: str, least: int, most: int, default: str = "", hint: str = ""
    ) -> None:
        super().__init__(label, least, most, default, units=("days",), hint=hint)

    def parse(self, text: str, book: Rulebook) -> Fraction:
        return self.checked(read_days(text, book), book)

    def understood(self, value: Fraction, book: Rulebook) -> str:
        return count(value, "day")


class WholeDays(Days):
    def parse(self, text: str, book: Rulebook) -> Fraction:
        if (days := super().parse(text, book)).denominator != 1:
            raise InputError("This must be a whole number of days.")
        return days


class DaysInTenths(Days):
    def parse(self, text: str, book: Rulebook) -> Fraction:
        hours, unit = read_quantity(text, thousands=True)
        if unit in HOURS:
            return self.checked(Fraction(ceil(hours / HOURS_IN_A_DAY * TENTHS), TENTHS), book)
        if ((days := super().parse(text, book)) * TENTHS).denominator != 1:
            raise InputError("Time is counted in tenths of a day, like 0.5 or 2.3.")
        return days


class Dated(Field[T]):
    """A date outlasts any house rule for the calendar."""

    wide = True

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


class DateField(Dated[Date]):
    def accepts(self, book: Rulebook) -> str:
        return "a date"

    def parse(self, text: str, book: Rulebook) -> Date:
        return read_date(text, book)

    def understood(self, value: Date, book: Rulebook) -> str:
        return show_date(value, book)


class DayOrDate(Dated[int | Date]):
    def accepts(self, book: Rulebook) -> str:
        return f"a day from 1 to {show(LAST_DAY)}, a number of weeks or months, or a date"

    def parse(self, text: str, book: Rulebook) -> int | Date:
        words = unhedged(normal_words(text))
        span = re.fullmatch(r"(?:day ?|in )?([\W\d]+(?:d|days?|w|wks?|weeks?|months?)?)", words)
        if span is None:
            return read_date(text, book)
        day = read_days(span[1], book)
        if day.denominator != 1 or not 1 <= day <= LAST_DAY:
            raise InputError(f"This must be a whole day from 1 to {show(LAST_DAY)}, or a date.")
        return int(day)

    def understood(self, value: int | Date, book: Rulebook) -> str:
        return f"Day {value}" if isinstance(value, int) else show_date(value, book)
