"""A game goes to another browser by link or by file, and comes back as one."""

import time

import pytest

from tests.browser.evening import CALM_EVENTS, day, games, played, table, use
from tests.browser.tab import Tab
from travelrules.formats import store

STEADY = [{"kind": "sail", "distance": "2000 miles", "wind": "12"}]
QUESTION = "Which copy do you want?"


def by_link(tab, storage=None):
    return Tab(tab.book, tab.view, tab.copied("Copy link"), storage)


def by_file(tab, storage=None):
    tab.press("Save as a file")
    other = Tab(tab.book, "play", storage=storage)
    other.open_file(tab.download)
    return other


each_way = pytest.mark.parametrize("sent", [by_link, by_file])


@pytest.fixture
def phone(book):
    """On day 3, with an event open and a note written for today."""
    tab = table(book, name="The Dawn Heron", legs=STEADY)
    tab.press("4 successes", "Botch")
    use(tab, "Write a note", note="A sail to the south")
    return tab


def answer_the_event(tab):
    [ending, *_] = [
        each.text
        for each in tab.document().elements
        if (each.attributes.get("data-action") or "").startswith("end-event")
    ]
    tab.press(ending)


def correct_a_day(tab):
    tab.send("open-correction?day=1")
    tab.type("_correction.successes", "1")
    tab.press("Correct it")


CHANGES = {
    "event": answer_the_event,
    "noted day": lambda tab: tab.press("5 successes"),
    "put in": lambda tab: use(tab, "Put in", "Put in here", days="2"),
    "divert": lambda tab: use(tab, "Divert", "Set the course", distance="500"),
    "correction": correct_a_day,
    "captain": lambda tab: use(tab, "Ship and captain", pool="9"),
}


@each_way
@pytest.mark.parametrize("change", CHANGES)
def test_whatever_was_done_elsewhere_it_comes_back_as_one_voyage(change, sent, phone):
    laptop = sent(phone)
    CHANGES[change](laptop)
    assert games(laptop)[0].tree != games(phone)[0].tree
    before = dict(phone.storage)
    back = sent(laptop, phone.storage)
    assert QUESTION in back.text()
    assert QUESTION in back.reloaded().text()
    assert phone.storage == before
    back.press("Use this one")
    [game] = games(phone)
    assert (game.name, game.tree) == ("The Dawn Heron", games(laptop)[0].tree)


@each_way
def test_round_trips_leave_one_voyage_with_its_name_on_each_device(sent, phone):
    laptop = sent(phone)
    for _ in range(2):
        for here, there in (laptop, phone), (phone, laptop):
            here = Tab(here.book, "play", storage=here.storage) if here.storage else here
            here.press("5 successes")
            sent(here, there.storage).press("Use this one")
    assert [each.title for tab in (phone, laptop) for each in games(tab)] == [
        "The Dawn Heron, day 7"
    ] * 2


def test_a_link_that_is_further_on_is_stored_at_the_choice(phone):
    laptop = by_link(phone)
    laptop.press("5 successes", "5 successes")
    by_link(laptop, phone.storage).press("Use this one")
    continued = Tab(phone.book, "play", storage=phone.storage)
    assert day(continued) == 5
    continued.press("Undo the change of copy")
    assert day(continued) == 3


@each_way
def test_a_day_that_was_undone_here_and_played_there_is_asked_about(sent, book):
    phone = table(book, dict(CALM_EVENTS), legs=STEADY)
    phone.press("Roll the day", "Roll the day", "Roll the day")
    first_time = played(phone)
    phone.press("Undo day 3")
    laptop = sent(phone)
    laptop.press("Roll the day")
    assert played(laptop) == first_time
    back = sent(laptop, phone.storage)
    assert "This oneThe voyage, day 4" in back.text()
    assert "MineThe voyage, day 3" in back.text()
    back.press("Use this one")
    assert day(back) == 4


@each_way
def test_each_copy_says_when_it_was_last_changed(sent, phone, monkeypatch):
    def at(*moment):
        monkeypatch.setattr(store, "time", lambda: time.mktime((*moment, 0, 0, 0, -1)))

    laptop = sent(phone)
    at(2027, 1, 2, 9, 5)
    phone.press("1 success")
    at(2027, 3, 14, 21, 30)
    laptop.press("5 successes")
    at(2027, 4, 1, 12, 0)
    shown = sent(laptop, phone.storage).text()
    assert "day 4Last changed 14 Mar 2027, 21:30Mine" in shown
    assert "day 4Last changed 2 Jan 2027, 09:05" in shown


@pytest.fixture
def parted(phone):
    """The question on the phone, whose own copy is on day 3, about a copy on day 5."""
    laptop = by_link(phone)
    laptop.press("5 successes", "5 successes")
    return by_link(laptop, phone.storage)


@pytest.mark.parametrize(
    ("choice", "shown", "titles"),
    [
        ("Use this one", 5, ["The Dawn Heron, day 5"]),
        ("Keep mine", 3, ["The Dawn Heron, day 3"]),
        ("Keep both", 5, ["The Dawn Heron (2), day 5", "The Dawn Heron, day 3"]),
    ],
)
def test_a_choice_is_stored_and_not_asked_again_and_can_be_undone(choice, shown, titles, parted):
    link, [before] = parted.address["shown"], games(parted)
    parted.press(choice)
    assert (day(parted), day(parted.reloaded())) == (shown, shown)
    assert sorted(each.title for each in games(parted)) == titles
    assert QUESTION not in Tab(parted.book, "play", link, parted.storage).text()
    parted.press("Undo the choice")
    assert QUESTION in parted.text()
    [after] = games(parted)
    assert (after.title, after.tree, after.changed_at) == (
        before.title,
        before.tree,
        before.changed_at,
    )
    assert QUESTION in Tab(parted.book, "play", link, parted.storage).text()


def test_a_choice_is_not_undone_over_later_play(parted):
    parted.press("Keep both")
    parted.reloaded().press("5 successes")
    parted.press("Undo the choice")
    assert "Not undone" in parted.text("notice")
    assert len(games(parted)) == 2


def test_the_same_choice_twice_makes_one_copy(parted):
    parted.send(*["choose?keep=both"] * 2)
    assert len(games(parted)) == 2


def test_no_tap_lands_on_either_copy_while_the_question_is_open(phone, parted):
    before = dict(phone.storage)
    parted.send(phone.find("button", "5 successes").attributes["data-action"])
    assert (phone.storage, QUESTION in parted.text()) == (before, True)


def test_a_copy_of_a_copy_is_numbered_once(parted):
    parted.press("Keep both")
    laptop = by_link(parted)
    laptop.press("5 successes")
    by_link(laptop, parted.storage).press("Keep both")
    assert {each.name for each in games(parted)} == {
        f"The Dawn Heron{number}" for number in ("", " (2)", " (3)")
    }


@each_way
def test_a_snapshot_that_this_browser_held_opens_the_stored_record(sent, phone):
    elsewhere = sent(phone)
    phone.press("5 successes")
    again = sent(elsewhere, phone.storage)
    assert day(again) == 4
    again.press("Compare them", "Keep both")
    assert (day(again), len(games(again))) == (3, 2)


def test_every_address_that_a_tab_has_had_opens_the_stored_record(book):
    tab, addresses = table(book), []
    for label in "4 successes", "5 successes", "Undo", "Redo", "Undo", "Write a note":
        tab.press(label)
        addresses.append(tab.address["shown"])
    for text in "F", "Fo", "Fog":
        tab.type("_note.note", text)
        addresses.append(tab.address["shown"])
    assert {day(Tab(book, "play", each, tab.storage)) for each in addresses} == {2}


def test_a_file_that_was_edited_by_hand_is_asked_about(phone):
    phone.press("Save as a file")
    phone.open_file(phone.download.replace("A sail to the south", "A whale"))
    phone.press("Use this one")
    assert "A whale" in phone.text()


def test_a_deleted_voyage_comes_back_as_the_copy_that_is_chosen(phone, parted):
    phone.at("table/saved/").press("Delete The Dawn Heron, day 3")
    parted.send()
    assert "In Recently deleted" in parted.text()
    parted.press("Use this one")
    assert [each.title for each in games(phone)] == ["The Dawn Heron, day 5"]


@pytest.fixture
def chase(phone):
    """In the phone's voyage, with an hour played."""
    phone.press("Chase from today", "We are chased")
    phone.type("lead", "9 nm")
    phone.press("Roll the hour")
    return phone


@pytest.mark.parametrize(("choice", "hours"), [("Use this one", 2), ("Keep both", 1)])
def test_a_voyages_chase_travels_alone_and_comes_back_into_it(choice, hours, chase):
    laptop = by_link(chase)
    laptop.press("Roll the hour")
    back = by_link(laptop, chase.storage)
    back.press(choice)
    assert "Hour 3" in back.text()
    assert len(games(chase)[0].tree["chases"][0]["played"]) == hours
    assert len(chase.storage) == 3 - hours


def test_an_earlier_link_to_a_voyages_chase_opens_it_as_it_is_now(chase):
    old_link = chase.copied("Copy link")
    chase.press("Roll the hour")
    assert "Hour 3" in Tab(chase.book, "chase", old_link, chase.storage).text()


def test_the_chase_in_a_second_copy_is_its_own(chase):
    phone = chase.follow("Back to the voyage")
    laptop = by_link(phone)
    use(laptop, "Ship and captain", pool="9")
    copy = by_link(laptop, phone.storage)
    copy.press("Keep both")
    copy.follow("Go on with the chase, hour 2").press("Roll the hour")
    hours = {each.name: len(each.tree["chases"][0]["played"]) for each in games(phone)}
    assert hours == {"The Dawn Heron": 1, "The Dawn Heron (2)": 2}
