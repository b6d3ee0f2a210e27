"""Says how the rival or the hunter stands."""

from travelrules.playing.state import PlayState
from travelrules.story.words import time_words
from travelrules.text.number_words import in_words
from travelrules.text.phrases import capitalised


def gap_words(state: PlayState) -> str:
    """Says how the rival stands, as in `40 miles ahead`. Blank if there is no rival."""
    race, ruler, now, gap = state.race, state.voyage.ruler, state.progress.tenths, state.gap
    if not race:
        return ""
    if not (her := race.sighting(now)):
        return f"{time_words(now - race.start)} into her voyage"
    if race.rival.hunts and gap and not state.chase_with_her:
        return "upon you" if state.is_found else _distance_behind(state, gap.miles, race.wait(now))
    if her.has_arrived:
        return "already at her goal"
    if now < race.start and not state.chase_with_her:
        return "yet to leave"
    if gap is None:
        return f"{ruler.show(her.miles_left)} from her goal" if her.miles_left else "in port"
    if not round(gap.miles):
        return "alongside"
    side = "away" if not gap.is_lead else "behind" if gap.miles > 0 else "ahead"
    return f"{ruler.show(round(abs(gap.miles)))} {side}"


def _distance_behind(state: PlayState, miles: float, wait: int) -> str:
    """Says how far behind a hunter is. The miles are left out while she waits, as they mislead."""
    days, distance = round(state.hunters_days_behind), state.voyage.ruler.show(round(miles))
    if not days:
        return "a few hours behind" if wait else f"{distance} behind"
    time = "about a day behind" if days == 1 else f"about {in_words(days)} days behind"
    return time if wait else f"{time} ({distance})"


def rival_sentence(state: PlayState) -> str:
    """Says how any rival stands. It is for the Storyteller, since she may not have been seen."""
    return f"{capitalised(state.race.rival.name)} is {gap_words(state)}." if state.race else ""


def in_the_end(state: PlayState) -> str:
    """Says what the players can see of the rival or the hunter as they arrive, if anything."""
    race, gap, now = state.race, state.gap, state.progress.tenths
    if not (race and gap and gap.is_in_sight(state.book)):
        return ""
    name = capitalised(race.rival.name)
    if race.rival.hunts:
        return f"{name} was at our heels." if state.is_found else ""
    if race.arrival == now:
        return f"{name} came in with us."
    return f"{name} was there already." if race.is_in_by(now) else ""
