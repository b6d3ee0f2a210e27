"""The numbers that a pool is likely enough to roll that each deserves a button."""

from functools import lru_cache

from travelrules.rules.dice import PoolOdds

TOO_RARE = 0.002
KEYS_IN_A_ROW = 6


@lru_cache(maxsize=16)
def likely_successes(odds: PoolOdds, other_keys: int = 0) -> range:
    """With `other_keys` beside them, they fill whole rows where the pool can roll that many."""
    likely = [successes for successes, chance in odds.chances() if chance >= TOO_RARE]
    spare = -(likely[-1] - likely[0] + 1 + other_keys) % KEYS_IN_A_ROW
    lowest = max(0, likely[0] - spare)
    return range(lowest, min(len(odds.ways), likely[-1] + 1 + spare - (likely[0] - lowest)))
