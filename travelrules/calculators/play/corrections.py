"""Correcting a day that has been played. Nothing else changes the past."""

from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.inputs.distances import LONGEST_LEG_MILES, Miles, write_recorded
from travelrules.calculators.inputs.played import DecidedInputs, entry_draft
from travelrules.calculators.inputs.times import DaysInTenths
from travelrules.calculators.play.days import close_tools, on_the_day
from travelrules.calculators.play.state import PlayState
from travelrules.forms.fields import Whole
from travelrules.forms.inputs import Inputs
from travelrules.journeys.calendar import LAST_DAY
from travelrules.odds import TENTHS
from travelrules.playing.events import MISHAP_OCCASIONS
from travelrules.playing.log import played_log
from travelrules.playing.progress import fold
from travelrules.playing.records import Decided, Entry, Playthrough
from travelrules.playing.today import today_of
from travelrules.problems import InputError, Problem
from travelrules.render.form import EDITOR
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind


class DayTool(Inputs):
    day = Whole("An earlier day", 1, LAST_DAY)


class CorrectionTool(DecidedInputs):
    miles = Miles("Miles", 0, LONGEST_LEG_MILES, units=("miles",), hint="Follows the roll if left")
    days = DaysInTenths("Days", 0, LAST_DAY, "1")


@on_the_day
def open_correction(editing: Editing, state: PlayState, number: str = "") -> Edited:
    if not number:
        day = editing.take("day", DayTool).day
        rows = [row for row in played_log(state.playthrough, editing.book).days if row.day == day]
        if not rows:
            raise InputError(Problem("That day has not been played.", f"{EDITOR}day.day"))
        number = str(rows[0].entry_number)
    close_tools(editing)
    written = entry_draft(state.playthrough.played[int(number) - 1])
    editing.editor["correcting"] = number
    editing.editor["correction"] = {name: written.get(name, "") for name in CorrectionTool.fields}
    return Edited(focus=f"{EDITOR}correction.{'successes' if 'successes' in written else 'note'}")


@on_the_day
def correct(editing: Editing, state: PlayState, number: str) -> Edited:
    draft, _, book = editing
    tool, at = editing.take("correction", CorrectionTool), int(number) - 1
    played = state.playthrough.played
    old = played[at]
    wind = None if tool.wind is None else Wind(tool.wind, tool.foul)
    roll, old_roll = tool.decided.roll, old.roll and old.roll._replace(faces=())
    new = old._replace(miles=tool.miles, tenths=int(tool.days * TENTHS), note=tool.note, wind=wind)
    entries, replaced = [new if roll == old_roll else new._replace(roll=roll)], 1
    if (wind, roll) != (old.wind, old_roll) and (new.miles, new.tenths) == (old.miles, old.tenths):
        entries = _replayed(state.playthrough, at, tool.decided._replace(chase=old.chase), book)
        replaced += "damaged" in old.flags and any(
            "lost" in each.flags for each in played[at + 1 : at + 2]
        )
    draft["played"] = [
        *draft["played"][:at],
        *map(entry_draft, entries),
        *draft["played"][at + replaced :],
    ]
    close_tools(editing)
    day = fold(played[:at]).day
    return Edited(f"Day {day} is corrected.", step=f"correcting day {day}")


def _replayed(playthrough: Playthrough, at: int, decided: Decided, book: Rulebook) -> list[Entry]:
    """The day with another wind or roll, if the plan and the rules still give it as played."""
    old = playthrough.played[at]
    then = today_of(playthrough._replace(overrides=()), fold(playthrough.played[:at]), book)
    as_played = Decided(
        old.wind and old.wind.knots, bool(old.wind and old.wind.foul), old.roll, old.endurance
    )
    if then is None or not _same_run(then.played(book, as_played)[0], old):
        message = "That day's miles do not follow from today's ship and rules. Correct them too."
        raise InputError(Problem(message, f"{EDITOR}correction.miles"))
    first, *lost = then.played(book, decided._replace(endurance=old.endurance))
    if first.wind == old.wind and "wind" not in old.overridden:
        first = first._replace(
            overridden=tuple(each for each in first.overridden if each != "wind")
        )
    same_mishaps = MISHAP_OCCASIONS.keys() & first.flags == MISHAP_OCCASIONS.keys() & old.flags
    return [first._replace(event=old.event) if same_mishaps else first, *lost]


def _same_run(one: Entry, other: Entry) -> bool:
    return (one.leg, write_recorded(one.miles)) == (other.leg, write_recorded(other.miles))


VERBS: dict[str, Verb] = {"open-correction": open_correction, "correct": correct}
