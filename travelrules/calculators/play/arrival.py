"""The play page once the voyage has arrived: the place, the voyage in brief, and the next one."""

from travelrules.calculators.place_controls import for_an_unknown_place, what_is_known
from travelrules.calculators.play.day_tools import primary_button
from travelrules.calculators.play.sharing import recap_tools
from travelrules.calculators.play.tool_inputs import NextTool
from travelrules.playing.state import PlayState
from travelrules.playing.turns import TurningPoint, journeys_end
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, folded
from travelrules.story.journeys_end import summing_up
from travelrules.text.phrases import capitalised, show
from travelrules.world.gazetteer import place_named
from travelrules.world.geography import mid_sentence


def arrival_story(form: Form, state: PlayState) -> Child:
    """Draws the place as a heading, with the day and the date, and what it is known for."""
    end, day = journeys_end(state), state.day
    when = " · ".join(filter(None, [f"Day {show(day)}", state.voyage.date(day, form.book)]))
    place = place_named(end, form.book) if end else None
    return [
        tag("h2", capitalised(end or "Journey's end"), " ", tag("small", when), data_day=day),
        tag("p", place and place.known_for, class_="tr-situation"),
    ]


def what_comes_next(form: Form, state: PlayState) -> Html:
    """Draws what goes under the chart: the voyage in brief, the next journey, and sharing."""
    end = journeys_end(state)
    label = f"Next journey from {mid_sentence(end)}" if end else "Next journey"
    if form.editor.get("tool") == "next":
        parts = [tag("legend", label), _controls(form, state), form.remember("tool")]
        onward = tag("fieldset", parts, class_="tr-group tr-open-tool", data_unfinished=True)
    else:
        first = "to" if TurningPoint.of(state, form.book) else "distance"
        onward = button(label, do("open-tool", name="next", first=first), style="tr-primary")
    share = folded(
        "Share the story and the chart", recap_tools(form, state), ident=f"{form.ident}-recap"
    )
    return tag("div", tag("p", summing_up(state)), onward, share, class_="tr-arrival")


def _controls(form: Form, state: PlayState) -> Child:
    tool = form.tool("next", NextTool)
    boxes = [tool.control("distance", clears=f"{tool.path}.to"), tool.control("name")]
    if TurningPoint.of(state, form.book):
        # A distance is the way out when the map has no such place, or no way to it.
        is_off_the_map = tool.is_wrong("to") or tool.text("distance")
        boxes = [tool.control("to", clears=f"{tool.path}.distance"), *boxes * bool(is_off_the_map)]
    return [
        tool.controls("by", "days", before=boxes),
        for_an_unknown_place(tool, "to"),
        what_is_known(tool, "to"),
        primary_button(form, "Set out", "next-journey"),
        " ",
        button("Close", do("open-tool")),
    ]
