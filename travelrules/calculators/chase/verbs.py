"""The chase page's buttons and controls, each as a command."""

from functools import partial
from random import getrandbits
from typing import NamedTuple

from travelrules.calculators.charms import switched_on
from travelrules.calculators.editing import Edited, Editing, Verb, edit_of
from travelrules.calculators.games import Game, Standing
from travelrules.calculators.keypad import EVERY_KEY
from travelrules.formats.chases import ChaseFile, chase_tree
from travelrules.formats.items import PARTS
from travelrules.forms.drafts import Draft
from travelrules.playing.chase_record import (
    ChangeChase,
    ChangeRunner,
    PlayHour,
    TakeBackHour,
    show_hours,
)
from travelrules.playing.pursuit import SIDES, Effort, Side
from travelrules.rules.dice import Roll


class Order(NamedTuple):
    """What the table has chosen for one side's next hour. With no roll, we roll for her."""

    roll: str
    manoeuvre: str
    shoals: int
    charms: tuple[str, ...]

    @classmethod
    def of(cls, editor: Draft, side: Side) -> "Order":
        """The list of manoeuvres has one for each difficulty of shoal, such as `shoals 3`."""
        chosen = editor.get(side, {})
        manoeuvre, _, shoals = chosen.get("manoeuvre", "").partition(" ")
        return cls(chosen.get("roll", ""), manoeuvre, int(shoals or 0), switched_on(chosen))

    @property
    def effort(self) -> Effort:
        successes = int(self.roll) if self.roll.isdecimal() else 0
        roll = Roll((), successes, self.roll == "botch") if self.roll else None
        return Effort(roll, self.manoeuvre, charms=self.charms)


def play_hour(editing: Editing, hour: str) -> Edited:
    quarry, pursuer = (Order.of(editing.editor, side) for side in SIDES)
    for name in (*SIDES, EVERY_KEY):
        editing.editor.pop(name, None)
    command = PlayHour(int(hour), quarry.effort, pursuer.effort, quarry.shoals, getrandbits(32))
    # The keys go when it ends, and would leave the page scrolled past the ending.
    ends = command.run(editing.read.record, editing.book).record.pursuit.ending
    return Edited(command, "start-afresh" if ends else "")


def start_afresh(editing: Editing) -> Edited:
    """As another chase, so that the one that was played is kept."""
    return Edited(opens=editing.read.record.setup.spelled())


def standing(inputs: ChaseFile) -> Standing:
    name, hours = inputs.name or "the chase", len(inputs.played)
    if not (hours and inputs.lead):
        return Standing(name)
    if ending := inputs.record.pursuit.ending:
        return Standing(name, f"{ending} after {show_hours(hours)}", is_played=True, is_over=True)
    return Standing(name, f"hour {hours + 1}", is_played=True)


VERBS: dict[str, Verb] = {"play-hour": play_hour, "start-afresh": start_afresh}
EDITS: dict[str, Verb] = {
    "": edit_of("", ChangeChase),
    **{side: edit_of(side, partial(ChangeRunner, side)) for side in SIDES},
}
CHASE = Game(
    "chase",
    ChaseFile,
    chase_tree,
    standing,
    take_back=lambda record: TakeBackHour() if record.hours else None,
    listed_in=PARTS,
)
