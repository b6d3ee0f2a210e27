"""The source's rule of thumb for a day's run, with no dice."""

from fractions import Fraction

from travelrules.rulebook.book import Rulebook
from travelrules.rules.galleys import oar_knots, rowing_hours
from travelrules.rules.sailing import Sailing
from travelrules.rules.wind import force_of


def table_column(wind_knots: Fraction, book: Rulebook) -> str | None:
    force = force_of(wind_knots, book)
    if force == book.whole("daily.method.breeze_force"):
        return "breeze"
    if book.whole("daily.method.gale_from") <= force <= book.whole("daily.method.gale_to"):
        return "gale"
    return None


def table_nm_per_day(sailing: Sailing, wind_knots: Fraction, book: Rulebook) -> Fraction:
    ship, column = sailing.ship, table_column(wind_knots, book)
    if ship.galley and column == "breeze":
        if ship.crew == "living" and not sailing.anchors:
            return book.number(f"daily.galley.{ship.galley}.breeze")
        return oar_knots(ship, book) * rowing_hours(sailing, force_of(wind_knots, book), book)
    nm = book.number(f"daily.sail.{ship.rating}.{column}")
    return nm * book.share("daily.anchoring.share") if sailing.anchors else nm
