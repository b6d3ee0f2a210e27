"""A calculator's inputs: a declared group of fields, read whole or refused with every problem."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, Self, TypeVar

from travelrules.forms.fields import Field, key_name
from travelrules.problems import InputError, Problem, quote, unknown_name
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import show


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
