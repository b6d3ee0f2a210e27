"""Taps that were made on today's screen before it could show what the earlier ones had done."""

from travelrules.calculators.editing import Editing
from travelrules.calculators.play.tools import TOOLS
from travelrules.formats.voyages import VoyageFile
from travelrules.playing.days import is_news
from travelrules.playing.prompts import prompt_of
from travelrules.playing.state import PlayState
from travelrules.problems import InputError
from travelrules.render.actions import Action
from travelrules.rulebook.book import Rulebook


def after_earlier_taps(action: Action, then: VoyageFile, now: Editing) -> Action:
    """A roll that waited behind another is for the day after it, unless the table is needed."""
    if action.arguments.get("dawn") != then.state.dawn:
        return action
    if tool := TOOLS.get(now.editor.get("tool", "")):
        raise InputError(f"“{tool.label}” is open. See to it first.")
    if action.verb not in ("play", "sail-on"):
        return action
    if news := _unseen_news(then.state, now.read.state, now.book):
        raise InputError(f"{news} See to it first.")
    return Action(action.verb, {**action.arguments, "dawn": now.read.state.dawn})


def _unseen_news(then: PlayState, now: PlayState, book: Rulebook) -> str:
    if not ((last := now.last_day) and now.today):
        return ""
    outing, events_seen = now.outing(last), {day.id: day.entry.event for day in then.record.played}
    said = f"Day {outing.dawn.day} brought news"
    # A reroll brings a new event to a day that was seen.
    if (event := last.entry.event) and event != events_seen.get(last.id):
        return f"{said}: {prompt_of(event, book).title}."
    has_news = any(each.entry.met for each in now.latest) or is_news(outing, now.today)
    is_unseen = has_news and last.id not in events_seen
    return f"{said}, such as a place in sight or a gale to come." if is_unseen else ""
