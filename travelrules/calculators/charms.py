"""Charms on the screen: chips that switch them on, and the editable list of a voyage's Charms."""

from collections.abc import Sequence

from travelrules.calculators.games import Edited, Editing, Verb
from travelrules.formats.voyages import VoyageFile
from travelrules.forms.drafts import Draft
from travelrules.inputs.charms import MOST_CHARMS, CharmInputs
from travelrules.playing.record import Record
from travelrules.playing.refits import keep_charm, remove_charm
from travelrules.render.actions import do
from travelrules.render.controls import pressable
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, remove_button, toolbar
from travelrules.rules.charms import Charm, describe_charm

ON, TOOL, WRITING = "on", "charm", "writing-charm"
"""Editor keys for the pressed chips, the Charm being written, and `+` followed by its old name."""
EXCELLENCY = {"name": "Excellency", "dice": "4"}


def switched_on(editor: Draft) -> tuple[str, ...]:
    """Returns the names of the Charms whose chips are pressed."""
    return tuple(filter(None, editor.get(ON, {}).values()))


def charm_chips(offered: Sequence[Charm], editor: Draft, path: str = "") -> Html:
    """Draws a chip for each Charm, named `n1`, `n2`…, since bare numbers are read as a list."""
    group, on = f"{EDITOR}{path}{ON}", switched_on(editor)
    chips = [
        pressable("checkbox", f"{group}.n{number}", each.name, each.name, each.name in on)
        for number, each in enumerate(offered, 1)
    ]
    row = tag(
        "div", chips, role="group", aria_label="Charms", class_="tr-chips", data_unfinished=True
    )
    return row if chips else Html()


def charm_list(form: Form) -> Child:
    """Draws the vessel's Charms, or the form for the one that is being written."""
    charms = form.read.vessel.plain.charms
    if form.editor.get(WRITING):
        return tag(
            "div",
            form.tool(TOOL, CharmInputs).controls(*CharmInputs.fields),
            toolbar(
                button("Keep the Charm", do("keep-charm"), style="tr-primary"),
                button("Cancel", do("drop-charm-form")),
            ),
            form.remember(WRITING),
            # On the play page this form is inside a tool, which must reopen with it.
            form.remember("tool"),
            data_unfinished=True,
        )
    is_full = len(charms) >= MOST_CHARMS
    blank = button("+ Excellency", do("write-charm", blank="yes"), disabled=is_full)
    has_one = any(each.name == EXCELLENCY["name"] for each in charms)
    return [
        tag("ul", map(_row, charms), class_="tr-things") if charms else None,
        toolbar(None if has_one else blank, button("+ Charm", do("write-charm"), disabled=is_full)),
    ]


def _row(charm: Charm) -> Html:
    name = charm.name
    change = button("Change", do("write-charm", name=name), f"Change {name}", style="tr-small")
    remove = remove_button("Remove", do("remove-charm", name=name), f"Remove {name}", "tr-small")
    return tag("li", tag("span", tag("b", name), f": {describe_charm(charm)}"), change, remove)


def write_charm(editing: Editing[VoyageFile], name: str = "", blank: str = "") -> Edited[Record]:
    kept = (each.spelled() for each in editing.read.vessel.charms if each.name == name)
    editing.editor.update({WRITING: f"+{name}", TOOL: next(kept, EXCELLENCY if blank else {})})
    return Edited(focus=f"{EDITOR}{TOOL}.{'dice' if blank else 'name'}")


def drop_the_form(editing: Editing[VoyageFile]) -> Edited[Record]:
    for name in (WRITING, TOOL):
        editing.editor.pop(name, None)
    return Edited(focus="write-charm")


def charm_verbs(in_play: bool) -> dict[str, Verb[VoyageFile, Record]]:
    """Returns the verbs of the list of Charms, for the play page or for the planner."""

    def keep(editing: Editing[VoyageFile]) -> Edited[Record]:
        charm, old_name = editing.take(TOOL, CharmInputs).plain, editing.editor.get(WRITING, "")[1:]
        return drop_the_form(editing)._replace(command=keep_charm(charm, old_name, in_play))

    def remove(editing: Editing[VoyageFile], name: str) -> Edited[Record]:
        return Edited(remove_charm(name, in_play), "undo")

    return {
        "write-charm": write_charm,
        "drop-charm-form": drop_the_form,
        "keep-charm": keep,
        "remove-charm": remove,
    }
