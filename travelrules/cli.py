"""The `travelrules` command."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import pairwise
from pathlib import Path
from typing import Any

from travelrules import calculators
from travelrules.calculators.calculator import Calculator
from travelrules.formats import files, links
from travelrules.formats.documents import LARGEST_FILE, Snapshot
from travelrules.formats.plain_data import as_plain_data
from travelrules.formats.yaml_text import write_yaml
from travelrules.forms.drafts import Draft, without
from travelrules.forms.fields import NO, YES, Field, Flag
from travelrules.odds.slow import finish
from travelrules.problems import InputError, quote
from travelrules.render.report_text import report_data, report_text
from travelrules.rulebook.book import Rulebook

BAD_INPUT = 2
INTERRUPTED = 130
MOST_NEWS_LINES = 100


def build_parser(book: Rulebook) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("travelrules", description="Sea and river travel for Exalted.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, (_, summary) in calculators.CALCULATORS.items():
        calculator = calculators.load(name)
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.add_argument("--json", action="store_true", help="print the answer as JSON")
        command.add_argument("--house", metavar="FILE", help="a house rules file")
        if calculator.file:
            command.add_argument(
                "file", metavar="FILE", help="YAML or JSON, - for stdin, or a link"
            )
        if calculator.formats:
            command.add_argument("--format", choices=["text", *calculator.formats], type=str.lower)
        for flag, field in _flags(calculator).items():
            command.add_argument(f"--{flag}", dest=flag, **_flag_options(field, book))
    return parser


def _flag_options(field: Field[Any], book: Rulebook) -> dict[str, Any]:
    if isinstance(field, Flag):
        return {"help": field.label, "nargs": "?", "const": "yes", "metavar": "yes|no"}
    default = f" [{usual}]" if (usual := book.fill(field.default or field.usual)) else ""
    text = f"{field.label}: {field.accepts(book)}{default}"
    return {"help": text.replace("%", "%%"), "action": "append" if field.separator else "store"}


def _flags(calculator: Calculator[Any, Any]) -> dict[str, Field[Any]]:
    fields = calculator.inputs.fields
    if calculator.move:
        return calculator.move.flags.fields
    if calculator.file:
        return {name: fields[name] for name in calculator.file_flags}
    return {name: field for name, field in fields.items() if field.offered}


@contextmanager
def _reading(name: str) -> Iterator[bytes]:
    """Yields a file's bytes, and adds the file's name to any problem raised in the block."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}.") from None
    try:
        yield data
    except InputError as error:
        source = "standard input" if name == "-" else name
        raise InputError(*(f"{source}: {problem}" for problem in error.problems)) from None


@contextmanager
def _document(source: str, calculator: Calculator[Any, Any], book: Rulebook) -> Iterator[Snapshot]:
    """Yields the document in a file or a link. A file's problems get their line numbers."""
    wanted = calculator.file
    if re.match(r"https?://|\?", link := source.strip()):
        parameters = links.read_query(link.partition("?")[2].partition("#")[0])
        if (tree := calculator.linked(parameters)) is None:
            raise InputError(f"The link {quote(link)} holds no {wanted}.")
        yield Snapshot.read(tree, links.linked_rules(parameters, book))
        return
    with _reading(source) as data, files.opened(data) as tree:
        if (kind := files.kind_of(tree)) != wanted and (kind != "voyage" or "legs" in tree):
            raise InputError(f"This file holds {files.KINDS[kind]}, not {files.KINDS[wanted]}.")
        yield Snapshot.read(tree, book)


def _output(arguments: argparse.Namespace) -> str:
    calculator, standard = calculators.load(arguments.command), files.standard_rules()
    given = vars(arguments)
    flags = {name: given[name] for name in _flags(calculator) if given[name] is not None}
    chosen_rules = None
    if arguments.house:
        with _reading(arguments.house) as data:
            chosen_rules = files.read_house_file(data, standard)
    if not calculator.file:
        return _answer(flags, chosen_rules or standard, arguments)
    with _document(arguments.file, calculator, chosen_rules or standard) as snapshot:
        inputs, book = snapshot.inputs, chosen_rules or snapshot.rules
        if calculator.move is None and not flags:
            return _answer(inputs, book, arguments)
        calculator.inputs.read(without(inputs, *flags), book)
    # Any problem from here on is in a flag, so it has no line in the file.
    if calculator.move is None:
        return _answer(inputs | flags, book, arguments)
    tree, news = calculator.moved(inputs, flags, book)
    if arguments.json:
        return _json(as_plain_data(calculator.inputs, tree, book))
    return "".join(f"# {line}\n" for line in news[-MOST_NEWS_LINES:]) + write_yaml(tree)


def _answer(given: Draft, book: Rulebook, arguments: argparse.Namespace) -> str:
    calculator = calculators.load(arguments.command)
    answer = finish(calculator.answer(given, book))
    if arguments.json:
        return _json(report_data(answer.report))
    if chosen := calculator.formats.get(getattr(arguments, "format", "")):
        return chosen.write(answer.inputs, answer.result, book)
    return report_text(answer.report) + "\n"


def _json(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _with_switches_closed(words: Sequence[str]) -> list[str]:
    """Rewrites a bare `--flag` as `--flag=yes`, so that it cannot take a file name as its value."""
    if not words or words[0] not in calculators.CALCULATORS:
        return list(words)
    calculator = calculators.load(words[0])
    flags = _flags(calculator).items() if calculator.file else ()
    switches = {f"--{name}" for name, field in flags if isinstance(field, Flag)}
    return [
        f"{word}=yes" if word in switches and following.casefold() not in YES + NO else word
        for word, following in pairwise([*words, ""])
    ]


def main(argv: Sequence[str] | None = None) -> int:
    try:
        words = _with_switches_closed(sys.argv[1:] if argv is None else argv)
        output = _output(build_parser(files.standard_rules()).parse_args(words))
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        for problem in error.problems:
            print(f"travelrules: {problem}", file=sys.stderr)
        return BAD_INPUT
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows has neither × nor −, and would double the CSV's line ends.
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    try:
        print(output, end="", flush=True)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. This keeps the exit from flushing again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
