"""Saves the vessel in a calculator's form to the store, and lists those that are saved."""

from travelrules.browser.messages import Reply, notice, refusal
from travelrules.calculators.vessels import (
    CHARMS,
    SAVED_INPUTS,
    as_one_text,
    holds,
    saved_pick,
    vessel_value,
    with_its_hull,
)
from travelrules.formats.items import StoredItem, new_identity
from travelrules.formats.store import VESSEL_KINDS, Store
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Text
from travelrules.inputs.charms import CHARM_LIST
from travelrules.problems import InputError, quote
from travelrules.render.actions import do
from travelrules.render.controls import read_or_none
from travelrules.render.form import EDITOR, Form, Saved, name_box
from travelrules.render.page import button
from travelrules.rulebook.book import Rulebook

NO_NAME = "Give it a name first."


def saved_vessels(store: Store) -> Saved:
    return {kind: {each.name: each.tree for each in store.of_kind(kind)} for kind in VESSEL_KINDS}


def read_name(text: str, book: Rulebook) -> str:
    if not text.strip():
        raise InputError(NO_NAME)
    return Text("Name").read(text, book)


def save(store: Store, form: Form, kind: str, path: str = "", replace: str = "") -> Reply:
    """Saves the vessel at `path` in the form. It asks before replacing another of that name."""
    typed = form.editor.get(name_box(path), "")
    if not typed.strip():
        return refusal(InputError(NO_NAME), "Not saved.") | {"focus": EDITOR + name_box(path)}
    name, part = read_name(typed, form.book), form.part_at(path)
    vessel = _vessel_to_save(kind, part)
    other = next((each for each in store.of_kind(kind) if each.name == name), None)
    if other and not (replace or _is_as_saved(part, kind, name)):
        again = button("Replace it", do("save", kind=kind, path=path, replace="yes"))
        return notice(f"A different {kind} is already saved as {quote(name)}.", again)
    tree = {"name": name, **vessel}
    item = other.changed(tree, "") if other else StoredItem(f"{kind}/{new_identity()}", tree, name)
    store.save(item)
    step = item.next_undo if replace else None
    undo = step and button("Undo", do("put-back", key=item.key, step=step[0]))
    return notice(f"Saved {quote(name)} in this browser.", undo)


def put_back(store: Store, key: str, step: str) -> Reply:
    """Undoes the replacement of a saved vessel."""
    store.save(store.find(key).undone(step))
    return {}


def _is_as_saved(form: Form, kind: str, name: str) -> bool:
    """Says whether a form holds just the vessel that is saved under this name."""
    pick = saved_pick(kind, name, form.saved[kind][name])
    has_room = pick.inputs.keys() <= form.inputs.fields.keys()
    return has_room and holds(with_its_hull(form), pick, SAVED_INPUTS[kind])


def _vessel_to_save(kind: str, form: Form) -> Draft:
    """Returns the vessel in a form as it is saved, whichever page that form is on."""
    form, fields = with_its_hull(form), form.inputs.fields
    tree: Draft = {}
    for name in filter(fields.__contains__, SAVED_INPUTS[kind]):
        text = as_one_text(form.draft.get(name, "")) if name == "charms" else form.text(name)
        field = CHARMS if name == "charms" else fields[name]
        if text and (value := read_or_none(field, text, form.book)) is None:
            raise InputError(f"Check “{field.label}” first.")
        if text and vessel_value(form, name, text) not in (None, ()):
            tree[name] = CHARM_LIST.rewrite(value, form.book, None) if name == "charms" else text
    return tree
