"""Numbers as people type them."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from travelrules.problems import InputError, quote
from travelrules.text.number_words import SCALES, in_digits
from travelrules.text.tidying import as_seen, unhedged, unquoted

LONGEST_NUMBER = 40


def normal_words(text: str) -> str:
    """Returns text in lower case, with single spaces and plain signs in place of typeset ones."""
    if not text.isascii():
        # The space keeps 1½ from becoming 11/2.
        text = unicodedata.normalize("NFKC", re.sub("([¼-¾⅐-⅞])", r" \1", as_seen(text)))
        text = re.sub("[−‐-―]", "-", text.replace("⁄", "/"))
    return " ".join(text.casefold().split())


def read_quantity(text: str, *, thousands: bool = False) -> tuple[Fraction, str]:
    """Splits `1/2 knot` or `a league` into a number, and a unit without dots or spaces."""
    words = in_digits(unhedged(normal_words(unquoted(text))))
    words = re.sub("^an? (?=[a-z /]+$)", "1 ", words)
    if len(words) > LONGEST_NUMBER:
        raise InputError(f"{quote(text)} is too long: the limit is {LONGEST_NUMBER} characters.")
    words = re.sub(r"^(-?\d+)(?:-| and | & )(?=\d+/\d)", r"\1 ", words)
    match = re.fullmatch(r"([-+]?) ?([0-9.,][0-9., /]*)(\D*)", words)
    if not match:
        raise InputError(f"{quote(text)} is not a number. Write it in digits, like 12.")
    sign, digits, unit = match.groups()
    number = _read_digits(digits.strip(), thousands)
    unit = unit.strip().removeprefix("of a ")
    scale, _, rest = unit.partition(" ")
    # The k of `2k miles` is a thousand, but any other may be of kilometres.
    if scale in SCALES or (scale == "k" and rest and not digits.endswith(" ")):
        number, unit = number * SCALES.get(scale, SCALES["thousand"]), rest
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
    """Writes a number so that it reads back the same: as a decimal, or else as a fraction."""
    decimal = f"{Decimal(number.numerator) / number.denominator:f}"
    return decimal if Fraction(decimal) == number else str(number)
