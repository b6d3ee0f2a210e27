"""The source's rule of thumb for a day's run, with no dice."""

from collections.abc import Iterator
from fractions import Fraction

from travelrules.rulebook.book import Rulebook
from travelrules.rules.galleys import Galley, oar_knots, shift_hours
from travelrules.rules.sailing import Sailing, hours_under_way
from travelrules.rules.wind import force_of


def table_column(wind_knots: Fraction, book: Rulebook) -> str | None:
    force = force_of(wind_knots, book)
    if force == book.whole("daily.method.breeze_force"):
        return "breeze"
    if book.whole("daily.method.gale_from") <= force <= book.whole("daily.method.gale_to"):
        return "gale"
    return None


def beyond_the_table(ship: Sailing, book: Rulebook) -> Iterator[tuple[str, str]]:
    """Each input that the table cannot answer for, and what it stands for."""
    if table_column(ship.wind, book) is None:
        yield "wind", f"a force {force_of(ship.wind, book)} wind"
    if ship.difficulty:
        yield "difficulty", "tacking"
    if ship.multiplier != 1:
        yield "multiplier", "a speed multiplier"


def table_nm_per_day(ship: Sailing, book: Rulebook) -> Fraction:
    column = table_column(ship.wind, book)
    if isinstance(ship, Galley) and column == "breeze":
        if ship.crew == "living" and not ship.anchor:
            return book.number(f"daily.galley.{ship.ship}.breeze")
        shift = shift_hours(ship.crew, force_of(ship.wind, book), book)
        hours = min(shift, hours_under_way(ship.anchor, book))
        return oar_knots(ship.ship, ship.crew, book) * hours
    nm = book.number(f"daily.sail.{ship.rating}.{column}")
    return nm * book.share("daily.anchoring.share") if ship.anchor else nm
