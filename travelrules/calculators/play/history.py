"""What the last day brought, and the days before it."""

from collections.abc import Iterator

from travelrules.calculators.play.rival_tools import chases_of
from travelrules.calculators.play.tool_inputs import CorrectionTool, DayTool
from travelrules.journeys.legs.leg import Leg
from travelrules.odds import TENTHS
from travelrules.playing.entries import Entry
from travelrules.playing.record import PlayedDay
from travelrules.playing.state import PlayState
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, folded, toolbar
from travelrules.story.words import (
    LIMIT_WORDS,
    day_words,
    in_a_line,
    story,
)
from travelrules.text.phrases import count, listed
from travelrules.world.geography import AFLOAT, mid_sentence

DAYS_LISTED = 7
LATEST_TOLD = 3


def _latest_first(state: PlayState, most: int) -> Iterator[tuple[int, str, Entry]]:
    """Yields the latest entries, newest first, each with its identity and a label.

    A label is like `day 4`, `day 4, later` or `days 5 to 16`.
    """
    played, start = state.playthrough.played, state.progress.tenths
    for number in range(len(played), max(0, len(played) - most), -1):
        entry = played[number - 1]
        start -= entry.tenths
        day = start // TENTHS + 1
        label = f"days {day} to {day + entry.rows - 1}" if entry.rows > 1 else f"day {day}"
        if entry.rows == 1 and number > 1 and played[number - 2].tenths <= start % TENTHS:
            label += ", later"
        yield state.record.played[number - 1].id, label, entry


def what_happened(form: Form, state: PlayState) -> Iterator[Child]:
    """Yields the account of the last day played and of any time lost since."""
    played, voyage = state.playthrough.played, state.voyage
    if len(sailed := played[int(form.editor.get("sailed-from", len(played))) :]) > 1:
        miles = sum(entry.miles for entry in sailed)
        days = count(sum(entry.tenths for entry in sailed) / TENTHS, "day")
        yield f"{days} pass{f', and you make {voyage.ruler.show(miles)}' if miles else ''}. "
    for _, day, entry in reversed(list(_latest_first(state, min(LATEST_TOLD, len(state.latest))))):
        charms = f", with {listed(entry.charms)}" if entry.charms else ""
        limit = f": {LIMIT_WORDS[entry.limit]}" if entry.limit else ""
        words = f"{day_words(entry, voyage, form.book)}{charms}{limit}. {entry.chase or ''} "
        yield [tag("b", f"{day.capitalize()}: "), words]
    if played and played[-1].leg < state.progress.leg and state.today:
        leg = voyage.legs[played[-1].leg - 1]
        if leg.moves and not leg.is_cut_short:
            yield tag("b", f"You reach {_end_of(leg, state.today.leg)}.")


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


def days_so_far(form: Form, state: PlayState) -> Child:
    """Draws the list of the latest days, or the form for the one that is being corrected."""
    played, voyage = state.record.played, state.voyage
    if not played:
        return None
    for at, each in enumerate(played):
        if str(each.id) == form.editor.get("correcting"):
            correction = _correction(form, each, state.steps[at].day)
            return folded("Days so far", correction, is_open=True, ident=f"{form.ident}-days")
    rows = (
        tag(
            "li",
            tag(
                "span",
                tag("b", f"{day.capitalize()}: "),
                in_a_line([day_words(entry, voyage, form.book), *story(entry, form.book)]),
                chases_of(identity, form),
            ),
            button(
                "Correct", do("open-correction", day=identity), f"Correct {day}", style="tr-small"
            ),
        )
        for identity, day, entry in _latest_first(state, DAYS_LISTED)
    )
    earlier = None
    if len(played) > DAYS_LISTED:
        find = button("Correct that day", do("open-correction"))
        earlier = [form.tool("day", DayTool).controls("day"), toolbar(find)]
    return folded(
        "Days so far", tag("ul", rows, class_="tr-things"), earlier, ident=f"{form.ident}-days"
    )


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
