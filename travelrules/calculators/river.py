"""How fast does a boat go on a river, and for how long?"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from travelrules.calculators.rolls import Odds, RollInputs, SpeedCalculator, show_dice
from travelrules.calculators.vessels import vessel_steps
from travelrules.forms.fields import Choice, Flag
from travelrules.forms.inputs import Idle
from travelrules.inputs.dice import Successes, show_roll, show_successes
from travelrules.inputs.rivers import BoatInputs, PublishedBoat, idle_in_a_boat
from travelrules.journeys.day import Rolls
from travelrules.journeys.leg_building import published_figures
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.legs.boat import ByBoat
from travelrules.render.form import Form
from travelrules.render.report import Figure, Note, Report, Step
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.dice import Roll, read_faces
from travelrules.rules.rivers import Boating, RiverSpeed, endurance_hours, river_speed
from travelrules.rules.units import MILES, ZERO
from travelrules.rules.vessel import Vessel
from travelrules.text.phrases import duration, percent, show, show_chance

COLLISION = Note("river.collision", "Collision", "The boat hits something; you decide the harm.")


class RiverInputs(BoatInputs, PublishedBoat, RollInputs):
    light = Choice(
        "Light", lambda book: book.names("river.light"), "day", hint="Lamps count as none"
    )
    racing = Flag("Racing")
    endurance_successes = Successes("Endurance successes", hint="Blank: a typical roll").optional()

    @cached_property
    def leg(self) -> LegPlan:
        """The boat and the river, as a voyage would hold them."""
        return self.as_value(LegPlan, kind="river")

    @cached_property
    def boating(self) -> Boating:
        boating = self.leg.boating(super().captain, self.book)
        return boating._replace(light=self.light, racing=self.racing)

    @property
    def vessel(self) -> Vessel:
        """The captain and the Charms. The `hull` here is a boat, which the leg holds."""
        return self.as_value(Vessel, hull=None)

    @property
    def captain(self) -> Captain:
        """The captain, with any bonus for knowing the river."""
        return self.boating.pilot

    @property
    def pools(self) -> list[int]:
        return [self.captain.pool, self.endurance]

    def speed_for(self, successes: int) -> RiverSpeed:
        return river_speed(self.boating, successes, self.book)

    def endurance_roll(self, book: Rulebook) -> Roll | None:
        """Returns the typed endurance roll, or else the Roll button's.

        The button's roll still counts after the pilot's successes have been edited.
        """
        typed = self.endurance_successes
        faces = typed.faces if typed else self.faces(1)
        if faces and (typed or len(faces) == self.endurance):
            return read_faces(faces, None, book)
        return typed

    def idle(self, book: Rulebook) -> Idle:
        yield from self.idle_once_rolled(book)
        yield from idle_in_a_boat(self.leg)
        if self.endurance_successes:
            yield ["endurance"], "the endurance successes are filled in"


class Spell(NamedTuple):
    """How long one crew rows, and how far that and the whole day take the boat."""

    successes: int
    typical: bool
    hours: Fraction
    miles: Fraction
    miles_per_day: Fraction
    crews: int


def rowing_spell(river: RiverInputs, odds: Odds[RiverSpeed], book: Rulebook) -> Spell:
    roll = river.endurance_roll(book)
    successes = roll.successes if roll else river.boating.boat.endurance_odds(book).median
    rows = bool(odds.typical.own_mph)
    hours = endurance_hours(successes, book, racing=river.racing) if rows else ZERO
    crews = river.leg.crew_count(book)
    way = ByBoat(river.boating, book.number("voyage.river_day.daylight"), crews)
    runs = (
        chance * way.day(None, Rolls(Roll((), speed.successes, False), successes), book).run
        for speed, chance in odds.speeds
    )
    return Spell(successes, roll is None, hours, odds.mean * hours, sum(runs, ZERO), crews)


def _show_mph(mph: Fraction) -> str:
    return f"{show(mph)} mph"


def describe(river: RiverInputs, odds: Odds[RiverSpeed], figure: Figure, book: Rulebook) -> Report:
    speed, spell, roll = odds.typical, rowing_spell(river, odds, book), river.endurance_roll(book)
    is_odds = not river.successes
    return Report(
        ["She averages " if is_odds else "She makes ", figure, "."],
        [_limit(speed, is_odds), _distance(spell) if odds.mean else ""],
        {
            **({} if is_odds else {"aground": speed.aground}),
            "difficulty": speed.difficulty,
            "endurance_hours": float(spell.hours),
            "endurance_miles": float(spell.miles),
            "miles_per_day": float(spell.miles_per_day),
        },
        [
            *published_figures(river.leg, river.vessel, book),
            *vessel_steps(river.vessel, book),
            *_speed_steps(river, speed, book),
            *_pilot_steps(river, speed, book),
            *_spell_steps(spell),
        ],
        list(_grounding_notes(odds, is_odds)),
        dice=[show_dice("Endurance, ", roll, None, book)] if roll and roll.faces else [],
    )


def _grounding_notes(odds: Odds[RiverSpeed], is_odds: bool) -> Iterator[Note]:
    chance = sum(share for speed, share in odds.speeds if speed.aground)
    if chance and is_odds:
        text = f"The chance of running aground is {show_chance(chance)}."
        cost = "That costs only the speed counted here, and any harm you choose."
        yield Note("river.aground", f"Aground: {show_chance(chance)}", f"{text} {cost}")
    elif chance and odds.mean:
        text = "She runs aground, and is got off again: her speed already counts the delay."
        yield Note("river.aground", "Aground on the way", f"{text} You decide any harm.")
    elif chance:
        text = "She runs aground, and makes no way until the pilot's next roll."
        yield Note("river.aground", "Aground", f"{text} You decide any harm.")


def _limit(speed: RiverSpeed, is_odds: bool) -> str:
    if not speed.own_mph and not speed.drifts:
        return "Nobody is rowing."
    if not speed.ground_mph:
        return "She makes no headway against the current."
    if speed.missed:
        misses = "typically misses" if is_odds else "misses"
        cost = percent(speed.penalty)
        return f"The pilot {misses} difficulty {speed.difficulty}, costing {cost}."
    if not speed.own_mph:
        return "She drifts."
    return "The current holds her back." if speed.current_mph < 0 else "The rowers set the pace."


def _distance(spell: Spell) -> str:
    day = MILES.show(spell.miles_per_day)
    if not spell.hours:
        return f" That is {day} a day."
    if spell.crews > 1:
        return f" With {spell.crews} crews in turn, she makes {day} a day."
    last = "typically last" if spell.typical else "last"
    text = f" The crew {last} {duration(spell.hours)}, for {MILES.show(spell.miles)}"
    if spell.miles > spell.miles_per_day:
        return f"{text}, or {day} a day."
    if spell.miles == spell.miles_per_day:
        return f"{text} a day."
    return f"{text}. Drifting makes it {day} a day."


def _speed_steps(river: RiverInputs, speed: RiverSpeed, book: Rulebook) -> Iterator[Step]:
    if (known := river.boating.boat.known_mph) is not None:
        yield Step("voyage.boat_speed", f"Her own speed is given as {_show_mph(known)}.")
    else:
        yield from _rowing_steps(river, speed, book)
    if river.racing:
        yield Step("river.racing", f"Racing makes that {_show_mph(speed.own_mph)}.")
    if river.current:
        effect = "adds" if river.direction == "downstream" else "takes off"
        yield Step(
            "river.current" if speed.ground_mph else "river.no_headway",
            f"Going {river.direction}, a current of {_show_mph(river.current)} {effect} "
            f"{show(abs(speed.current_mph))}: {_show_mph(speed.ground_mph)} over the ground.",
        )


def _rowing_steps(river: RiverInputs, speed: RiverSpeed, book: Rulebook) -> Iterator[Step]:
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


def _pilot_steps(river: RiverInputs, speed: RiverSpeed, book: Rulebook) -> Iterator[Step]:
    standard, *added = speed.difficulty_parts
    names = ["hazards", "twisty banks", "fast water", "poor light"]
    terms = "".join(f" + {n} for {name}" for n, name in zip(added, names, strict=True) if n)
    sum_text = f": {standard}{terms}" if terms else ""
    yield Step("river.difficulty", f"The pilot's difficulty is {speed.difficulty}{sum_text}.")
    roll = show_roll(speed.successes, river.captain.bonus)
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
            f"{duration(spell.hours)} and cover {MILES.show(spell.miles)}.",
        )
    total = MILES.show(spell.miles_per_day)
    if spell.hours and spell.crews > 1:
        yield Step("voyage.river_day", f"{spell.crews} crews row in turn, making {total} in all.")
    elif spell.miles_per_day > spell.miles:
        yield Step(
            "voyage.drift", f"She drifts for the rest of the daylight, making {total} in all."
        )


def _main_inputs(form: Form) -> list[str]:
    rowers = [] if form.value("hull") or form.text("speed") else ["propulsion", "strength"]
    return [*rowers, "current", "direction"]


CALCULATOR = SpeedCalculator(
    "river", RiverInputs, RiverInputs.speed_for, "mph", _show_mph, describe, COLLISION, _main_inputs
).calculator()
