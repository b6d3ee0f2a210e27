"""The inputs for a captain and a ship."""

import re
from collections.abc import Iterator

from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Choice, Field, Flag, Text, Whole
from travelrules.forms.inputs import Inputs
from travelrules.inputs.charms import CharmList, charm_conflicts, charm_trees, multiplier_field
from travelrules.inputs.dice import Doubles, Pool
from travelrules.inputs.hulls import HullInputs, galley_names, ship_names
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import USUAL_CAPTAIN
from travelrules.rules.dice import MOST_BONUS
from travelrules.rules.sailing import RATINGS
from travelrules.rules.vessel import Vessel
from travelrules.text.numerals import normal_words

USUAL_POOL = str(USUAL_CAPTAIN.pool)
CREWS = {"living": "Living", "tireless": "Tireless dead"}


def pool_field(default: str = USUAL_POOL) -> Pool:
    return Pool("Wits + Sail", default, hint="").formerly("Captain's dice")


def extra_field(default: str = "no") -> Flag:
    return Flag("Captain is an extra", default, hint="An extra's 10s count once").formerly(
        "An extra is at the helm"
    )


def bonus_field(default: str = "0") -> Whole:
    return Whole("Bonus successes", 0, MOST_BONUS, default, hint="Added to every roll")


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


def rating_field(usual: str = "") -> Field[int | None]:
    return Rating("Speed rating", RATINGS[0], RATINGS[-1], units=("dots", "dot")).optional(usual)


def published_ship_field() -> Field[str | None]:
    return Choice("Published ship", ship_names).optional()


def _tacks(book: Rulebook) -> dict[str, str]:
    tacks = {"courier": "A Fast Courier", "beating": "Beating", "beating_hard": "Beating hard"}
    presets = {book.text(f"sea.tacking.{key}"): label for key, label in tacks.items()}
    return {"0": "Not tacking"} | {value: f"{label}: {value}" for value, label in presets.items()}


def difficulty_field() -> Whole:
    return Whole("Tacking difficulty", 0, 10, "0", hint="For sailing into the wind", presets=_tacks)


def model_field() -> Choice:
    models = {"1": "Model 1", "2": "Model 2"}
    return Choice("Sailing model", models, "2", hint="Model 1 has no tacking or top speed")


class HelmInputs(Inputs):
    pool = pool_field()
    extra = extra_field()
    bonus = bonus_field()
    doubles = Doubles().optional()


class VesselInputs(HullInputs, HelmInputs):
    """A sailing ship or a galley, as a voyage and a chase hold it."""

    hull = published_ship_field()
    rating = rating_field()
    multiplier = multiplier_field()
    ship = Choice("Oars", lambda book: {"": "Sails only"} | galley_names(book)).optional()
    crew = Choice("Rowers", CREWS, "living", hint="For a galley")
    charms = CharmList()

    @property
    def plain(self) -> Vessel:
        return self.as_value(Vessel, charms=tuple(each.plain for each in self.charms))

    @classmethod
    def tree(
        cls, vessel: Vessel, book: Rulebook, like: "VesselInputs | None" = None, **others: object
    ) -> Draft:
        """Writes a vessel, and the values of any `others` of these inputs, as a file holds them."""
        charms = charm_trees(vessel.charms, book, like.charms if like else ())
        return cls.written({**vessel._asdict(), "charms": charms, **others}, book, like)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        return charm_conflicts(self.plain.charms)


class Named(Inputs):
    name = Text("Ship's name").optional()


class NamedVessel(VesselInputs, Named):
    """A voyage's vessel. Its name comes first among its inputs."""
