"""A browser tab without a browser: it fills in and presses the HTML that the views send."""

import base64
import json
from functools import cached_property, lru_cache
from html.parser import HTMLParser
from itertools import count
from urllib.parse import parse_qsl

from tests.browser import store
from travelrules import calculators
from travelrules.browser.messages import Gesture, Request
from travelrules.formats import documents, links
from travelrules.formats.own_rules import EDITS

PAGES = {calculators.load(name).address: name for name in calculators.CALCULATORS}
PAGES |= {"table/house-rules/": "house", "table/saved/": "saved", "calculators/map/": "map"}
RUNS = count()


class Element:
    def __init__(self, tag, attributes, parent):
        self.tag, self.attributes, self.parent, self.contents = tag, attributes, parent, []

    @cached_property
    def text(self):
        return "".join(each if isinstance(each, str) else each.text for each in self.contents)

    def inherited(self, name):
        return self.attributes.get(name) or (self.parent and self.parent.inherited(name))


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self.open = Element("", {}, None)
        self.elements = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append(Element(tag, dict(attributes), self.open))
        self.open.contents.append(self.elements[-1])
        if tag != "input":
            self.open = self.elements[-1]

    def handle_endtag(self, tag):
        self.open = self.open.parent

    def handle_data(self, text):
        self.open.contents.append(text)

    def fields(self):
        fields = {}
        for each in self.elements:
            name, value = each.attributes.get("name"), each.attributes.get("value") or ""
            if each.tag == "option" and (select := each.parent.attributes.get("name")):
                if "selected" in each.attributes or select not in fields:
                    fields[select] = value
            elif each.attributes.get("type") in ("checkbox", "radio"):
                fields[name] = value if "checked" in each.attributes else fields.get(name, "")
            elif name and each.tag != "select":
                fields[name] = each.text if each.tag == "textarea" else value
        return fields


@lru_cache(maxsize=8)
def parsed(html):
    """A test looks at one screen many times."""
    return Document(html)


class Tab:
    """Tabs of one browser share a `storage`."""

    def __init__(self, book, view, link="", storage=None):
        self.book, self.view = book, view
        self.storage = {} if storage is None else storage
        self.parts, self.address, self.draft = {}, {"own": link, "shown": link}, {}
        self.send()

    def send(self, *gestures, **request):
        """A gesture may be given as just its action. With none, it is as if a tab had stored."""
        gestures = [Gesture(each) if isinstance(each, str) else each for each in gestures]
        request = Request(
            self.view,
            "",
            link=self.address["own"],
            opening=not self.parts,
            # As in a browser, the controls already hold what has just been typed.
            fields=self.document().fields() | self.typed_in(gestures),
            gestures=gestures,
            draft=self.draft,
            **request,
        )
        self.parts["notice"], self.state, go = "", None, None
        playing = links.read_query(request.link).get(links.RECORD)
        self.replies = store.answered(request, self.storage, self.book, [playing] * bool(playing))
        for reply in self.replies:
            store.write(self.storage, reply.get("store", {}))
            # A browser keeps only the hints that a test has made room for.
            self.storage |= {k: v for k, v in reply.get("hints", {}).items() if k in self.storage}
            if reply.get("is_another"):
                self.parts |= {"answer": "", "details": ""}
            self.parts |= reply.get("parts", {})
            self.parts["notice"] = reply.get("notice", self.parts["notice"])
            self.address = reply.get("address", self.address)
            self.draft, go = reply.get("draft", self.draft), reply.get("go", go)
            self.state = reply.get("state", self.state)
            if "download" in reply:
                self.download = reply["download"][1]
            if "picture" in reply:
                self.picture = reply["picture"][1]
        if go:
            vars(self).update(vars(self.at(go)))

    def typed_in(self, gestures):
        shown = self.document().fields()
        return {name: each.edits[name] for each in gestures for name in shown.keys() & each.edits}

    def document(self):
        return parsed("".join(self.parts.values()))

    def html(self, part):
        """The form is all that does not wait for the answer, on whichever side of it."""
        names = ("lead", "picture", "form") if part == "form" else [part]
        return "".join(self.parts.get(name, "") for name in names)

    def text(self, part=None):
        return parsed(self.html(part)).root.text if part else self.document().root.text

    def find(self, tag, label):
        found = [
            each
            for each in self.document().elements
            if each.tag == tag
            and (
                label in (each.text, each.attributes.get("aria-label"))
                or (label in ("Undo", "Redo") and each.text.startswith(label))
            )
        ]
        assert found, f"no {tag} called {label!r} in: {self.text()}"
        return found[0]

    def figure(self, key):
        [shown] = [
            each for each in self.document().elements if each.attributes.get("data-result") == key
        ]
        return float(shown.attributes["data-value"])

    def value(self, name):
        return self.document().fields()[name]

    def press(self, *labels):
        for label in labels:
            button = self.find("button", label)
            assert "disabled" not in button.attributes, label
            action = button.attributes["data-action"]
            is_about_the_file = action.startswith("import?")
            self.send(self.opened._replace(action=action) if is_about_the_file else action)

    def type(self, name, *texts):
        """Each text is what the box holds after one more key."""
        run = str(next(RUNS))
        for text in texts:
            [control, *_] = [
                each for each in self.document().elements if each.attributes.get("name") == name
            ]
            self._edit(control, {name: text}, run)

    def choose(self, label, option):
        label = "Travel by" if label == "Ship" and self.view in ("trip", "map") else label
        ident = self.find("label", label).attributes["for"]
        [chosen] = [
            each
            for each in self.document().elements
            if each.tag == "option"
            and each.parent.attributes.get("id") == ident
            and each.text == option
        ]
        if "data-menu" in chosen.parent.attributes:
            self.send(chosen.attributes["value"])
        else:
            texts = dict(parse_qsl(chosen.attributes["value"], keep_blank_values=True))
            self._edit(chosen, texts, str(next(RUNS)))

    def _edit(self, control, texts, run):
        texts |= dict.fromkeys((control.inherited("data-clears") or "").split(), "")
        if aim := control.inherited("data-aim"):
            texts = {f"{name}@{aim}": text for name, text in texts.items()}
        if self.view == "house":
            self.storage[EDITS] = json.dumps([{"run": run, "edits": texts}])
        self.send(Gesture(edits=texts, run=run))

    def open_file(self, text, label="Open a file"):
        [picker] = [
            each
            for each in self.document().elements
            if each.tag == "input" and each.parent.text == label
        ]
        upload = f"data:;base64,{base64.b64encode(text.encode()).decode()}"
        self.opened = Gesture(picker.attributes["data-action"], upload)
        self.send(self.opened)

    def import_backup(self, storage, pictures=()):
        """As the page does with the ZIP file of another browser's `storage`."""
        self.opened = Gesture("import", records=store.backup_of(storage), pictures=dict(pictures))
        self.send(self.opened)

    def copied(self, label):
        attributes = self.find("button", label).attributes
        return attributes.get("data-copy") or attributes["data-copy-link"].partition("?")[2]

    def follow(self, label):
        return self.at(self.find("a", label).attributes["href"])

    def at(self, address):
        page, _, query = address.replace("#?", "?").partition("?")
        return Tab(self.book, PAGES[page], query, self.storage)

    def reloaded(self):
        return Tab(self.book, self.view, self.address["own"], self.storage)

    def inputs(self):
        """What its link holds."""
        query = dict(parse_qsl(self.address["shown"], keep_blank_values=True))
        return documents.read_inputs(calculators.load(self.view).linked(query), self.book)
