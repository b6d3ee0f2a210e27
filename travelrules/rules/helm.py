"""Whoever steers, and the Wits+Sail roll they make."""

from fractions import Fraction

from travelrules.forms.fields import Flag, Whole
from travelrules.forms.inputs import Inputs
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import PoolOdds, Roll, pool_odds

LARGEST_POOL = 60
MOST_SUCCESSES = 120


class Helm(Inputs):
    pool = Whole("Dice pool", 1, LARGEST_POOL, "6", units=("dice", "d"), hint="Wits+Sail")
    extra = Flag("An extra is at the helm")
    bonus = Whole("Bonus successes", 0, 30, "0", hint="Willpower, Charms")

    def odds(self, book: Rulebook) -> PoolOdds:
        return pool_odds(self.pool, self.extra, book)

    def with_bonus(self, roll: Roll) -> Roll:
        return roll._replace(botch=roll.botch and not self.bonus)

    def botch_chance(self, book: Rulebook) -> Fraction:
        odds = self.odds(book)
        return Fraction(0 if self.bonus else odds.botches, odds.total)
