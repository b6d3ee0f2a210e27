"""The Storyteller chooses, rerolls and writes events, and shortens a storm's repairs."""

import json

import pytest

from tests.browser.evening import CALM_EVENTS, SEA, day, played, table, use
from tests.browser.tab import Tab
from travelrules import explain
from travelrules.formats.own_prompts import with_own_prompts
from travelrules.formats.voyages import VoyageFile
from travelrules.playing.days import play_days

TOOL = "Choose or write an event"
FIRST_DAY = {"leg": "1", "miles": "100", "wind": "13"}
TOLL = {"name": "The Grey Toll", "text": "Pay up.", "ending": "We paid", "other-ending": "We ran"}


def keep_prompt(book, storage, texts, opened_by="Write a prompt"):
    saved = Tab(book, "saved", storage=storage)
    saved.press(opened_by)
    for name, text in texts.items():
        saved.type(f"_prompt.{name}", text)
    saved.press("Keep the prompt")
    return saved.storage


def with_the_toll(book, **day_one):
    return table(book, keep_prompt(book, dict(CALM_EVENTS), TOLL), played=[FIRST_DAY | day_one])


def choices(tab):
    tab.press(TOOL)
    options = [each for each in tab.document().elements if each.tag == "option"]
    return [each.text for each in options if "choose-event" in each.attributes.get("value", "")]


def choose_the_toll(tab):
    tab.press(TOOL)
    tab.choose("Events that suit day 1", "The Grey Toll (yours)")


def test_a_quiet_day_can_be_given_any_event_that_suits_her_own_first(book):
    tab = with_the_toll(book)
    offered = choices(tab)
    assert offered[0] == "The Grey Toll (yours)" and "A stowaway" in offered
    assert "Dismasted" not in offered
    tab.choose("Events that suit day 1", "A stowaway")
    assert played(tab) == [FIRST_DAY | {"event": "stowaway"}]
    assert "A stowaway" not in choices(tab)
    tab.press("Undo")
    assert played(tab) == [FIRST_DAY]


def test_her_own_is_offered_in_a_storm_too_and_nothing_replaces_an_event_that_has_ended(book):
    tab = with_the_toll(book, wind="37", flags="gale")
    other = tab.reloaded()
    choose_the_toll(tab)
    tab.press("We paid")
    assert TOOL not in tab.text("form")
    other.press(TOOL)
    assert "Use this event" not in other.text("form")


def test_an_own_prompt_is_drawn_before_ours_one_time_in_two_and_once_only(book):
    storage = keep_prompt(book, {}, TOLL)
    hers = with_own_prompts(book, tuple(storage.items()))
    leg, firsts = {"kind": "pace", "distance": "600", "miles-per-day": "10", "over": "air"}, []
    for seed in range(200):
        file = VoyageFile.read({"legs": [leg], "seed": str(seed)}, hers)
        days = play_days(file.state.dawn, most=60)(file.record, hers).record.played
        events = [each.entry.event for each in days if each.entry.event]
        assert events.count("The Grey Toll") <= 1
        firsts.append(events[0] == "The Grey Toll")
    assert sum(firsts) == pytest.approx(100, abs=20)


def test_reroll_offers_each_that_suits_once_and_her_own_soon(book):
    storage = keep_prompt(book, {}, TOLL)
    storage["house"] = json.dumps({"version": 2, "rules": {"events.chance.share": "100"}})
    tab = table(book, storage, legs=[SEA | {"wind": "13"}])
    tab.press("3 successes")
    seen = [played(tab)[0]["event"]]
    while "Reroll" in tab.text("form"):
        tab.press("Reroll the event")
        seen.append(played(tab)[0]["event"])
        assert seen.count(seen[-1]) == 1
    assert "The Grey Toll" in seen[:2] and len(seen) == len(choices(tab)) + 1


@pytest.mark.parametrize("change", ["rewritten", "deleted", "elsewhere"])
def test_a_day_keeps_her_prompt_as_it_was_read(change, book):
    tab = with_the_toll(book)
    choose_the_toll(tab)
    before = tab.reloaded().text("form")
    if change == "rewritten":
        texts = {"name": "Tolls", "text": "No.", "ending": "Yes"}
        keep_prompt(book, tab.storage, texts, "Change prompt The Grey Toll")
    elif change == "deleted":
        Tab(book, "saved", storage=tab.storage).press("Delete prompt The Grey Toll")
    tab = Tab(book, "play", tab.address["shown"]) if change == "elsewhere" else tab.reloaded()
    card = "The Grey TollRerollDropPay up.We paidWe ran"
    assert card in before and card in tab.text("form")
    tab.press("We ran")
    assert "**The Grey Toll**: we ran." in tab.copied("Copy the recap")


def test_a_retitled_prompt_does_not_come_again_and_a_new_one_of_its_old_title_may(book):
    tab = with_the_toll(book)
    choose_the_toll(tab)
    tab.press("3 successes")
    keep_prompt(book, tab.storage, {"name": "Tolls"}, "Change prompt The Grey Toll")
    keep_prompt(book, tab.storage, TOLL)
    assert [each for each in choices(tab.reloaded()) if "yours" in each] == [
        "The Grey Toll (yours)"
    ]


def test_a_title_alone_as_older_voyages_have_it_finds_her_prompt_or_stands_as_it_is(book):
    tab = with_the_toll(book, event="The Grey Toll")
    assert "Pay up." in tab.text("form")
    tab.press("We paid", "3 successes")
    assert "The Grey Toll (yours)" not in choices(tab)
    tab = with_the_toll(book, event="Some words")
    tab.press("It went well")
    assert "Some words: It went well" in tab.text("form")


def test_she_writes_an_event_in_play_and_can_mend_it(book):
    tab = table(book, dict(CALM_EVENTS), played=[FIRST_DAY])
    use(tab, TOOL, "Use this event", text="A <b>shadow</b> #2.")
    assert tab.value("_event.text") == "A <b>shadow</b> #2." and played(tab) == [FIRST_DAY]
    tab.type("_event.name", "stowaway")
    tab.press("Use this event")
    assert "stowawayRerollDropA <b>shadow</b> #2.It went well" in tab.reloaded().text("form")
    use(tab, TOOL, "Use this event", name="A shadow", ending="We hid")
    assert "A shadowRerollDropA <b>shadow</b> #2.We hid" in tab.text("form")
    tab.press("Drop the event")
    assert played(tab) == [FIRST_DAY]
    tab.press("Undo", "We hid", "Correct day 1")
    tab.type("_correction.wind", "8")
    tab.type("_correction.miles", "60")
    tab.press("Correct it")
    assert played(tab)[0]["text"] == "A <b>shadow</b> #2."


def wrecked(book, **plan):
    tab = table(book, dict(CALM_EVENTS), **plan)
    use(tab, "Set the wind", wind="gale")
    tab.press("0 successes")
    return tab


REPAIRS = "Repairs after the storm of day 1"


def test_a_missed_storm_roll_shows_its_cost_with_its_event_and_can_be_shortened(book):
    tab = wrecked(book)
    lost = day(tab) - 2
    assert f"{REPAIRS}{lost} days{lost - 1} days" in tab.text("form")
    use(tab, "Write a note", note="Afloat again")
    tab.choose(REPAIRS, "2 days")
    assert day(tab) == 4 and "Afloat again" in tab.text("form")
    tab.press("Drop the event")
    tab.choose(REPAIRS, "half a day")
    assert "Repairs took half a day." in tab.copied("Copy the recap")
    tab.press("Undo", "Undo", "Undo")
    assert day(tab) == lost + 2
    tab.press("5 successes")
    assert "Repairs will" not in tab.text("form")


def test_the_rival_gains_only_the_days_that_the_repairs_still_take(book):
    tab = wrecked(book, rival={"name": "Gull"}, legs=[SEA | {"wind": "13"}])
    hers = tab.inputs()["rival"]["played"]
    tab.choose(REPAIRS, "2 days")
    assert len(hers) > 3 and tab.inputs()["rival"]["played"] == hers[:3]


@pytest.mark.parametrize(("behind", "met"), [("0.5", None), ("3", "found"), ("9", None)])
def test_a_hunter_is_where_she_would_be_had_the_repairs_been_that_short(behind, met, book):
    def hunted(days_a_success):
        rules = {"events.chance.share": "0", "voyage.storm.days_lost": days_a_success}
        storage = {"house": json.dumps({"version": 2, "rules": rules})}
        tab = table(book, storage, legs=[SEA | {"wind": "13"}], played=[FIRST_DAY] * 14)
        use(tab, "Add a hunter", "Set her on your trail", name="The Hunt", days=behind)
        use(tab, "Set the miles", "Play the day", miles="0")
        use(tab, "Set the wind", wind="gale")
        tab.press("0 successes")
        return tab

    short, long = hunted("1"), hunted("5")
    assert VoyageFile.read(long.inputs(), book).state.is_found
    long.choose(REPAIRS.replace("day 1", "day 16"), "4 days")
    gaps = [explain("play", **each.inputs())["gap_miles"] for each in (short, long)]
    assert gaps[0] == pytest.approx(gaps[1], abs=0.1)
    assert played(long)[-1] == played(short)[-1] and played(long)[-1].get("met") == met
