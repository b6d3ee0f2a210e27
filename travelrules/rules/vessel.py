"""A ship with its captain and Charms: the same value in every calculator (`voyage.vessel`)."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from travelrules.rulebook.book import Rulebook, Step
from travelrules.rules.captain import USUAL_CAPTAIN, Captain
from travelrules.rules.charms import Charm, always_on, charmed_captain, charmed_sailing
from travelrules.rules.sailing import Sailing, Ship

USUAL_RATING, USUAL_GALLEY = 3, "trireme"
CAPTAIN = ("pool", "extra", "bonus", "doubles")
VESSEL = (*CAPTAIN, "rating", "multiplier", "ship", "crew")
"""The fields that a leg takes from the voyage's vessel, unless it has its own."""


class Vessel(NamedTuple):
    """A vessel as the user describes it. The fields are named as the inputs are."""

    name: str | None = None
    hull: str | None = None
    """A row of the published ships. The rating is then looked up, so it follows house rules."""
    pool: int = USUAL_CAPTAIN.pool
    extra: bool = False
    bonus: int = 0
    doubles: int | None = None
    rating: int | None = None
    multiplier: Fraction = Fraction(1)
    ship: str | None = None
    """The kind of galley, if it has oars."""
    crew: str = "living"
    charms: tuple[Charm, ...] = ()

    @property
    def captain(self) -> Captain:
        """The captain without any Charm."""
        return Captain(self.pool, self.extra, self.bonus, self.doubles)

    def charmed_captain(self, book: Rulebook) -> Captain:
        """Returns the captain with the Charms that are always on."""
        return charmed_captain(self.captain, always_on(self.charms), book)

    def speed_rating(self, book: Rulebook) -> int:
        if self.rating:
            return self.rating
        if self.hull:
            return book.whole(f"sea.ships.{self.hull}.rating")
        return book.whole("galley.rating.usual") if self.ship else USUAL_RATING

    def published_figures(self, book: Rulebook) -> list[Step]:
        """Returns the rule that gives the rating, if any does, with a sentence that says so."""
        rating = self.speed_rating(book)
        if self.hull:
            name = book.text(f"sea.ships.{self.hull}.name")
            return [Step("sea.ships", f"A {name} has speed rating {rating}.")]
        if self.ship and not self.rating:
            return [Step("galley.rating", f"A galley sails as a rating {rating} ship.")]
        return []

    def sailing(self, difficulty: int, model: str, anchors: bool, book: Rulebook) -> Sailing:
        """Returns what the sailing rules need, with the Charms that are always on."""
        crew = self.crew if self.ship else "living"
        ship = Ship(self.speed_rating(book), self.multiplier, self.ship, crew)
        sailing = Sailing(ship, self.captain, difficulty, model, anchors)
        return charmed_sailing(sailing, always_on(self.charms), book)

    def taking(self, other: "Vessel", names: Iterable[str]) -> "Vessel":
        """Returns a copy with the named fields of `other`."""
        return self._replace(**{name: getattr(other, name) for name in names})
