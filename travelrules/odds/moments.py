"""Estimates of a passage from the mean and variance of its runs, by the central limit theorem.

They are made before any walk, so that `methods` can choose a lattice and size its cells. They
replace the walk only where the finish is all but certainly out of reach.
"""

from fractions import Fraction
from math import inf, log, sqrt
from typing import NamedTuple

from travelrules.odds.process import Chain, Process, chain_of
from travelrules.odds.tolerance import NEGLIGIBLE, PROMISED_HOLD, TAIL_DEVIATIONS, UNSEEN

_PowerSums = tuple[float, float, float]
"""The sums of chance, of chance times value, and of chance times value squared."""


class Moments(NamedTuple):
    """Estimates for one chain and one distance, in the units of the chain."""

    fresh_runs: dict[int, float]
    """The chance of each run on a day whose kind is drawn fresh."""
    mean: float
    """The mean run of a day, lost days included."""
    days: float
    """The approximate mean time for the distance, up to the last day followed."""
    deviation: float
    """The long-run standard deviation: that of a total of n days, over the square root of n."""
    bulk_deviation: float
    """The long-run standard deviation if each loss took only one day. Longer losses add a tail,
    but may leave the peak as narrow as this."""
    daily_deviation: float
    """The standard deviation of one day's run."""
    days_followed: float
    """The approximate days until the chance of being still under way is negligible."""
    window: float
    """The span of distance over which the chances are spread on any one day."""

    @property
    def spread(self) -> float:
        """The standard deviation of the total after `days`."""
        return self.deviation * sqrt(self.days)

    @property
    def fresh_mean(self) -> float:
        """The mean run of a freshly drawn day. Unlike `mean`, it counts a loss as one day."""
        return sum([run * chance for run, chance in self.fresh_runs.items()])

    @property
    def likeliest_run(self) -> int:
        """The likeliest run other than 0."""
        return max(self.fresh_runs, key=lambda run: self.fresh_runs[run] if run else 0)


def moments_of(chain: Chain, distance: int, last_day: int) -> Moments:
    """Estimate the passage of a distance. A *spell* below is the days between two fresh draws."""
    fresh_runs: dict[int, float] = {}
    sums = []
    for kind in chain.kinds:
        # More than the distance is never run, and would overstate the variance.
        runs = [(run if run < distance else distance, p) for run, p in kind.runs.items()]
        lost = [(days + 1, p) for days, p in kind.losses.items()]
        for run, chance in [*runs, (0, sum(kind.losses.values()))] if lost else runs:
            fresh_runs[run] = fresh_runs.get(run, 0) + kind.fresh_chance * chance
        sums.append((kind.fresh_chance, _power_sums(runs), _power_sums(lost)))

    def days_at(mean: float) -> float:
        return min(last_day, distance / mean + 1) if mean else last_day

    # No spell of one kind can outlast the passage, so a longer hold is cut to fit.
    hold = min(chain.hold, 1 - 2 / (days_at(_long_run(sums, 0)[0]) + 1))
    mean, deviation = _long_run(sums, hold)
    one_day_losses = [(fresh, runs, (lost[0],) * 3) for fresh, runs, lost in sums]
    bulk, daily = (_long_run(one_day_losses, each)[1] for each in (hold, 0))

    days = days_at(mean)
    tail = TAIL_DEVIATIONS * deviation * sqrt(days) + mean * chain.longest_loss
    # A first-passage time is inverse Gaussian, whose late tail is exponential.
    late_days = tail / mean - log(NEGLIGIBLE) * (deviation / mean) ** 2 if mean else last_day
    window = min(distance, 2 * tail + chain.longest_run)
    if chain.hold > PROMISED_HOLD:
        # One long spell of a slow kind leaves a path further behind than the normal tail allows.
        spell = _longest_spell(chain, NEGLIGIBLE)
        late_days += spell
        window = min(distance, window + spell * mean)
    days_followed = min(last_day, days + late_days)
    return Moments(fresh_runs, mean, days, deviation, bulk, daily, days_followed, window)


def _power_sums(chances: list[tuple[int, float]]) -> _PowerSums:
    total = first = second = 0.0
    for value, chance in chances:
        total += chance
        first += chance * value
        second += chance * value * value
    return total, first, second


def _long_run(sums: list[tuple[float, _PowerSums, _PowerSums]], hold: float) -> tuple[float, float]:
    """Compute the long-run mean and standard deviation, by the renewal-reward theorem.

    A cycle lasts from one fresh draw to the next, and its surplus is its total run less the mean
    for each of its days. The variance is a cycle's squared surplus over its days, each averaged.
    """
    cycle_run = cycle_days = squared_surplus = 0.0
    for fresh, (moves, run, _), (_, lost, _) in sums:
        draws = fresh / (1 - hold * moves)
        cycle_run += draws * run
        cycle_days += draws * (moves + lost)
    mean = cycle_run / cycle_days
    for fresh, (moves, run, run_squared), (_, lost, lost_squared) in sums:
        spell = 1 / (1 - hold * moves)
        if_moved = run - mean * moves
        one_draw = run_squared - 2 * mean * run + mean**2 * (moves + lost_squared)
        with_later_draws = 2 * hold * if_moved * spell * (if_moved - mean * lost)
        squared_surplus += fresh * spell * (one_draw + with_later_draws)
    return mean, sqrt(max(0, squared_surplus) / cycle_days)


def is_out_of_reach(chain: Chain, distance: int, moments: Moments, last_day: int) -> bool:
    """Test whether the chance of covering the distance by `last_day` is negligible."""
    if chain.longest_run * last_day < distance:
        return True
    mean, deviation = moments.mean, moments.deviation
    lucky = mean * last_day + TAIL_DEVIATIONS * deviation * sqrt(last_day)
    # The run between two long losses is exponential, so its tail is longer than a normal one.
    lucky -= log(NEGLIGIBLE) * deviation**2 / mean if mean else 0
    # The normal tail misses one long spell of the best kind of day, so that is added.
    return lucky + _longest_spell(chain, UNSEEN) * chain.longest_run < distance


def most_days(distance: Fraction, process: Process, last_day: int) -> float:
    """Return a time that the passage all but surely beats, or `last_day` if that is sooner."""
    chain = chain_of(process, distance)
    usual = moments_of(chain, int(distance / chain.unit), last_day).days_followed
    return min(last_day, usual + _longest_spell(chain, NEGLIGIBLE))


def _longest_spell(chain: Chain, chance: float) -> float:
    """Return a number of days that a spell outlasts with at most this chance."""
    return -log(chance) / (1 - chain.hold) if chain.hold < 1 else inf
