"""The whole log, as the Storyteller's preview."""

from collections.abc import Iterator, Sequence
from functools import partial

from travelrules.calculators.calculator import Calculator, Format
from travelrules.calculators.games import View
from travelrules.calculators.log import formats
from travelrules.calculators.log.form import EDITS, VERBS, log_form, open_day
from travelrules.calculators.log.inputs import DAYS_ON_A_PAGE, LogInputs
from travelrules.calculators.voyage.game import VOYAGE
from travelrules.calculators.voyage.working import leg_step, published_steps
from travelrules.journeys.voyage import USUAL_SEED, Voyage
from travelrules.odds.slow import Slow
from travelrules.playing.log import Log, LogRow, whole_log
from travelrules.playing.state import PlayState
from travelrules.render.actions import do
from travelrules.render.report import Button, Cell, Note, Report, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.story.words import (
    by_leg,
    happening_words,
    in_a_line,
    landfall_words,
    roll_words,
    story,
    wind_words,
)


def solve(inputs: LogInputs, book: Rulebook) -> Slow[Log]:
    return whole_log(inputs.state.playthrough, book)


def report(inputs: LogInputs, log: Log, book: Rulebook) -> Report:
    voyage = inputs.state.voyage
    notes = formats.storm_notes(voyage, log, book)
    for number in log.unused_overrides:
        day = inputs.record.planned[number - 1].day
        text = f"The wind or roll that you set for day {day} has no effect, as that day has none."
        notes.append(Note("voyage.log", f"Day {day} not used", text))
    working = [
        *published_steps(voyage),
        *(leg_step(voyage, number, book) for number in range(1, len(voyage.legs) + 1)),
        Step("voyage.log", f"The days that you have not played or set use seed {log.seed}."),
        Step("voyage.time", "Each leg's last day counts in part, rounded up to a tenth."),
    ]
    to_come = (row.events.prompt(book) for row in log.days if not row.entry_number)
    data = {
        "seed": log.seed,
        "total_days": log.total_days,
        "arrival_day": log.arrival_day,
        "arrivals": [
            {**each._asdict(), "date": voyage.date(each.day, book)} for each in log.landfalls
        ],
        "next_event": next((each.title for each in to_come if each), None),
        "days": [formats.row_data(row, book) for row in log.days],
    }
    headline, detail = formats.summary(voyage, log, book)
    exhibits = list(_exhibits(inputs.state, log, *inputs.days_on_show, book))
    return Report(headline, [detail], data, working, notes, exhibits)


def _exhibits(
    state: PlayState, log: Log, first_day: int, last_day: int, book: Rulebook
) -> Iterator[Table | Step | Button]:
    voyage = state.voyage
    if first_day > 1:
        yield Button("Earlier days", do("turn-page", first_day=max(1, first_day - DAYS_ON_A_PAGE)))
    for leg, rows, landfall in by_leg(log, first_day, last_day):
        if rows:
            yield _table(voyage, leg, state.record.plan.legs[leg - 1].id, rows, book)
        if landfall:
            yield Step("", f"{voyage.leg_label(leg)}: {landfall_words(voyage, landfall, book)}")
    if log.days and log.days[-1].day > last_day:
        yield Button("Later days", do("turn-page", first_day=last_day + 1))


def _day(row: LogRow, leg: str | None) -> Cell:
    label = f"Day {row.day}"
    first = "wind" if row.events.wind else "successes" if row.events.roll else ""
    if row.entry_number:
        return f"{label}, played"
    if not first:
        return label
    return Button(label, open_day(row.day, leg, first), f"{label}: set the wind or roll")


def _events(row: LogRow, book: Rulebook) -> str:
    set_by_you = ["set by you"] if row.events.overridden and not row.entry_number else []
    return in_a_line([*happening_words(row.events), *set_by_you, *story(row.events, book)])


def _table(
    voyage: Voyage, leg: int, identity: str | None, rows: Sequence[LogRow], book: Rulebook
) -> Table:
    moves = voyage.legs[leg - 1].moves
    columns: dict[str, list[Cell]] = {
        "Day": [_day(row, identity) for row in rows],
        "Date": [row.date or "" for row in rows],
        "Wind": [wind_words(row.events, book) for row in rows],
        "Dice": [roll_words(row.events) for row in rows],
        "Run": [voyage.ruler.show(row.miles) if moves else "" for row in rows],
        "Left": [voyage.ruler.show(row.miles_left) if moves else "" for row in rows],
        "Events": [_events(row, book) for row in rows],
    }
    used = {heading: cells for heading, cells in columns.items() if any(cells)}
    marked = frozenset(index for index, row in enumerate(rows) if row.events.flags)
    title = f"Leg {leg}: {voyage.legs[leg - 1].title}"
    return Table(title, list(used), list(zip(*used.values(), strict=True)), marked, cards=True)


CALCULATOR = Calculator(
    "log",
    LogInputs,
    solve,
    report,
    log_form,
    opens_with="arjuf-and-upriver",
    formats={
        "markdown": Format(formats.as_markdown, "Copy for chat"),
        "highlights": Format(partial(formats.as_markdown, every_day=False), "Copy the highlights"),
        "recap": Format(formats.as_recap, on_page=False),
        "days": Format(formats.as_day_list, on_page=False),
        "csv": Format(formats.as_csv),
    },
    folds_exhibits=False,
    view=View(
        VOYAGE,
        VERBS,
        EDITS,
        options=lambda editor: {
            "first-day": 1,
            "last-day": None,
            "page": int(editor.get("first-day") or 1),
        },
        usual_seed=lambda snapshot: USUAL_SEED,
        mends=True,
    ),
    file="voyage",
    file_flags=["seed", "first-day", "last-day"],
)
