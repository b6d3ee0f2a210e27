"""The table's own Charms, and what they add to a roll at the helm (`dice.charms`)."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from travelrules.problems import InputError, Problem, quote
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.sailing import Sailing
from travelrules.text.phrases import count, listed, show

WILLPOWER = "Willpower"


class Charm(NamedTuple):
    name: str
    dice: int = 0
    bonus: int = 0
    doubles: int | None = None
    multiplier: Fraction = Fraction(1)
    always: bool = False

    @property
    def is_willpower(self) -> bool:
        return self.name.casefold() == WILLPOWER.casefold()


def always_on(charms: Iterable[Charm]) -> tuple[Charm, ...]:
    return tuple(each for each in charms if each.always)


def switchable(charms: Sequence[Charm], book: Rulebook) -> tuple[Charm, ...]:
    """Returns the Charms that can be switched on for one roll."""
    return tuple(each for each in with_willpower(charms, book) if not each.always)


def with_willpower(charms: Sequence[Charm], book: Rulebook) -> tuple[Charm, ...]:
    """Adds the Willpower that every captain has, unless the table has written its own."""
    if any(each.is_willpower for each in charms):
        return tuple(charms)
    return Charm(WILLPOWER, bonus=book.whole("dice.charms.willpower")), *charms


def charms_named(names: Sequence[str], offered: Sequence[Charm]) -> tuple[Charm, ...]:
    """Picks Charms by name, in any letter case, and refuses a name that is not offered."""
    by_name = {each.name.casefold(): each for each in offered}
    for name in names:
        if name.casefold() not in by_name:
            others = f" Use {listed((each.name for each in offered), 'or')}." if offered else ""
            raise InputError(Problem(f"{quote(name)} cannot be switched on now.{others}", "charms"))
    wanted = {name.casefold() for name in names}
    return tuple(charm for name, charm in by_name.items() if name in wanted)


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


def describe_charm(charm: Charm) -> str:
    """Says what a Charm gives, as in `4 dice, always on`."""
    gifts = [
        charm.dice and count(charm.dice, "die", "dice"),
        charm.bonus and count(charm.bonus, "success", "successes"),
        charm.doubles and f"double {charm.doubles}s",
        charm.multiplier != 1 and f"{show(charm.multiplier)} times the speed",
        charm.always and "always on",
    ]
    return ", ".join(str(each) for each in gifts if each) or "nothing yet"
