"""The `travelrules` command."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from travelrules import calculators
from travelrules.calculators.calculator import Calculator
from travelrules.formats import files, links
from travelrules.formats.yaml_text import LARGEST_FILE
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Flag
from travelrules.forms.inputs import as_group
from travelrules.odds.slow import finish
from travelrules.problems import InputError, quote
from travelrules.render.report_text import report_data, report_text
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook

BAD_INPUT = 2


def build_parser(book: Rulebook) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("travelrules", description="Sea and river travel for Exalted.")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in calculators.CALCULATORS.items():
        calculator = calculators.load(name)
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.add_argument("--json", action="store_true", help="print the answer as JSON")
        command.add_argument("--house", metavar="FILE", help="a house rules file")
        if calculator.takes_file:
            command.add_argument(
                "file", metavar="FILE", help="YAML or JSON, - for stdin, or a link"
            )
        if calculator.formats:
            command.add_argument("--format", choices=["text", *calculator.formats], type=str.lower)
        for flag in _flags(calculator):
            field = calculator.inputs.fields[flag]
            if isinstance(field, Flag):
                switch: dict[str, Any] = {"nargs": "?", "const": "yes", "metavar": "yes|no"}
                command.add_argument(f"--{flag}", dest=flag, help=field.label, **switch)
            else:
                default = f" [{book.fill(field.default)}]" * bool(field.default)
                text = f"{field.label}: {field.accepts(book)}{default}"
                command.add_argument(f"--{flag}", dest=flag, help=text.replace("%", "%%"))
    return parser


def _flags(calculator: Calculator[Any, Any]) -> list[str]:
    if calculator.takes_file:
        return ["seed"] * (calculator.name == "log")
    return [name for name, field in calculator.inputs.fields.items() if field.offered]


@contextmanager
def _reading(name: str) -> Iterator[bytes]:
    """A file's bytes. Any problem found while it is open is given its name."""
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


def _output(arguments: argparse.Namespace) -> str:
    calculator = calculators.load(arguments.command)
    flags = {
        name: value for name in _flags(calculator) if (value := vars(arguments)[name]) is not None
    }
    book = files.standard_rules()
    if arguments.house:
        with _reading(arguments.house) as data:
            book = files.read_house_file(data, book)

    def written(given: Draft, book: Rulebook) -> str:
        answer = finish(calculator.answer(given, book))
        if arguments.json:
            return json.dumps(report_data(answer.report), indent=2, ensure_ascii=False) + "\n"
        if write := calculator.formats.get(getattr(arguments, "format", "")):
            return write(answer.inputs, answer.result, book)
        return report_text(answer.report) + "\n"

    if not calculator.takes_file:
        return written(flags, book)
    if re.match(r"https?://|\?", link := arguments.file.strip()):
        parameters = links.read_query(link.partition("#")[0].partition("?")[2])
        given = calculator.linked(parameters)
        if given is None:
            raise InputError(
                f"The link {quote(link)} holds no {calculator.packed_as or calculator.name}."
            )
        linked_book = book if arguments.house else house.from_link(parameters, book)
        return written({**as_group(given), **flags}, linked_book)
    with _reading(arguments.file) as data, files.opened(data) as given:
        return written(given | flags, book)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser(files.standard_rules()).parse_args(argv)
    try:
        output = _output(arguments)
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
