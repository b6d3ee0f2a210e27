"""Dates as people write them, in the usual calendar and in a table's own."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.browser.tab import Tab
from travelrules import InputError, calculators, voyage
from travelrules.calculators.examples import examples
from travelrules.formats import documents, files, links
from travelrules.formats.yaml_text import write_yaml
from travelrules.journeys.calendar import Date, read_date, show_date
from travelrules.odds.slow import finish
from travelrules.rulebook import house

SEASONS, MONTHS = "voyage.calendar.seasons", "voyage.calendar.months"
REORDERED = {SEASONS: "Wood, Fire, Earth, Air, Water"}
RENAMED = {SEASONS: "Frost, Rain, Stone, Leaf, Flame", MONTHS: "Early, High, Late"}
FIFTEEN = {
    MONTHS: "Frost, Late Frost, Thaw, Rain, Flood, Ebb, Clay, Stone, Dust, Bud, Leaf, "
    "Sun's Eve, Май, Half-Light, Day"
}
A_MONTH_ASHORE = [{"kind": "stay", "days": 30}]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Saturnday, 6 Descending Wood", "6 Descending Wood"),
        ("Ascending Water 7", "7 Ascending Water"),
        ("Ascending Water 7th, RY 768", "7 Ascending Water 768"),
        ("Calibration day 1", "1 Calibration"),
        ("Day 3 of Calibration, R.Y. 768", "3 Calibration 768"),
        ("Moonday the 2nd of Resplendent Fire, Realm Year 768.", "2 Resplendent Fire 768"),
        ("RY 768, 7 Ascending Water", "7 Ascending Water 768"),
        ("7. ascending-water 768RY", "7 Ascending Water 768"),
        ("01. Descending Air – Sunday", "1 Descending Air"),
        ("Descending Air 01 (Sun's Day), 768", "1 Descending Air 768"),
        ("First Day of Calibration in Realm Year 768", "1 Calibration 768"),
        ("On the twenty-first of the month of Descending Air", "21 Descending Air"),
        ("The last day of Calibration, year 768 of the Realm", "5 Calibration 768"),
        ("768 RY, Ascending Water 7", "7 Ascending Water 768"),
        ("Dawn on the 7th of Asc. Water", "7 Ascending Water"),
        *(
            (f"7 Ascending Water 768{time}", "7 Ascending Water 768")
            for time in (", 6 pm", " 6.30 P.M.", " at 18:00", " (late evening)", ", 6 o'clock")
        ),
        ("Sat. Ascending Water 7, 6am", "7 Ascending Water"),
    ],
)
def test_a_date_is_read_as_people_write_it(text, read, book):
    assert show_date(read_date(text, book), book) == read


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ascending Water 768", "has days 1 to 28"),
        ("Calibration day 6", "has days 1 to 5"),
        *(
            (text, "not a date")
            for text in ("7 Water", "7 Ascending Water -768", "Ascending Water 7.5", "7 768")
        ),
        *(
            (text, "not a date")
            for text in ("Ascending Water, 6 pm", "Ascending Water 7-9", "before 7 Ascending Air")
        ),
    ],
)
def test_a_wrong_date_is_refused(text, cause, book):
    with pytest.raises(InputError, match=cause):
        read_date(text, book)


@pytest.mark.parametrize(
    ("rules", "depart", "arrival"),
    [
        ({}, "1 Descending Water 768", "2 Ascending Earth 768"),
        (REORDERED, "1 Descending Water 768", "2 Calibration 768"),
        (RENAMED, "Late Rain 1", "2 Early Stone"),
        (RENAMED, "1 Descending Water", "2 Early Stone"),
        (REORDERED | {MONTHS: "Early, High, Late"}, "1 Descending Fire", "2 Early Earth"),
        (FIFTEEN, "1 Late Frost", "2 Thaw"),
        (FIFTEEN, "1 Descending Water", "2 Clay"),
    ],
)
def test_dates_follow_the_tables_calendar(rules, depart, arrival):
    assert voyage(legs=A_MONTH_ASHORE, depart=depart, house=rules).median_date == arrival


def test_a_deadline_may_be_in_any_script():
    assert (
        voyage(legs=A_MONTH_ASHORE, depart="1 Май", deadline="9 Май", house=FIFTEEN).deadline_chance
        == 0
    )


@given(st.sampled_from([REORDERED, RENAMED, FIFTEEN]), st.integers(0, 424), st.integers(0, 9999))
def test_a_date_reads_back_in_any_calendar(book, changes, day, year):
    rules = house.apply(changes, book)
    assert read_date(show_date(Date(day, year), rules), rules) == Date(day, year)


@pytest.mark.parametrize(
    "typed",
    ["wood,fire,earth,air,water", "Wood Fire Earth Air Water", "[Wood, Fire, Earth, Air, Water]"],
)
def test_the_seasons_travel_in_a_file_and_a_link(typed, book):
    rules = files.read_house_file(f"{SEASONS}: {typed}".encode(), book)
    assert rules.changes == REORDERED
    assert links.linked_rules(links.house_parameters(rules), book) is rules
    assert files.read_house_file(write_yaml(documents.rules_tree(rules)).encode(), book) is rules


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({SEASONS: "Wood, Fire"}, "Give 5 names"),
        ({MONTHS: "A, B, C, D"}, "Give 3 or 15 names"),
        ({MONTHS: "Early, early, Late"}, "twice"),
        ({MONTHS: "Early, Calibration, Late"}, "twice"),
        ({MONTHS: "1st, 2nd, 3rd"}, "letters"),
        ({MONTHS: "<b>, High, Late"}, "letters"),
    ],
)
def test_names_that_would_confuse_a_date_are_refused(changes, cause, book):
    with pytest.raises(InputError, match=cause):
        house.apply(changes, book)


@pytest.mark.parametrize("changes", [REORDERED, RENAMED, FIFTEEN], ids=range(3))
def test_the_dated_examples_open_under_any_calendar(changes, book):
    rules = house.apply(changes, book)
    dated = [each for each in examples(rules).values() if "depart" in each.given]
    assert dated
    for example in dated:
        answer = finish(calculators.load(example.calculator).answer(example.inputs(rules), rules))
        assert not [each for each in example.mismatches(answer.report.data) if "_date" not in each]


def test_the_seasons_can_be_typed_on_the_house_rules_page(book):
    page = Tab(book, "house")
    page.type(SEASONS, "Frost, Rain")
    assert "Give 5 names" in page.text("status")
    for key, names in RENAMED.items():
        page.type(key, names)
    assert page.document().fields()[SEASONS] == RENAMED[SEASONS]
    assert "2 house rules in force" in page.text("answer")
    assert "Rain 768" in Tab(book, "voyage", storage=page.storage).text("answer")
