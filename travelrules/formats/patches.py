"""The difference between two trees, small enough to keep one for each step of Undo."""

from typing import Any

Patch = dict[str, Any]


def patch_between(old: Any, new: Any) -> Patch:
    """What `patched` needs to make `new` of `old`. In a group, None is the same as absent."""
    if isinstance(old, dict) and isinstance(new, dict):
        changed = [key for key in old | new if old.get(key) != new.get(key)]
        return {"keys": {key: patch_between(old.get(key), new.get(key)) for key in changed}}
    if not (isinstance(old, list) and isinstance(new, list)):
        return {"value": new}
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    if len(old) == len(new) == start + 1 + end:
        return {"item": start, "patch": patch_between(old[start], new[start])}
    return {"from": start, "to": len(old) - end, "items": new[start : len(new) - end]}


def _shared_start(one: list[Any], other: list[Any]) -> int:
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def patched(tree: Any, patch: Patch) -> Any:
    if "keys" in patch:
        changed = {key: patched(tree.get(key), each) for key, each in patch["keys"].items()}
        return {key: value for key, value in (tree | changed).items() if value is not None}
    if "item" in patch:
        at = patch["item"]
        return [*tree[:at], patched(tree[at], patch["patch"]), *tree[at + 1 :]]
    if "items" in patch:
        return [*tree[: patch["from"]], *patch["items"], *tree[patch["to"] :]]
    return patch["value"]
