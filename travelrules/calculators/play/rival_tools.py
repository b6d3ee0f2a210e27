"""The play page's controls for the rival or the hunter: her tool, a meeting, and the chases."""

from collections.abc import Iterator

from travelrules.calculators.play.day_tools import today_action
from travelrules.calculators.play.tool_inputs import DelayTool, HerMilesTool
from travelrules.calculators.play.verbs import chase_address
from travelrules.calculators.voyage.hunter_tool import hunter_controls
from travelrules.playing.chases import rival_afloat
from travelrules.playing.race import PlayedRace
from travelrules.playing.rivals import last_day_under_way, open_meeting
from travelrules.playing.state import PlayState
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, link_button, toolbar
from travelrules.story.rival_words import gap_words
from travelrules.text.phrases import capitalised, count
from travelrules.world.geography import mid_sentence

MEETINGS = {
    "sighted": "You meet {}",
    "overtook": "You overtake {}",
    "overtaken": "{} overtakes you",
    "found": "{} has found you",
    "caught": "{} is alongside",
}


def rival_controls(form: Form, state: PlayState) -> Iterator[Child]:
    race, ruler = state.race_to_date(), state.voyage.ruler
    yield tag("p", f"{race.rival.name} is {gap_words(state._replace(race=race))}.", _hiring(race))
    if race.rival.hunts:
        yield hunter_controls(form, is_new=False)
    elif state.record.played and (at := last_day_under_way(race)) is not None:
        run = form.tool("hers", HerMilesTool).with_blanks(miles=ruler.show(race.played[at].miles))
        set_miles = button("Set her miles", today_action(form, "set-her-miles"))
        yield _beside(run.control("miles"), set_miles)
    if not race.is_in_by(state.progress.tenths):
        days = form.tool("delay", DelayTool).control("days")
        yield _beside(days, button("Delay her", today_action(form, "delay-her")))
    yield toolbar(button("Remove her", do("remove-rival")))


def _hiring(race: PlayedRace) -> str:
    leg = race.plans[race.position.leg_index :][:1]
    if not (leg and leg[0].hired):
        return ""
    return " She has taken passage on a ship." if leg[0].is_by_ship else " She has hired horses."


def _beside(control: Html, act: Html) -> Html:
    return tag("div", control, act, class_="tr-fields tr-beside")


def chase_controls(form: Form, state: PlayState) -> Child:
    """Offers a chase with the real rival, if she is afloat, and one with any other ship."""
    others = toolbar(
        button("We are chased", today_action(form, "start-chase", we="quarry")),
        button("We give chase", today_action(form, "start-chase", we="pursuer")),
    )
    if not (state.race and _can_chase_her(state)):
        return others
    her = f"{capitalised(state.race.rival.name)} is {gap_words(state)}."
    return [
        tag("p", her, " A chase with her starts within sight."),
        toolbar(_chases_with_her(form, "quarry", "pursuer")),
        tag("p", "Or with another ship:"),
        others,
    ]


def _can_chase_her(state: PlayState) -> bool:
    has_wind = state.today and state.today.wind
    return bool(has_wind and rival_afloat(state) and not state.chase_with_her)


def _chases_with_her(form: Form, *our_sides: str) -> Iterator[Html]:
    for we in our_sides:
        label = "She chases us" if we == "quarry" else "We chase her"
        yield button(label, today_action(form, "start-chase", we=we, rival="yes"))


def chases_of(day: int | None, form: Form) -> Iterator[Html]:
    """Yields the ways to go on with or drop each unfinished chase of a day, or of today if None."""
    for each in form.read.record.chases:
        if each.day == day and not each.outcome(form.book):
            label = f"Go on with the chase, hour {len(each.hours) + 1}"
            yield toolbar(
                link_button(label, form.page.root + chase_address(each.id)),
                button("Drop it", do("drop-chase", chase=each.id or ""), "Drop the chase"),
            )


def meeting_card(form: Form, state: PlayState) -> Child:
    """Draws a meeting that has not been settled, with a chase if there can be one."""
    if not (state.race and (met := open_meeting(state))) or state.chase_with_her:
        return None
    title, gap = MEETINGS[met].format(mid_sentence(state.race.rival.name)), state.gap
    now = "" if met in ("found", "caught") else f". She is now {gap_words(state)}"
    # Whoever was coming up from behind pursues, and is offered first.
    we_came_up = met == "overtook" or (met == "sighted" and gap and gap.miles < 0)
    sides = ("pursuer", "quarry") if we_came_up else ("quarry", "pursuer")
    days = count(form.book.number("voyage.meeting.days"), "day")
    labels = {
        "she-is-out": "She is out of the story",
        "she-loses": f"She loses {days}",
        "we-lose": f"We lose {days}",
    }
    settlements = (
        button(label, today_action(form, "settle", how=how)) for how, label in labels.items()
    )
    can_chase = met != "caught" and _can_chase_her(state)
    return tag(
        "div",
        tag("p", tag("b", capitalised(title)), f"{now}."),
        tag("div", _chases_with_her(form, *sides), class_="tr-endings") if can_chase else None,
        tag("div", settlements, class_="tr-endings"),
        class_="tr-event",
    )
