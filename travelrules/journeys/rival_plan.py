"""The plan of a rival who races the players. See the rule `voyage.rival`.

"Our" route is the players' route. The rival's is derived from it, unless the rival has its own.
"""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from travelrules.journeys.bearings import end_of
from travelrules.journeys.hunter import in_pursuit
from travelrules.journeys.leg_building import playable_leg
from travelrules.journeys.leg_plan import BOAT, PACE, PLACING, LegPlan, identified
from travelrules.journeys.lengths import Length
from travelrules.journeys.travellers import Traveller
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import VESSEL, Vessel
from travelrules.world.gazetteer import find_map, place_on
from travelrules.world.routes import NoRoute

MEANS = (*BOAT, *PACE, "kind", "anchor", "night")
"""The fields that say how a leg is travelled. A rival keeps its own, and shares all others."""


class RivalPlan(NamedTuple):
    """A rival's plan. What `legs` holds depends on how the rival travels:

    - If it `hunts`, it follows our course in its `vessel` or at its `pace`, and has no `legs`.
    - With a `pace`, it takes the quickest way to our goal, and `legs` has those that it has begun.
    - With `on_our_route`, `legs` has the rival's stays in port, and its `MEANS` fields for each
      of our legs, matched by `id`.
    - Otherwise `legs` is the rival's own route. If that is empty, it takes ours as it is.
    """

    name: str | None = None
    head_start: Fraction | None = None
    vessel: Vessel = Vessel()
    legs: tuple[LegPlan, ...] = ()
    pace: LegPlan | None = None
    on_our_route: bool = False
    hunts: bool = False

    @property
    def shares_our_route(self) -> bool:
        return self.hunts or (not self.pace and (self.on_our_route or not self.legs))

    @lru_cache(maxsize=16)  # noqa: B019 - a plan is a small value, and a played day asks often.
    def route(
        self, ours: tuple[LegPlan, ...], on_map: str | None, book: Rulebook
    ) -> tuple[LegPlan, ...]:
        """Derives the rival's legs, given ours and the map that they are drawn on."""
        if self.hunts:
            on = find_map(on_map, book)
            return tuple(in_pursuit(leg, self.vessel, self.pace, on, book) for leg in ours)
        if pace := self.pace:
            begun = [leg if leg.hired else leg.taking(pace, PACE) for leg in self.legs]
            return identified([*begun, *ride_to_our_goal(pace, begun, ours, on_map, book)])
        return identified(self.along(ours) if self.shares_our_route else self.legs)

    def keeping_her_means(self, before: Sequence[LegPlan], now: Sequence[LegPlan]) -> "RivalPlan":
        """Stores how the rival travels our route, so that changes to ours never speed it up."""
        as_before = tuple(leg for leg in self.along(before) if leg.is_complete)
        ours = {leg.id: leg for leg in now}
        means = (
            LegPlan(leg.kind, leg.id).taking(leg, MEANS)
            if leg.moves and _is_alike(leg, ours[leg.id])
            else leg
            for leg in _beside(now, as_before)
            if leg.is_complete
        )
        return self._replace(legs=tuple(means), on_our_route=True)

    def along(self, ours: Sequence[LegPlan]) -> tuple[LegPlan, ...]:
        """Returns the legs of a rival who shares our route."""
        legs = _beside(ours, self.legs) if self.on_our_route else ours
        return tuple(_in_another_vessel(leg, self.vessel) for leg in legs)


def _beside(ours: Sequence[LegPlan], stored: Sequence[LegPlan]) -> list[LegPlan]:
    """Applies the rival's means to our moving legs, and keeps its stays in order among them."""
    route = {leg.id: leg for leg in ours if leg.moves}
    means: dict[str | None, LegPlan] = {}
    stays: dict[str | None, list[LegPlan]] = {}
    after = None
    for leg in stored:
        if not leg.moves:
            stays.setdefault(after, []).append(leg)
        elif leg.id in route:
            after, means[leg.id] = leg.id, leg
    legs = stays.get(None, [])
    for identity, leg in route.items():
        legs += [_by_her_means(leg, means.get(identity, leg)), *stays.get(identity, [])]
    return legs


def _is_alike(one: LegPlan, other: LegPlan) -> bool:
    return one.kind == other.kind or (one.is_by_ship and other.is_by_ship)


def _by_her_means(ours: LegPlan, hers: LegPlan) -> LegPlan:
    """Returns our leg as the rival travels it.

    If ours has become another kind, such as a towpath, it no longer describes the rival's water or
    wind, so only its name and course are used.
    """
    return ours.taking(hers, MEANS) if _is_alike(ours, hers) else hers.taking(ours, PLACING)


def _in_another_vessel(leg: LegPlan, vessel: Vessel) -> LegPlan:
    """Removes our ship and captain from a leg. Its kind follows any hull that `vessel` has."""
    leg = leg.without(VESSEL)
    if leg.hired or not leg.is_by_ship or not (vessel.ship or vessel.rating or vessel.hull):
        return leg
    return leg._replace(kind="galley" if vessel.ship else "sail")


def ride_to_our_goal(
    pace: LegPlan,
    begun: Sequence[LegPlan],
    ours: Sequence[LegPlan],
    on_map: str | None,
    book: Rulebook,
) -> list[LegPlan]:
    """Returns a riding rival's legs to our goal, from the end of those `begun` or from our start.

    The rider takes the best route as far as our legs have tracks, then the same miles as we do.
    """
    on = find_map(on_map, book)
    built = {leg: playable_leg(leg, Vessel(), book) for leg in ours}
    moving = [leg for leg in ours if built[leg].moves]
    undrawn = list(takewhile(lambda leg: not built[leg].track, reversed(moving)))[::-1]
    drawn = [built[leg] for leg in moving[: len(moving) - len(undrawn)]]
    ride = None
    if on and drawn and drawn[0].track and all(leg.track for leg in begun):
        start = place_on(drawn[0].track[0], drawn[0].origin or "", on, book)
        if begun:
            start = end_of(playable_leg(begun[-1], Vessel(), book), on, book)
        with suppress(NoRoute):
            stops = start, end_of(drawn[-1], on, book)
            ride = Traveller.of(pace, book).legs_through(stops, on, book)
    behind = {leg.id for leg in begun}
    return (ride or []) + [
        pace._replace(
            id=f"beside-{leg.id}", name=leg.name, title=leg.title, distance=Length(built[leg].miles)
        )
        for leg in (moving if ride is None and not begun else undrawn)
        if f"beside-{leg.id}" not in behind
    ]
