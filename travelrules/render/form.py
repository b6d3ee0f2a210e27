"""Declared inputs as form controls, showing a draft exactly as it was typed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from travelrules.formats.links import write_query
from travelrules.forms.drafts import Draft, flatten
from travelrules.forms.fields import Choice, Field, Flag
from travelrules.forms.inputs import Group, Inputs, Many
from travelrules.problems import InputError, join_path
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, button, folded
from travelrules.rulebook.book import Rulebook

Saved = Mapping[str, Mapping[str, Draft]]
"""The reader's saved things, by kind and then by name."""


class Form(NamedTuple):
    inputs: type[Inputs]
    draft: Draft
    page: Page
    ident: str
    """Keeps ids apart when a page has several forms."""
    errors: Mapping[str, str]
    saved: Saved
    lead: Sequence[str] = ()
    """Inputs to show first in place of the usual ones, as an example does."""
    path: str = ""

    def text(self, name: str) -> str:
        """What the field will be read as: what was typed, or else its default."""
        typed: str = self.draft.get(name, "").strip()
        return typed or self.page.book.fill(self.inputs.fields[name].default)

    def value(self, name: str) -> Any:
        """What the field means, or None if it cannot be read."""
        return _value(self.inputs.fields[name], self.draft.get(name), self.page.book)

    def control(self, name: str) -> Html:
        path = join_path(self.path, name)
        field, error = self.inputs.fields[name], self.errors.get(path, "")
        return control(field, path, self.draft.get(name), error, self.ident, self.page.book)

    def controls(self, *names: str, before: Child = None, after: Child = None) -> Html:
        return tag("div", before, map(self.control, names), after, class_="tr-fields")

    def more(
        self,
        *shown: str,
        extra: Child = None,
        says: Mapping[str, str] = {},
        title: str = "More options",
    ) -> Html:
        """Every input but those `shown`, folded away under a line that says which are set.

        `says` gives that line other words for some inputs.
        """
        rest = [
            name
            for name, field in self.inputs.fields.items()
            if field.offered and name not in shown and not isinstance(field, Group | Many)
        ]
        if not rest:
            return Html()
        rest.sort(key=lambda name: isinstance(self.inputs.fields[name], Flag))
        changed = "; ".join(filter(None, (says.get(name, self._change(name)) for name in rest)))
        wrong = any(join_path(self.path, name) in self.errors for name in rest)
        summary = [title, tag("span", changed, class_="tr-changed")]
        return folded(summary, self.controls(*rest), extra, is_open=wrong)

    def _change(self, name: str) -> str:
        field, value = self.inputs.fields[name], self.value(name)
        if value is None or value == _value(field, None, self.page.book):
            return ""
        if isinstance(field, Choice):
            return f"{field.label}: {field.options(self.page.book)[value]}"
        return field.label if isinstance(field, Flag) else f"{field.label}: {self.text(name)}"

    def hidden(self, *names: str) -> Html:
        kept = {name: self.draft[name] for name in names if name in self.draft}
        return join(
            tag("input", type="hidden", name=path, value=text)
            for path, text in flatten(kept, self.path)
        )

    def error(self, name: str) -> Html:
        message = self.errors.get(join_path(self.path, name))
        return tag("p", message, class_="tr-error") if message else Html()

    def group(self, name: str) -> "Form":
        field = self.inputs.fields[name]
        assert isinstance(field, Group)
        path = join_path(self.path, name)
        return self._replace(inputs=field.inputs, draft=self.draft[name], path=path)

    def items(self, name: str) -> list["Form"]:
        field = self.inputs.fields[name]
        assert isinstance(field, Many)
        return [
            self._replace(
                inputs=field.inputs_of(item, self.page.book),
                draft=item,
                path=join_path(self.path, name, str(number)),
            )
            for number, item in enumerate(self.draft[name], 1)
        ]

    def picker(self, label: str, choices: Mapping[str, Draft], unnamed: str) -> Html:
        """A list whose entries fill in other controls. It shows `unnamed` if no one entry fits."""
        fits = {
            name: {key: text for key, text in values.items() if key in self.inputs.fields}
            for name, values in choices.items()
        }
        matching = [
            name
            for name, values in fits.items()
            if all(
                self.value(key) == _value(self.inputs.fields[key], text, self.page.book)
                for key, text in values.items()
            )
        ]
        # Several may fit the same numbers, so the one last picked is remembered in the form.
        last = self.draft.get("picked")
        closest = [n for n in matching if len(fits[n]) == max(len(fits[m]) for m in matching)]
        current = last if last in matching else closest[0] if len(closest) == 1 else ""
        ident = f"{self.ident}-{join_path(self.path, 'picker')}"
        options = (
            tag(
                "option",
                name,
                value=write_query(dict(flatten({**values, "picked": name}, self.path))),
                selected=name == current,
            )
            for name, values in fits.items()
        )
        other = None if current else tag("option", unnamed, value="", selected=True)
        select = tag("select", other, options, id=ident, data_fill=True)
        memory = tag("input", type="hidden", name=join_path(self.path, "picked"), value=current)
        return tag("div", tag("label", label, for_=ident), select, memory, class_="tr-field")

    def saver(self, kind: str, label: str) -> Html:
        """A name box and a button that keep part of this form in the browser."""
        path = join_path(self.path, "save-as")
        ident = f"{self.ident}-{path}"
        action = f"save {kind} {self.path}".strip()
        name = tag(
            "input",
            type="text",
            id=ident,
            name=path,
            value=self.draft.get("save-as", ""),
            placeholder="Name",
            data_enter=action,
        )
        row = tag("div", name, button("Save", action), class_="tr-row")
        return tag("div", tag("label", label, for_=ident), row, class_="tr-field tr-saver")


@lru_cache(maxsize=4096)
def _value(field: Field[Any], text: str | None, book: Rulebook) -> Any:
    try:
        return field.read(text, book)
    except InputError:
        return None


@lru_cache(maxsize=4096)
def control(
    field: Field[Any], name: str, text: str | None, error: str, form: str, book: Rulebook
) -> Html:
    """One labelled control. Cached, since an edit leaves all the others as they were."""
    ident = f"{form}-{name}"
    value = _value(field, text, book)
    note = error or (value is not None and field.understood(value, book)) or field.hint
    shared: dict[str, str | None] = {
        "id": ident,
        "name": name,
        "aria_describedby": f"{ident}-note" if note else None,
        "aria_invalid": "true" if error else None,
    }
    under = tag("span", note, id=f"{ident}-note", class_="tr-error" if error else "tr-hint")
    label = tag("label", field.label, for_=ident)
    if isinstance(field, Flag):
        box = tag("input", type="checkbox", value="yes", checked=bool(value), **shared)
        return tag("div", box, label, under, class_="tr-field tr-check")
    if isinstance(field, Choice):
        options = dict(field.options(book))
        if value is None and text:
            options[text] = text
        entry = tag("select", select_options(options.items(), value or text or ""), **shared)
        return tag("div", label, entry, under, class_="tr-field")
    entry = tag(
        "input",
        type="text",
        # A default that follows the rules stays blank, so that a house rule can still change it.
        value=text if text is not None else "" if "{" in field.default else field.default,
        placeholder=book.fill(field.default) or None,
        inputmode=field.keyboard,
        **shared,
    )
    if field.presets:
        presets = [(write_query({name: each}), says) for each, says in field.presets(book).items()]
        options_html = select_options([("", "Choose…"), *presets], write_query({name: text or ""}))
        picker = tag("select", options_html, data_fill=True, aria_label=f"{field.label} presets")
        entry = tag("div", entry, tag("span", picker, class_="tr-presets"), class_="tr-row")
    return tag("div", label, entry, under, class_="tr-field" + " tr-wide" * field.wide)


def select_options(options: Iterable[tuple[str, str]], chosen: str) -> Html:
    return join(
        tag("option", label, value=value, selected=value == chosen) for value, label in options
    )
