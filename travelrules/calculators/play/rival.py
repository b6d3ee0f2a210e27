"""The rival or the hunter on the play page: her tool, a meeting, and the chases."""

from collections.abc import Iterator
from fractions import Fraction

from travelrules.calculators.games import Edited
from travelrules.calculators.play.actions import Playing, closing, today_button
from travelrules.calculators.voyage.hunter_tool import hunter_controls
from travelrules.formats.items import new_identity
from travelrules.formats.links import record_query
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import TypedMiles
from travelrules.inputs.times import Tenths
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.lengths import LONGEST_LEG_MILES
from travelrules.odds import TENTHS
from travelrules.playing import chases, rivals
from travelrules.playing.corrections import repairs_of
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, link_button, toolbar
from travelrules.story.rival_words import gap_words, rival_sentence
from travelrules.text.phrases import capitalised, count
from travelrules.world.geography import mid_sentence

MEETINGS = {
    "sighted": "You meet {}",
    "overtook": "You overtake {}",
    "overtaken": "{} overtakes you",
    "found": "{} has found you",
    "caught": "{} is alongside",
}


class HerMilesTool(Inputs):
    miles = TypedMiles("Her last day's run", 0, LONGEST_LEG_MILES, units=("miles",))


class DelayTool(Inputs):
    tenths = Tenths("Time lost", 0, LAST_DAY, hint="Like 2 days or 6 hours").named("days")


def controls(form: Form, state: PlayState) -> Iterator[Child]:
    """Yields the tool that moves, delays or removes her."""
    race, hiring = state.race_to_date(), ""
    for leg in race.plans[race.position.leg_index :][:1]:
        if leg.hired:
            hiring = f" She has {'taken passage on a ship' if leg.is_by_ship else 'hired horses'}."
    yield tag("p", rival_sentence(state._replace(race=race)), hiring)
    if race.rival.hunts:
        yield hunter_controls(form, is_new=False)
    elif state.record.played and (at := rivals.last_day_under_way(race)) is not None:
        miles = state.voyage.ruler.show(race.played[at].miles)
        run = form.tool("hers", HerMilesTool).with_blanks(miles=miles)
        yield run.controls("miles", after=today_button(form, "Set her miles", "set-her-miles"))
    if not race.is_in_by(state.progress.tenths):
        delay = today_button(form, "Delay her", "delay-her")
        yield form.tool("delay", DelayTool).controls("days", after=delay)
    yield button("Remove her", do("remove-rival"))


def chase_controls(form: Form, state: PlayState) -> Child:
    """Offers a chase with the real rival, if she is afloat, and one with any other ship."""
    others = toolbar(
        today_button(form, "We are chased", "start-chase", we="quarry"),
        today_button(form, "We give chase", "start-chase", we="pursuer"),
    )
    if not (state.race and (with_her := _chases_with_her(form, state, "quarry", "pursuer"))):
        return others
    her = rival_sentence(state)
    said = tag("p", her, " A chase with her starts within sight.")
    return [said, with_her, tag("p", "Or with another ship:"), others]


def _chases_with_her(form: Form, state: PlayState, *our_sides: str) -> Html | None:
    are_both_afloat = state.today and state.today.wind and chases.rival_afloat(state)
    if state.chase_with_her or not are_both_afloat:
        return None
    labels = {"quarry": "She chases us", "pursuer": "We chase her"}
    return toolbar(
        today_button(form, labels[we], "start-chase", we=we, rival="yes") for we in our_sides
    )


def chases_of(day: int | None, form: Form) -> Iterator[Html]:
    """Yields the ways to go on with or drop each unfinished chase of a day, or of today if None."""
    for each in form.read.record.chases:
        if each.day == day and not each.outcome(form.book):
            label = f"Go on with the chase, hour {len(each.hours) + 1}"
            yield toolbar(
                link_button(label, form.page.root + chase_address(each.id)),
                button("Drop it", do("drop-chase", chase=each.id or ""), "Drop the chase"),
            )


def chase_address(identity: str | None) -> str:
    return f"calculators/chase/?{record_query(identity or '')}"


def meeting_card(form: Form, state: PlayState) -> Child:
    """Draws a meeting that has not been settled, with a chase if there can be one."""
    if not (state.race and (met := rivals.open_meeting(state))) or state.chase_with_her:
        return None
    title = tag("h3", capitalised(MEETINGS[met].format(mid_sentence(state.race.rival.name))))
    last, gap = state.last_day, state.gap
    if last and last.entry.event and not last.entry.outcome and repairs_of(state):
        # Shorter repairs may be over before she comes up.
        said = "First say how the storm's event ended, or drop it. Then you can deal with her."
        return tag("div", title, tag("p", said), class_="tr-event")
    # Whoever was coming up from behind pursues, and is offered first.
    we_came_up = met == "overtook" or (met == "sighted" and gap and gap.miles < 0)
    sides = ("pursuer", "quarry") if we_came_up else ("quarry", "pursuer")
    chase = None if met == "caught" else _chases_with_her(form, state, *sides)
    days = count(form.book.number("voyage.meeting.days"), "day")
    labels = {
        "she-is-out": "She is out of the story",
        "she-loses": f"She loses {days}",
        "we-lose": f"We lose {days}",
    }
    return tag(
        "div",
        title,
        None if met in ("found", "caught") else tag("p", f"She is now {gap_words(state)}."),
        chase,
        tag("p", "Or say how it ended:" if chase else "Say how it ended:", class_="tr-quiet"),
        toolbar(today_button(form, label, "settle", how=how) for how, label in labels.items()),
        class_="tr-event",
    )


def start_chase(editing: Playing, dawn: str, we: str, rival: str = "") -> Edited[Record]:
    """Starts a chase, or returns to one that was set up and left before its first hour."""
    for each in editing.read.state.at(dawn).record.chases:
        if (each.day, each.we, each.hours, bool(each.against)) == (None, we, (), bool(rival)):
            return Edited(goes_to=chase_address(each.id))
    command = chases.start_chase(dawn, we, False, identity := new_identity(), bool(rival))
    return closing(editing, command)._replace(goes_to=chase_address(identity))


def drop_chase(editing: Playing, chase: str) -> Edited[Record]:
    return Edited(chases.drop_chase(chase), "undo")


def set_her_miles(editing: Playing, dawn: str) -> Edited[Record]:
    return closing(editing, rivals.set_rivals_miles(dawn, editing.take("hers", HerMilesTool).miles))


def delay(editing: Playing, dawn: str) -> Edited[Record]:
    days = Fraction(editing.take("delay", DelayTool).tenths, TENTHS)
    return closing(editing, rivals.delay_rival(dawn, days))


def settle(editing: Playing, dawn: str, how: str) -> Edited[Record]:
    return closing(editing, rivals.settle_meeting(dawn, how))


def remove(editing: Playing) -> Edited[Record]:
    return closing(editing, rivals.remove_rival())
