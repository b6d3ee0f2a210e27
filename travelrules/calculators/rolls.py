"""What the sail, galley and river calculators share: one roll at the helm, made or not yet."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from random import random
from typing import Any, Generic, NamedTuple, TypeVar

from travelrules.calculators.calculator import Edit, Edited
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Text, Whole
from travelrules.problems import InputError
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import button, toolbar
from travelrules.render.report import Bar, Cell, Dice, Figure, Note, Report, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll, read_faces, roll_pool, successes_on
from travelrules.rules.helm import MOST_SUCCESSES, Helm
from travelrules.text.phrases import count, show_chance

Speed = TypeVar("Speed")
Rolling = TypeVar("Rolling", bound="Rolled")


class Faces(Text):
    offered = False


class Rolled(Helm):
    successes = Whole("Successes rolled", 0, MOST_SUCCESSES, hint="Blank for the odds").optional()
    dice = Faces("The faces that gave those successes").optional()

    def faces(self, pool: int) -> list[int]:
        """`dice` holds the helm's faces, then a slash and any other pool's."""
        words = (self.dice or "").partition("/")[2 * pool].split()
        return [int(word) for word in words if word.isdecimal()]

    def roll(self, book: Rulebook) -> Roll | None:
        """The dice, for as long as they account for `successes`."""
        if len(self.faces(0)) != self.pool:
            return None
        roll = read_faces(self.faces(0), self.extra, book)
        return self.with_bonus(roll) if roll.successes == self.successes else None


class Outcome(NamedTuple):
    value: Fraction
    chance: Fraction
    least_successes: int
    most_successes: int


class Odds(NamedTuple, Generic[Speed]):
    mean: Fraction
    botch_chance: Fraction
    outcomes: list[Outcome]
    speeds: list[tuple[Speed, Fraction]]
    """The result of each number of successes, and its chance."""
    typical: Speed
    """The result of the middle roll."""


def speed_or_odds(
    helm: Rolled,
    speed_for: Callable[[int], Speed],
    value_of: Callable[[Speed], Fraction],
    book: Rulebook,
) -> Speed | Odds[Speed]:
    if helm.successes is not None:
        return speed_for(helm.successes)
    odds = helm.odds(book)
    speeds = []
    outcomes: list[Outcome] = []
    for successes, share in odds.chances():
        speeds.append((speed_for(successes), share))
        outcome = Outcome(value_of(speeds[-1][0]), share, successes, successes)
        if outcomes and outcomes[-1].value == outcome.value:
            last = outcomes.pop()
            outcome = last._replace(chance=last.chance + share, most_successes=successes)
        outcomes.append(outcome)
    mean = sum((each.value * each.chance for each in outcomes), Fraction(0))
    return Odds(mean, helm.botch_chance(book), outcomes, speeds, speed_for(odds.median))


def with_odds(
    report: Report,
    helm: Rolled,
    odds: Odds[Any],
    key: str,
    label: Callable[[Fraction], str],
    book: Rulebook,
) -> Report:
    """Add the chart, the botch chance and the data for a roll that is yet to be made."""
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
    pool = count(helm.pool, "die", "dice")
    first = Step(
        "dice.roll",
        f"The average is over every way that {pool} can fall. "
        f"The steps below follow the middle roll, {show_successes(helm.odds(book).median)}.",
    )
    return report._replace(
        detail=[
            *report.detail,
            " Botch chance: ",
            Figure("botch_chance", show_chance(odds.botch_chance)),
            ".",
        ],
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
        exhibits=[Table(f"The odds on {pool}", ["Result", "Roll", "Chance", "Or better"], rows)],
    )


def with_roll(report: Report, helm: Rolled, botch: Note, book: Rulebook) -> Report:
    """Add the dice and any botch for a roll that has been made."""
    roll = helm.roll(book)
    if roll is None:
        if helm.successes or helm.bonus or not (face := book.whole("dice.botch.face")):
            return report
        text = f"If any die showed {face}{' or less' * (face > 1)}, this is a botch. {botch.text}"
        return report._replace(notes=[Note(botch.rule, "", text), *report.notes])
    return report._replace(
        notes=[botch] * roll.botch + list(report.notes),
        dice=[show_dice("", roll, helm.extra, book), *report.dice],
    )


def show_successes(successes: int) -> str:
    return count(successes, "success", "successes")


def show_dice(what: str, roll: Roll, extra: bool, book: Rulebook) -> Dice:
    faces = [(face, successes_on(face, extra, book)) for face in roll.faces]
    return Dice(what + show_successes(roll.successes), faces)


def roll_button(inputs: type[Rolling], second_pool: Callable[[Rolling], int] | None = None) -> Edit:
    def press(draft: Draft, _: str, book: Rulebook) -> Edited:
        try:
            helm = inputs.read({k: draft.get(k) for k in inputs.fields if k != "successes"}, book)
        except InputError:
            return Edited()  # The form will show what is wrong.
        pools = [helm.pool, second_pool(helm)] if second_pool else [helm.pool]
        rolls = [roll_pool(pool, helm.extra, random, book) for pool in pools]
        draft["successes"] = str(rolls[0].successes)
        draft["dice"] = "/".join(map(Roll.faces_text, rolls))
        return Edited()

    return press


def roll_form(form: Form, main: list[str], picker: Child, saver: Html) -> Html:
    def buttons() -> Iterator[Html]:
        yield button("Roll the dice", "roll", style="tr-primary")
        yield button("Show the odds", "odds", disabled=not form.draft.get("successes"))

    if form.lead:
        main = [*form.lead]
        top = form.controls(*main)
        return join(top, form.more(*main, extra=toolbar(buttons())), form.hidden("dice"))
    return join(
        form.controls("successes", "pool"),
        tag("div", buttons(), class_="tr-tools tr-halves"),
        form.controls(*main, after=picker),
        form.more("successes", "pool", *main, extra=saver),
        form.hidden("dice"),
    )


def show_odds(draft: Draft, _: str, book: Rulebook) -> Edited:
    for name in ("successes", "dice"):
        draft.pop(name, None)
    return Edited(focus="roll")
