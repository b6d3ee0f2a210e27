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
from travelrules.render.markup import Child, tag
from travelrules.render.page import Layout, button, file_button, folded, link_button
from travelrules.story.journeys_end import summing_up
from travelrules.story.rival_words import rival_sentence
from travelrules.story.situation import hearsay, places_to_put_in, situation
from travelrules.text.phrases import capitalised, show
from travelrules.world.gazetteer import place_named


def play_form(form: Form) -> Layout:
    state: PlayState = form.read.state
    screen = _arrival if state.has_arrived and state.record.played else _under_way
    told, roll, body = screen(form, state)
    lead = [
        tag("p", capitalised(state.name), class_="tr-name"),
        tag("div", told, aria_live="polite"),
        tag("div", _scenes(form, state), aria_live="polite", id=f"{form.ident}-scenes"),
        tag("div", roll, id=f"{form.ident}-roll", class_="tr-roll"),
    ]
    menu = [
        link_button("Change the plan", form.link_to("voyage")),
        link_button("Preview the whole log", form.link_to("log")),
        button("Start this plan afresh", do("start-afresh")),
        file_button("Open a file", do("open-file")),
    ]
    rowers = state.today and rolling.rowers_roll(form, state.today)
    today = tag("div", lead, class_="tr-today", id=f"{form.ident}-today")
    happened = tag("p", history.what_happened(form, state), aria_live="polite", class_="tr-quiet")
    return Layout([today, rowers, happened], voyage_picture(state, form.book), body, menu)


def _under_way(form: Form, state: PlayState) -> tuple[Child, Child, Child]:
    """Returns the day's story, its roll, and what goes under the chart."""
    day, today, book = min(state.day, LAST_DAY), state.today, form.book
    words, offer = f"The log stops after {show(LAST_DAY)} days.", None
    if today:
        words = situation(state)
        # A hunter who has found us has a card of her own.
        words += f" {rival_sentence(state)}" if state.is_hunted and not open_meeting(state) else ""
        if places := places_to_put_in(state, today):
            where = "here" if len(places) == 1 else f"at {places[-1].mid_sentence}"
            label = f"{stop_verb(state)} {where}"
            offer = today_button(form, label, "put-in-here", "tr-link", place=places[-1].name)
    elif state.has_arrived:
        words = "There is nothing to play until the plan has a leg."
    heading = tag(
        "h2", f"Day {show(day)} ", tag("small", state.voyage.date(day, book)), data_day=day
    )
    told = [
        tag("div", heading, offer, class_="tr-titled"),
        tag("p", history.landfall(state), words, class_="tr-situation"),
        tag("p", hearsay(state), class_="tr-hearsay"),
    ]
    roll: Child = today and list(rolling.todays_roll(form, today))
    if roll and open_meeting(state) == "caught":
        # Otherwise one stray tap would let her sail on as if nothing had happened.
        roll = folded("Go on without settling it", roll, ident=f"{form.ident}-unsettled")
    so_far = None
    if state.record.played or state.written_today:
        contents = [later_recap(form, state), history.day_by_day(form, state)]
        is_open = "correcting" in form.editor
        so_far = folded("The story so far", contents, is_open=is_open, ident=f"{form.ident}-recap")
    return told, roll, [today and tools_fold(form, state), so_far]


def _arrival(form: Form, state: PlayState) -> tuple[Child, Child, Child]:
    """Returns the place and what it is known for, no roll, and what goes under the chart."""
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
    return told, None, [tag("div", onward, class_="tr-arrival"), history.day_by_day(form, state)]


def _scenes(form: Form, state: PlayState) -> Iterator[Child]:
    """Yields what the table has to act on: the last day's event, a meeting, and any chases."""
    yield state.last_day and events.card(form, state, state.last_day)
    yield (rival.chases_of(each.id, form) for each in state.latest)
    yield rival.meeting_card(form, state)
    yield (tag("p", text, class_="tr-written") for text in state.written_today)
    yield rival.chases_of(None, form)
