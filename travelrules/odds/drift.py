"""A chain with no finish line, where only the kind of day and one number for each matter."""

from collections.abc import Iterator, Sequence
from operator import mul
from typing import TypeVar

from travelrules.odds.chain import Chain

Number = TypeVar("Number", float, complex)

SETTLED = 1e-8


def dawns(chain: Chain, factors: Sequence[Number]) -> Iterator[tuple[list[Number], Number]]:
    """At each dawn, the amount in each kind of day, and the amount that is losing days.

    The amounts start as the first day's chances, and a day of each kind multiplies its amount by
    its factor. If that is the chance of losing no days, the amounts stay plain chances.
    """
    nothing = factors[0] * 0
    dawn = [nothing + kind.first_day_chance for kind in chain.kinds]
    idle = [nothing] * (chain.longest_loss + 1)
    hold = chain.hold
    fresh = [kind.fresh_chance for kind in chain.kinds]
    losses = [
        (index, days, chance)
        for index, kind in enumerate(chain.kinds)
        for days, chance in kind.losses.items()
    ]
    while True:
        yield dawn, sum(idle, nothing)
        for index, days, chance in losses:
            idle[days] += dawn[index] * chance
        dusk = list(map(mul, dawn, factors))
        to_draw = (1 - hold) * sum(dusk, nothing) + idle.pop(0)
        idle.append(nothing)
        dawn = [hold * held + share * to_draw for held, share in zip(dusk, fresh, strict=True)]


def days_by_kind(chain: Chain, days: float) -> list[float]:
    """The expected number of each kind among so many days. The shares soon settle."""
    counted = before = [0.0] * len(chain.kinds)
    settled_days, longest_loss = 0, chain.longest_loss
    for dawn, _ in dawns(chain, [1 - sum(kind.losses.values()) for kind in chain.kinds]):
        change = sum(abs(new - old) for new, old in zip(dawn, before, strict=True))
        settled_days = settled_days + 1 if change < SETTLED else 0
        like_today = days if settled_days > longest_loss else min(1, days)
        counted = [past + like_today * each for past, each in zip(counted, dawn, strict=True)]
        days -= like_today
        if days <= 0:
            break
        before = dawn
    return counted
