"""What would it take? Each single change is tried, and those that help most are offered."""

from typing import NamedTuple

from travelrules.journeys.arrival import Arrival, arrival
from travelrules.odds.slow import Slow, as_part
from travelrules.playing.commands import apply
from travelrules.playing.improvements import IMPROVEMENTS, Improve
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Step, Table
from travelrules.rulebook.book import Rulebook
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
    first_chance: float | None


def suggestions(record: Record, now: Arrival, book: Rulebook) -> Slow[list[Suggestion]]:
    """The changes that help most: with any deadline, then with any rival, then with the time."""
    found = []
    for index, (change, label) in enumerate(IMPROVEMENTS.items()):
        try:
            changed = PlayState.of(apply(record, Improve(change), book).record, book)
        except InputError:
            continue  # It is at a limit already.
        work = arrival(changed.voyage, book, changed.position)
        then = yield from as_part(work, index, len(IMPROVEMENTS))
        before, after = (each.mean_days or each.days.likely for each in (now, then))
        if after and (before is None or before - after >= SMALLEST_GAIN_DAYS):
            sooner = None if before is None else before - after
            chances = then.deadline_chance, then.first_chance
            found.append(Suggestion(change, label, after, sooner, *chances))
    return sorted(found, key=_rank)[:MOST_SUGGESTIONS]


def _rank(each: Suggestion) -> tuple[float, ...]:
    chances = (each.deadline_chance, each.first_chance)
    return *(-round(chance or 0, 3) for chance in chances), each.days


def advice_table(found: list[Suggestion], now: Arrival) -> Table | Step:
    if not found:
        return Step("voyage.deadline", "No single change of ship, captain or crew would help.")
    rows: list[list[Cell]] = []
    for change, label, days, sooner, in_time, first in found:
        gain = f"There in {count(days, 'day', places=1)}"
        if sooner is not None:
            gain = f"{count(sooner, 'day', places=1)} sooner"
        stakes = {
            "in time": (in_time, now.deadline_chance),
            "arrive first": (first, now.first_chance),
        }
        for words, (then, before) in stakes.items():
            if then is not None:
                gain += f"; {words} {show_chance(before or 0)} → {show_chance(then)}"
        rows.append(
            [label, gain, Button("Apply", do("take-advice", change=change), f"Apply: {label}")]
        )
    return Table("What would help most", ["Change", "Gain", "To do it"], rows)
