"""A vessel's Charms as they are typed."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import prod

from travelrules.forms.fields import Field, Flag, Number, Text, Whole
from travelrules.forms.inputs import Inputs, Many
from travelrules.inputs.dice import DOUBLES
from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import Charm
from travelrules.rules.dice import LARGEST_POOL, MOST_BONUS
from travelrules.text.keys import as_text

MOST_CHARMS = 12
MOST_BRACKETS = 100
LARGEST_MULTIPLIER = 100

MULTIPLIER = Number(
    "Speed multiplier",
    0,
    LARGEST_MULTIPLIER,
    "1",
    units=("times", "x", "×"),
    hint="2 is twice as fast",
)


class CharmInputs(Inputs):
    name = Text("Charm's name")
    dice = Whole("Dice it adds", 0, LARGEST_POOL, "0", units=("dice", "d", "die")).formerly(
        "Extra dice"
    )
    bonus = Whole("Bonus successes", 0, MOST_BONUS, "0")
    doubles = DOUBLES
    multiplier = MULTIPLIER
    always = Flag("Always on, and counted in the odds")

    @property
    def plain(self) -> Charm:
        return self.as_value(Charm, name=self.name or "")


class CharmList(Many[CharmInputs]):
    """Charms as a list, or as JSON, since a link, a flag or the vessel picker gives only text."""

    def salvage(
        self, given: object, book: Rulebook
    ) -> tuple[tuple[CharmInputs, ...], list[Problem]]:
        # Deep nesting is fatal to Python in a browser, so the brackets are counted first.
        if isinstance(given, str) and given.count("[") + given.count("{") <= MOST_BRACKETS:
            with suppress(ValueError):
                given = json.loads(given)
        read, problems = super().salvage(given, book)
        return read, [*problems, *_conflicts(self.plain(read))]


CHARM_LIST = CharmList("Charms", CharmInputs, MOST_CHARMS)


class CharmsAsText(Field[tuple[Charm, ...]]):
    """Charms for a calculator whose inputs are all text, and which has no controls for them."""

    takes = 'a list as JSON, like [{"name": "Fair wind", "multiplier": 2, "always": true}]'

    def __init__(self) -> None:
        super().__init__("Charms")

    def text_of(self, given: object) -> str:
        is_a_list = isinstance(given, list | tuple)
        return (json.dumps(given, default=str) if given else "") if is_a_list else as_text(given)

    def read(self, given: object, book: Rulebook) -> tuple[Charm, ...]:
        try:
            read, problems = CHARM_LIST.salvage(self.text_of(given), book)
        except InputError:
            raise InputError(f"The Charms cannot be read. Give {self.takes}.") from None
        if problems:
            raise InputError(f"The Charms cannot be read. {problems[0]}")
        return CHARM_LIST.plain(read)

    def write(self, value: tuple[Charm, ...], book: Rulebook) -> str:
        return self.text_of(CHARM_LIST.rewrite(value, book, None))


def _conflicts(charms: Sequence[Charm]) -> Iterator[Problem]:
    """Yields the problems between Charms. All can be on at once, so the limits apply to totals."""
    names = [each.name.casefold() for each in charms]
    for number, each in enumerate(charms, 1):
        if names.index(each.name.casefold()) < number - 1:
            yield Problem(f"Another Charm is called {quote(each.name)}.", f"{number}.name")
    if sum(each.dice for each in charms) > LARGEST_POOL:
        yield Problem(f"The Charms add too many dice: the limit is {LARGEST_POOL}.")
    if prod(each.multiplier for each in charms if each.multiplier > 1) > LARGEST_MULTIPLIER:
        yield Problem(f"The Charms multiply too much: the limit is {LARGEST_MULTIPLIER} times.")
