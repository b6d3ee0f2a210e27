"""Why a leg crawls or never arrives, and what would help."""

from travelrules.journeys.legs.leg import Leg, Stall, Way
from travelrules.journeys.prospects import prospects
from travelrules.rulebook.book import Rulebook

ROUNDING = 1e-9


def stall_of(leg: Leg, book: Rulebook) -> Stall | None:
    """The first suspect whose removal ends the crawl, or else the one whose removal helps most."""
    enough = max(float(book.number("voyage.stalled.crawl")) - ROUNDING, ROUNDING)

    def run_up_to_enough(way: Way) -> float:
        return min(enough, prospects(way, book).mean_run)

    if not leg.moves or run_up_to_enough(leg.way) == enough:
        return None
    return max(leg.way.suspects(book), key=lambda suspect: run_up_to_enough(suspect[1]))[0]
