"""What the players are given: the recap, and the chart of the ship's track so far."""

from travelrules.calculators.games import Edited
from travelrules.calculators.log.inputs import ChosenDays
from travelrules.calculators.play.actions import Playing
from travelrules.calculators.voyage.ships_picture import players_picture
from travelrules.playing import days
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.chat import chat_buttons, chat_preview
from travelrules.render.form import Form
from travelrules.render.markup import Child, tag
from travelrules.render.page import button, toolbar
from travelrules.story.day_list import day_list
from travelrules.story.recap import recap
from travelrules.story.telling import as_copied


def later_recap(form: Form, state: PlayState) -> Child:
    """Draws the recap after the answer. Its cost grows with the days, and must not delay a tap."""
    ident = f"{form.ident}-told"
    if form.result is None:
        return form.awaited(ident)
    return tag("div", recap_tools(form, state), id=ident)


def recap_tools(form: Form, state: PlayState) -> Child:
    tool = form.tool("recap", ChosenDays, {"first-day": ""})
    try:
        chosen = ChosenDays.read(tool.draft, form.book)
    except InputError as error:
        errors = {each.path: each.message for each in error.under(tool.path)}
        return tool._replace(errors=errors).controls("first-day", "last-day")
    told, first_day = chosen.to_tell(state)
    text = recap(state, told, form.book)
    days = day_list(state, first_day, chosen.chosen_days[1], form.book)
    start, stop = told.entries.start, told.entries.stop
    has_a_track = any(leg.track for leg in state.voyage.legs[: state.progress.leg])
    is_drawn = state.playthrough.on and has_a_track and state.sighting.miles_run
    said = "This is safe for the players. The next recap leaves out the days that you copy."
    return [
        tag("blockquote", chat_preview(text), class_="tr-recap"),
        toolbar(
            chat_buttons("Copy the recap", text, do("recapped", start=start, stop=stop)),
            button("Share the chart", do("share-chart")) if is_drawn else None,
            chat_buttons("Copy it day by day", days),
        ),
        tag("p", said, class_="tr-quiet"),
        tool._replace(blanks={"first-day": str(first_day)}).controls("first-day", "last-day"),
    ]


def note_the_recap(editing: Playing, start: str, stop: str) -> Edited[Record]:
    return Edited(days.note_the_recap(as_copied(editing.read.state, range(int(start), int(stop)))))


def share_the_chart(editing: Playing) -> Edited[Record]:
    return Edited(picture=players_picture(editing.read.state, editing.book))
