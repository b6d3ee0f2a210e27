"""The record of one chase, alone or within a voyage, and the commands that change it."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from travelrules.journeys.chase import ChaseEnding, ChaseSetup
from travelrules.playing.commands import Change, command
from travelrules.playing.pursuit import SIDES, Effort, Hour, Pursuit, Side
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import charms_named
from travelrules.rules.units import HOURS_IN_A_DAY, miles_in
from travelrules.text.phrases import count, listed
from travelrules.world.geography import mid_sentence

CHASE_MOVED_ON = "The chase has moved on since then, perhaps in another tab."
ENDINGS = {
    "quarry": {
        "caught": "We were caught",
        "out of sight": "We lost our pursuer",
        "escaped": "We escaped",
    },
    "pursuer": {
        "caught": "We caught our quarry",
        "out of sight": "We lost sight of our quarry",
        "escaped": "Our quarry escaped",
    },
}
"""The words for each ending, by the side that is ours."""


def show_hours(hours: int) -> str:
    days, rest = divmod(hours, HOURS_IN_A_DAY)
    parts = [count(number, unit) for number, unit in [(days, "day"), (rest, "hour")] if number]
    return " ".join(parts) or "no time"


class ChaseRecord(NamedTuple):
    """One chase: its setup, the hours played, and its link to a voyage if it has one."""

    setup: ChaseSetup
    hours: tuple[Hour, ...] = ()
    id: str | None = None
    we: str | None = None
    """The side that is ours, `quarry` or `pursuer`. With none, we are the quarry."""
    day: int | None = None
    """The identity of the played day that the chase belongs to. None if that day is today."""
    ending: ChaseEnding | None = None
    """How the chase ended when it was played. A later change of rules does not alter it."""
    against: str | None = None
    """The other ship's name, if that ship is the voyage's rival."""

    def pursuit(self, book: Rulebook) -> Pursuit:
        return Pursuit(self.setup.chase(book), self.hours)

    def miles_astern(self, book: Rulebook) -> float:
        """Returns the gap as the miles by which the other ship is behind ours: minus if ahead."""
        miles = max(0, float(self.pursuit(book).gap_nm * miles_in("nm", book)))
        return miles if self.we == "quarry" else -miles

    def outcome(self, book: Rulebook) -> str | None:
        """Says how the chase ended, if it has, how long it took, and which Charms we used."""
        # A change of rules may end a chase after its last hour was played.
        end = self.hours and self.setup.lead and (self.ending or self.pursuit(book).ending)
        if not end:
            return None
        we: Side = "pursuer" if self.we == "pursuer" else "quarry"
        stuck = [side for side in SIDES if self.hours[-1].effort(side).aground]
        ended, how = ENDINGS[we][end], f", with the {stuck[0]} aground" if stuck else ""
        if len(stuck) == len(SIDES):
            ended, how = "Both ships ran aground", ", which ended the chase"
        if self.against:
            began = "We ran from" if we == "quarry" else "We ran after"
            ended = f"{began} {mid_sentence(self.against)}. {ended}"
        charms = dict.fromkeys(name for hour in self.hours for name in hour.effort(we).charms)
        called = f" We called on {listed(charms)}." if charms else ""
        return f"{ended} after {show_hours(len(self.hours))}{how}.{called}"

    def as_todays(self, is_reopened: bool) -> "ChaseRecord":
        """Returns the chase as one of today's. If `is_reopened`, its last hour is taken back."""
        today = self._replace(day=None)
        return today._replace(hours=self.hours[:-1], ending=None) if is_reopened else today

    def named(self, name: str) -> "ChaseRecord":
        return self._replace(setup=self.setup._replace(name=name or None))

    def settled(self, before: "ChaseRecord", book: Rulebook) -> "ChaseRecord":
        """Stores the ending of a chase within a voyage, since the voyage's story tells it."""
        is_told = self.we and self.hours and self.setup.lead
        return self._replace(ending=self.pursuit(book).ending if is_told else None)


@command
def change_chase(
    record: ChaseRecord, book: Rulebook, setup: ChaseSetup, we: str | None, what: str
) -> Change[ChaseRecord]:
    """Replaces the setup and our side. Undo calls the change `what`."""
    return Change(record._replace(setup=setup, we=we), what)


@command
def play_hour(
    record: ChaseRecord,
    book: Rulebook,
    hour: int,
    orders: Mapping[Side, Effort],
    shoals: int,
    luck: int,
) -> Change[ChaseRecord]:
    """Plays the next hour. If a side has no roll, one is made with `luck` as the seed."""
    if record.setup.lead is None:
        raise InputError("Enter the lead at the start.")
    pursuit, source = record.pursuit(book), Random(luck).random
    if hour != len(record.hours) + 1 or pursuit.ending:
        raise Gone(CHASE_MOVED_ON)

    def made(side: Side) -> Effort:
        order = orders[side]
        named = charms_named(order.charms, pursuit.runner(side, book).charms)
        charms = tuple(each.name for each in named)
        captain = pursuit.runner(side, book, charms).sailing.captain
        is_open = order.manoeuvre in {*pursuit.choices(side, shoals, book)}
        roll = order.roll or captain.roll(source, book)
        return Effort(roll, order.manoeuvre if is_open else None, charms=charms)

    hours = (*record.hours, pursuit.next_hour(made("quarry"), made("pursuer"), shoals, book))
    return Change(record._replace(hours=hours), f"hour {hour}")


@command
def take_back_hour(record: ChaseRecord, book: Rulebook) -> Change[ChaseRecord]:
    return Change(record._replace(hours=record.hours[:-1]), f"hour {len(record.hours)}")
