"""Where she is, what happens to her there, and how it is told afterwards."""

import json
import re
from collections import Counter

import pytest

from tests.browser.evening import SEA, day, games, lengths, played, table, use
from tests.browser.tab import Tab
from travelrules import explain, log, play
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.playing.prompts import prompt_of
from travelrules.render.report_text import chat_length, chat_messages
from travelrules.world.geography import Map, Place

UPRIVER = {"kind": "sail", "distance": "Lookshy to Great Forks", "wind": "8"}
COASTING = {"kind": "sail", "distance": "Chiaroscuro to Kirighast", "wind": "13"}
EVERY_DAY = {"events.chance.share": 100}


def after(book, leg, *miles, **plan):
    return table(
        book, legs=[leg], played=[{"leg": "1", "miles": str(each)} for each in miles], **plan
    )


def with_event(book, event, legs=(SEA,)):
    return table(
        book, legs=legs, played=[{"leg": "1", "miles": "100", "wind": "13", "event": event}]
    )


def route(start, end, book, **way):
    return TripInputs.read({"from": start, "to": end, **way}, book).plan.spelled()


@pytest.mark.parametrize(
    ("leg", "miles", "said"),
    [
        (COASTING, [], "You leave Chiaroscuro in a moderate breeze, with 830 miles to Kirighast."),
        (COASTING, [100], "You are 100 miles north-east of Chiaroscuro in a moderate breeze, "),
        (COASTING, [300, 150], "Passing Yane, you are 65 miles north of it in a "),
        (COASTING, [250, 320], "Past Yane, you are "),
        (COASTING, [700, 30], "100 miles west of Kirighast in a moderate breeze."),
        (UPRIVER, [500, 84], "You are at Nexus in a "),
        (UPRIVER, [400, 100], "You are 83 miles before Nexus in a "),
        (UPRIVER, [500, 100], "You are 17 miles beyond Nexus"),
        (SEA | {"wind": "0"}, [100], "You are 100 miles out in a calm, with 1,900 miles to go."),
    ],
)
def test_one_sentence_says_where_she_is(leg, miles, said, book):
    assert said in after(book, leg, *miles).text("form")


def test_a_place_that_she_passes_is_one_tap_away_and_stops_sailing_on(book):
    tab = after(book, UPRIVER, 500, 100)
    whole = sum(lengths(tab))
    tab.press("Put in here")
    assert "You are at Nexus, with 1 day to stay." in tab.text("form")
    assert lengths(tab) == [600, 1, whole - 600]
    tab.press("Next day")
    assert "You leave Nexus" in tab.text("form") and "Put in here" not in tab.text("form")
    assert "We stayed 1 day at Nexus." in tab.copied("Copy the recap")

    quiet = {"house": json.dumps({"version": 2, "rules": {"events.chance.share": "0"}})}
    rider = table(
        book, quiet, **route("Lookshy", "Great Forks", book, hull="pace", speed=2, over="water")
    )
    rider.press("Skip to the next event")
    assert "beyond Nexus" in rider.text("form")


def test_in_a_gale_the_stakes_take_the_place_of_the_odds(book):
    tab = table(book)
    use(tab, "Set the wind", wind="gale")
    made, missed = tab.figure("day_if_made"), tab.figure("day_if_missed")
    assert (
        tab.text("answer").strip()
        == f"Make the storm roll: likely in on day {made:.0f}. Miss it: day {missed:.0f}."
    )
    for successes, likely in [("5 successes", made), ("2 successes", missed)]:
        tab.press(successes)
        assert -(-explain("voyage", **tab.inputs())["median_days"] // 1) == likely
        tab.press("Undo")


def drawn(book, seeds, **plan):
    logs = (log(seed=seed, house=EVERY_DAY, **plan).days for seed in range(seeds))
    return [
        [prompt_of(row.events.event, book) for row in rows if row.events.event] for rows in logs
    ]


def test_the_north_meets_only_its_own_and_half_its_draws_are_local(book):
    leg = {"kind": "sail", "distance": "Icehome to Grieve", "wind": 13, "bonus": 1, "pool": 1}
    voyages = drawn(book, 120, legs=[leg], depart="1 Ascending Air")
    for each in (prompt for prompts in voyages for prompt in prompts):
        assert "North" in (each.regions or ["North"]) and "Lintha" not in each.text
        assert "Air" in (each.seasons or ["Air"]) and "sail" in (each.vessels or ["sail"])
    early = [bool(each.regions) for prompts in voyages for each in prompts[:3]]
    assert sum(early) / len(early) == pytest.approx(0.5, abs=0.08)
    assert all(max(Counter(prompts[:20]).values()) == 1 for prompts in voyages)


@pytest.mark.parametrize(("speed", "hours", "means"), [(30, 10, "agata"), (6, 24, "cirrus-skiff")])
def test_a_flyer_meets_what_suits_her_mount_and_nothing_tied_to_what_is_unknown(
    speed, hours, means, book
):
    leg = {"kind": "pace", "distance": 9000, "speed": speed, "hours": hours, "over": "air"}
    [prompts] = drawn(book, 1, legs=[leg])
    assert all("air" in each.occasions and not (each.regions or each.seasons) for each in prompts)
    assert {means in each.vessels for each in prompts if each.vessels} == {True}


@pytest.mark.parametrize(("successes", "days"), [(9, []), (10, [1, 8, 15])])
def test_three_spare_successes_bring_fine_seamanship_once_a_week(successes, days, book):
    overrides = [{"day": each, "successes": successes} for each in range(1, 17)]
    rows = log(legs=[SEA | {"wind": 8}], overrides=overrides).days
    assert [row.day for row in rows if str(row.events.event).startswith("fine-")] == days


def test_one_tap_records_an_ending_with_the_time_that_it_costs(book):
    tab = with_event(book, "drowned-towers")
    costly = next(each.say for each in prompt_of("drowned-towers", book).endings if each.lose_days)
    tab.press(f"{costly} (lose 1 day)")
    assert (day(tab), played(tab)[0]["outcome"]) == (3, costly)
    told = f"**Towers under the keel**: we{costly[2:]}. That cost us 1 day."
    assert told in tab.copied("Copy the recap")
    tab.press("Undo", "Reroll the event")
    assert played(tab)[0]["event"] != "drowned-towers"
    tab.press("Drop the event")
    assert played(tab) == [{"leg": "1", "miles": "100", "wind": "13"}]


def test_an_ending_can_start_a_chase_and_a_second_tab_cannot_end_it_again(book):
    tab = with_event(book, "realm-patrol")
    use(tab, "Write a note", note="Stored")
    other = tab.reloaded()
    costly, ran = sorted(prompt_of("realm-patrol", book).endings, key=lambda each: each.chase)
    tab.press(f"{ran.say} (a chase)")
    assert (tab.view, tab.inputs()["we"]) == ("chase", "quarry")
    other.press(f"{costly.say} (lose half a day)")
    assert "That event is over" in other.text("notice")
    assert other.follow("Go on with the chase, hour 1").view == "chase"


def castaway_aboard(book):
    tab = with_event(book, "castaway-clerk", [COASTING])
    tab.press("We took her aboard")
    return tab


def coast_on(tab, *miles):
    for each in miles:
        use(tab, "Set the miles", "Play the day", miles=str(each))
    return [each.get("event") for each in played(tab)]


def test_the_castaway_is_sought_at_the_next_port_and_not_before(book):
    events = coast_on(castaway_aboard(book), 50, 50, 50, 200, 50)
    assert [each == "castaway-sought" for each in events] == [False] * 4 + [True, False]


@pytest.mark.parametrize("presses", [["Undo"], ["Follow-ups", "Drop A woman on a hatch cover"]])
def test_a_thread_can_be_undone_or_dropped_while_it_waits(presses, book):
    tab = castaway_aboard(book)
    tab.press(*presses)
    assert "castaway-sought" not in coast_on(tab, 50, 50, 50, 200, 50)


def test_a_dropped_step_ends_its_thread_and_an_undone_day_brings_its_step_again(book):
    tab = castaway_aboard(book)
    coast_on(tab, 50, 300)
    tab.press("Undo")
    assert coast_on(tab, 300)[-1] == "castaway-sought"
    tab.press("Drop the event")
    assert "castaway-sought" not in coast_on(tab, 10, 900)


def test_the_tables_own_prompt_is_kept_drawn_and_exported(book):
    saved = Tab(book, "saved")
    saved.press("Write a prompt")
    texts = {"name": "The <b>Grey</b> Toll", "text": "Pay up.", "where": "air", "ending": "We paid"}
    for name, text in texts.items():
        saved.type(f"_prompt.{name}", text)
    saved.press("Keep the prompt")
    elsewhere = Tab(book, "saved")
    elsewhere.import_backup(saved.storage)
    flight = {"kind": "pace", "distance": "9000", "miles-per-day": "40", "over": "air"}
    tab = table(book, elsewhere.storage, legs=[flight])
    for _ in range(9):
        if "Pay up." not in tab.text("form"):
            tab.press("Skip to the next event")
    tab.press("We paid")
    friend = Tab(book, "play", tab.address["shown"])
    assert "The <b>Grey</b> Toll: We paid" in friend.text("form")


def told(command, voyage, *flags):
    return command("log", "--format=recap", *flags, file=voyage)[1]


@pytest.mark.parametrize("seed", range(6))
def test_a_long_recap_fits_one_message_and_names_every_place_and_note(seed, book, command):
    plan = route("Wavecrest", "Great Forks", book) | {"seed": 987_650 + seed, "house": EVERY_DAY}
    voyage = play(
        days=400, note="We left in a hurry", charms="Willpower", rival={"name": "Gull"}, **plan
    )
    recap = told(command, voyage)
    assert 1500 < chat_length(recap) <= 2000
    for words in (
        "Wavecrest",
        "Lookshy",
        "Nexus",
        "Great Forks",
        "in a hurry",
        "Willpower",
    ):
        assert words in recap
    assert not re.search(r"98765|seed|success|botch|\bdice\b", recap, re.IGNORECASE)


def test_only_notes_spill_into_a_second_message(command):
    days = [
        {"leg": 1, "miles": 9, "event": "stowaway", "note": f"{n} " + "x" * 300} for n in range(8)
    ]
    first, *others = chat_messages(told(command, {"legs": [SEA], "played": days}))
    assert first.count("A stowaway") == 8 and "That left us 72 miles out." in first
    assert others and all("xxx" in line for each in others for line in each.splitlines())


def test_the_recap_goes_on_from_the_last_and_can_be_copied_twice(book, command):
    tab = after(book, COASTING, 100, 100, 250)
    first = tab.copied("Copy the recap")
    assert (
        "Days 1 to 3" in first
        and "passed **Yane**" in first
        and "Kirighast" not in first.partition("\n")[2]
    )
    tab.press("3 successes")
    tab.send(tab.find("button", "Copy the recap").attributes["data-then"])
    assert "Days 1 to 4" in tab.copied("Copy the recap")
    assert tab.find("button", "Undo").attributes["aria-label"] == "Undo day 4"
    tab = tab.reloaded()
    tab.press("3 successes", "3 successes")
    assert "Days 5 to 6" in tab.copied("Copy the recap")
    assert tab.copied("Copy the recap") == told(command, tab.inputs())
    assert "Days 1 to 6" in told(command, tab.inputs(), "--first-day=1")
    assert tab.copied("Copy it day by day").count("- Day") == 2
    tab.press("Undo", "Undo", "Undo")
    assert tab.copied("Copy the recap") == first and len(games(tab)) == 1


def test_the_shared_chart_has_her_track_so_far_and_no_rival(book):
    tab = after(book, COASTING, 450, rival={"played": [{"leg": "1", "miles": "200"}]})
    assert "tr-rival-ship" in tab.parts["picture"]
    tab.press("Share the chart")
    assert 'aria-label="The route, by Chiaroscuro and Yane"' in tab.picture
    assert "tr-rival" not in tab.picture


def test_a_thread_starts_once_and_no_prompt_comes_back(book):
    ride = {"kind": "pace", "distance": 6000, "speed": 4, "hours": 10}
    for prompts in drawn(book, 5, legs=[ride]):
        starts = [each for each in prompts if any(ending.then for ending in each.endings)]
        assert len(starts) == 1
        assert len(set(prompts)) == len(prompts)


def test_the_recap_tells_still_days_failures_and_a_late_arrival_truly(command):
    def days(*entries, leg=SEA):
        played = [{"leg": 1, "wind": 30, "foul": True} | each for each in entries]
        return told(command, {"name": "Jade run (2)", "legs": [leg], "played": played})

    still = days({"miles": 0}, {"miles": 0}, {"miles": 90})
    assert still.startswith("**Jade run**\n") and "two of them at a standstill" in still
    assert "got us nowhere. On day 1 we called on" in days({"miles": 0, "charms": ["Willpower"]})
    delay = {"miles": 0, "days": 0.2, "flags": "lost", "cause": "stowaway"}
    late = days({"miles": 830, "event": "stowaway"}, delay, leg=COASTING)
    assert "That cost us a few hours. On day 2 we reached **Kirighast**." in late


def test_a_spell_is_named_for_a_weather_with_mostly_if_a_day_had_another(command):
    def spell(*winds):
        played = [{"leg": 1, "miles": 50, "wind": each} for each in winds]
        return told(command, {"legs": [SEA], "played": played})

    assert "Three days of light winds took us 150 miles." in spell(2, 2, 5)
    assert "Three days mostly of light winds took us 150 miles." in spell(2, 37, 5)


@pytest.mark.parametrize(
    ("days", "said"),
    [
        (0.2, "a few hours"),
        (0.8, "most of a day"),
        (1.5, "a day and a half"),
        (2.2, "2 days and a few hours"),
        (2.5, "2 and a half days"),
        (2.8, "nearly 3 days"),
    ],
)
def test_lost_time_is_told_without_tenths(days, said, command):
    voyage = {"legs": [SEA], "played": [{"leg": 1, "miles": 0, "days": days, "flags": "lost"}]}
    assert f"we lost {said}." in told(command, voyage)


def test_copying_a_friends_recap_stores_nothing(book):
    tab = after(book, COASTING, 100)
    tab.send(tab.find("button", "Copy the recap").attributes["data-then"])
    assert tab.storage == {}


def test_the_recap_does_not_name_a_place_of_the_tables_that_she_has_not_seen(book):
    lair = Place("The Lair", (1100, -1950))
    book = book.with_data("maps", (Map(places=(lair,)),))
    tab = after(book, COASTING, 250)
    assert "of the Lair" in tab.text("form") and "Lair" not in tab.copied("Copy the recap")


@pytest.mark.parametrize(
    ("to", "said"), [("Sijan", "128 miles beyond Lookshy"), ("Lookshy", "miles before Lookshy")]
)
def test_a_diversion_on_a_river_keeps_the_places_behind_her(to, said, book):
    tab = after(book, {"kind": "river", "distance": "Lookshy to Great Forks"}, 128)
    use(tab, "Divert", "Set the course, and end there", to=to)
    [told] = [each for each in tab.document().elements if each.tag == "p" and said in each.text][:1]
    assert told.text.count(f" {to}") == 1


def test_a_note_says_when_it_is_nearly_full(book):
    tab = table(book)
    tab.press("Write a note")
    tab.type("_note.note", "x" * 300)
    assert "characters" not in tab.text("form")
    tab.type("_note.note", "x" * 500)
    assert "500 of 500 characters" in tab.text("form")


def test_each_part_of_a_long_recap_has_a_name_of_its_own(book):
    days = [{"leg": "1", "miles": "10", "note": f"{n} " + "word " * 90} for n in range(8)]
    tab = table(book, played=days)
    names = [each.text for each in tab.document().elements if "data-copy" in each.attributes]
    assert len(set(names)) == len(names) > 3
