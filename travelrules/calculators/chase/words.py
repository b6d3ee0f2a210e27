"""The words for a chase's times, gaps and endings."""

from fractions import Fraction

from travelrules.calculators.inputs.chase import ChaseInputs
from travelrules.playing.pursuit import Pursuit
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import HOURS_IN_A_DAY, miles_in
from travelrules.text.phrases import count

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


def show_gap(inputs: ChaseInputs, gap_nm: Fraction, book: Rulebook) -> str:
    return inputs.lead.ruler.show(max(Fraction(0), gap_nm) * miles_in("nm", book))


def outcome(pursuit: Pursuit, side: str | None = None) -> str | None:
    if pursuit.ending is None:
        return None
    last = pursuit.played[-1]
    stuck = [
        name for name, each in [("quarry", last.quarry), ("pursuer", last.pursuer)] if each.aground
    ]
    how = f", with the {' and the '.join(stuck)} aground" if stuck else ""
    return f"{ENDINGS[side][pursuit.ending]} after {show_hours(len(pursuit.played))}{how}."
