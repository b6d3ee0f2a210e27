"""Playing a chase hour by hour: what its buttons do."""

from random import random
from typing import NamedTuple

from travelrules.calculators.calculator import Game, Standing
from travelrules.calculators.chase.words import outcome, show_hours
from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.inputs.chase import ChaseInputs, hour_draft
from travelrules.calculators.keypad import EVERY_KEY
from travelrules.formats.library import Library
from travelrules.forms.drafts import Draft
from travelrules.playing.pursuit import SIDES, Effort, Pursuit, Side
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll


class Order(NamedTuple):
    """What the table has chosen for one side's next hour. With no roll, we roll for her."""

    roll: str
    manoeuvre: str
    shoals: int

    @classmethod
    def of(cls, editor: Draft, side: Side) -> "Order":
        """The list of manoeuvres has one for each difficulty of shoal, such as `shoals 3`."""
        chosen = editor.get(side, {})
        manoeuvre, _, shoals = chosen.get("manoeuvre", "").partition(" ")
        return cls(chosen.get("roll", ""), manoeuvre, int(shoals or 0))


def open_manoeuvres(pursuit: Pursuit, side: Side, editor: Draft, book: Rulebook) -> list[str]:
    """There is nothing to stand off from unless the quarry runs the shoals."""
    runs_shoals = Order.of(editor, "quarry").shoals
    return [name for name in pursuit.choices(side, book) if runs_shoals or name != "stand-off"]


def play_hour(editing: Editing, hour: str) -> Edited:
    draft, editor, book = editing
    pursuit = ChaseInputs.read(draft, book).pursuit(book)
    if hour == str(len(pursuit.played) + 1) and not pursuit.ending:
        quarry, pursuer = (_effort(pursuit, side, editor, book) for side in SIDES)
        played = pursuit.next_hour(quarry, pursuer, Order.of(editor, "quarry").shoals, book)
        draft["played"] = [*draft["played"], hour_draft(played)]
        for name in (*SIDES, EVERY_KEY):
            editor.pop(name, None)
    return Edited(step=None)


def _effort(pursuit: Pursuit, side: Side, editor: Draft, book: Rulebook) -> Effort:
    typed, manoeuvre, _ = Order.of(editor, side)
    if typed:
        roll = Roll((), int(typed) if typed.isdecimal() else 0, botch=typed == "botch")
    else:
        roll = pursuit.runner(side, book).sailing.captain.roll(random, book)
    is_open = manoeuvre in open_manoeuvres(pursuit, side, editor, book)
    return Effort(roll, manoeuvre if is_open else None)


def start_afresh(editing: Editing) -> Edited:
    """As another chase, so that the one that was played is kept."""
    editing.draft.update(id="", played=[])
    return Edited()


def step_back(editing: Editing) -> str:
    played = editing.draft["played"]
    editing.draft["played"] = played[:-1]
    return f"hour {len(played)}"


def standing(inputs: ChaseInputs, book: Rulebook) -> Standing:
    pursuit = inputs.pursuit(book)
    name, hours = inputs.name or "the chase", len(pursuit.played)
    if pursuit.ending:
        return Standing(f"{name}, {pursuit.ending} after {show_hours(hours)}", is_over=True)
    return Standing(f"{name}, hour {hours + 1}", is_over=not hours)


def tell_the_voyage(inputs: ChaseInputs, library: Library, book: Rulebook) -> None:
    if inputs.of_voyage and inputs.of_entry:
        from travelrules.calculators.voyage.under_way import write_chase  # Few chases need it.

        text = outcome(inputs.pursuit(book), inputs.we) or ""
        write_chase(library, inputs.of_voyage, inputs.of_entry, text)


VERBS: dict[str, Verb] = {"play-hour": play_hour, "start-afresh": start_afresh}
CHASE_GAME = Game("chase", standing, step_back, ["play-hour"], after_saving=tell_the_voyage)
