"""Pools and rolls as people type them."""

import re

from travelrules.forms.fields import Field, Whole
from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import USUAL_CAPTAIN
from travelrules.rules.dice import LARGEST_POOL, MOST_SUCCESSES, Roll, read_faces
from travelrules.text.numerals import normal_words
from travelrules.text.phrases import count
from travelrules.text.tidying import unhedged

MOST_RECORDED_SUCCESSES = 3 * MOST_SUCCESSES
"""The limit on a stored roll, which Charms and house rules can make larger than a typed one."""
LONGEST_PASTED_ROLL = 500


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
    units = ("dice", "dices", "die", "dies", "d", "ds")

    def parse(self, text: str, book: Rulebook) -> int:
        words = re.sub(r"^(?:[!/.][a-z]+ |roll |[!/.](?=ex))", "", unhedged(normal_words(text)))
        if not (match := re.fullmatch(r"ex ?(\d+)(.*)|(\d+) ?d(\d+)s?(.*)", words)):
            return super().parse(words, book)
        if match[4] not in (None, sides := book.text("dice.roll.sides")):
            raise InputError(f"The dice have {sides} sides. Give just the number of dice.")
        _refuse_other_counting(match[2] or match[5] or "", book)
        return super().parse(match[1] or match[3], book)


def _refuse_other_counting(suffix: str, book: Rulebook) -> None:
    """Refuses a dice bot's suffix, like `t7ds9`, unless it counts successes as the rules do."""
    target, doubles = book.text("dice.roll.target"), book.text("dice.roll.double_from")
    # The doubles may be a second target, and with no number they start at the first.
    match = re.fullmatch(
        r"(?:(?:tn?|(?:cs)?>=?)(\d\d?))?(?:(ds|db|t)(\d?\d?))?", suffix.replace(" ", "")
    )
    if not match:
        raise InputError(
            f"{quote(suffix.strip())} is not part of a dice pool. Give just the number of dice."
        )
    if match[1] not in (None, target):
        raise InputError(f"The target is {target}, not {match[1]}. A house rule can change it.")
    if match[2] and (stated := match[3] or target) != doubles:
        raise InputError(
            f"That roll has double {stated}s. Give just the number of dice here, "
            f"and {stated} under “{DOUBLES.label}”."
        )


class Doubles(Whole):
    def parse(self, text: str, book: Rulebook) -> int:
        return super().parse(re.sub(r"^doubles? ?|['’]?s$", "", normal_words(text)), book)

    def understood(self, value: int, book: Rulebook) -> str:
        return f"Double {value}s"


DOUBLES = (
    Doubles("Double 9s, 8s or 7s", 7, 10, hint="Type 9 for double 9s")
    .formerly("Doubles from")
    .optional()
)
SUCCESS_COUNT = Whole("Successes", 0, MOST_SUCCESSES, units=("successes", "success", "sux"))


def _not_faces(book: Rulebook) -> InputError:
    sides = book.text("dice.roll.sides")
    return InputError(f"Give up to {LARGEST_POOL} faces from 1 to {sides}, or one number.")


def _pasted_roll(words: str, book: Rulebook) -> Roll | None:
    """Reads a dice bot's line, like `roll: [10, 9, 6] = 3`, or returns None for anything else."""
    words = re.sub("[*`_~]", "", words[:LONGEST_PASTED_ROLL])
    lists = list(re.finditer(r"[\[(]([\d ,+]+)[\])]|^(\d+[ ,][\d ,]*\d) ?(?==)", words))
    # One number in brackets, and nothing else, could be a face or the successes.
    if not lists or words[1:-1].isdecimal():
        return None
    if len(lists) > 1:
        raise InputError("That has several lists of dice. Paste one roll, or give its successes.")
    if not (faces := typed_faces((lists[0][1] or lists[0][2]).replace("+", " "), book)):
        raise _not_faces(book)
    roll = read_faces(faces, USUAL_CAPTAIN.doubles_from(book), book)
    after = words[lists[0].end() :].rpartition("=")[2]
    total = re.search(r"\d+(?= succ)|^\d+(?= ?[\[(])", words) or re.search(r"\d+", after)
    # A bot that was not asked to count successes gives the sum.
    if total and int(total[0]) not in (roll.successes, sum(faces)):
        message = (
            f"These faces make {show_successes(roll.successes)}, but the roll says {total[0]}. "
            "Give the faces alone, or the successes before any bonus."
        )
        raise InputError(Problem(message, offers=(roll.faces_text(), total[0])))
    return roll


class Successes(Field[Roll]):
    """A number of successes, or the faces that gave them. Faces are counted as a hero's."""

    keyboard = "numeric"
    takes = f"0 to {MOST_SUCCESSES}, or the faces, like 1 7 5 9 10"

    def parse(self, text: str, book: Rulebook) -> Roll:
        if pasted := _pasted_roll(normal_words(text), book):
            return pasted
        faces = typed_faces(text, book)
        # Two numbers with only a comma between them are a decimal.
        if len(faces) > 2 or (len(faces) == 2 and " " in text):
            return read_faces(faces, USUAL_CAPTAIN.doubles_from(book), book)
        if re.fullmatch(r"\d+(,? \d+)+", normal_words(text)):
            raise _not_faces(book)
        return Roll((), SUCCESS_COUNT.parse(text, book), botch=False)

    def write(self, value: Roll, book: Rulebook) -> str:
        return value.faces_text() if len(value.faces) > 1 else str(value.successes)

    def understood(self, value: Roll, book: Rulebook) -> str:
        return f"The faces of {count(len(value.faces), 'die', 'dice')}" if value.faces else ""


class Faces(Field[tuple[int, ...]]):
    takes = "the faces, like 1 7 5 9 10"
    separator = " "

    def parse(self, text: str, book: Rulebook) -> tuple[int, ...]:
        # Any face is accepted, since a record may outlive a house rule that changes the die.
        words = text.strip("[]").replace(",", " ").split()
        if not all(word.isascii() and word.isdecimal() and len(word) < 3 for word in words):
            raise InputError("Write the faces with spaces between, like 1 7 5 9 10.")
        return tuple(map(int, words))
