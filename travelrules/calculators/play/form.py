"""The play page's two screens: a day under way, and the arrival."""

from collections.abc import Iterator

from travelrules.calculators.play import events, history, rival, rolling
from travelrules.calculators.play.actions import today_button
from travelrules.calculators.play.course import next_journey_controls
from travelrules.calculators.play.sharing import later_recap, recap_tools
from travelrules.calculators.play.tools import stop_verb, tools_fold
from travelrules.calculators.voyage.ships_picture import voyage_picture
from travelrules.journeys.calendar import LAST_DAY
from travelrules.playing.rivals import open_meeting
from travelrules.playing.state import PlayState
from travelrules.playing.turns import journeys_end
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Layout, button, file_button, folded, link_button
from travelrules.story.journeys_end import summing_up
from travelrules.story.rival_words import rival_sentence
from travelrules.story.situation import hearsay, places_to_put_in, situation
from travelrules.text.phrases import capitalised, show
from travelrules.world.gazetteer import place_named


def play_form(form: Form) -> Layout:
    state: PlayState = form.read.state
    screen = _arrival if state.has_arrived and state.record.played else _under_way
    menu = [
        link_button("Change the plan", form.link_to("voyage")),
        link_button("Preview the whole log", form.link_to("log")),
        button("Start this plan afresh", do("start-afresh")),
        file_button("Open a file", do("open-file")),
    ]
    return screen(form, state)._replace(picture=voyage_picture(state, form.book), menu=menu)


def _under_way(form: Form, state: PlayState) -> Layout:
    today, ident, roll = state.today, form.ident, None
    if today:
        roll = join(rolling.todays_roll(form, today))
    if roll and open_meeting(state) == "caught":
        # Otherwise one stray tap would let her sail on as if nothing had happened.
        roll = folded("Go on without settling it", roll, ident=f"{ident}-unsettled")
    lead = [
        _today(form, state, _days_story(form, state), roll),
        today and rolling.rowers_roll(form, today),
        tag("p", history.what_happened(form, state), aria_live="polite", class_="tr-quiet"),
    ]
    so_far = None
    if state.record.played or state.written_today:
        contents = [later_recap(form, state), history.day_by_day(form, state)]
        is_open = "correcting" in form.editor
        so_far = folded("The story so far", contents, is_open=is_open, ident=f"{ident}-recap")
    return Layout(lead, body=[today and tools_fold(form, state), so_far])


def _days_story(form: Form, state: PlayState) -> Child:
    day, words, offer = (
        min(state.day, LAST_DAY),
        f"The log stops after {show(LAST_DAY)} days.",
        None,
    )
    if state.today:
        words = history.landfall(state) + situation(state)
        # A hunter who has found us has a card of her own.
        words += f" {rival_sentence(state)}" if state.is_hunted and not open_meeting(state) else ""
        if places := places_to_put_in(state, state.today):
            where = "here" if len(places) == 1 else f"at {places[-1].mid_sentence}"
            label = f"{stop_verb(state)} {where}"
            offer = today_button(form, label, "put-in-here", "tr-link", place=places[-1].name)
    elif state.has_arrived:
        words = "There is nothing to play until the plan has a leg."
    date = tag("small", state.voyage.date(day, form.book))
    return [
        tag("div", tag("h2", f"Day {show(day)} ", date, data_day=day), offer, class_="tr-titled"),
        tag("p", words, class_="tr-situation"),
        tag("p", hearsay(state), class_="tr-hearsay"),
    ]


def _arrival(form: Form, state: PlayState) -> Layout:
    end, day = journeys_end(state), state.day
    when = " · ".join(filter(None, [f"Day {show(day)}", state.voyage.date(day, form.book)]))
    place = place_named(end, form.book) if end else None
    told = [
        tag("h2", capitalised(end or "Journey's end"), " ", tag("small", when), data_day=day),
        tag("p", place and place.known_for, class_="tr-situation"),
    ]
    title, ident = "Share the story and the chart", f"{form.ident}-share"
    share = folded(title, recap_tools(form, state), style="tr-share", ident=ident)
    onward = [tag("p", summing_up(state)), next_journey_controls(form, state), share]
    body = [tag("div", onward, class_="tr-arrival"), history.day_by_day(form, state)]
    return Layout(_today(form, state, told), body=body)


def _today(form: Form, state: PlayState, story: Child, roll: Child = None) -> Html:
    """Draws the top of either screen: the voyage's name, the story, any cards, and any roll."""
    parts = [
        tag("p", capitalised(state.name), class_="tr-name"),
        tag("div", story, aria_live="polite"),
        tag("div", _scenes(form, state), aria_live="polite", id=f"{form.ident}-scenes"),
        tag("div", roll, id=f"{form.ident}-roll"),
    ]
    return tag("div", parts, class_="tr-today", id=f"{form.ident}-today")


def _scenes(form: Form, state: PlayState) -> Iterator[Child]:
    """Yields what the table has to act on: the last day's event, a meeting, and any chases."""
    yield state.last_day and events.card(form, state, state.last_day)
    yield (rival.chases_of(each.id, form) for each in state.latest)
    yield rival.meeting_card(form, state)
    yield (tag("p", text, class_="tr-written") for text in state.written_today)
    yield rival.chases_of(None, form)
