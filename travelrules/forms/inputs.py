"""Parses, validates and edits a calculator's inputs, which are declared as a class of fields.

`Inputs.read` raises one error that lists every problem. `Inputs.salvage` substitutes for invalid
values and records the problems, so that a form can still be shown. `Group` and `Many` nest inputs.
"""

import marshal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, cast

from travelrules.forms.fields import Field, Lines
from travelrules.problems import MOST_UNKNOWN_NAMES, InputError, Problem, join_path, quote
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_group, bare_words, key_name, unknown_key
from travelrules.text.phrases import show

MOST_PROBLEMS = 100
"""The number of problems after which the rest of a list is not read."""

Idle = Iterator[tuple[Sequence[str], str]]
"""Inputs that would have no effect, and why: `(["direction"], "there is no current")`.

A name may be a path to an input of a part. With a blank reason, nothing is said of it or its parts.
"""

Changes = Mapping[str, object]
"""New values for some inputs, by name, as a person would type them. A blank clears one."""
Value = TypeVar("Value", bound=NamedTuple)


class Inputs:
    """A group of inputs, declared as `Field` class attributes. Once read, it is never changed.

    Each field's parsed value is an attribute. `plain` has these as a named tuple, without the text,
    the problems or the rulebook. `written` turns such a value back into text.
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
        inputs.given, inputs.book = named, book
        for name, field in cls.fields.items():
            try:
                value, wrong = field.salvage(named.get(name), book)
            except InputError as error:
                value, wrong, is_refused = None, error.problems, True
            setattr(inputs, field.attribute, value)
            if wrong:
                problems += InputError(*wrong).under(as_typed.get(name, name))
                is_sound = is_sound and (isinstance(field, PARTS) or wrong[0].mended)
        if is_refused:
            raise InputError(*problems)
        inputs.problems = [*problems, *(inputs.conflicts(book) if is_sound else ())]
        return inputs

    def changed(self, changes: Changes) -> Self:
        """Returns a copy with these edits. Refuses one that is invalid or invalidates another."""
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

    @property
    def plain(self) -> Any:
        """The value that these inputs stand for, if there is one."""
        raise NotImplementedError

    def as_value(self, value_type: type[Value], /, **others: object) -> Value:
        """Builds a plain value from the inputs that share its field names, and from `others`."""
        wanted = set(value_type._fields) - others.keys()
        for field in self.fields.values():
            if field.attribute in wanted:
                others[field.attribute] = field.plain(getattr(self, field.attribute))
        return cast("Callable[..., Value]", value_type)(**others)

    @classmethod
    def values_of(cls, plain: Any, book: Rulebook) -> dict[str, Any]:
        """Returns a plain value's fields by the attributes of their inputs. It undoes `plain`."""
        return dict(plain._asdict())

    @classmethod
    def written(
        cls, plain: object, book: Rulebook, like: "Inputs | None" = None, **others: object
    ) -> dict[str, Any]:
        """Writes a plain value, and the values of any `others` of these inputs, as a tree of text.

        A value that is unchanged from `like` keeps its text. So a change loses neither the user's
        own spelling of the other inputs, nor an invalid one that is yet to be fixed.
        """
        values = (cls.values_of(plain, book) if plain else {}) | others
        before, texts = vars(like) if like else {}, {}
        for name, field in cls.fields.items():
            text = value = values.get(field.attribute)
            typed = before.get(field.attribute)
            if isinstance(field, PARTS):
                # A plain value is a tuple. A list or a dictionary has been written already.
                text = field.rewrite(value, book, typed) if isinstance(value, tuple) else value
            elif like and typed == value and not isinstance(field, Lines):
                text = name in like.given and field.spelling(field.text_of(like.given[name]), book)
            elif value is not None:
                text = field.write(value, book)
            # An empty optional group is still written, since its presence has a meaning.
            if (text or (text == {} and not field.required)) and text != field.default:
                texts[name] = text
        return texts

    @classmethod
    def showing(cls, plain: object, book: Rulebook, **others: object) -> Self:
        """Returns inputs that hold a plain value, for a form to show and edit."""
        return cls.salvage(cls.written(plain, book, None, **others), book)

    def spelled(self) -> dict[str, Any]:
        """Returns the inputs as they were typed, without blanks or defaults."""
        values: dict[str, Any] = {}
        for field in self.fields.values():
            values[field.attribute] = value = getattr(self, field.attribute)
            if isinstance(field, Many):
                values[field.attribute] = [each.spelled() for each in value]
            elif isinstance(value, Inputs):
                values[field.attribute] = value.spelled()
        return self.written(None, self.book, self, **values)

    @cached_property
    def rewritten(self) -> dict[str, Any]:
        """The inputs as the program writes their plain value."""
        return self.written(self.plain, self.book)

    @classmethod
    def unknown(cls, name: str) -> str:
        """Returns the message for a key that is not one of these inputs."""
        if name[:1].isdecimal():
            return "Between braces a comma ends a value. Put the value before this in quotes."
        return unknown_key(name, cls.fields)

    def words_for(self, changes: Changes) -> str:
        """Names an edit by its first input, as in `the deadline`."""
        return f"the {self.fields[next(iter(changes))].label.lower()}"

    def value(self, name: str) -> object:
        return vars(self)[self.fields[name].attribute]

    @classmethod
    def copy_of(cls, other: "Inputs", values: Mapping[str, object]) -> Self:
        """Copies `other` with some values replaced, which must include any that it lacks."""
        copy = cls()
        vars(copy).update(vars(other), given={**other.given, **values})
        vars(copy).update((cls.fields[name].attribute, value) for name, value in values.items())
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

    def without_effect(
        self, book: Rulebook, path: str = "", reasons: Mapping[str, str] = {}
    ) -> Iterator["NoEffect"]:
        """Yields every input, at any depth, that is set and changes nothing."""
        own = {join_path(path, name): why for name, why in first_reasons(self.idle(book)).items()}
        reasons = {**reasons, **own}
        for name, field in self.fields.items():
            place, value = join_path(path, name), self.value(name)
            if place in reasons:
                if reasons[place] and self.is_set(name, book):
                    yield NoEffect(place, field.label, reasons[place])
            elif isinstance(value, Inputs) and not value.problems:
                yield from value.without_effect(book, place, reasons)
            elif isinstance(field, Many) and field.offered and not isinstance(field, Records):
                for number, item in enumerate(cast("tuple[Inputs]", value), 1):
                    if not item.problems:
                        yield from item.without_effect(book, f"{place}.{number}", reasons)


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

    takes = "a group of inputs"

    def __init__(self, label: str, inputs: type[Part]) -> None:
        super().__init__(label)
        self.inputs = inputs

    def salvage(self, given: object, book: Rulebook) -> tuple[Part | None, list[Problem]]:
        if given in (None, "") and not self.required:
            return None, []
        part = given if isinstance(given, self.inputs) else self.inputs.salvage(given, book)
        return part, list(part.problems)

    def plain(self, value: Part | None) -> Any:
        return value and value.plain

    def rewrite(self, plain: object, book: Rulebook, like: Part | None) -> object:
        return self.inputs.written(plain, book, like)


class Many(Field[tuple[Part, ...]]):
    """A list of groups."""

    def __init__(self, label: str, inputs: type[Part], most: int, least: int = 0) -> None:
        super().__init__(label)
        self.inputs, self.least, self.most = inputs, least, most
        self.takes = f"a list of {least} to {show(most)}"

    def inputs_of(self, item: Mapping[Any, object], book: Rulebook) -> type[Part]:
        return self.inputs

    def plain(self, value: Sequence[Part]) -> tuple[Any, ...]:
        return tuple(each.plain for each in value)

    def rewrite(self, plain: Iterable[Any], book: Rulebook, like: Sequence[Part] | None) -> Any:
        """Writes plain values. One that is in `like` keeps its text from there."""
        typed = {each.plain: each for each in like or ()}
        return [self.inputs.written(each, book, typed.get(each)) for each in plain]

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

    def _salvage_item(self, item: Any, book: Rulebook) -> Any:
        try:
            # This is the quickest way to make a key of a tree, and each tap reads hundreds.
            frozen = marshal.dumps(item, 2)
        except ValueError:
            is_read = isinstance(item, Inputs)
            return item if is_read else self.inputs_of(as_group(item), book).salvage(item, book)
        return _salvage_frozen(self, frozen, book)


@lru_cache(maxsize=20_000)
def _salvage_frozen(field: Many[Any], frozen: bytes, book: Rulebook) -> object:
    """Reads one item of a list. It is cached, since an edit leaves the others as they were."""
    item = as_group(marshal.loads(frozen))
    return field.inputs_of(item, book).salvage(item, book)


class Records(Many[Part]):
    """A list that only the program writes. No form can fix it, so any problem refuses it all."""

    def rewrite(self, plain: Iterable[Any], book: Rulebook, like: Sequence[Part] | None) -> Any:
        """Writes plain values. One that came from `like` is not written out again."""
        read = {id(each.plain): each for each in like or ()}
        return [
            dict(read[id(each)].rewritten) if id(each) in read else self.inputs.written(each, book)
            for each in plain
        ]


PARTS = Group, Many
"""The kinds of field that hold other inputs."""
