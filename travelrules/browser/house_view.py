"""The house rules page: every value in the rules, with the standard one beside it."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from travelrules import house, links
from travelrules.browser.messages import (
    Replies,
    Reply,
    Request,
    copy_link_button,
    notice,
    refusal,
    uploaded,
)
from travelrules.browser.shelf import BLOCKED, HOUSE_UNREADABLE, Shelf
from travelrules.numerals import count
from travelrules.problems import InputError
from travelrules.render.form import control
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, button, file_button, folded, toolbar
from travelrules.rulebook import Rulebook, Setting


def respond(request: Request, standard: Rulebook) -> Replies:
    shelf = Shelf(request.storage, standard)
    reply: Reply = {}
    # The form remembers the rules it last saw, so that only its own edits are laid over what
    # another tab has stored since.
    seen = standard if request.link is not None else house.from_link(request.fields, standard)
    typed = {key: text for key, text in request.fields.items() if key in standard.settings}
    if request.link is not None:
        typed = {key: text for key, text in typed.items() if key in request.edited}
    current = seen if shelf.blocked else shelf.rules
    edits = {
        key: text
        for key, text in typed.items()
        if request.link is not None or _meaning(key, text, standard) != seen.text(key)
    }
    changes = {**current.changes, **edits}
    offer = request.fields.get("offer", "")
    if request.link is not None:
        offer = links.read_query(request.link).get("house", "")

    for action in request.actions:
        verb, _, argument = action.partition(" ")
        undo = button("Undo", f"adopt {links.pack(current.changes)}")
        try:
            if verb == "reset":
                changes.pop(argument, None)
                typed.pop(argument, None)
                reply["focus"] = argument
            elif verb in ("adopt", "open-file"):
                changes, typed, offer = dict(_incoming(verb, argument, standard).changes), {}, ""
                reply |= {
                    "notice": notice(f"House rules {'replaced' if changes else 'reset'}.", undo),
                    "query": "",
                }
            elif verb == "download":
                from travelrules import files  # YAML is slow to import.

                reply["download"] = "house-rules.yaml", files.write_file(dict(current.changes))
        except InputError as error:
            reply["notice"] = refusal(error, "That could not be opened.")

    errors: dict[str, str] = {}
    try:
        current = house.apply(changes, standard)
        if not shelf.blocked:
            shelf.keep_rules(current)
    except InputError as error:
        errors = {each.path: each.message for each in error.problems}
    # What was typed stays as typed for as long as it means the same.
    shown = changes | {
        key: text
        for key, text in typed.items()
        if key in edits or _meaning(key, text, standard) == current.text(key)
    }
    page = Page(current, request.root)
    warning = BLOCKED if shelf.blocked else HOUSE_UNREADABLE * ("house" in shelf.unreadable)
    parts: dict[str, str] = {
        "answer": _answer(current, shelf.blocked),
        "form": join(
            tag("div", warning and tag("p", warning, class_="tr-note"), _offer(offer, page)),
            _tools(page),
            _controls(shown, errors, request.ident, page),
        ),
        "status": join(
            [tag("a", "Not saved", href=f"#{request.ident}-{key}"), f": {message}"]
            for key, message in list(errors.items())[:1]
        ),
    }
    yield {
        **reply,
        "parts": parts,
        "store": shelf.writes,
        "state": "invalid" if errors else "ready",
    }


def _meaning(key: str, text: str, standard: Rulebook) -> str | None:
    try:
        return house.canonical(key, text, standard)
    except InputError:
        return None


def _incoming(verb: str, argument: str, standard: Rulebook) -> Rulebook:
    if verb == "adopt":
        return house.from_link({"house": argument}, standard)
    from travelrules import files

    return files.read_house_file(uploaded(argument), standard)


def _answer(book: Rulebook, blocked: bool) -> Html:
    if book.changes and blocked:
        headline = f"{count(len(book.changes), 'house rule')}, not stored."
        detail = "Other pages cannot use them. Save them as a file, or copy their link."
    elif book.changes:
        headline = f"{count(len(book.changes), 'house rule')} in force."
        detail = "They apply to every calculator and rules page, and travel in your links."
    else:
        headline, detail = (
            "No house rules yet.",
            "Change any value below. It saves as you type.",
        )
    return join(tag("p", headline, class_="tr-headline"), " ", tag("p", detail, class_="tr-detail"))


def _offer(packed: str, page: Page) -> Child:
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
    now, standard = (house.with_unit(each, setting) for each in (text, setting.standard))
    return setting.options.get(text) or f"{setting.label}: {now} (standard: {standard})"


def _tools(page: Page) -> Html:
    parameters = house.link_parameters(page.book)
    address = f"{page.root}table/house-rules/?{links.write_query(parameters)}"
    return toolbar(
        tag("input", type="hidden", name="house", value=parameters.get("house", "")),
        copy_link_button("Copy link", address, disabled=not parameters),
        button("Save as a file", "download", disabled=not parameters),
        file_button("Open a file", "open-file"),
        button("Reset all", "adopt", disabled=not parameters),
    )


def _controls(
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
