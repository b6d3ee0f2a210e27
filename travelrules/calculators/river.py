"""How fast does a boat go on a river, and for how long?"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from travelrules.calculators import rolls
from travelrules.calculators.calculator import Calculator
from travelrules.calculators.rolls import Odds, Rolled, show_successes
from travelrules.calculators.vessels import boat_picker, boat_saver
from travelrules.forms.fields import Choice, Flag, Whole
from travelrules.render.form import Form
from travelrules.render.markup import Html
from travelrules.render.report import Figure, Note, Report, Step
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll, read_faces
from travelrules.rules.helm import LARGEST_POOL
from travelrules.rules.rivers import River, RiverSpeed, endurance_hours, river_speed
from travelrules.rules.units import show_miles
from travelrules.text.phrases import duration, percent, show, show_chance

COLLISION = Note("river.collision", "Collision", "The boat hits something; you decide the harm.")


class RiverInputs(River, Rolled):
    light = Choice(
        "Light", lambda book: book.names("river.light"), "day", hint="Lamps count as none"
    )
    racing = Flag("Racing")
    endurance_successes = Whole(
        "Endurance successes", 0, LARGEST_POOL, hint="Blank for a typical roll"
    ).optional()

    def endurance_roll(self, book: Rulebook) -> Roll | None:
        """The dice that were rolled along with the pilot's, unless a result has been typed."""
        rolled = self.roll(book) and len(self.faces(1)) == self.endurance
        return (
            read_faces(self.faces(1), True, book)
            if rolled and self.endurance_successes is None
            else None
        )


class Spell(NamedTuple):
    """How long one crew rows, and how far that and the rest of the daylight take the boat."""

    successes: int
    typical: bool
    hours: Fraction
    miles: Fraction
    drift_hours: Fraction
    miles_per_day: Fraction


def solve(river: RiverInputs, book: Rulebook) -> RiverSpeed | Odds[RiverSpeed]:
    def speed_for(successes: int) -> RiverSpeed:
        return river_speed(river, successes, book, light=river.light, racing=river.racing)

    return rolls.speed_or_odds(river, speed_for, lambda speed: speed.mph, book)


def rowing_spell(river: RiverInputs, mph: Fraction, drift_mph: Fraction, book: Rulebook) -> Spell:
    roll = river.endurance_roll(book)
    known = roll.successes if roll else river.endurance_successes
    successes = river.endurance_odds(book).median if known is None else known
    hours = endurance_hours(successes, book, racing=river.racing) * bool(river.crew_share)
    daylight = book.number("voyage.river_day.daylight")
    rowed = min(hours, daylight)
    day = mph * rowed + drift_mph * (daylight - rowed)
    return Spell(successes, known is None, hours, mph * hours, daylight - rowed, day)


def _show_mph(mph: Fraction) -> str:
    return f"{show(mph)} mph"


def report(river: RiverInputs, result: RiverSpeed | Odds[RiverSpeed], book: Rulebook) -> Report:
    odds = isinstance(result, Odds)
    speeds = result.speeds if isinstance(result, Odds) else [(result, Fraction(1))]
    speed, mph = (result.typical, result.mean) if isinstance(result, Odds) else (result, result.mph)
    drift = sum((each.drift_mph * share for each, share in speeds), Fraction(0))
    aground = sum(share for each, share in speeds if each.aground)
    spell = rowing_spell(river, mph, drift, book)
    notes = []
    if aground:
        text = (
            f"The chance of running aground is {show_chance(aground)}."
            if odds
            else "She runs aground."
        )
        notes.append(
            Note("river.aground", f"Aground: {show_chance(aground)}" if odds else "Aground", text)
        )
    answer = Report(
        [
            "She averages " if odds else "She makes ",
            Figure("mean_mph" if odds else "mph", _show_mph(mph)),
            ".",
        ],
        [_limit(river, speed, odds), _distance(spell) if mph else ""],
        {
            **({} if odds else {"mph": float(mph), "aground": speed.aground}),
            "difficulty": speed.difficulty,
            "endurance_hours": float(spell.hours),
            "endurance_miles": float(spell.miles),
            "miles_per_day": float(spell.miles_per_day),
        },
        [
            *_speed_steps(river, speed, book),
            *_pilot_steps(river, speed, book),
            *_spell_steps(spell),
        ],
        notes,
        dice=[rolls.show_dice("Endurance, ", roll, True, book)]
        if (roll := river.endurance_roll(book))
        else [],
    )
    if isinstance(result, Odds):
        return rolls.with_odds(answer, river, result, "mph", _show_mph, book)
    return rolls.with_roll(answer, river, COLLISION, book)


def _limit(river: RiverInputs, speed: RiverSpeed, odds: bool) -> str:
    if not speed.ground_mph or not (speed.strength or speed.drifts):
        return (
            "She makes no headway against the current." if speed.strength else "Nobody is rowing."
        )
    if speed.missed:
        misses = "typically misses" if odds else "misses"
        return (
            f"The pilot {misses} difficulty {speed.difficulty}, costing {percent(speed.penalty)}."
        )
    if not speed.strength:
        return "She drifts."
    return "The current holds her back." if speed.current_mph < 0 else "The rowers set the pace."


def _distance(spell: Spell) -> str:
    day = show_miles(spell.miles_per_day)
    if not spell.hours:
        return f" That is {day} a day."
    last = "typically last" if spell.typical else "last"
    text = f" The crew {last} {duration(spell.hours)}, for {show_miles(spell.miles)}"
    if spell.miles > spell.miles_per_day:
        return f"{text}, or {day} a day."
    return (
        f"{text} a day."
        if spell.miles == spell.miles_per_day
        else f"{text}. Drifting makes it {day} a day."
    )


def _speed_steps(river: RiverInputs, speed: RiverSpeed, book: Rulebook) -> Iterator[Step]:
    if speed.strength != river.strength:
        yield Step(
            "river.short_crew",
            f"{show(river.crew_share)}% of a crew turns strength {show(river.strength)} "
            f"into {show(speed.strength)}.",
        )
    if speed.strength:
        divisor, constant = (
            book.text(f"river.speed.{river.propulsion}.{key}") for key in ("divisor", "constant")
        )
        yield Step(
            "river.speed",
            f"With {river.propulsion}: {show(speed.strength)} ÷ {divisor} + {constant} "
            f"= {_show_mph(speed.steady_mph)}.",
        )
    if river.racing:
        yield Step("river.racing", f"Racing makes that {_show_mph(speed.own_mph)}.")
    if river.current:
        effect = "adds" if river.direction == "downstream" else "takes off"
        yield Step(
            "river.current" if speed.ground_mph else "river.no_headway",
            f"Going {river.direction}, a current of {_show_mph(river.current)} {effect} "
            f"{show(abs(speed.current_mph))}: {_show_mph(speed.ground_mph)} over the ground.",
        )


def _pilot_steps(river: RiverInputs, speed: RiverSpeed, book: Rulebook) -> Iterator[Step]:
    standard, *added = speed.difficulty_parts
    names = ["hazards", "twisty banks", "fast water", "poor light"]
    terms = "".join(f" + {n} for {name}" for n, name in zip(added, names, strict=True) if n)
    sum_text = f": {standard}{terms}" if terms else ""
    yield Step("river.difficulty", f"The pilot's difficulty is {speed.difficulty}{sum_text}.")
    roll = show_successes(speed.successes) + f" + {river.bonus} bonus" * bool(river.bonus)
    if not speed.missed:
        yield Step("river.penalty", f"With {roll} the pilot meets it, and loses no speed.")
        return
    yield Step(
        "river.penalty",
        f"With {roll} the pilot misses by {speed.missed}, a penalty of {percent(speed.penalty)}.",
    )
    own = book.text("river.penalty_scope.reading") == "own-speed"
    scope = "her own speed" if own else "her speed over the ground"
    yield Step("river.penalty_scope", f"Taken off {scope}, it leaves {_show_mph(speed.mph)}.")


def _spell_steps(spell: Spell) -> Iterator[Step]:
    if spell.hours:
        typical = ", the middle roll" if spell.typical else ""
        yield Step(
            "river.endurance",
            f"With {show_successes(spell.successes)} on Stamina+Endurance{typical}, the crew last "
            f"{duration(spell.hours)} and cover {show_miles(spell.miles)}.",
        )
    if spell.miles_per_day > spell.miles:
        yield Step(
            "voyage.drift",
            f"She drifts for {duration(spell.drift_hours)} of daylight, "
            f"making {show_miles(spell.miles_per_day)} in all.",
        )


def form(form: Form) -> Html:
    main = ["propulsion", "strength", "current", "direction"]
    return rolls.roll_form(form, main, boat_picker(form), boat_saver(form))


CALCULATOR = Calculator(
    "river",
    RiverInputs,
    solve,
    report,
    form,
    edits={
        "roll": rolls.roll_button(RiverInputs, lambda river: river.endurance),
        "odds": rolls.show_odds,
    },
)
