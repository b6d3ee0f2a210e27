"""Which ship and weather the map gives its days for: the front page's, until others are chosen."""

import json
from contextlib import suppress
from zlib import crc32

from travelrules import calculators
from travelrules.browser.messages import Request
from travelrules.calculators.examples import examples
from travelrules.calculators.map.ship import ship_in
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.formats import documents, links
from travelrules.forms.drafts import Draft
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook

FRONT_PAGES_QUERY, MAPS_QUERY = "last/", "last/calculators/map/"
"""The hints that hold the inputs which each page last had."""
CAME_FROM = "trip"
"""In a link: the query of the front page, if the reader has just come from it."""
CHOSEN_AFTER = "after"
"""In a link: a mark of the front page's last inputs when its ship was chosen, or else a blank."""


class MapShip:
    def __init__(self, request: Request, last_link: str, book: Rulebook) -> None:
        self.book, asked = book, links.read_query(request.link)
        front = self._linked(request.hints.get(FRONT_PAGES_QUERY, ""))
        self.mark = f"{crc32(json.dumps(front).encode()):08x}"
        self.came_from = {CAME_FROM: asked[CAME_FROM]} if CAME_FROM in asked else {}
        self.followed = self._linked(asked[CAME_FROM]) if self.came_from else front
        # A link that anyone can open names only a map, and no ship.
        left_as = request.link if CHOSEN_AFTER in asked else last_link
        is_chosen = left_as and links.read_query(left_as).get(CHOSEN_AFTER, self.mark) == self.mark
        is_outdated = asked.get(CAME_FROM) and self.followed != front
        usual = self._linked(left_as) if is_chosen and not is_outdated else self.followed
        self.draft = ship_in((usual if request.opening else {}) | request.texts())

    def _linked(self, query: str) -> Draft:
        """Or else the one that the front page starts with."""
        trip = calculators.load("trip")
        with suppress(InputError):
            if linked := trip.linked(links.read_query(query)):
                return ship_in(documents.read_inputs(linked, self.book))
        return ship_in(examples(self.book)[trip.opens_with].inputs(self.book))

    def parameters(self) -> tuple[dict[str, str], dict[str, str]]:
        """Those that lead back to it from a reload, and from the menu."""
        ship, followed = (
            TripInputs.salvage(each, self.book).spelled() for each in (self.draft, self.followed)
        )
        if ship == followed:
            return {CHOSEN_AFTER: "", **self.came_from}, {CHOSEN_AFTER: ""}
        chosen = {CHOSEN_AFTER: self.mark, **links.flat_parameters(ship)}
        return chosen, chosen
