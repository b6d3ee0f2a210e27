"""The blocks of the Ports and Events pages."""

import re

import pytest

from travelrules.reference.ports import distances_html, look_up_html, older_figures, whole_chart
from travelrules.reference.prompts import d100_ranges, region_html
from travelrules.render.page import Page
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook


def distances_from(key, book):
    fold = distances_html(book).partition(f'id="port.{key}"')[2].partition("</details>")[0]
    return [re.sub("<.*?>", "", entry) for entry in re.findall("<li>(.*?)</li>", fold)]


def test_a_well_known_place_lists_the_others_that_water_or_land_joins_it_to(book):
    listed = set(distances_from("chiaroscuro", book))
    assert {"Lookshy 2,720", "Nexus † 3,300", "Gem † 3,630"} <= listed
    assert distances_from("arjuf", book) == []


def test_every_place_is_listed_with_its_other_names_and_what_it_is_known_for(book):
    html = distances_html(book)
    assert html.count('id="port.') == 109
    assert "Kirighast <small>Harborhead, Harbourhead</small>" in html
    assert "Everything is for sale." in html


def test_distances_that_a_house_rule_changes_are_marked(book):
    coarse = house.apply({"ports.routes.rounding": "100"}, book)
    assert "Lookshy 2,700 (standard: 2,720)" in distances_from("chiaroscuro", coarse)


def test_our_distances_run_from_a_third_under_the_older_figures_to_a_little_over(book):
    ratios = [float(row[-1]) for row in older_figures(book).rows if row[-1]]
    assert len(ratios) == 8
    assert (min(ratios), max(ratios)) == (0.66, 1.07)


def test_a_forks_own_chart_makes_every_block(book):
    port = {"name": "Avalon", "region": "West", "at": ["0", "0"]}
    fork = Rulebook({**book.data, "chart": {"ports": {"avalon": port}}})
    assert "Avalon" in whole_chart(fork)
    assert "Avalon" in distances_html(fork) and "Avalon" in look_up_html(Page(fork, ""))
    assert {row[2] for row in older_figures(fork).rows} == {"not charted"}


@pytest.mark.parametrize("entries", [1, 8, 14, 34, 99, 100])
def test_every_face_of_the_d100_finds_one_prompt(entries):
    ends = [list(map(int, text.split("–"))) for text in d100_ranges(entries)]
    faces = [range(pair[0], pair[-1] + 1) for pair in ends]
    assert [face for each in faces for face in each] == list(range(1, 101))
    assert len(faces) == entries
    assert max(map(len, faces)) - min(map(len, faces)) <= 1


def test_a_prompt_shows_its_roll_and_its_chase(book):
    html = region_html("Blessed Isle", book)
    assert re.search(
        r"Bureaucracy, difficulty 3 · We [\w ]+: a chase, with you as the quarry", html
    )
