"""The play page's buttons and controls, each as a command."""

from fractions import Fraction
from random import getrandbits, randrange

from travelrules.calculators import charms
from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.voyage.ships_picture import players_picture
from travelrules.formats.items import new_identity
from travelrules.formats.links import record_query
from travelrules.formats.snapshots import SEEDS
from travelrules.formats.voyages import voyage_tree
from travelrules.forms.fields import Text, Whole
from travelrules.forms.inputs import Changes, Inputs
from travelrules.inputs.decided import BOTCH
from travelrules.inputs.distances import LONGEST_LEG_MILES, Distance, TypedMiles
from travelrules.inputs.places import PlaceField
from travelrules.inputs.times import DaysInTenths
from travelrules.journeys.calendar import LAST_DAY
from travelrules.playing import days, endings, turns
from travelrules.playing.chases import StartChase
from travelrules.playing.corrections import CorrectDay
from travelrules.playing.diversions import TurningPoint
from travelrules.playing.entries import UNDECIDED, Decided
from travelrules.playing.following import RivalFollows
from travelrules.playing.log import played_log
from travelrules.playing.planned_days import PlanToday
from travelrules.playing.prompts import Ending, prompt_of
from travelrules.playing.recaps import NoteTheRecap
from travelrules.playing.rivals_days import DelayRival, SetRivalsMiles
from travelrules.problems import InputError, Problem
from travelrules.render.form import EDITOR
from travelrules.rules.dice import Roll

LONGEST_SAIL_ON_DAYS = 100


class MilesTool(Inputs):
    miles = TypedMiles(
        "Today's run", 0, LONGEST_LEG_MILES, units=("miles",), hint="Miles, nm or km"
    )


class HerMilesTool(Inputs):
    miles = TypedMiles("Her last day's run", 0, LONGEST_LEG_MILES, units=("miles",))


class DelayTool(Inputs):
    days = DaysInTenths("Time lost", 0, LAST_DAY, hint="Like 2 days or 6 hours")


class TimeTool(Inputs):
    days = DaysInTenths("Days", 0, LAST_DAY, hint="Like 0.5, 3 or 6 hours")


class StayTool(TimeTool):
    name = Text("Where").optional()


class DivertTool(Inputs):
    to = PlaceField("To").optional()
    distance = Distance("Distance from here", hint="Miles, nm or km").optional()
    name = Text("Bound for").optional()


class DayTool(Inputs):
    day = Whole("An earlier day", 1, LAST_DAY)


def _closing(editing: Editing, command: object = None, tool: str = "") -> Edited:
    """What was typed for one day does not belong to the next."""
    for name in editing.editor.keys() - {"recap", charms.ON}:
        del editing.editor[name]
    return Edited(command, under=tool and EDITOR + tool)


def open_tool(editing: Editing, name: str = "", first: str = "") -> Edited:
    _closing(editing)
    editing.editor["tool"] = name
    if name == "divert" and TurningPoint.of(editing.read.state, editing.book):
        return Edited(focus="steer-for")  # A keyboard would cover the nearest places.
    return Edited(focus=first and f"{EDITOR}{name}.{first}")


def _play(editing: Editing, dawn: str, decided: Decided, sails_on: bool = False) -> Edited:
    rowers = editing.editor.get("endurance", "")
    decided = decided._replace(
        endurance=int(rowers) if rowers.isdecimal() else None,
        charms=charms.switched_on(editing.editor),
    )
    editing.editor.pop(charms.ON, None)
    most = LONGEST_SAIL_ON_DAYS if sails_on else 1
    return _closing(editing, days.PlayDays(dawn, decided, most, until_news=sails_on))


def play_day(editing: Editing, dawn: str, successes: str = "") -> Edited:
    """With no successes, the day falls as the log has it."""
    typed = Roll((), int(successes), botch=False) if successes.isdecimal() else None
    return _play(editing, dawn, Decided(roll=BOTCH if successes == "botch" else typed))


def set_miles(editing: Editing, dawn: str) -> Edited:
    return _play(editing, dawn, Decided(miles=editing.take("miles", MilesTool).miles))


def sail_on(editing: Editing, dawn: str) -> Edited:
    edited = _play(editing, dawn, UNDECIDED, sails_on=True)
    editing.editor["sailed-from"] = str(len(editing.read.played))
    return edited


def lose_time(editing: Editing, dawn: str) -> Edited:
    return _closing(editing, days.LoseTime(dawn, editing.take("time", TimeTool).days))


def put_in(editing: Editing, dawn: str) -> Edited:
    tool = editing.take("stay", StayTool)
    return _closing(editing, turns.PutIn(dawn, tool.days, tool.name, new_identity()))


def put_in_here(editing: Editing, dawn: str, place: str) -> Edited:
    return _closing(editing, turns.PutIn(dawn, Fraction(1), place, new_identity()))


def end_event(editing: Editing, dawn: str, event: str, ending: str) -> Edited:
    offered = {each.say: each for each in prompt_of(event, editing.book).endings}
    command = endings.EndEvent(dawn, event, offered.get(ending) or Ending(ending), new_identity())
    is_chase = command.starts_a_chase(editing.read.state.at(dawn))
    goes_to = chase_address(command.identity) if is_chase else ""
    return _closing(editing, command)._replace(goes_to=goes_to)


def steer_for(editing: Editing, place: str) -> Edited:
    editing.editor["divert"] = {"to": place}
    return Edited()


def divert(editing: Editing, dawn: str, then: str = "end") -> Edited:
    tool = editing.take("divert", DivertTool)
    if not (tool.to or tool.distance):
        raise InputError(
            Problem("Enter the distance from here, or choose a place.", f"{EDITOR}divert.distance")
        )
    distance = tool.spelled().get("distance")
    command = turns.Divert(dawn, tool.to, distance, tool.name, then == "go-on", new_identity())
    return _closing(editing, command, "divert")


def start_chase(editing: Editing, dawn: str, we: str, rival: str = "") -> Edited:
    """One that was set up and left before its first hour is taken up again."""
    for each in editing.read.state.at(dawn).record.chases:
        if (each.day, each.we, each.hours, bool(each.against)) == (None, we, (), bool(rival)):
            return Edited(goes_to=chase_address(each.id))
    command = StartChase(dawn, we, False, new_identity(), bool(rival))
    return _closing(editing, command)._replace(goes_to=chase_address(command.identity))


def set_her_miles(editing: Editing, dawn: str) -> Edited:
    return _closing(editing, SetRivalsMiles(dawn, editing.take("hers", HerMilesTool).miles))


def delay_her(editing: Editing, dawn: str) -> Edited:
    return _closing(editing, DelayRival(dawn, editing.take("delay", DelayTool).days))


def chase_address(identity: str | None) -> str:
    return f"calculators/chase/?{record_query(identity or '')}"


def open_correction(editing: Editing, day: str = "") -> Edited:
    record = editing.read.record
    if not day:
        number = editing.take("day", DayTool).day
        log = played_log(editing.read.state.playthrough, editing.book)
        rows = [row.entry_number for row in log.days if row.day == number]
        if not (rows and rows[0]):
            raise InputError(Problem("That day has not been played.", f"{EDITOR}day.day"))
        day = str(record.played[rows[0] - 1].id)
    entry = record.played[record.place_of_day(int(day))].entry
    _closing(editing)
    editing.editor["correcting"] = day
    return Edited(focus=f"{EDITOR}correction.{'successes' if entry.roll else 'note'}")


def correct(editing: Editing, day: str) -> Edited:
    typed = editing.editor.get("correction", {})
    return _closing(editing, CorrectDay(int(day), typed), "correction")


def start_afresh(editing: Editing) -> Edited:
    """As another voyage, so that the one that was being played is kept."""
    return Edited(opens=voyage_tree(turns.afresh(editing.read.record, randrange(SEEDS))))


VERBS: dict[str, Verb] = {
    "open-tool": open_tool,
    "play": play_day,
    "set-miles": set_miles,
    "sail-on": sail_on,
    "lose-time": lose_time,
    "end-event": end_event,
    "reroll-event": lambda _, dawn, event: Edited(
        endings.RerollEvent(dawn, event, getrandbits(32))
    ),
    "drop-event": lambda _, dawn, event: Edited(endings.DropEvent(dawn, event)),
    "drop-thread": lambda editing, sequel: _closing(editing, endings.DropThread(sequel)),
    "set-her-miles": set_her_miles,
    "delay-her": delay_her,
    "she-follows": lambda editing, dawn: _closing(editing, RivalFollows(dawn)),
    "recapped": lambda _, start, stop: Edited(NoteTheRecap(range(int(start), int(stop)))),
    "share-chart": lambda editing: Edited(
        picture=players_picture(editing.read.state, editing.book)
    ),
    **charms.VERBS,
    "put-in-here": put_in_here,
    "put-in": put_in,
    "steer-for": steer_for,
    "divert": divert,
    "start-chase": start_chase,
    "open-correction": open_correction,
    "correct": correct,
    "start-afresh": start_afresh,
}


def _edit_of_today(tool: str, command: type[PlanToday] | type[turns.Refit]) -> Verb:
    return lambda editing, dawn, changes: Edited(command(dawn, changes), under=EDITOR + tool)


def _hold_for_the_correction(editing: Editing, day: str, changes: Changes) -> Edited:
    return Edited(under=f"{EDITOR}correction", holds=changes)


EDITS: dict[str, Verb] = {
    f"{EDITOR}wind": _edit_of_today("wind", PlanToday),
    f"{EDITOR}note": _edit_of_today("note", PlanToday),
    f"{EDITOR}vessel": _edit_of_today("vessel", turns.Refit),
    f"{EDITOR}correction": _hold_for_the_correction,
}
