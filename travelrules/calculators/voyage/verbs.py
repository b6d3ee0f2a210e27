"""What the planner's buttons do. Each names its leg by a key that stays with the leg."""

from random import getrandbits

from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.voyage import advice, rival
from travelrules.calculators.voyage.legs import (
    follow_the_vessel,
    legs_of_route,
    new_leg,
    replace_legs,
)
from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.inputs.places import PortField, no_water_between
from travelrules.journeys.routes import route
from travelrules.problems import InputError, Problem
from travelrules.render.actions import do
from travelrules.render.form import EDITOR
from travelrules.text.phrases import count


class RouteTool(Inputs):
    from_ = PortField("From")
    to = PortField("To")


def leg_keys(draft: Draft, editor: Draft) -> list[str]:
    keys: list[str] = editor.get("legs", "").split()
    fresh = [str(number) for number in range(1, len(draft["legs"]) + 1)]
    return keys if len(keys) == len(fresh) else fresh


def played_legs(draft: Draft) -> int:
    """How many legs have been begun. Those keep their places, since `played` counts on them."""
    numbers = [entry.get("leg", "") for entry in draft["played"][-1:]]
    return int(numbers[0]) if numbers and numbers[0].isdecimal() else 0


def _keyed(editing: Editing) -> list[tuple[str, Draft]]:
    return list(zip(leg_keys(editing.draft, editing.editor), editing.draft["legs"], strict=True))


def _place(editing: Editing, leg: str) -> int | None:
    """None if it has gone, as it has for the second tap of a double tap."""
    keys = leg_keys(editing.draft, editing.editor)
    return keys.index(leg) if leg in keys else None


def _movable_place(editing: Editing, leg: str) -> int | None:
    at = _place(editing, leg)
    return None if at is None or at < played_legs(editing.draft) else at


def _arrange(editing: Editing, keyed: list[tuple[str, Draft]]) -> None:
    replace_legs(editing.draft, [leg for _, leg in keyed])
    editing.editor["legs"] = " ".join(key for key, _ in keyed)


def _insert(editing: Editing, at: int, legs: list[Draft]) -> None:
    keyed = _keyed(editing)
    keyed[at:at] = [(f"{getrandbits(32):x}", leg) for leg in legs]
    _arrange(editing, keyed)
    for name in ("adding", "before", "route"):
        editing.editor.pop(name, None)


def _insertion_point(editing: Editing) -> int:
    at = _movable_place(editing, editing.editor.get("before", ""))
    return len(editing.draft["legs"]) if at is None else at


def insert_before(editing: Editing, leg: str) -> Edited:
    editing.editor.update(before=leg, adding="")
    return Edited(focus=str(do("add", way="sea")))


def ask(editing: Editing, about: str) -> Edited:
    editing.editor["adding"] = about
    if not about:
        editing.editor.pop("before", None)
    first = {"route": f"{EDITOR}route.to", "river": str(do("add", way="river-sail"))}
    return Edited(focus=first.get(about, str(do("add", way="sea"))))


def add(editing: Editing, way: str) -> Edited:
    at = _insertion_point(editing)
    _insert(editing, at, [new_leg(way, editing.draft, editing.draft["legs"][:at], editing.book)])
    return Edited(focus=f"legs.{at + 1}.{'days' if way == 'stay' else 'distance'}")


def add_route(editing: Editing) -> Edited:
    draft, _, book = editing
    ports = editing.take("route", RouteTool)
    found = route(ports.from_, ports.to, book)
    if found is None or not found.stretches:
        cause = "Name two different ports." if found else no_water_between(ports.from_, ports.to)
        raise InputError(Problem(cause, f"{EDITOR}route.to"))
    if len(draft["legs"]) == 1 and not any(map(draft["legs"][0].get, ["distance", "days", "name"])):
        _arrange(editing, [])
    at = _insertion_point(editing)
    legs = legs_of_route(found, draft, draft["legs"][:at], book)
    if draft.get("map"):
        # Its other legs are drawn on a picture, where the chart's miles mean nothing.
        legs = [leg | {"track": ""} for leg in legs]
    _insert(editing, at, legs)
    return Edited(f"Added {count(len(legs), 'leg')}, to {ports.to.mid_sentence}.", focus="undo")


def remove(editing: Editing, leg: str) -> Edited:
    if (at := _movable_place(editing, leg)) is None:
        return Edited()
    _arrange(editing, [each for each in _keyed(editing) if each[0] != leg])
    return Edited(f"Leg {at + 1} removed.", focus="undo")


def duplicate(editing: Editing, leg: str) -> Edited:
    if (at := _place(editing, leg)) is None or at + 1 < played_legs(editing.draft):
        return Edited()
    _insert(editing, at + 1, [dict(editing.draft["legs"][at])])
    return Edited(f"Leg {at + 1} duplicated.", focus=str(do("duplicate", leg=leg)))


def move(editing: Editing, leg: str, by: str) -> Edited:
    keyed, start = _keyed(editing), _movable_place(editing, leg)
    if start is None or not played_legs(editing.draft) <= (end := start + int(by)) < len(keyed):
        return Edited()
    keyed.insert(end, keyed.pop(start))
    _arrange(editing, keyed)
    can_go_on = played_legs(editing.draft) < end < len(keyed) - 1
    focus = do("move", leg=leg, by=by) if can_go_on else do("duplicate", leg=leg)
    return Edited(f"Leg {start + 1} is now leg {end + 1}.", str(focus))


def refit(editing: Editing) -> Edited:
    follow_the_vessel(editing.draft, max(1, played_legs(editing.draft)), editing.book)
    return Edited(merges=True)


def ask_advice(editing: Editing) -> Edited:
    editing.draft["advice"] = "yes"
    return Edited()


def take_advice(editing: Editing, change: str) -> Edited:
    label, make = advice.CHANGES[change]
    with rival.rival_holding_her_course(editing.draft, editing.book):
        make(editing.draft, editing.book)
    editing.draft["advice"] = ""
    return Edited(f"Done: {label[0].lower()}{label[1:]}.", focus="undo")


VERBS: dict[str, Verb] = {
    "ask": ask,
    "add": add,
    "add-route": add_route,
    "insert-before": insert_before,
    "remove": remove,
    "duplicate": duplicate,
    "move": move,
    "refit": refit,
    "ask-advice": ask_advice,
    "take-advice": take_advice,
    **rival.VERBS,
}
