"""The rule data: statements, tables and numbers, each under one dotted name."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, NamedTuple

from travelrules.text.keys import bare_words

PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")

Data = Mapping[str, Any]
"""The data files as plain trees. `rules` holds the rules by page; any other file has its name.

`prompts` is a function that gives its tree, since that is large and few answers need it.
"""

_as_json = partial(json.dumps, separators=(",", ":"))


class Setting(NamedTuple):
    """One value in the data, and what a house rule may change it to."""

    key: str
    rule: str
    label: str
    standard: str
    kind: str
    unit: str
    least: str
    most: str
    options: Mapping[str, str]
    """A switch's readings, each as the sentence that states it."""
    option_names: Mapping[str, str]
    counts: tuple[int, ...]
    """The lengths that a list of names may have. Any other kind of value has none."""


class Rule(NamedTuple):
    name: str
    page: str
    title: str
    origin: str
    text: str
    formula: str = ""
    reason: str = ""
    brief: str | None = None
    """Its line on the Storyteller's screen. A rule without one is left off."""
    touches: str = ""
    """For a ruling, the rule of the source that it stands beside in the original rules."""
    tags: Sequence[str] = ()
    """Extra words by which the site's search should find the rule."""
    values: Data = {}
    table: Data = {}

    def cells(self) -> Iterator[tuple[str, Data, str]]:
        """Yields the key, the description and the standard text of each of the rule's values."""
        for name, spec in self.values.items():
            yield f"{self.name}.{name}", spec, spec["value"]
        for row, texts in self.table.get("rows", {}).items():
            for (column, spec), text in zip(self.table["columns"].items(), texts, strict=True):
                yield f"{self.name}.{row}.{column}", spec, text

    def row_label(self, row: str) -> str:
        key = self.table.get("key")
        return f"{key} {row}" if key else str(self.table["rows"][row][0])

    def settings(self) -> Iterator[Setting]:
        for key, spec, text in self.cells():
            kind = "switch" if "options" in spec else spec.get("kind", "number")
            row = key.removeprefix(self.name + ".").rpartition(".")[0]
            label = f"{self.row_label(row)}: {spec['label'].lower()}" if row else spec["label"]
            if kind != "text":
                limits = spec.get("least", "0"), spec.get("most", "")
                unit, options = spec.get("unit", ""), spec.get("options", {})
                names, counts = spec.get("names", {}), tuple(map(int, spec.get("counts", ())))
                yield Setting(
                    key, self.name, label, text, kind, unit, *limits, options, names, counts
                )


class Step(NamedTuple):
    """A piece of explanation, and the name of the rule behind it."""

    rule: str
    text: str


class Rulebook:
    """The standard rules, or a copy of them with house rules. `house.apply` makes the copies."""

    def __init__(
        self, data: Data, changes: Mapping[str, str] = {}, standard: "Rulebook | None" = None
    ) -> None:
        self.data = data
        self.changes = changes
        self.standard = standard or self
        self.published: Rulebook = standard.published if standard else self
        """The rulebook without the user's house rules, places or prompts."""
        self.rules = {
            name: Rule(name, page, **rule)
            for page, rules in data["rules"].items()
            for name, rule in rules.items()
        }
        texts = {key: text for rule in self.rules.values() for key, _, text in rule.cells()}
        self._texts = {**texts, **changes}
        self._numbers: dict[str, Fraction] = {}
        self._shares: dict[str, Fraction] = {}

    def packed(self) -> str:
        """Returns the data as JSON for the browser, which parses the prompts only if needed."""
        return _as_json({**self.data, "prompts": _as_json(self.data["prompts"]())})

    @classmethod
    def unpacked(cls, text: str) -> "Rulebook":
        data = json.loads(text)
        return cls(data | {"prompts": partial(json.loads, data["prompts"])})

    def with_data(self, name: str, data: object) -> "Rulebook":
        """Returns the standard rules with some of the user's own data, such as their places."""
        book = Rulebook({**self.data, name: data})
        book.published = self.published
        return book

    @cached_property
    def settings(self) -> dict[str, Setting]:
        return {each.key: each for rule in self.rules.values() for each in rule.settings()}

    @cached_property
    def _settings_by_words(self) -> dict[str, Setting]:
        return {bare_words(key): each for key, each in self.settings.items()}

    def setting_named(self, key: str) -> Setting | None:
        """Finds the setting with this key, whether dots, underscores, hyphens or spaces join it."""
        return self.settings.get(key) or self._settings_by_words.get(bare_words(key))

    @property
    def changed_rules(self) -> list[str]:
        return list(dict.fromkeys(self.settings[key].rule for key in self.changes))

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def text(self, key: str) -> str:
        return self._texts[key]

    def number(self, key: str) -> Fraction:
        if key not in self._numbers:
            self._numbers[key] = Fraction(self._texts[key])
        return self._numbers[key]

    def whole(self, key: str) -> int:
        return int(self._texts[key])

    def share(self, key: str) -> Fraction:
        """Returns a percentage as a part of 1."""
        if key not in self._shares:
            self._shares[key] = self.number(key) / 100
        return self._shares[key]

    def rows(self, rule: str) -> list[str]:
        return list(self.rules[rule].table["rows"])

    def names(self, rule: str) -> dict[str, str]:
        """Returns the `name` column of a table, by row."""
        return {row: self.text(f"{rule}.{row}.name") for row in self.rows(rule)}

    def brief(self, name: str) -> str:
        """Returns a rule's line on the Storyteller's screen, with its values filled in."""
        return PLACEHOLDER.sub(
            lambda match: self.text(match[1] if match[1] in self else f"{name}.{match[1]}"),
            self.rules[name].brief or "",
        )

    def fill(self, text: str) -> str:
        """Replaces each `{full.key}` in the text with its value."""
        return PLACEHOLDER.sub(lambda match: self.text(match[1]), text) if "{" in text else text
