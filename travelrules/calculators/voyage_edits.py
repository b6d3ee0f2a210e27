"""What the voyage planner's buttons do to a draft."""

from copy import deepcopy

from travelrules.calculators.calculator import Edit, Edited
from travelrules.forms.drafts import Draft
from travelrules.journeys.legs import LEGS, MOST_LEGS, leg_inputs
from travelrules.rulebook.book import Rulebook
from travelrules.rules.helm import Helm

VESSEL = {
    "sail": ["rating", "multiplier", "model", "anchor", "climate", "wind", "picked"],
    "river": ["propulsion", "strength", "crew-share", "endurance", "crews", "picked"],
    "pace": ["miles-per-day"],
    "stay": [],
}
VESSEL["galley"] = [*VESSEL["sail"], "ship", "crew"]


def add(draft: Draft, kind: str, book: Rulebook) -> Edited:
    """A new leg takes the last vessel of its kind with her captain, or else the last captain."""
    legs = draft["legs"]
    if len(legs) >= MOST_LEGS:
        return Edited()
    leg = {"kind": kind, "days": "1"}
    earlier = [(leg_inputs(each, book), each) for each in reversed(legs)]
    helm: Draft = next((each for inputs, each in earlier if issubclass(inputs, Helm)), {})
    vessel: Draft = next((each for inputs, each in earlier if inputs is LEGS[kind]), {})
    helm = vessel or helm
    leg |= {name: helm[name] for name in Helm.fields if name in helm}
    leg |= {name: vessel[name] for name in VESSEL[kind] if name in vessel}
    legs.append(leg)
    return Edited(focus=f"legs.{len(legs)}.{'days' if kind == 'stay' else 'distance'}")


def remove(draft: Draft, number: str, book: Rulebook) -> Edited:
    del draft["legs"][int(number) - 1 : int(number)]
    return Edited(f"Leg {number} removed.", focus="undo")


def duplicate(draft: Draft, number: str, book: Rulebook) -> Edited:
    legs, at = draft["legs"], int(number)
    if len(legs) < MOST_LEGS:
        legs[at:at] = deepcopy(legs[at - 1 : at])
    return Edited(f"Leg {number} duplicated.", focus=f"duplicate {at + 1}")


def _mover(way: str, step: int) -> Edit:
    def move(draft: Draft, number: str, book: Rulebook) -> Edited:
        legs, start, end = draft["legs"], int(number), int(number) + step
        if not (1 <= start <= len(legs) and 1 <= end <= len(legs)):
            return Edited()
        legs.insert(end - 1, legs.pop(start - 1))
        at_the_end = end in (1, len(legs))
        focus = f"duplicate {end}" if at_the_end else f"{way} {end}"
        return Edited(f"Leg {start} is now leg {end}.", focus)

    return move


def sample(draft: Draft, name: str, book: Rulebook) -> Edited:
    example = book.data["examples"].get(name)
    draft.clear()
    if example is None:
        draft["legs"] = [{"kind": "sail"}]
        return Edited("Started a blank voyage.", focus="legs.1.distance")
    draft.update(deepcopy(example["given"]))
    return Edited(f"Opened “{example['title']}”.")


EDITS: dict[str, Edit] = {
    "add": add,
    "remove": remove,
    "duplicate": duplicate,
    "up": _mover("up", -1),
    "down": _mover("down", 1),
    "sample": sample,
}
