"""How the rival stands, and the controls that change her days."""

from travelrules.calculators.play.buttons import today_action
from travelrules.calculators.play.tool_inputs import DelayTool, HerMilesTool
from travelrules.playing.following import can_follow
from travelrules.playing.rivals import last_day_under_way
from travelrules.playing.state import PlayState
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, toolbar
from travelrules.story.situation import gap_words


def rival_controls(form: Form, state: PlayState) -> Child:
    race, ruler = state.race_to_date(), state.voyage.ruler
    gap = gap_words(state._replace(race=race))
    parts: list[Child] = [tag("p", f"{race.rival.name} is {gap}.")]
    if can_follow(state):
        parts.append(toolbar(button("She follows our course", today_action(form, "she-follows"))))
    if (at := last_day_under_way(race)) is not None:
        run = form.tool("hers", HerMilesTool)._replace(
            blanks={"miles": ruler.show(race.played[at].miles)}
        )
        parts.append(
            _beside(
                run.control("miles"), button("Set her miles", today_action(form, "set-her-miles"))
            )
        )
    if not race.is_in_by(state.progress.tenths):
        days = form.tool("delay", DelayTool).control("days")
        parts.append(_beside(days, button("Delay her", today_action(form, "delay-her"))))
    return parts


def _beside(control: Html, act: Html) -> Html:
    return tag("div", control, act, class_="tr-fields tr-beside")
