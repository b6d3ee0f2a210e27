"""Creation's calendar."""

import re
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from travelrules.problems import InputError, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rulebook.calendar_names import YEARS_END
from travelrules.text.keys import bare_words
from travelrules.text.number_words import days_in_digits
from travelrules.text.numerals import normal_words

LAST_DAY = 4250
"""Odds and logs are followed this far."""
LONGEST_DATE = 120

CLOCK = r"\b\d\d?(?:(?:[:.]\d\d)? ?(?:[ap]\.?m\b|o['’ ]?clock)|(?::\d\d)+)"
ASIDES = (
    r"\b(?:[a-z]+ ?day|day|month|the|of|on|in|at|early|late|dawn|sunrise|morning|noon|afternoon"
    r"|evening|sunset|dusk|night|midnight|sun|mon|tues?|wed|thur?s?|fri|sat)\b"
    r"|(?<=\d)(?:st|nd|rd|th)\b"
)
"""A weekday, a time of day and small words, none of which changes the date."""
DAY, YEAR = "(?P<day>[0-9]+|LAST)", "(?P<year>[0-9]{1,5})"
SHAPES = [
    f"{DAY} MONTH(?: (?:RY )?{YEAR}(?: RY)?)?",
    f"MONTH {DAY}(?: (?:RY )?{YEAR}(?: RY)?)?",
    f"(?=RY|[0-9]+ RY)(?:RY )?{YEAR}(?: RY)? {DAY} MONTH",
    f"(?=RY|[0-9]+ RY)(?:RY )?{YEAR}(?: RY)? MONTH {DAY}",
]
SHORT_FOR = {"asc": "ascending", "res": "resplendent", "resp": "resplendent", "desc": "descending"}


class Date(NamedTuple):
    day_of_year: int
    """Counted from 0."""
    year: int | None


class Month(NamedTuple):
    name: str
    start: int
    """Its first day, as a day of the year."""
    days: int


def _names(part: str, book: Rulebook) -> list[str]:
    return book.text(f"voyage.calendar.{part}").split(", ")


@lru_cache(maxsize=8)
def _months(book: Rulebook) -> list[Month]:
    """Lists the months in order, with Calibration last."""
    seasons, names = _names("seasons", book), _names("months", book)
    if len(names) < len(seasons):
        names = [f"{month} {season}" for season in seasons for month in names]
    days = book.whole("voyage.calendar.month_days")
    last = Month(YEARS_END, len(names) * days, book.whole("voyage.calendar.calibration_days"))
    return [*(Month(name, place * days, days) for place, name in enumerate(names)), last]


@lru_cache(maxsize=8)
def _months_by_spelling(book: Rulebook) -> dict[str, Month]:
    """Indexes the months by name, and by usual name too, so that a date outlasts a renaming."""

    def places(part: str) -> list[tuple[str, int]]:
        usual, own = _names(part, book.standard), _names(part, book)
        is_alike = len(own) == len(usual)
        return [
            (name, own.index(name) if is_alike and name in own else place)
            for place, name in enumerate(usual)
        ]

    months, in_a_season = _months(book), places("months")
    usual = {
        _date_words(f"{month} {season}"): months[nth_season * len(in_a_season) + nth_month]
        for season, nth_season in places("seasons")
        for month, nth_month in in_a_season
    }
    short = {
        name.replace(word, shorter): month
        for shorter, word in SHORT_FOR.items()
        for name, month in usual.items()
    }
    return short | usual | {_date_words(month.name): month for month in months}


def _date_words(text: str) -> str:
    return bare_words(normal_words(text).replace("r.y.", "ry "))


def _shape(words: str) -> str:
    """Reduces a date to the numbers and the marks that `SHAPES` has."""
    words = re.sub(
        r"(?<![a-z])(?:ry|realm year|year|realm)(?![a-z])", " RY ", days_in_digits(words)
    )
    return " ".join(re.sub(ASIDES, " ", words.replace(" last ", " LAST ")).split())


def year_days(book: Rulebook) -> int:
    return sum(month.days for month in _months(book))


def read_date(text: str, book: Rulebook, *, or_nearest: bool = False) -> Date:
    """Reads a typed date. With `or_nearest`, a day past its month's end is the last day."""
    words = re.sub(CLOCK, " ", normal_words(text)) if len(text) <= LONGEST_DATE else ""
    # Punctuation is passed over, but not a sign, a point or a dash that would change a number.
    is_plain = not re.search(r"(?<!\w)-\d|\d[./]\d|\b\d\d? ?- ?\d\d?\b", words)
    words = f" {_date_words(words)} " if is_plain else ""
    months = _months_by_spelling(book)
    for name in sorted((name for name in months if f" {name} " in words), key=len, reverse=True):
        shape = _shape(words.replace(f" {name} ", " MONTH ", 1))
        if match := next(filter(None, (re.fullmatch(each, shape) for each in SHAPES)), None):
            month, year = months[name], match["year"]
            day = month.days if match["day"] == "LAST" else int(match["day"])
            day = min(day, month.days) if or_nearest else day
            if not 1 <= day <= month.days:
                raise InputError(f"{month.name} has days 1 to {month.days}.")
            return Date(month.start + day - 1, int(year) if year else None)
    example = months["ascending water"].name
    raise InputError(
        f"{quote(text)} is not a date. Write it like 7 {example} 768 or 3 Calibration."
    )


def with_usual_names(text: str, book: Rulebook) -> str:
    """Rewrites a date so that it can be read whatever the table comes to call its months."""
    date, usual = read_date(text, book), [month.name for month in _months(book.standard)]
    if [month.name for month in _months(book)] == usual:
        return text
    own = next(month for month in reversed(_months(book)) if month.start <= date.day_of_year)
    names = (name for name in usual if _months_by_spelling(book)[_date_words(name)] == own)
    return show_date(date, book).replace(own.name, next(names, own.name))


def show_date(date: Date, book: Rulebook) -> str:
    for name, start, days in _months(book):
        if (day := date.day_of_year - start + 1) <= days:
            return f"{day} {name}" + ("" if date.year is None else f" {date.year}")
    raise ValueError(f"{date} is past the end of the year")


def date_on(depart: Date, day: int, book: Rulebook) -> Date:
    """Returns the date of a voyage's day, where day 1 is the departure."""
    years, day_of_year = divmod(depart.day_of_year + day - 1, year_days(book))
    return Date(day_of_year, None if depart.year is None else depart.year + years)


def date_of_day(depart: Date | None, day: int, book: Rulebook) -> str | None:
    return depart and show_date(date_on(depart, day, book), book)


def moon_on(date: Date, book: Rulebook) -> str:
    """Returns `new`, `full` or `absent`, or a blank on any other day (`voyage.moon`)."""
    if date.day_of_year >= _months(book)[-1].start:
        return "absent"
    days = book.whole("voyage.calendar.month_days")
    return {days // 2: "full", 0: "new"}.get(date.day_of_year % days, "")


def season_of_day(depart: Date | None, day: int, book: Rulebook) -> str:
    """Returns the usual name of a day's season, even if it is renamed. It is blank with no date."""
    if depart is None:
        return ""
    own, usual = _names("seasons", book), _names("seasons", book.standard)
    season_days = _months(book)[-1].start // len(own)
    at = (depart.day_of_year + day - 1) % year_days(book) // season_days
    return YEARS_END if at >= len(own) else own[at] if own[at] in usual else usual[at]


def day_of_date(depart: Date, date: Date, book: Rulebook) -> int:
    """Returns the voyage's day on `date`. Without both years, that is the next such date."""
    days = date.day_of_year - depart.day_of_year
    if date.year is None or depart.year is None:
        return days % year_days(book) + 1
    return days + (date.year - depart.year) * year_days(book) + 1


def day_number(days: float) -> int:
    """Returns the day on which a voyage of this length arrives."""
    return max(1, ceil(days))
