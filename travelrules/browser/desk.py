"""One record in hand: commands applied to it, and steps through its history."""

from typing import Any, ClassVar

from travelrules import calculators
from travelrules.calculators.games import Game
from travelrules.formats import documents
from travelrules.formats.kept import MOVED_ON, Kept, revision_of
from travelrules.formats.library import Library
from travelrules.formats.snapshots import Snapshot
from travelrules.forms.drafts import Draft, without
from travelrules.playing.commands import apply
from travelrules.problems import Gone
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook


def game_of(kind: str) -> Game:
    view = calculators.load(kind).view
    assert view is not None
    return view.game


def as_kept(snapshot: Snapshot, game: Game, identity: str, own: Rulebook) -> Kept:
    """It keeps the rules that it came with, unless they are the reader's own."""
    book = snapshot.rules or own
    inputs: Any = game.file.salvage(snapshot.inputs, book)
    tree = without(game.tree(inputs.record), "id")
    tree |= {} if book.changes == own.changes else {"house": house.written(book)}
    return Kept(
        f"{game.name}/{identity}",
        tree,
        *game.standing(inputs),
        route=revision_of({"legs": tree.get("legs")}),
        revisions=(snapshot.revision,),
        arrived_as=snapshot.revision,
        is_untraced=snapshot.is_untraced,
    )


class Desk:
    _last_read: ClassVar[tuple[object, Any]] = (None, None)
    """Shared, since a request usually starts from the record that the one before it stored."""

    def __init__(self, kept: Kept, game: Game, library: Library, part: str = "") -> None:
        """With a `part`, `game` is that part's, and `kept` is the record that it is in."""
        self.kept = self.opened = kept
        self.game, self.library, self.part = game, library, part
        self.whole = game_of(kept.kind) if part else game

    @property
    def rules(self) -> Rulebook | None:
        """None if it follows the reader's."""
        tree, own = self.kept.tree, self.library.rules
        return house.apply(tree["house"], own) if "house" in tree else None

    @property
    def book(self) -> Rulebook:
        return self.rules or self.library.rules

    @property
    def contents(self) -> Draft:
        return without(self.kept.tree, "house")

    @property
    def shown(self) -> Draft | None:
        """With its identity. None if it is a part whose start has been undone."""
        if not self.part:
            return {"id": self.kept.id, **self.contents}
        parts = self.kept.tree.get(self.game.listed_in, ())
        return next((each for each in parts if each.get("id") == self.part), None)

    @property
    def is_stored(self) -> bool:
        return self.library.things.get(self.kept.key) == self.kept

    @property
    def inputs(self) -> Any:
        """The whole record, as its file reads."""
        source = self.whole.file, self.kept.tree, self.library.rules
        if Desk._last_read[0] != source:
            Desk._last_read = source, self.whole.file.salvage(self.contents, self.book)
        return Desk._last_read[1]

    def run(self, command: Any, step: str = "") -> str:
        """Returns anything that the reader should be told."""
        tree, name, said = self._applied(command)
        documents.refuse_if_outgrown(tree, self.kept.tree)
        if name:
            self.kept = self.kept.changed(tree, name, step)
        elif tree != self.kept.tree and self.kept.key in self.library.things:
            self.kept = self.kept.becoming(tree)
        return said

    def _applied(self, command: Any) -> tuple[Draft, str, str]:
        if self.kept.deleted_at:
            raise Gone("It has been deleted. Restore it first.")
        if self.part and self.whole.in_part:
            command = self.whole.in_part(self.part, command)
        record, name, said = apply(self.inputs.record, command, self.book)
        rules = {key: value for key, value in self.kept.tree.items() if key == "house"}
        return self.whole.tree(record) | rules, name, said

    def next_undo(self, shown: Any) -> tuple[str, str] | None:
        """Its identity and its name. Past the history, what was played can still be taken back."""
        if self.kept.undo:
            return self.kept.next_undo
        if (command := self.game.take_back(shown.record)) is not None:
            return revision_of(self.kept.tree), command.run(shown.record, self.book).name
        return None

    def undo(self, step: str, shown: Any) -> str:
        if (last := self.next_undo(shown)) is None or last[0] != step or self.kept.deleted_at:
            raise Gone(MOVED_ON)
        if self.kept.undo:
            self.kept = self.kept.undone(step)
        else:
            tree, name, _ = self._applied(self.game.take_back(shown.record))
            self.kept = self.kept.taken_back(tree, name, step)
        return last[1]

    def with_its_standing(self) -> Kept:
        name, title, is_over = self.whole.standing(self.inputs)
        return self.kept._replace(name=name, title=title, is_over=is_over)

    def store(self) -> None:
        kept = self.with_its_standing()
        if kept.key not in self.library.things:
            kept = self.library.told_apart(kept)
        self.kept = self.opened = self.library.keep(kept)
