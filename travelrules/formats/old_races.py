"""Upgrades a race that ended under version 2, so that it keeps the same winner."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil
from random import Random

from travelrules.formats.played import EntryInputs
from travelrules.formats.voyages import VoyageFile
from travelrules.forms.drafts import Draft, without
from travelrules.journeys.arrival import LegArrival, follow_legs
from travelrules.journeys.voyage import DEPARTURE
from travelrules.odds import TENTHS
from travelrules.odds.slow import finish
from travelrules.playing.entries import Entry
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook


def settled(inputs: Draft, book: Rulebook) -> Draft:
    """Adds the rival's played days, if the voyage is over.

    Version 2 did not play the rival's days. It drew the rival's total time from the odds, using the
    voyage's seed.
    """
    try:
        read = VoyageFile.read(without(inputs, "house", "advice"), book)
        state, rival = read.state, read.state.voyage.rival
    except InputError:
        return inputs
    if not (rival and state.has_arrived) or read.record.rivals_days:
        return inputs
    legs, odds = finish(follow_legs(rival.legs, DEPARTURE, book))
    if (tenths := odds.quantile(Random(f"rival {state.playthrough.seed}").random())) is None:
        return inputs
    played = [EntryInputs.written(each, book) for each in _entries(legs, tenths)]
    return inputs | {"rival": inputs["rival"] | {"played": played}}


def _entries(legs: Sequence[LegArrival], tenths: int) -> Iterator[Entry]:
    """Yields an entry per leg.

    Stays take their length; other legs share the rest by likely time.
    """
    stays = [0 if each.leg.moves else ceil(each.leg.length * TENTHS) for each in legs]
    likely = list(accumulate(each.leg.moves * (each.takes.likely or 0) for each in legs))
    ends = [0, *(round((tenths - sum(stays)) * each / (likely[-1] or 1)) for each in likely)]
    for at, each in enumerate(legs):
        miles = Fraction(ceil(each.leg.miles * 100), 100)
        yield Entry(at + 1, miles, stays[at] + ends[at + 1] - ends[at])
