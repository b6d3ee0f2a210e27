"""Turns numbers that are written out in lower-case words into digits, and small ones back."""

import re
from fractions import Fraction

CARDINALS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000}
NUMBERS = {
    **{word: number for number, word in enumerate(["zero", *CARDINALS.split()])},
    **{word: 10 * number for number, word in enumerate(TENS.split(), 2)},
}
DAYS = {"twentieth": 20, "thirtieth": 30, "fortieth": 40} | {
    word: number for number, word in enumerate(ORDINALS.split(), 1)
}
PARTS = {"half": 2, "quarter": 4, "quarters": 4}
WORDS = {*NUMBERS, *SCALES, *PARTS}
LONGEST_PHRASE = 120

_UNIT = "|".join(CARDINALS.split()[:9])
_SMALL = rf"(?:(?:{TENS.replace(' ', '|')})[ -](?:{_UNIT})|{'|'.join(NUMBERS)})(?![a-z])"
# In "half a dozen", the half is what multiplies.
_ONE = "(?<!half )(?<!of )a"
_HUNDREDS = rf"(?:(?:{_ONE}|{_SMALL})[ -](?:dozen|hundred(?:(?: and)?[ -]{_SMALL})?)|{_SMALL})"
WHOLE = rf"(?<![a-z])(?:(?:{_ONE}|{_HUNDREDS})[ -]thousand(?:,?(?: and)? {_HUNDREDS})?|{_HUNDREDS})"


def _whole(match: re.Match[str]) -> str:
    total = group = 0
    for word in re.findall("[a-z]+", match[0]):
        group = (group or 1) * SCALES[word] if word in SCALES else group + NUMBERS.get(word, 0)
        if word == "thousand":
            total, group = group, 0
    return str(total + group)


def _part(match: re.Match[str]) -> str:
    return f"{Fraction(int(match[1] or 1), PARTS[match[2]])} "


def _half_more(match: re.Match[str]) -> str:
    return f"{match[1] or 1} 1/2 {match[2]}"


def in_digits(words: str) -> str:
    """Returns words with their numbers in digits, such as `two and a half` as `2 and 1/2`."""
    # Most texts have no such word, and the patterns are slow to compile in a browser.
    if len(words) > LONGEST_PHRASE or WORDS.isdisjoint(re.findall("[a-z]+", words)):
        return words
    words = re.sub(WHOLE, _whole, words)
    words = re.sub(r"(?:\ban?|(\d+)) ([a-z]+) and a half\b", _half_more, words)
    part = rf"(?:\ba |(\d+)[ -])?\b({'|'.join(PARTS)})\b(?: of)?(?: an?\b)?[ -]?"
    return re.sub(part, _part, words).strip()


def days_in_digits(words: str) -> str:
    """Returns the words of a date with their numbers in digits, such as `twenty-first` as `21`."""

    def digits(match: re.Match[str]) -> str:
        day = DAYS.get(match[2])
        return str(NUMBERS.get(match[1], 0) + day) if day else match[0]

    return in_digits(re.sub("(?:(twenty|thirty|forty)[ -])?([a-z]+)", digits, words))


def in_words(number: int) -> str:
    """Spells out a number from one to nineteen, and gives any other in digits."""
    words = CARDINALS.split()
    return words[number - 1] if 0 < number <= len(words) else f"{number:,}"
