"""Pyodide, with the shipped archives, gives the answers that CPython does."""

import json
from urllib.parse import urlencode

import pytest

from site_overrides.steps.paths import SITE
from tests.expected import CASES, assert_meets
from tests.site.driver import PAGES, copied, figures, press, saved_file, settle, unfold, visit
from travelrules import calculators
from travelrules.calculators.examples import examples
from travelrules.formats import links
from travelrules.formats.files import standard_rules
from travelrules.forms.drafts import flatten

FIGURES_SHOWN = """[...document.querySelectorAll("[data-result]")]
  .map(({dataset}) => [dataset.result, dataset.value])"""


FOLLOW_A_LINK = """(href) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), {href}));
  link.click();
  link.remove();
}"""


def address_of(case):
    if case["command"] == "voyage":
        parameters = {"voyage": links.pack(case["given"])}
    else:
        parameters = dict(flatten(case["given"]))
    return f"{calculators.load(case['command']).address}?{urlencode(parameters)}"


@pytest.mark.parametrize("name", sorted({case["command"] for case in CASES}))
def test_the_browser_meets_the_cases(name, page, url, subtests):
    """A link is followed within the document, which halves the time that a case takes."""
    visit(page, calculators.load(name).address)
    for case in (each for each in CASES if each["command"] == name):
        with subtests.test(case["name"]):
            page.evaluate(FOLLOW_A_LINK, url + address_of(case))
            settle(page)
            answer = figures(page)
            assert_meets(case, answer)
            for key, value in page.evaluate(FIGURES_SHOWN):
                assert value == str(answer[key])


# The play page's own example is tried with that page.
IN_THE_RULES = [each for each in examples(standard_rules()).values() if each.calculator != "play"]


def marker(example):
    return f'data-example="{example.name}"'


def examples_on(address):
    html = (SITE / address / "index.html").read_text("utf-8")
    return [each for each in IN_THE_RULES if marker(each) in html]


def test_every_example_is_on_the_page_of_one_topic():
    topics = [each for each in PAGES if each != "rules/original/"]
    shown = [example.name for address in topics for example in examples_on(address)]
    assert sorted(shown) == sorted(each.name for each in IN_THE_RULES)


@pytest.mark.parametrize("address", list(filter(examples_on, PAGES)))
def test_a_pages_examples_give_the_same_results_live(address, page):
    page.goto(address)
    widgets = [(each, page.locator(f"[{marker(each)}]")) for each in examples_on(address)]
    printed = [widget.locator('[data-part="answer"]').inner_text() for _, widget in widgets]
    for (example, widget), text in zip(widgets, printed, strict=True):
        assert not example.mismatches(figures(page, widget)), example.name
        settle(page, widget=f"[{marker(example)}]")
        assert widget.locator('[data-part="answer"]').inner_text() == text, example.name


def test_the_log_is_the_same_in_the_browser_and_the_terminal(page, command):
    visit(page, "calculators/log/")
    press(page, "Roll it all again")
    unfold(page)
    link = copied(page, "Copy link")
    assert figures(page)["days"] == json.loads(command("log", link, "--json")[1])["days"]
    parts = page.get_by_role("group", name="Copy for chat").get_by_role("button").all()
    messages = [part.get_attribute("data-copy") for part in parts]
    assert "".join(messages) == command("log", link, "--format=markdown")[1]
    assert copied(page, "Copy for chat: Part 2") == messages[1]
    spreadsheet = saved_file(page, "Save as CSV").read_bytes().decode("utf-8-sig")
    assert spreadsheet == command("log", link, "--format=csv")[1]


@pytest.mark.parametrize(
    ("contents", "said"),
    [
        ("legs:\n- kind: stay\n  dys: 1\n".encode("utf-16"), "line 3, legs.1.dys"),
        ("name: Zoë\n".encode("cp1252"), "not UTF-8"),
        (b"legs: [\n- :", "not valid YAML"),
        (b"\x89PNG\0\0", "not UTF-8"),
        (b"#" * 1_100_000, "limit is 1 MB"),
        (b'{"name": "\\ud83d\\udea2", "legs": [{"kind": "stay", "days": "1\xc2\xbd"}]}', "Opened"),
    ],
    ids=range(6),
)
def test_error_paths_work_with_the_trimmed_library(contents, said, page):
    visit(page, "calculators/voyage/")
    unfold(page)
    file = {"name": "voyage.yaml", "mimeType": "", "buffer": contents}
    page.get_by_label("Open a file").set_input_files(file)
    page.get_by_text(said).wait_for()
    settle(page)
    assert page.locator('[name="legs.1.kind"]').input_value() == (
        "stay" if said == "Opened" else "sail"
    )
