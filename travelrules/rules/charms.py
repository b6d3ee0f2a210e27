"""The table's own Charms, and what they add to a roll at the helm (`dice.charms`)."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.sailing import Sailing

WILLPOWER = "Willpower"


class Charm(NamedTuple):
    name: str
    dice: int = 0
    bonus: int = 0
    doubles: int | None = None
    multiplier: Fraction = Fraction(1)
    always: bool = False


def always_on(charms: Iterable[Charm]) -> tuple[Charm, ...]:
    return tuple(each for each in charms if each.always)


def switchable(charms: Sequence[Charm], book: Rulebook) -> tuple[Charm, ...]:
    """Every captain has Willpower, unless the table has written its own."""
    is_written = any(each.name.casefold() == WILLPOWER.casefold() for each in charms)
    usual = [] if is_written else [Charm(WILLPOWER, bonus=book.whole("dice.charms.willpower"))]
    return (*usual, *(each for each in charms if not each.always))


def charmed_captain(captain: Captain, charms: Sequence[Charm], book: Rulebook) -> Captain:
    doubles = [each.doubles for each in charms if each.doubles]
    own = captain.doubles or book.whole("dice.roll.double_from")
    return captain._replace(
        pool=captain.pool + sum(each.dice for each in charms),
        bonus=captain.bonus + sum(each.bonus for each in charms),
        doubles=min(own, *doubles) if doubles else captain.doubles,
    )


def charmed_sailing(sailing: Sailing, charms: Sequence[Charm], book: Rulebook) -> Sailing:
    multiplier = prod((each.multiplier for each in charms), start=sailing.ship.multiplier)
    return sailing._replace(
        ship=sailing.ship._replace(multiplier=multiplier),
        captain=charmed_captain(sailing.captain, charms, book),
    )
