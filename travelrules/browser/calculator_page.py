"""A calculator's widget: its form, its answer and the details under it."""

import json
import re
from collections.abc import Sequence
from typing import ClassVar

from travelrules import calculators
from travelrules.browser.details import details_html
from travelrules.browser.messages import (
    HOUSE_UNREADABLE,
    Address,
    Replies,
    Reply,
    Request,
    with_progress,
)
from travelrules.browser.visit import Visit
from travelrules.calculators.calculator import Answer, input_name
from travelrules.calculators.examples import examples
from travelrules.calculators.keypad import EVERY_KEY
from travelrules.calculators.vessels import saved_vessel, with_her_charms
from travelrules.formats import links
from travelrules.formats.items import StoredItem, new_identity
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Text
from travelrules.forms.inputs import Inputs
from travelrules.problems import InputError, Problem, quote
from travelrules.render.actions import do
from travelrules.render.form import EDITOR, Form, name_box
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, awaits, button, folded
from travelrules.render.report_html import answer_html
from travelrules.rulebook.book import Rulebook


def read_name(text: str, book: Rulebook) -> str:
    if not text.strip():
        raise InputError("Give it a name first.")
    return Text("Name").read(text, book)


def _with_own_things(book: Rulebook, request: Request) -> Rulebook:
    """Most readers have no maps or prompts, and start sooner without their modules."""

    def stored(start: str) -> tuple[tuple[str, str], ...]:
        return tuple(each for each in request.records.items() if each[0].startswith(start))

    if maps := stored("map/"):
        from travelrules.calculators.map.own_maps import with_stored_maps

        book = with_stored_maps(book, maps)
    if prompts := stored("prompt/"):
        from travelrules.formats.own_prompts import with_own_prompts

        book = with_own_prompts(book, prompts)
    return book


class CalculatorPage(Visit):
    """A subclass says where the inputs come from, and what a gesture does to them."""

    def __init__(self, request: Request, standard: Rulebook) -> None:
        super().__init__(request, _with_own_things(standard, request))
        self.calculator = calculators.load(request.view)
        self.other_rules: Rulebook | None = None
        """Those that a link, a file or a record brought, while they differ from the reader's."""
        self.wanted_format = ""

    def open(self, parameters: dict[str, str] | None) -> None:
        """With no parameters at all, it opens its example."""
        raise NotImplementedError

    def form(self) -> Form:
        """With the inputs as its `read`."""
        raise NotImplementedError

    def faults(self, form: Form) -> Sequence[Problem]:
        """Whatever keeps it from giving an answer."""
        raise NotImplementedError

    def query(self) -> str:
        """One that anyone can open."""
        raise NotImplementedError

    def address(self, query: str) -> Address | None:
        raise NotImplementedError

    def is_edited(self) -> bool:
        """It is no longer the example that it started as."""
        raise NotImplementedError

    def banners(self) -> Child:
        return None

    def details(self, answer: Answer, form: Form, address: str | None) -> Html:
        return details_html(self.calculator, answer, form, address, self.request.embedded)

    @property
    def book(self) -> Rulebook:
        return self.other_rules or self.store.rules

    @property
    def page(self) -> Page:
        query = self.other_rules and links.write_query({"house": links.pack_rules(self.book)})
        return Page(self.book, self.request.root, f"?{query}" if query else "")

    @property
    def start(self) -> Draft:
        example = self.request.example or self.calculator.opens_with
        return examples(self.book)[example].inputs(self.book) if example else {}

    def follow(self, rules: Rulebook | None) -> None:
        is_own = rules is None or rules.changes == self.store.rules.changes
        self.other_rules = None if is_own else rules

    def linked_rules(self, parameters: dict[str, str], has_inputs: bool) -> Rulebook | None:
        is_own = parameters.get("house", "" if has_inputs else links.OWN_RULES) == links.OWN_RULES
        return None if is_own else links.linked_rules(parameters, self.book)

    def as_own(self, query: str) -> str:
        """Coming back to one's own inputs should follow one's own rules, even if they change."""
        own = {} if self.other_rules else {"house": links.OWN_RULES}
        return links.write_query(links.read_query(query) | own)

    def form_of(self, inputs: Inputs, draft: Draft, problems: Sequence[Problem]) -> Form:
        is_sound = all(each.mended for each in inputs.problems)
        idle = inputs.without_effect(self.book) if is_sound else ()
        remarks = {each.path: f"No effect: {each.reason}" for each in idle}
        mended = (each for each in inputs.problems if each.mended)
        remarks |= {each.path: f"Not as set. {each.message}" for each in mended}
        example = self.request.embedded and self.request.example
        return Form(
            self.calculator.inputs,
            draft,
            self.page,
            self.request.ident,
            self.editor,
            errors={each.path: each.message for each in problems},
            remarks=remarks,
            saved=self.saved,
            read=inputs,
            featured=list(examples(self.book)[example].given) if example else (),
        )

    def respond(self) -> Replies:
        broken = None
        try:
            self.open(links.read_query(self.request.link))
        except InputError as error:
            broken = error.problems[0]
            self.open(None)
        self.take_gestures()
        yield from self.draw(broken)

    def draw(self, broken: Problem | None) -> Replies:
        """Replies with the form and then the answer. `broken` is what was wrong with the link."""
        form, query = self.form(), self.query()
        is_broken = broken and not self.request.gestures
        if not is_broken and (address := self.address(query)):
            self.reply["address"] = address
        # The form goes first, so that slow odds do not hold up a new leg or a played day.
        is_pressed = any(each.action for each in self.request.gestures)
        form_html = self._form_html(form)
        yield {**self.effects(), "parts": {"form": form_html}, "urgent": is_pressed}
        if broken and is_broken:
            said = broken.message if broken.path in (self.calculator.packed_as, "house") else broken
            status = join(f"{said} Change any input to start afresh.")
            yield {"parts": {"status": status}, "state": "invalid"}
            return
        try:
            if faults := self.faults(form):
                raise InputError(*faults)
            answer = yield from with_progress(self.calculator.answer_to(form.read, self.book))
            yield from self._answered(answer, form, query, awaits(form_html))
        except InputError as error:
            errors = {each.path: each.message for each in error.problems} | dict(form.errors)
            parts = {"status": _status(form, error.problems[0])}
            if errors != form.errors:
                parts["form"] = self._form_html(form._replace(errors=errors))
            yield {"parts": {**parts}, "state": "invalid", "more": False}

    def _answered(self, answer: Answer, form: Form, query: str, form_awaits: bool) -> Replies:
        address = f"{self.request.root}{self.calculator.address}?{query}"
        link = address if len(query) <= links.LONGEST_QUERY else None
        details = self.details(answer, form, link)
        parts = {"answer": answer_html(answer.report), "details": details, "status": ""}
        reply: Reply = {"parts": parts, "state": "ready"}
        if form_awaits or awaits(details):
            yield {**reply, "more": True, "urgent": True}
            work = self.calculator.completed(answer, self.book)
            answer = yield from with_progress(work, has_answered=True)
            parts = {"details": self.details(answer, form, link)} if awaits(details) else {}
            if form_awaits:
                parts["form"] = self._form_html(form._replace(result=answer.result))
            reply = {"parts": parts, "more": False}
        if self.wanted_format == "json":
            from travelrules.render.report_text import report_data

            text = json.dumps(report_data(answer.report), indent=2)
            reply["download"] = self.file_name("json"), text
        elif chosen := self.calculator.formats.get(self.wanted_format):
            # The mark tells a spreadsheet that the text is UTF-8.
            text = "\N{BYTE ORDER MARK}" + chosen.write(answer.inputs, answer.result, self.book)
            reply["download"] = self.file_name(self.wanted_format), text
        yield reply

    def file_name(self, ending: str, title: str = "") -> str:
        words = re.findall(r"\w+", title.lower())
        return f"{'-'.join(words)[:60] or self.calculator.name}.{ending}"

    def _form_html(self, form: Form) -> Html:
        controls = self.calculator.form(form)
        if self.request.embedded and self.calculator.file:
            # A long form would outweigh the rules page, so it comes once its fold is opened.
            shown = tag("p", "Loading…") if self.request.prerendered else controls
            controls = folded("Change the numbers", shown, is_open=bool(form.errors))
        reset = button("Edited: reset the example", do("reset"), style="tr-small")
        unread = None if self.request.embedded else self.unread_alert()
        banners = tag("div", unread, self.banners(), self._rules_banner())
        return join(banners, controls, reset if form.featured and self.is_edited() else None)

    def _rules_banner(self) -> Child:
        if self.other_rules is None or self.request.embedded:
            damaged = self.store.has_unreadable_rules
            return tag("p", HOUSE_UNREADABLE, class_="tr-note") if damaged else None
        whose: Child = "the standard rules"
        if self.book.changes:
            address = self.request.root + links.house_page(self.book)
            whose = tag("a", "house rules of its own", href=address)
        use_mine = button("Use my rules", do("own-rules"), style="tr-small")
        said = ["This uses ", whose, ". Your own rules are untouched. ", use_mine]
        return tag("p", said, class_="tr-note")

    def download(self, format: str) -> None:
        """It waits for the answer."""
        self.wanted_format = format

    def more_keys(self) -> None:
        self.editor[EVERY_KEY] = "yes"

    def save(self, kind: str, path: str = "", replace: str = "") -> None:
        typed = self.editor.get(name_box(path), "")
        if not typed.strip():
            self.reply["focus"] = EDITOR + name_box(path)
        name, vessel = read_name(typed, self.book), saved_vessel(kind, self.form().part_at(path))
        other = next((each for each in self.store.of_kind(kind) if each.name == name), None)
        if other and with_her_charms(kind, other.tree) != vessel and not replace:
            again = button("Replace it", do("save", kind=kind, path=path, replace="yes"))
            return self.say(f"A different {kind} is already saved as {quote(name)}.", again)
        tree = {"name": name, **vessel}
        item = (
            other.changed(tree, "") if other else StoredItem(f"{kind}/{new_identity()}", tree, name)
        )
        self.store.save(item)
        step = item.next_undo if replace else None
        undo = step and button("Undo", do("put-back", key=item.key, step=step[0]))
        return self.say(f"Saved {quote(name)} in this browser.", undo)

    def put_back(self, key: str, step: str) -> None:
        self.store.save(self.store.find(key).undone(step))

    verbs: ClassVar = {
        "download": download,
        "more-keys": more_keys,
        "save": save,
        "put-back": put_back,
    }


def _status(form: Form, problem: Problem) -> Html:
    text = f"Check {input_name(form.label_at(problem.path), problem.path)}"
    link = tag("a", text, href=f"#{form.ident}-{problem.path}") if problem.path != "legs" else text
    return join(link, ".", tag("span", f" {problem.message}", class_="tr-unseen"))
