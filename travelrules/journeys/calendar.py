"""Creation's calendar."""

import re
from math import ceil
from typing import NamedTuple

from travelrules.problems import InputError, quote
from travelrules.rulebook.book import Rulebook
from travelrules.text.numerals import LONGEST_NUMBER, normal_words

LAST_DAY = 4250
"""Odds and logs are followed this far."""


class Date(NamedTuple):
    day_of_year: int
    """Counted from 0."""
    year: int | None


def _months(book: Rulebook) -> list[tuple[str, int]]:
    """Each month's name and length, then Calibration's."""
    seasons, months = (
        book.text(f"voyage.calendar.{key}").split(", ") for key in ("seasons", "months")
    )
    days = book.whole("voyage.calendar.month_days")
    ordinary = [(f"{month} {season}", days) for season in seasons for month in months]
    return [*ordinary, ("Calibration", book.whole("voyage.calendar.calibration_days"))]


def year_days(book: Rulebook) -> int:
    return sum(days for _, days in _months(book))


def read_date(text: str, book: Rulebook) -> Date:
    words = normal_words(text[: 2 * LONGEST_NUMBER].replace(",", " "))
    match = re.fullmatch(
        r"(?:the )?([0-9]+)(?:st|nd|rd|th)? (?:day )?(?:of )?([a-z ]+?)"
        r"(?: (?:ry ?|realm year )?([0-9]{1,5})(?: ?ry)?)?",
        words.replace("r.y.", "ry"),
    )
    start = 0
    for name, days in _months(book):
        if match and match[2] == name.casefold():
            if not 1 <= int(match[1]) <= days:
                raise InputError(f"{name} has days 1 to {days}.")
            return Date(start + int(match[1]) - 1, int(match[3]) if match[3] else None)
        start += days
    raise InputError(
        f"{quote(text)} is not a date. Write it like 7 Ascending Water 768 or 3 Calibration."
    )


def show_date(date: Date, book: Rulebook) -> str:
    day = date.day_of_year
    for name, days in _months(book):
        if day < days:
            return f"{day + 1} {name}" + ("" if date.year is None else f" {date.year}")
        day -= days
    raise ValueError(f"{date} is past the end of the year")


def date_of_day(depart: Date | None, day: int, book: Rulebook) -> str | None:
    """The date of a voyage's day, where day 1 is the departure."""
    if depart is None:
        return None
    years, day_of_year = divmod(depart.day_of_year + day - 1, year_days(book))
    return show_date(Date(day_of_year, None if depart.year is None else depart.year + years), book)


def day_of_date(depart: Date, date: Date, book: Rulebook) -> int:
    """The voyage's day on `date`. Without both years, that is the next such date."""
    days = date.day_of_year - depart.day_of_year
    if date.year is None or depart.year is None:
        return days % year_days(book) + 1
    return days + (date.year - depart.year) * year_days(book) + 1


def day_number(days: float) -> int:
    """The day on which a voyage of this length arrives."""
    return max(1, ceil(days))
