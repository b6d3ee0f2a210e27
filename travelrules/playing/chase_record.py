"""All that is kept of one chase, whether it stands alone or in a voyage, and its commands."""

from random import Random
from typing import NamedTuple

from travelrules.forms.inputs import Changes
from travelrules.inputs.charms import charms_named
from travelrules.inputs.chase import ChaseInputs
from travelrules.journeys.chase import ChaseEnding
from travelrules.journeys.geography import mid_sentence
from travelrules.playing.commands import Change
from travelrules.playing.pursuit import SIDES, Effort, Hour, Pursuit, Side
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import HOURS_IN_A_DAY
from travelrules.text.phrases import count, listed

ENDINGS = {
    None: {
        "caught": "The quarry is caught",
        "out of sight": "The quarry is out of sight",
        "escaped": "The quarry has escaped",
    },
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
"""By our side, if the chase belongs to a voyage."""


def show_hours(hours: int) -> str:
    days, rest = divmod(hours, HOURS_IN_A_DAY)
    parts = [count(number, unit) for number, unit in [(days, "day"), (rest, "hour")] if number]
    return " ".join(parts) or "no time"


def outcome_words(
    ending: ChaseEnding, hours: tuple[Hour, ...], we: str | None = None, against: str | None = None
) -> str:
    ended = ENDINGS[we][ending]
    if against:
        began = "We ran from" if we == "quarry" else "We ran after"
        ended = f"{began} {mid_sentence(against)}. {ended}"
    ours = (hour.effort(side) for hour in hours for side in SIDES if side == we)
    charms = dict.fromkeys(name for effort in ours for name in effort.charms)
    stuck = [side for side in SIDES if hours[-1].effort(side).aground]
    how = f", with the {' and the '.join(stuck)} aground" if stuck else ""
    called = f" We called on {listed(charms)}." if charms else ""
    return f"{ended} after {show_hours(len(hours))}{how}.{called}"


class ChaseRecord(NamedTuple):
    setup: ChaseInputs
    hours: tuple[Hour, ...] = ()
    id: str | None = None
    we: str | None = None
    day: int | None = None
    """The played day of its voyage that it belongs to. None while that day is still today."""
    ending: ChaseEnding | None = None
    """As it was played, whatever the rules may come to say."""
    against: str | None = None
    """The other ship's name, if she is the voyage's rival."""

    @property
    def pursuit(self) -> Pursuit:
        return Pursuit(self.setup.chase, self.hours)

    @property
    def outcome(self) -> str | None:
        """A change of rules may have ended it since its last hour."""
        if not (self.hours and self.setup.lead):
            return None
        ending = self.ending or self.pursuit.ending
        return ending and outcome_words(ending, self.hours, self.we, self.against)

    def named(self, name: str) -> "ChaseRecord":
        return self._replace(setup=self.setup.changed({"name": name}))

    def settled(self, before: "ChaseRecord") -> "ChaseRecord":
        return self._replace(ending=self.pursuit.ending if self.we and self.hours else None)


class ChangeChase(NamedTuple):
    changes: Changes

    def run(self, record: ChaseRecord, book: Rulebook) -> Change[ChaseRecord]:
        setup = record.setup.changed(self.changes)
        if not record.hours and (problems := list(setup.problems_at_the_start())):
            raise InputError(*problems)
        return Change(record._replace(setup=setup), setup.words_for(self.changes))


class ChangeRunner(NamedTuple):
    side: Side
    changes: Changes

    def run(self, record: ChaseRecord, book: Rulebook) -> Change[ChaseRecord]:
        runner = record.setup.quarry if self.side == "quarry" else record.setup.pursuer
        setup = record.setup.changed({self.side: runner.changed(self.changes)})
        return Change(record._replace(setup=setup), f"the {self.side}'s ship")


class PlayHour(NamedTuple):
    """A side with no roll has one made for her."""

    hour: int
    quarry: Effort
    pursuer: Effort
    shoals: int
    luck: int

    def run(self, record: ChaseRecord, book: Rulebook) -> Change[ChaseRecord]:
        if record.setup.problems:
            raise InputError(*(each._replace(path="") for each in record.setup.problems))
        pursuit, source = record.pursuit, Random(self.luck).random
        if self.hour != len(record.hours) + 1 or pursuit.ending:
            raise Gone("The chase has moved on since then, perhaps in another tab.")

        def made(side: Side, order: Effort) -> Effort:
            named = charms_named(order.charms, pursuit.runner(side, book).charms)
            charms = tuple(each.name for each in named)
            captain = pursuit.runner(side, book, charms).sailing.captain
            is_open = order.manoeuvre in {*pursuit.choices(side, self.shoals, book)}
            roll = order.roll or captain.roll(source, book)
            return Effort(roll, order.manoeuvre if is_open else None, charms=charms)

        quarry, pursuer = made("quarry", self.quarry), made("pursuer", self.pursuer)
        hours = (*record.hours, pursuit.next_hour(quarry, pursuer, self.shoals, book))
        return Change(record._replace(hours=hours), f"hour {self.hour}")


class TakeBackHour(NamedTuple):
    def run(self, record: ChaseRecord, book: Rulebook) -> Change[ChaseRecord]:
        return Change(record._replace(hours=record.hours[:-1]), f"hour {len(record.hours)}")
