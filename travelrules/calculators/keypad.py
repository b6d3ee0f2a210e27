"""The keypad on which the table enters a roll, and the fold for a roll that it seldom makes."""

from collections.abc import Mapping
from functools import lru_cache

from travelrules.inputs.dice import show_successes
from travelrules.render.actions import Action, do
from travelrules.render.controls import pressable
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import aside, button, folded
from travelrules.rules.captain import Captain
from travelrules.rules.dice import BOTCH, MOST_SUCCESSES, PoolOdds, Roll
from travelrules.text.phrases import count

TOO_RARE = 0.01
KEYS_IN_A_ROW = 6
SPARE_KEYS = 6
"""The number of keys beyond what the pool can roll, for the dice that a stunt adds."""
EVERY_KEY = "every-key"
HOW_TO_ROLL = "Tap the successes that you rolled, or let us roll."


def roll_of(key: str) -> Roll | None:
    """Returns the roll that a key stands for, or None if the site is to make it."""
    if key.isdecimal():
        return Roll((), int(key), botch=False)
    return BOTCH if key == "botch" else None


def keypad(
    form: Form, name: str, captain: Captain, play: Action, chips: Html, about: Child
) -> Html:
    """Draws a key for each likely roll. A key's action is `play`, with the roll as `successes`."""

    def key(label: str, roll: str | int, description: str = "") -> Html:
        return button(label, do(play.verb, **play.arguments, successes=roll), description)

    numbers, more = keys_for(captain.odds(form.book), form, other_keys=1)
    # A bonus success rules out a botch. Its place is kept, so that a Charm moves no other key.
    botch = tag("span") if captain.bonus else key("Botch", "botch")
    keys = (key(str(each), each, show_successes(each)) for each in numbers)
    title = tag("p", tag("b", name), f", {captain.pool_words()}")
    bonus = f" We add {count(captain.bonus, 'bonus success', 'bonus successes')}."
    return tag(
        "div",
        tag("div", title, chips, class_="tr-titled"),
        tag("p", about, bonus if captain.bonus else None, class_="tr-quiet"),
        tag("div", botch, keys, more, class_="tr-keys"),
        form.remember(EVERY_KEY),
        role="group",
        aria_label="Successes rolled",
        class_="tr-pad",
    )


def others_roll(
    form: Form,
    title: str,
    name: str,
    legend: str,
    keys: Mapping[str, str],
    chosen: str,
    more: Child = None,
    after: Child = None,
) -> Html:
    """Draws a fold for a roll that the site makes, unless the table presses one of these keys."""
    roll = roll_of(chosen)
    value = "Botch" if roll == BOTCH else roll and show_successes(roll.successes)
    radios = (
        pressable("radio", EDITOR + name, key, label, key == chosen)
        for key, label in {"": "Roll", **keys}.items()
    )
    about = tag("legend", f"{legend}. If you roll this, enter it first.", class_="tr-quiet")
    pad = tag("fieldset", about, tag("div", radios, more, class_="tr-keys"), class_="tr-pad")
    summary = [title, aside(value or "Rolled for you")]
    return folded(summary, pad, after, ident=f"{form.ident}-{name}")


def keys_for(odds: PoolOdds, form: Form, other_keys: int) -> tuple[range, Html | None]:
    """Returns the likely numbers and a “More” key, or every number once that has been pressed."""
    if form.editor.get(EVERY_KEY):
        return range(min(len(odds.ways) + SPARE_KEYS, MOST_SUCCESSES + 1)), None
    more = button("More", do("more-keys"), "More numbers")
    return _likely_successes(odds, other_keys + 1), more


@lru_cache(maxsize=16)
def _likely_successes(odds: PoolOdds, other_keys: int) -> range:
    """Returns the likely numbers, widened where possible to fill whole rows with `other_keys`."""
    likely = [successes for successes, chance in odds.chances() if chance >= TOO_RARE]
    spare = -(likely[-1] - likely[0] + 1 + other_keys) % KEYS_IN_A_ROW
    lowest = max(0, likely[0] - spare)
    return range(lowest, min(len(odds.ways), likely[-1] + 1 + spare - (likely[0] - lowest)))
