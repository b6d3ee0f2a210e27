"""One request to a calculator: its draft, the game that it may be, and the rules in force."""

import json
from zlib import crc32

from travelrules import calculators
from travelrules.browser.messages import Reply, Request
from travelrules.calculators.editing import Editing
from travelrules.calculators.examples import examples
from travelrules.formats.library import Library, Thing
from travelrules.forms.drafts import Draft, conform, written
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook


class Session:
    """`opening.py` fills it, verbs change it, and the view shows it."""

    def __init__(self, request: Request, standard: Rulebook) -> None:
        self.request = request
        self.calculator = calculators.load(request.view)
        self.library = Library(request.storage, standard)
        self.editor = request.editor()
        self.draft: Draft = {}
        self.game: Thing | None = None
        """The stored game that the draft is, as it was last saved."""
        self.other_rules: Rulebook | None = None
        """The rules that a link, a file or a game brought, while they differ from the reader's."""
        self.reply: Reply = {}
        self.tool_problems: list[Problem] = []
        self.broken_link = ""
        self.wanted_format = ""

    @property
    def book(self) -> Rulebook:
        return self.other_rules or self.library.rules

    @property
    def editing(self) -> Editing:
        return Editing(self.draft, self.editor, self.book)

    @property
    def start(self) -> Draft:
        example = self.request.example or self.calculator.opens_with
        return examples(self.book)[example].inputs(self.book) if example else {}

    @property
    def stored(self) -> Draft:
        return self.calculator.stored(self.draft, self.book)

    @property
    def games(self) -> list[Thing]:
        """Those that this page could go on with, newest first."""
        game = self.calculator.game
        return self.library.of_kind(game.kind) if game and not self.request.embedded else []

    @property
    def starts_games(self) -> bool:
        game = self.calculator.game
        return bool(game and game.started_by and not self.request.embedded)

    @property
    def shows_only_games(self) -> bool:
        """Whatever this page shows is a game, though it may have had no move yet."""
        game = self.calculator.game
        return self.starts_games and bool(game and game.resumes)

    def given(self) -> Draft:
        """The draft as the calculator reads it."""
        if self.calculator.on_screen:
            self.calculator.on_screen(self.draft)
        return written(self.calculator.inputs, self.draft, self.book, defaults=False)

    def identity(self) -> str:
        """Until it is played it is known by its contents, so one link always means one game."""
        return self.draft.get("id") or self.fingerprint()

    def fingerprint(self) -> str:
        return f"{crc32(json.dumps(self.stored, sort_keys=True).encode()):08x}"

    def find_game(self, identity: str) -> Thing | None:
        return next((each for each in self.games if each.name == identity), None)

    def follow(self, rules: Rulebook | None) -> None:
        is_own = rules is None or rules.changes == self.library.rules.changes
        self.other_rules = None if is_own else rules

    def take(self, draft: object) -> None:
        self.draft = conform(self.calculator.inputs, draft, self.book)

    def resume(self, game: Thing) -> None:
        self.game = game
        self.follow(game.rules)
        self.take(game.inputs)
