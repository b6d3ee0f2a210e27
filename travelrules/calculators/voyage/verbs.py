"""The planner's buttons and controls, each as a command."""

from collections.abc import Callable
from typing import Any

from travelrules.calculators import charms
from travelrules.calculators.editing import Edited, Editing, Verb, edit_of
from travelrules.calculators.examples import examples
from travelrules.formats.items import new_identity
from travelrules.forms.fields import Choice
from travelrules.forms.inputs import Changes, Inputs
from travelrules.inputs.legs import identified, leg_inputs
from travelrules.inputs.places import PlaceField
from travelrules.inputs.ways import ANOTHER_VESSEL
from travelrules.playing import planning, rivals
from travelrules.playing.improvements import Improve
from travelrules.playing.record import legs_up_to
from travelrules.problems import Gone
from travelrules.render.actions import do
from travelrules.render.form import EDITOR
from travelrules.rulebook.book import Rulebook


def _means(book: Rulebook) -> dict[str, str]:
    return {"": "As before", "ship": "Our ship", "boat": "River boat", **book.names("voyage.paces")}


class RouteTool(Inputs):
    from_ = PlaceField("From")
    to = PlaceField("To")
    by = Choice("By", _means).optional()


def insert_before(editing: Editing, leg: str) -> Edited:
    editing.editor.update(before=leg, adding="")
    return Edited(focus=str(do("add", way="sea")))


def ask(editing: Editing, about: str) -> Edited:
    editing.editor["adding"] = about
    if not about:
        editing.editor.pop("before", None)
    first = {"route": f"{EDITOR}route.to", "river": str(do("add", way="river-sail"))}
    return Edited(focus=first.get(about, str(do("add", way="sea"))))


def _close_the_adder(editing: Editing) -> str:
    """Returns the leg that it stood before."""
    before, _, _ = (editing.editor.pop(name, "") for name in ("before", "adding", "route"))
    return str(before) if legs_up_to(before, editing.read.record.plan.legs) else ""


def add(editing: Editing, way: str) -> Edited:
    before = _close_the_adder(editing)
    number = planning.place_before(before, editing.read.record) + 1
    focus = f"legs.{number}.{'days' if way == 'stay' else 'distance'}"
    return Edited(planning.AddLeg(way, before, new_identity()), focus)


def add_route(editing: Editing) -> Edited:
    tool = editing.take("route", RouteTool)
    command = planning.AddRoute(
        tool.from_, tool.to, tool.by, _close_the_adder(editing), new_identity()
    )
    return Edited(command, "undo", under=f"{EDITOR}route")


def move(editing: Editing, leg: str, by: str) -> Edited:
    record = editing.read.record
    can_go_on = record.legs_begun < record.place_of(leg) + int(by) < len(record.plan.legs) - 1
    focus = do("move", leg=leg, by=by) if can_go_on else do("duplicate", leg=leg)
    return Edited(planning.MoveLeg(leg, int(by)), str(focus))


def duplicate(editing: Editing, leg: str) -> Edited:
    return Edited(planning.DuplicateLeg(leg, new_identity()), str(do("duplicate", leg=leg)))


def use_the_vessel(editing: Editing, leg: str, whose: str, kind: str) -> Edited:
    change = EDITS["rival.legs" if whose == "rival" else "legs"]
    edited = change(editing, leg, {"kind": kind, **dict.fromkeys(ANOTHER_VESSEL, "")})
    return Edited(edited.command, f"{edited.under}.kind")


def add_rival(editing: Editing, by: str = "ship") -> Edited:
    focus = "rival.legs.1.distance" if by == "road" else "rival.head-start"
    return Edited(rivals.AddRival(by == "road"), focus)


def ask_advice(editing: Editing) -> Edited:
    editing.editor["advice"] = "yes"
    return Edited()


def take_advice(editing: Editing, change: str) -> Edited:
    editing.editor["advice"] = ""
    return Edited(Improve(change), "undo")


def open_example(editing: Editing, name: str) -> Edited:
    if name:
        return Edited(opens=examples(editing.book)[name].inputs(editing.book))
    return Edited(opens={"legs": [{"kind": "sail"}]}, focus="legs.1.distance")


VERBS: dict[str, Verb] = {
    **charms.VERBS,
    "ask": ask,
    "insert-before": insert_before,
    "add": add,
    "add-route": add_route,
    "move": move,
    "duplicate": duplicate,
    "remove": lambda _, leg: Edited(planning.RemoveLeg(leg), "undo"),
    "use-the-vessel": use_the_vessel,
    "add-rival": add_rival,
    "remove-rival": lambda _: Edited(rivals.RemoveRival(), "undo"),
    "ask-advice": ask_advice,
    "take-advice": take_advice,
    "open-example": open_example,
}


def _edit_of_a_leg(path: str, command: Callable[[str, Changes], Any]) -> Verb:
    def edit(editing: Editing, leg: str, changes: Changes) -> Edited:
        plan = editing.read.record.plan
        legs = plan.legs if path == "legs" else identified(plan.rival.legs if plan.rival else ())
        if not (number := legs_up_to(leg, legs)):
            raise Gone("That leg has been removed.")
        spelled = legs[number - 1].spelled()
        if changes.get("wind") == "" and "wind" in spelled and "climate" not in spelled:
            # Only the wind made it steady, and its box would go as it was emptied.
            changes = {"climate": "steady", **changes}
        # What only another kind takes is held, so that changing kind and back loses nothing.
        texts = {**spelled, **changes}
        takes = leg_inputs(texts, editing.book).fields
        taken = {name: text for name, text in changes.items() if name in takes}
        held = {name: text for name, text in texts.items() if name not in takes}
        return Edited(command(leg, taken) if taken else None, under=f"{path}.{number}", holds=held)

    return edit


EDITS: dict[str, Verb] = {
    "": edit_of("", planning.ChangePlan),
    "vessel": edit_of("vessel", planning.ChangeVessel),
    "legs": _edit_of_a_leg("legs", planning.ChangeLeg),
    "rival": edit_of("rival", rivals.ChangeRival),
    "rival.vessel": edit_of("rival.vessel", rivals.ChangeRivalsVessel),
    "rival.legs": _edit_of_a_leg("rival.legs", rivals.ChangeRivalsLeg),
}
