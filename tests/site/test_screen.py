"""The Storyteller's screen as it prints, read back from the PDF."""

import io
import re
import struct
from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from math import inf
from typing import NamedTuple
from unicodedata import normalize

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from travelrules import InputError
from travelrules.formats import links
from travelrules.rulebook import house
from travelrules.text.numerals import exact

LONG_MONTHS = ", ".join(f"Month of the {letter * 7}" for letter in "abcdefghijklmno")


def every_value_changed(book):
    """Each as far as the others allow, and with more digits than it had."""
    changes = {"voyage.calendar.months": LONG_MONTHS}
    for key, setting in book.settings.items():
        if setting.options:
            changes[key] = list(setting.options)[-1]
        elif not setting.counts:
            step = Fraction("1.25") if setting.kind == "number" else 1
            tried = {key: exact(Fraction(setting.standard) + step)}
            with suppress(InputError):
                house.apply(changes | tried, book)
                changes |= tried
    assert len(changes) > 150
    return changes


HOUSE_RULES = {
    "standard": lambda book: {},
    "cap": lambda book: {"sea.cap_model_2.per_rating": "12.5"},
    "oars": lambda book: {"river.speed.oars.divisor": "0.1"},
    "many": every_value_changed,
}

POINTS_IN_A_MM = 72 / 25.4
MARGIN, GUTTER = 10 * POINTS_IN_A_MM, 6 * POINTS_IN_A_MM
LEEWAY = 1.5
"""In points: kerning and rounding move letters by less than this."""


class Run(NamedTuple):
    """Letters that are printed together, in points from the sheet's lower left corner."""

    left: float
    right: float
    baseline: float
    size: float

    def overprints(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > LEEWAY and abs(self.baseline - other.baseline) < 0.8 * self.size


def glyph_widths(font):
    """In ems. A PDF lists them as `first [width ...]` or as `first last width`."""
    [face] = (each.get_object() for each in font["/DescendantFonts"])
    widths = defaultdict(lambda: face.get("/DW", 1000) / 1000)
    entries = iter(face.get("/W", ()))
    for first in entries:
        following = next(entries)
        if not isinstance(following, list):
            following = [next(entries)] * (following - first + 1)
        widths.update(enumerate((each / 1000 for each in following), first))
    return widths


def printed_runs(sheet):
    fonts = {name: glyph_widths(font) for name, font in sheet["/Resources"]["/Font"].items()}
    runs, chosen = [], []

    def visit(operator, operands, page_matrix, text_matrix):
        if operator == b"Tf":
            chosen[:] = operands
        elif operator == b"Tj":
            font, size = chosen
            scale, _, _, flipped_scale, x, y = page_matrix
            codes = getattr(operands[0], "original_bytes", operands[0])
            ems = sum(fonts[font][glyph] for [glyph] in struct.iter_unpack(">H", codes))
            left, baseline = x + scale * text_matrix[4], y + flipped_scale * text_matrix[5]
            runs.append(Run(left, left + ems * size * scale, baseline, size * scale))

    sheet.extract_text(visitor_operand_before=visit)
    return sorted(runs, key=lambda run: run.baseline)


def overprinted(runs):
    """`runs` are in order up the sheet."""
    for index, run in enumerate(runs):
        for other in runs[index + 1 :]:
            if other.baseline > run.baseline + run.size:
                break
            if run.overprints(other):
                yield run, other


@pytest.mark.parametrize("changes", HOUSE_RULES)
def test_the_screen_prints_legibly_on_two_sides(changes, page, book):
    rules = house.apply(HOUSE_RULES[changes](book), book)
    page.goto(f"table/screen/?{links.write_query(links.house_parameters(rules))}")
    if rules.changes:
        expect(page.locator(".tr-side mark").first).to_be_visible()
    for paper in ("A4", "Letter"):
        front, back = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        text = re.sub(r"\s", "", normalize("NFKC", front.extract_text() + back.extract_text()))
        for rule in book.rules.values():
            assert rule.brief is None or rule.title.replace(" ", "") in text
        assert "Findingaroute" in text
        for sheet in (front, back):
            runs, width = printed_runs(sheet), float(sheet.mediabox.width)
            assert len(runs) > 200
            assert min(run.size for run in runs) >= 7.5
            assert not list(overprinted(runs))
            assert max(run.right for run in runs) <= width - MARGIN + LEEWAY
            gutter = Run((width - GUTTER) / 2, (width + GUTTER) / 2, 0, inf)
            # The top line may be the one that says whose rules these are.
            in_columns = [run for run in runs if run.baseline < runs[-1].baseline - 1]
            assert not list(filter(gutter.overprints, in_columns))


def test_a_table_that_spills_into_the_other_column_is_noticed(page):
    page.goto("table/screen/")
    page.add_style_tag(content=".tr-side .tr-table { width: 160% !important }")
    front = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages[0]
    assert list(overprinted(printed_runs(front)))
