"""Turns typing on a record's page into commands. Text that is refused is kept as a draft."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from travelrules.browser.messages import Gesture
from travelrules.browser.open_record import OpenRecord
from travelrules.calculators.editing import Editing, Verb
from travelrules.forms.inputs import Changes
from travelrules.problems import Gone, InputError, Problem, join_path
from travelrules.render.form import EDITOR


class TypedText(NamedTuple):
    """The text in a record's form that differs from the record itself."""

    draft: Mapping[str, str] = {}
    """Text that is not in force, by `group.name@aim`, which stays valid if its leg is moved."""
    shown: Mapping[str, str] = {}
    """Text that controls show in place of the record's own, by the controls' names."""
    problems: Sequence[Problem] = ()
    gone: Gone | None = None
    """The refusal of an edit whose target no longer exists."""


def apply_typing(
    record: OpenRecord,
    verbs: Mapping[str, Verb],
    editing: Callable[[], Editing],
    gesture: Gesture,
    draft: Mapping[str, str],
) -> TypedText:
    """Runs the commands for the gesture's edits, and tries the earlier `draft` again."""
    # Earlier keys in the same control are undone first, so a refused "150" does not leave "15".
    record.item = record.item.before(gesture.run)
    groups: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    # The newest come first, since they may be what an older one was waiting for.
    for key, text in [*gesture.edits.items(), *draft.items()]:
        control, _, aim = key.partition("@")
        *path, name = (each for each in control.split(".") if not each.isdecimal())
        if (group := ".".join(path)) in verbs and (group or name[0] != EDITOR):
            groups[group, aim].setdefault(name, text)
    waiting: dict[str, str] = {}
    shown: dict[str, str] = {}
    problems, gone = [], None

    def attempt(group: str, aim: str, changes: Changes) -> None:
        """Applies one group's changes together, or one at a time if that is refused."""
        edited = verbs[group](editing(), aim, changes)
        held = edited.holds
        try:
            if edited.command is not None:
                record.run(edited.command, gesture.run)
        except Gone:
            raise
        except InputError as error:
            if len(changes) > 1:
                for name, text in changes.items():
                    attempt(group, aim, {name: text})
                return
            [name], held = changes, changes
            problems.append(Problem(error.problems[0].message, join_path(edited.under, name)))
        waiting.update({f"{join_path(group, name)}@{aim}": str(held[name]) for name in held})
        shown.update({join_path(edited.under, name): str(changes[name]) for name in changes})

    for (group, aim), changes in groups.items():
        try:
            attempt(group, aim, changes)
        except Gone as error:
            gone = error
    return TypedText(waiting, shown, problems, gone)
