"""The play page's buttons and controls, each as a command."""

from fractions import Fraction
from random import randrange

from travelrules.calculators import charms
from travelrules.calculators.games import Edited, Editing, Typing, TypingVerb, Verb
from travelrules.calculators.play.tool_inputs import (
    CorrectionTool,
    DayTool,
    DelayTool,
    DivertTool,
    HerMilesTool,
    MilesTool,
    NextTool,
    StayTool,
    TimeTool,
    TodayTool,
)
from travelrules.calculators.voyage.hunter_tool import HUNTER_VERBS
from travelrules.calculators.voyage.ships_picture import players_picture
from travelrules.formats.documents import SEEDS, revision_of
from travelrules.formats.items import MOVED_ON, new_identity
from travelrules.formats.links import new_voyage, record_query
from travelrules.formats.own_prompts import OwnEventInputs
from travelrules.formats.voyages import VoyageFile
from travelrules.inputs.ships import NamedVessel
from travelrules.odds import TENTHS
from travelrules.playing import days, endings, turns
from travelrules.playing.chases import DropChase, StartChase
from travelrules.playing.commands import Command
from travelrules.playing.corrections import CorrectDay, ShortenRepairs
from travelrules.playing.days import PlanToday
from travelrules.playing.entries import UNPLANNED, PlannedDay
from travelrules.playing.log import played_log
from travelrules.playing.prompts import OwnWords
from travelrules.playing.record import Record
from travelrules.playing.refits import Refit
from travelrules.playing.rivals import DelayRival, RemoveRival, SetRivalsMiles, SettleMeeting
from travelrules.playing.turns import NextCourse, TurningPoint, next_journey
from travelrules.problems import Gone, InputError, Problem
from travelrules.render.form import EDITOR
from travelrules.rules.dice import BOTCH, Roll
from travelrules.story.telling import as_copied

LONGEST_SAIL_ON_DAYS = 100


def _closing(
    editing: Editing[VoyageFile], command: Command[Record] | None = None, tool: str = ""
) -> Edited[Record]:
    """Closes any tool, so that its text is not carried to the next day, and returns a command."""
    for name in editing.editor.keys() - {"recap", charms.ON}:
        del editing.editor[name]
    return Edited(command, under=tool and EDITOR + tool)


def open_tool(editing: Editing[VoyageFile], name: str = "", first: str = "") -> Edited[Record]:
    _closing(editing)
    editing.editor["tool"] = name
    if name == "divert" and TurningPoint.of(editing.read.state, editing.book):
        return Edited(focus="steer-for")  # A keyboard would cover the nearest places.
    return Edited(focus=first and f"{EDITOR}{name}.{first}")


def _play(
    editing: Editing[VoyageFile], dawn: str, decided: PlannedDay, sails_on: bool = False
) -> Edited[Record]:
    rowers = editing.editor.get("endurance", "")
    decided = decided._replace(
        endurance=int(rowers) if rowers.isdecimal() else None,
        charms=charms.switched_on(editing.editor),
    )
    editing.editor.pop(charms.ON, None)
    most = LONGEST_SAIL_ON_DAYS if sails_on else 1
    return _closing(editing, days.PlayDays(dawn, decided, most, until_news=sails_on))


def play_day(editing: Editing[VoyageFile], dawn: str, successes: str = "") -> Edited[Record]:
    """Plays today. With no successes given, the roll comes from the seed, as in the log."""
    typed = Roll((), int(successes), botch=False) if successes.isdecimal() else None
    return _play(editing, dawn, PlannedDay(roll=BOTCH if successes == "botch" else typed))


def set_miles(editing: Editing[VoyageFile], dawn: str) -> Edited[Record]:
    return _play(editing, dawn, PlannedDay(miles=editing.take("miles", MilesTool).miles))


def sail_on(editing: Editing[VoyageFile], dawn: str) -> Edited[Record]:
    edited = _play(editing, dawn, UNPLANNED, sails_on=True)
    editing.editor["sailed-from"] = str(len(editing.read.played))
    return edited


def _days(tenths: int) -> Fraction:
    return Fraction(tenths, TENTHS)


def lose_time(editing: Editing[VoyageFile], dawn: str) -> Edited[Record]:
    return _closing(editing, days.LoseTime(dawn, _days(editing.take("time", TimeTool).tenths)))


def put_in(editing: Editing[VoyageFile], dawn: str) -> Edited[Record]:
    tool = editing.take("stay", StayTool)
    return _closing(editing, turns.PutIn(dawn, _days(tool.tenths), tool.name, new_identity()))


def put_in_here(editing: Editing[VoyageFile], dawn: str, place: str) -> Edited[Record]:
    return _closing(editing, turns.PutIn(dawn, Fraction(1), place, new_identity()))


def end_event(editing: Editing[VoyageFile], dawn: str, event: str, ending: str) -> Edited[Record]:
    """Ends an event with the ending that has this index."""
    prompt = endings.day_of(event, editing.read.state.at(dawn)).entry.prompt(editing.book)
    offered = prompt.endings if prompt else ()
    if not (ending.isdecimal() and int(ending) < len(offered)):
        raise Gone("That event has been rewritten, perhaps in another tab.")
    command = endings.EndEvent(dawn, event, offered[int(ending)], new_identity())
    is_chase = command.starts_a_chase(editing.read.state.at(dawn))
    goes_to = chase_address(command.identity) if is_chase else ""
    return _closing(editing, command)._replace(goes_to=goes_to)


def steer_for(editing: Editing[VoyageFile], place: str) -> Edited[Record]:
    editing.editor["divert"] = {"to": place}
    return Edited()


def divert(editing: Editing[VoyageFile], dawn: str, then: str = "end") -> Edited[Record]:
    tool = editing.take("divert", DivertTool)
    if not (tool.to or tool.distance):
        raise InputError(
            Problem("Enter the distance from here, or choose a place.", f"{EDITOR}divert.distance")
        )
    command = turns.Divert(dawn, tool.to, tool.distance, tool.name, then == "go-on", new_identity())
    return _closing(editing, command, "divert")


def start_chase(
    editing: Editing[VoyageFile], dawn: str, we: str, rival: str = ""
) -> Edited[Record]:
    """Starts a chase, or returns to one that was set up and left before its first hour."""
    for each in editing.read.state.at(dawn).record.chases:
        if (each.day, each.we, each.hours, bool(each.against)) == (None, we, (), bool(rival)):
            return Edited(goes_to=chase_address(each.id))
    command = StartChase(dawn, we, False, new_identity(), bool(rival))
    return _closing(editing, command)._replace(goes_to=chase_address(command.identity))


def set_her_miles(editing: Editing[VoyageFile], dawn: str) -> Edited[Record]:
    return _closing(editing, SetRivalsMiles(dawn, editing.take("hers", HerMilesTool).miles))


def delay_her(editing: Editing[VoyageFile], dawn: str) -> Edited[Record]:
    return _closing(editing, DelayRival(dawn, _days(editing.take("delay", DelayTool).tenths)))


def chase_address(identity: str | None) -> str:
    return f"calculators/chase/?{record_query(identity or '')}"


def open_correction(editing: Editing[VoyageFile], day: str = "") -> Edited[Record]:
    record = editing.read.record
    if not day:
        number = editing.take("day", DayTool).day
        log = played_log(editing.read.state.playthrough, editing.book)
        rows = [row.entry_number for row in log.days if row.day == number]
        if not (rows and rows[0]):
            raise InputError(Problem("That day has not been played.", f"{EDITOR}day.day"))
        day = str(record.played[rows[0] - 1].id)
    entry = record.played[record.index_of_day(int(day))].entry
    _closing(editing)
    editing.editor["correcting"] = day
    return Edited(focus=f"{EDITOR}correction.{'successes' if entry.roll else 'note'}")


def correct(editing: Editing[VoyageFile], day: str) -> Edited[Record]:
    record, changes = editing.read.record, editing.editor.get("correction", {})
    entry = record.played[record.index_of_day(int(day))].entry
    try:
        typed = CorrectionTool.of(entry, editing.book).changed(changes)
        command = CorrectDay(int(day), typed.corrected(entry), typed.miles is None)
    except InputError as error:
        raise InputError(*error.under(f"{EDITOR}correction")) from None
    return _closing(editing, command, "correction")


def start_afresh(editing: Editing[VoyageFile]) -> Edited[Record]:
    """Opens the plan as another voyage, so that the one that was being played is kept."""
    return Edited(opens=editing.read.tree_of(turns.afresh(editing.read.record, randrange(SEEDS))))


def start_the_next(editing: Editing[VoyageFile], dawn: str) -> Edited[Record]:
    """Goes to the next journey's own address, which stores it, so that Back leads to this one."""
    state, tool = editing.read.state.at(dawn), editing.take("next", NextTool)
    if not state.has_arrived:
        raise Gone(MOVED_ON)
    if not (tool.to or tool.distance) and TurningPoint.of(state, editing.book):
        raise InputError(Problem("Say where you are bound.", f"{EDITOR}next.to"))
    chosen = NextCourse(tool.to, tool.distance, tool.name, tool.by, _days(tool.tenths or 0))
    try:
        tree = editing.read.tree_of(next_journey(state, chosen))
    except InputError as error:
        raise InputError(*error.under(f"{EDITOR}next")) from None
    # The same answers at the same arrival give the same identity, so asking twice makes no copy.
    identity = revision_of(tree | {"after": [state.record.plan.seed, dawn]})
    return _closing(editing)._replace(goes_to=new_voyage("play", tree, editing.book, identity))


def reroll_event(editing: Editing[VoyageFile], dawn: str, event: str) -> Edited[Record]:
    return Edited(endings.RerollEvent(dawn, event))


def choose_event(editing: Editing[VoyageFile], dawn: str, event: str, key: str) -> Edited[Record]:
    return _closing(editing, endings.ChooseEvent(dawn, event, key))._replace(focus="reroll-event")


def write_event(editing: Editing[VoyageFile], dawn: str, event: str) -> Edited[Record]:
    tool = editing.take("event", OwnEventInputs)
    command = endings.WriteEvent(dawn, event, tool.name, tool.as_value(OwnWords, id=new_identity()))
    return _closing(editing, command)._replace(focus="reroll-event")


def shorten_repairs(editing: Editing[VoyageFile], dawn: str, tenths: str) -> Edited[Record]:
    return Edited(ShortenRepairs(dawn, int(tenths)))


def drop_event(editing: Editing[VoyageFile], dawn: str, event: str) -> Edited[Record]:
    return Edited(endings.DropEvent(dawn, event))


def drop_thread(editing: Editing[VoyageFile], sequel: str) -> Edited[Record]:
    return _closing(editing, endings.DropThread(sequel))


def settle(editing: Editing[VoyageFile], dawn: str, how: str) -> Edited[Record]:
    return _closing(editing, SettleMeeting(dawn, how))


def remove_rival(editing: Editing[VoyageFile]) -> Edited[Record]:
    return _closing(editing, RemoveRival())


def drop_chase(editing: Editing[VoyageFile], chase: str) -> Edited[Record]:
    return Edited(DropChase(chase), "undo")


def note_the_recap(editing: Editing[VoyageFile], start: str, stop: str) -> Edited[Record]:
    told = as_copied(editing.read.state, range(int(start), int(stop)))
    return Edited(days.NoteTheRecap(told))


def share_the_chart(editing: Editing[VoyageFile]) -> Edited[Record]:
    return Edited(picture=players_picture(editing.read.state, editing.book))


VERBS: dict[str, Verb[VoyageFile, Record]] = {
    "open-tool": open_tool,
    "play": play_day,
    "set-miles": set_miles,
    "sail-on": sail_on,
    "lose-time": lose_time,
    "end-event": end_event,
    "reroll-event": reroll_event,
    "choose-event": choose_event,
    "write-event": write_event,
    "shorten-repairs": shorten_repairs,
    "drop-event": drop_event,
    "drop-thread": drop_thread,
    "set-her-miles": set_her_miles,
    "delay-her": delay_her,
    "settle": settle,
    "remove-rival": remove_rival,
    "drop-chase": drop_chase,
    **HUNTER_VERBS,
    "recapped": note_the_recap,
    "share-chart": share_the_chart,
    **charms.charm_verbs(in_play=True),
    "put-in-here": put_in_here,
    "put-in": put_in,
    "steer-for": steer_for,
    "divert": divert,
    "start-chase": start_chase,
    "open-correction": open_correction,
    "correct": correct,
    "start-afresh": start_afresh,
    "next-journey": start_the_next,
}


def edit_today(editing: Editing[VoyageFile], typing: Typing) -> Edited[Record]:
    planned = editing.read.state.at(typing.aim).under_way().planned
    typed = TodayTool.showing(planned, editing.book).changed(typing.changes)
    return Edited(PlanToday(typing.aim, typed.plain))


def todays_vessel(file: VoyageFile) -> NamedVessel:
    """Returns the inputs that show the vessel as today's leg has it."""
    return NamedVessel.salvage(NamedVessel.tree(file.state.vessel, file.book), file.book)


def edit_vessel(editing: Editing[VoyageFile], typing: Typing) -> Edited[Record]:
    return Edited(Refit(typing.aim, todays_vessel(editing.read).changed(typing.changes).plain))


EDITS: dict[str, TypingVerb[VoyageFile, Record]] = {
    f"{EDITOR}wind": edit_today,
    f"{EDITOR}note": edit_today,
    f"{EDITOR}vessel": edit_vessel,
    f"{EDITOR}correction": lambda _, typing: Edited(holds=typing.changes),
}
