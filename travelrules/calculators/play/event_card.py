"""The card that shows the last day's event, and the tool that chooses or writes one."""

from travelrules.calculators.play.day_tools import today_action
from travelrules.formats.own_prompts import OwnEventInputs
from travelrules.odds import TENTHS
from travelrules.playing.corrections import repairs_of
from travelrules.playing.entries import Entry
from travelrules.playing.prompts import Ending, prompts
from travelrules.playing.state import PlayState
from travelrules.render.form import Form
from travelrules.render.markup import Child, tag
from travelrules.render.page import button, menu
from travelrules.story.words import time_words


def event_card(form: Form, state: PlayState, entry: Entry) -> Child:
    repairs, event = _repairs(form, state), entry.event or ""
    if not (prompt := entry.prompt(form.book)):
        return repairs and tag("div", repairs, class_="tr-event")
    if entry.outcome:
        ended = tag("p", tag("b", prompt.title), f": {entry.outcome}")
        return tag("div", repairs, ended, class_="tr-event")
    return tag(
        "div",
        repairs,
        tag(
            "div",
            tag("h3", prompt.title),
            button("Reroll", today_action(form, "reroll-event", event=event), "Reroll the event"),
            button("Drop", today_action(form, "drop-event", event=event), "Drop the event"),
            class_="tr-event-head",
        ),
        prompt.text and tag("p", prompt.text, prompt.roll and [" ", tag("b", f"{prompt.roll}.")]),
        tag(
            "div",
            (
                button(_label(each), today_action(form, "end-event", event=event, ending=at))
                for at, each in enumerate(prompt.endings)
            ),
            class_="tr-endings",
        ),
        class_="tr-event",
    )


def _label(ending: Ending) -> str:
    if ending.lose_days:
        return f"{ending.say} (lose {time_words(int(ending.lose_days * TENTHS))})"
    return f"{ending.say} (a chase)" if ending.chase else ending.say


def _repairs(form: Form, state: PlayState) -> Child:
    """Says what a missed storm roll costs, in a menu of shorter times."""
    if not (lost := repairs_of(state)):
        return None
    times = (*range(TENTHS, lost.tenths, TENTHS)[::-1], TENTHS // 2)
    shorter = (
        (time_words(each), today_action(form, "shorten-repairs", tenths=each))
        for each in times
        if each < lost.tenths
    )
    said = f"This is day {state.outing(state.latest[0]).dawn.day}, in the storm. Repairs will take"
    choices = [(time_words(lost.tenths), None), *shorter]
    return tag("div", menu(said, f"{form.ident}-repairs", choices), class_="tr-repairs")


def can_set_the_event(state: PlayState) -> object:
    return state.last_day and not state.last_day.entry.outcome


def event_controls(form: Form, state: PlayState) -> Child:
    day = state.latest[0]
    outing, event, own = state.outing(day), day.entry.event or "", day.entry.own
    choices = [
        (
            f"{each.title} (yours)" if each.own else each.title,
            today_action(form, "choose-event", event=event, key=key),
        )
        for key, each in outing.choices().items()
    ]
    label = f"Events that suit day {outing.dawn.day}"
    # An event that was written here is kept nowhere else, so it comes back to be mended.
    is_written = own and own.id not in prompts(form.book)
    words = own._asdict() | {"name": event} if own and is_written else {}
    tool = form.tool("event", OwnEventInputs, OwnEventInputs.written(words, form.book))
    return [
        choices and menu(label, f"{form.ident}-events", [("Choose one", None), *choices]),
        tag("p", "Or write your own." if choices else "No other prompt suits. Write your own."),
        tag("div", tool.controls(*tool.inputs.fields), form.remember("tool"), data_unfinished=True),
        button(
            "Use this event", today_action(form, "write-event", event=event), style="tr-primary"
        ),
    ]
