import re
from pathlib import Path

import travelrules

SOURCE = Path(travelrules.__file__).parent
CLASS_OR_ALIAS = re.compile(r"^(?:class |(?=\w+ = ))_?([A-Z][a-z]\w*)", re.MULTILINE)


def names_in(paths):
    return {name for path in paths for name in CLASS_OR_ALIAS.findall(path.read_text("utf-8"))}


def test_no_type_in_the_engine_shares_its_name_with_one_outside():
    engine = set(SOURCE.glob("odds/*.py"))
    assert not names_in(engine) & names_in(set(SOURCE.rglob("*.py")) - engine)
