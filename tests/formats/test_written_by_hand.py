"""Files as people write them by hand, and any text through all that we write."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from travelrules import InputError, calculators, explain, voyage
from travelrules.formats import documents, files, links
from travelrules.formats.plain_data import as_plain_data
from travelrules.formats.voyages import VoyageFile
from travelrules.formats.yaml_text import write_yaml
from travelrules.inputs.legs import LEGS
from travelrules.rulebook import house
from travelrules.text.keys import bare_words

LEG = "legs:\n  - kind: sail\n    distance: 410\n"
PLAY = calculators.load("play")

AWKWARD = [
    *"#:-'\"\\{}[],&*!|>%@`~? \t\n\r\xa0\x85\u2028\u202f\ufeff\ufdd0\uffff\x00\x1b\x7f\x9f😀a2",
    *(" #", ": ", "--- ", "```", "name: ", ", note: ", "null"),
]
any_text = st.text(max_size=20) | st.lists(st.sampled_from(AWKWARD), max_size=12).map("".join)


def read(text, book):
    with files.opened(text.encode()) as tree:
        return VoyageFile.read(documents.Snapshot.read(tree, book).inputs, book)


@given(any_text, any_text)
@example("Voyage\xa0#2", "Act 3:\xa0To Yane")
@example("a\u2028--- b", 'x, name: y #2 "z"')
def test_any_name_or_note_survives_a_file_a_link_and_json(book, name, note):
    plan = {
        "name": name,
        "vessel": {"name": note},
        "legs": [{"kind": "sail", "distance": "410", "name": name}],
        "overrides": [{"day": "2", "note": note}],
    }
    tree, news = PLAY.moved(plan, {"note": note}, book)
    played = VoyageFile.read(documents.Snapshot.read(tree, book).inputs, book)
    wanted = VoyageFile.read(plan, book)
    assert (played.name, played.plain.legs) == (wanted.name, wanted.plain.legs)
    assert played.played[0].note == wanted.overrides[0].note

    assert (
        read("".join(f"# {line}\n" for line in news) + write_yaml(tree), book).record
        == played.record
    )
    as_json = json.dumps(as_plain_data(PLAY.inputs, tree, book), indent=2, ensure_ascii=False)
    assert read(as_json, book).record == played.record
    linked = documents.Snapshot.read(
        PLAY.linked(links.read_query(PLAY.link(tree, book))), book
    ).inputs
    assert VoyageFile.read(linked, book).record == played.record


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Voyage #2", "Voyage #2"),
        ("#2", "#2"),
        ("Voyage #2: home", "Voyage #2: home"),
        ("Voyage #2  # the second: home", "Voyage #2"),
        ("Voyage # 2", "Voyage"),
        ("Voyage ## old", "Voyage"),
        ('"Voyage" #2', "Voyage"),
        ("|\n  name: Voyage #2", "name: Voyage #2"),
    ],
)
def test_a_number_sign_in_a_name_is_no_comment(typed, name, version, book):
    assert read(f"version: {version}\nname: {typed}\n{LEG}", book).name == name


def test_a_number_sign_is_kept_in_notes_and_between_braces_but_not_after_a_number(book):
    text = f"{LEG}    pool: 7 #Dera\n  - {{kind: stay, name: Dock #4, days: 1}} #rest\n"
    inputs = read(f"{text}overrides:\n  - note: Clue #3\n    day: 1\n", book)
    assert (inputs.legs[0].pool, inputs.legs[1].name) == (7, "Dock #4")
    assert inputs.overrides[0].note == "Clue #3"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"name: Act 3: To Yane\n{LEG}", "line 1: This is not valid YAML"),
        (f"name: “Act 3: To Yane”\n{LEG}", "line 1: This is not valid YAML"),
        (f"name: [Draft] To Yane\n{LEG}", "line 1: This is not valid YAML"),
        (f"name: 'Tis the season\n{LEG}", "not valid YAML: .* quoted scalar from line 1"),
        (f'name: "Dawn" Heron\n{LEG}', "line 1: This is not valid YAML"),
        (f'name: "Act 3: To Yane"\n  pool: 4\n{LEG}', "line 2: This is not valid YAML"),
        (f"name: &Co Traders\n{LEG}", "line 1, name: .* in quotes"),
        (f"name: !Storm ahead\n{LEG}", "line 1, name: .* in quotes"),
        (LEG.replace("- ", "-"), "line 3: This is not valid YAML"),
        (LEG.replace(": 410", " 410\n    pool: 6"), "not valid YAML: .* from line 3"),
        (LEG.replace(": 410", ":410"), "not valid YAML: .* from line 3"),
        (LEG.replace(": 410", ":410\n\n    # Dera\n    pool: 6"), "not valid YAML: .* from line 3"),
        (LEG.replace(": sail", ":sail"), "line 3: This is not valid YAML"),
        (f"name:Yane\n{LEG}", "line 2: This is not valid YAML"),
        (f"{LEG}vessel:\n  pool:9\n", "vessel: Put a space after the colon: “pool: 9”"),
        ("legs: [{kind: sail, distance:410}]", "line 1, .*Put a space"),
        (f"{LEG}    Weather: foggy\n", "line 4, legs.1.weather: “foggy” is not a choice"),
        (f"{LEG}    climate: mild\n    weather: mild\n", "line 5, .*given twice"),
    ],
    ids=lambda each: each[:20],
)
def test_a_slip_is_refused_with_a_line(text, message, book):
    with pytest.raises(InputError, match=message):
        read(text, book)


@pytest.mark.parametrize("version", [1, 2])
def test_keys_may_be_written_as_the_form_labels_them(version, command):
    by_name = "name: Yane\nLEG    climate: stormy\n    prevailing: foul\n    pool: 9\n"
    by_label = (
        "Voyage name: Yane\nLEG    Weather: stormy\n    prevailing wind: foul\n"
        "    Captain’s dice: 9\n"
    )
    named, labelled = (
        command("play", file=f"version: {version}\n{each}".replace("LEG", LEG))
        for each in (by_name, by_label)
    )
    assert named == labelled
    assert "climate: stormy" in labelled[1]


def test_a_form_shows_what_was_given_under_a_label(book):
    plan = {"legs": [{"kind": "pace", "distance": 9, "Miles a day": 3}]}
    assert VoyageFile.read(plan, book).spelled()["legs"][0]["miles-per-day"] == "3"


def test_a_file_may_still_name_an_input_by_its_former_label(book):
    ride = {"kind": "pace", "distance": 9, "Known speed": 3, "Goes over": "air"}
    vessel = {
        "Doubles from": 9,
        "An extra is at the helm": "yes",
        "charms": [{"name": "A", "Extra dice": 2}],
    }
    read = VoyageFile.read({"legs": [ride], "vessel": vessel}, book)
    assert (read.legs[0].speed, read.legs[0].over) == (3, "air")
    assert (read.vessel.doubles, read.vessel.extra, read.vessel.charms[0].dice) == (9, True, 2)


def test_no_label_stands_for_two_inputs():
    for inputs in (
        *LEGS.values(),
        *(calculators.load(each).inputs for each in calculators.CALCULATORS),
    ):
        for name, field in inputs.fields.items():
            if field.offered and name != "played":
                assert inputs.name_of(field.label.removeprefix("Or ")) == name


@pytest.mark.parametrize(
    "key",
    ["sea.efficiency.per-success", "Sea.Efficiency.Per success", "sea efficiency per success"],
)
def test_a_house_rules_key_may_have_hyphens_or_spaces(key, book):
    assert files.read_house_file(f"{key}: 6".encode(), book).changes == {
        "sea.efficiency.per_success": "6"
    }
    old = files.read_house_file(f"version: 1\n{key}: 0.05".encode(), book)
    assert old.changes == {"sea.efficiency.per_success": "0.05"}


def test_no_two_house_rules_differ_only_in_punctuation(book):
    assert len(set(map(bare_words, book.settings))) == len(book.settings)


def test_only_the_first_few_unknown_names_are_looked_up(book):
    unknown = {f"sea.unknown.key{number}": 1 for number in range(300)}
    with pytest.raises(InputError) as raised:
        house.apply(unknown, book)
    assert str(raised.value).count("nearest") == 5
    with pytest.raises(InputError) as raised:
        voyage(legs=[{"kind": "stay", "days": 1}], overrides=[{"day": 1, **unknown}] * 300)
    assert len(raised.value.problems) == 100


def test_a_deadline_may_be_about_so_many_weeks():
    plan = {"legs": [{"kind": "stay", "days": 1}]}
    assert explain("voyage", deadline="about 3 weeks", **plan) == explain(
        "voyage", deadline=21, **plan
    )
