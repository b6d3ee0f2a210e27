"""Small numbers that are written out, as in a date or a length of time."""

import re

CARDINALS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
)
TENS = {"twenty": 20, "twentieth": 20, "thirty": 30, "thirtieth": 30, "forty": 40, "fortieth": 40}
NUMBERS = TENS | {
    word: number for words in (CARDINALS, ORDINALS) for number, word in enumerate(words.split(), 1)
}


def in_digits(words: str) -> str:
    """`twenty-first` as `21`, in lower-case words."""

    def digits(match: re.Match[str]) -> str:
        parts = re.split("[ -]", match[0])
        if all(each in NUMBERS for each in parts):
            return str(sum(NUMBERS[each] for each in parts))
        return " ".join(str(NUMBERS.get(each, each)) for each in parts)

    return re.sub("(?:(?:twenty|thirty|forty)[ -])?[a-z]+", digits, words)
