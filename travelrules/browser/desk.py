"""One record in hand: commands applied to it, and steps through its history."""

from typing import Any, ClassVar

from travelrules import calculators
from travelrules.calculators.games import Game
from travelrules.formats import documents
from travelrules.formats.items import MOVED_ON, StoredItem, revision_of
from travelrules.formats.snapshots import Snapshot
from travelrules.formats.store import GAME_KINDS, Store
from travelrules.forms.drafts import Draft, without
from travelrules.playing.commands import apply
from travelrules.problems import Gone
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook


def game_of(kind: str) -> Game:
    view = calculators.load(kind).view
    assert view is not None
    return view.game


def under_rules(tree: Draft, rules: Draft, own: Rulebook) -> Draft:
    """A game's tree that names these house rules, or follows the reader's if they are the same."""
    return without(tree, "house") | ({} if rules == house.written(own) else {"house": rules})


def as_item(snapshot: Snapshot, game: Game, identity: str, own: Rulebook) -> StoredItem:
    """A snapshot as it would be stored. It keeps its rules, unless they are the reader's own."""
    book = snapshot.rules
    inputs: Any = game.file.salvage(snapshot.inputs, book)
    tree = under_rules(without(game.tree(inputs.record), "id"), house.written(book), own)
    return StoredItem(
        f"{game.name}/{identity}",
        tree,
        *game.standing(inputs),
        route=revision_of({"legs": tree.get("legs")}),
        changed_at=snapshot.changed_at,
        held=(snapshot.revision,),
    )


def with_its_standing(item: StoredItem, store: Store) -> StoredItem:
    """An item of any kind, with the name and title that its tree now gives it."""
    if item.kind in GAME_KINDS:
        return Desk(item, game_of(item.kind), store).with_its_standing()
    if item.kind == "map":
        # Most readers have no map, and start sooner without this.
        from travelrules.formats.maps import map_name

        return item._replace(name=map_name(item.tree))
    return item._replace(name=item.tree.get("name", ""))


class Desk:
    _last_read: ClassVar[tuple[object, Any]] = (None, None)
    """Shared, since a request usually starts from the record that the one before it stored."""

    def __init__(self, item: StoredItem, game: Game, store: Store, part: str = "") -> None:
        """With a `part`, `game` is that part's, and `item` is the record that it is in."""
        self.item = self.opened = item
        self.game, self.store, self.part = game, store, part
        self.whole = game_of(item.kind) if part else game

    @property
    def rules(self) -> Rulebook | None:
        """None if it follows the reader's."""
        tree, own = self.item.tree, self.store.rules
        return house.apply(tree["house"], own) if "house" in tree else None

    @property
    def book(self) -> Rulebook:
        return self.rules or self.store.rules

    @property
    def contents(self) -> Draft:
        return without(self.item.tree, "house")

    @property
    def shown(self) -> Draft | None:
        """With its identity. None if it is a part whose start has been undone."""
        if not self.part:
            return {"id": self.item.id, **self.contents}
        parts = self.item.tree.get(self.game.listed_in, ())
        return next((each for each in parts if each.get("id") == self.part), None)

    @property
    def document(self) -> Draft:
        """What is shown, as a link or a file carries it."""
        return documents.stamp(self.item.changed_at) | (self.shown or {})

    @property
    def label(self) -> str:
        """The name of what is shown, and how it stands."""
        name, title, _ = self.game.standing(self.game.file.salvage(self.shown, self.book))
        return title or name

    @property
    def is_stored(self) -> bool:
        return self.store.items.get(self.item.key) == self.item

    @property
    def inputs(self) -> Any:
        """The whole record, as its file reads."""
        source = self.whole.file, self.item.tree, self.store.rules
        if Desk._last_read[0] != source:
            Desk._last_read = source, self.whole.file.salvage(self.contents, self.book)
        return Desk._last_read[1]

    def run(self, command: Any, step: str = "") -> str:
        """Returns anything that the reader should be told."""
        tree, name, said = self._applied(command)
        documents.refuse_if_outgrown(tree, self.item.tree)
        if name:
            self.item = self.item.changed(tree, name, step)
        elif tree != self.item.tree and self.item.key in self.store.items:
            self.item = self.item._replace(tree=tree)
        return said

    def _applied(self, command: Any) -> tuple[Draft, str, str]:
        if self.item.deleted_at:
            raise Gone("It has been deleted. Restore it first.")
        if self.part and self.whole.in_part:
            command = self.whole.in_part(self.part, command)
        record, name, said = apply(self.inputs.record, command, self.book)
        rules = {key: value for key, value in self.item.tree.items() if key == "house"}
        return self.whole.tree(record) | rules, name, said

    def next_undo(self, shown: Any) -> tuple[str, str] | None:
        """Its identity and its name. Past the history, what was played can still be taken back."""
        if self.item.undo:
            return self.item.next_undo
        if (command := self.game.take_back(shown.record)) is not None:
            return revision_of(self.item.tree), command.run(shown.record, self.book).name
        return None

    def undo(self, step: str, shown: Any) -> str:
        if (last := self.next_undo(shown)) is None or last[0] != step or self.item.deleted_at:
            raise Gone(MOVED_ON)
        if self.item.undo:
            self.item = self.item.undone(step)
        else:
            tree, name, _ = self._applied(self.game.take_back(shown.record))
            self.item = self.item.taken_back(tree, name, step)
        return last[1]

    def with_its_standing(self) -> StoredItem:
        name, title, is_over = self.whole.standing(self.inputs)
        return self.item._replace(name=name, title=title, is_over=is_over)

    def save(self) -> None:
        item, changed_at = self.with_its_standing(), None
        if item.tree == self.opened.tree:
            changed_at = item.changed_at
        elif self.part or item.key not in self.store.items:
            # The address bar has held a link to it, which the store itself has not seen.
            linked = Desk(self.opened, self.game, self.store, self.part).document
            item = item.having_held(revision_of(linked))
        if item.key not in self.store.items:
            item = self.store.told_apart(item)
        self.item = self.opened = self.store.save(item, changed_at)
