"""What the sail, galley and river calculators share: one roll at the helm, or its odds."""

from collections.abc import Callable
from fractions import Fraction
from random import random
from typing import Generic, NamedTuple, TypeVar

from travelrules.calculators import vessels
from travelrules.calculators.calculator import Boarding, Calculator, Redraft
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Text
from travelrules.forms.inputs import Idle
from travelrules.inputs.charms import CharmsAsText
from travelrules.inputs.dice import Successes, show_successes
from travelrules.inputs.ships import HelmInputs
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.form import PICKED, Form
from travelrules.render.page import Layout, button, toolbar
from travelrules.render.report import Bar, Cell, Dice, Figure, Note, Report, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.dice import Roll, successes_on
from travelrules.rules.units import ZERO
from travelrules.rules.vessel import Vessel
from travelrules.text.phrases import show_chance, span

Speed = TypeVar("Speed")
Rolling = TypeVar("Rolling", bound="RollInputs")


class RollInputs(HelmInputs):
    successes = Successes("Successes rolled", hint="Blank for the odds").optional()
    dice = Text("The faces that the Roll button gave").unoffered().optional()
    charms = CharmsAsText()

    @property
    def vessel(self) -> Vessel:
        return self.as_value(Vessel)

    @property
    def captain(self) -> Captain:
        return self.vessel.charmed_captain(self.book)

    @property
    def pools(self) -> list[int]:
        """The pools that the Roll button rolls. The helm's comes first."""
        return [self.captain.pool]

    def faces(self, pool: int) -> tuple[int, ...]:
        """Returns the Roll button's faces for pool 0 (the helm) or pool 1 (after a slash)."""
        words = (self.dice or "").partition("/")[2 * pool].split()
        return tuple(int(word) for word in words if word.isdecimal())

    def roll(self, book: Rulebook) -> Roll | None:
        """Returns the helm's roll, if any, with the button's faces while they match `successes`."""
        if self.successes is None:
            return None
        rolled = self.captain.counted(Roll(self.faces(0), 0, botch=False), book)
        if len(rolled.faces) == self.captain.pool and rolled.successes == self.successes.successes:
            return rolled
        return self.captain.counted(self.successes, book)

    def idle_once_rolled(self, book: Rulebook) -> Idle:
        if (roll := self.roll(book)) and len(roll.faces) != self.captain.pool:
            unused = ["pool"] if roll.faces else ["pool", "extra", "doubles"]
            yield unused, "the successes are filled in"
        if self.extra:
            yield ["doubles"], "an extra doubles nothing"


class Outcome(NamedTuple):
    """One result, its chance, and the range of successes that gives it."""

    value: Fraction
    chance: Fraction
    least_successes: int
    most_successes: int


class Odds(NamedTuple, Generic[Speed]):
    """The distribution of a speed over every roll of the captain's pool."""

    mean: Fraction
    botch_chance: Fraction
    outcomes: tuple[Outcome, ...]
    speeds: tuple[tuple[Speed, Fraction], ...]
    """The result of each number of successes, and its chance."""
    typical: Speed
    """The result of the median roll."""


class SpeedCalculator(NamedTuple, Generic[Rolling, Speed]):
    """A calculator that gives the speed for one roll, or with no roll the odds of each speed."""

    kind: str
    """The kind of leg that its vessels travel, which is also its name."""
    inputs: type[Rolling]
    speed_for: Callable[[Rolling, int], Speed]
    """Returns the result of a number of successes."""
    key: str
    """The attribute of that result which is the answer, and also its JSON key."""
    show: Callable[[Fraction], str]
    describe: Callable[[Rolling, Odds[Speed], Figure, Rulebook], Report]
    """Builds the report. If the roll has been made, the odds hold only its result."""
    botch: Note
    main_inputs: Callable[[Form], list[str]]

    def calculator(self) -> Calculator[Rolling, Speed | Odds[Speed]]:
        return Calculator(
            self.kind,
            self.inputs,
            self.solve,
            self.report,
            self.form,
            folds_exhibits=False,
            verbs={"roll": self.roll_the_dice, "odds": show_the_odds},
            boarding=Boarding(self.traveller_in, self.edits_for),
        )

    def solve(self, helm: Rolling, book: Rulebook) -> Speed | Odds[Speed]:
        if roll := helm.roll(book):
            return self.speed_for(helm, roll.successes)
        pool = helm.captain.odds(book)
        speeds = []
        outcomes: list[Outcome] = []
        for successes, chance in pool.chances():
            speed = self.speed_for(helm, successes)
            speeds.append((speed, chance))
            outcome = Outcome(getattr(speed, self.key), chance, successes, successes)
            if outcomes and outcomes[-1].value == outcome.value:
                last = outcomes.pop()
                outcome = last._replace(chance=last.chance + chance, most_successes=successes)
            outcomes.append(outcome)
        mean = sum((each.value * each.chance for each in outcomes), ZERO)
        botch, typical = helm.captain.botch_chance(book), self.speed_for(helm, pool.median)
        return Odds(mean, botch, tuple(outcomes), tuple(speeds), typical)

    def report(self, helm: Rolling, result: Speed | Odds[Speed], book: Rulebook) -> Report:
        if isinstance(result, Odds):
            odds, key = result, f"mean_{self.key}"
        else:
            certain = ((result, Fraction(1)),)
            odds, key = Odds(getattr(result, self.key), ZERO, (), certain, result), self.key
        report = self.describe(helm, odds, Figure(key, self.show(odds.mean)), book)
        report = report._replace(data={key: float(odds.mean), **report.data})
        if roll := helm.roll(book):
            return self._with_roll(report, helm.captain, roll, book)
        return self._with_odds(report, helm.captain, odds, book)

    def _with_odds(
        self, report: Report, captain: Captain, odds: Odds[Speed], book: Rulebook
    ) -> Report:
        """Adds the chart, the botch chance and the data for a roll that is yet to be made."""
        tallest = max(each.chance for each in odds.outcomes)
        rows: list[list[Cell]] = []
        at_least = Fraction(1)
        for value, chance, least, most in odds.outcomes:
            successes = f"{least}+" if least < most and chance == at_least else span(least, most)
            bar = Bar(show_chance(chance), float(chance / tallest))
            rows.append([self.show(value), successes, bar, show_chance(at_least)])
            at_least -= chance
        pool = captain.pool_words()
        table = Table(f"The odds on {pool}", ["Result", "Roll", "Chance", "Or better"], rows)
        first = Step(
            "dice.roll",
            f"The average is over every way that {pool} can fall. "
            f"The steps below follow the middle roll, {show_successes(captain.odds(book).median)}.",
        )
        botch = Figure("botch_chance", show_chance(odds.botch_chance))
        outcomes = [
            {**each._asdict(), "value": float(each.value), "chance": float(each.chance)}
            for each in odds.outcomes
        ]
        return report._replace(
            detail=[*report.detail, " Botch chance: ", botch, "."],
            data={**report.data, "botch_chance": float(odds.botch_chance), "odds": outcomes},
            working=[first, *report.working],
            exhibits=[table, *report.exhibits],
        )

    def _with_roll(self, report: Report, captain: Captain, roll: Roll, book: Rulebook) -> Report:
        """Adds the dice and any botch for a roll that has been made."""
        if roll.faces:
            return report._replace(
                notes=[self.botch, *report.notes] if roll.botch else report.notes,
                dice=[show_dice("", roll, captain.doubles_from(book), book), *report.dice],
            )
        if roll.successes or captain.bonus or not (face := book.whole("dice.botch.face")):
            return report
        showed = f"{face} or less" if face > 1 else str(face)
        text = f"If any die showed {showed}, this is a botch. {self.botch.text}"
        return report._replace(notes=[Note(self.botch.rule, "", text), *report.notes])

    def form(self, form: Form) -> Layout:
        roll, main = ["pool", "successes"], self.main_inputs(form)
        form = vessels.with_its_hull(form, is_galley=self.kind == "galley")
        buttons = toolbar(
            button("Roll the dice", do("roll"), style="tr-primary"),
            button("Show the odds", do("odds")) if form.draft.get("successes") else None,
        )
        if form.featured:
            featured = ["rating" if name == "hull" else name for name in form.featured]
            more = form.more(*featured, last=buttons)
            return Layout(body=[form.controls(*featured), more, form.hidden("dice", *PICKED)])
        noun = vessels.NOUNS[self.kind]
        vessel = form.controls(*main, after=vessels.picker_for(form, noun.title(), self.kind))
        more = form.more(*roll, *main, last=vessels.saver(form, noun))
        return Layout(body=[form.controls(*roll), buttons, vessel, more, form.hidden("dice")])

    def roll_the_dice(self, draft: Draft, book: Rulebook) -> Redraft:
        try:
            helm = self.inputs.read(draft | {"successes": ""}, book)
        except InputError:
            return Redraft()  # The form will show what is wrong.
        rolls = [helm.captain._replace(pool=pool).roll(random, book) for pool in helm.pools]
        faces = "/".join(map(Roll.faces_text, rolls))
        return Redraft({"successes": str(rolls[0].successes), "dice": faces})

    def traveller_in(self, draft: Draft, book: Rulebook) -> vessels.Pick:
        return vessels.vessel_in(self.inputs.salvage(draft, book).spelled(), self.kind)

    def edits_for(self, traveller: vessels.Pick, draft: Draft, book: Rulebook) -> Draft:
        names = self.inputs.fields.keys() & vessels.VESSEL_INPUTS
        fits = traveller.kind == self.kind
        return {name: traveller.inputs.get(name, "") for name in names} if fits else {}


def show_the_odds(draft: Draft, book: Rulebook) -> Redraft:
    return Redraft({"successes": "", "dice": ""}, focus="roll")


def show_dice(what: str, roll: Roll, doubles_from: int | None, book: Rulebook) -> Dice:
    faces = [(face, successes_on(face, doubles_from, book)) for face in roll.faces]
    return Dice(what + show_successes(roll.successes), faces)
