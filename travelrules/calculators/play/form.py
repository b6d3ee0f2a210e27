"""Today's screen: the wind, what to roll, and a button for each result."""

from collections.abc import Iterator

from travelrules.calculators.keypad import EVERY_KEY, keys_for
from travelrules.calculators.log.summary import punctuality
from travelrules.calculators.log.words import wind_name
from travelrules.calculators.play.history import chases_of, days_so_far, what_happened
from travelrules.calculators.play.tools import today_action, tools_html
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.geography import mid_sentence
from travelrules.journeys.legs.leg import Call
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today
from travelrules.render.controls import radios
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import button
from travelrules.rules.wind import force_of
from travelrules.text.phrases import count, show

GO_ON = {
    "sea": "Sail on",
    "river": "Sail on",
    "road": "Travel on",
    "air": "Fly on",
    "port": "Wait on",
}


def play_form(form: Form) -> Html:
    state: PlayState = form.read.state
    screen = _today(form, state, state.today) if state.today else _journeys_end(form, state)
    return join(
        tag("div", screen, form.history, class_="tr-today", id=f"{form.ident}-today"),
        tag("div", what_happened(form, state), aria_live="polite", id=f"{form.ident}-happened"),
        tools_html(form, state),
        days_so_far(form, state),
    )


def _heading(form: Form, state: PlayState, day: int) -> Html:
    date = state.playthrough.voyage.date(day, form.book)
    return tag("h2", f"Day {show(day)}", " ", tag("small", date or ""), data_day=day)


def _journeys_end(form: Form, state: PlayState) -> Child:
    if not state.has_arrived:
        return [
            _heading(form, state, LAST_DAY),
            tag("p", f"The log stops after {show(LAST_DAY)} days."),
        ]
    end = next((leg.destination for leg in reversed(state.voyage.legs) if leg.moves), None)
    where = f" at {mid_sentence(end)}" if end else ""
    text = f"Journey's end{where}{punctuality(state.voyage, state.day)}."
    return [_heading(form, state, state.day), tag("p", text)]


def _today(form: Form, state: PlayState, today: Today) -> Child:
    call = today.call(form.book)
    go_on = button(GO_ON[today.leg.way.setting], today_action(form, "sail-on"), "")
    one_day = button(
        "Roll for us" if call else "Next day", today_action(form, "play"), style="tr-primary"
    )
    may_botch = call and not call.captain.bonus
    botch = button("Botch", today_action(form, "play", successes="botch")) if may_botch else None
    return [
        _heading(form, state, today.progress.day),
        tag("div", _situation(form, state, today, call), class_="tr-situation"),
        call and _keypad(form, call),
        tag("div", botch, one_day, go_on, class_="tr-tools tr-spread"),
    ]


def _situation(form: Form, state: PlayState, today: Today, call: Call | None) -> Iterator[Html]:
    leg, ruler = today.leg, state.playthrough.voyage.ruler
    left = ruler.show(today.left) if leg.moves else count(today.left, "day")
    to_go = f" to go: {leg.title}." if state.leg.name else " to go."
    yield tag(
        "p", tag("b", left), f" to {mid_sentence(leg.destination)}." if leg.destination else to_go
    )
    if wind := today.wind:
        name, force = wind_name(wind, form.book), force_of(wind.knots, form.book)
        yield tag(
            "p", tag("b", name.capitalize()), f", force {force}, {count(wind.knots, 'knot')}."
        )
    if call:
        captain = call.captain
        bonus = (
            f" We add {count(captain.bonus, 'bonus success', 'bonus successes')}."
            if captain.bonus
            else ""
        )
        against = " ".join(each.text for each in call.against) or "No difficulty."
        yield tag(
            "p",
            "Roll Wits+Sail, ",
            tag("b", count(captain.pool, "die", "dice")),
            f". {against}{bonus}",
        )
    for text in state.written_today:
        yield tag("p", text, class_="tr-written")
    yield from chases_of(None, form)


def _keypad(form: Form, call: Call) -> Iterator[Html]:
    if pool := call.endurance_pool:
        numbers = range(pool + 1)  # Rowers are extras, whose tens count once.
        legend = f"Rowers first: Stamina+Endurance, {count(pool, 'die', 'dice')}"
        options = {"": "Roll", **{str(each): str(each) for each in numbers}}
        yield radios(f"{EDITOR}endurance", legend, options, form.editor.get("endurance", ""))
    numbers, more = keys_for(call.captain.odds(form.book), form)
    keys = (
        button(
            str(each),
            today_action(form, "play", successes=each),
            count(each, "success", "successes"),
            style="tr-key",
        )
        for each in numbers
    )
    legend = "Then the pilot's successes" if call.endurance_pool else "Successes rolled"
    yield tag(
        "fieldset", tag("legend", legend), tag("div", keys, more, class_="tr-keys"), class_="tr-pad"
    )
    yield form.remember(EVERY_KEY)
