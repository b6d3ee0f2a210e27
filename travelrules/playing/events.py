"""Which prompt a day brings."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from travelrules.journeys.day import Happening
from travelrules.journeys.legs.leg import Setting
from travelrules.playing.entries import Entry
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import RandomSource
from travelrules.rules.wind import force_of

MISHAP_OCCASIONS: dict[Happening, str] = {
    "damaged": "wrecked",
    "aground": "grounding",
    "collision": "collision",
    "botch": "botch",
}
"""A day with several has the first."""
LIGHT_AIR = 1


class Prompt(NamedTuple):
    title: str
    """Safe to show the players."""
    text: str = ""
    roll: str = ""
    lose_days: Fraction | None = None
    chase: str = ""
    """`pursued` or `pursuing`, if it may start one."""
    occasion: str = ""


@lru_cache(maxsize=4)
def prompts(book: Rulebook) -> dict[str, Prompt]:
    return {
        name: Prompt(
            each["title"],
            each["text"],
            each.get("roll", ""),
            Fraction(each["lose"]) if "lose" in each else None,
            each.get("chase", ""),
            occasion,
        )
        for occasion, named in book.data["prompts"].items()
        for name, each in named.items()
    }


def prompt_of(event: str, book: Rulebook) -> Prompt:
    """An event that the rules do not name is the Storyteller's own words."""
    return prompts(book).get(event) or Prompt(event)


def event_for(
    entry: Entry, setting: Setting, earlier: Sequence[str], source: RandomSource, book: Rulebook
) -> str | None:
    by_chance = source() < book.share("events.chance.share")
    if by_chance or any(flag in MISHAP_OCCASIONS for flag in entry.flags):
        return draw_event(occasion_of(entry, setting, book), earlier, source, book)
    return None


def occasion_of(entry: Entry, setting: Setting, book: Rulebook) -> str:
    for flag, occasion in MISHAP_OCCASIONS.items():
        if flag in entry.flags:
            return occasion
    if setting == "sea" and "gale" in entry.flags:
        return "storm"
    if setting == "sea" and entry.wind and force_of(entry.wind.knots, book) <= LIGHT_AIR:
        return "calm"
    return setting


def draw_event(
    occasion: str, earlier: Sequence[str], source: RandomSource, book: Rulebook
) -> str | None:
    """One of those that this voyage has met least."""
    names = book.data["prompts"].get(occasion, {})
    met = Counter(earlier)
    fewest = min((met[name] for name in names), default=0)
    fresh = [name for name in names if met[name] == fewest]
    return fresh[int(source() * len(fresh))] if fresh else None
