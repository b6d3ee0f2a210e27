"""The inputs for a captain and a ship."""

import re

from travelrules.forms.fields import Choice, Flag, Text, Whole
from travelrules.forms.inputs import Inputs
from travelrules.inputs.charms import CHARM_LIST, MULTIPLIER
from travelrules.inputs.dice import DOUBLES, Pool
from travelrules.inputs.hulls import HullInputs, galley_names, ship_names
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import USUAL_CAPTAIN
from travelrules.rules.dice import LARGEST_POOL, MOST_BONUS
from travelrules.rules.sailing import RATINGS
from travelrules.rules.vessel import Vessel
from travelrules.text.numerals import normal_words

USUAL_POOL = str(USUAL_CAPTAIN.pool)
CREWS = {"living": "Living", "tireless": "Tireless dead"}
MODELS = {"1": "Model 1", "2": "Model 2"}


class Rating(Whole):
    """A speed rating, as a number or as the dots of a character sheet."""

    def parse(self, text: str, book: Rulebook) -> int:
        words = re.sub("^(?:speed ?)?(?:rating)?:? ?", "", normal_words(text))
        marks = re.sub("[ \ufe0f]", "", words)
        dots = re.fullmatch("([●•·∙⬤⚫★*]*)[○◦◯⚪☆o]*", marks)
        if marks and dots:
            # Plain text has no filled dot, so a row of the letter o alone stands for them.
            words = str(len(dots[1]) or marks.count("o"))
        return super().parse(words or text, book)


def _tacks(book: Rulebook) -> dict[str, str]:
    tacks = {"courier": "In a Fast Courier", "beating": "Upwind", "beating_hard": "Hard upwind"}
    presets = {book.text(f"sea.tacking.{key}"): label for key, label in tacks.items()}
    return {"0": "Not tacking"} | {value: f"{label}: {value}" for value, label in presets.items()}


RATING = Rating("Speed rating", RATINGS[0], RATINGS[-1], units=("dots", "dot"))
PUBLISHED_SHIP = Choice("Published ship", ship_names).optional()
DIFFICULTY = Whole(
    "Tacking difficulty", 0, 10, "0", hint="For sailing into the wind", presets=_tacks
)
MODEL = Choice("Sailing model", MODELS, "2", hint="Model 1 has no tacking or top speed")


class HelmInputs(Inputs):
    pool = Pool("Wits + Sail", 1, LARGEST_POOL, USUAL_POOL).formerly("Captain's dice")
    extra = Flag("Captain is an extra", hint="An extra's 10s count once").formerly(
        "An extra is at the helm"
    )
    bonus = Whole("Bonus successes", 0, MOST_BONUS, "0", hint="Added to every roll")
    doubles = DOUBLES


class VesselInputs(HullInputs, HelmInputs):
    """A sailing ship or a galley, as a voyage and a chase hold it."""

    hull = PUBLISHED_SHIP
    rating = RATING.optional()
    multiplier = MULTIPLIER
    ship = Choice("Oars", lambda book: {"": "Sails only"} | galley_names(book)).optional()
    crew = Choice("Rowers", CREWS, "living", hint="For a galley")
    charms = CHARM_LIST

    @property
    def plain(self) -> Vessel:
        return self.as_value(Vessel)


class Named(Inputs):
    name = Text("Ship's name").optional()


class NamedVessel(VesselInputs, Named):
    """A voyage's vessel. Its name comes first among its inputs."""
