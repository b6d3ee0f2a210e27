"""Pools and rolls as people type them."""

import re

from travelrules.forms.fields import Field, Whole
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import USUAL_CAPTAIN
from travelrules.rules.dice import LARGEST_POOL, MOST_SUCCESSES, Roll, read_faces
from travelrules.text.numerals import normal_words
from travelrules.text.phrases import count

MOST_RECORDED_SUCCESSES = 3 * MOST_SUCCESSES
"""The limit on a stored roll, which Charms and house rules can make larger than a typed one."""


def show_successes(successes: int) -> str:
    return count(successes, "success", "successes")


def show_roll(successes: int, bonus: int) -> str:
    return f"{show_successes(successes)} + {bonus} bonus" if bonus else show_successes(successes)


def typed_faces(text: str, book: Rulebook) -> tuple[int, ...]:
    """Returns the faces in text like `1 7 5 9 10`, or none if it is not a list of faces."""
    words = re.split(r"[ ,]+", normal_words(text).strip("[](), "), maxsplit=LARGEST_POOL)
    sides = map(str, range(1, book.whole("dice.roll.sides") + 1))
    return tuple(map(int, words)) if set(words) <= set(sides) else ()


class Pool(Whole):
    def __init__(self, label: str, default: str, hint: str) -> None:
        super().__init__(label, 1, LARGEST_POOL, default, units=("dice", "d", "die"), hint=hint)

    def parse(self, text: str, book: Rulebook) -> int:
        die = f"d{book.text('dice.roll.sides')}"
        return super().parse(normal_words(text).removesuffix("s").removesuffix(die), book)


class Doubles(Whole):
    def __init__(self) -> None:
        super().__init__("Doubles from", 7, 10, hint="9 for double 9s")

    def parse(self, text: str, book: Rulebook) -> int:
        return super().parse(re.sub(r"^doubles? ?|['’]?s$", "", normal_words(text)), book)

    def understood(self, value: int, book: Rulebook) -> str:
        return f"Double {value}s"


SUCCESS_COUNT = Whole("Successes", 0, MOST_SUCCESSES, units=("successes", "success", "sux"))


class Successes(Field[Roll]):
    """A number of successes, or the faces that gave them. Faces are counted as a hero's."""

    keyboard = "numeric"

    def accepts(self, book: Rulebook) -> str:
        return f"0 to {MOST_SUCCESSES}, or the faces, like 1 7 5 9 10"

    def parse(self, text: str, book: Rulebook) -> Roll:
        faces = typed_faces(text, book)
        # Two numbers with only a comma between them are a decimal.
        if len(faces) > 2 or (len(faces) == 2 and " " in text):
            return read_faces(faces, USUAL_CAPTAIN.doubles_from(book), book)
        if re.fullmatch(r"\d+(,? \d+)+", normal_words(text)):
            sides = book.text("dice.roll.sides")
            raise InputError(f"Give up to {LARGEST_POOL} faces from 1 to {sides}, or one number.")
        return Roll((), SUCCESS_COUNT.parse(text, book), botch=False)

    def write(self, value: Roll, book: Rulebook) -> str:
        return value.faces_text() if len(value.faces) > 1 else str(value.successes)

    def understood(self, value: Roll, book: Rulebook) -> str:
        return f"The faces of {count(len(value.faces), 'die', 'dice')}" if value.faces else ""


class Faces(Field[tuple[int, ...]]):
    def accepts(self, book: Rulebook) -> str:
        return "the faces, like 1 7 5 9 10"

    def parse(self, text: str, book: Rulebook) -> tuple[int, ...]:
        # Any face is accepted, since a record may outlive a house rule that changes the die.
        words = text.strip("[]").replace(",", " ").split()
        if not all(word.isascii() and word.isdecimal() and len(word) < 3 for word in words):
            raise InputError("Write the faces with spaces between, like 1 7 5 9 10.")
        return tuple(map(int, words))

    def read(self, given: object, book: Rulebook) -> tuple[int, ...]:
        if isinstance(given, list | tuple):
            given = " ".join(map(str, given))
        return super().read(given, book)

    def write(self, value: tuple[int, ...], book: Rulebook) -> str:
        return " ".join(map(str, value))
