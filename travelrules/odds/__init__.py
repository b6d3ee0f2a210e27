"""Probabilities for a random daily advance towards a finish line, computed without sampling.

The method is the forward recursion of a Markov chain. Keep the probability of being each distance
short of the finish. Each day, read off what arrives, and convolve the rest with that day's advance,
or *run*. For example, let each day's run be 10 or 20 at even odds, and the distance 25:

>>> from fractions import Fraction
>>> from travelrules.odds.passage import time_to_cover
>>> from travelrules.odds.process import Increment, Process, State
>>> from travelrules.odds.slow import finish
>>> day = State(1, (Increment(Fraction(10), 0.5), Increment(Fraction(20), 0.5)))
>>> tenths = finish(time_to_cover(Fraction(25), Process((day,)), last_day=9)).tenths
>>> [tenths.chance_by(tenth) for tenth in (12, 13, 15, 18, 23, 25)]
[0.0, 0.25, 0.5, 0.75, 0.875, 1.0]

After one day the total is 5 or 15 short. From 5 short it takes a quarter of a 20 or half of a 10,
which arrives at 1.3 or 1.5 days. From 15 short a 20 arrives at 1.8, and a 10 leaves it 5 short
after two days.

Real runs have too many distinct totals to list, so distances are put on a lattice of equal cells.
Most of the code chooses cells that are wide enough to be quick and narrow enough to be accurate.

The modules, in reading order:

1. `slow`: long computations are generators, so that they can report progress and be abandoned.
2. `tolerance`: the accuracy that is promised, and for which inputs.
3. `process`: the input, and its conversion to whole numbers.
4. `rows`: arrays of probabilities packed into big integers, for fast convolution.
5. `distribution`: the type in which times are returned and added.
6. `lattice`: the two ways to divide a distance into cells, exact and binned.
7. `walk`: the forward recursion on a lattice.
8. `atoms`: the likeliest totals, kept exact where binning would smear them.
9. `moments`: estimates of mean and variance, made before any walk.
10. `methods`: the choice of lattice, from those estimates.
11. `passage`: the time to cover a distance, and the distance covered in a time.
12. `exits`: a separate problem, the first exit of a random walk from an interval.
"""

TENTHS = 10
"""Time is counted in tenths of a day."""
