"""The kinds of input. One declaration gives a form control, a flag, a link parameter and a key."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Generic, Self, TypeVar, cast

from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_text, key_name, read_choice
from travelrules.text.names import LONGEST_NAME
from travelrules.text.numerals import exact, normal_words, read_quantity
from travelrules.text.phrases import listed, show
from travelrules.text.ranges import one_figure
from travelrules.text.tidying import one_line, unquoted

YES = ("yes", "y", "true", "on", "1")
NO = ("no", "n", "false", "off", "0")

T = TypeVar("T")
Presets = Callable[[Rulebook], Mapping[str, str]]
"""A function that returns a field's suggested texts, each with its label."""


class Field(Generic[T]):
    """One input. Its default and its limits are text, and may hold a `{rule.value}`."""

    keyboard = "text"
    required = True
    wide = False
    takes = "text"
    """What may be typed, for help pages."""
    separator = ""
    """What parts the values of a field that holds several. Its flag may be given more than once."""
    offered = True
    """Whether the field has a control, a flag and a row in the manual. If not, buttons set it."""
    usual = ""
    """The value that an optional input stands for while it is blank, shown as a placeholder."""
    name = attribute = former_label = default = ""

    def __init__(
        self, label: str, default: str = "", *, hint: str = "", presets: Presets | None = None
    ) -> None:
        self.label = label
        self.default = default or self.default
        self.hint = hint
        self.presets = presets

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.attribute, self.name = attribute, self.name or key_name(attribute)

    def __get__(self, inputs: object, owner: type) -> T:
        # An instance's own value shadows this; it is here to tell type checkers what they get.
        return cast("T", self)

    def optional(self, usual: str = "") -> "Field[T | None]":
        """Returns a copy that may be left blank, and so has no default."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), required=False, default="", usual=usual)
        return cast("Field[T | None]", copy)

    def named(self, name: str) -> Self:
        """Gives the input a public name other than that of its attribute."""
        self.name = name
        return self

    def formerly(self, label: str) -> Self:
        """Keeps an earlier label working as a key, since a file may name an input by its label."""
        self.former_label = label
        return self

    def unoffered(self) -> Self:
        self.offered = False
        return self

    def text_of(self, given: object) -> str:
        """Returns what a person would have typed for a value from a file or a program."""
        if self.separator and isinstance(given, list | tuple):
            return self.separator.join(map(as_text, given))
        return as_text(given)

    def read(self, given: object, book: Rulebook) -> T:
        if text := self.tidied(self.text_of(given)) or book.fill(self.default):
            return one_figure(lambda each: self.parse(each, book), text)
        if self.required:
            raise InputError(Problem(f"Enter the {self.label.lower()}.", missing=True))
        return cast("T", None)

    def salvage(self, given: object, book: Rulebook) -> tuple[T | None, list[Problem]]:
        """Returns the value or a stand-in for it, and any problems."""
        try:
            return self.read(given, book), []
        except InputError as error:
            if (nearest := self.nearest(self.text_of(given), book)) is None:
                return self.read(None, book) if self.default else None, error.problems
            return nearest, [each._replace(mended=True) for each in error.problems]

    def nearest(self, text: str, book: Rulebook) -> T | None:
        """Returns the closest valid value, for text that other house rules would allow."""
        return None

    def spelling(self, text: str, book: Rulebook) -> str:
        """Returns typed text as it should be stored."""
        return text

    def with_preset(self, text: str, preset: str) -> str:
        """Returns what the control holds after a preset is picked."""
        before = self.separator and text.strip(self.separator)
        return before + self.separator + preset if before else preset

    def plain(self, value: T) -> object:
        """Returns the value as a named tuple holds it."""
        return value

    def write(self, value: T, book: Rulebook) -> object:
        """Returns text that reads back as this value."""
        return exact(value) if isinstance(value, Fraction) else self.text_of(value)

    def tidied(self, text: str) -> str:
        return unquoted(text)

    def parse(self, text: str, book: Rulebook) -> T:
        raise NotImplementedError

    def understood(self, value: T, book: Rulebook) -> str:
        """Returns the value in words, where it may not be what the user meant."""
        return ""

    def accepts(self, book: Rulebook) -> str:
        return self.takes


class Ranged(Field[T]):
    """A numeric field with a least and a most value."""

    keyboard = "decimal"
    units: tuple[str, ...] = ()
    """The words that may follow the number. The first is the unit's name."""

    def __init__(
        self,
        label: str,
        least: int | str,
        most: int | str,
        default: str = "",
        *,
        units: tuple[str, ...] = (),
        hint: str = "",
        presets: Presets | None = None,
    ) -> None:
        super().__init__(label, default, hint=hint, presets=presets)
        self.least, self.most, self.units = least, most, units or self.units
        if str(least).startswith("-"):
            self.keyboard = "text"  # Phones' number pads have no minus sign.

    def limits(self, book: Rulebook) -> list[Fraction | int]:
        ends = self.least, self.most
        return [end if isinstance(end, int) else Fraction(book.fill(end)) for end in ends]

    def accepts(self, book: Rulebook) -> str:
        return " ".join([" to ".join(map(show, self.limits(book))), *self.units[:1]])

    def number(self, text: str, book: Rulebook) -> Fraction:
        """Reads the number in the text, whatever its size."""
        number, unit = read_quantity(text)
        if unit and unit not in self.units:
            raise InputError(f"{quote(text)} has a unit that does not fit. Give just the number.")
        return number

    def checked(self, text: str, book: Rulebook) -> Fraction:
        number, (least, most) = self.number(text, book), self.limits(book)
        if not least <= number <= most:
            raise InputError(f"This must be from {self.accepts(book)}.")
        return number


class Number(Ranged[Fraction]):
    def parse(self, text: str, book: Rulebook) -> Fraction:
        return self.checked(text, book)


class Whole(Ranged[int]):
    keyboard = "numeric"

    def parse(self, text: str, book: Rulebook) -> int:
        if (number := self.checked(text, book)).denominator != 1:
            of_units = f" of {self.units[0]}" if self.units else ""
            raise InputError(f"This must be a whole number{of_units}.")
        return int(number)

    def nearest(self, text: str, book: Rulebook) -> int | None:
        is_by_rule = isinstance(self.most, str) and text.isdecimal()
        return int(self.limits(book)[1]) if is_by_rule else None


class Choice(Field[str]):
    def __init__(
        self, label: str, options: Mapping[str, str] | Presets, default: str = "", *, hint: str = ""
    ) -> None:
        """Takes labels by value. A blank value's label says what leaving the choice out means."""
        super().__init__(label, default, hint=hint)
        self._options = options

    def options(self, book: Rulebook) -> Mapping[str, str]:
        return self._options(book) if callable(self._options) else self._options

    def accepts(self, book: Rulebook) -> str:
        return listed([value for value in self.options(book) if value], "or")

    def parse(self, text: str, book: Rulebook) -> str:
        return read_choice(text, self.options(book))


def one_of(label: str, words: Iterable[str]) -> Field[str | None]:
    """Returns an optional choice between words that need no labels."""
    return Choice(label, {each: each for each in words}).optional()


class Flag(Field[bool]):
    takes = "yes or no"
    default = "no"

    def parse(self, text: str, book: Rulebook) -> bool:
        if (word := normal_words(text).removesuffix(".")) not in YES + NO:
            raise InputError(f"{quote(text)} is not a choice. Use yes or no.")
        return word in YES


class Text(Field[str]):
    longest = LONGEST_NAME
    wide = True

    def narrow(self) -> Self:
        """Lets the control share a row until its text needs a whole one."""
        self.wide = False
        return self

    def accepts(self, book: Rulebook) -> str:
        return f"up to {self.longest} characters"

    def tidied(self, text: str) -> str:
        return one_line(text)

    def parse(self, text: str, book: Rulebook) -> str:
        if len(text) > self.longest:
            raise InputError(f"This is too long: the limit is {self.longest} characters.")
        return text


class Paragraph(Text):
    longest = 500

    def understood(self, value: str, book: Rulebook) -> str:
        """Counts the characters near the limit. A browser counts an emoji as two."""
        used = min(self.longest, len(value.encode("utf-16-le", "replace")) // 2)
        return f"{used} of {self.longest} characters" if used >= 0.9 * self.longest else ""


class Lines(Field[tuple[str, ...]]):
    """A list of texts, just as they are. A single text is split at its commas."""

    def read(self, given: object, book: Rulebook) -> tuple[str, ...]:
        lines = given if isinstance(given, list | tuple) else as_text(given).split(",")
        return tuple(as_text(each) for each in lines if each)

    def write(self, value: tuple[str, ...], book: Rulebook) -> list[str]:
        return list(value)


class Names(Lines):
    takes = "a list of names"

    def read(self, given: object, book: Rulebook) -> tuple[str, ...]:
        return tuple(Text("Name").read(each, book) for each in super().read(given, book))
