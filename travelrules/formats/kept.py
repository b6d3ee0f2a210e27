"""One stored thing with its history: a voyage, a chase, a ship, a map or the house rules.

Every change to it is a step in that one history, so Undo is always of its latest change and can
never put an old copy over a newer one.
"""

import json
from os import urandom
from typing import Any, NamedTuple
from zlib import crc32

from travelrules.formats import documents
from travelrules.formats.patches import Patch, patch_between, patched
from travelrules.forms.drafts import Draft, without
from travelrules.problems import Gone

STEPS_KEPT = 100
GROWING = ("played", "conditions", "chases", "overrides", "rival.played")
"""The lists that grow as a game is played."""
REVISIONS = ("revisions", "undone_revisions")
MOVED_ON = "It has been changed since, perhaps in another tab."


def new_identity() -> str:
    return urandom(4).hex()


def revision_of(tree: Draft) -> str:
    """It is of the contents, so a file that was edited by hand never passes for an old one."""
    contents = without(tree, *documents.ENVELOPE)
    return f"{crc32(json.dumps(contents, sort_keys=True).encode()):08x}"


class HistoryStep(NamedTuple):
    id: str
    name: str
    patch: Patch


class Kept(NamedTuple):
    key: str
    """Its kind, a slash and its identity."""
    tree: Draft
    name: str = ""
    title: str = ""
    """How a game stands once it is played, so that a list need not work each one out."""
    is_over: bool = False
    route: str = ""
    """The same for voyages that set out on the same legs."""
    saved_at: float = 0
    deleted_at: float = 0
    revisions: tuple[str, ...] = ()
    """Those that it has grown from."""
    undone_revisions: tuple[str, ...] = ()
    undo: tuple[HistoryStep, ...] = ()
    redo: tuple[HistoryStep, ...] = ()
    arrived_as: str = ""
    """Its revision before it was upgraded or tidied. Not stored, but for in `revisions`."""
    is_untraced: bool = False
    """It was written before revisions were, so only its days tell what has grown from it."""
    replaces: tuple[str, ...] = ()
    """The keys of other entries that it was read from, which can go once it is stored."""

    @property
    def kind(self) -> str:
        return self.key.partition("/")[0]

    @property
    def id(self) -> str:
        return self.key.partition("/")[2]

    @property
    def label(self) -> str:
        return self.title or self.name

    @property
    def next_undo(self) -> tuple[str, str] | None:
        """Its identity and its name."""
        return self.undo[-1][:2] if self.undo else None

    @property
    def next_redo(self) -> tuple[str, str] | None:
        return self.redo[-1][:2] if self.redo else None

    def changed(self, tree: Draft, name: str, step: str = "") -> "Kept":
        """Changes with the same `step` undo as one."""
        if tree == self.tree:
            return self
        before = self.before(step)
        if tree == before.tree:
            return before
        back = HistoryStep(step or new_identity(), name, patch_between(tree, before.tree))
        return before.becoming(tree)._replace(undo=(*before.undo[1 - STEPS_KEPT :], back), redo=())

    def before(self, step: str) -> "Kept":
        """As if that step had never been, if it is the latest."""
        if not (self.undo and self.undo[-1].id == step):
            return self
        tree = patched(self.tree, self.undo[-1].patch)
        return self._replace(tree=tree, undo=self.undo[:-1], revisions=self.revisions[:-1])

    def undone(self, step: str) -> "Kept":
        last = _latest(self.undo, step)
        earlier = self.taken_back(patched(self.tree, last.patch), last.name, step)
        return earlier._replace(undo=self.undo[:-1])

    def taken_back(self, tree: Draft, name: str, step: str) -> "Kept":
        forward = HistoryStep(step, name, patch_between(tree, self.tree))
        undone = revision_of(self.tree)
        return self._replace(
            tree=tree,
            revisions=tuple(each for each in self.revisions if each != undone),
            undone_revisions=(*self.undone_revisions, undone),
            redo=(*self.redo[1 - STEPS_KEPT :], forward),
        )

    def redone(self, step: str) -> "Kept":
        last = _latest(self.redo, step)
        later = self.changed(patched(self.tree, last.patch), last.name)
        return later._replace(redo=self.redo[:-1])

    def becoming(self, tree: Draft) -> "Kept":
        return self._replace(tree=tree, revisions=(*self.revisions, revision_of(self.tree)))

    def has_undone(self, other: "Kept") -> bool:
        return revision_of(other.tree) in self.undone_revisions

    def has_grown_from(self, other: "Kept") -> bool:
        """It once was the same, or is the same but for more play."""
        if {other.arrived_as, revision_of(other.tree)} & set(self.revisions):
            return True
        ours, theirs = _lists_apart(self.tree), _lists_apart(other.tree)
        days, their_days = ours.get("played", []), theirs.get("played", [])
        if other.is_untraced and days != their_days == days[: len(their_days)]:
            return True
        return all(
            ours.get(key, [])[: len(theirs.get(key, []))] == theirs.get(key, [])
            if key in GROWING
            else ours.get(key) == theirs.get(key)
            for key in (ours.keys() | theirs.keys()) - {"house", "recapped"}
        )

    def entry(self) -> Draft:
        """The page's script reads `title`, `is_over`, `saved_at`, `deleted_at` and `blank`."""
        values = self._asdict() | {"blank": not self.tree}
        values |= {name: " ".join(getattr(self, name)) for name in REVISIONS}
        unstored = ("key", "tree", "arrived_as", "is_untraced", "replaces")
        head = {name: value for name, value in values.items() if value and name not in unstored}
        return {"version": documents.VERSION, "inputs": self.tree, **head}


def _lists_apart(tree: Draft) -> Draft:
    if not isinstance(rival := tree.get("rival"), dict):
        return tree
    return tree | {"rival": without(rival, "played"), "rival.played": rival.get("played", [])}


def _latest(steps: tuple[HistoryStep, ...], step: str) -> HistoryStep:
    if not steps or steps[-1].id != step:
        raise Gone(MOVED_ON)
    return steps[-1]


def read_entry(key: str, entry: Any) -> Kept:
    """Raises `ValueError` or `TypeError` if it is damaged."""
    if not isinstance(entry.get("inputs"), dict):
        raise ValueError("no inputs")
    name, title, route = (str(entry.get(each, "")) for each in ("name", "title", "route"))
    saved_at, deleted_at = (float(entry.get(each, 0)) for each in ("saved_at", "deleted_at"))
    revisions, undone = (tuple(str(entry.get(each, "")).split()) for each in REVISIONS)
    undo, redo = (
        tuple(HistoryStep(*step) for step in entry.get(each, ())) for each in ("undo", "redo")
    )
    head = name, title, entry.get("is_over") is True, route, saved_at, deleted_at
    return Kept(key, entry["inputs"], *head, revisions, undone, undo, redo)
