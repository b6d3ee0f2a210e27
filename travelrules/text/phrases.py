"""Numbers as people like to read them."""

from collections.abc import Iterable
from fractions import Fraction

Real = Fraction | float | int


def show(number: Real, places: int = 2) -> str:
    """Writes a number rounded half up, without trailing zeros. A small one never shows as 0."""
    size = abs(float(number))
    while 0 < size < 0.5 / 10**places and places < 9:
        places += 1
    rounded = int(size * 10**places + 0.5 + 1e-9) / 10**places
    text = f"{rounded:,.{places}f}"
    return ("−" if number < 0 else "") + (text.rstrip("0").rstrip(".") if places else text)


def with_unit(text: str, unit: str) -> str:
    return text + unit if unit in ("", "%") else f"{text} {unit}"


def span(first: int, last: int) -> str:
    """Writes a range of whole numbers, such as `3–5`, or just `3`."""
    return f"{first}–{last}" if first < last else str(first)


def percent(share: Real) -> str:
    return f"{show(share * 100)}%"


def show_chance(share: Real) -> str:
    """Writes a chance as a percentage, without ever rounding it to 0% or 100%."""
    if 0 < share < 0.001:
        return "under 0.1%"
    if 0.999 < share < 1:
        return "over 99.9%"
    return f"{show(share * 100, 0 if 0.1 <= share <= 0.9 else 1)}%"


REMOTE = 0.05
"""The chance below which nobody at the table would count on something."""


def odds_words(share: float) -> str:
    """Returns a chance as a Storyteller would say it before “that”, as in `7 in 10`."""
    if share < REMOTE:
        return "hardly a chance" if share else "no chance"
    if share > 1 - REMOTE:
        return "all but certain" if share < 1 else "it is certain"
    tenths = min(9, max(1, round(share * 10)))
    return "even odds" if tenths == 5 else f"{tenths} in 10"


def count(number: Real, one: str, many: str = "", places: int = 2) -> str:
    shown = show(number, places)
    return f"{shown} {one if shown == '1' else many or one + 's'}"


def duration(hours: Real) -> str:
    whole, minutes = divmod(max(round(hours * 60), hours > 0), 60)
    parts = [count(n, unit) for n, unit in [(whole, "hour"), (minutes, "minute")] if n]
    return " ".join(parts) or "no time"


def capitalised(words: str) -> str:
    """Returns the words with a capital first letter, and the rest as they are."""
    return words[:1].upper() + words[1:]


def as_a_sentence(words: str) -> str:
    return f"{capitalised(words)}."


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final
