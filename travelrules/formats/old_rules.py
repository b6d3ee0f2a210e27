"""Reads stored house rules, upgrading those of earlier versions."""

from fractions import Fraction

from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import as_group, as_text, bare_words
from travelrules.text.numerals import exact, read_quantity

SEA_MILES_A_DAY = 110
WEIGHTS = {
    "ports routes river weight": ("ports.routes.upstream", "ports.routes.downstream"),
    "ports routes road weight": ("ports.routes.road",),
    "ports routes trail weight": ("ports.routes.trail",),
    "ports hiring weight": (),
}
"""Each old key counted a mile as so many at sea. These are the usual days' runs that replace it."""


def stored_rules(changes: object, book: Rulebook) -> Rulebook:
    """Returns the standard rules with the changes that a file, a link or the browser holds."""
    changes = as_group(changes)
    flat = list(house.by_key(changes))
    if WEIGHTS.keys().isdisjoint(bare_words(key) for key, _ in flat):
        return house.apply(changes, book)
    upgraded: dict[str, object] = {}
    for key, value in flat:
        if (names := WEIGHTS.get(bare_words(key))) is None:
            upgraded[key] = value
        elif text := as_text(value).strip():
            weight = max(read_quantity(text)[0], Fraction(1))
            upgraded |= dict.fromkeys(names, exact(round(SEA_MILES_A_DAY / weight, 1)))
    return house.apply(upgraded, book)


def from_version_1(changes: object, book: Rulebook) -> dict[str, object]:
    """Upgrades version 1's house rules, where a percentage of 0.05 meant 0.05%."""
    return {
        key: f"{as_text(value)}%"
        if (setting := book.standard.setting_named(key))
        and house.looks_like_a_share(setting, value)
        else value
        for key, value in house.by_key(as_group(changes))
    }
