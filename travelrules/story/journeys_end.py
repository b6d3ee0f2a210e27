"""Sums up a voyage that has arrived, in words that can be read aloud."""

from itertools import groupby

from travelrules.playing.events import open_threads
from travelrules.playing.prompts import prompt_of
from travelrules.playing.state import PlayState
from travelrules.story.rival_words import in_the_end
from travelrules.story.words import punctuality
from travelrules.text.number_words import in_words
from travelrules.text.phrases import capitalised, count, listed
from travelrules.world.geography import mid_sentence

MOST_NAMED = 3


def summing_up(state: PlayState) -> str:
    """Returns a sentence of the voyage's figures, and then what it will be remembered for."""
    voyage, record = state.voyage, state.record
    days = (each.entry for each in record.played if "lost" not in each.entry.flags)
    gales = sum(blows for blows, _ in groupby("gale" in entry.flags for entry in days))
    chases = sum(bool(each.hours) for each in record.chases)
    met = [
        _counted(number, what) for number, what in [(gales, "gale"), (chases, "chase")] if number
    ]
    said = count(state.day, "day") + punctuality(voyage, state.day)
    miles = state.sighting.miles_run
    said = f"We came {voyage.ruler.show(miles)} in {said}" if miles else f"We spent {said}"
    said += f", with {listed(met)}." if met else "."
    memorable = " ".join(filter(None, [_findings(state) or in_the_end(state), _threads(state)]))
    return f"{said} {memorable or _the_way(state)}".rstrip()


def _counted(number: int, what: str) -> str:
    return f"{in_words(number)} {what}{'s' * (number > 1)}"


def _findings(state: PlayState) -> str:
    names = [each.entry.rival for each in state.record.played if each.entry.met == "found"]
    if not names:
        return ""
    times = {1: "once", 2: "twice"}.get(number := names.count(names[-1]))
    return f"{capitalised(names[-1] or 'The hunter')} found us {times or _counted(number, 'time')}."


def _the_way(state: PlayState) -> str:
    """Names the last places that were passed, or else the last events."""
    if passed := state.progress.passed[-MOST_NAMED:]:
        return f"Our way lay past {listed(map(mid_sentence, passed))}."
    prompts = (each.entry.prompt(state.book) for each in state.record.played)
    titles = [f"“{each.title}”" for each in prompts if each][-MOST_NAMED:]
    return f"We can tell of {listed(titles)}." if titles else ""


def _threads(state: PlayState) -> str:
    causes = open_threads(state.progress.events).values()
    titles = [f"“{prompt_of(each.event, state.book).title}”" for each in causes]
    return f"We have not heard the last of {listed(titles, 'or')}." if titles else ""
