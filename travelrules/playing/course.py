"""Works out the legs as they are really travelled, after any turns and any time lost in port."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import Voyage
from travelrules.odds import TENTHS
from travelrules.playing.record import Record
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import ZERO
from travelrules.world.geography import mid_sentence
from travelrules.world.geometry import split_line


def course_of(record: Record, book: Rulebook) -> Voyage:
    """Builds a record's voyage, with each leg cut to the part of it that is travelled."""
    voyage = record.plan.voyage(book, record.rivals_course)
    legs = tuple(_as_travelled(record, voyage)) or voyage.legs
    if (hunter := voyage.rival) and hunter.hunts:
        wake = (
            ours._replace(way=hers.way, length=ours.miles)
            for ours, hers in zip(legs, hunter.legs, strict=True)
        )
        voyage = voyage._replace(rival=hunter._replace(legs=tuple(wake)))
    return voyage._replace(legs=legs, name=voyage.name or _by_its_ends(legs))


def _as_travelled(record: Record, voyage: Voyage) -> Iterator[Leg]:
    """Yields each leg with its length and track cut to the part that is travelled."""
    legs, left = voyage.legs, {turn.after for turn in record.turns}
    left_midway = {turn.after for turn in record.turns if turn.midway}
    covered, lost = defaultdict[int, Fraction](Fraction), defaultdict[int, Fraction](Fraction)
    stays = {number for number, leg in enumerate(legs, 1) if not leg.moves}
    for _, entry, _ in record.played:
        if entry.leg in stays:
            (lost if entry.cause else covered)[entry.leg] += Fraction(entry.tenths, TENTHS)
        elif left:
            covered[entry.leg] += entry.run
    reached: dict[str | None, Fraction] = {}
    previous = None
    for number, (plan, leg) in enumerate(zip(record.plan.legs, legs, strict=False), 1):
        whole = plan.rest_of or plan.id
        start = min(reached.get(whole, ZERO), leg.length)
        end = min(leg.length, start + covered[number]) if plan.id in left else leg.length
        reached[whole] = end
        if leg.track and end - start < leg.length:
            track = split_line(leg.track, float(end / leg.length))[0]
            leg = leg._replace(track=tuple(split_line(track, float(start / (end or 1)))[1]))
        if start:
            leg = leg._replace(origin=None)
        if leg.moves and plan.id in left_midway:
            leg = leg._replace(destination=None, is_cut_short=True)
        if previous in left and not (plan.moves or plan.name):
            leg = leg._replace(title=voyage.halt(number - 1).capitalize())
        previous = plan.id
        # Time lost in port does not count towards the stay, so the stay grows by that much.
        yield leg._replace(length=end - start + lost[number])


def _by_its_ends(legs: Sequence[Leg]) -> str | None:
    """Names a voyage by where it starts and ends, if those are known."""
    moving = [leg for leg in legs if leg.moves]
    if not (moving and (start := moving[0].origin)):
        return None
    end = moving[-1].destination
    return f"{start} to {mid_sentence(end)}" if end else f"From {mid_sentence(start)}"
