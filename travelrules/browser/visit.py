"""One request to a calculator: the draft that it starts from, and what its buttons do to it."""

import json
import re
from contextlib import suppress

from travelrules import calculators
from travelrules.browser.messages import Reply, Request, notice, refusal, uploaded
from travelrules.browser.shelf import Shelf, read_name
from travelrules.calculators.calculator import Answer, Edited
from travelrules.calculators.vessels import saved_vessel
from travelrules.formats import links
from travelrules.forms.drafts import Draft, conform, flatten, unflatten, written
from travelrules.problems import InputError, join_path, quote
from travelrules.render.page import button
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

OWN_RULES = "mine"
"""In place of packed house rules, in a link that the reader's own browser made for itself."""


class Visit:
    def __init__(self, request: Request, standard: Rulebook) -> None:
        self.request = request
        self.calculator = calculators.load(request.view)
        self.shelf = Shelf(request.storage, standard)
        self.effects: Reply = {}
        self.broken_link = ""
        self.wanted_format = ""
        self.linked_rules: Rulebook | None = None
        """The rules that a link brought, for as long as they differ from the reader's."""
        example = request.example or self.calculator.opens_with
        self.start: Draft = standard.data["examples"][example]["given"] if example else {}

        if request.link is None:
            if "house" in request.fields:
                self._follow(house.from_link(request.fields, standard))
            self._take(unflatten(request.fields))
        else:
            self._open(links.read_query(request.link))
        for action in request.actions:
            verb, _, argument = action.partition(" ")
            try:
                self._act(verb, argument)
            except InputError as error:
                what = "Not saved." if verb in ("save", "replace") else "That could not be opened."
                self.effects["notice"] = refusal(error, what)

    @property
    def book(self) -> Rulebook:
        return self.linked_rules or self.shelf.rules

    def tidied(self, draft: Draft) -> Draft:
        return written(self.calculator.inputs, draft, self.book, defaults=False)

    def _take(self, given: object) -> None:
        self.draft = conform(self.calculator.inputs, given, self.book)
        self.given = self.tidied(self.draft)

    def _take_whole(self, given: object) -> None:
        """A wrong value goes into the form to be mended. What the form would drop is refused."""
        try:
            self.calculator.inputs.read(given, self.book)
        except InputError as error:
            if not any(each.stray for each in error.problems):
                with suppress(InputError):
                    return self._take(given)
            raise
        return self._take(given)

    def _follow(self, rules: Rulebook) -> None:
        self.linked_rules = None if rules.changes == self.shelf.rules.changes else rules

    def _open(self, parameters: dict[str, str]) -> None:
        try:
            linked = self.calculator.linked(parameters)
            theirs = linked is not None or "house" in parameters
            if theirs and parameters.get("house") != OWN_RULES:
                self._follow(house.from_link(parameters, self.shelf.standard))
            if linked is None:
                self._take(self.start)
            else:
                self._take_whole(linked)
        except InputError as error:
            self._take(self.start)
            if not self.request.edited:
                self.broken_link = error.problems[0].message
        if edits := {name: self.request.fields.get(name, "") for name in self.request.edited}:
            self._take(unflatten(dict(flatten(self.draft)) | edits))

    def _act(self, verb: str, argument: str) -> None:
        edited = Edited()
        if verb in self.calculator.edits:
            edited = self.calculator.edits[verb](self.draft, argument, self.book)
            self._take(self.draft)
        elif verb == "reset":
            self._take(self.start)
            edited = Edited(focus=next(iter(self.start)))
        elif verb == "own-rules":
            self.linked_rules = None
        elif verb in ("save", "replace"):
            self._save(argument, replace=verb == "replace")
        elif verb == "open-saved":
            if argument not in self.shelf.saved["voyage"]:
                raise InputError(f"{quote(argument)} is no longer saved.")
            self._take(self.shelf.saved["voyage"][argument])
            edited = Edited(f"Opened {quote(argument)}.")
        elif verb == "open-file":
            from travelrules.formats import (
                files,  # YAML is slow to import, and most visits need none.
            )

            if re.match(rb'\s*{\s*"version": \d+,\s*"saved"', data := uploaded(argument)):
                raise InputError("This is an export of saved things. Import it on that page.")
            with files.opened(data) as given:
                self._take_whole(given)
            edited = Edited("Opened the file.")
        elif (verb, argument) == ("download", "yaml"):
            from travelrules.formats import files

            self.effects["download"] = self._file_name("yaml"), files.write_file(self.given)
            if self.book.changes:
                self.effects["notice"] = notice(
                    "House rules have a file of their own, on their page."
                )
        elif verb == "download":
            self.wanted_format = argument
        if edited.notice:
            self.effects["notice"] = notice(edited.notice, button("Undo", "undo"))
        if edited.focus:
            self.effects["focus"] = edited.focus

    def _save(self, argument: str, replace: bool) -> None:
        kind, _, path = argument.partition(" ")
        flat = dict(flatten(self.draft))
        box = "name" if kind == "voyage" else join_path(path, "save-as")
        if not flat.get(box, "").strip():
            self.effects["focus"] = box
        name = read_name(flat.get(box, ""), self.book)
        if kind == "voyage":
            inputs = self.given
        else:
            inputs = saved_vessel(kind, self.calculator.inputs, self.draft, path, self.book)
        if self.shelf.saved[kind].get(name, inputs) != inputs and not replace:
            question = f"A different {kind} is already saved as {quote(name)}."
            self.effects["notice"] = notice(question, button("Replace it", f"replace {argument}"))
        else:
            self.shelf.keep(kind, name, inputs)
            self.effects["notice"] = notice(f"Saved {quote(name)} in this browser.")

    def _file_name(self, ending: str) -> str:
        words = re.findall(r"\w+", self.draft.get("name", "").lower())
        return f"{'-'.join(words)[:60] or self.calculator.name}.{ending}"

    def download(self, answer: Answer) -> Reply:
        if self.wanted_format == "json":
            from travelrules.render.report_text import report_data

            text = json.dumps(report_data(answer.report), indent=2)
        elif write := self.calculator.formats.get(self.wanted_format):
            # The mark tells a spreadsheet that the text is UTF-8.
            text = "\N{BYTE ORDER MARK}" + write(answer.inputs, answer.result, self.book)
        else:
            return {}
        return {"download": (self._file_name(self.wanted_format), text)}
