"""Advice on arriving sooner: each single change is tried, and the best are offered."""

from collections.abc import Iterator
from typing import NamedTuple

from travelrules.calculators.voyage.report import EXTREME
from travelrules.journeys.arrival import Arrival, follow_legs
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_odds import estimate_days, is_extreme
from travelrules.odds import TENTHS
from travelrules.odds.slow import Slow, as_part
from travelrules.playing.commands import apply
from travelrules.playing.record import Record
from travelrules.playing.refits import IMPROVEMENTS, improve
from travelrules.playing.state import PlayState
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Note, Table
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count, show, show_chance

MOST_SUGGESTIONS = 3
SMALLEST_GAIN_DAYS = 0.05


class Suggestion(NamedTuple):
    """One change that would help, with the figures of the voyage once it is made."""

    change: str
    label: str
    days: float
    days_sooner: float | None
    """None if the voyage as it stands has no likely end."""
    deadline_chance: float | None
    first_chance: float | None


def suggestions(record: Record, now: Arrival, book: Rulebook) -> Slow[list[Suggestion] | None]:
    """Find the changes that help most: with any deadline, then with any rival, then with the time.

    Returns None if a leg still ahead is extreme, with or without a change. Its odds are slow to
    find, and may be too rough to show a small gain.
    """
    if any(is_extreme(each.leg, book) for each in now.legs if not each.done):
        return None
    candidates, found = list(_candidates(record, now, book)), []
    before = now.mean_days or now.days.likely
    for index, (change, changed) in enumerate(candidates):
        voyage, label = changed.voyage, IMPROVEMENTS[change]
        if any(is_extreme(leg, book) for leg in voyage.legs[changed.position.leg_index :]):
            return None
        timing = follow_legs(voyage.legs, changed.position, book)
        _, tenths = yield from as_part(timing, index, len(candidates))
        after = tenths.mean / TENTHS if tenths.mean else estimate_days(tenths, book).likely
        if after and (before is None or before - after >= SMALLEST_GAIN_DAYS):
            sooner = None if before is None else before - after
            deadline = voyage.deadline_day
            in_time = None if deadline is None else tenths.chance_by(deadline * TENTHS)
            # No change of ours alters the rival's time.
            first = tenths.chance_before(now.race.tenths) if now.race else None
            found.append(Suggestion(change, label, after, sooner, in_time, first))
    return sorted(found, key=_rank)[:MOST_SUGGESTIONS]


def _candidates(record: Record, now: Arrival, book: Rulebook) -> Iterator[tuple[str, PlayState]]:
    """Yield each change that makes a difference to some leg, and the voyage with it made."""
    for change in IMPROVEMENTS:
        try:
            changed = PlayState.of(apply(record, improve(change), book).record, book)
        except InputError:
            continue  # The value that it would raise is at its limit.
        if changed.voyage.legs != tuple(each.leg for each in now.legs):
            yield change, changed


def _rank(each: Suggestion) -> tuple[float, ...]:
    chances = (each.deadline_chance, each.first_chance)
    return *(-round(chance or 0, 3) for chance in chances), each.days


def why_none(found: list[Suggestion] | None, now: Arrival) -> Note:
    """Says why there are no suggestions."""
    if found is None:
        return Note("voyage.odds", "", f"There is no advice for a voyage with {EXTREME}.")
    # Past the last day followed, a gain would not have been seen.
    hope = f"bring you in within {show(LAST_DAY)} days" if now.days.likely is None else "help"
    return Note("voyage.deadline", "", f"No single change of ship, captain or crew would {hope}.")


def advice_table(found: list[Suggestion], now: Arrival) -> Table:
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
            if then is not None and show_chance(then) != show_chance(before or 0):
                gain += f"; {words} {show_chance(before or 0)} → {show_chance(then)}"
        rows.append([Button(label, do("take-advice", change=change), f"Apply: {label}"), gain])
    return Table("What would help most", ["Change", "Gain"], rows)
