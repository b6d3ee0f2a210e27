"""Today's screen: the story first, and then a button for each result of the roll."""

from collections.abc import Iterator

from travelrules.calculators.charms import charm_chips, switched_on
from travelrules.calculators.keypad import EVERY_KEY, keys_for
from travelrules.calculators.play.arrival import arrival_story, what_comes_next
from travelrules.calculators.play.day_tools import stop_verb, today_action
from travelrules.calculators.play.history import days_so_far, what_happened
from travelrules.calculators.play.scenes import scenes
from travelrules.calculators.play.sharing import recap_tools
from travelrules.calculators.play.tools import tools_html
from travelrules.calculators.voyage.ships_picture import voyage_picture
from travelrules.inputs.dice import show_successes
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.legs.leg import Call
from travelrules.playing.rivals import open_meeting
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today
from travelrules.render.actions import do
from travelrules.render.controls import radios
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import Layout, button, file_button, folded, link_button
from travelrules.rules.wind import force_of
from travelrules.story.rival_words import hunters_sentence
from travelrules.story.situation import hearsay, places_to_put_in, situation, whereabouts
from travelrules.story.words import LIMIT_WORDS
from travelrules.text.phrases import count, show


def play_form(form: Form) -> Layout:
    state: PlayState = form.read.state
    today, is_in = state.today, state.has_arrived and bool(state.record.played)
    story = [
        arrival_story(form, state) if is_in else _days_story(form, state),
        tag("p", what_happened(form, state), id=f"{form.ident}-happened", class_="tr-happened"),
    ]
    roll = today and _roll(form, today)
    if roll and open_meeting(state) == "caught":
        # Otherwise one stray tap would let her sail on as if nothing had happened.
        roll = folded("Go on without settling it", roll, ident=f"{form.ident}-unsettled")
    screen = [
        tag("div", story, class_="tr-story", aria_live="polite"),
        tag("div", scenes(form, state), aria_live="polite", id=f"{form.ident}-scenes"),
        tag("div", roll, id=f"{form.ident}-roll"),
    ]
    tools = what_comes_next(form, state) if is_in else today and tools_html(form, state)
    # An arrival has the recap in its own scene.
    has_a_story = not state.has_arrived and (state.playthrough.played or state.written_today)
    recap = None
    if has_a_story:
        recap = folded(
            "Recap for the players", recap_tools(form, state), ident=f"{form.ident}-recap"
        )
    return Layout(
        tag("div", screen, class_="tr-today", id=f"{form.ident}-today"),
        voyage_picture(state, form.book),
        [tools, days_so_far(form, state), recap],
        [
            link_button("Change the plan", form.link_to("voyage")),
            link_button("Preview the whole log", form.link_to("log")),
            button("Start this plan afresh", do("start-afresh")),
            file_button("Open a file", do("open-file")),
        ],
    )


def _days_story(form: Form, state: PlayState) -> Child:
    day, heard = min(state.day, LAST_DAY), hearsay(state, form.book)
    words: Child = f"The log stops after {show(LAST_DAY)} days."
    if state.today:
        words = _situation(form, state, state.today)
    elif state.has_arrived:
        words = "There is nothing to play until the plan has a leg."
    date = state.voyage.date(day, form.book)
    return [
        tag("h2", f"Day {show(day)}", " ", tag("small", date or ""), data_day=day),
        tag("p", words, class_="tr-situation tr-offer"),
        tag("div", heard and tag("p", heard, class_="tr-hearsay")),
    ]


def _situation(form: Form, state: PlayState, today: Today) -> Child:
    offer = None
    if places := places_to_put_in(state, today):
        verb = stop_verb(state)
        label = f"{verb} here" if len(places) == 1 else f"{verb} at {places[-1].mid_sentence}"
        offer = button(label, today_action(form, "put-in-here", place=places[-1].name))
    where = whereabouts(state, state.progress, form.book)
    return [
        tag("span", f"{situation(state, today, where, form.book)} {hunters_sentence(state)}"),
        offer,
    ]


def _roll(form: Form, today: Today) -> Child:
    offered = today.leg.charms
    today = today.with_any_of(switched_on(form.editor), form.book)
    call = today.call(form.book)
    to_roll = "Roll the day"
    if call and (roll := today.planned.roll):
        roll = call.captain.counted(roll, form.book)
        to_roll = f"Play {'the botch' if roll.botch else show_successes(roll.successes)}"
    one_day = button(
        to_roll if call else "Next day",
        today_action(form, "play"),
        style="tr-primary tr-plays",
    )
    go_on = button("Skip to the next event", today_action(form, "sail-on"), style="tr-plays")
    go = tag("div", one_day, go_on, class_="tr-go")
    return [
        call and _keypad(form, today, call),
        tag("div", charm_chips(offered, form.editor), go, class_="tr-tools tr-spread"),
    ]


def _to_roll(form: Form, today: Today, call: Call) -> Iterator[Child]:
    captain, book = call.captain, form.book
    bonus = count(captain.bonus, "bonus success", "bonus successes")
    yield ["Roll ", tag("b", f"Wits + Sail, {captain.pool_words()}"), "."]
    yield f" We add {bonus}." if captain.bonus else ""
    if wind := today.wind:
        yield f" Force {force_of(wind.knots, book)}, {count(wind.knots, 'knot')}."
    yield from (f" {each.text}" for each in call.against)
    if not call.is_hove_to and (enough := today.enough(book)):
        past = f"Past {count(enough.successes, 'success', 'successes')}"
        yield f" {past if enough.successes else 'On any roll'}, {LIMIT_WORDS[enough.limit]}."


def _keypad(form: Form, today: Today, call: Call) -> Iterator[Html]:
    if pool := call.endurance_pool:
        numbers = range(pool + 1)  # Rowers are extras, whose tens count once.
        legend = f"Rowers first: Stamina + Endurance, {count(pool, 'die', 'dice')}"
        options = {"": "Roll", **{str(each): str(each) for each in numbers}}
        yield radios(f"{EDITOR}endurance", legend, options, form.editor.get("endurance", ""))
    numbers, more = keys_for(call.captain.odds(form.book), form, other_keys=1)
    botch = today_action(form, "play", successes="botch")
    keys = [
        button("Botch", botch, style="tr-key tr-word tr-plays", disabled=bool(call.captain.bonus)),
        (
            button(
                str(each),
                today_action(form, "play", successes=each),
                count(each, "success", "successes"),
                style="tr-key tr-plays",
            )
            for each in numbers
        ),
    ]
    legend_html = tag("legend", _to_roll(form, today, call), class_="tr-call")
    yield tag("fieldset", legend_html, tag("div", keys, more, class_="tr-keys"), class_="tr-pad")
    yield form.remember(EVERY_KEY)
