"""The manual's tables of inputs and limits, taken from the code so that they cannot go stale."""

from collections.abc import Sequence

from travelrules import calculators
from travelrules.calculators.play.command import PlayFlags
from travelrules.formats.chases import MOST_HOURS, EffortInputs, HourInputs, RunnerInputs
from travelrules.formats.documents import LARGEST_FILE
from travelrules.formats.items import STEPS_KEPT
from travelrules.formats.links import LONGEST_LINK
from travelrules.formats.played import EntryInputs, OverrideInputs
from travelrules.formats.store import DAYS_IN_THE_BIN
from travelrules.formats.voyages import RivalFile
from travelrules.forms.fields import Paragraph, Text
from travelrules.forms.inputs import Inputs
from travelrules.inputs.charms import MOST_CHARMS, CharmInputs
from travelrules.inputs.legs import LEGS
from travelrules.inputs.ships import NamedVessel
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.lengths import LONGEST_LEG_MILES
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.render.report import Table
from travelrules.render.report_html import table_html
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import show

PARTS: dict[str, type[Inputs]] = {
    **{f"{kind}-leg": inputs for kind, inputs in LEGS.items()},
    "vessel": NamedVessel,
    "charm": CharmInputs,
    "rival": RivalFile,
    "override": OverrideInputs,
    "played-entry": EntryInputs,
    "play-flags": PlayFlags,
    "quarry-and-pursuer": RunnerInputs,
    "played-hour": HourInputs,
    "each-ship-in-an-hour": EffortInputs,
}


def _declared(name: str) -> type[Inputs]:
    return PARTS[name] if name in PARTS else calculators.load(name).inputs


def inputs_table(name: str, beyond: Sequence[str], book: Rulebook) -> str:
    """Returns a table of a calculator's or a part's inputs, except any that `beyond` also have."""
    known = {key for other in beyond for key in _declared(other).fields}
    rows = [
        [key, field.label, field.accepts(book), book.fill(field.default or field.usual)]
        for key, field in _declared(name).fields.items()
        if field.offered and key not in known
    ]
    headings = ["Name", "Meaning", "Values", "Default"]
    return table_html(Table(f"Inputs: {name.replace('-', ' ')}", headings, rows, cards=True))


def limits_table() -> str:
    rows = [
        ["Legs in a voyage", show(MOST_LEGS)],
        ["Length of a leg", f"{show(LONGEST_LEG_MILES)} miles"],
        ["Days followed, days set, and played entries", f"{show(LAST_DAY)} each"],
        [
            "Charms of a vessel",
            f"{MOST_CHARMS}. Their dice and multipliers must total no more than one Charm's may",
        ],
        ["Hours in a chase", show(MOST_HOURS)],
        ["A name; a note", f"{Text.longest} characters; {Paragraph.longest}"],
        ["Changes that Undo remembers", f"{STEPS_KEPT}; past those, days and hours one by one"],
        ["Time in Recently deleted", f"{DAYS_IN_THE_BIN} days"],
        [
            "A voyage, chase or house rules file",
            f"{LARGEST_FILE // 1024**2} MB, with no YAML aliases",
        ],
        [
            "A link that the site makes",
            f"{show(LONGEST_LINK)} characters; past that, it offers a file",
        ],
    ]
    return table_html(Table("Limits", ["What", "Limit"], rows))
