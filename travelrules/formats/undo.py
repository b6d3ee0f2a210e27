"""What a game keeps so that a change can be undone, even after a restart.

Days that are simply played need no step, since Undo can take them off the end of `played`.
"""

from collections.abc import Sequence

from travelrules.forms.drafts import Draft

STEPS_KEPT = 30


def with_step(
    steps: Sequence[Draft], before: Draft, after: Draft, name: str, run: str
) -> list[Draft]:
    """`steps`, and one that leads back from `after`. Changes with the same `run` undo together."""
    played = after.get("played", [])
    if run and steps and (steps[-1].get("run"), steps[-1].get("at")) == (run, len(played)):
        before, steps = undone(after=before, step=steps[-1]), steps[:-1]
    was = before.get("played", [])
    step = {
        "name": name,
        "run": run,
        "at": len(played),
        "values": {
            key: before.get(key)
            for key in sorted((before.keys() | after.keys()) - {"played"})
            if before.get(key) != after.get(key)
        },
        "length": len(was),
        "entries": {str(at): each for at, each in enumerate(was) if played[at : at + 1] != [each]},
    }
    return [*steps[1 - STEPS_KEPT :], step] if before != after else list(steps)


def next_step(steps: Sequence[Draft], draft: Draft) -> Draft | None:
    """The last change, unless days have been played since."""
    return steps[-1] if steps and steps[-1].get("at") == len(draft.get("played", [])) else None


def undone(after: Draft, step: Draft) -> Draft:
    played = after.get("played", [])
    entries = [step["entries"].get(str(at)) or played[at] for at in range(step["length"])]
    restored = {**after, **step["values"], "played": entries or None}
    return {key: value for key, value in restored.items() if value is not None}
