"""Whoever steers, and the Wits+Sail roll they make."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import PoolOdds, RandomSource, Roll, pool_odds, read_faces, roll_pool
from travelrules.text.phrases import count


class Captain(NamedTuple):
    """A ship's captain, or a boat's pilot."""

    pool: int
    is_extra: bool = False
    bonus: int = 0
    doubles: int | None = None
    """The lowest face that she doubles, if that is not as the rules have it."""

    def doubles_from(self, book: Rulebook) -> int | None:
        return None if self.is_extra else self.doubles or book.whole("dice.roll.double_from")

    def pool_words(self) -> str:
        doubles = f" with double {self.doubles}s" if self.doubles and not self.is_extra else ""
        return count(self.pool, "die", "dice") + doubles

    def odds(self, book: Rulebook) -> PoolOdds:
        """Returns the odds of the roll, in which a bonus rules out a botch."""
        odds = pool_odds(self.pool, self.doubles_from(book), book)
        return odds._replace(botches=0) if self.bonus else odds

    def botch_chance(self, book: Rulebook) -> Fraction:
        odds = self.odds(book)
        return Fraction(odds.botches, odds.total)

    def counted(self, roll: Roll, book: Rulebook) -> Roll:
        """Returns a roll as it counts: with this captain's doubles, and no botch with a bonus."""
        if roll.faces:
            roll = read_faces(roll.faces, self.doubles_from(book), book)
        return roll._replace(botch=roll.botch and not self.bonus)

    def roll(self, source: RandomSource, book: Rulebook) -> Roll:
        return self.counted(roll_pool(self.pool, self.doubles_from(book), source, book), book)

    def misses_by(self, difficulty: int, successes: int) -> int:
        return max(0, difficulty - successes - self.bonus)


USUAL_CAPTAIN = Captain(6)
