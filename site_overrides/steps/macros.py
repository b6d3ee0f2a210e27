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
from travelrules.calculators.examples import Example, examples
from travelrules.formats.files import standard_rules
from travelrules.reference.statements import starred_title
from travelrules.render.markup import Html, tag
from travelrules.render.page import Page, folded


def define_env(env: Any) -> None:
    book = standard_rules()
    env.conf["extra"]["assets"] = json.loads(MANIFEST.read_text())
    env.conf["extra"]["voyage_pages"] = [
        each.address
        for each in map(calculators.load, calculators.CALCULATORS)
        if each.file == "voyage"
    ]
    if wrong := [line for each in examples(book).values() for line in each.check(book)]:
        raise PluginError("These examples do not give what they expect:\n" + "\n".join(wrong))

    def root() -> str:
        return "../" * str(env.page.url).count("/") or "./"

    def block(name: str) -> Html:
        return tag("div", page_block(name, Page(book, root())), data_block=name)

    def ruling(name: str, title: str, body: Html, level: int) -> str:
        whose = tag("span", " Our ruling", class_="tr-changed", data_search_exclude=True)
        heading = [tag(f"h{level}", title, id=name), whose]
        # Search would credit this text to the heading above, so build.py indexes it instead.
        return folded(heading, tag("section", body, data_search_exclude=True), style="tr-ruling")

    def rule(name: str, level: int = 3) -> str:
        shown, body = book.rules[name], block(f"rule {name}")
        if shown.origin == "ruling":
            return ruling(name, starred_title(shown), body, level) + "\n"
        return f"{'#' * level} {starred_title(shown)} {{ #{name} }}\n\n{body}\n"

    def original(*names: str) -> str:
        """Rules of the source and their examples under one heading, and our rulings on them."""
        parts = [f"### {book.rules[names[0]].title} {{ #{names[0]} }}"]
        for name in names:
            # As in the source, the tables of caps give the winds, which need no other table.
            kind = "text" if name == "sea.wind" else "statement"
            parts.append(block(f"{kind} {name}") if name in book.rules else example(name))
        return "\n\n".join([*parts, block(f"rulings-on {' '.join(names)}")]) + "\n"

    def widget(view: str, embedded: bool = False) -> str:
        html = widget_html(Request(view, root(), embedded=embedded), book)
        return tag("div", html, class_="tr-example") if embedded else html

    def example(name: str, level: int = 4) -> str:
        shown = examples(book)[name]
        whose = "Example" if shown.origin == "source" else "Our example"
        erratum = shown.erratum and folded(
            "One erratum of ours on this",
            tag("p", shown.told(shown.erratum, book)),
            style="tr-aside",
        )
        card = [
            tag(f"h{level}", f"{whose}: {shown.title}", id=f"example.{name}"),
            block(f"story {name}"),
            widget_html(Request(shown.calculator, root(), name, embedded=True), book),
            erratum,
        ]
        return tag("div", card, class_="tr-example") + "\n"

    def example_errata() -> str:
        def erratum(each: Example) -> str:
            link = tag("a", "See the example", href=f"../sailing/#example.{each.name}")
            body = tag("p", each.told(each.erratum, book), " ", link, ".")
            return ruling(f"errata.{each.name}", each.title, body, 3)

        return "\n\n".join(erratum(each) for each in examples(book).values() if each.erratum) + "\n"

    def inputs(name: str, beyond: str = "") -> str:
        return inputs_table(name, beyond.split(), book)

    def changelog() -> str:
        return (PROJECT / "CHANGELOG.md").read_text("utf-8")

    for macro in (
        block,
        rule,
        original,
        widget,
        example,
        example_errata,
        inputs,
        limits_table,
        changelog,
        notices_markdown,
    ):
        env.macro(macro)
