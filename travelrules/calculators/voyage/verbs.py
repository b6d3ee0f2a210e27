"""The planner's buttons and controls, each as a command."""

from travelrules.calculators.charms import charm_verbs
from travelrules.calculators.examples import examples
from travelrules.calculators.games import Edited, Editing, Typing, TypingVerb, Verb
from travelrules.calculators.voyage.game import path_of
from travelrules.calculators.voyage.hunter_tool import HUNTER_VERBS
from travelrules.formats.items import new_identity
from travelrules.formats.voyages import VoyageFile
from travelrules.forms.fields import Choice
from travelrules.forms.inputs import Inputs
from travelrules.inputs.hulls import means_of_travel
from travelrules.inputs.legs import by_identity, for_its_kind
from travelrules.inputs.places import PlaceField, StopsField
from travelrules.inputs.ways import ANOTHER_VESSEL
from travelrules.journeys.leg_plan import number_of
from travelrules.playing import planning, rivals
from travelrules.playing.record import Record
from travelrules.playing.refits import change_vessel, improve
from travelrules.problems import Gone
from travelrules.render.actions import do
from travelrules.render.form import EDITOR


class RouteTool(Inputs):
    from_ = PlaceField("From")
    to = PlaceField("To")
    via = StopsField("By way of").optional()
    by = Choice("By", means_of_travel).optional()


def open_the_adder(
    editing: Editing[VoyageFile], before: str = "", route: str = ""
) -> Edited[Record]:
    """Moves the buttons that add a leg to before another, or swaps them for a route's boxes."""
    editing.editor.update(before=before, adding=route)
    return Edited(focus=f"{EDITOR}route.to" if route else str(do("add", way="sea")))


def _close_the_adder(editing: Editing[VoyageFile]) -> str:
    """Closes the buttons that add a leg, and returns the identity of the leg after them."""
    before, _, _ = (editing.editor.pop(name, "") for name in ("before", "adding", "route"))
    return str(before) if number_of(before, editing.read.record.plan.legs) else ""


def add(editing: Editing[VoyageFile], way: str) -> Edited[Record]:
    before = _close_the_adder(editing)
    number = planning.index_before(before, editing.read.record) + 1
    focus = f"legs.{number}.{'days' if way == 'stay' else 'distance'}"
    return Edited(planning.add_leg(way, before, new_identity()), focus)


def add_route(editing: Editing[VoyageFile]) -> Edited[Record]:
    tool = editing.take("route", RouteTool)
    stops = tool.from_, *(tool.via or ()), tool.to
    command = planning.add_route(stops, tool.by, _close_the_adder(editing), new_identity())
    return Edited(command, "undo", under=f"{EDITOR}route")


def join_legs(editing: Editing[VoyageFile], leg: str) -> Edited[Record]:
    return Edited(planning.join_legs(leg, new_identity()), "undo")


def move(editing: Editing[VoyageFile], leg: str, by: str) -> Edited[Record]:
    record = editing.read.record
    can_go_on = record.legs_begun < record.index_of(leg) + int(by) < len(record.plan.legs) - 1
    focus = do("move", leg=leg, by=by) if can_go_on else do("duplicate", leg=leg)
    return Edited(planning.move_leg(leg, int(by)), str(focus))


def duplicate(editing: Editing[VoyageFile], leg: str) -> Edited[Record]:
    return Edited(planning.duplicate_leg(leg, new_identity()), str(do("duplicate", leg=leg)))


def use_the_vessel(editing: Editing[VoyageFile], leg: str, whose: str, kind: str) -> Edited[Record]:
    group = "rival.legs" if whose == "rival" else "legs"
    path, changes = path_of(editing.read, group, leg), dict.fromkeys(ANOTHER_VESSEL, "")
    edited = edit_leg(editing, Typing(path, leg, {"kind": kind, **changes}))
    return edited._replace(focus=f"{path}.kind")


def add_rival(editing: Editing[VoyageFile], by: str = "ship") -> Edited[Record]:
    command = rivals.add_rival(by == "road")
    rival = command(editing.read.record, editing.book).record.plan.rival
    needs_a_distance = rival and rival.legs and not rival.legs[0].is_complete
    return Edited(command, "rival.legs.1.distance" if needs_a_distance else "rival.head-start")


def ask_advice(editing: Editing[VoyageFile]) -> Edited[Record]:
    editing.editor["advice"] = "yes"
    return Edited()


def take_advice(editing: Editing[VoyageFile], change: str) -> Edited[Record]:
    editing.editor["advice"] = ""
    return Edited(improve(change), "undo")


def open_example(editing: Editing[VoyageFile], name: str) -> Edited[Record]:
    if name:
        return Edited(opens=examples(editing.book)[name].inputs(editing.book))
    return Edited(opens={"legs": [{"kind": "sail"}]}, focus="legs.1.distance")


def remove(editing: Editing[VoyageFile], leg: str) -> Edited[Record]:
    return Edited(planning.remove_leg(leg), "undo")


def remove_rival(editing: Editing[VoyageFile]) -> Edited[Record]:
    return Edited(rivals.remove_rival(), "undo")


VERBS: dict[str, Verb[VoyageFile, Record]] = {
    **charm_verbs(in_play=False),
    "open-the-adder": open_the_adder,
    "add": add,
    "add-route": add_route,
    "join": join_legs,
    "move": move,
    "duplicate": duplicate,
    "remove": remove,
    "use-the-vessel": use_the_vessel,
    "add-rival": add_rival,
    "remove-rival": remove_rival,
    **HUNTER_VERBS,
    "ask-advice": ask_advice,
    "take-advice": take_advice,
    "open-example": open_example,
}


def edit_plan(editing: Editing[VoyageFile], typing: Typing) -> Edited[Record]:
    typed = editing.read.changed(typing.changes)
    return Edited(planning.change_plan(typed.plain, typed.words_for(typing.changes)), typed=typed)


def edit_vessel(editing: Editing[VoyageFile], typing: Typing) -> Edited[Record]:
    typed = editing.read.changed_at(typing.path, typing.changes)
    return Edited(change_vessel(typed.plain.vessel), typed=typed)


def edit_rival(editing: Editing[VoyageFile], typing: Typing) -> Edited[Record]:
    if editing.read.rival is None or (typing.path == "rival.pace" and not editing.read.rival.pace):
        raise Gone("The rival has been removed.")
    typed = editing.read.changed_at(typing.path, typing.changes)
    assert typed.plain.rival is not None
    return Edited(rivals.change_rival(typed.plain.rival), typed=typed)


def edit_leg(editing: Editing[VoyageFile], typing: Typing) -> Edited[Record]:
    """Edits one of our legs or the rival's. Inputs for another kind of leg are held, not stored."""
    file, (path, leg, changes) = editing.read, typing
    rival = file.rival if path.startswith("rival") else None
    spelled = by_identity((rival or file).legs)[leg].spelled()
    if changes.get("wind") == "" and "wind" in spelled and "climate" not in spelled:
        # The wind alone implied steady weather, so without this, emptying its box would hide it.
        changes = {"climate": "steady", **changes}
    # The page keeps what is held, so that changing the kind and back loses nothing.
    texts = {**spelled, **changes}
    takes = for_its_kind(texts, editing.book)
    held = {name: text for name, text in texts.items() if name not in takes}
    if not (taken := {name: text for name, text in changes.items() if name in takes}):
        return Edited(holds=held)
    if rival:
        return edit_rival(editing, typing._replace(changes=taken))._replace(holds=held)
    typed = file.changed_at(path, taken)
    old_length = next((spelled.get(name, "") for name in ("distance", "days") if name in taken), "")
    command = planning.change_leg(typed.plain.legs[file.record.index_of(leg)], old_length)
    return Edited(command, typed=typed, holds=held)


EDITS: dict[str, TypingVerb[VoyageFile, Record]] = {
    "": edit_plan,
    "vessel": edit_vessel,
    "legs": edit_leg,
    "rival": edit_rival,
    "rival.vessel": edit_rival,
    "rival.pace": edit_rival,
    "rival.legs": edit_leg,
}
