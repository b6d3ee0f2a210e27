"""Commands that keep a Charm with the voyage's vessel, and take one away."""

from typing import NamedTuple

from travelrules.inputs.charms import CharmInputs
from travelrules.playing.commands import Change
from travelrules.playing.planned_days import keeping_the_wind
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook


def _with_charms(record: Record, charms: list[CharmInputs], book: Rulebook) -> Record:
    try:
        vessel = record.plan.vessel.changed({"charms": tuple(charms)})
    except InputError as error:
        raise InputError(error.problems[0].message) from None
    today = PlayState.of(record, book).today if record.played else None
    return keeping_the_wind(record.replanned({"vessel": vessel}), today, book)


class KeepCharm(NamedTuple):
    charm: CharmInputs
    in_place_of: str = ""

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        kept = record.plan.vessel.charms
        charms = [self.charm if each.charm.name == self.in_place_of else each for each in kept]
        charms += [] if self.in_place_of in (each.charm.name for each in kept) else [self.charm]
        return Change(_with_charms(record, charms, book), "the Charm")


class RemoveCharm(NamedTuple):
    name: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        kept = record.plan.vessel.charms
        if len(others := [each for each in kept if each.charm.name != self.name]) == len(kept):
            raise Gone("That Charm has been removed.")
        return Change(_with_charms(record, others, book), "removing the Charm", "Charm removed.")
