"""Sentences about a voyage's risks. Each is told as a chance or as a number, never both."""

from collections.abc import Iterator
from typing import NamedTuple

from travelrules.journeys.arrival import Arrival
from travelrules.journeys.day import Happening
from travelrules.text.phrases import as_a_sentence, count, listed

WORTH_A_MENTION = 0.005
WORTH_THE_HEADLINE = 0.02
"""The least chance of losing days to a gale that is told in the answer, and not under it."""
EVEN, PROBABLE, EXPECTED = 0.4, 0.6, 0.9
"""The least chance that each word stands for."""
SEVERAL = 1.5


class Risk(NamedTuple):
    """A kind of mishap, the number to expect, and its singular and plural wording."""

    flag: Happening
    number: float
    one: str
    many: str


def _in_so_many(chance: float) -> str:
    """Word a chance as one in so many, rounded to suit an estimate."""
    if chance >= EVEN:
        return "an even chance"
    voyages = 1 / chance
    step = 1 if voyages < 20 else 5 if voyages < 50 else 10
    return f"one chance in {round(voyages / step) * step}"


def gale_cost(result: Arrival) -> str:
    """Say what gales may cost, which explains the unlucky time. It is blank if that is rare."""
    chance, likely = result.chances["damaged"], result.days.likely
    if chance < WORTH_THE_HEADLINE or likely is None:
        return ""
    if chance < PROBABLE:
        odds = _in_so_many(chance)
        return as_a_sentence(f"{odds} of losing about {days_to_a_miss(result)} to a gale")
    # The days lost are a mean, which a few very slow voyages can put past the likely time.
    mean, played = result.mean_days or likely, result.days_played
    lost = result.risks.lost_days * min(1, (likely - played) / (mean - played))
    days = count(lost, "more day" if played else "day", places=0)
    return f"The likely time includes about {days} of storm repairs."


def days_to_a_miss(result: Arrival) -> str:
    """Word the mean days that one missed storm roll costs."""
    return count(result.risks.lost_days / result.risks.storm_losses, "day", places=0)


def _risks(result: Arrival) -> Iterator[Risk]:
    risks, chances = result.risks, result.chances
    # A botch on a river is a collision, and is told only as that.
    yield Risk("botch", risks.botches, "a botch at sea", "botches at sea")
    yield Risk("collision", risks.collisions, "a collision on the river", "collisions on the river")
    yield Risk("aground", risks.groundings, "a grounding", "groundings")
    # Where most gales cost time, the chance of one would only restate the chance of that cost.
    is_told = gale_cost(result) and 2 * chances["damaged"] > chances["gale"]
    if not is_told or (chances["gale"] >= PROBABLE and risks.gale_days >= SEVERAL):
        yield Risk("gale", risks.gale_days, "a gale", "days of gale")


def risk_words(result: Arrival) -> str:
    """Say which mishaps to expect, the likeliest first."""
    expected, probable, by_odds = list[str](), list[str](), dict[str, list[str]]()
    chances = result.chances
    for flag, number, one, many in sorted(_risks(result), key=lambda each: -chances[each.flag]):
        if (chance := chances[flag]) >= PROBABLE and number >= SEVERAL:
            expected.append(f"about {count(number, many, many, places=0)}")
        elif chance >= PROBABLE:
            (expected if chance >= EXPECTED else probable).append(one)
        elif chance >= WORTH_A_MENTION:
            by_odds.setdefault(_in_so_many(chance), []).append(one)
    possible = [
        f"{odds}{' each' if len(risks) > 1 else ''} of {listed(risks)}"
        for odds, risks in by_odds.items()
    ]
    groups = {"expect": expected, "you will probably have": probable, "there is": possible}
    sentences = [f"{lead} {listed(told)}" for lead, told in groups.items() if told]
    if WORTH_A_MENTION <= chances["damaged"] < WORTH_THE_HEADLINE:
        sentences.append(f"a gale that gets the better of you costs about {days_to_a_miss(result)}")
    if sentences and result.days_played:
        sentences[0] = f"in the days ahead, {sentences[0]}"
    return " ".join(map(as_a_sentence, sentences))
