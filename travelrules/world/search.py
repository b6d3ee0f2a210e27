"""Dijkstra's search, which goes only as far as it is asked to and can then be asked again."""

from collections.abc import Callable, Iterable, Mapping
from heapq import heappop, heappush
from math import inf

from travelrules.world.graph import Footing, Link

Prices = Mapping[Footing, float]
"""The days that a unit of effort takes on each footing. Those that are left out are barred."""


class Search:
    """The quickest ways out from some nodes, which are reached after the days in `starts`."""

    def __init__(
        self, links: Callable[[int], Iterable[Link]], starts: Mapping[int, float], prices: Prices
    ) -> None:
        self._links, self._prices = links, prices
        self._days = dict(starts)
        self._came_by: dict[int, tuple[int, Link]] = {}
        self._queue = sorted((days, node) for node, days in starts.items())

    def quickest(self, ends: Mapping[int, float], limit: float = inf) -> int | None:
        """Returns the best node to leave by, given the days on from each, if any beats `limit`."""
        days_to, queue, prices, best = self._days, self._queue, self._prices, None
        for node, onward in ends.items():
            if days_to.get(node, inf) + onward < limit:
                best, limit = node, days_to[node] + onward
        while ends and queue and queue[0][0] < limit:
            days, node = heappop(queue)
            if days > days_to[node]:
                continue
            if node in ends and days + ends[node] < limit:
                best, limit = node, days + ends[node]
            for link in self._links(node):
                other, effort, footing = link
                if (there := days + effort * prices.get(footing, inf)) < days_to.get(other, inf):
                    days_to[other], self._came_by[other] = there, (node, link)
                    heappush(queue, (there, other))
        return best

    def way_to(self, node: int) -> tuple[int, list[tuple[int, Link]]]:
        """Returns the start from which a node was reached, and each node and link on the way."""
        steps = []
        while node in self._came_by:
            steps.append(self._came_by[node])
            node = steps[-1][0]
        return node, steps[::-1]
