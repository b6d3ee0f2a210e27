"""What the Markdown pages can call. All that the site knows of MkDocs is here."""

import json
from typing import Any

from mkdocs.exceptions import PluginError

from site_overrides.steps.manual import inputs_table, limits_table
from site_overrides.steps.notices import notices_markdown
from site_overrides.steps.paths import MANIFEST, PROJECT
from site_overrides.steps.widgets import widget_html
from travelrules import calculators
from travelrules.browser.messages import Request
from travelrules.browser.rules_view import page_block
from travelrules.calculators.examples import examples
from travelrules.formats.files import standard_rules
from travelrules.render.markup import Html, tag
from travelrules.render.page import Page


def define_env(env: Any) -> None:
    book = standard_rules()
    env.conf["extra"]["assets"] = json.loads(MANIFEST.read_text())
    env.conf["extra"]["voyage_pages"] = [
        each.address
        for each in map(calculators.load, calculators.CALCULATORS)
        if each.packed_as == "voyage"
    ]
    if wrong := [line for each in examples(book).values() for line in each.check(book)]:
        raise PluginError("These examples do not give what they expect:\n" + "\n".join(wrong))

    def root() -> str:
        return "../" * str(env.page.url).count("/") or "./"

    def block(name: str) -> str:
        return tag("div", page_block(name, Page(book, root())), data_block=name)

    def rule(name: str, level: int = 3) -> str:
        heading = f"{'#' * level} {book.rules[name].title} {{ #{name} }}"
        return f"{heading}\n\n{block(f'rule {name}')}\n"

    def widget(view: str, embedded: bool = False) -> str:
        return widget_html(Request(view, root(), embedded=embedded), book)

    def example(name: str, level: int = 4) -> str:
        shown = examples(book)[name]
        request = Request(shown.calculator, root(), name, embedded=True)
        erratum = shown.erratum and tag(
            "p", tag("b", "Erratum: "), shown.told(shown.erratum, book), class_="tr-why"
        )
        story = Html(block(f"story {name}"))
        body = tag("div", story, erratum, widget_html(request, book), class_="tr-example")
        return f"{'#' * level} Example: {shown.title} {{ #example.{name} }}\n\n{body}\n"

    def example_errata() -> str:
        return "\n".join(
            f"### {each.title} {{ #errata.{each.name} }}\n\n{each.told(each.erratum, book)} "
            f"[See the example](sailing.md#example.{each.name}).\n"
            for each in examples(book).values()
            if each.erratum
        )

    def inputs(name: str, beyond: str = "") -> str:
        return inputs_table(name, beyond.split(), book)

    def changelog() -> str:
        return (PROJECT / "CHANGELOG.md").read_text("utf-8")

    for macro in (
        block,
        rule,
        widget,
        example,
        example_errata,
        inputs,
        limits_table,
        changelog,
        notices_markdown,
    ):
        env.macro(macro)
