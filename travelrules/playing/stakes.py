"""The stakes of today's storm roll: how making or missing it moves the day of arrival."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from travelrules.journeys.arrival import follow_legs
from travelrules.journeys.calendar import day_number
from travelrules.journeys.leg_odds import estimate_days
from travelrules.odds.slow import Slow
from travelrules.playing.entries import PlannedDay
from travelrules.playing.progress import fold
from travelrules.playing.state import PlayState
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Roll


def storm_stakes(
    state: PlayState, switched_on: Sequence[str], book: Rulebook
) -> Slow[dict[str, int]]:
    """Returns the likely day of arrival if the roll is `made`, and if it is `missed`.

    Each is computed from the median of the rolls with that result, with these Charms on.
    """
    today, stakes = state.today and state.today.with_any_of(switched_on, book), dict[str, int]()
    if not (today and today.wind and (call := today.call(book)) and call.storm):
        return stakes
    chances = call.captain.odds(book).chances()
    for name, is_missed in [("made", False), ("missed", True)]:
        rolls = [
            each
            for each in chances
            if bool(call.captain.misses_by(call.storm, each[0])) == is_missed
        ]
        if is_missed and not rolls:
            break
        # A stunt may make a roll that the dice alone cannot.
        rolls = rolls or [(call.storm, chances[0][1])]
        running = list(accumulate(chance for _, chance in rolls))
        middle = rolls[bisect_left(running, running[-1] / 2)][0]
        entries = today.travel(book, PlannedDay(roll=Roll((), middle, botch=False)))
        position = fold(entries, today.progress).position(state.voyage.legs)
        _, tenths = yield from follow_legs(state.voyage.legs, position, book)
        if (likely := estimate_days(tenths, book).likely) is None:
            return {}
        stakes[name] = day_number(likely)
    return stakes
