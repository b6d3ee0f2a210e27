"""A vessel's Charms as they are typed."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import prod

from travelrules.forms.fields import Field, Flag, Number, Text, Whole
from travelrules.forms.inputs import Inputs, Many
from travelrules.inputs.dice import LARGEST_POOL, MOST_BONUS, Doubles
from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import Charm
from travelrules.text.keys import as_text
from travelrules.text.phrases import listed

MOST_CHARMS = 12
LARGEST_MULTIPLIER = 100


def multiplier_field(default: str = "1") -> Number:
    return Number("Speed multiplier", 0, LARGEST_MULTIPLIER, default, units=("times", "x", "×"))


class CharmInputs(Inputs):
    name = Text("Charm's name")
    dice = Whole("Extra dice", 0, LARGEST_POOL, "0", units=("dice", "d", "die"))
    bonus = Whole("Bonus successes", 0, MOST_BONUS, "0")
    doubles = Doubles().optional()
    multiplier = multiplier_field()
    always = Flag("Always on, and counted in the odds")

    @property
    def charm(self) -> Charm:
        values = self.dice, self.bonus, self.doubles, self.multiplier, self.always
        return Charm(self.name or "", *values)


class CharmList(Many[CharmInputs]):
    def __init__(self) -> None:
        super().__init__("Charms", [CharmInputs], 0, MOST_CHARMS)

    def salvage(
        self, given: object, book: Rulebook
    ) -> tuple[tuple[CharmInputs, ...], list[Problem]]:
        # The list of saved ships fills in text alone, so it gives a ship's Charms as JSON.
        with suppress(ValueError, RecursionError):
            given = json.loads(given) if isinstance(given, str) else given
        return super().salvage(given, book)


class CharmsAsText(Field[tuple[Charm, ...]]):
    """A saved ship's, in a form whose inputs are all text."""

    def parse(self, text: str, book: Rulebook) -> tuple[Charm, ...]:
        with suppress(InputError):
            read, problems = CharmList().salvage(text, book)
            charms = tuple(each.charm for each in read)
            if not (problems or any(charm_conflicts(charms))):
                return charms
        raise InputError("Her Charms cannot be read. Choose another ship.")


def charm_conflicts(charms: Sequence[Charm]) -> Iterator[Problem]:
    """All of them may be on at once, so together they keep to the limits of any one."""
    names = [each.name.casefold() for each in charms]
    for number, each in enumerate(charms, 1):
        if names.index(each.name.casefold()) < number - 1:
            yield Problem(f"Another Charm is called {quote(each.name)}.", f"charms.{number}.name")
    if sum(each.dice for each in charms) > LARGEST_POOL:
        yield Problem(f"The Charms add too many dice: the limit is {LARGEST_POOL}.", "charms")
    if prod(each.multiplier for each in charms if each.multiplier > 1) > LARGEST_MULTIPLIER:
        message = f"The Charms multiply too much: the limit is {LARGEST_MULTIPLIER} times."
        yield Problem(message, "charms")


class CharmNames(Field[tuple[str, ...]]):
    def accepts(self, book: Rulebook) -> str:
        return "a list of names"

    def read(self, given: object, book: Rulebook) -> tuple[str, ...]:
        names = given if isinstance(given, list | tuple) else as_text(given).split(",")
        if len(names) > MOST_CHARMS + 1:
            raise InputError(f"There are too many: the limit is {MOST_CHARMS}, and Willpower.")
        return tuple(CharmInputs.fields["name"].read(each, book) for each in names if each)


def charms_named(names: Sequence[str], offered: Sequence[Charm]) -> tuple[Charm, ...]:
    by_name = {each.name.casefold(): each for each in offered}
    for name in names:
        if name.casefold() not in by_name:
            others = f" Use {listed((each.name for each in offered), 'or')}." if offered else ""
            raise InputError(Problem(f"{quote(name)} cannot be switched on now.{others}", "charms"))
    wanted = {name.casefold() for name in names}
    return tuple(charm for name, charm in by_name.items() if name in wanted)
