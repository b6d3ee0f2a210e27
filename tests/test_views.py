"""The browser's Python, without a browser."""

import base64
import html
import json
import re
from functools import reduce
from pathlib import Path

import pytest

from travelrules.browser import merge, replies
from travelrules.browser.messages import Request
from travelrules.browser.shelf import Shelf
from travelrules.formats import links
from travelrules.render.markup import tag

STORED = Path(__file__).parent / "stored" / "version-1"
STORAGE = json.loads((STORED / "storage.json").read_bytes())


@pytest.fixture
def ask(book):
    return lambda view, **request: reduce(merge, replies(Request(view, "", **request), book))


def upload(data):
    return f"data:;base64,{base64.b64encode(data).decode()}"


def stored(reply, before=None):
    after = {**(before or {}), **reply["store"]}
    return {key: text for key, text in after.items() if text is not None}


def test_markup_escapes_text_and_attributes():
    assert tag("a", "<b>&", title='"x') == '<a title="&quot;x">&lt;b&gt;&amp;</a>'


def test_version_1_storage_and_exports_open_whole(ask, book):
    assert not Shelf(STORAGE, book).unreadable
    imported = ask("saved", actions=[f"import {upload((STORED / 'export.json').read_bytes())}"])
    assert stored(imported) == STORAGE
    exported = ask("saved", actions=["export"], storage=STORAGE)["download"][1]
    assert json.loads(exported) == json.loads((STORED / "export.json").read_bytes())


def test_an_import_replaces_nothing(ask):
    mine = {
        "ship/Sea Hawk": '{"version": 1, "inputs": {"rating": "1"}}',
        "house": '{"version": 1, "rules": {"sea.day.hours": "20"}}',
    }
    action = f"import {upload((STORED / 'export.json').read_bytes())}"
    after = stored(ask("saved", actions=[action], storage=mine), mine)
    assert after.items() >= mine.items()
    assert after["ship/Sea Hawk (2)"] == STORAGE["ship/Sea Hawk"]
    assert stored(ask("saved", actions=[action], storage=after), after) == after


@pytest.mark.parametrize(
    "data", [b"", b"[]", b'{"saved": [1]}', b'{"saved": [{"kind": 1, "name": 1, "inputs": 1}]}']
)
def test_a_bad_import_changes_nothing(data, ask):
    reply = ask("saved", actions=[f"import {upload(data)}"])
    assert "Nothing was imported" in reply["notice"]
    assert not reply["store"]


@pytest.mark.parametrize(
    "damage", ["{oops", "[]", '{"version": 2, "rules": {}}', '{"version": 1, "rules": {"x": "1"}}']
)
def test_what_cannot_be_read_is_kept_before_it_is_replaced(damage, ask):
    storage = {"house": damage}
    assert "could not be read" in ask("sail", link="", storage=storage)["parts"]["form"]
    assert not ask("house", link="", storage=storage)["store"]
    writes = ask("house", fields={"sea.day.hours": "20"}, storage=storage)["store"]
    assert list(writes) == ["unreadable/house", "house"]
    assert writes["unreadable/house"] == damage


def test_a_house_edit_is_laid_over_what_another_tab_stored(ask):
    reply = ask(
        "house", fields={"sea.day.hours": "20", "sea.efficiency.baseline": "10"}, storage=STORAGE
    )
    rules = json.loads(reply["store"]["house"])["rules"]
    assert (rules["sea.day.hours"], rules["sea.efficiency.baseline"]) == ("20", "15")


def test_saving_over_a_different_thing_asks_first(ask):
    request = {"fields": {"rating": "2", "save-as": "Sea Hawk"}, "storage": STORAGE}
    asked = ask("sail", actions=["save ship"], **request)
    assert not asked["store"]
    assert "Replace it" in asked["notice"]
    assert (
        '"rating": "2"'
        in ask("sail", actions=["replace ship"], **request)["store"]["ship/Sea Hawk"]
    )


@pytest.mark.parametrize(
    ("view", "offered"),
    [
        ("sail", {"Sea Hawk"}),
        ("galley", set()),
        ("river", {"Mudlark"}),
        ("chase", {"Sea Hawk"}),
        ("trip", {"Sea Hawk", "Mudlark"}),
        ("voyage", {"Sea Hawk", "Mudlark", "To Arjuf"}),
    ],
)
def test_saved_things_are_offered_where_they_fit(view, offered, ask):
    form = ask(view, link="", storage=STORAGE)["parts"]["form"]
    assert set(re.findall(r">([^<>]+) \(saved\)<", form)) == offered


def test_a_new_leg_keeps_the_captain_and_the_last_vessel_of_its_kind(ask):
    legs = [
        {"kind": "sail", "distance": "9", "rating": "5", "pool": "9"},
        {"kind": "stay", "days": "1"},
    ]
    reply = ask(
        "voyage", link=f"voyage={links.pack({'legs': legs})}", actions=["add river", "add sail"]
    )
    new = links.unpack(links.read_query(reply["query"])["voyage"], "")["legs"][2:]
    assert new == [{"kind": "river", "pool": "9"}, {"kind": "sail", "pool": "9", "rating": "5"}]


@pytest.mark.parametrize(
    "tree", [[1], {"legs": "x"}, {"legs": [{"kind": "x"}]}, {"name": {}}, {"legs": [[]]}]
)
def test_a_link_of_the_wrong_shape_gets_a_message(tree, ask):
    reply = ask("voyage", link=f"voyage={links.pack(tree)}")
    assert reply["state"] == "invalid"
    assert "start afresh" in reply["parts"]["status"]


def test_an_unfinished_voyage_file_opens_to_be_mended(ask):
    reply = ask("voyage", link="", actions=[f"open-file {upload(b'legs: [{kind: river}]')}"])
    assert "Opened" in reply["notice"]
    assert "Enter the distance" in reply["parts"]["form"]


def test_a_ship_with_a_bad_value_is_not_saved(ask):
    reply = ask("sail", fields={"pool": "lots", "save-as": "Gull"}, actions=["save ship"])
    assert "Check the dice pool" in reply["notice"]
    assert not reply["store"]


def test_a_voyage_too_long_for_a_link_offers_the_file(ask):
    fields = {
        f"legs.{number}.{name}": text
        for number in range(1, 51)
        for name, text in [
            ("kind", "stay"),
            ("days", "1"),
            ("name", "".join(chr(0x4E00 + (number * 200 + n) ** 3 % 20011) for n in range(200))),
        ]
    }
    reply = ask("voyage", fields=fields)
    assert reply["too_long"]
    assert "too long for a link" in html.unescape(reply["parts"]["details"])
