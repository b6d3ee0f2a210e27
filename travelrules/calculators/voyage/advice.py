"""What would it take? Single changes to a voyage, each tried on a copy of its draft."""

from collections.abc import Callable
from typing import NamedTuple

from travelrules.calculators.inputs.voyage import VoyageInputs
from travelrules.calculators.voyage.legs import SHIP_KINDS, kind_of
from travelrules.forms.drafts import Draft, as_draft, conform
from travelrules.forms.fields import Whole
from travelrules.inputs.ships import USUAL_POOL, VesselInputs, usual_rating
from travelrules.journeys.arrival import Arrival, arrival
from travelrules.odds.slow import Slow, as_part
from travelrules.playing.progress import position_of
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.text.numerals import read_quantity
from travelrules.text.phrases import count, show_chance

MOST_SUGGESTIONS = 3
SMALLEST_GAIN_DAYS = 0.05


class Suggestion(NamedTuple):
    change: str
    label: str
    days: float
    days_sooner: float | None
    """None if the voyage as it stands has no likely end."""
    deadline_chance: float | None


def _raise(name: str, by: int, usual: str, draft: Draft, book: Rulebook) -> None:
    """For the vessel, and for each leg that has a value of its own."""
    field = VesselInputs.fields[name]
    assert isinstance(field, Whole)
    for holder in [draft["vessel"], *(leg for leg in draft["legs"] if leg.get(name))]:
        holder[name] = str(min(int(field.most), field.read(holder.get(name) or usual, book) + by))


def _more_dice(draft: Draft, book: Rulebook) -> None:
    _raise("pool", 2, USUAL_POOL, draft, book)


def _willpower(draft: Draft, book: Rulebook) -> None:
    _raise("bonus", 1, "0", draft, book)


def _faster_hull(draft: Draft, book: Rulebook) -> None:
    _raise("rating", 1, str(usual_rating(bool(draft["vessel"].get("ship")), book)), draft, book)


def _another_crew(draft: Draft, book: Rulebook) -> None:
    for leg in draft["legs"]:
        if kind_of(leg, book) == "river":
            leg["crews"] = str(read_quantity(leg.get("crews") or "1")[0] + 1)


def _by_night(draft: Draft, book: Rulebook) -> None:
    for leg in draft["legs"]:
        if kind_of(leg, book) in SHIP_KINDS:
            leg["anchor"] = ""
        elif kind_of(leg, book) == "river":
            leg["night"] = "magic"


CHANGES: dict[str, tuple[str, Callable[[Draft, Rulebook], None]]] = {
    "crew": ("Another crew of rowers", _another_crew),
    "dice": ("Two more dice at the helm", _more_dice),
    "willpower": ("Willpower on each day's roll", _willpower),
    "night": ("Going on by night (a boat needs magical sight)", _by_night),
    "hull": ("A ship one dot faster", _faster_hull),
}


def suggestions(inputs: VoyageInputs, now: Arrival, book: Rulebook) -> Slow[list[Suggestion]]:
    """The changes that help most: with the deadline if there is one, and then with the time."""
    found = []
    for index, (change, (label, make)) in enumerate(CHANGES.items()):
        draft = conform(VoyageInputs, as_draft(inputs.given), book)
        make(draft, book)
        try:
            changed = VoyageInputs.read(draft, book).playthrough(book)
        except InputError:
            continue  # It is at a limit already.
        work = arrival(changed.voyage._replace(rival=None), book, position_of(changed))
        then = yield from as_part(work, index, len(CHANGES))
        before, after = (each.mean_days or each.days.likely for each in (now, then))
        if after and (before is None or before - after >= SMALLEST_GAIN_DAYS):
            sooner = None if before is None else before - after
            found.append(Suggestion(change, label, after, sooner, then.deadline_chance))
    found.sort(key=lambda each: (-round(each.deadline_chance or 0, 3), each.days))
    return found[:MOST_SUGGESTIONS]


def advice_table(found: list[Suggestion]) -> Table | Step:
    if not found:
        return Step("voyage.deadline", "No single change of ship, captain or crew would help.")
    rows: list[list[Cell]] = []
    for change, label, days, sooner, deadline_chance in found:
        gain = f"There in {count(days, 'day', places=1)}"
        if sooner is not None:
            gain = f"{count(sooner, 'day', places=1)} sooner"
        if deadline_chance is not None:
            gain += f"; {show_chance(deadline_chance)} in time"
        rows.append(
            [label, gain, Button("Apply", do("take-advice", change=change), f"Apply: {label}")]
        )
    return Table("What would help most", ["Change", "Gain", "To do it"], rows)
