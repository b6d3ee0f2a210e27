"""Opens a record's page: finds the voyage or chase that a link or a file stands for.

Opening stores nothing, except for a next journey, or a record that the browser refused before.
"""

import json
from collections.abc import Mapping
from random import randrange

from travelrules.browser.calculator_page import example_inputs, rules_of_link
from travelrules.browser.context import Context
from travelrules.browser.messages import Reply, notice
from travelrules.browser.open_record import AnyGame, OpenRecord, as_item, view_of
from travelrules.browser.record_page import SCRATCH, RecordPage, shown_inputs
from travelrules.formats import links
from travelrules.formats.documents import SEEDS, Snapshot, revision_of
from travelrules.formats.items import new_identity, read_entry
from travelrules.formats.store import Store
from travelrules.forms.drafts import Draft, without
from travelrules.render.actions import do
from travelrules.render.page import button
from travelrules.rulebook.book import Rulebook

COMPARE = "compare"
"""The link parameter that asks which copy to keep, even if this browser has held the link's."""
KNOWN_AS = "known-as"
"""The link parameter that gives an identity to a snapshot that has none of its own."""


def open_page(context: Context, parameters: Mapping[str, str] | None) -> tuple[RecordPage, Reply]:
    """Opens the record that a link's parameters stand for. With None, it opens the example."""
    source, game = dict(parameters or {}), view_of(context.request.view).game
    effects: Reply = {}
    if scratch := context.editor.pop(SCRATCH, ""):
        page = RecordPage(OpenRecord(read_entry(*json.loads(scratch)), game, context.store), source)
    elif parameters is None or context.request.embedded:
        page = _example(context, source)
    elif record := _stored(source.get(links.RECORD, ""), game, context.store):
        page = RecordPage(record, source)
    elif (tree := context.calculator.linked(source)) is not None:
        book = rules_of_link(context, source, has_inputs=True)
        page, effects = open_snapshot(context, tree, book, source)
        if links.UNSAVED in source and page.record.item.key not in context.store.items:
            page.record.save()
    else:
        page, effects = _latest(context, source)
    # This raises if the record cannot be read, while that can still be blamed on the link.
    shown_inputs(context, page.record)
    return page, effects


def _stored(identity: str, game: AnyGame, store: Store) -> OpenRecord | None:
    store.require([identity] if identity else [])
    if item := store.items.get(f"{game.name}/{identity}"):
        return OpenRecord(item, game, store)
    for whole in store.items.values():
        if any(part.get("id") == identity for part in whole.tree.get(game.listed_in, ())):
            return OpenRecord(whole, game, store, identity)
    return None


def _latest(context: Context, source: dict[str, str]) -> tuple[RecordPage, Reply]:
    """Opens the latest record or else the example, for a link that leads to no record."""
    store, view = context.store, view_of(context.request.view)
    game, named = view.game, source.get(links.RECORD, "")
    games = [] if game.listed_in else store.listed(game.name)
    under_way = [each for each in games if view.plays and each.is_under_way]
    record = next((_stored(each.id, game, store) for each in under_way or games), None)
    page = RecordPage(record, source) if record else _example(context, source)
    is_lost = bool(named and (context.request.unread or f"{game.name}/{named}" in store.unreadable))
    effects: Reply = {"is_another": bool(record or named)}
    if named and not (is_lost or links.RESUMED in source):
        effects |= notice("That is not in this browser. Open its file or its link.")
    return page._replace(is_lost=is_lost), effects


def _example(context: Context, source: dict[str, str]) -> RecordPage:
    """Opens the example. It has no address, so that the page goes on to whatever is stored next."""
    book = rules_of_link(context, source, has_inputs=False)
    tree = example_inputs(context, book)
    page, _ = open_snapshot(context, tree, book, without(source, links.RECORD))
    return page._replace(source={})


def open_snapshot(
    context: Context, tree: Draft, book: Rulebook, source: Mapping[str, str]
) -> tuple[RecordPage, Reply]:
    """Opens a snapshot, or the stored record that it is a copy of, or a choice between the two.

    Any seed or identity that it has to make up is added to the page's `source`, so that the link
    opens the same record until that is stored.
    """
    store, view, source = context.store, view_of(context.request.view), dict(source)
    snapshot = Snapshot.read(tree, book)
    read = view.game.file.salvage(snapshot.inputs, snapshot.rules)
    if view.usual_seed and not read.given.get("seed"):
        asked = source.get(links.SEED) or str(view.usual_seed(snapshot))
        # A link that starts a voyage has a word here, which asks for a new seed.
        source[links.SEED] = asked if asked.isdecimal() else str(randrange(SEEDS))
        snapshot = snapshot._replace(inputs={**read.given, "seed": source[links.SEED]})
    if not (identity := str(read.value("id") or source.get(KNOWN_AS, ""))):
        source[links.RECORD] = source.get(links.RECORD) or new_identity()
    item = as_item(snapshot, view.game, identity or source[links.RECORD], store.rules)
    theirs = OpenRecord(item, view.game, store)
    if not (identity and (mine := _stored(identity, view.game, store))):
        return RecordPage(theirs, source), {}
    page = RecordPage(mine, source)
    if theirs.shown == mine.shown and theirs.book.changes == mine.book.changes:
        return page, {}
    if COMPARE in source or snapshot.revision not in (*mine.item.held, revision_of(mine.document)):
        return page._replace(other=theirs), {}
    if links.UNSAVED in source:
        return page, {}
    compare = button("Compare them", do("open", query=comparing(source)))
    return page, notice("This browser has seen that copy before, so your own is shown.", compare)


def comparing(source: Mapping[str, str]) -> str:
    """Returns the query that asks whether to keep the link's copy or the stored one."""
    return links.write_query({**source, COMPARE: ""})
