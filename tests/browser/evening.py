"""A voyage on the play page, without a browser."""

import json

from tests.browser import store
from tests.browser.tab import Tab
from travelrules import voyage
from travelrules.formats import links

SEA = {"kind": "sail", "distance": "2000 miles"}
CALM_EVENTS = {"house": json.dumps({"version": 2, "rules": {"events.chance.share": "0"}})}


def table(book, storage=None, **plan):
    return Tab(
        book,
        "play",
        f"voyage={links.pack({'seed': '5', 'legs': [SEA], **plan})}&house=mine",
        storage,
    )


def games(tab):
    return store.read(tab.storage, tab.book).of_kind("play")


def played(tab):
    """Without the keys that only the product reads."""
    entries = tab.inputs().get("played", [])
    return [{key: each[key] for key in each.keys() - {"id", "under"}} for each in entries]


def lengths(tab):
    """Of each leg, as far as she travels it."""
    return [float(each.leg.length) for each in voyage(**tab.inputs()).legs]


def day(tab):
    heading = next(each for each in tab.document().elements if each.tag == "h2")
    return int(heading.attributes["data-day"])


def use(tab, tool, button=None, **texts):
    tab.press(tool)
    name = tab.value("_tool")
    for key, text in texts.items():
        tab.type(f"_{name}.{key}", text)
    tab.press(button or "Close")


def run(tab, *miles):
    for each in miles:
        use(tab, "Set the miles", "Play the day", miles=str(each))


def correct(tab, number, **texts):
    tab.send(f"open-correction?day={number}")
    for name, text in texts.items():
        tab.type(f"_correction.{name}", text)
    tab.press("Correct it")


def roll_the_hour(chase, ours, hers=""):
    """Each roll is a number or `botch`. Hers is entered first, since ours plays the hour."""
    her_side = "quarry" if chase.inputs().get("we") == "pursuer" else "pursuer"
    chase.type(f"_{her_side}.roll", str(hers))
    if ours == "botch":
        chase.press("Botch")
    else:
        chase.press("More numbers", "1 success" if int(ours) == 1 else f"{ours} successes")
