"""Correcting a day that has been played. Nothing else changes the past."""

from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.inputs.played import DecidedInputs, entry_draft
from travelrules.calculators.play.days import close_tools, on_the_day
from travelrules.calculators.play.state import PlayState
from travelrules.forms.fields import Whole
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import LONGEST_LEG_MILES, Miles, write_recorded
from travelrules.inputs.times import DaysInTenths
from travelrules.journeys.calendar import LAST_DAY
from travelrules.odds import TENTHS
from travelrules.playing.events import MISHAP_OCCASIONS
from travelrules.playing.log import played_log
from travelrules.playing.progress import fold
from travelrules.playing.records import Decided, Entry, is_storm_loss
from travelrules.playing.today import Today, today_of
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
    typed = old._replace(miles=tool.miles, tenths=int(tool.days * TENTHS), note=tool.note)
    then = today_of(state.playthrough._replace(overrides=()), fold(played[:at]), book)
    decided, after = tool.decided._replace(chase=old.chase, endurance=old.endurance), at + 1
    if (wind, decided.roll) == (old.wind, old.roll and old.roll._replace(faces=())):
        entries = [typed]
    else:
        if (typed.miles, typed.tenths) == (old.miles, old.tenths):
            entries = _replayed(old, then, decided, book)
        else:
            flags = then.play(book, decided._replace(miles=typed.miles))[0].flags if then else ()
            entries = [typed._replace(wind=wind, roll=decided.roll, flags=flags)]
        # The days that a storm cost went with the old wind and roll.
        after += is_storm_loss(played, after)
    draft["played"] = [*draft["played"][:at], *map(entry_draft, entries), *draft["played"][after:]]
    close_tools(editing)
    day = fold(played[:at]).day
    said = f"Day {day} is corrected."
    if old.leg < played[-1].leg and entries[0].miles != old.miles:
        said += " She has gone on from that leg, so it stays finished."
    return Edited(said, step=f"correcting day {day}")


def _replayed(old: Entry, then: Today | None, decided: Decided, book: Rulebook) -> list[Entry]:
    """The day with another wind or roll, if the plan and the rules still give it as played."""
    as_played = Decided(
        old.wind and old.wind.knots, bool(old.wind and old.wind.foul), old.roll, old.endurance
    )
    if then is None or not _same_run(then.play(book, as_played)[0], old):
        message = "That day's miles do not follow from today's ship and rules. Correct them too."
        raise InputError(Problem(message, f"{EDITOR}correction.miles"))
    first, *lost = then.play(book, decided)
    if first.wind == old.wind and "wind" not in old.overridden:
        first = first._replace(
            overridden=tuple(each for each in first.overridden if each != "wind")
        )
    same_mishaps = MISHAP_OCCASIONS.keys() & first.flags == MISHAP_OCCASIONS.keys() & old.flags
    return [first._replace(event=old.event) if same_mishaps else first, *lost]


def _same_run(one: Entry, other: Entry) -> bool:
    return (one.leg, write_recorded(one.miles)) == (other.leg, write_recorded(other.miles))


VERBS: dict[str, Verb] = {"open-correction": open_correction, "correct": correct}
