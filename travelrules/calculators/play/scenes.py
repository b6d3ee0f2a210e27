"""What the table has to act on: the last day's event, and a meeting with the rival."""

from collections.abc import Iterator

from travelrules.calculators.play.day_tools import today_action
from travelrules.calculators.play.rival_tools import chases_of, meeting_card
from travelrules.odds import TENTHS
from travelrules.playing.prompts import Ending, prompt_of
from travelrules.playing.record import PlayedDay
from travelrules.playing.state import PlayState
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button
from travelrules.story.words import time_words


def scenes(form: Form, state: PlayState) -> Iterator[Child]:
    if last := state.last_day:
        yield last.entry.event and _event(form, last, last.entry.event)
    yield (chases_of(each.id, form) for each in state.latest)
    yield meeting_card(form, state)
    yield (tag("p", text, class_="tr-written") for text in state.written_today)
    yield chases_of(None, form)


def _event(form: Form, day: PlayedDay, event: str) -> Html:
    prompt = prompt_of(event, form.book)
    if outcome := day.entry.outcome:
        return tag("p", tag("b", prompt.title), f": {outcome}", class_="tr-event")
    return tag(
        "div",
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
