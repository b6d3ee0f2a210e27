"""What the rules pages and the screen say, whatever the house rules."""

import re

from travelrules.calculators.examples import examples
from travelrules.reference.blocks import block_html
from travelrules.render.page import Page


def test_a_percentage_has_its_sign(book):
    unsigned = {
        key
        for rule in book.rules.values()
        for name in re.findall(r"\{([\w.-]+)\}(?!%)", f"{rule.text} {rule.brief} {rule.formula}")
        for key in (name, f"{rule.name}.{name}")
        if key in book.settings and book.settings[key].unit == "%"
    }
    # These are a face of a d100, and so many voyages in a hundred.
    assert unsigned == {
        "events.chance.share",
        *(f"voyage.odds.{each}" for each in ("lucky", "likely", "unlucky")),
    }


def test_a_story_that_gives_a_result_says_that_it_is_by_the_standard_rules(book):
    stories = [each.story for each in examples(book).values() if "{expect." in each.story]
    assert stories
    assert [each for each in stories if "by the standard rules" not in each.lower()] == []


def test_the_screen_marks_the_lines_that_are_ours(book):
    screen = block_html("screen", Page(book, ""))
    assert "Force 0, the names and the “Use” column are ours." in screen
    lines = re.findall(r'#([\w.]+)"[^>]*>[^<]*</a>(<i)?', screen)
    assert {name: bool(mark) for name, mark in lines} == {
        name: rule.origin != "source" for name, rule in book.rules.items() if rule.brief is not None
    }
