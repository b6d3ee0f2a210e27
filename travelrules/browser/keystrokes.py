"""Typing on a record's page. What fits becomes a command, and the rest stays a draft."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from travelrules.browser.desk import Desk
from travelrules.calculators.editing import Editing, Verb
from travelrules.forms.drafts import Draft, unflatten
from travelrules.forms.inputs import Changes
from travelrules.problems import Gone, InputError, Problem, join_path
from travelrules.render.form import EDITOR


class Keystrokes:
    def __init__(self, verbs: Mapping[str, Verb], draft: Mapping[str, str]) -> None:
        self.verbs = verbs
        self.draft = dict(draft)
        """What is not in force, by `group.name@aim`, which outlasts a change of place."""
        self.shown: dict[str, str] = {}
        """What controls show in place of the record's own text, by their names."""
        self.problems: list[Problem] = []
        self.gone: Gone | None = None

    def of_the_tools(self) -> Draft:
        """As the editor would hold it."""
        names = {key.partition("@")[0]: text for key, text in self.draft.items()}
        return unflatten({name[1:]: text for name, text in names.items() if name[0] == EDITOR})

    def forget_the_tools(self) -> None:
        self.draft = {key: text for key, text in self.draft.items() if key[0] != EDITOR}

    def take(
        self, edits: Mapping[str, str], run: str, desk: Desk, editing: Callable[[], Editing]
    ) -> None:
        """A run starts again from before its first key, so no first digits stay in force."""
        desk.item = desk.item.before(run)
        groups: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        # The newest come first, since they may be what an older one was waiting for.
        for key, text in [*edits.items(), *self.draft.items()]:
            control, _, aim = key.partition("@")
            *path, name = (each for each in control.split(".") if not each.isdecimal())
            if (group := ".".join(path)) in self.verbs and (group or name[0] != EDITOR):
                groups[group, aim].setdefault(name, text)
        self.draft, self.shown, self.problems = {}, {}, []
        for (group, aim), changes in groups.items():
            try:
                if len(changes) == 1 or not self._try(group, aim, changes, run, desk, editing()):
                    for name, text in changes.items():
                        self._try(group, aim, {name: text}, run, desk, editing())
            except Gone as error:
                self.gone = error

    def _try(
        self, group: str, aim: str, changes: Changes, run: str, desk: Desk, editing: Editing
    ) -> bool:
        edited = self.verbs[group](editing, aim, changes)
        held = edited.holds
        try:
            if edited.command is not None:
                desk.run(edited.command, run)
        except Gone:
            raise
        except InputError as error:
            if len(changes) > 1:
                return False
            [name], held = changes, changes
            self.problems.append(Problem(error.problems[0].message, join_path(edited.under, name)))
        self.draft |= {f"{join_path(group, name)}@{aim}": str(held[name]) for name in held}
        self.shown |= {join_path(edited.under, name): str(changes[name]) for name in changes}
        return True
