"""Playing today, and acting on the event that it brought."""

from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from random import random

from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.inputs.played import BOTCH
from travelrules.calculators.play.state import (
    PlayState,
    forget_words,
    keep_todays_wind,
    play_days,
    record,
)
from travelrules.calculators.voyage.rival import rival_holding_her_course
from travelrules.calculators.voyage.under_way import set_for_day
from travelrules.forms.fields import Flag, Paragraph
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import LONGEST_LEG_MILES, TypedMiles
from travelrules.inputs.times import DaysInTenths
from travelrules.inputs.wind import WindField
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import Rolls
from travelrules.odds import TENTHS
from travelrules.playing.events import draw_event, occasion_of, prompt_of
from travelrules.playing.records import Decided
from travelrules.playing.today import Today, lost_time
from travelrules.problems import InputError
from travelrules.render.form import EDITOR
from travelrules.rules.dice import Roll
from travelrules.rules.wind import Wind
from travelrules.text.numerals import exact
from travelrules.text.phrases import count

LONGEST_SAIL_ON_DAYS = 100
PLAYED = Edited(step=None)


class WindTool(Inputs):
    wind = WindField(label="Today's wind", hint="Blank: as the dice have it").optional()
    foul = Flag("The wind is foul")


class MilesTool(Inputs):
    miles = TypedMiles(
        "Today's run", 0, LONGEST_LEG_MILES, units=("miles",), hint="Miles, nm or km"
    )


class TimeTool(Inputs):
    days = DaysInTenths("Days", 0, LAST_DAY, hint="Like 0.5, 3 or 6 hours")


class NoteTool(Inputs):
    note = Paragraph("Today's note", hint="It goes in the players' recap").optional()


def on_the_day(verb: Callable[..., Edited]) -> Verb:
    """A button names the entry that it was made for, so a late or second tap plays no other."""

    @wraps(verb)
    def guarded(editing: Editing, entry: str, **arguments: str) -> Edited:
        if entry != str(len(editing.draft["played"]) + 1):
            return PLAYED
        state = PlayState.read(editing.draft, editing.book)
        with rival_holding_her_course(editing.draft, editing.book):
            return verb(editing, state, **arguments)

    return guarded


def today_in(state: PlayState) -> Today:
    if state.today is None:
        raise InputError("The voyage is over.")
    return state.today


def close_tools(editing: Editing) -> None:
    """What was typed for one day does not belong to the next."""
    kept = {name: editing.editor[name] for name in ("recap",) if name in editing.editor}
    editing.editor.clear()
    editing.editor.update(kept)


def _play(editing: Editing, decided: Decided) -> Edited:
    rowers = editing.editor.get("endurance", "")
    endurance = int(rowers) if rowers.isdecimal() else None
    play_days(editing.draft, 1, editing.book, decided._replace(endurance=endurance))
    close_tools(editing)
    return PLAYED


@on_the_day
def play_day(editing: Editing, state: PlayState, successes: str = "") -> Edited:
    """With no successes, the day falls as the log has it."""
    typed = Roll((), int(successes), botch=False) if successes.isdecimal() else None
    return _play(editing, Decided(roll=BOTCH if successes == "botch" else typed))


@on_the_day
def sail_on(editing: Editing, state: PlayState) -> Edited:
    entries = play_days(editing.draft, LONGEST_SAIL_ON_DAYS, editing.book, until_news=True)
    close_tools(editing)
    editing.editor["sailed"] = str(len(entries))
    return PLAYED


@on_the_day
def set_miles(editing: Editing, state: PlayState) -> Edited:
    return _play(editing, Decided(miles=editing.take("miles", MilesTool).miles))


@on_the_day
def set_wind(editing: Editing, state: PlayState) -> Edited:
    today, tool = today_in(state), editing.take("wind", WindTool)
    if today.wind:
        try:
            wind = Wind(today.wind.knots if tool.wind is None else tool.wind, tool.foul)
            today.leg.way.day(wind, Rolls(), editing.book)
        except InputError as error:
            raise InputError(*error.under(f"{EDITOR}wind")) from None
    knots = "" if tool.wind is None else exact(tool.wind)
    day, leg = today.progress.day, today.progress.leg
    set_for_day(editing.draft, day, leg, wind=knots, foul="yes" if tool.foul else "")
    return Edited(step="the wind", merges=True)


@on_the_day
def write_note(editing: Editing, state: PlayState) -> Edited:
    note = editing.take("note", NoteTool).note or ""
    set_for_day(editing.draft, state.progress.day, state.progress.leg, note=note)
    return Edited(step="the note", merges=True)


@on_the_day
def lose_time(editing: Editing, state: PlayState) -> Edited:
    return _lose(editing, state, editing.take("time", TimeTool).days, None)


def _lose(editing: Editing, state: PlayState, days: Fraction, why: str | None) -> Edited:
    if not days:
        return PLAYED
    draft, progress, today = editing.draft, state.progress, state.today
    legs = draft["legs"]
    entry = lost_time(min(progress.leg, len(legs)), int(days * TENTHS))._replace(note=why)
    if today and progress.after(entry).day == progress.day:
        record(draft, [entry])
        keep_todays_wind(draft, today, editing.book)
    else:
        planned = today.planned if today else Decided()
        note = " ".join(filter(None, [why, planned.note]))[: Paragraph.longest] or None
        record(draft, [entry._replace(note=note, chase=planned.chase)])
        forget_words(draft, progress)
    close_tools(editing)
    if today is None or today.leg.moves:
        return PLAYED
    # Time lost in port would otherwise count as part of the stay.
    legs[progress.leg - 1]["days"] = exact(today.leg.length + days)
    return Edited(step=f"losing {count(days, 'day')}")


def _with_event(editing: Editing, at: int, event: str | None) -> None:
    played = list(editing.draft["played"])
    played[at] = {name: text for name, text in played[at].items() if name != "event"}
    played[at] |= {"event": event} if event else {}
    editing.draft["played"] = played


@on_the_day
def reroll_event(editing: Editing, state: PlayState) -> Edited:
    if (at := state.last_day_played) is not None:
        entry = state.playthrough.played[at]
        setting = state.playthrough.voyage.legs[entry.leg - 1].way.setting
        occasion = occasion_of(entry, setting, editing.book)
        # Counting today's twice keeps it from coming straight back once all have been met.
        met = [*state.progress.events, entry.event or ""]
        _with_event(editing, at, draw_event(occasion, met, random, editing.book))
    return Edited(step="the other event")


@on_the_day
def drop_event(editing: Editing, state: PlayState) -> Edited:
    if (at := state.last_day_played) is not None:
        _with_event(editing, at, None)
    return Edited(step="dropping the event", focus="step-back")


@on_the_day
def lose_time_to_event(editing: Editing, state: PlayState) -> Edited:
    at = state.last_day_played
    event = None if at is None else state.playthrough.played[at].event
    prompt = prompt_of(event or "", editing.book)
    return _lose(editing, state, prompt.lose_days or Fraction(0), prompt.title)


VERBS: dict[str, Verb] = {
    "play": play_day,
    "sail-on": sail_on,
    "set-miles": set_miles,
    "set-wind": set_wind,
    "write-note": write_note,
    "lose-time": lose_time,
    "reroll-event": reroll_event,
    "drop-event": drop_event,
    "lose-time-to-event": lose_time_to_event,
}
