"""How a voyage's draft stands today, and the one way in which days are added to it."""

from collections.abc import Sequence
from typing import NamedTuple

from travelrules.calculators.inputs.played import EntryInputs, entry_draft
from travelrules.calculators.inputs.voyage import VoyageInputs
from travelrules.calculators.voyage.under_way import WORDS, set_for_day
from travelrules.forms.drafts import Draft
from travelrules.journeys.calendar import LAST_DAY
from travelrules.playing.log import is_stuck
from travelrules.playing.progress import Progress, fold
from travelrules.playing.records import UNDECIDED, Decided, Entry, Playthrough
from travelrules.playing.today import Today, today_of
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.numerals import exact
from travelrules.text.phrases import show


class PlayState(NamedTuple):
    inputs: VoyageInputs
    playthrough: Playthrough
    progress: Progress
    """At dawn: past the last leg once she has arrived."""
    today: Today | None

    @classmethod
    def of(cls, inputs: VoyageInputs, book: Rulebook) -> "PlayState":
        playthrough = inputs.playthrough(book)
        progress = fold(playthrough.played).at_dawn(playthrough.voyage.legs)
        return cls(inputs, playthrough, progress, today_of(playthrough, progress, book))

    @classmethod
    def read(cls, draft: Draft, book: Rulebook) -> "PlayState":
        return cls.of(VoyageInputs.read(draft, book), book)

    @property
    def last_day_played(self) -> int | None:
        """The place in `played`, from 0, of the last entry that was more than time lost."""
        played = self.playthrough.played
        return next(
            (at for at in reversed(range(len(played))) if "lost" not in played[at].flags), None
        )


def record(draft: Draft, entries: Sequence[Entry]) -> None:
    if len(draft["played"]) + len(entries) > LAST_DAY:
        raise InputError(f"The log is full: the limit is {show(LAST_DAY)} entries.")
    draft["played"] = [*draft["played"], *map(entry_draft, entries)]


def forget_words(draft: Draft, progress: Progress) -> None:
    """Once an entry holds what was written of the day, its override need not."""
    set_for_day(draft, progress.day, progress.leg, **dict.fromkeys(WORDS, ""))


def keep_todays_wind(draft: Draft, today: Today, book: Rulebook) -> None:
    """The table has seen it, and another leg, pool or part of the day would roll it afresh."""
    now = PlayState.read(draft, book).today
    if today.wind and now and now.wind and now.wind != today.wind:
        wind, foul = exact(today.wind.knots), "yes" if today.wind.foul else ""
        set_for_day(draft, now.progress.day, now.progress.leg, wind=wind, foul=foul)


def play_days(
    draft: Draft, most: int, book: Rulebook, first: Decided = UNDECIDED, *, until_news: bool = False
) -> list[Entry]:
    """Play up to `most` days, with the table's decisions on the `first`. Returns their entries."""
    _, playthrough, progress, today = PlayState.read(draft, book)
    played: list[Entry] = []
    days, decided = 0, first
    while today and days < most:
        entries = today.play(book, decided)
        record(draft, entries)
        forget_words(draft, today.progress)
        # The next day follows from what was written down, as it would after a restart.
        written = [EntryInputs.read(each, book).entry for each in draft["played"][-len(entries) :]]
        played += written
        days, decided = days + sum(each.rows for each in entries), UNDECIDED
        progress = fold(written, today.progress).at_dawn(playthrough.voyage.legs)
        if is_stuck(today, entries[0], book) and today.progress.day >= playthrough.last_set_day:
            break
        leg, today = today.progress.leg, today_of(playthrough, progress, book)
        has_news = entries[0].event or entries[0].flags or progress.leg != leg
        if until_news and (has_news or (today and _needs_the_table(today, book))):
            break
    return played


def _needs_the_table(today: Today, book: Rulebook) -> bool:
    """The table should roll its own dice in a gale, and see any day that it has planned."""
    return today.has_gale(book) or today.planned != UNDECIDED
