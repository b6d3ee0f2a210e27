"""Which played days the players have been told of."""

from typing import NamedTuple

from travelrules.playing.commands import Change
from travelrules.playing.record import Record
from travelrules.rulebook.book import Rulebook


def untold(record: Record) -> range:
    """The entries since the last recap. If there are none, that recap can be given again."""
    told, played = record.recapped, len(record.played)
    if told.stop < played:
        return range(told.stop, played)
    return range(told.start if told.start < played else 0, played)


class NoteTheRecap(NamedTuple):
    told: range

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        is_latest = self.told and record.recapped.stop <= self.told.stop <= len(record.played)
        return Change(record._replace(recapped=self.told) if is_latest else record, "")
