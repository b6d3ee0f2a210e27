"""Reports and tables for a terminal, a chat, a spreadsheet or a program."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from travelrules.render.report import Bar, Button, Cell, Report, Table, plain

BAR_WIDTH = 20
LONGEST_MESSAGE = 2000
"""Discord's limit, in UTF-16 code units."""


def report_text(report: Report) -> str:
    blocks = [f"{plain(report.headline)} {plain(report.detail)}"]
    blocks += [f"! {note.text}" for note in report.notes]
    blocks += [
        table_text(each) if isinstance(each, Table) else each.text
        for each in (report.afterthought, *report.exhibits)
        if each and not isinstance(each, Button)
    ]
    steps = (f"{n:>3}. {step.text} [{step.rule}]" for n, step in enumerate(report.working, 1))
    return "\n\n".join([*blocks, "\n".join(["Working", *steps])])


def report_data(report: Report) -> dict[str, Any]:
    return {
        "answer": f"{plain(report.headline)} {plain(report.detail)}",
        **report.data,
        "notes": [{"rule": note.rule, "text": note.text} for note in report.notes],
        "working": [step._asdict() for step in report.working],
    }


def table_text(table: Table) -> str:
    def text(cell: Cell) -> str:
        if isinstance(cell, Bar):
            return f"{'█' * round(cell.length * BAR_WIDTH)} {cell.text}".strip()
        return cell if isinstance(cell, str) else cell.text

    rows = [list(table.headings), *([text(cell) for cell in row] for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return "\n".join([table.title, *lines])


def markdown(text: str) -> str:
    """Escapes text so that a chat shows it as it is, with no formatting, link or mention."""
    text = re.sub(r"[\\`*_\[\]<>|~#&!]", r"\\\g<0>", text)
    return re.sub(r"@|:(?=//)|(?<=www)\.", "\\g<0>\N{ZERO WIDTH SPACE}", text)


def chat_messages(text: str) -> list[str]:
    """Splits text into messages between its lines, unless one line is itself too long."""
    half = LONGEST_MESSAGE // 2
    messages, room = [""], LONGEST_MESSAGE
    for line in text.splitlines(keepends=True):
        fits = chat_length(line) <= LONGEST_MESSAGE
        for piece in [line] if fits else [line[at : at + half] for at in range(0, len(line), half)]:
            if chat_length(piece) > room:
                messages.append("")
                room = LONGEST_MESSAGE
            messages[-1] += piece
            room -= chat_length(piece)
    return [message for message in messages if message.strip()]


def chat_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    import csv  # Few answers need it, and the browser starts sooner without it.
    import io

    def inert(cell: object) -> object:
        # A spreadsheet would run text that starts like a formula.
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell

    out = io.StringIO()
    csv.writer(out).writerows([inert(cell) for cell in row] for row in rows)
    return out.getvalue()
