"""Chooses the keypad's keys: the numbers of successes that a pool is likely to roll."""

from functools import lru_cache

from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Html
from travelrules.render.page import button
from travelrules.rules.dice import MOST_SUCCESSES, PoolOdds

TOO_RARE = 0.01
KEYS_IN_A_ROW = 6
SPARE_KEYS = 6
"""The number of keys beyond what the pool can roll, for the dice that a stunt adds."""
EVERY_KEY = "every-key"


def keys_for(odds: PoolOdds, form: Form, other_keys: int = 0) -> tuple[range, Html | None]:
    """Returns the likely numbers and a “More” key, or every number once that has been pressed."""
    if form.editor.get(EVERY_KEY):
        return range(min(len(odds.ways) + SPARE_KEYS, MOST_SUCCESSES + 1)), None
    more = button("More", do("more-keys"), "More numbers", style="tr-key tr-word")
    return _likely_successes(odds, other_keys + 1), more


@lru_cache(maxsize=16)
def _likely_successes(odds: PoolOdds, other_keys: int) -> range:
    """Returns the likely numbers, widened where possible to fill whole rows with `other_keys`."""
    likely = [successes for successes, chance in odds.chances() if chance >= TOO_RARE]
    spare = -(likely[-1] - likely[0] + 1 + other_keys) % KEYS_IN_A_ROW
    lowest = max(0, likely[0] - spare)
    return range(lowest, min(len(odds.ways), likely[-1] + 1 + spare - (likely[0] - lowest)))
