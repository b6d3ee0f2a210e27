"""What a page imports before its first answer, since each module is a millisecond of waiting."""

import subprocess
import sys

import pytest

FIRST_ANSWER = """
import sys
from travelrules.browser import Request, replies
from travelrules.formats.files import standard_rules
book = standard_rules().with_data("prompts", None)
next(each for each in replies(Request(sys.argv[1], ""), book) if each.get("state") == "ready")
print(*(name.removeprefix("travelrules.") for name in sys.modules))
"""
FOR_LATER = [
    "playing",
    "formats.maps",
    "formats.snapshots",
    "render.chat",
    "render.report_text",
    "calculators.trip.reach",
    "calculators.trip.ways",
]


@pytest.mark.parametrize(("page", "its_own"), [("trip", []), ("sail", ["world.chart"])])
def test_a_first_answer_loads_no_other_feature_and_reads_no_prompt(page, its_own):
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_ANSWER, page], text=True).split()
    assert "browser.plain_view" in loaded
    assert [name for name in FOR_LATER + its_own if name in loaded] == []
