"""The house rules page's controls: every value in the rules, with the standard one beside it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby

from travelrules.formats import links
from travelrules.forms.fields import Choice, Field, Number, Text
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.controls import Look, control
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import Page, aside, button, copy_link_button, file_button, folded
from travelrules.rulebook.book import Rulebook, Setting
from travelrules.text.phrases import with_unit

HEADINGS = {"threads": "Great rolls"}
"""Headings for groups of settings, where the name of their rules page would be unclear."""


@lru_cache(maxsize=1024)
def field_for(key: str, standard: Rulebook) -> Field[str] | Number:
    """Returns a field to draw a setting's control with. `house.canonical` reads what is typed."""
    setting = standard.settings[key]
    if setting.options:
        return Choice(setting.label, setting.option_names, setting.standard)
    hint = f"Standard: {with_unit(setting.standard, setting.unit)}"
    if setting.counts:
        return Text(setting.label, setting.standard, hint=hint)
    return Number(setting.label, setting.least, setting.most, setting.standard, hint=hint)


def offer_html(packed: str, page: Page) -> Child:
    """Renders an offer to adopt a link's house rules, unless they are the user's already."""
    if not packed:
        return None
    try:
        offered = links.linked_rules({"house": packed}, page.book)
    except InputError as error:
        return tag("p", error.problems[0].message, class_="tr-note")
    if offered.changes == page.book.changes:
        return None
    changes = (tag("li", _change(key, offered)) for key in offered.changes)
    return tag(
        "div",
        tag("p", "This link offers these house rules. Yours are untouched unless you take them."),
        tag("ul", changes),
        button("Use these instead of mine", do("adopt", packed=packed), style="tr-primary"),
        class_="tr-note",
    )


def _change(key: str, book: Rulebook) -> str:
    setting, text = book.settings[key], book.changes[key]
    now, standard = (with_unit(each, setting.unit) for each in (text, setting.standard))
    change = setting.options.get(text) or f"{setting.label}: {now} (standard: {standard})"
    return f"{book.rules[setting.rule].title}. {change}"


def menu_entries(page: Page) -> Iterator[Html]:
    yield file_button("Open a file", do("open-file"))
    if page.book.changes:
        yield button("Save as a file", do("download"))
        yield copy_link_button(page.root + links.house_page(page.book))
        yield button("Reset all", do("adopt"))


def settings_html(
    shown: Mapping[str, str], errors: Mapping[str, str], is_saved: bool, ident: str, page: Page
) -> Iterator[Html]:
    standard = page.book.standard

    def setting_html(setting: Setting) -> Html:
        key = setting.key
        text = shown.get(key, setting.standard)
        changed = key in page.book.changes or key in errors
        field = field_for(key, standard)
        state = "In force." if is_saved else "Not saved."
        look = Look(errors.get(key, ""), f"{state} {field.hint}" if changed else "")
        entry = control(field, key, text, ident, look, standard)
        reset = button("Reset", do("reset", key=key), f"Reset {setting.label}", style="tr-small")
        reading = setting.options.get(page.book.text(key))
        explained = reading and tag("p", reading, class_="tr-hint")
        style = "tr-setting tr-house" if changed else "tr-setting"
        if setting.counts:
            style += " tr-wide"
        return tag("div", entry, explained, reset if changed else None, class_=style)

    switches = [each for each in standard.settings.values() if each.options]
    boxes = (tag("div", setting_html(each), id=each.rule) for each in switches)
    yield tag("h2", "Rulings you can switch")
    yield tag("div", boxes, class_="tr-switches")
    numbers = [each for each in standard.settings.values() if not each.options]
    for page_name, on_page in groupby(numbers, lambda each: standard.rules[each.rule].page):
        yield tag("h2", HEADINGS.get(page_name) or page_name.replace("-", " ").capitalize())
        for name, group in groupby(on_page, lambda each: each.rule):
            settings = list(group)
            changed = sum(each.key in page.book.changes for each in settings)
            yield folded(
                [standard.rules[name].title, aside(f"{changed} changed" if changed else "")],
                tag("div", map(setting_html, settings), class_="tr-fields", id=name),
                tag("p", page.rule_link(name, "Read the rule")),
                is_open=any(each.key in errors for each in settings),
            )
