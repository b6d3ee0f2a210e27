"""A table's own names for the seasons and the months."""

import re
import unicodedata

from travelrules.problems import InputError, quote
from travelrules.rulebook.book import Setting
from travelrules.text.keys import as_text
from travelrules.text.numerals import normal_words
from travelrules.text.phrases import listed
from travelrules.text.tidying import one_line, unquoted

LONGEST_NAME = 24
YEARS_END = "Calibration"
NAME = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")


def read_names(setting: Setting, given: object) -> str:
    """Checks a list of names, or names with commas between, and spells it as the data would."""
    text = ", ".join(map(as_text, given)) if isinstance(given, list | tuple) else as_text(given)
    text = unquoted(one_line(unicodedata.normalize("NFKC", text))) or setting.standard
    parts = re.split(r"[,;] ?(?:and )?" if re.search("[,;]", text) else " ", text.rstrip(".,"))
    if len(parts) not in setting.counts:
        counts = listed(map(str, setting.counts), "or")
        raise InputError(f"Give {counts} names, with commas between. This has {len(parts)}.")
    usual = {name.casefold(): name for name in setting.standard.split(", ")}
    names = [usual.get(part.casefold(), part) for part in map(str.strip, parts)]
    taken = {YEARS_END.casefold()}
    for name in names:
        if len(name) > LONGEST_NAME or not NAME.fullmatch(name):
            raise InputError(f"{quote(name)} is not a name of up to {LONGEST_NAME} letters.")
        if normal_words(name) in taken:
            raise InputError(f"{quote(name)} is in the year twice.")
        taken.add(normal_words(name))
    return ", ".join(names)
