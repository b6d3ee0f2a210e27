"""Sums up a voyage that has arrived, in words that can be read aloud."""

from itertools import groupby

from travelrules.playing.events import open_threads
from travelrules.playing.prompts import prompt_of
from travelrules.playing.state import PlayState
from travelrules.story.rival_words import in_the_end
from travelrules.story.words import punctuality
from travelrules.text.phrases import count, listed


def summing_up(state: PlayState) -> str:
    """Returns a sentence of the voyage's figures, then any on the rival and the open threads."""
    voyage, record = state.voyage, state.record
    days = (each.entry for each in record.played if "lost" not in each.entry.flags)
    gales = sum(blows for blows, _ in groupby("gale" in entry.flags for entry in days))
    chases = sum(bool(each.hours) for each in record.chases)
    met = [count(number, what) for number, what in [(gales, "gale"), (chases, "chase")] if number]
    said = count(state.day, "day") + punctuality(voyage, state.day)
    if miles := state.sighting.miles_run:
        said = f"{voyage.ruler.show(miles)} in {said}"
    said += f", with {listed(met)}." if met else "."
    return " ".join(filter(None, [said, in_the_end(state), _threads(state)]))


def _threads(state: PlayState) -> str:
    causes = open_threads(state.progress.events).values()
    titles = [f"“{prompt_of(each.event, state.book).title}”" for each in causes]
    return f"We have not heard the last of {listed(titles, 'or')}." if titles else ""
