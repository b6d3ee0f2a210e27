"""Describes a route in a few words: the ways that it uses, and where the traveller changes."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from travelrules.text.phrases import listed
from travelrules.world.geography import mid_sentence
from travelrules.world.sections import Route, Section, meeting_of

KINDS = ("sea", "river", "road", "trail", "air")
MOST_CHANGES_TOLD = 3


def by_lines(sections: Sequence[Section]) -> str:
    """Names what some sections go over, as in `by sea and river` or `across country`."""
    kinds = {each.kind for each in sections if not each.terrain}
    by = f"by {listed([kind for kind in KINDS if kind in kinds])}" if kinds else ""
    wild = "across country" if any(each.terrain for each in sections) else ""
    return " and ".join(filter(None, [by, wild]))


def hired_as(section: Section) -> str:
    """Says what a traveller does on a section that is hired. It is blank for any other."""
    if not section.is_hired:
        return ""
    return "take ship" if section.is_afloat else "ride"


def means_hired(sections: Iterable[Section]) -> list[str]:
    return sorted({hired_as(each) for each in sections if each.is_hired})


def _how_far(stage: Route, following: Section, via: Sequence[str]) -> str:
    last = stage.sections[-1]
    calls = [mid_sentence(at.destination) for at in stage.sections[:-1] if at.destination in via]
    way = f"by way of {listed(calls)} " if calls else ""
    if last.destination:
        return f"{way}to {mid_sentence(last.destination)}"
    return f"{stage.on.ruler.show(stage.miles)} {way}to {meeting_of(last, following)}"


def itinerary(found: Route, via: Sequence[str] = ()) -> str:
    """Describes a route, as in `by sea and river` or `by sea to the Lap, then ride`."""
    stages = [(hired, list(sections)) for hired, sections in groupby(found.sections, hired_as)]
    if len(stages) == 1:
        hired = {"take ship": ", in a hired ship", "ride": ", on hired horses", "": ""}
        return f"{by_lines(found.sections)}{hired[stages[0][0]]}"
    words = [
        f"{hired or by_lines(sections)} "
        + _how_far(Route(tuple(sections), found.on), following[0], via)
        for (hired, sections), (_, following) in pairwise(stages)
    ]
    if len(words) > MOST_CHANGES_TOLD:
        return f"{by_lines(found.sections)}, changing {len(words)} times"
    return f"{', '.join(words)}, then {stages[-1][0] or by_lines(stages[-1][1])}"
