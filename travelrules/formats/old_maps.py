"""Upgrades a map of version 2 to the current format."""

from itertools import pairwise, starmap

from travelrules.formats.maps import FOUND, Stop, map_name, map_tree, read_map
from travelrules.formats.scales import measure_of
from travelrules.forms.drafts import Draft
from travelrules.rulebook.book import Rulebook
from travelrules.world.chart import chart


def upgraded_map(identity: str, entry: Draft, book: Rulebook) -> tuple[Draft, str]:
    """Returns the upgraded tree and its name. A dot in the identity marks an imported duplicate."""
    tree = entry | {"name": f"{map_name(entry)} (imported copy)"} if "." in identity else entry
    return _with_found_ways(tree, book), map_name(tree)


def _with_found_ways(tree: Draft, book: Rulebook) -> Draft:
    """Marks the stretches that version 2 routed by the chart: any between two ports but a road."""
    record = read_map(tree)
    if not ((measure := measure_of(record, book)) and measure.is_of_creation):
        return tree
    ports = {measure.fit.spot(each.at) for each in chart(book).places.values() if each.is_port}

    def found(start: Stop, end: Stop) -> Stop:
        return end._replace(way=FOUND) if {start.at, end.at} <= ports and end.way != "road" else end

    routes = (
        each._replace(stops=(*each.stops[:1], *starmap(found, pairwise(each.stops))))
        for each in record.routes
    )
    return tree | {"routes": map_tree(tuple(routes))}
