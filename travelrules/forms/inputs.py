"""Parses, validates and edits a calculator's inputs, which are declared as a class of fields.

`Inputs.read` raises one error that lists every problem. `Inputs.salvage` substitutes for invalid
values and records the problems, so that a form can still be shown. `Group` and `Many` nest inputs.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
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
"""The number of problems after which the rest of a list is not read."""

Idle = Iterator[tuple[Sequence[str], str]]
"""Inputs that would have no effect, and why: `(["direction"], "there is no current")`."""


Changes = Mapping[str, object]
"""New values for some inputs, by name, as a person would type them. A blank clears one."""
Value = TypeVar("Value", bound=NamedTuple)


class Inputs:
    """A frozen group of inputs, declared as `Field` class attributes and built by `read`.

    Each field's parsed value is an attribute. `as_value` copies these into a plain named tuple,
    without the text, the problems or the rulebook. `written` turns values back into text.
    """

    fields: ClassVar[dict[str, Field[Any]]] = {}
    given: Mapping[str, object]
    """The raw values that the inputs were read from, which keep the user's spelling."""
    book: Rulebook
    problems: Sequence[Problem] = ()
    """The problems that `salvage` found."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.fields = {
            each.name: each
            for ancestor in reversed(cls.__mro__)
            for each in vars(ancestor).values()
            if isinstance(each, Field)
        }

    @classmethod
    def name_of(cls, key: object) -> str:
        """Returns the name of the input that a key means, matching by name or else by label."""
        name = key_name(key)
        return name if name in cls.fields else cls._names_by_label().get(bare_words(name), name)

    @classmethod
    @cache
    def _names_by_label(cls) -> dict[str, str]:
        return {
            bare_words(label).removeprefix("or "): name
            for name, field in cls.fields.items()
            for label in (field.former_label, field.label)
            if label and field.offered
        }

    @classmethod
    def read(cls, given: object, book: Rulebook) -> Self:
        """Reads the inputs, and raises `InputError` with every problem if there is any."""
        inputs = cls.salvage(given, book)
        if inputs.problems:
            raise InputError(*inputs.problems)
        return inputs

    @classmethod
    def salvage(cls, given: object, book: Rulebook) -> Self:
        """Reads the inputs with a stand-in for each wrong value, and lists those in `problems`.

        Only what no form could show, such as an unknown name, is refused.
        """
        named: dict[str, object] = {}
        as_typed: dict[str, str] = {}
        problems: list[Problem] = []
        for key, value in as_group(given).items():
            name, typed = cls.name_of(key), key_name(key)
            if name in named:
                problems.append(Problem(f"{quote(name)} is given twice.", typed))
            elif name in cls.fields:
                named[name], as_typed[name] = value, typed
            elif len(problems) < MOST_UNKNOWN_NAMES:
                problems.append(Problem(cls.unknown(name), name))
        inputs, is_refused, is_sound = cls(), bool(problems), True
        vars(inputs).update(given=named, book=book)
        for name, field in cls.fields.items():
            try:
                value, wrong = field.salvage(named.get(name), book)
            except InputError as error:
                value, wrong, is_refused = None, error.problems, True
            vars(inputs)[field.attribute] = value
            if wrong:
                problems += InputError(*wrong).under(as_typed.get(name, name))
                is_sound = is_sound and (isinstance(field, Group | Many) or wrong[0].mended)
        if is_refused:
            raise InputError(*problems)
        vars(inputs)["problems"] = [*problems, *(inputs.conflicts(book) if is_sound else ())]
        return inputs

    def changed(self, changes: Changes) -> Self:
        """Returns a copy with these edits.

        Refuses an edit that is invalid or invalidates another.
        """
        return self.salvage({**self.given, **changes}, self.book).no_worse_than(self, changes)

    def changed_at(self, path: str, changes: Changes) -> Self:
        """Returns a copy with these edits made to the part at a path like `rival.legs.2`."""
        name, _, rest = path.partition(".")
        if not name:
            return self.changed(changes)
        part = self.value(name)
        if isinstance(part, Inputs):
            return self.changed({name: part.changed_at(rest, changes)})
        items, (number, _, rest) = list(cast("tuple[Inputs]", part)), rest.partition(".")
        items[int(number) - 1] = items[int(number) - 1].changed_at(rest, changes)
        return self.changed({name: tuple(items)})

    def no_worse_than(self, before: "Inputs", edited: Changes | None = None) -> Self:
        """Returns these inputs, unless a problem is new since `before` or is in an edited input.

        A required input that is still blank may stay so, unless the user has just emptied it.
        """
        changes = edited or {}
        typed = {name for name, value in changes.items() if not isinstance(value, Inputs | tuple)}
        # By name and not by path, since an item keeps its problems when it moves in its list.
        known = Counter((each.name, each.missing) for each in before.problems)
        refused = []
        for each in self.problems:
            known[each.name, each.missing] -= 1
            is_new = known[each.name, each.missing] < 0
            is_typed = typed & {each.path, *each.involves}
            if (is_new and is_typed) if each.missing else (is_new or is_typed):
                refused.append(each)
        if refused:
            raise InputError(*refused)
        return self

    def as_value(self, value_type: type[Value], /, **others: object) -> Value:
        """Builds a plain value from the inputs that share its field names, and from `others`."""
        attributes = (field.attribute for field in self.fields.values())
        shared = {name: vars(self)[name] for name in attributes if name in value_type._fields}
        return cast("Callable[..., Value]", value_type)(**shared | others)

    @classmethod
    def written(
        cls, values: Mapping[str, object], book: Rulebook, like: "Inputs | None" = None
    ) -> dict[str, Any]:
        """Writes values, given by attribute, as text. A group or a list must be written already.

        A value that is unchanged from `like` keeps its text. So a change loses neither the user's
        own spelling of the other inputs, nor an invalid one that is yet to be fixed.
        """
        texts: dict[str, Any] = {}
        for name, field in cls.fields.items():
            value = values.get(field.attribute)
            if isinstance(field, Group | Many):
                text = value
            elif like and name in like.fields and like.value(name) == value:
                text = like._spelling(name)
            else:
                text = None if value is None else field.write(value, book)
            # An empty optional group is still written, since its presence has a meaning.
            if (text or (text == {} and not field.required)) and text != field.default:
                texts[name] = text
        return texts

    def spelled(self) -> dict[str, Any]:
        """Returns the inputs as they were typed, without blanks or defaults."""
        values = {field.attribute: self.value(name) for name, field in self.fields.items()}
        for attribute, value in values.items():
            if isinstance(value, Inputs):
                values[attribute] = value.spelled()
            elif isinstance(getattr(type(self), attribute), Many):
                values[attribute] = [each.spelled() for each in cast("tuple[Inputs]", value)]
        return self.written(values, self.book, like=self)

    def _spelling(self, name: str) -> str:
        field = self.fields[name]
        text = field.text_of(self.given.get(name))
        return text and field.spelling(text, self.book)

    @classmethod
    def unknown(cls, name: str) -> str:
        """Returns the message for a key that is not one of these inputs."""
        if name[:1].isdecimal():
            return "Between braces a comma ends a value. Put the value before this in quotes."
        return missing_space(name) or unknown_name(name, cls.fields)

    def words_for(self, changes: Changes) -> str:
        """Names an edit by its first input, as in `the deadline`."""
        return f"the {self.fields[next(iter(changes))].label.lower()}"

    def value(self, name: str) -> object:
        return vars(self)[self.fields[name].attribute]

    @classmethod
    def copy_of(cls, other: "Inputs", values: Mapping[str, object]) -> Self:
        """Copies `other` with some values replaced, which must include any that it lacks."""
        copy = cls()
        given = {name: text for name, text in other.given.items() if name in cls.fields}
        vars(copy).update(given=given, book=other.book, problems=other.problems)
        for name, field in cls.fields.items():
            vars(copy)[field.attribute] = values[name] if name in values else other.value(name)
            given |= {name: values[name]} if name in values else {}
        return copy

    def is_set(self, name: str, book: Rulebook) -> bool:
        """Says whether an input has a value other than its default."""
        field, value = self.fields[name], self.value(name)
        usual = field.default or field.usual
        return value not in (None, (), field.read(book.fill(usual), book) if usual else None)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        """Yields the problems between inputs that are each valid alone."""
        return iter(())

    def idle(self, book: Rulebook) -> Idle:
        """Yields the inputs that the others leave with no effect, whether or not they are set."""
        return iter(())

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator["NoEffect"]:
        """Yields every input, at any depth, that is set and changes nothing."""
        reasons = first_reasons(self.idle(book))
        for name, field in self.fields.items():
            place, value = join_path(path, name), self.value(name)
            if name in reasons and self.is_set(name, book):
                yield NoEffect(place, field.label, reasons[name])
            elif isinstance(value, Inputs) and not value.problems:
                yield from value.without_effect(book, place)
            elif isinstance(field, Many) and not isinstance(field, Records):
                for number, item in enumerate(cast("tuple[Inputs]", value), 1):
                    if not item.problems:
                        yield from item.without_effect(book, join_path(place, str(number)))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.given})"


def first_reasons(idle: Idle) -> dict[str, str]:
    """Maps each input that has no effect to the first reason that is given for it."""
    return {name: reason for names, reason in reversed(list(idle)) for name in names}


class NoEffect(NamedTuple):
    """An input that is set but changes nothing, and the reason."""

    path: str
    label: str
    reason: str


Part = TypeVar("Part", bound=Inputs)


class Group(Field[Part]):
    """Inputs nested under one name."""

    def __init__(self, label: str, inputs: type[Part]) -> None:
        super().__init__(label)
        self.inputs = inputs

    def salvage(self, given: object, book: Rulebook) -> tuple[Part | None, list[Problem]]:
        if given in (None, "") and not self.required:
            return None, []
        part = given if isinstance(given, self.inputs) else self.inputs.salvage(given, book)
        return part, list(part.problems)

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

    def salvage(self, given: object, book: Rulebook) -> tuple[tuple[Part, ...], list[Problem]]:
        if not isinstance(items := given or [], list | tuple):
            raise InputError("Write this as a list, each item starting with “- ”.")
        if len(items) > self.most:
            raise InputError(f"There are too many: the limit is {show(self.most)}.")
        parts: list[Part] = []
        problems = [Problem("Add at least one.", missing=True)] if len(items) < self.least else []
        for number, item in enumerate(items, 1):
            try:
                parts.append(self._salvage_item(item, book))
                if parts[-1].problems:
                    raise InputError(*parts[-1].problems)
            except InputError as error:
                problems += error.under(str(number))
                if len(problems) >= MOST_PROBLEMS:
                    break
        if len(parts) < len(items) or (problems and isinstance(self, Records)):
            raise InputError(*problems)
        return tuple(parts), problems

    def _salvage_item(self, item: object, book: Rulebook) -> Part:
        if isinstance(item, Inputs):
            return cast("Part", item)
        group = as_group(item)
        if set(map(type, group.values())) == {str}:
            return cast("Part", _salvage_texts(self, tuple(group.items()), book))
        texts = tuple((name, _frozen_texts(value)) for name, value in group.items())
        if all(value is not None for _, value in texts):
            return cast("Part", _salvage_texts(self, texts, book))
        return self.inputs_of(group, book).salvage(group, book)


class Records(Many[Part]):
    """A list that only the program writes. No form can fix it, so any problem refuses it all."""


def _frozen_texts(value: object) -> str | tuple[str, ...] | None:
    """Returns a text or a list of texts in a hashable form, and None for anything else."""
    if isinstance(value, list) and all(type(each) is str for each in value):
        return tuple(value)
    return value if type(value) is str else None


@lru_cache(maxsize=20_000)
def _salvage_texts(
    field: Many[Any], texts: tuple[tuple[str, object], ...], book: Rulebook
) -> object:
    """Reads one item of a list. It is cached, since an edit leaves the others as they were."""
    item = dict(texts)
    return field.inputs_of(item, book).salvage(item, book)
