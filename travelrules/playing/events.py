"""What a played day brings: the places that it passes, and its event if it has one."""

from collections.abc import Iterable
from fractions import Fraction
from math import dist
from typing import NamedTuple

from travelrules.journeys.bearings import fix_of, places_passed, region_of
from travelrules.journeys.calendar import season_of_day
from travelrules.journeys.day import Happening
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import Position
from travelrules.playing.entries import Entry
from travelrules.playing.progress import CHANCE_DICE, ORDER_DICE, PastEvent, Playthrough, Progress
from travelrules.playing.prompts import SEAMANSHIP, Prompt, Scene, prompt_of, prompts
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import RandomSource
from travelrules.rules.units import ZERO
from travelrules.rules.wind import force_of
from travelrules.world.gazetteer import places_on
from travelrules.world.geography import Map, Place
from travelrules.world.geometry import Point
from travelrules.world.ground import ground_of

MISHAP_OCCASIONS: dict[Happening, str] = {
    "damaged": "wrecked",
    "aground": "grounding",
    "collision": "collision",
    "botch": "botch",
}
"""The prompt occasion for each mishap. A day with several mishaps uses the first listed."""
LIGHT_AIR = 1


def open_threads(events: Iterable[PastEvent]) -> dict[str, PastEvent]:
    """Returns the key of each pending sequel, with the event that leads to it."""
    waiting: dict[str, PastEvent] = {}
    for each in events:
        waiting.pop(each.event, None)
        if each.sequel:
            waiting[each.sequel] = each
    return waiting


def _surroundings(spot: Point | None, on: Map | None, book: Rulebook) -> tuple[str, str]:
    """Returns the waters and the terrain at a spot on a map. Off the chart, both are blank."""
    if not (spot and on and on.is_of_creation and (ground := ground_of(book))):
        return "", ""
    here, within = on.fit.point(spot), float(book.number("events.ties.coast"))
    is_by_a_place = any(dist(here, each.at) <= within for each in places_on(on, book))
    waters = "coast" if is_by_a_place or ground.is_near_land(here, within) else "open"
    return waters, ground.terrain_at(here) or ""


class Outing(NamedTuple):
    """A played entry with the progress before it, for finding its places and drawing its event."""

    playthrough: Playthrough
    dawn: Progress
    entry: Entry
    book: Rulebook

    @property
    def _leg(self) -> Leg:
        return self.playthrough.voyage.legs[self.entry.leg - 1]

    @property
    def _start(self) -> Fraction:
        """The miles along its leg at which the day began."""
        return self.dawn.on_leg(self.entry.leg).leg_miles

    @property
    def places_passed(self) -> list[Place]:
        return self._passed(self._start, self._start + self.entry.run)

    @property
    def places_raised(self) -> list[Place]:
        """The places passed today for the first time. At sea, passing one can take days."""
        return self._raised(self._start)

    def _raised(self, start: Fraction) -> list[Place]:
        passed = self._passed(start, self._start + self.entry.run)
        passed = [each for each in passed if each.name not in self.dawn.passed]
        return passed and [each for each in passed if each not in self._passed(ZERO, start)]

    def _passed(self, start: Fraction, end: Fraction) -> list[Place]:
        legs, on = self.playthrough.voyage.legs, self.playthrough.on
        return places_passed(legs, self.entry.leg - 1, (start, end), on, self.book)

    def with_its_places(self, skipped: Fraction = ZERO) -> Entry:
        """Returns the entry with the places that it passed, where it ended, and any landfall.

        It also takes the places in any miles before it that a correction has `skipped`.
        """
        voyage, entry, dusk = self.playthrough.voyage, self.entry, self.dawn.after(self.entry)
        if not (self._leg.moves and self._leg.length and entry.run):
            return entry
        position = Position(dusk.leg_ends, min(dusk.leg_miles, self._leg.length))
        fix = fix_of(voyage, position, self.playthrough.on, self.book, for_players=True)
        names = (each.name for each in self._raised(self._start - skipped) if each.is_charted)
        return entry._replace(
            passed=tuple(dict.fromkeys([*entry.passed, *names])),
            ended=fix and fix.words(self._leg, voyage.ruler),
            landfall=dusk.leg_miles >= self._leg.length,
        )

    def event(self, spare_successes: int) -> str | None:
        """Returns the key of the day's event, or None if it has none.

        A mishap comes first, then a thread's sequel, fine seamanship and a chance event.
        """
        if MISHAP_OCCASIONS.keys().isdisjoint(self.entry.flags):
            if sequel := self._sequel():
                return sequel
            if self._earns_a_stroke(spare_successes) and (strokes := self.in_order(SEAMANSHIP)):
                return strokes[0]
            chance = self.book.share("events.chance.share")
            if self._setting == "road":
                chance *= self.book.share("events.chance.land")
            if self._dice(CHANCE_DICE)() >= chance:
                return None
        return next(iter(self.in_order(self.occasion)), None)

    @property
    def occasion(self) -> str:
        """The kind of day, which decides the prompts to draw from: a mishap, weather or setting."""
        flags, wind = self.entry.flags, self.entry.wind
        for flag, occasion in MISHAP_OCCASIONS.items():
            if flag in flags:
                return occasion
        if self._setting == "sea" and "gale" in flags:
            return "storm"
        if self._setting == "sea" and wind and force_of(wind.knots, self.book) <= LIGHT_AIR:
            return "calm"
        return self._setting

    def in_order(self, occasion: str) -> list[str]:
        """Returns the keys of the prompts that suit: the one that is drawn, and then each reroll's.

        The order comes from the seed, so no reroll has to be remembered.
        """
        suitable, source = self._suitable(occasion), self._dice(ORDER_DICE)
        wants_own = source() < self.book.share("events.ties.own")
        wants_local = source() < self.book.share("events.ties.local")

        def rank(key: str) -> tuple[bool, bool, float]:
            prompt = suitable[key]
            is_passed_over = not prompt.own and bool(prompt.regions) != wants_local
            return bool(prompt.own) != wants_own, is_passed_over, source()

        keys = sorted(suitable, key=rank)
        return keys[:1] + sorted(keys[1:], key=lambda key: not suitable[key].own)

    def choices(self) -> dict[str, Prompt]:
        """Returns the other prompts that suit, by title, with the table's own first.

        The table's own are offered in any weather and after any mishap, as they name neither.
        """
        own = {key: each for key, each in self._suitable(self._setting).items() if each.own}
        others = (own | self._suitable(self.occasion)).items()
        in_order = sorted(others, key=lambda pair: (not pair[1].own, pair[1].title.casefold()))
        return {key: each for key, each in in_order if key != self.entry.event_key}

    def _suitable(self, occasion: str) -> dict[str, Prompt]:
        """Returns the fitting prompts that are new to this voyage. A mishap's may come again."""
        scene, met = self._scene(), {each.event for each in self.dawn.events}
        fitting = {
            key: each
            for key, each in prompts(self.book).items()
            if occasion in each.occasions and each.fits(scene)
        }
        fresh = {key: each for key, each in fitting.items() if met.isdisjoint((key, each.title))}
        return fresh or (fitting if occasion in MISHAP_OCCASIONS.values() else {})

    def _dice(self, offset: int) -> RandomSource:
        return self.playthrough.dice(self.dawn.on_leg(self.entry.leg), offset)

    @property
    def _setting(self) -> str:
        return self._leg.way.setting

    def _scene(self) -> Scene:
        voyage, on = self.playthrough.voyage, self.playthrough.on
        position = self.dawn.after(self.entry).position(voyage.legs)
        way = voyage.way_near(self.entry.leg - 1)
        waters, terrain = _surroundings(voyage.ship_at(position), on, self.book)
        return Scene(
            self._setting,
            region_of(voyage, position, on, self.book),
            season_of_day(voyage.depart, self.dawn.day, self.book),
            way.means if way else "",
            waters,
            self._leg.terrain or terrain,
        )

    def _sequel(self) -> str | None:
        """Returns the first pending sequel that is due and can happen in this setting."""
        for key, cause in open_threads(self.dawn.events).items():
            prompt = prompt_of(key, self.book)
            is_in_port = "port" in prompt.where and self._is_by_a_town
            is_there = is_in_port or self._setting in prompt.where
            if is_there and self.dawn.day >= cause.day + prompt.after_days:
                return key
        return None

    @property
    def _is_by_a_town(self) -> bool:
        has_landed = self.dawn.after(self.entry).covered(self._leg) >= self._leg.length
        return has_landed or bool(self.places_passed)

    def _earns_a_stroke(self, spare_successes: int) -> bool:
        """Says whether the roll earns a seamanship event, and there was none lately."""
        roll = self.entry.roll
        if not roll or roll.successes < self.book.whole("events.seamanship.least"):
            return False
        if spare_successes < self.book.whole("events.seamanship.spare"):
            return False
        since = self.dawn.day - self.book.whole("events.seamanship.days")
        lately = (prompt_of(each.event, self.book) for each in self.dawn.events if each.day > since)
        return all(SEAMANSHIP not in each.occasions for each in lately)
