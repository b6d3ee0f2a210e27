"""`OpenRecord` is a working copy of a stored game. It runs commands, undoes them and saves.

A game is a voyage or a chase. Its tree is its text as nested dictionaries and lists, and its
standing is the name and progress that lists of saved games show.
"""

from typing import cast

from travelrules import calculators
from travelrules.calculators.games import Game, View
from travelrules.formats import documents
from travelrules.formats.documents import RecordFile, Snapshot, revision_of
from travelrules.formats.items import MOVED_ON, StoredItem
from travelrules.formats.old_rules import stored_rules
from travelrules.formats.store import GAME_KINDS, Store
from travelrules.forms.drafts import Draft, without
from travelrules.forms.inputs import Inputs
from travelrules.playing.commands import AnyRecord, Command, apply
from travelrules.problems import Gone
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

AnyFile = RecordFile[AnyRecord]
AnyGame = Game[AnyFile, AnyRecord]

_last_read: dict[type[AnyFile], tuple[Draft, Rulebook, AnyFile]] = {}


def read_inputs(game: AnyGame, tree: Draft, book: Rulebook) -> AnyFile:
    """Reads a game's tree. The last of each kind is cached, as the next tap usually needs it."""
    if _last_read.get(game.file, ())[:2] != (tree, book):
        _last_read[game.file] = tree, book, game.file.salvage(tree, book)
    return _last_read[game.file][2]


def view_of(name: str) -> View[AnyFile, AnyRecord]:
    """Returns the `View` of a calculator that shows a stored record. A game's kind names one."""
    view = calculators.load(name).view
    assert view is not None
    return view


def under_rules(tree: Draft, rules: Draft, own: Rulebook) -> Draft:
    """Returns a game's tree with these house rules in it, or with none if they are the user's."""
    return without(tree, "house") | ({} if rules == house.written(own) else {"house": rules})


def as_item(snapshot: Snapshot, game: AnyGame, identity: str, own: Rulebook) -> StoredItem:
    """Converts a snapshot to an item for the store. It keeps its rules, unless they are `own`."""
    book = snapshot.rules
    inputs = game.file.salvage(snapshot.inputs, book)
    tree = under_rules(without(inputs.tree_of(inputs.record), "id"), house.written(book), own)
    return StoredItem(
        f"{game.name}/{identity}",
        tree,
        *game.standing(inputs),
        route=revision_of({"legs": tree.get("legs")}),
        changed_at=snapshot.changed_at,
        held=(snapshot.revision,),
    )


def relabelled(item: StoredItem, store: Store) -> StoredItem:
    """Returns an item of any kind with its name and standing worked out afresh from its tree."""
    if item.kind in GAME_KINDS:
        return OpenRecord(item, view_of(item.kind).game, store).relabelled()
    if item.kind == "map":
        # Most users have no map, and start sooner without this.
        from travelrules.formats.maps import map_name

        return item._replace(name=map_name(item.tree))
    return item._replace(name=item.tree.get("name", ""))


class OpenRecord:
    """A working copy of one stored game, which reaches the store only when it is saved.

    `item` is the copy as it now is, and `opened` is the copy as it was last read or saved. A page
    may show just a `part` of the item, such as a chase in a voyage. `game` is then the part's
    kind, and `whole` is the item's.
    """

    def __init__(self, item: StoredItem, game: AnyGame, store: Store, part: str = "") -> None:
        self.item = self.opened = item
        self.game, self.store, self.part = game, store, part
        self.whole = view_of(item.kind).game if part else game

    @property
    def book(self) -> Rulebook:
        """The rules that the record names, or else the user's own."""
        tree, own = self.item.tree, self.store.rules
        return stored_rules(tree["house"], own) if "house" in tree else own

    @property
    def contents(self) -> Draft:
        return without(self.item.tree, "house")

    @property
    def shown(self) -> Draft | None:
        """The tree that the page shows, with its identity. None for a part that has been undone."""
        if not self.part:
            return {"id": self.item.id, **self.contents}
        parts = self.item.tree.get(self.game.listed_in, ())
        return next((each for each in parts if each.get("id") == self.part), None)

    @property
    def document(self) -> Draft:
        """The tree that the page shows, as a link or a file carries it."""
        return documents.stamp(self.item.changed_at) | (self.shown or {})

    @property
    def title(self) -> str:
        """The name of what the page shows, and how far it has been played."""
        standing = self.game.standing(self.game.file.salvage(self.shown, self.book))
        return self.item.standing_as(*standing).title

    @property
    def is_stored(self) -> bool:
        return self.store.items.get(self.item.key) == self.item

    @property
    def inputs(self) -> AnyFile:
        """The whole record, as its file reads."""
        return read_inputs(self.whole, self.contents, self.book)

    def run(self, command: Command[AnyRecord], step: str = "", typed: Inputs | None = None) -> str:
        """Applies a command as a step for Undo, and returns anything that the user must be told.

        `typed` is the shown file with any new text in it. A command is refused if the file that it
        leaves has a new problem, so no command needs to know the limits of the inputs.
        """
        before = self._with_text_of(typed)
        tree, name, said = self._applied(command, before)
        documents.refuse_if_outgrown(tree, self.item.tree)
        read_inputs(self.whole, without(tree, "house"), self.book).no_worse_than(before)
        if name:
            self.item = self.item.changed(tree, name, step)
        elif tree != self.item.tree and self.item.key in self.store.items:
            self.item = self.item._replace(tree=tree)
        return said

    def _with_text_of(self, typed: Inputs | None) -> AnyFile:
        if typed is None or not self.part:
            return cast("AnyFile", typed or self.inputs)
        parts = cast("tuple[Inputs]", self.inputs.value(self.game.listed_in))
        changed = (typed if each.value("id") == self.part else each for each in parts)
        return self.inputs.changed({self.game.listed_in: tuple(changed)})

    def _applied(self, command: Command[AnyRecord], like: AnyFile) -> tuple[Draft, str, str]:
        if self.item.deleted_at:
            raise Gone("It has been deleted. Restore it first.")
        if self.part and self.whole.in_part:
            command = self.whole.in_part(self.part, command)
        record, name, said = apply(self.inputs.record, command, self.book)
        rules = {key: value for key, value in self.item.tree.items() if key == "house"}
        return like.tree_of(record) | rules, name, said

    def next_undo(self, shown: AnyFile) -> tuple[str, str] | None:
        """Returns the identity and the name of the step that Undo would take back.

        Once the history is used up, played days can still be taken back one by one.
        """
        if self.item.undo:
            return self.item.next_undo
        if (command := self.game.take_back(shown.record)) is not None:
            return revision_of(self.item.tree), command(shown.record, self.book).name
        return None

    def undo(self, step: str, shown: AnyFile) -> str:
        """Takes back this step, which must be the latest, and returns its name."""
        if (last := self.next_undo(shown)) is None or last[0] != step or self.item.deleted_at:
            raise Gone(MOVED_ON)
        if self.item.undo:
            self.item = self.item.undone(step)
        elif (command := self.game.take_back(shown.record)) is not None:
            tree, name, _ = self._applied(command, self.inputs)
            self.item = self.item.taken_back(tree, name, step)
        return last[1]

    def relabelled(self) -> StoredItem:
        """Returns the item with its name and standing worked out afresh."""
        return self.item.standing_as(*self.whole.standing(self.inputs))

    def save(self) -> None:
        item, changed_at = self.relabelled(), None
        if item.tree == self.opened.tree:
            changed_at = item.changed_at
        elif self.part or item.key not in self.store.items:
            # The address bar has held a link to it, which the store itself has not seen.
            linked = OpenRecord(self.opened, self.game, self.store, self.part).document
            item = item.having_held(revision_of(linked))
        if item.key not in self.store.items:
            item = self.store.told_apart(item)
        self.item = self.opened = self.store.save(item, changed_at)

    def put(self, item: StoredItem) -> None:
        """Stores this version of the item just as it is, with no step for Undo."""
        self.item = self.opened = self.store.put(item)
