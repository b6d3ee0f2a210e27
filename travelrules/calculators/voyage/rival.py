"""A rival follows our legs unless she has her own, but nothing that befalls us slows her."""

from collections.abc import Iterator
from contextlib import contextmanager

from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.inputs.voyage import NamedVessel
from travelrules.calculators.voyage.legs import SHIP_KINDS, follow_the_vessel, kind_of, new_leg
from travelrules.forms.drafts import Draft
from travelrules.inputs.ships import usual_rating
from travelrules.inputs.ways import VESSEL
from travelrules.rulebook.book import Rulebook


@contextmanager
def rival_holding_her_course(draft: Draft, book: Rulebook) -> Iterator[None]:
    """If our legs change meanwhile, she is given them as they were."""
    if "rival" not in draft or draft["rival"]["legs"]:
        yield
        return
    before = _legs_for_her(draft, book)
    yield
    if _legs_for_her(draft, book) != before:
        draft["rival"]["legs"] = before


def _legs_for_her(draft: Draft, book: Rulebook) -> list[Draft]:
    vessel = NamedVessel.read(draft["rival"]["vessel"], book).vessel
    legs = [{name: leg[name] for name in leg if name not in VESSEL} for leg in draft["legs"]]
    for leg in legs:
        if (kind := kind_of(leg, book)) in SHIP_KINDS:
            leg["kind"] = vessel.kind_of_leg(kind)
    return legs


def add_rival(editing: Editing, by: str = "ship") -> Edited:
    draft, _, book = editing
    if by == "road":
        draft["rival"] = {"legs": [new_leg("road", draft, [], book)]}
        return Edited(focus="rival.legs.1.distance")
    # Her hull is spelled out, so that it stays as her form shows it when we change ours.
    galley = draft["vessel"].get("ship")
    hull = {"ship": galley} if galley else {"rating": str(usual_rating(False, book))}
    draft["rival"] = {"vessel": hull, "legs": []}
    return Edited(focus="rival.head-start")


def refit_rival(editing: Editing) -> Edited:
    follow_the_vessel(editing.draft["rival"], 1, editing.book)
    return Edited(merges=True)


def remove_rival(editing: Editing) -> Edited:
    editing.draft.pop("rival", None)
    return Edited("The rival is gone.", focus="undo")


VERBS: dict[str, Verb] = {
    "add-rival": add_rival,
    "refit-rival": refit_rival,
    "remove-rival": remove_rival,
}
