"""Declared inputs. One declaration gives a form control, a flag, a link parameter and a key."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from travelrules.numerals import listed, normal_words, read_quantity, show
from travelrules.problems import InputError, Problem, quote, unknown_name
from travelrules.rulebook import Rulebook

LONGEST_NAME = 200

T = TypeVar("T")
Presets = Callable[[Rulebook], Mapping[str, str]]
"""Labels by the text that each stands for."""


def as_text(given: object) -> str:
    """What a person would have typed for this value."""
    match given:
        case str():
            return given.strip()
        case None:
            return ""
        case bool():
            return "yes" if given else "no"
        case float():
            return f"{Decimal(str(given)):f}"
        case int() | Fraction() | Decimal():
            return str(given)
    raise InputError("Give one value here, not a list or a group.")


def key_name(key: object) -> str:
    return str(key).strip().casefold().replace("_", "-").replace(" ", "-")


class Field(Generic[T]):
    """One input. Its default and its limits are text, and may hold a `{rule.value}`."""

    keyboard = "text"
    required = True
    wide = False
    name = ""

    def __init__(
        self, label: str, default: str = "", *, hint: str = "", presets: Presets | None = None
    ) -> None:
        self.label = label
        self.default = default
        self.hint = hint
        self.presets = presets

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.name = key_name(attribute)

    def __get__(self, inputs: object, owner: type) -> T:
        # An instance's own value shadows this; it is here to tell type checkers what they get.
        return cast("T", self)

    def optional(self) -> "Field[T | None]":
        self.required = False
        return cast("Field[T | None]", self)

    def read(self, given: object, book: Rulebook) -> T:
        if text := as_text(given) or book.fill(self.default):
            return self.parse(text, book)
        if self.required:
            raise InputError(f"Enter the {self.label.lower()}.")
        return cast("T", None)

    def parse(self, text: str, book: Rulebook) -> T:
        raise NotImplementedError

    def understood(self, value: T, book: Rulebook) -> str:
        """The value said back, where it may not be what was typed."""
        return ""

    def accepts(self, book: Rulebook) -> str:
        """What may be typed, for help pages."""
        return "text"


class Ranged(Field[T]):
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


class Choice(Field[str]):
    def __init__(
        self, label: str, options: Mapping[str, str] | Presets, default: str = "", *, hint: str = ""
    ) -> None:
        super().__init__(label, default, hint=hint)
        self._options = options

    def options(self, book: Rulebook) -> Mapping[str, str]:
        return self._options(book) if callable(self._options) else self._options

    def accepts(self, book: Rulebook) -> str:
        return listed([value for value in self.options(book) if value], "or")

    def parse(self, text: str, book: Rulebook) -> str:
        wanted = key_name(normal_words(text))
        for value, label in self.options(book).items():
            if wanted in (value, key_name(label)):
                return value
        raise InputError(f"{quote(text)} is not a choice. Use {self.accepts(book)}.")


class Flag(Field[bool]):
    def __init__(self, label: str) -> None:
        super().__init__(label, "no")

    def accepts(self, book: Rulebook) -> str:
        return "yes or no"

    def parse(self, text: str, book: Rulebook) -> bool:
        word = normal_words(text)
        if word in ("yes", "y", "true", "on", "1"):
            return True
        if word in ("no", "n", "false", "off", "0"):
            return False
        raise InputError(f"{quote(text)} is not a choice. Use yes or no.")


class Text(Field[str]):
    wide = True

    def accepts(self, book: Rulebook) -> str:
        return f"up to {LONGEST_NAME} characters"

    def parse(self, text: str, book: Rulebook) -> str:
        # JSON may spell an emoji as two escapes, which YAML leaves unjoined.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        # Control characters could steer a terminal.
        text = "".join(c for c in " ".join(text.split()) if not (c < " " or "\x7f" <= c <= "\x9f"))
        if len(text) > LONGEST_NAME:
            raise InputError(f"This is too long: the limit is {LONGEST_NAME} characters.")
        return text


class Inputs:
    """A frozen group of inputs, declared as `Field` class attributes and built by `read`."""

    fields: ClassVar[dict[str, Field[Any]]] = {}

    def __init_subclass__(cls) -> None:
        cls.fields = {
            each.name: each
            for ancestor in reversed(cls.__mro__)
            for each in vars(ancestor).values()
            if isinstance(each, Field)
        }

    def __init__(self, values: Mapping[str, object]) -> None:
        vars(self).update(values)

    @classmethod
    def read(cls, given: object, book: Rulebook) -> Self:
        named: dict[str, object] = {}
        problems = []
        for key, value in as_group(given).items():
            name = key_name(key)
            if name not in cls.fields:
                problems.append(Problem(cls.unknown(name), name, stray=True))
            elif name in named:
                problems.append(Problem(f"{quote(name)} is given twice.", name, stray=True))
            named[name] = value
        values = {}
        for name, field in cls.fields.items():
            try:
                values[name.replace("-", "_")] = field.read(named.get(name), book)
            except InputError as error:
                problems += error.under(name)
        inputs = cls(values)
        if problems := problems or list(inputs.conflicts(book)):
            raise InputError(*problems)
        return inputs

    @classmethod
    def unknown(cls, name: str) -> str:
        if name[:1].isdecimal():
            return "Between braces a comma ends a value. Put the value before this in quotes."
        return unknown_name(name, cls.fields)

    def value(self, name: str) -> object:
        return vars(self)[name.replace("-", "_")]

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        """Problems between inputs that are each valid alone."""
        return iter(())

    def replace(self, **changes: object) -> Self:
        return type(self)({**vars(self), **changes})

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


def as_group(given: object) -> Mapping[Any, object]:
    if given is None or given == "":
        return {}
    if not isinstance(given, Mapping):
        raise InputError("Write this as lines of “name: value”.")
    return given


Part = TypeVar("Part", bound=Inputs)


class Group(Field[Part]):
    """Inputs nested under one name."""

    def __init__(self, label: str, inputs: type[Part]) -> None:
        super().__init__(label)
        self.inputs = inputs

    def read(self, given: object, book: Rulebook) -> Part:
        return self.inputs.read(given, book)

    def accepts(self, book: Rulebook) -> str:
        return "a group of inputs"


class Many(Field[tuple[Part, ...]]):
    """A list of groups. `inputs_of` picks the declaration that an item follows."""

    def __init__(
        self,
        label: str,
        inputs_of: Callable[[Mapping[Any, object], Rulebook], type[Part]],
        least: int,
        most: int,
    ) -> None:
        super().__init__(label)
        self.inputs_of, self.least, self.most = inputs_of, least, most

    def accepts(self, book: Rulebook) -> str:
        return f"a list of {self.least} to {show(self.most)}"

    def items(self, given: object) -> list[object]:
        if not isinstance(given := given or [], list | tuple):
            raise InputError("Write this as a list, each item starting with “- ”.")
        if len(given) > self.most:
            raise InputError(f"There are too many: the limit is {show(self.most)}.")
        return list(given)

    def read(self, given: object, book: Rulebook) -> tuple[Part, ...]:
        items = self.items(given)
        if len(items) < self.least:
            raise InputError("Add at least one.")
        parts, problems = [], []
        for number, item in enumerate(items, 1):
            try:
                parts.append(self.inputs_of(as_group(item), book).read(item, book))
            except InputError as error:
                problems += error.under(str(number))
        if problems:
            raise InputError(*problems)
        return tuple(parts)
