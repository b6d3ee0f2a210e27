"""Two ships, one wind, and the gap between them hour by hour."""

from collections.abc import Iterator
from fractions import Fraction
from math import floor
from typing import NamedTuple

from travelrules.forms.fields import Choice, Whole
from travelrules.forms.inputs import Group
from travelrules.journeys.grid import Outcomes, choose_cell, likeliest, place
from travelrules.journeys.spread import Move, Spread
from travelrules.odds.slow import Slow
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.galleys import CREWS, oar_knots, shift_hours
from travelrules.rules.sailing import ZERO, Sea, Ship, optional_rating, sailing_speed
from travelrules.rules.units import HOURS, HOURS_IN_A_DAY, Distance, miles_in
from travelrules.rules.wind import force_of

CELL_BUDGET = 20_000_000
"""Cells times outcomes times hours."""
FEWEST_CELLS = 4000


class Chaser(Ship):
    rating = optional_rating()
    ship = Choice("Hull", lambda book: {"": "Sails only"} | book.names("galley.oars")).optional()
    crew = Choice("Rowers", CREWS, "living", hint="For a galley")

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.ship is None and self.crew != "living":
            yield Problem("Only a galley has rowers. Choose one, or a living crew.", "ship")

    def rated(self, book: Rulebook) -> "Chaser":
        """With the usual rating for her kind, if she was given none."""
        usual = book.text("galley.rating.usual") if self.ship else Ship.fields["rating"].default
        return self if self.rating else self.replace(rating=int(usual))


class Chase(Sea):
    lead = Distance("Quarry's lead", hint="Miles, nm or km")
    sight = Distance("Range of sight", hint="Blank: by the rules").optional()
    hours = Whole("Hours until she escapes", 1, 48, "{chase.ending.hours}", units=HOURS)
    quarry = Group("Quarry", Chaser)
    pursuer = Group("Pursuer", Chaser)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if self.sight is not None and self.sight < self.lead:
            yield Problem("The range of sight cannot be less than the lead.", "sight")


class ChaseOdds(NamedTuple):
    caught_chance: float
    out_of_sight_chance: float
    escaped_chance: float
    caught_by_hour: list[float]
    out_of_sight_by_hour: list[float]
    likely_hour: int | None
    """Half of all catches are made by this hour."""
    quarry_knots: float
    pursuer_knots: float
    closing_knots: float
    """Speeds are means, in the first hour."""
    sight_miles: Fraction


def rows_in(ship: Chaser, chase: Chase, hour: int, book: Rulebook) -> bool:
    shift = shift_hours(ship.crew, force_of(chase.wind, book), book)
    return ship.ship is not None and hour % HOURS_IN_A_DAY < shift


def _speeds(ship: Chaser, chase: Chase, rowing: bool, book: Rulebook) -> Outcomes:
    oars = oar_knots(ship.ship, ship.crew, book) * ship.multiplier if ship.ship and rowing else ZERO
    speeds: dict[Fraction, float] = {}
    for successes, chance in ship.odds(book).chances():
        knots = max(oars, sailing_speed(ship, chase, successes, book).knots)
        speeds[knots] = speeds.get(knots, 0) + float(chance)
    return list(speeds.items())


def chase_odds(chase: Chase, book: Rulebook) -> Slow[ChaseOdds]:
    nm = miles_in("nm", book)
    lead = chase.lead / nm
    usual_sight = max(
        book.number("chase.ending.sight"), lead * book.number("chase.ending.sight_leads")
    )
    sight = usual_sight if chase.sight is None else chase.sight / nm

    ships = {1: chase.quarry.rated(book), -1: chase.pursuer.rated(book)}
    phases = [
        [(sign, rows_in(ship, chase, hour, book)) for sign, ship in ships.items()]
        for hour in range(chase.hours)
    ]
    # What each ship, rowing or not, adds to the gap in an hour.
    gains = {
        (sign, rowing): [
            (sign * knots, p) for knots, p in _speeds(ships[sign], chase, rowing, book)
        ]
        for sign, rowing in dict.fromkeys(phase for hour in phases for phase in hour)
    }
    cell = _cell(list(gains.values()), sight, chase.hours)
    strides = {phase: likeliest(outcomes) for phase, outcomes in gains.items()}
    moves = {phase: Move(place(gains[phase], strides[phase], cell)) for phase in gains}

    gap, origin = Spread.of([1]), lead
    caught, lost = [0.0], [0.0]
    for hour, both in enumerate(phases):
        for phase in both:
            gap = gap.moved([moves[phase]])
            origin += strides[phase]
        alongside, horizon = floor(-origin / cell) + 1, floor((sight - origin) / cell) + 1
        caught.append(caught[-1] + gap.below(alongside).total())
        lost.append(lost[-1] + gap.at_least(horizon).total())
        gap = gap.at_least(alongside).below(horizon)
        yield (hour + 1) / chase.hours

    total = caught[-1] + lost[-1] + gap.total()
    by_hour = [each / total for each in caught[1:]]
    quarry, pursuer = (abs(sum(float(v) * p for v, p in gains[phase])) for phase in phases[0])
    return ChaseOdds(
        by_hour[-1],
        lost[-1] / total,
        gap.total() / total,
        by_hour,
        [each / total for each in lost[1:]],
        next((n for n, each in enumerate(by_hour, 1) if each >= by_hour[-1] / 2 > 0), None),
        quarry,
        pursuer,
        round(pursuer - quarry, 12),
        sight * nm,
    )


def _cell(gains: list[Outcomes], sight: Fraction, hours: int) -> Fraction:
    swing = sum(max(outcomes)[0] - min(outcomes)[0] for outcomes in gains)
    window = float(min(sight, swing * hours) + swing) or 1.0
    affordable = CELL_BUDGET / (hours * 2 * sum(map(len, gains)))
    gaps = []
    for outcomes in gains:
        stride = likeliest(outcomes)
        gaps += [(value - stride, chance) for value, chance in outcomes]
    return choose_cell(gaps, window / max(FEWEST_CELLS, min(affordable, 100_000)))[0]
