"""Sentences about a voyage's risks. Each is told as a chance or as a number, never both."""

from travelrules.journeys.arrival import Arrival
from travelrules.journeys.day import Happening
from travelrules.text.phrases import count, listed

WORTH_A_MENTION = 0.005
EVEN, PROBABLE, EXPECTED = 0.4, 0.6, 0.9
"""The least chance that each word stands for."""
SEVERAL = 1.5


def _odds(chance: float) -> str:
    """Words a chance as a gambler would, rounded to suit an estimate."""
    for least, words in (EXPECTED, "expect it"), (PROBABLE, "likely"), (EVEN, "even odds"):
        if chance >= least:
            return words
    voyages = 1 / chance
    step = 1 if voyages < 20 else 5 if voyages < 50 else 10
    return f"1 in {round(voyages / step) * step}"


def gale_cost(result: Arrival) -> str:
    """Says how much of the likely time goes on storm repairs, if they are probable."""
    likely = result.days.likely
    if result.chances["damaged"] < PROBABLE or likely is None:
        return ""
    # The days lost are a mean, which a few very slow voyages can put past the likely time.
    mean, played = result.mean_days or likely, result.days_played
    lost = result.risks.lost_days * min(1, (likely - played) / (mean - played))
    days = count(lost, "more day" if played else "day", places=0)
    return f"The time includes about {days} of storm repairs."


def days_to_a_miss(result: Arrival) -> str:
    """Words the mean days that one missed storm roll costs."""
    return count(result.risks.lost_days / result.risks.storm_losses, "day", places=0)


def risk_words(result: Arrival) -> str:
    """Lists the mishaps that may happen, the likeliest first."""
    risks, chances = result.risks, result.chances
    # A botch on a river is a collision, and is told only as that.
    mishaps: list[tuple[Happening, float, str, str]] = [
        ("botch", risks.botches, "a botched roll at sea", "botched rolls at sea"),
        ("collision", risks.collisions, "a collision on the river", "collisions on the river"),
        ("aground", risks.groundings, "running aground", "groundings"),
        ("gale", risks.gale_days, "a gale", "days of gale"),
    ]
    if risks.storm_losses and not gale_cost(result):
        mishaps.append(
            ("damaged", 1, f"losing about {days_to_a_miss(result)} to storm repairs", "")
        )
    told = [
        f"about {count(number, many, many, places=0)}"
        if chances[flag] >= PROBABLE and number >= SEVERAL
        else f"{one} ({_odds(chances[flag])})"
        for flag, number, one, many in sorted(mishaps, key=lambda each: -chances[each[0]])
        if chances[flag] >= WORTH_A_MENTION
    ]
    ahead = "in the days ahead" if result.days_played else "on the way"
    return f"Mishaps to narrate {ahead}: {listed(told)}." if told else ""
