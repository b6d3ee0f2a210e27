"""The reader's house rules as a record: those in force, and edits that do not yet fit."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from travelrules.formats.items import StoredItem
from travelrules.formats.old_rules import stored_rules
from travelrules.forms.drafts import those_set
from travelrules.problems import Problem
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

HOUSE = "house"
EDITS = "house-edits"
"""The page stores each keystroke here at once, since Python may be slow or may never start."""


class OwnRules(NamedTuple):
    item: StoredItem
    book: Rulebook
    waiting: Mapping[str, str]
    """The edits that are not in force, since each has a problem."""
    problems: Sequence[Problem]

    @classmethod
    def of(cls, item: StoredItem, book: Rulebook, edits: Mapping[str, str] = {}) -> "OwnRules":
        typed = {**item.tree.get("typed", {}), **edits}
        book, problems = house.apply_what_fits(typed, stored_rules(item.tree.get("rules"), book))
        return cls(item, book, {each.path: typed[each.path] for each in problems}, problems)

    def typed(self, edits: Mapping[str, str], run: str = "") -> "OwnRules":
        """Applies edits. Those of one `run` of keystrokes replace each other, as one Undo step."""
        settings = self.book.settings
        labels = [settings[key].label for key in edits if key in settings]
        now = self.of(self.item.before(run), self.book, edits)
        return now._recorded_as(f"“{labels[0]}”", run) if labels else self

    def after_edits(self, text: str) -> "OwnRules":
        for each in json.loads(text):
            self = self.typed(each["edits"], each["run"])
        return self

    def replaced_by(self, book: Rulebook) -> "OwnRules":
        name = "replacing the rules" if book.changes else "the reset"
        return OwnRules(self.item, book, {}, ())._recorded_as(name)

    def _recorded_as(self, name: str, run: str = "") -> "OwnRules":
        tree = those_set(rules=house.written(self.book), typed=dict(self.waiting))
        return self._replace(item=self.item.changed(tree, name, run))
