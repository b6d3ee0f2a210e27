"""Imports a backup. One question covers every item that differs from the stored one."""

from collections import defaultdict
from collections.abc import Iterator

from travelrules.browser.choosing import changes_made, choice_buttons, side_by_side
from travelrules.browser.context import STORE_UNREAD, Context
from travelrules.browser.messages import Gesture, Reply, notice
from travelrules.browser.open_record import under_rules
from travelrules.browser.saved_lists import description_of
from travelrules.calculators.map.layout import is_among
from travelrules.calculators.map.own_maps import places_in_creation
from travelrules.formats.backups import Backup, read_backup, read_old_export
from travelrules.formats.items import StoredItem
from travelrules.formats.maps import CHART_NAME, MapRecord, map_tree, read_map
from travelrules.formats.own_rules import HOUSE, OwnRules
from travelrules.formats.store import CHART_KEY, GAME_KINDS, Keep, Store
from travelrules.forms.drafts import without
from travelrules.problems import InputError, quote
from travelrules.render.actions import do
from travelrules.render.markup import Child, tag
from travelrules.render.page import button
from travelrules.rulebook import house
from travelrules.text.phrases import count, listed
from travelrules.world.geography import Place

MOST_COMPARED = 20
"""The largest number of differing items that the question shows side by side."""

TROUBLES = {"missing": "which is not in the file", "unreadable": "which this browser cannot read"}


def import_file(context: Context, gesture: Gesture, keep: Keep | None) -> Reply:
    """Imports a file. If anything differs it asks first, and is sent the file again with `keep`."""
    from travelrules.browser.other_files import misplaced_file

    store = context.store
    if context.request.unread:
        raise InputError(STORE_UNREAD)
    if gesture.records:
        backup = read_backup(gesture.records, store.standard)
    elif elsewhere := misplaced_file(data := gesture.uploaded(), "saved", context.page):
        return elsewhere
    else:
        backup = read_old_export(data, store.standard)
    store.require_keys(backup.items)
    differing = list(_differing(backup, store))
    if differing and keep is None:
        return notice(*_question(backup, differing, store))
    before = dict(store.items)
    went_to = _bring_in(backup, {each.key for each in differing}, keep or "mine", store)
    for key, trouble in gesture.pictures.items():
        if key in went_to and not trouble:
            store.put_picture(went_to[key], key)
    undo = button("Undo", do("undo-import", changes=changes_made(store, before)))
    said = _report(backup, store, gesture, before, is_kept=bool(differing and keep == "mine"))
    return notice(" ".join(said), undo if store.items != before else None)


def _differing(backup: Backup, store: Store) -> Iterator[StoredItem]:
    """Yields the backup's items that would replace something of the user's."""
    for key, theirs in backup.items.items():
        mine = store.items.get(key)
        if key == HOUSE:
            # They would change the odds of any game that is here.
            has_a_say = store.rules.changes or store.listed(*GAME_KINDS)
            if has_a_say and _has_other_rules(backup, store):
                yield theirs
        elif mine and not (theirs.deleted_at or _is_same(theirs, mine, store) or _is_bare(mine)):
            yield theirs


def _has_other_rules(backup: Backup, store: Store) -> bool:
    return backup.rules.changes not in ({}, store.rules.changes)


def _is_same(theirs: StoredItem, mine: StoredItem, store: Store) -> bool:
    """Whether two copies are equal, apart from their rules and any number added to the name."""
    contents = without(mine.tree, "house")
    return contents == without(theirs.tree, "house") or (
        contents == without(store.told_apart(theirs).tree, "house")
    )


def _is_bare(mine: StoredItem) -> bool:
    """Whether an item is a chart that was never edited, which takes another's marks unasked."""
    return mine.key == CHART_KEY and not mine.undo


def _question(backup: Backup, differing: list[StoredItem], store: Store) -> Iterator[Child]:
    verb = "differs" if len(differing) == 1 else "differ"
    yield f"{count(len(differing), 'thing')} in this file {verb} from yours. Which do you want?"
    rows = []
    for theirs in differing[:MOST_COMPARED]:
        mine = store.items.get(theirs.key, StoredItem(HOUSE, {}))
        labels = _described(theirs, store), _described(mine, store)
        rows.append(side_by_side(theirs, mine, labels))
    if more := differing[MOST_COMPARED:]:
        rows.append(tag("p", f"And {len(more)} more."))
    yield tag("div", rows, class_="tr-differences", tabindex=0)
    new = sum(
        not (key in store.items or key == HOUSE or each.deleted_at)
        for key, each in backup.items.items()
    )
    hint = "Nothing is imported until you choose."
    if new:
        hint += f" Whichever you choose, {count(new, 'new thing')} will come in."
    if any(each.key == HOUSE for each in differing):
        hint += " Only “Use this one” changes your rules."
    yield tag("p", hint, class_="tr-hint")
    yield choice_buttons("import")


def _described(item: StoredItem, store: Store) -> str:
    """Describes a copy by its name, and if it has no day, by something of what it holds."""
    if item.key == HOUSE:
        book = OwnRules.of(item, store.standard).book
        titles = [book.rules[each].title for each in book.changed_rules]
        return f"House rules: {listed(titles)}" if titles else "The standard rules"
    if item.kind != "map":
        return description_of(item.summary)
    marks = read_map(item.tree)
    routes = count(sum(bool(each.stops) for each in marks.routes), "route")
    return f"{description_of(item.summary)}, with {count(len(marks.places), 'place')} and {routes}"


def _bring_in(backup: Backup, differing: set[str], keep: Keep, store: Store) -> dict[str, str]:
    """Stores the backup's items. Returns the key that each of its keys now stands for."""
    went_to = {}
    if _has_other_rules(backup, store) and (keep == "theirs" or HOUSE not in differing):
        rules = backup.items[HOUSE]
        replaced = store.own_rules.item.changed(rules.tree, "replacing the rules")
        store.save(replaced, rules.changed_at)
    names = defaultdict[str, list[str]](list)
    for each in store.summaries():
        names[each.kind] += [] if each.deleted_at else [each.name]
    for key, theirs in backup.items.items():
        if key == HOUSE:
            continue
        theirs, mine = _under_its_rules(theirs, backup, store), store.items.get(key)
        if mine is None:
            mine = theirs if theirs.deleted_at else store.told_apart(theirs, names[theirs.kind])
            names[mine.kind] += [] if mine.deleted_at else [mine.name]
            store.put(mine._replace(has_copy=True))
        elif key in differing or _is_bare(mine):
            mine = store.keep(keep if key in differing else "both", theirs)
        elif mine.deleted_at and not theirs.deleted_at:
            store.restore(key)
        went_to[key] = mine.key
    _add_places(backup, store)
    return went_to | {key: store.set_aside(key, text) for key, text in backup.unreadable.items()}


def _under_its_rules(item: StoredItem, backup: Backup, store: Store) -> StoredItem:
    """Returns the item to store, so that a game goes on under the rules that it had."""
    if item.kind not in GAME_KINDS:
        return item
    rules = item.tree.get("house", house.written(backup.rules))
    return item._replace(tree=under_rules(item.tree, rules, store.rules))


def _add_places(backup: Backup, store: Store) -> None:
    known = places_in_creation(store.of_kind("map"), store.rules)
    new = tuple(each for each in backup.places if not is_among(Place(*each), known))
    chart = StoredItem(CHART_KEY, map_tree(MapRecord(places=new)), CHART_NAME)
    if new and CHART_KEY in store.items:
        store.keep("both", chart)
    elif new:
        store.save(chart)


def _report(
    backup: Backup, store: Store, gesture: Gesture, before: dict[str, StoredItem], is_kept: bool
) -> Iterator[str]:
    new = [key for key, item in store.items.items() if item != before.get(key)]
    if brought := sum(not store.items[key].deleted_at for key in new):
        yield f"Brought in {count(brought, 'thing')}."
    elif not (is_kept or gesture.mended or backup.unreadable):
        yield "You have all of it already."
    if is_kept:
        yield "Where they differed, yours were kept."
    if HOUSE in new:
        yield "Its house rules are now in force."
    if gesture.mended:
        yield f"Put back {count(gesture.mended, 'picture')}."
    if backup.unreadable:
        yield f"{count(len(backup.unreadable), 'thing')} could not be read, and will be kept."
    for key in gesture.pictures.keys() & set(new) - before.keys():
        if store.items[key].tree.get("size") and (trouble := gesture.pictures[key]):
            yield f"{quote(store.items[key].name)} came without its picture, {TROUBLES[trouble]}."
