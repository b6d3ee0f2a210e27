"""YAML as plain text in a tree, with the line of every key.

Scalars stay strings: YAML's own typing would make `no` false and `1.15` a float. There is one other
departure from YAML: in `name: Voyage #2`, the `#2` is text. `# 2` is still a comment.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from travelrules.formats.documents import LARGEST_FILE
from travelrules.problems import InputError, Problem, join_path, quote
from travelrules.text.tidying import NOT_TEXT, whole_characters

NULLS = {"~", "null", "Null", "NULL"}
NOT_YAML = "This is not YAML: it holds characters that are not text."

FREE_TEXT_KEY = r"(?:(?:[\w'’]++[ _-])?name|note|event|text|(?:other[ _-])?ending|chase)"
# Its value starts with no quote or bracket, and ends with its line, or at a comma between braces.
FREE_TEXT = re.compile(
    rf"""(?mix) ^[ -]*+ {FREE_TEXT_KEY} [ ]*+:[ ]++ (?!["'|>\[{{]) .*
    | [{{,][ ]*+ {FREE_TEXT_KEY} [ ]*+:[ ]++ (?!["'\[{{]) [^,}}\n]*"""
)
COMMENT = re.compile(r" #+(?:\s|$)")
# Noncharacters, which the reader has already taken out of the text.
STAND_INS = "\ufdd0\ufdd1"
HIDE, REVEAL = str.maketrans("#:", STAND_INS), str.maketrans(STAND_INS, "#:")


def read_yaml(data: bytes, deepest: int) -> tuple[Any, dict[str, int]]:
    """Returns a file's tree, and the line on which each path in it starts."""
    if len(data) > LARGEST_FILE:
        raise InputError(f"The file is too large: the limit is {LARGEST_FILE // 1024**2} MB.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(Problem("This is not UTF-8 text. Save it as UTF-8.", line=line)) from None
    if "\0" in text:
        raise InputError(NOT_YAML)
    # PyYAML takes only the plain space as spacing, and ends a line at some of the others.
    text = re.sub(r"[^\S \r\n]", " ", NOT_TEXT.sub("", text).expandtabs(2))
    # A file copied from a chat comes in a code fence.
    text = re.sub(r"(?m)^```\w*", "", text)
    lines: dict[str, int] = {}
    try:
        events = yaml.parse(_with_number_signs_hidden(text), yaml.BaseLoader)
        documents = [
            _read_node(next(events), events, "", deepest, lines)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_problem(error)) from None
    except InputError:
        raise
    except (yaml.YAMLError, ValueError, OverflowError):
        raise InputError(NOT_YAML) from None
    documents = [each for each in documents if each != ""]
    if len(documents) > 1:
        raise InputError("The file holds more than one document. Keep one, and remove the ---.")
    return (documents[0] if documents else {}), lines


def _with_number_signs_hidden(text: str) -> str:
    def hide(entry: re.Match[str]) -> str:
        comment = COMMENT.search(entry[0])
        end = comment.start() if comment else len(entry[0])
        start, sign, rest = entry[0][:end].partition(" #")
        return start + (sign + rest).translate(HIDE) + entry[0][end:]

    return FREE_TEXT.sub(hide, text) if " #" in text else text


def _read_node(
    event: Any, events: Iterator[Any], path: str, depth_left: int, lines: dict[str, int]
) -> Any:
    line = event.start_mark.line + 1
    lines.setdefault(path, line)
    if isinstance(event, yaml.ScalarEvent):
        if _loses_its_first_word(event, path):
            message = "YAML has its own use for & and !. Put this value in quotes."
            raise InputError(Problem(message, path, line))
        if event.style is None and event.value in NULLS:
            return ""
        return whole_characters(event.value.translate(REVEAL))
    if isinstance(event, yaml.AliasEvent):
        message = "Aliases (*name) are not allowed. Write it out, or put the value in quotes."
        raise InputError(Problem(message, path, line))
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


def _loses_its_first_word(scalar: yaml.ScalarEvent, path: str) -> bool:
    """Says whether YAML took the start of a text like `&Co Traders` for an anchor or a tag."""
    is_marked = scalar.anchor or (scalar.tag or "").startswith("!")
    return bool(is_marked and re.fullmatch(FREE_TEXT_KEY, path.rpartition(".")[2]))


def _syntax_problem(error: yaml.MarkedYAMLError) -> Problem:
    """Describes a syntax error, with the line where its item began, as the slip may be there."""
    since = (
        f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
    )
    message = f"This is not valid YAML: {error.problem}{since}."
    line = error.problem_mark.line + 1 if error.problem_mark else None
    return Problem(f"{message} Check the indents, colons and quotes.", line=line)


class _PlainDumper(yaml.SafeDumper):
    """Writes `12`, not `'12'`: only text that would read back as nothing needs quotes."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        # Only double quotes keep line breaks and odd spaces from being read as layout.
        return super().represent_scalar(tag, value, style if value.isprintable() else '"')

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        if kind is yaml.ScalarNode and value not in NULLS:
            return self.DEFAULT_SCALAR_TAG
        return super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]


def write_yaml(tree: Any) -> str:
    """Writes a tree whose values are all strings, except for its version."""
    texts = {key: str(value) if isinstance(value, int) else value for key, value in tree.items()}
    return yaml.dump(texts, Dumper=_PlainDumper, sort_keys=False, allow_unicode=True, width=1000)
