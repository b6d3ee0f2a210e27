"""A captain and her ship."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from travelrules.forms.fields import Choice, Flag, Text, Whole
from travelrules.forms.inputs import Inputs
from travelrules.inputs.charms import CharmList, charm_conflicts, multiplier_field
from travelrules.inputs.dice import MOST_BONUS, Doubles, Pool
from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import USUAL_CAPTAIN, Captain
from travelrules.rules.charms import Charm
from travelrules.rules.sailing import RATINGS, Ship

USUAL_POOL, USUAL_RATING, USUAL_GALLEY = str(USUAL_CAPTAIN.pool), "3", "trireme"
CREWS = {"living": "Living", "tireless": "Tireless dead"}


def pool_field(default: str = USUAL_POOL) -> Pool:
    return Pool("Captain's dice", default, "Wits+Sail")


def extra_field(default: str = "no") -> Flag:
    return Flag("An extra is at the helm", default)


def bonus_field(default: str = "0") -> Whole:
    return Whole("Bonus successes", 0, MOST_BONUS, default, hint="On every roll")


def rating_field(default: str = "") -> Whole:
    return Whole("Speed rating", RATINGS[0], RATINGS[-1], default, units=("dots", "dot"))


def galley_names(book: Rulebook) -> dict[str, str]:
    return book.names("galley.oars")


def _tacks(book: Rulebook) -> dict[str, str]:
    tacks = {"courier": "A Fast Courier", "beating": "Beating", "beating_hard": "Beating hard"}
    presets = {book.text(f"sea.tacking.{key}"): label for key, label in tacks.items()}
    return {"0": "Not tacking"} | {value: f"{label}: {value}" for value, label in presets.items()}


def difficulty_field() -> Whole:
    return Whole("Tacking difficulty", 0, 10, "0", presets=_tacks)


def model_field() -> Choice:
    models = {"1": "Model 1", "2": "Model 2"}
    return Choice("Sailing model", models, "2", hint="2 has tacking and top speed")


def usual_rating(is_galley: bool, book: Rulebook) -> int:
    return book.whole("galley.rating.usual") if is_galley else int(USUAL_RATING)


class Picked(Inputs):
    picked = Text("The entry last picked from the list").unoffered().optional()
    """Several named ships can have the same numbers."""


class HelmInputs(Picked):
    pool = pool_field()
    extra = extra_field()
    bonus = bonus_field()
    doubles = Doubles().optional()

    @property
    def captain(self) -> Captain:
        return Captain(self.pool, self.extra, self.bonus, self.doubles)


class Vessel(NamedTuple):
    """What a voyage's legs take, unless they give their own."""

    captain: Captain = USUAL_CAPTAIN
    rating: int | None = None
    multiplier: Fraction = Fraction(1)
    galley: str | None = None
    crew: str = "living"
    charms: tuple[Charm, ...] = ()

    def kind_of_leg(self, ours: str) -> str:
        """For a rival on our leg. She has oars if we do, unless she has a hull of her own."""
        if self.galley:
            return "galley"
        return ours if self.rating is None else "sail"

    def ship(self, galley: str | None, book: Rulebook) -> Ship:
        rating = self.rating or usual_rating(galley is not None, book)
        return Ship(rating, self.multiplier, galley, self.crew if galley else "living")


class VesselInputs(HelmInputs):
    """A sailing ship or a galley, whose usual ratings can differ."""

    rating = rating_field().optional()
    multiplier = multiplier_field()
    ship = Choice("Oars", lambda book: {"": "Sails only"} | galley_names(book)).optional()
    crew = Choice("Rowers", CREWS, "living", hint="For a galley")
    charms = CharmList()

    @property
    def vessel(self) -> Vessel:
        charms = tuple(each.charm for each in self.charms)
        return Vessel(self.captain, self.rating, self.multiplier, self.ship, self.crew, charms)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        return charm_conflicts(self.vessel.charms)


class RunnerInputs(VesselInputs):
    """Either ship of a chase."""

    difficulty = difficulty_field()

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        yield from super().conflicts(book)
        if self.ship is None and self.crew != "living":
            yield Problem("Only a galley has rowers. Choose one, or a living crew.", "ship")


class Named(Inputs):
    name = Text("Ship's name").optional()


class NamedVessel(VesselInputs, Named):
    pass
