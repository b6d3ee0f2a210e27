"""YAML as plain text in a tree, with the line of every key.

Scalars stay strings: YAML's own typing would make `no` false and `1.15` a float.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from travelrules.problems import InputError, Problem, join_path, quote

LARGEST_FILE = 1024**2
NULLS = {"~", "null", "Null", "NULL"}


def read_yaml(data: bytes, deepest: int) -> tuple[Any, dict[str, int]]:
    """Return the tree, and the line on which each path in it starts."""
    if len(data) > LARGEST_FILE:
        raise InputError(f"The file is too large: the limit is {LARGEST_FILE // 1024**2} MB.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(Problem("This is not UTF-8 text. Save it as UTF-8.", line=line)) from None
    # PyYAML takes neither a tab nor a no-break space as spacing, though people and JSON do.
    text = text.expandtabs(2).replace("\N{NO-BREAK SPACE}", " ")
    # A file copied from a chat comes in a code fence.
    text = re.sub(r"(?m)^```\w*", "", text)
    lines: dict[str, int] = {}
    try:
        events = yaml.parse(text, yaml.BaseLoader)
        documents = [
            _read_node(next(events), events, "", deepest, lines)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        message = f"This is not valid YAML: {error.problem}. Check the indents, colons and quotes."
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(Problem(message, line=line)) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError("This is not YAML: it holds characters that are not text.") from None
    documents = [each for each in documents if each != ""]
    if len(documents) > 1:
        raise InputError("The file holds more than one document. Keep one, and remove the ---.")
    return (documents[0] if documents else {}), lines


def _read_node(
    event: Any, events: Iterator[Any], path: str, depth_left: int, lines: dict[str, int]
) -> Any:
    line = event.start_mark.line + 1
    lines.setdefault(path, line)
    if isinstance(event, yaml.ScalarEvent):
        return "" if event.style is None and event.value in NULLS else event.value
    if isinstance(event, yaml.AliasEvent):
        raise InputError(Problem("Aliases (*name) are not allowed. Write it out.", path, line))
    if depth_left == 0:
        raise InputError(Problem("This is nested deeper than the format goes.", path, line))

    def child(start: Any, name: str) -> Any:
        return _read_node(start, events, join_path(path, name), depth_left - 1, lines)

    if isinstance(event, yaml.SequenceStartEvent):
        items: list[Any] = []
        while not isinstance(start := next(events), yaml.SequenceEndEvent):
            items.append(child(start, str(len(items) + 1)))
        return items

    mapping: dict[str, Any] = {}
    while not isinstance(key := next(events), yaml.MappingEndEvent):
        key_line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarEvent):
            raise InputError(Problem("A key must be a plain name.", path, key_line))
        name = key.value.strip().casefold()
        if name in mapping:
            raise InputError(Problem(f"{quote(name)} is given twice.", path, key_line))
        lines[join_path(path, name)] = key_line
        mapping[name] = child(next(events), name)
    return mapping


class _PlainDumper(yaml.SafeDumper):
    """Writes `12`, not `'12'`: only text that would read back as nothing needs quotes."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is yaml.ScalarNode and value not in NULLS:
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]


def write_yaml(tree: Any) -> str:
    """`tree` holds strings, but for its version."""
    texts = {key: str(value) if isinstance(value, int) else value for key, value in tree.items()}
    return yaml.dump(texts, Dumper=_PlainDumper, sort_keys=False, allow_unicode=True, width=1000)
