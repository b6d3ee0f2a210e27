"""The kinds of input. One declaration gives a form control, a flag, a link parameter and a key."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Generic, Self, TypeVar, cast

from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_text, key_name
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
    is_a_list = False
    """Whether the field holds several values, so that its flag may be given more than once."""
    offered = True
    """Whether the field has a control, a flag and a row in the manual. If not, buttons set it."""
    usual = ""
    """The value that an optional input stands for while it is blank, shown as a placeholder."""
    name = attribute = former_label = ""

    def __init__(
        self, label: str, default: str = "", *, hint: str = "", presets: Presets | None = None
    ) -> None:
        self.label = label
        self.default = default
        self.hint = hint
        self.presets = presets

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.attribute, self.name = attribute, self.name or key_name(attribute)

    def __get__(self, inputs: object, owner: type) -> T:
        # An instance's own value shadows this; it is here to tell type checkers what they get.
        return cast("T", self)

    def optional(self, usual: str = "") -> "Field[T | None]":
        self.required, self.usual = False, usual
        return cast("Field[T | None]", self)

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
        return preset

    def write(self, value: T, book: Rulebook) -> str | list[str]:
        """Returns text that reads back as this value."""
        return exact(value) if isinstance(value, Fraction) else as_text(value)

    def tidied(self, text: str) -> str:
        return unquoted(text)

    def parse(self, text: str, book: Rulebook) -> T:
        raise NotImplementedError

    def understood(self, value: T, book: Rulebook) -> str:
        """Returns the value in words, where it may not be what the user meant."""
        return ""

    def accepts(self, book: Rulebook) -> str:
        """Describes what may be typed, for help pages."""
        return "text"


class Ranged(Field[T]):
    """A numeric field with a least and a most value."""

    keyboard = "decimal"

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
        self.least, self.most, self.units = least, most, units
        if str(least).startswith("-"):
            self.keyboard = "text"  # Phones' number pads have no minus sign.

    def limits(self, book: Rulebook) -> list[Fraction | int]:
        ends = self.least, self.most
        return [end if isinstance(end, int) else Fraction(book.fill(end)) for end in ends]

    def accepts(self, book: Rulebook) -> str:
        return " ".join([" to ".join(map(show, self.limits(book))), *self.units[:1]])

    def checked(self, number: Fraction, book: Rulebook) -> Fraction:
        least, most = self.limits(book)
        if not least <= number <= most:
            raise InputError(f"This must be from {self.accepts(book)}.")
        return number

    def number(self, text: str, book: Rulebook) -> Fraction:
        number, unit = read_quantity(text)
        if unit and unit not in self.units:
            raise InputError(f"{quote(text)} has a unit that does not fit. Give just the number.")
        return self.checked(number, book)


class Number(Ranged[Fraction]):
    def parse(self, text: str, book: Rulebook) -> Fraction:
        return self.number(text, book)


class Whole(Ranged[int]):
    keyboard = "numeric"

    def parse(self, text: str, book: Rulebook) -> int:
        number = self.number(text, book)
        if number.denominator != 1:
            raise InputError("This must be a whole number.")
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
        wanted = key_name(normal_words(text).removesuffix("."))
        for value, label in self.options(book).items():
            if value and wanted in (value, key_name(label)):
                return value
        raise InputError(f"{quote(text)} is not a choice. Use {self.accepts(book)}.")


class Flag(Field[bool]):
    def __init__(self, label: str, default: str = "no", *, hint: str = "") -> None:
        super().__init__(label, default, hint=hint)

    def accepts(self, book: Rulebook) -> str:
        return "yes or no"

    def parse(self, text: str, book: Rulebook) -> bool:
        word = normal_words(text).removesuffix(".")
        if word in YES:
            return True
        if word in NO:
            return False
        raise InputError(f"{quote(text)} is not a choice. Use yes or no.")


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
