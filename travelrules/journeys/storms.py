"""The storm roll, which voyages and chases both make."""

from fractions import Fraction

from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import force_of, is_storm


def storm_difficulty(wind_knots: Fraction, book: Rulebook) -> int:
    """What the captain's successes and bonus must reach in this wind: 0 below a gale."""
    force = force_of(wind_knots, book)
    return max(0, force - book.whole("voyage.storm.less")) if is_storm(force, book) else 0
