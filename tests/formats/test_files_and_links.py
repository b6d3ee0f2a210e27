import io
import json
import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from travelrules import InputError, calculators, explain
from travelrules.formats import documents, files, links
from travelrules.formats.voyages import VoyageFile as Voyage
from travelrules.formats.yaml_text import write_yaml
from travelrules.rulebook import house

CLEAN = "name: Zoë\nlegs:\n  - kind: sail\n    distance: 2,050 miles\n    anchor: no\n"
VOYAGE = calculators.load("voyage")

names = st.text(st.characters(codec="utf-8"), max_size=20) | st.sampled_from(
    ["null", "~", "no", "a: b", "```"]
)
distances = st.builds("{} {}".format, st.integers(1, 9000), st.sampled_from(["miles", "nm", "km"]))
legs = st.one_of(
    st.fixed_dictionaries(
        {"kind": st.just("stay"), "days": st.sampled_from(["0", "1,5"]), "name": names}
    ),
    st.fixed_dictionaries(
        {"kind": st.sampled_from(["sail", "galley", "river"]), "distance": distances},
        optional={
            "pool": st.integers(1, 60),
            "extra": st.booleans(),
            "current": st.just("1/2 knot"),
        },
    ),
)
voyages = st.fixed_dictionaries(
    {"legs": st.lists(legs, min_size=1, max_size=12)},
    optional={
        "name": names,
        "vessel": st.just({"pool": 9, "extra": True}),
        "rival": st.sampled_from([{"head-start": 0}, {"vessel": {"pool": 6}}]),
        "seed": st.integers(0, 2**40),
        "overrides": st.just([{"day": 6, "wind": "storm"}]),
    },
)


@given(voyages)
def test_a_voyage_survives_a_link_and_a_file(book, given):
    file = Voyage.read(given, book)
    voyage, tree = file.record, file.tree_of(file.record)
    linked = VOYAGE.linked(links.read_query(VOYAGE.link(tree, book)))
    assert Voyage.read(documents.read_inputs(linked, book), book).record == voyage
    text = write_yaml(documents.document_tree(tree, book))
    with files.opened(text.encode()) as opened:
        assert Voyage.read(documents.Snapshot.read(opened, book).inputs, book).record == voyage


@given(
    st.binary(max_size=60) | st.text("-:[]{}&*!?,\n\t \"'\\Ukindlegs0", max_size=40).map(str.encode)
)
def test_any_file_is_read_or_refused_politely(book, data):
    with suppress(InputError), files.opened(data) as opened:
        assert Voyage.read(opened, book).legs


@given(st.text(max_size=60))
def test_a_damaged_link_is_refused(text):
    with pytest.raises(InputError, match="link"):
        links.unpack(f"1.{text}", "voyage")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("  ", "\xa0\xa0"),
        CLEAN.replace("kind: sail", "Kind: SAIL  # why not"),
        f"```yaml\n{CLEAN}```\n",
        f"---\nversion: 2.0\n{CLEAN}depart: ~\n---\n",
        json.dumps({"name": "Zoë", "legs": [{"kind": "sail", "distance": 2050}]}, indent="\t"),
    ],
    ids=range(9),
)
def test_a_file_as_people_save_it_gives_the_same_answer(saved, command):
    assert command("log", "--format=markdown", file=saved) == command(
        "log", "--format=markdown", file=CLEAN
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            CLEAN + "    ratng: 3\n",
            "line 6, legs.1.ratng: “ratng” is not a name used here. The nearest is “rating”",
        ),
        (CLEAN + "    anchor: yes\n", "line 6, legs.1: “anchor” is given twice"),
        (CLEAN + "    pool: 0\n", "line 6, legs.1.pool: This must be from 1 to 60"),
        (CLEAN + "  - kind: river\n", "line 6, legs.2.distance: Enter the distance"),
        (CLEAN + "  - distance: 4\n", "line 6, legs.2.kind: Every leg needs a kind"),
        (CLEAN + "   oops: [\n", "line 6: This is not valid YAML"),
        (CLEAN.encode("cp1252"), "line 1: This is not UTF-8"),
        ("legs: &a [*a]", "Aliases"),
        ("legs: " + "[" * 100_000, "nested deeper"),
        ("legs:\n" + "- {kind: stay, days: 1}\n" * 51, "limit is 50"),
        ("#" * 1_100_000, "limit is 1 MB"),
        ("version: 5\n" + CLEAN, "line 1, version: This was made by a newer"),
        ("version: one\n" + CLEAN, "not a format version"),
        (CLEAN + "wind: 12\n", "line 6, wind: This belongs inside a leg"),
        (CLEAN + "pool: 12\n", "belongs under “vessel”"),
        ("sea.day.hours: 20", "holds house rules, not a voyage"),
        ("lead: 5", "holds a chase, not a voyage"),
        (f"{CLEAN}---\n{CLEAN}", "more than one document"),
        ("- a list", "name: value"),
        ("# Nothing yet", "The file is empty"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_bad_file_names_its_line_or_field(text, message, command):
    status, out, err = command("voyage", file=text)
    assert (status, out) == (2, "")
    assert message in err


def test_a_missing_file_and_a_bad_flag_are_named(command):
    assert "Cannot read nowhere.yaml" in command("voyage", "nowhere.yaml")[2]
    status, _, err = command("sail", "--wind", "nan")
    assert status == 2
    assert err.startswith("travelrules: wind: “nan” is not a wind")


def test_the_command_reads_standard_input(command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(CLEAN.encode())))
    assert command("voyage", "-") == command("voyage", file=CLEAN)


def test_the_command_follows_a_link_with_its_house_rules(command, book):
    rules = house.apply({"sea.day.hours": 20}, book)
    query = VOYAGE.link({"legs": [{"kind": "sail", "distance": "2050", "wind": "8"}]}, rules)
    out = command("voyage", f"https://example.org/calculators/voyage/?utm_source=x&{query}#top")[1]
    assert out.startswith("About 28 days")
    assert "By the standard rules: About 23 days" in out


def test_a_link_cannot_unpack_past_the_limit():
    with pytest.raises(InputError, match="limit is 1 MB"):
        links.unpack(links.pack({"name": "x" * 1_100_000}), "voyage")


def test_a_link_cannot_nest_deeper_than_the_format():
    assert links.unpack(links.pack({"name": '\\"[[[[[{{{'}), "voyage")["name"] == '\\"[[[[[{{{'
    with pytest.raises(InputError, match="damaged"):
        links.unpack(links.pack({"a": [[[[[[[]]]]]]]}), "voyage")


def test_a_link_copied_from_a_pages_source_keeps_its_inputs_and_rules(command, book):
    rules = house.apply({"sea.day.hours": 20}, book)
    link = "?from=chat&" + VOYAGE.link({"legs": [{"kind": "sail", "distance": "2050"}]}, rules)
    assert command("voyage", link.replace("&", "&amp;")) == command("voyage", link)


def test_a_file_carries_its_house_rules_unless_others_are_given(command, tmp_path):
    file = {"house": {"sea.day.hours": 20}, "legs": [{"kind": "sail", "distance": 2050, "wind": 8}]}
    assert command("voyage", file=file)[1].startswith("About 28 days")
    (tmp_path / "standard.yaml").write_text("version: 2")
    with_others = command("voyage", "--house", tmp_path / "standard.yaml", file=file)
    assert with_others[1].startswith("About 23 days")
    assert "sea.day.hours: 20" in command("log", "--format=csv", file=file)[1]


def test_an_interruption_is_no_traceback(command, monkeypatch):
    def interrupt(size):
        raise KeyboardInterrupt

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=SimpleNamespace(read=interrupt)))
    assert command("voyage", "-") == (130, "", "")


def test_an_unknown_calculator_gets_the_nearest_name():
    with pytest.raises(InputError, match="The nearest is “sail”"):
        explain("sails")
