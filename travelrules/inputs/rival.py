"""A rival, and the legs that she takes (`voyage.rival`)."""

from collections.abc import Sequence
from functools import lru_cache

from travelrules.forms.fields import Flag, Text
from travelrules.forms.inputs import Group, Inputs
from travelrules.inputs.legs import LegInputs, MovingLeg, identified, legs_field, make_leg
from travelrules.inputs.ships import NamedVessel
from travelrules.inputs.times import Days
from travelrules.inputs.ways import ROWERS, VESSEL
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.rulebook.book import Rulebook

MEANS = {*VESSEL, *ROWERS, "kind", "picked", "anchor", "night", "hours", "miles-per-day"}
"""How a leg is travelled. Its other inputs say where it goes."""


class RivalInputs(Inputs):
    name = Text("Rival's name").optional()
    head_start = Days("Head start", -LAST_DAY, LAST_DAY, hint="Days; minus if later").optional()
    vessel = Group("Her vessel", NamedVessel)
    on_our_route = Flag("Her legs go where ours of the same identity do").unoffered()
    follows = (
        Text("The last of our new legs that she has been told to follow").unoffered().optional()
    )
    legs = legs_field(least=0)

    @property
    def has_own_route(self) -> bool:
        return bool(self.legs) and not self.on_our_route

    def her_legs(self, ours: Sequence[LegInputs]) -> Sequence[LegInputs]:
        if self.has_own_route:
            return self.legs
        legs = self._beside(identified(ours)) if self.on_our_route else ours
        return [leg.for_another_vessel(self.vessel.vessel) for leg in legs]

    def following(self, ours: Sequence[LegInputs]) -> "RivalInputs":
        """With her means written down, so that no later change to ours reaches her."""
        legs = tuple(leg for leg in self.her_legs(ours) if leg.is_finished)
        return self.salvage({**self.given, "legs": legs, "on-our-route": True}, self.book)

    def _beside(self, ours: Sequence[LegInputs]) -> list[LegInputs]:
        """Our stays are not hers. Each of her own comes after the same leg as it did."""
        route = {leg.id: leg for leg in ours if isinstance(leg, MovingLeg)}
        means: dict[str | None, LegInputs] = {}
        stays: dict[str | None, list[LegInputs]] = {}
        after = None
        for leg in identified(self.legs):
            if not isinstance(leg, MovingLeg):
                stays.setdefault(after, []).append(leg)
            elif leg.id in route:
                after, means[leg.id] = leg.id, leg
        legs = stays.get(None, [])
        for identity, leg in route.items():
            legs += [by_her_means(leg, means.get(identity, leg)), *stays.get(identity, [])]
        return legs


def by_her_means(ours: LegInputs, hers: LegInputs) -> LegInputs:
    shared = {name: ours.given.get(name) for name in ours.fields if name not in MEANS}
    return _leg_of(tuple({**hers.given, **shared}.items()), ours.book)


@lru_cache(maxsize=4 * MOST_LEGS)
def _leg_of(values: tuple[tuple[str, object], ...], book: Rulebook) -> LegInputs:
    """Remembered, since every played day asks for her legs several times."""
    return make_leg(dict(values), book)
