"""What the table has to act on: the last day's event, and a meeting with the rival."""

from collections.abc import Iterator

from travelrules.calculators.play.day_tools import today_action
from travelrules.calculators.play.verbs import chase_address
from travelrules.odds import TENTHS
from travelrules.playing.chases import rival_afloat
from travelrules.playing.prompts import Ending, prompt_of
from travelrules.playing.race import Gap
from travelrules.playing.record import PlayedDay
from travelrules.playing.state import PlayState
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, link_button, toolbar
from travelrules.story.situation import gap_words
from travelrules.story.words import time_words
from travelrules.text.phrases import capitalised
from travelrules.world.geography import mid_sentence


def scenes(form: Form, state: PlayState) -> Iterator[Child]:
    if last := state.last_day:
        yield last.entry.event and _event(form, last, last.entry.event)
        yield chases_of(last.id, form)
    if any(each.entry.met for each in state.latest):
        yield _meeting(form, state)
    yield (tag("p", text, class_="tr-written") for text in state.written_today)
    yield chases_of(None, form)


def chases_of(day: int | None, form: Form) -> Iterator[Html]:
    """Yields a link back to each unfinished chase of a played day, or of today if None."""
    for each in form.read.record.chases:
        if each.day == day and (each.hours or day) and not each.outcome(form.book):
            label = f"Go on with the chase, hour {len(each.hours) + 1}"
            yield toolbar(link_button(label, form.page.root + chase_address(each.id)))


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


def _meeting(form: Form, state: PlayState) -> Child:
    if not (state.race and state.today):
        return None
    name, gap = mid_sentence(state.race.rival.name), state.race.gap(state.sighting)
    met, is_in_sight = f"You meet {name}", gap and gap.is_in_sight(form.book)
    before = _gap_before_they_met(state)
    if gap and gap.has_changed_sides(before) and not is_in_sight:
        met = f"You overtake {name}" if gap.miles > 0 else f"You are overtaken by {name}"
    elif is_in_sight and _had_met(state):
        met = f"{capitalised(name)} is still in sight"
    said = tag("span", tag("b", met), f", now {gap_words(state)}.")
    is_chased = any(each.against and each.hours and not each.day for each in state.record.chases)
    chase, last = None, state.record.played[-1].entry
    is_near = is_in_sight or (last.met and last.rows == 1)
    if is_near and state.today.wind and rival_afloat(state) and not is_chased:
        chase = button(
            "Start the chase",
            today_action(form, "start-chase", we=_our_side(before, gap), rival="yes"),
        )
    return tag("p", said, chase, class_="tr-event tr-offer")


def _had_met(state: PlayState) -> bool:
    """Says whether we had also met the rival on the day before the last one played."""
    earlier = state.record.played[: -len(state.latest)]
    return bool(earlier and earlier[-1].entry.met)


def _gap_before_they_met(state: PlayState) -> Gap | None:
    met = next(each for each in reversed(state.record.played) if each.entry.met)
    return state.race and state.race.gap(state.sighting_at(state.outing(met).dawn))


def _our_side(*gaps: Gap | None) -> str:
    """Returns our side in a chase with the rival. The ship that led before is the quarry."""
    lead = next((each.miles for each in gaps if each and each.is_lead and each.miles), 0)
    return "pursuer" if lead < 0 else "quarry"
