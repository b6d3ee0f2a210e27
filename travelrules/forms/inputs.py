"""A calculator's inputs: a declared group of fields, read whole or refused with every problem."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, cast

from travelrules.forms.fields import Field
from travelrules.problems import (
    MOST_UNKNOWN_NAMES,
    InputError,
    Problem,
    join_path,
    quote,
    unknown_name,
)
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_group, bare_words, key_name, missing_space
from travelrules.text.phrases import show

MOST_PROBLEMS = 100
"""A list is read no further once it has this many."""

Idle = Iterator[tuple[Sequence[str], str]]
"""Inputs that would have no effect, and why: `(["direction"], "there is no current")`."""


class Inputs:
    """A frozen group of inputs, declared as `Field` class attributes and built by `read`."""

    fields: ClassVar[dict[str, Field[Any]]] = {}
    _names_by_label: ClassVar[dict[str, str]] = {}
    given: Mapping[str, object]
    """What it was read from."""

    def __init_subclass__(cls) -> None:
        cls.fields = {
            each.name: each
            for ancestor in reversed(cls.__mro__)
            for each in vars(ancestor).values()
            if isinstance(each, Field)
        }
        cls._names_by_label = {
            bare_words(field.label).removeprefix("or "): name
            for name, field in cls.fields.items()
            if field.offered and not isinstance(field, Records)
        }

    @classmethod
    def name_of(cls, key: object) -> str:
        """The input that a key stands for: by its name, or else by the label that a form shows."""
        name = key_name(key)
        return name if name in cls.fields else cls._names_by_label.get(bare_words(name), name)

    @classmethod
    def read(cls, given: object, book: Rulebook) -> Self:
        named: dict[str, object] = {}
        as_typed: dict[str, str] = {}
        problems: list[Problem] = []
        for key, value in as_group(given).items():
            name, typed = cls.name_of(key), key_name(key)
            if name in named:
                problems.append(Problem(f"{quote(name)} is given twice.", typed, stray=True))
            elif name in cls.fields:
                named[name], as_typed[name] = value, typed
            elif len(problems) < MOST_UNKNOWN_NAMES:
                problems.append(Problem(cls.unknown(name), name, stray=True))
        inputs = cls()
        vars(inputs)["given"] = named
        for name, field in cls.fields.items():
            try:
                vars(inputs)[field.attribute] = field.read(named.get(name), book)
            except InputError as error:
                problems += error.under(as_typed.get(name, name))
        if problems := problems or list(inputs.conflicts(book)):
            raise InputError(*problems)
        return inputs

    @classmethod
    def unknown(cls, name: str) -> str:
        if name[:1].isdecimal():
            return "Between braces a comma ends a value. Put the value before this in quotes."
        return missing_space(name) or unknown_name(name, cls.fields)

    def value(self, name: str) -> object:
        return vars(self)[self.fields[name].attribute]

    @classmethod
    def copy_of(cls, other: "Inputs", values: Mapping[str, object]) -> Self:
        """With these values in place of its own. Any input that `other` lacks must be one."""
        copy = cls()
        for name, field in cls.fields.items():
            vars(copy)[field.attribute] = values[name] if name in values else other.value(name)
        return copy

    def is_set(self, name: str, book: Rulebook) -> bool:
        """It has a value other than its default."""
        field = self.fields[name]
        return self.value(name) != (field.read(None, book) if field.default else None)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        """Problems between inputs that are each valid alone."""
        return iter(())

    def idle(self, book: Rulebook) -> Idle:
        """The inputs that the others leave with nothing to do, whether or not they are set."""
        return iter(())

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator["NoEffect"]:
        """Every input, at any depth, that is set and changes nothing."""
        reasons = {name: why for names, why in reversed(list(self.idle(book))) for name in names}
        for name, field in self.fields.items():
            place, value = join_path(path, name), self.value(name)
            if name in reasons and self.is_set(name, book):
                yield NoEffect(place, field.label, reasons[name])
            elif isinstance(value, Inputs):
                yield from value.without_effect(book, place)
            elif isinstance(field, Many) and not isinstance(field, Records):
                for number, item in enumerate(cast("tuple[Inputs]", value), 1):
                    yield from item.without_effect(book, join_path(place, str(number)))

    @cached_property
    def _values(self) -> tuple[object, ...]:
        return tuple(map(self.value, self.fields))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._values == other._values

    def __hash__(self) -> int:
        return hash(self._values)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({dict(zip(self.fields, self._values, strict=True))})"


class NoEffect(NamedTuple):
    path: str
    label: str
    reason: str


Part = TypeVar("Part", bound=Inputs)


class Group(Field[Part]):
    """Inputs nested under one name."""

    def __init__(self, label: str, inputs: type[Part]) -> None:
        super().__init__(label)
        self.inputs = inputs

    def read(self, given: object, book: Rulebook) -> Part:
        if given in (None, "") and not self.required:
            return cast("Part", None)
        return self.inputs.read(given, book)

    def accepts(self, book: Rulebook) -> str:
        return "a group of inputs"


class Many(Field[tuple[Part, ...]]):
    """A list of groups, each following one of `kinds`. `kind_of` says which."""

    def __init__(
        self,
        label: str,
        kinds: Sequence[type[Part]],
        least: int,
        most: int,
        kind_of: Callable[[Mapping[Any, object], Rulebook], type[Part]] | None = None,
    ) -> None:
        super().__init__(label)
        self.kinds, self.least, self.most = kinds, least, most
        self.inputs_of = kind_of or (lambda item, book: kinds[0])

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
                parts.append(self._read_item(as_group(item), book))
            except InputError as error:
                problems += error.under(str(number))
                if len(problems) >= MOST_PROBLEMS:
                    break
        if problems:
            raise InputError(*problems)
        return tuple(parts)

    def _read_item(self, item: Mapping[Any, object], book: Rulebook) -> Part:
        if set(map(type, item.values())) == {str}:
            return cast("Part", _read_texts(self, tuple(item.items()), book))
        return self.inputs_of(item, book).read(item, book)


class Records(Many[Part]):
    """A list that the product writes, and that no form edits value by value."""


@lru_cache(maxsize=10_000)
def _read_texts(field: Many[Any], texts: tuple[tuple[str, str], ...], book: Rulebook) -> object:
    """Remembered, since an edit leaves the other items of a long list as they were."""
    item = dict(texts)
    return field.inputs_of(item, book).read(item, book)
