"""What ships and boats both say about a current and a pilot."""

from travelrules.journeys.legs.leg import Stall
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import Captain
from travelrules.rules.rivers import Stream
from travelrules.text.phrases import show


def describe_stream(stream: Stream) -> str:
    return f", {stream.direction} in a current of {show(stream.mph)} mph" if stream.mph else ""


def current_stall(stream: Stream, remedy: str, book: Rulebook) -> Stall | None:
    if stream.added_mph(book) >= 0:
        return None
    cause = f"the current of {show(stream.mph)} mph cancels all headway"
    return Stall(cause, f"{remedy} or slacker water, or go by road.")


def pilot_stall(pilot: Captain, difficulty: int, book: Rulebook) -> Stall | None:
    if not pilot.misses_by(difficulty, pilot.odds(book).median):
        return None
    cause = f"difficulty {difficulty} is too much for the pilot"
    return Stall(cause, "Find a better pilot, or safer water.")
