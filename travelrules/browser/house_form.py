"""The house rules page's controls: every value in the rules, with the standard one beside it."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from travelrules.browser.messages import (
    copy_link_button,
)
from travelrules.problems import InputError
from travelrules.render.form import control
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import Page, button, file_button, folded, toolbar
from travelrules.rulebook import house
from travelrules.rulebook.book import Setting
from travelrules.text.phrases import with_unit


def offer_html(packed: str, page: Page) -> Child:
    if not packed:
        return None
    try:
        offered = house.from_link({"house": packed}, page.book)
    except InputError as error:
        return tag("p", error.problems[0].message, class_="tr-note")
    if offered.changes == page.book.changes:
        return None
    changes = (
        tag("li", f"{offered.rules[setting.rule].title}. {_change(setting, text)}")
        for key, text in offered.changes.items()
        for setting in [offered.settings[key]]
    )
    return tag(
        "div",
        tag("input", type="hidden", name="offer", value=packed),
        tag("p", "This link offers these house rules. Yours are untouched unless you take them."),
        tag("ul", changes),
        button("Use these instead of mine", f"adopt {packed}", style="tr-primary"),
        class_="tr-note",
    )


def _change(setting: Setting, text: str) -> str:
    now, standard = (with_unit(each, setting.unit) for each in (text, setting.standard))
    return setting.options.get(text) or f"{setting.label}: {now} (standard: {standard})"


def tools_html(page: Page) -> Html:
    parameters = house.link_parameters(page.book)
    address = page.root + house.page_address(page.book)
    return toolbar(
        tag("input", type="hidden", name="house", value=parameters.get("house", "")),
        copy_link_button(address, disabled=not parameters),
        button("Save as a file", "download", disabled=not parameters),
        file_button("Open a file", "open-file"),
        button("Reset all", "adopt", disabled=not parameters),
    )


def settings_html(
    shown: Mapping[str, str], errors: Mapping[str, str], ident: str, page: Page
) -> Iterator[Html]:
    standard = page.book.standard

    def setting_html(setting: Setting) -> Html:
        key = setting.key
        text = shown.get(key, setting.standard)
        changed = key in page.book.changes or key in errors
        entry = control(
            house.field_for(key, standard), key, text, errors.get(key, ""), ident, standard
        )
        reset = button("Reset", f"reset {key}", f"Reset {setting.label}", style="tr-small")
        reading = setting.options and tag(
            "p", setting.options[page.book.text(key)], class_="tr-hint"
        )
        style = "tr-setting" + " tr-house" * changed
        return tag("div", entry, reading or None, reset if changed else None, class_=style)

    switches = [each for each in standard.settings.values() if each.options]
    yield tag("h2", "Rulings you can switch")
    yield tag(
        "div",
        (tag("div", setting_html(each), id=each.rule) for each in switches),
        class_="tr-switches",
    )
    numbers = [each for each in standard.settings.values() if not each.options]
    for page_name, on_page in groupby(numbers, lambda each: standard.rules[each.rule].page):
        yield tag("h2", page_name.replace("-", " ").capitalize())
        for name, group in groupby(on_page, lambda each: each.rule):
            settings = list(group)
            changed = sum(each.key in page.book.changes for each in settings)
            yield folded(
                [
                    standard.rules[name].title,
                    tag("span", f"{changed} changed" * bool(changed), class_="tr-changed"),
                ],
                tag("div", map(setting_html, settings), class_="tr-fields", id=name),
                tag("p", page.rule_link(name, "Read the rule")),
                is_open=any(each.key in errors for each in settings),
            )
