"""A chase played hour by hour, including the manoeuvres, which the computed odds leave out."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from travelrules.journeys.chase import Chase, ChaseEnding, ChaseOdds, Runner, chase_odds
from travelrules.odds.slow import Slow
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import charmed_sailing
from travelrules.rules.dice import Roll
from travelrules.rules.galleys import oar_knots, shift_hours
from travelrules.rules.rivers import pilot_penalty
from travelrules.rules.sailing import standstill
from travelrules.rules.units import ZERO
from travelrules.rules.wind import force_of

Side = Literal["quarry", "pursuer"]
SIDES: tuple[Side, Side] = ("quarry", "pursuer")
MANOEUVRES = {
    "crowd": "Crowd on sail",
    "shoals": "Run the shoals",
    "stand-off": "Stand off",
    "lighten": "Lighten ship",
    "ram": "Ramming speed",
}


class Effort(NamedTuple):
    """One ship's roll, manoeuvre and resulting speed in one hour."""

    roll: Roll | None = None
    manoeuvre: str | None = None
    knots: Fraction | None = None
    aground: bool = False
    charms: tuple[str, ...] = ()
    """The names of the Charms that were switched on for the hour."""


class Hour(NamedTuple):
    """One played hour: what each ship did, and the gap at its end."""

    gap_nm: Fraction
    quarry: Effort = Effort()
    pursuer: Effort = Effort()
    wind_knots: Fraction | None = None
    shoals: int | None = None
    """The difficulty of the shoals, if the quarry ran them."""

    def effort(self, side: Side) -> Effort:
        return self.quarry if side == "quarry" else self.pursuer


class Pursuit(NamedTuple):
    """A chase and the hours played so far."""

    chase: Chase
    played: tuple[Hour, ...] = ()

    @property
    def gap_nm(self) -> Fraction:
        return self.played[-1].gap_nm if self.played else self.chase.lead_nm

    @property
    def ending(self) -> ChaseEnding | None:
        if self.played and self.played[-1].pursuer.aground:
            return "escaped"
        if self.gap_nm <= 0 or (self.played and self.played[-1].quarry.aground):
            return "caught"
        if self.gap_nm > self.chase.sight_nm:
            return "out of sight"
        return "escaped" if len(self.played) >= self.chase.hours else None

    def odds(self, book: Rulebook) -> Slow[ChaseOdds]:
        quarry, pursuer = (self.runner(side, book) for side in SIDES)
        chase, hours = self.chase._replace(quarry=quarry, pursuer=pursuer), len(self.played)
        return chase_odds(chase, hours, self.gap_nm, self.ending, book)

    def runner(self, side: Side, book: Rulebook, charms: Sequence[str] = ()) -> Runner:
        """Returns one side's ship with the effects of its past manoeuvres, and these Charms on."""
        runner = self.chase.quarry if side == "quarry" else self.chase.pursuer
        on = [each for each in runner.charms if each.name in charms]
        runner = runner._replace(sailing=charmed_sailing(runner.sailing, on, book))
        made = self._manoeuvres(side)
        if "lighten" in made:
            runner = _lightened(runner, book)
        return runner._replace(resting_hour=made.index("ram") + 1) if "ram" in made else runner

    def choices(self, side: Side, shoals: int, book: Rulebook) -> Iterator[str]:
        """Yields the manoeuvres open to a side next hour. `shoals` is 0 if none are run."""
        moving = self.moving(book)
        if side not in moving:
            return
        runner, made = self.runner(side, book), self._manoeuvres(side)
        if runner.sailing.can_carry_sail(force_of(self.chase.wind_knots, book), book):
            yield "crowd"
        # The shoals are for shaking off a pursuer, so they need both ships to be moving.
        if (side == "quarry" or shoals) and len(moving) == len(SIDES):
            yield "shoals" if side == "quarry" else "stand-off"
        if "lighten" not in made:
            yield "lighten"
        rows = self.chase.rows(runner, len(self.played), book)
        if rows and runner.sailing.ship.crew == "living" and "ram" not in made:
            yield "ram"

    def why_still(self, side: Side, book: Rulebook) -> str:
        """Says why no roll can move a side's ship in the next hour. Blank if a roll can."""
        runner = self.runner(side, book)
        ship, wind_knots = runner.sailing.ship, self.chase.wind_knots
        cause = standstill(runner.sailing, wind_knots, book)
        if cause and ship.multiplier and shift_hours(ship, force_of(wind_knots, book), book):
            rows = self.chase.rows(runner, len(self.played), book)
            return "" if rows else f"{cause} while the rowers rest"
        return cause

    def moving(self, book: Rulebook) -> list[Side]:
        """Returns the sides whose ships can move in the next hour."""
        return [side for side in SIDES if not self.why_still(side, book)]

    def before_the_last_hour(self) -> "Pursuit":
        """Returns the chase as it stood when its last hour began, in that hour's wind."""
        *earlier, last = self.played
        wind_knots = self.chase.wind_knots if last.wind_knots is None else last.wind_knots
        return Pursuit(self.chase._replace(wind_knots=wind_knots), tuple(earlier))

    def why_she_made_no_way(self, side: Side, book: Rulebook) -> str:
        """Says why a side's ship did not move in the last hour, judged by that hour's wind."""
        before, last = self.before_the_last_hour(), self.played[-1]
        roll, manoeuvre, *_ = last.effort(side)
        captain = self.runner(side, book, last.effort(side).charms).sailing.captain
        if cause := before.why_still(side, book):
            return cause
        if roll and captain.misses_by(before.chase.storm_difficulty(book), roll.successes):
            return "missed the storm roll"
        if manoeuvre == "crowd":
            return "lost a spar or a sail"
        return "was held up in the shoals" if last.shoals else ""

    def next_hour(self, quarry: Effort, pursuer: Effort, shoals: int, book: Rulebook) -> Hour:
        """Resolves an hour from both efforts. `shoals` counts only if the quarry runs them."""
        in_shoals = shoals if quarry.manoeuvre == "shoals" else 0
        stands_off = pursuer.manoeuvre == "stand-off"
        fleeing = self._made("quarry", quarry, in_shoals, book)
        following = self._made("pursuer", pursuer, 0 if stands_off else in_shoals, book)
        gap = self.gap_nm + (fleeing.knots or ZERO) - (following.knots or ZERO)
        if gap < 0 or (fleeing.aground and not following.aground):
            gap = ZERO
        return Hour(gap, fleeing, following, self.chase.wind_knots, in_shoals or None)

    def _manoeuvres(self, side: Side) -> list[str | None]:
        return [hour.effort(side).manoeuvre for hour in self.played]

    def _made(self, side: Side, effort: Effort, shoals: int, book: Rulebook) -> Effort:
        """Returns an effort with its roll counted, its speed, and whether the ship ran aground."""
        assert effort.roll is not None
        runner = self.runner(side, book, effort.charms)
        if effort.manoeuvre == "lighten":
            runner = _lightened(runner, book)
        captain = runner.sailing.captain
        roll = captain.counted(effort.roll, book)
        if shoals and roll.botch:
            return effort._replace(roll=roll, knots=ZERO, aground=True)
        knots = self._knots(runner, effort.manoeuvre, roll.successes, book)
        knots *= 1 - pilot_penalty(captain.misses_by(shoals, roll.successes), book)
        return effort._replace(roll=roll, knots=knots)

    def _knots(
        self, runner: Runner, manoeuvre: str | None, successes: int, book: Rulebook
    ) -> Fraction:
        chase, sailing = self.chase, runner.sailing
        if sailing.captain.misses_by(chase.storm_difficulty(book), successes):
            return ZERO
        rowing = chase.rows(runner, len(self.played), book)
        usual = chase.knots(sailing, rowing, successes, book)
        if manoeuvre == "crowd":
            if sailing.captain.misses_by(book.whole("chase.crowd.successes"), successes):
                return ZERO
            sail = chase.knots(sailing, False, successes, book) * book.number("chase.crowd.times")
            return max(sail, oar_knots(sailing.ship, book)) if rowing else sail
        if manoeuvre == "ram":
            ramming = book.number(f"galley.oars.{sailing.ship.galley}.ramming")
            return max(usual, ramming * sailing.ship.multiplier)
        return usual * book.share("chase.shoals.stand_off") if manoeuvre == "stand-off" else usual


def _lightened(runner: Runner, book: Rulebook) -> Runner:
    ship = runner.sailing.ship
    lighter = ship._replace(multiplier=ship.multiplier * book.number("chase.lighten.times"))
    return runner._replace(sailing=runner.sailing._replace(ship=lighter))
