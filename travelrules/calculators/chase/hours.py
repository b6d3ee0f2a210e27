"""Playing a chase hour by hour: its buttons, and what they do."""

from collections.abc import Iterator
from random import random

from travelrules.calculators.calculator import Game, Standing
from travelrules.calculators.chase.words import outcome, show_gap, show_hours
from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.inputs.chase import ChaseInputs, hour_draft
from travelrules.calculators.inputs.dice import show_successes
from travelrules.calculators.keypad import likely_successes
from travelrules.formats.library import Library
from travelrules.playing.pursuit import MANOEUVRES, SIDES, Effort, Pursuit, Side
from travelrules.render.actions import do
from travelrules.render.controls import radios, select_options
from travelrules.render.form import EDITOR, Form
from travelrules.render.gap import gap_svg
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, toolbar
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll
from travelrules.rules.units import show_knots
from travelrules.text.phrases import count, show


def _shoals(book: Rulebook) -> range:
    return range(book.whole("chase.shoals.easiest"), book.whole("chase.shoals.hardest") + 1)


def play_hour(editing: Editing, hour: str) -> Edited:
    draft, editor, book = editing
    pursuit = ChaseInputs.read(draft, book).pursuit(book)
    if hour != str(len(pursuit.played) + 1) or pursuit.ending:
        return Edited(step=None)
    chosen = {side: editor.pop(side, {}) for side in SIDES}
    manoeuvre, _, shoals = chosen["quarry"].get("manoeuvre", "").partition(" ")

    def effort(side: Side, manoeuvre: str) -> Effort:
        typed = chosen[side].get("roll", "")
        if typed:
            roll = Roll((), int(typed) if typed.isdecimal() else 0, botch=typed == "botch")
        else:
            roll = pursuit.runner(side, book).sailing.captain.roll(random, book)
        is_open = manoeuvre in pursuit.choices(side, book) and (manoeuvre != "stand-off" or shoals)
        return Effort(roll, manoeuvre if is_open else None)

    efforts = effort("quarry", manoeuvre), effort("pursuer", chosen["pursuer"].get("manoeuvre", ""))
    draft["played"] = [
        *draft["played"],
        hour_draft(pursuit.next_hour(*efforts, int(shoals or 0), book)),
    ]
    return Edited(step=None)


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
    if pursuit.ending:
        return Standing(
            f"the chase, {pursuit.ending} after {show_hours(len(pursuit.played))}", True
        )
    return Standing(f"the chase, hour {len(pursuit.played) + 1}", is_over=not pursuit.played)


def tell_the_voyage(inputs: ChaseInputs, library: Library, book: Rulebook) -> None:
    if inputs.of_voyage and inputs.of_entry:
        from travelrules.calculators.voyage.under_way import write_chase  # Few chases need it.

        text = outcome(inputs.pursuit(book), inputs.we) or ""
        write_chase(library, inputs.of_voyage, inputs.of_entry, text)


VERBS: dict[str, Verb] = {"play-hour": play_hour, "start-afresh": start_afresh}
CHASE_GAME = Game("chase", standing, step_back, ["play-hour"], after_saving=tell_the_voyage)


def hours_html(form: Form, inputs: ChaseInputs) -> Child:
    book, pursuit = form.book, inputs.pursuit(form.book)
    hour, sight = len(pursuit.played) + 1, pursuit.chase.sight_nm
    gaps = [pursuit.chase.lead_nm, *(each.gap_nm for each in pursuit.played)]
    gap, horizon = (show_gap(inputs, each, book) for each in (pursuit.gap_nm, sight))
    picture = gap_svg(
        [float(each / sight) for each in gaps],
        ("Caught", f"Out of sight: {horizon}"),
        f"A gap of {gap}",
    )
    undo = button(
        "Undo", do("step-back", entry=hour), disabled=not (pursuit.played or form.is_stored)
    )
    last = tag("div", _last_hour(inputs, pursuit, book), aria_live="polite")
    if pursuit.ending:
        return [picture, last, toolbar(undo, button("Start it afresh", do("start-afresh")))]
    storm = pursuit.chase.storm_difficulty(book)
    return [
        tag("h2", f"Hour {hour}", " ", tag("small", f"{gap} apart")),
        picture,
        tag("p", f"Storm roll: a ship with under {show_successes(storm)} makes no way.")
        if storm
        else None,
        (_pad(form, pursuit, side) for side in SIDES),
        toolbar(button("Play the hour", do("play-hour", hour=hour), style="tr-primary"), undo),
        last,
        tag("div", (_manoeuvres(form, pursuit, side) for side in SIDES), class_="tr-fields"),
    ]


def _pad(form: Form, pursuit: Pursuit, side: Side) -> Html:
    captain = pursuit.runner(side, form.book).sailing.captain
    words = {"": "Roll"} if captain.bonus else {"": "Roll", "botch": "Botch"}
    numbers = likely_successes(captain.odds(form.book), other_keys=len(words))
    options = words | {str(each): str(each) for each in numbers}
    ours = " (us)" if form.value("we") == side else ""
    legend = f"{side.capitalize()}{ours}: successes on {count(captain.pool, 'die', 'dice')}"
    return radios(
        f"{EDITOR}{side}.roll", legend, options, form.editor.get(side, {}).get("roll", "")
    )


def _manoeuvres(form: Form, pursuit: Pursuit, side: Side) -> Html:
    book, options = form.book, {"": "None"}
    runs_shoals = form.editor.get("quarry", {}).get("manoeuvre", "").startswith("shoals")
    for name in pursuit.choices(side, book):
        if name == "shoals":
            options |= {
                f"{name} {each}": f"{MANOEUVRES[name]}: difficulty {each}" for each in _shoals(book)
            }
        elif name != "stand-off" or runs_shoals:
            options[name] = MANOEUVRES[name]
    chosen = form.editor.get(side, {}).get("manoeuvre", "")
    name = f"{EDITOR}{side}.manoeuvre"
    rule = f"chase.{chosen.partition(' ')[0].replace('stand-off', 'shoals')}"
    return tag(
        "div",
        tag("label", f"{side.capitalize()}'s manoeuvre", for_=f"{form.ident}-{name}"),
        tag(
            "select", select_options(options.items(), chosen), name=name, id=f"{form.ident}-{name}"
        ),
        tag("span", book.brief(rule) if chosen and chosen in options else "", class_="tr-hint"),
        class_="tr-field",
    )


def _last_hour(inputs: ChaseInputs, pursuit: Pursuit, book: Rulebook) -> Iterator[Html]:
    for side in SIDES if pursuit.played else ():
        roll, manoeuvre, knots, aground = pursuit.played[-1].effort(side)
        if roll and knots is not None:
            rolled = "botched" if roll.botch else f"rolled {show(roll.successes)}"
            tried = f" ({MANOEUVRES[manoeuvre].lower()})" if manoeuvre else ""
            made = (
                "ran aground"
                if aground
                else f"made {show_knots(knots)}"
                if knots
                else "made no way"
            )
            yield tag("span", f"The {side} {rolled}{tried} and {made}. ")
