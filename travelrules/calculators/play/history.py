"""The days that have been played: what the last one brought, their list, and corrections."""

from collections.abc import Iterator
from typing import Self

from travelrules.calculators.games import Edited
from travelrules.calculators.play.actions import Playing, closing
from travelrules.calculators.play.rival import chases_of
from travelrules.formats.played import PlannedDayInputs
from travelrules.forms.fields import Text, Whole
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import Miles
from travelrules.inputs.times import Tenths
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.lengths import LONGEST_LEG_MILES
from travelrules.odds import TENTHS
from travelrules.playing.corrections import correct_day
from travelrules.playing.entries import Entry, PlannedDay
from travelrules.playing.record import PlayedDay, Record
from travelrules.playing.state import PlayState
from travelrules.problems import InputError, Problem
from travelrules.render.actions import do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, folded, toolbar
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import Wind
from travelrules.story.words import LIMIT_WORDS, day_words, in_a_line, story
from travelrules.text.phrases import count, listed
from travelrules.world.geography import AFLOAT, mid_sentence

DAYS_LISTED = 7
LATEST_TOLD = 3


class DayTool(Inputs):
    day = Whole("An earlier day", 1, LAST_DAY)


class CorrectionTool(PlannedDayInputs):
    miles = Miles(
        "Miles", 0, LONGEST_LEG_MILES, units=("miles",), hint="Leave or empty it to follow the roll"
    ).optional()
    tenths = Tenths("Days", 0, LAST_DAY, "1").named("days")
    outcome = Text("How the event ended").optional()

    @classmethod
    def of(cls, entry: Entry, book: Rulebook) -> Self:
        """Returns the inputs that show a played day, with its successes in place of its dice."""
        knots, foul = entry.wind or (None, False)
        roll = entry.roll and entry.roll._replace(faces=())
        day = PlannedDay(wind_knots=knots, foul=foul, roll=roll, miles=entry.miles, note=entry.note)
        return cls.showing(day, book, tenths=entry.tenths, outcome=entry.outcome)

    def corrected(self, entry: Entry) -> Entry:
        """Returns a played day with these inputs. Refuses an emptied wind or roll."""
        if entry.roll and not self.roll:
            raise InputError(Problem("Enter the successes, or tick the botch.", "successes"))
        if entry.wind and self.wind_knots is None:
            raise InputError(Problem("Enter the wind that blew.", "wind"))
        wind = None if self.wind_knots is None else Wind(self.wind_knots, self.foul)
        is_new = self.roll not in (None, entry.roll and entry.roll._replace(faces=()))
        entry = entry._replace(wind=wind, roll=self.roll if is_new else entry.roll)
        miles = entry.miles if self.miles is None else self.miles
        return entry._replace(miles=miles, tenths=self.tenths, outcome=self.outcome, note=self.note)


def _latest(state: PlayState, most: int) -> Iterator[tuple[int, str, Entry]]:
    """Yields the latest entries, oldest first, each with its identity and a label.

    A label is like `day 4`, `day 4, later` or `days 5 to 16`.
    """
    played, steps = state.playthrough.played, state.steps
    for at in range(max(0, len(played) - most), len(played)):
        day, rows = steps[at].day, played[at].rows
        label = f"days {day} to {day + rows - 1}" if rows > 1 else f"day {day}"
        if rows == 1 and at and steps[at - 1].day == day:
            label += ", later"
        yield state.record.played[at].id, label, played[at]


def what_happened(form: Form, state: PlayState) -> Iterator[Child]:
    """Yields the account of the last day played and of any time lost since."""
    played, voyage = state.playthrough.played, state.voyage
    if len(sailed := played[int(form.editor.get("sailed-from", len(played))) :]) > 1:
        miles = sum(entry.miles for entry in sailed)
        days = count(sum(entry.tenths for entry in sailed) / TENTHS, "day")
        yield f"You make {voyage.ruler.show(miles)} in {days}. " if miles else f"That took {days}. "
    for _, day, entry in _latest(state, min(LATEST_TOLD, len(state.latest))):
        charms = f", with {listed(entry.charms)}" if entry.charms else ""
        limit = f", at {LIMIT_WORDS[entry.limit]}" if entry.limit else ""
        words = f"{day_words(entry, voyage, form.book)}{charms}{limit}. {entry.chase or ''} "
        yield [tag("b", f"{day.capitalize()}: "), words]


def landfall(state: PlayState) -> str:
    """Says where the last day brought us, if it ended a leg and another follows."""
    played = state.playthrough.played
    if not (played and played[-1].leg < state.progress.leg and state.today):
        return ""
    leg = state.voyage.legs[played[-1].leg - 1]
    is_reached = leg.moves and not leg.is_cut_short
    return f"You reach {_end_of(leg, state.today.leg)}. " if is_reached else ""


def _end_of(leg: Leg, following: Leg) -> str:
    """Names where a leg ends: at a place, or else where the next leg's ground begins."""
    if leg.destination:
        return mid_sentence(leg.destination)
    if not (leg.track and following.track):
        return "the end of this stretch"
    if following.line in AFLOAT and following.line != leg.line:
        return f"the {following.line}"
    if leg.line in AFLOAT:
        return "the fork" if following.line == leg.line else "your landing"
    return f"the {following.terrain or 'road'}"


def day_by_day(form: Form, state: PlayState) -> Child:
    """Draws the list of the latest days, or the form for the one that is being corrected."""
    played, ident = state.record.played, f"{form.ident}-days"
    for each, dawn in zip(played, state.steps, strict=False):
        if str(each.id) == form.editor.get("correcting"):
            return folded(
                "Day by day", _correction(form, each, dawn.day), is_open=True, ident=ident
            )
    rows, earlier = [], None
    for identity, day, entry in _latest(state, DAYS_LISTED):
        words = in_a_line([day_words(entry, state.voyage, form.book), *story(entry, form.book)])
        told = tag("span", tag("b", f"{day.capitalize()}: "), words, chases_of(identity, form))
        opens = do("open-correction", day=identity)
        rows.append(tag("li", told, button("Correct", opens, f"Correct {day}", style="tr-small")))
    if len(played) > DAYS_LISTED:
        find = button("Correct that day", do("open-correction"))
        earlier = form.tool("day", DayTool).controls("day", after=find)
    days = tag("ul", reversed(rows), class_="tr-things")
    return rows and folded("Day by day", days, earlier, ident=ident)


def _correction(form: Form, played: PlayedDay, day: int) -> Html:
    entry = played.entry
    tool = form.tool("correction", CorrectionTool, CorrectionTool.of(entry, form.book).spelled())
    is_under_way = form.read.state.voyage.legs[entry.leg - 1].moves and "lost" not in entry.flags
    names = [
        *(["successes", "botch"] if entry.roll else []),
        *(["wind", "foul"] if entry.wind else []),
        *(["miles"] if is_under_way else []),
        "days",
        *(["outcome"] if entry.event else []),
        "note",
    ]
    save = button("Correct it", do("correct", day=played.id), style="tr-primary")
    return tag(
        "fieldset",
        tag("legend", f"Correct day {day}"),
        tool.aimed(played.id).controls(*names),
        toolbar(save, button("Cancel", do("open-tool"))),
        form.remember("correcting"),
        class_="tr-group",
    )


def _played_on(number: int, state: PlayState) -> PlayedDay:
    """Returns the first entry of the day with this number."""
    for each, dawn in zip(state.record.played, state.steps, strict=False):
        if dawn.day <= number < dawn.day + each.entry.rows:
            return each
    raise InputError(Problem("That day has not been played.", f"{EDITOR}day.day"))


def open_correction(editing: Playing, day: str = "") -> Edited[Record]:
    """Opens the entry with this identity, or else the day whose number has been typed."""
    state = editing.read.state
    if day:
        played = state.record.played[state.record.index_of_day(int(day))]
    else:
        played = _played_on(editing.take("day", DayTool).day, state)
    closing(editing)
    editing.editor["correcting"] = str(played.id)
    return Edited(focus=f"{EDITOR}correction.{'successes' if played.entry.roll else 'note'}")


def correct(editing: Playing, day: str) -> Edited[Record]:
    record, changes = editing.read.record, editing.editor.get("correction", {})
    entry = record.played[record.index_of_day(int(day))].entry
    try:
        typed = CorrectionTool.of(entry, editing.book).changed(changes)
        command = correct_day(int(day), typed.corrected(entry), typed.miles is None)
    except InputError as error:
        raise InputError(*error.under(f"{EDITOR}correction")) from None
    return closing(editing, command, "correction")
