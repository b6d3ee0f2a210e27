"""What the sail, galley and river calculators share: one roll at the helm, or its odds."""

from collections.abc import Callable
from fractions import Fraction
from random import random
from typing import Any, Generic, NamedTuple, TypeVar

from travelrules.calculators.calculator import Redraft
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Text
from travelrules.forms.inputs import Idle
from travelrules.inputs.charms import CharmsAsText
from travelrules.inputs.dice import Successes, show_successes
from travelrules.inputs.ships import HelmInputs
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.form import PICKED, Form
from travelrules.render.markup import Child, Html
from travelrules.render.page import Layout, button, toolbar
from travelrules.render.report import Bar, Cell, Dice, Figure, Note, Report, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.dice import Roll, successes_on
from travelrules.rules.vessel import Vessel
from travelrules.text.phrases import show_chance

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


class Summary(NamedTuple, Generic[Speed]):
    """One roll or the odds, in the one shape that a report needs."""

    is_odds: bool
    value: Fraction
    typical: Speed
    speeds: tuple[tuple[Speed, Fraction], ...]

    @classmethod
    def of(
        cls, result: Speed | Odds[Speed], value_of: Callable[[Speed], Fraction]
    ) -> "Summary[Speed]":
        if isinstance(result, Odds):
            return cls(True, result.mean, result.typical, result.speeds)
        return cls(False, value_of(result), result, ((result, Fraction(1)),))

    def figure(self, key: str, text: str) -> Figure:
        return Figure(f"mean_{key}" if self.is_odds else key, text)


def speed_or_odds(
    helm: RollInputs,
    speed_for: Callable[[int], Speed],
    value_of: Callable[[Speed], Fraction],
    book: Rulebook,
) -> Speed | Odds[Speed]:
    """Returns the speed for the roll that was given, or the odds if none was."""
    if roll := helm.roll(book):
        return speed_for(roll.successes)
    odds = helm.captain.odds(book)
    speeds = []
    outcomes: list[Outcome] = []
    for successes, chance in odds.chances():
        speeds.append((speed_for(successes), chance))
        outcome = Outcome(value_of(speeds[-1][0]), chance, successes, successes)
        if outcomes and outcomes[-1].value == outcome.value:
            last = outcomes.pop()
            outcome = last._replace(chance=last.chance + chance, most_successes=successes)
        outcomes.append(outcome)
    mean = sum((each.value * each.chance for each in outcomes), Fraction(0))
    botch = helm.captain.botch_chance(book)
    return Odds(mean, botch, tuple(outcomes), tuple(speeds), speed_for(odds.median))


def with_odds(
    report: Report,
    captain: Captain,
    odds: Odds[Any],
    key: str,
    label: Callable[[Fraction], str],
    book: Rulebook,
) -> Report:
    """Adds the chart, the botch chance and the data for a roll that is yet to be made."""
    tallest = max(each.chance for each in odds.outcomes)
    rows: list[list[Cell]] = []
    at_least = Fraction(1)
    for each in odds.outcomes:
        least, most = each.least_successes, each.most_successes
        last = each is odds.outcomes[-1]
        successes = str(least) if least == most else f"{least}+" if last else f"{least}–{most}"
        bar = Bar(show_chance(each.chance), float(each.chance / tallest))
        rows.append([label(each.value), successes, bar, show_chance(at_least)])
        at_least -= each.chance
    pool = captain.pool_words()
    first = Step(
        "dice.roll",
        f"The average is over every way that {pool} can fall. "
        f"The steps below follow the middle roll, {show_successes(captain.odds(book).median)}.",
    )
    botch = Figure("botch_chance", show_chance(odds.botch_chance))
    return report._replace(
        detail=[*report.detail, " Botch chance: ", botch, "."],
        data={
            f"mean_{key}": float(odds.mean),
            **report.data,
            "botch_chance": float(odds.botch_chance),
            "odds": [
                {**each._asdict(), "value": float(each.value), "chance": float(each.chance)}
                for each in odds.outcomes
            ],
        },
        working=[first, *report.working],
        exhibits=[
            Table(f"The odds on {pool}", ["Result", "Roll", "Chance", "Or better"], rows),
            *report.exhibits,
        ],
    )


def with_roll(report: Report, helm: RollInputs, botch: Note, book: Rulebook) -> Report:
    """Adds the dice and any botch for a roll that has been made."""
    roll = helm.roll(book)
    assert roll is not None
    if roll.faces:
        return report._replace(
            notes=[botch, *report.notes] if roll.botch else report.notes,
            dice=[show_dice("", roll, helm.captain.doubles_from(book), book), *report.dice],
        )
    if roll.successes or helm.captain.bonus or not (face := book.whole("dice.botch.face")):
        return report
    showed = f"{face} or less" if face > 1 else str(face)
    text = f"If any die showed {showed}, this is a botch. {botch.text}"
    return report._replace(notes=[Note(botch.rule, "", text), *report.notes])


def show_dice(what: str, roll: Roll, doubles_from: int | None, book: Rulebook) -> Dice:
    faces = [(face, successes_on(face, doubles_from, book)) for face in roll.faces]
    return Dice(what + show_successes(roll.successes), faces)


def roll_verbs(
    inputs: type[Rolling], second_pool: Callable[[Rolling], int] | None = None
) -> dict[str, Callable[[Draft, Rulebook], Redraft]]:
    """Returns the handlers of the “Roll the dice” and “Show the odds” buttons."""

    def roll(draft: Draft, book: Rulebook) -> Redraft:
        try:
            helm = inputs.read(draft | {"successes": ""}, book)
        except InputError:
            return Redraft()  # The form will show what is wrong.
        captain = helm.captain
        pools = [captain.pool, second_pool(helm)] if second_pool else [captain.pool]
        rolls = [captain._replace(pool=pool).roll(random, book) for pool in pools]
        faces = "/".join(map(Roll.faces_text, rolls))
        return Redraft({"successes": str(rolls[0].successes), "dice": faces})

    return {"roll": roll, "odds": lambda *_: Redraft({"successes": "", "dice": ""}, focus="roll")}


def roll_form(form: Form, main: list[str], picker: Child, saver: Html) -> Layout:
    buttons = toolbar(
        button("Roll the dice", do("roll"), style="tr-primary"),
        button("Show the odds", do("odds")) if form.draft.get("successes") else None,
    )
    if form.featured:
        featured = ["rating" if name == "hull" else name for name in form.featured]
        more = form.more(*featured, last=buttons)
        return Layout(body=[form.controls(*featured), more, form.hidden("dice", *PICKED)])
    more = form.more("successes", "pool", *main, last=saver)
    return Layout(
        body=[
            form.controls("pool", "successes"),
            buttons,
            form.controls(*main, after=picker),
            more,
            form.hidden("dice"),
        ]
    )
