"""Single changes that may get her there sooner."""

from collections.abc import Callable
from typing import NamedTuple

from travelrules.forms.fields import Whole
from travelrules.forms.inputs import Changes
from travelrules.inputs.legs import LegInputs, RiverLeg, SailLeg
from travelrules.inputs.ships import usual_rating
from travelrules.playing.commands import Change
from travelrules.playing.record import Record
from travelrules.rulebook.book import Rulebook

IMPROVEMENTS = {
    "crew": "Another crew of rowers",
    "dice": "Two more dice at the helm",
    "willpower": "Willpower on each day's roll",
    "night": "Going on by night (a boat needs magical sight)",
    "hull": "A ship one dot faster",
}


class Improve(NamedTuple):
    how: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        vessel = record.plan.vessel
        match self.how:
            case "dice":
                better = _raised(record, "pool", vessel.pool, 2)
            case "willpower":
                better = _raised(record, "bonus", vessel.bonus, 1)
            case "hull":
                rating = vessel.rating or usual_rating(bool(vessel.ship), book)
                better = _raised(record, "rating", rating, 1)
            case "crew":
                better = _on_each_leg(record, _another_crew)
            case _:
                better = _on_each_leg(record, _by_night)
        label = IMPROVEMENTS[self.how]
        return Change(better, "the advice", f"Done: {label[0].lower()}{label[1:]}.")


def _on_each_leg(record: Record, changes_to: Callable[[LegInputs], Changes]) -> Record:
    return record.with_legs([leg.changed(changes_to(leg)) for leg in record.plan.legs])


def _raised(record: Record, name: str, vessels: int, by: int) -> Record:
    """For the vessel, and for each leg that has a value of its own."""
    field = record.plan.vessel.fields[name]
    assert isinstance(field, Whole)

    def raised(value: object) -> Changes:
        return {name: min(int(field.most), value + by)} if isinstance(value, int) else {}

    record = record.replanned({"vessel": record.plan.vessel.changed(raised(vessels))})
    return _on_each_leg(record, lambda leg: raised(leg.value(name)) if name in leg.fields else {})


def _another_crew(leg: LegInputs) -> Changes:
    return {"crews": leg.crews + 1} if isinstance(leg, RiverLeg) else {}


def _by_night(leg: LegInputs) -> Changes:
    if isinstance(leg, RiverLeg):
        return {"night": "magic"}
    return {"anchor": None} if isinstance(leg, SailLeg) else {}
