"""Gives each map its pathfinder, and each footing its usual speed."""

from functools import lru_cache

from travelrules.rulebook.book import Rulebook
from travelrules.world.chart import chart
from travelrules.world.geography import Map
from travelrules.world.graph import Footing, Graph, Mesh
from travelrules.world.ground import ground_of
from travelrules.world.pathfinder import Pathfinder, Speeds

AS_FAST_AS: dict[Footing, Footing] = {"wild": "road", "bank": "upstream"}


def mesh_of(book: Rulebook) -> Mesh:
    """Returns the mesh over the chart's ground: the stored one, unless the chart has changed."""
    if not (ground := ground_of(book)):
        return Mesh()
    stored = Mesh.read(book.data["mesh"])
    if stored.made_from == ground.checksum:
        return stored
    # Only a fork needs this, and the browser starts sooner without it.
    from travelrules.world.meshing import make_mesh

    return make_mesh(ground)


def pathfinder_of(on: Map, book: Rulebook) -> Pathfinder:
    """Returns the pathfinder for a map. Every map of Creation shares the chart's."""
    if on.is_of_creation:
        return _over_the_chart(book.published, float(book.number("ports.anywhere.near")))
    return _over_a_picture(on)


@lru_cache(maxsize=2)
def _over_the_chart(book: Rulebook, near: float) -> Pathfinder:
    return Pathfinder(Graph(chart(book).lines, mesh_of(book)), ground_of(book), near)


@lru_cache(maxsize=4)
def _over_a_picture(on: Map) -> Pathfinder:
    return Pathfinder(Graph(on.lines or (), Mesh()), None, on.fit.miles_per_step)


@lru_cache(maxsize=8)
def speeds_on(footings: tuple[Footing, ...], book: Rulebook) -> Speeds:
    """Returns the days that a mile takes on each of some footings, or that a landing does."""

    def days(footing: Footing) -> float:
        figure = float(book.number(f"ports.routes.{AS_FAST_AS.get(footing, footing)}"))
        return figure if footing == "landing" else 1 / figure

    return tuple((each, days(each)) for each in footings)
