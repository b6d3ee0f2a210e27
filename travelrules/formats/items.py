"""One stored item with its history: a voyage, a chase, a vessel, a prompt, a map or house rules.

Every change to it is a step in that one history, so Undo is always of its latest change and can
never put an old copy over a newer one.
"""

from os import urandom
from typing import Any, NamedTuple

from travelrules.formats import documents
from travelrules.forms.drafts import Draft, without
from travelrules.problems import Gone

STEPS_KEPT = 100
REVISIONS_KEPT = 1000
PARTS = "chases"
"""The key of the list in a voyage whose members have identities and addresses of their own."""
MOVED_ON = "It has been changed since, perhaps in another tab."

Patch = dict[str, Any]
"""The difference between two trees, small enough to keep one for each step of Undo."""


def new_identity() -> str:
    return urandom(4).hex()


class HistoryStep(NamedTuple):
    """One step for Undo or Redo: its identity, its name, and the patch that makes it."""

    id: str
    name: str
    patch: Patch


class ItemSummary(NamedTuple):
    """The fields of an item that a list shows. The page keeps an index of these for the games."""

    key: str
    name: str
    title: str
    is_played: bool
    is_over: bool
    route: str
    saved_at: float
    deleted_at: float
    identities: list[str]
    """The identities of the item and of its parts, by which the page looks it up."""

    @property
    def kind(self) -> str:
        return self.key.partition("/")[0]

    @property
    def id(self) -> str:
        return self.key.partition("/")[2]

    @property
    def is_under_way(self) -> bool:
        return self.is_played and not self.is_over


class StoredItem(NamedTuple):
    """One stored record's tree, with its labels, its times and its history."""

    key: str
    """The item's kind, a slash and its identity."""
    tree: Draft
    name: str = ""
    progress: str = ""
    """A game's progress in words, like `day 3`, so that a list need not work each one out."""
    is_played: bool = False
    is_over: bool = False
    route: str = ""
    """A checksum of the legs, which is equal for voyages that set out on the same route."""
    saved_at: float = 0
    """The time when the item was last changed or imported in this browser."""
    changed_at: float = 0
    """The time when the item was last changed on any device, or zero if that is not known."""
    deleted_at: float = 0
    has_copy: bool = False
    """Whether the item has been saved as a file since its last change."""
    held: tuple[str, ...] = ()
    """The revisions that this browser has held before, or has been told to ignore."""
    undo: tuple[HistoryStep, ...] = ()
    redo: tuple[HistoryStep, ...] = ()

    @property
    def kind(self) -> str:
        return self.key.partition("/")[0]

    @property
    def id(self) -> str:
        return self.key.partition("/")[2]

    @property
    def title(self) -> str:
        return f"{self.name}, {self.progress}" if self.progress else self.name

    @property
    def revision(self) -> str:
        return documents.revision_of(documents.stamp(self.changed_at) | self.tree)

    @property
    def summary(self) -> ItemSummary:
        parts = (each["id"] for each in self.tree.get(PARTS, ()) if "id" in each)
        head = self.key, self.name, self.title, self.is_played, self.is_over, self.route
        return ItemSummary(*head, self.saved_at, self.deleted_at, [self.id, *parts])

    @property
    def next_undo(self) -> tuple[str, str] | None:
        """The identity and the name of the step that Undo would take back."""
        return self.undo[-1][:2] if self.undo else None

    @property
    def next_redo(self) -> tuple[str, str] | None:
        return self.redo[-1][:2] if self.redo else None

    def changed(self, tree: Draft, name: str, step: str = "") -> "StoredItem":
        """Returns the item with a new tree and an Undo step. Changes with the same `step` merge."""
        if tree == self.tree:
            return self
        before = self.before(step)
        if tree == before.tree:
            return before
        back = HistoryStep(step or new_identity(), name, patch_between(tree, before.tree))
        return before._replace(tree=tree, undo=(*before.undo[1 - STEPS_KEPT :], back), redo=())

    def before(self, step: str) -> "StoredItem":
        """Returns the item as it was before this step, if that is its latest."""
        if not (self.undo and self.undo[-1].id == step):
            return self
        return self._replace(tree=patched(self.tree, self.undo[-1].patch), undo=self.undo[:-1])

    def undone(self, step: str) -> "StoredItem":
        last = _latest(self.undo, step)
        earlier = self.taken_back(patched(self.tree, last.patch), last.name, step)
        return earlier._replace(undo=self.undo[:-1])

    def taken_back(self, tree: Draft, name: str, step: str) -> "StoredItem":
        """Returns the item with an earlier tree, and a step for Redo that reverses the change."""
        forward = HistoryStep(step, name, patch_between(tree, self.tree))
        return self._replace(tree=tree, redo=(*self.redo[1 - STEPS_KEPT :], forward))

    def redone(self, step: str) -> "StoredItem":
        last = _latest(self.redo, step)
        later = self.changed(patched(self.tree, last.patch), last.name)
        return later._replace(redo=self.redo[:-1])

    def standing_as(self, name: str, progress: str, is_played: bool, is_over: bool) -> "StoredItem":
        return self._replace(name=name, progress=progress, is_played=is_played, is_over=is_over)

    def having_held(self, *revisions: str) -> "StoredItem":
        """Returns the item with these revisions added to those that it has held."""
        return self._replace(held=tuple(dict.fromkeys([*self.held, *revisions]))[-REVISIONS_KEPT:])

    def entry(self) -> Draft:
        """Returns the JSON data that is stored under the item's key."""
        values = without(self._asdict(), "key", "tree") | {"held": " ".join(self.held)}
        head = {name: value for name, value in values.items() if value}
        return {"version": documents.VERSION, "inputs": self.tree, **head}


def _latest(steps: tuple[HistoryStep, ...], step: str) -> HistoryStep:
    if not steps or steps[-1].id != step:
        raise Gone(MOVED_ON)
    return steps[-1]


def read_entry(key: str, entry: Any) -> StoredItem:
    """Reads what `StoredItem.entry` wrote. Raises `ValueError` or `TypeError` if it is damaged."""
    if not isinstance(entry.get("inputs"), dict):
        raise ValueError("no inputs")
    values: dict[str, Any] = {"held": tuple(str(entry.get("held", "")).split())}
    for name in "name", "progress", "route":
        values[name] = str(entry.get(name, ""))
    for name in "saved_at", "changed_at", "deleted_at":
        if not 0 <= (seconds := float(entry.get(name, 0))) < documents.END_OF_TIME:
            raise ValueError("not a time")
        values[name] = seconds
    for name in "is_played", "is_over", "has_copy":
        values[name] = entry.get(name) is True
    for name in "undo", "redo":
        values[name] = tuple(HistoryStep(*step) for step in entry.get(name, ()))
    return StoredItem(key, entry["inputs"], **values)


def patch_between(old: Any, new: Any) -> Patch:
    """Returns the patch that turns `old` into `new`. In a group, None is the same as absent."""
    if isinstance(old, dict) and isinstance(new, dict):
        changed = [key for key in old | new if old.get(key) != new.get(key)]
        return {"keys": {key: patch_between(old.get(key), new.get(key)) for key in changed}}
    if not (isinstance(old, list) and isinstance(new, list)):
        return {"value": new}
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    if len(old) == len(new) == start + 1 + end:
        return {"item": start, "patch": patch_between(old[start], new[start])}
    return {"from": start, "to": len(old) - end, "items": new[start : len(new) - end]}


def _shared_start(one: list[Any], other: list[Any]) -> int:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def patched(tree: Any, patch: Patch) -> Any:
    if "keys" in patch:
        changed = {key: patched(tree.get(key), each) for key, each in patch["keys"].items()}
        return {key: value for key, value in (tree | changed).items() if value is not None}
    if "item" in patch:
        at = patch["item"]
        return [*tree[:at], patched(tree[at], patch["patch"]), *tree[at + 1 :]]
    if "items" in patch:
        return [*tree[: patch["from"]], *patch["items"], *tree[patch["to"] :]]
    return patch["value"]
