"""Numbers as people type them, and as people like to read them."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from travelrules.problems import InputError, quote

LONGEST_NUMBER = 40

Real = Fraction | float | int


def normal_words(text: str) -> str:
    """Lower case, with single spaces and plain signs, whichever keyboard it came from."""
    if not text.isascii():
        # The space keeps 1½ from becoming 11/2.
        text = unicodedata.normalize("NFKC", re.sub("([¼-¾⅐-⅞])", r" \1", text))
        text = text.replace("⁄", "/").replace("−", "-").replace("–", "-")
    return " ".join(text.casefold().split())


def read_quantity(text: str, *, thousands: bool = False) -> tuple[Fraction, str]:
    """Split `1/2 knot` into its number and its unit, the unit without dots or spaces."""
    if len(text) > LONGEST_NUMBER:
        raise InputError(f"{quote(text)} is too long: the limit is {LONGEST_NUMBER} characters.")
    match = re.fullmatch(r"([-+]?) ?([0-9.,][0-9., /]*)(\D*)", normal_words(text))
    if not match:
        raise InputError(f"{quote(text)} is not a number. Write it in digits, like 12.")
    sign, digits, unit = match.groups()
    number = _read_digits(digits.strip(), thousands)
    return -number if sign == "-" else number, unit.replace(".", "").replace(" ", "")


def _read_digits(digits: str, thousands: bool) -> Fraction:
    if digits.isdecimal():
        return Fraction(int(digits))
    if re.fullmatch(r"\d+\.\d*|\.\d+|\d*,\d{1,2}", digits):
        return Fraction(digits.replace(",", "."))
    if thousands and re.fullmatch(r"[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?", digits):
        return Fraction(re.sub("[, ]", "", digits))
    if thousands and re.fullmatch(r"[1-9]\d{0,2}( \d{3})+,\d{1,2}", digits):
        return Fraction(digits.replace(" ", "").replace(",", "."))
    if mixed := re.fullmatch(r"(?:(\d+) )?(\d+) ?/ ?(0*[1-9]\d*)", digits):
        return int(mixed[1] or 0) + Fraction(int(mixed[2]), int(mixed[3]))
    if "," in digits:
        raise InputError(
            f"The comma in {quote(digits)} is unclear. "
            "Leave it out of thousands (2050), and use a point for decimals (2.05)."
        )
    raise InputError(f"{quote(digits)} is not a number. Write it like 12, 2.5 or 1/2.")


def exact(number: Fraction) -> str:
    """Text that reads back as the same number."""
    decimal = f"{Decimal(number.numerator) / number.denominator:f}"
    return decimal if Fraction(decimal) == number else str(number)


def show(number: Real, places: int = 2) -> str:
    """Rounded half up, without trailing zeros. A small number never shows as 0."""
    size = abs(float(number))
    while 0 < size < 0.5 / 10**places and places < 9:
        places += 1
    rounded = int(size * 10**places + 0.5 + 1e-9) / 10**places
    text = f"{rounded:,.{places}f}"
    return ("−" if number < 0 else "") + (text.rstrip("0").rstrip(".") if places else text)


def with_unit(text: str, unit: str) -> str:
    return text + unit if unit in ("", "%") else f"{text} {unit}"


def percent(share: Real) -> str:
    return f"{show(share * 100)}%"


def chance(share: Real) -> str:
    """A chance, never rounded to a certainty that it is not."""
    if 0 < share < 0.001:
        return "under 0.1%"
    if 0.999 < share < 1:
        return "over 99.9%"
    return f"{show(share * 100, 0 if 0.1 <= share <= 0.9 else 1)}%"


def count(number: Real, one: str, many: str = "", places: int = 2) -> str:
    shown = show(number, places)
    return f"{shown} {one if shown == '1' else many or one + 's'}"


def duration(hours: Real) -> str:
    whole, minutes = divmod(max(round(hours * 60), hours > 0), 60)
    parts = [count(whole, "hour")] * bool(whole) + [count(minutes, "minute")] * bool(minutes)
    return " ".join(parts) or "no time"


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final
