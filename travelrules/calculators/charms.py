"""Charms on the screen: chips that switch them on, and the list in which a voyage keeps them."""

from collections.abc import Sequence

from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.forms.drafts import Draft
from travelrules.inputs.charms import MOST_CHARMS, CharmInputs
from travelrules.playing.charms import KeepCharm, RemoveCharm
from travelrules.render.actions import do
from travelrules.render.controls import chips
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, remove_button, toolbar
from travelrules.rules.charms import Charm
from travelrules.text.phrases import count, show

ON, TOOL, WRITING = "on", "charm", "writing-charm"
"""In the editor: the chips that are on, the Charm being written, and `+` with its old name."""
EXCELLENCY = {"name": "Excellency", "dice": "4"}


def switched_on(editor: Draft) -> tuple[str, ...]:
    return tuple(filter(None, editor.get(ON, {}).values()))


def charm_chips(offered: Sequence[Charm], editor: Draft, path: str = "") -> Html:
    names = [each.name for each in offered]
    return chips(f"{EDITOR}{path}{ON}", "Charms", names, switched_on(editor))


def _gives(charm: Charm) -> str:
    gifts = [
        charm.dice and count(charm.dice, "die", "dice"),
        charm.bonus and count(charm.bonus, "success", "successes"),
        charm.doubles and f"double {charm.doubles}s",
        charm.multiplier != 1 and f"{show(charm.multiplier)} times the speed",
        charm.always and "always on",
    ]
    return ", ".join(str(each) for each in gifts if each) or "nothing yet"


def charm_list(form: Form) -> Child:
    charms = form.read.vessel.vessel.charms
    if form.editor.get(WRITING):
        return tag(
            "div",
            form.tool(TOOL, CharmInputs).controls(*CharmInputs.fields),
            toolbar(
                button("Keep the Charm", do("keep-charm"), style="tr-primary"),
                button("Cancel", do("drop-charm-form")),
            ),
            form.remember(WRITING),
            # In play, it is inside a tool, which has to open again with it.
            form.remember("tool"),
            data_unfinished=True,
        )
    rows = [
        tag(
            "li",
            tag("span", tag("b", each.name), f": {_gives(each)}"),
            button(
                "Change", do("write-charm", name=each.name), f"Change {each.name}", style="tr-small"
            ),
            remove_button(
                "Remove", do("remove-charm", name=each.name), f"Remove {each.name}", "tr-small"
            ),
        )
        for each in charms
    ]
    is_full = len(charms) >= MOST_CHARMS
    has_one = any(each.name == EXCELLENCY["name"] for each in charms)
    blanks = [
        None
        if has_one
        else button("+ Excellency", do("write-charm", blank="yes"), disabled=is_full),
        button("+ Charm", do("write-charm"), disabled=is_full),
    ]
    return [tag("ul", rows, class_="tr-things") if rows else None, toolbar(blanks)]


def write_charm(editing: Editing, name: str = "", blank: str = "") -> Edited:
    kept = (each.spelled() for each in editing.read.vessel.charms if each.name == name)
    editing.editor.update({WRITING: f"+{name}", TOOL: next(kept, EXCELLENCY if blank else {})})
    return Edited(focus=f"{EDITOR}{TOOL}.{'dice' if blank else 'name'}")


def drop_the_form(editing: Editing) -> Edited:
    for name in (WRITING, TOOL):
        editing.editor.pop(name, None)
    return Edited(focus="write-charm")


def keep_charm(editing: Editing) -> Edited:
    command = KeepCharm(editing.take(TOOL, CharmInputs), editing.editor.get(WRITING, "")[1:])
    return drop_the_form(editing)._replace(command=command)


VERBS: dict[str, Verb] = {
    "write-charm": write_charm,
    "drop-charm-form": drop_the_form,
    "keep-charm": keep_charm,
    "remove-charm": lambda _, name: Edited(RemoveCharm(name), "undo"),
}
