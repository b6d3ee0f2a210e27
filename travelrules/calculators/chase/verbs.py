"""The chase page's buttons and controls, each as a command."""

from random import getrandbits
from typing import NamedTuple

from travelrules.calculators.charms import switched_on
from travelrules.calculators.chase.words import Sides
from travelrules.calculators.games import Edited, Editing, Game, Standing, Typing, Verb
from travelrules.calculators.keypad import EVERY_KEY, roll_of
from travelrules.formats.chases import ChaseFile
from travelrules.formats.items import PARTS
from travelrules.forms.drafts import Draft
from travelrules.playing.chase_record import (
    CHASE_MOVED_ON,
    ChaseRecord,
    change_chase,
    play_hour,
    show_hours,
    take_back_hour,
)
from travelrules.playing.pursuit import SIDES, Effort, Side
from travelrules.problems import Gone, InputError


class Order(NamedTuple):
    """What the table has chosen for one side's next hour. With no roll, the site makes one."""

    roll: str
    manoeuvre: str
    shoals: int
    charms: tuple[str, ...]

    @classmethod
    def of(cls, editor: Draft, side: Side) -> "Order":
        """Reads a side's controls. The manoeuvre may have a difficulty in it, as in `shoals 3`."""
        chosen = editor.get(side, {})
        manoeuvre, _, shoals = chosen.get("manoeuvre", "").partition(" ")
        return cls(chosen.get("roll", ""), manoeuvre, int(shoals or 0), switched_on(chosen))

    @property
    def effort(self) -> Effort:
        return Effort(roll_of(self.roll), self.manoeuvre, charms=self.charms)


def last_gap(record: ChaseRecord) -> str:
    """Returns the last hour's gap, which a tap carries so that a stale one can be refused."""
    return str(record.hours[-1].gap_nm) if record.hours else ""


def play(
    editing: Editing[ChaseFile], hour: str, gap: str = "", successes: str = ""
) -> Edited[ChaseRecord]:
    """Plays an hour with `successes` as our roll. The site makes any roll that was not entered."""
    file = editing.read
    if gap and gap != last_gap(file.record):
        raise Gone(CHASE_MOVED_ON)
    if file.problems:
        raise InputError(*(each._replace(path="") for each in file.problems))
    editing.editor.setdefault(Sides.of(file).ours, {})["roll"] = successes
    quarry, pursuer = (Order.of(editing.editor, side) for side in SIDES)
    for name in (*SIDES, EVERY_KEY):
        editing.editor.pop(name, None)
    orders: dict[Side, Effort] = {"quarry": quarry.effort, "pursuer": pursuer.effort}
    return Edited(play_hour(int(hour), orders, quarry.shoals, getrandbits(32)))


def start_afresh(editing: Editing[ChaseFile]) -> Edited[ChaseRecord]:
    """Opens the same setup as another chase, so that the one that was played is kept."""
    return Edited(opens=editing.read.tree_of(ChaseRecord(editing.read.plain, we=editing.read.we)))


def edit_setup(editing: Editing[ChaseFile], typing: Typing) -> Edited[ChaseRecord]:
    path, _, changes = typing
    typed = editing.read.changed_at(path, changes)
    whose = "our" if path == Sides.of(typed).ours else "her"
    what = f"the change to {whose} ship" if path else typed.words_for(changes)
    return Edited(change_chase(typed.plain, typed.we, what), typed=typed)


def standing(inputs: ChaseFile) -> Standing:
    """Returns a chase's name and progress, for lists of saved games."""
    name, hours = inputs.name or "the chase", len(inputs.played)
    if not (hours and inputs.lead):
        return Standing(name)
    if ending := inputs.record.pursuit(inputs.book).ending:
        return Standing(name, f"{ending} after {show_hours(hours)}", is_played=True, is_over=True)
    return Standing(name, f"hour {hours + 1}", is_played=True)


VERBS: dict[str, Verb[ChaseFile, ChaseRecord]] = {
    "play-hour": play,
    "start-afresh": start_afresh,
}
EDITS = dict.fromkeys(("", *SIDES), edit_setup)
CHASE: Game[ChaseFile, ChaseRecord] = Game(
    "chase",
    ChaseFile,
    standing,
    take_back=lambda record: take_back_hour() if record.hours else None,
    listed_in=PARTS,
)
