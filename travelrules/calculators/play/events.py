"""The last day's event: its card, the tool that chooses or writes one, and the open threads."""

from collections.abc import Iterator

from travelrules.calculators.games import Edited
from travelrules.calculators.play.actions import Playing, closing, today_action, today_button
from travelrules.calculators.play.rival import chase_address
from travelrules.formats.items import new_identity
from travelrules.formats.own_prompts import OwnEventInputs
from travelrules.odds import TENTHS
from travelrules.playing import corrections, endings
from travelrules.playing.events import open_threads
from travelrules.playing.prompts import Ending, OwnWords, prompt_of, prompts
from travelrules.playing.record import PlayedDay, Record
from travelrules.playing.state import PlayState
from travelrules.problems import Gone
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, menu, toolbar
from travelrules.story.words import time_words


def card(form: Form, state: PlayState, day: PlayedDay) -> Child:
    """Draws a day's event and any repairs after its storm, if it had either."""
    prompt, repairs, event = day.entry.prompt(form.book), _repairs(form, state, day), None
    if prompt and day.entry.outcome:
        event = [tag("p", tag("b", prompt.title), f": {day.entry.outcome}")]
    elif prompt:
        choices = (
            today_button(form, _label(each), "end-event", event=_name(day), ending=str(at))
            for at, each in enumerate(prompt.endings)
        )
        event = [
            tag("div", tag("h3", prompt.title), _ways_out(form, state, day), class_="tr-titled"),
            tag("p", prompt.text, prompt.roll and [" ", tag("b", f"{prompt.roll}.")]),
            toolbar(choices),
        ]
    return (event or repairs) and tag("div", event, repairs, class_="tr-event")


def _name(day: PlayedDay) -> str:
    return day.entry.event or ""


def _ways_out(form: Form, state: PlayState, day: PlayedDay) -> Iterator[Html]:
    """Yields the small buttons that replace an event, while there is another, or drop it."""
    if endings.next_to_offer(day, state):
        reroll = today_action(form, "reroll-event", event=_name(day))
        yield button("Reroll", reroll, "Reroll the event", style="tr-link")
    drop = today_action(form, "drop-event", event=_name(day))
    yield button("Drop", drop, "Drop the event", style="tr-link")


def _label(ending: Ending) -> str:
    if ending.lose_days:
        return f"{ending.say} (lose {time_words(int(ending.lose_days * TENTHS))})"
    return f"{ending.say} (a chase)" if ending.chase else ending.say


def _repairs(form: Form, state: PlayState, day: PlayedDay) -> Html | None:
    """Says what a missed storm roll costs, in a menu of shorter times."""
    if not (lost := corrections.repairs_of(state)):
        return None
    times = (*range(TENTHS, lost.tenths, TENTHS)[::-1], TENTHS // 2)
    shorter = (
        (time_words(each), today_action(form, "shorten-repairs", tenths=each))
        for each in times
        if each < lost.tenths
    )
    said = f"Repairs after the storm of day {state.outing(day).dawn.day}"
    return menu(said, f"{form.ident}-repairs", [(time_words(lost.tenths), None), *shorter])


def controls(form: Form, state: PlayState) -> Child:
    """Draws the tool that chooses or writes the last day's event."""
    day = state.latest[0]
    outing, event, own = state.outing(day), _name(day), day.entry.own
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
    tool = form.tool(
        "event", OwnEventInputs, OwnEventInputs.written(None, form.book, None, **words)
    )
    return [
        choices and menu(label, f"{form.ident}-events", [("Choose one", None), *choices]),
        tag("p", "Or write your own." if choices else "No other prompt suits. Write your own."),
        tag("div", tool.controls(*tool.inputs.fields), form.remember("tool"), data_unfinished=True),
        today_button(form, "Use this event", "write-event", "tr-primary", event=event),
    ]


def thread_list(form: Form, state: PlayState) -> Child:
    rows = []
    for sequel, cause in open_threads(state.progress.events).items():
        title = prompt_of(cause.event, form.book).title
        when = "an earlier journey" if cause in state.record.earlier else f"day {cause.day}"
        drop = button("Drop", do("drop-thread", sequel=sequel), f"Drop {title}", style="tr-small")
        rows.append(tag("li", tag("span", tag("b", title), f", {when}"), drop))
    said = "Each of these events will have a follow-up on a later day, unless you drop it."
    return [tag("p", said), tag("ul", rows, class_="tr-things")]


def end(editing: Playing, dawn: str, event: str, ending: str) -> Edited[Record]:
    """Ends an event with the ending that has this index."""
    state = editing.read.state.at(dawn)
    day = endings.day_of(event, state)
    offered = prompt.endings if (prompt := day.entry.prompt(editing.book)) else ()
    if not (ending.isdecimal() and int(ending) < len(offered)):
        raise Gone("That event has been rewritten, perhaps in another tab.")
    chosen, identity = offered[int(ending)], new_identity()
    goes_to = chase_address(identity) if endings.starts_a_chase(chosen, day, state.record) else ""
    command = endings.end_event(dawn, event, chosen, identity)
    return closing(editing, command)._replace(goes_to=goes_to)


def reroll(editing: Playing, dawn: str, event: str) -> Edited[Record]:
    return Edited(endings.reroll_event(dawn, event))


def choose(editing: Playing, dawn: str, event: str, key: str) -> Edited[Record]:
    return closing(editing, endings.choose_event(dawn, event, key))._replace(focus="end-event")


def write(editing: Playing, dawn: str, event: str) -> Edited[Record]:
    tool = editing.take("event", OwnEventInputs)
    words = tool.as_value(OwnWords, id=new_identity())
    command = endings.write_event(dawn, event, tool.name, words)
    return closing(editing, command)._replace(focus="end-event")


def drop(editing: Playing, dawn: str, event: str) -> Edited[Record]:
    return Edited(endings.drop_event(dawn, event))


def drop_thread(editing: Playing, sequel: str) -> Edited[Record]:
    return closing(editing, endings.drop_thread(sequel))


def shorten_repairs(editing: Playing, dawn: str, tenths: str) -> Edited[Record]:
    return Edited(corrections.shorten_repairs(dawn, int(tenths)))
