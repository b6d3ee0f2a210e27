"""What would it take? Each single change is tried, and those that help most are offered."""

from collections.abc import Iterator
from typing import NamedTuple

from travelrules.journeys.arrival import Arrival, time_for
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_odds import estimate_days
from travelrules.journeys.reach import mean_days
from travelrules.odds import TENTHS
from travelrules.odds.slow import Slow, as_part
from travelrules.playing.commands import apply
from travelrules.playing.improvements import IMPROVEMENTS, Improve
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count, show, show_chance

MOST_SUGGESTIONS = 3
SMALLEST_GAIN_DAYS = 0.05
LEGS_SAMPLED = 8
"""A change's promise is judged on the slowest legs, since even a rough time is dear for fifty."""
MOST_WORK = 1_800_000_000
"""For the answer and the changes together, in the odds engine's units: about five seconds."""


Candidate = tuple[str, PlayState]


class Suggestion(NamedTuple):
    change: str
    label: str
    days: float | None = None
    """None if the voyage is too costly to work out again."""
    days_sooner: float | None = None
    """None if the voyage as it stands has no likely end."""
    deadline_chance: float | None = None
    first_chance: float | None = None


def suggestions(record: Record, now: Arrival, book: Rulebook) -> Slow[list[Suggestion]]:
    """The changes that help most: with any deadline, then with any rival, then with the time.

    Any that there is no time to try follow those, with no figures.
    """
    candidates = _by_promise(list(_candidates(record, now, book)), now, book)
    # Our odds are cheap if she is out of reach, but a change may make them as dear as a rival's.
    spent, work = now.work, max(now.our_work, now.work - now.our_work)
    found, untried = [], []
    before = now.mean_days or now.days.likely
    for index, (change, changed) in enumerate(candidates):
        voyage, label = changed.voyage, IMPROVEMENTS[change]
        if spent + work > MOST_WORK:
            untried.append(Suggestion(change, label))
            continue
        timing = time_for(voyage.legs, changed.position, book)
        tenths, work = yield from as_part(timing, index, len(candidates))
        after = tenths.mean / TENTHS if tenths.mean else estimate_days(tenths, book).likely
        if after and (before is None or before - after >= SMALLEST_GAIN_DAYS):
            sooner = None if before is None else before - after
            deadline = voyage.deadline_day
            in_time = None if deadline is None else tenths.chance_by(deadline * TENTHS)
            # No change of ours alters the rival's time.
            first = tenths.chance_before(now.race.tenths) if now.race else None
            found.append(Suggestion(change, label, after, sooner, in_time, first))
        spent += work
    return [*sorted(found, key=_rank), *untried][:MOST_SUGGESTIONS]


def _candidates(record: Record, now: Arrival, book: Rulebook) -> Iterator[Candidate]:
    """Each change that makes a difference to some leg, and the voyage with it made."""
    for change in IMPROVEMENTS:
        try:
            changed = PlayState.of(apply(record, Improve(change), book).record, book)
        except InputError:
            continue  # It is at a limit already.
        if changed.voyage.legs != tuple(each.leg for each in now.legs):
            yield change, changed


def _by_promise(candidates: list[Candidate], now: Arrival, book: Rulebook) -> list[Candidate]:
    """The one that most shortens the slowest legs, by their mean speeds, comes first."""
    days = {at: mean_days([each.leg], book) for at, each in enumerate(now.legs) if not each.done}
    slowest = sorted(days, key=lambda at: -days[at])[:LEGS_SAMPLED]
    return sorted(
        candidates, key=lambda each: mean_days([each[1].voyage.legs[at] for at in slowest], book)
    )


def _rank(each: Suggestion) -> tuple[float, ...]:
    chances = (each.deadline_chance, each.first_chance)
    return *(-round(chance or 0, 3) for chance in chances), each.days or 0


def advice_table(found: list[Suggestion], now: Arrival) -> Table | Step:
    if not found:
        # Past the last day followed, a gain would not have been seen.
        hope = f"bring her in within {show(LAST_DAY)} days" if now.days.likely is None else "help"
        return Step("voyage.deadline", f"No single change of ship, captain or crew would {hope}.")
    rows: list[list[Cell]] = []
    for change, label, days, sooner, in_time, first in found:
        gain = "Too long a voyage to say"
        if days is not None:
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
        rows.append(
            [label, gain, Button("Apply", do("take-advice", change=change), f"Apply: {label}")]
        )
    return Table("What would help most", ["Change", "Gain", "To do it"], rows, ends_in_buttons=True)
