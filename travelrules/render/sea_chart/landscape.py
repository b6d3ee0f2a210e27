"""Draws what lies under every chart: the land, its terrain, and its rivers and roads.

Its units are miles east and south of the origin, so a frame only moves and scales it.
"""

from functools import reduce
from operator import and_

from travelrules.render.markup import Html, join, tag
from travelrules.render.sea_chart.curves import soft_outline
from travelrules.render.sea_chart.frame import Extent, lines_svg
from travelrules.world.geography import Chart, Terrain
from travelrules.world.outlines import whole_land, whole_terrain

SYMBOLS: dict[Terrain, tuple[int, int, str, str]] = {
    "forest": (58, 52, "v-4m0 0c-7 1-7-5-4-6 0-5 8-5 8 0 3 1 3 7-4 6", "8,17 37,22 21,42 50,49"),
    "desert": (72, 52, "q6 0 11-5 4 5 12 5m7 8h.5m6-4h.5m-27 9h.5", "2,8 34,34"),
    "snow": (68, 60, "v10m-4.3-7.5 8.6 5m0-5-8.6 5", "9,3 44,12 22,34 57,45"),
    "mountains": (46, 34, "l10-14 10 14m-10-14-1 5 3 4-1 4", "1,15 24,32"),
}
"""Each terrain's tile of little pictures: its width and height, a path, and where that is drawn."""


def landscape_svg(world: Chart, view: Extent, ident: str) -> Html:
    """Returns what is in view. Its ids start with `ident`, which must be the drawing's own."""
    coast = "".join(soft_outline(at, view, spacing=110, depth=34) for at in whole_land(world.land))
    layers: dict[Terrain, str] = {}
    for terrain, outline in whole_terrain(world.terrain, world.land) if coast else ():
        # Clockwise, a patch only grows, and so leaves no gap at a coast or at its neighbour.
        curve = soft_outline(outline[::-1], view, spacing=300, depth=70)
        layers[terrain] = layers.get(terrain, "") + curve
    # The first terrain that is listed wins, so it is painted last.
    patches = [
        _terrain_svg(terrain, curves, f"{ident}-{terrain}", view.miles_per_unit)
        for terrain, curves in reversed(layers.items())
        if curves
    ]
    lines = (_lines_svg(world, kind, view) for kind in ("river", "road", "trail"))
    shore = f"#{ident}"
    return join(
        _shape(coast, ident),
        tag("clipPath", tag("use", href=shore), id=f"{ident}-land"),
        (tag("use", href=shore, class_=style) for style in ("tr-shoals", "tr-shallows", "tr-land")),
        # A harbour lies in the water, and its road should stop at the shore.
        tag("g", patches, lines, clip_path=f"url({shore}-land)" if world.land else None),
        tag("use", href=shore, class_="tr-coast"),
    )


def _shape(data: str, ident: str) -> Html:
    """Defines a path for `use` to paint. The style sheet's selectors do not reach such a copy."""
    return tag("defs", tag("path", d=data, id=ident, vector_effect="non-scaling-stroke"))


def _lines_svg(world: Chart, kind: str, view: Extent) -> Html:
    lines = (line.points for line in world.lines if line.kind == kind)
    shown = (points for points in lines if not reduce(and_, view.edges_passed(points)))
    return lines_svg(([(x, -y) for x, y in points] for points in shown), f"tr-{kind}s")


def _terrain_svg(terrain: Terrain, outlines: str, ident: str, miles_per_unit: float) -> Html:
    if terrain not in SYMBOLS:
        return tag("path", d=outlines, class_="tr-land")
    width, height, shape, spots = SYMBOLS[terrain]
    pattern = tag(
        "pattern",
        tag("path", d="".join(f"M{spot}{shape}" for spot in spots.split())),
        id=f"{ident}-symbols",
        width=width,
        height=height,
        patternUnits="userSpaceOnUse",
        patternTransform=f"scale({miles_per_unit:.3g})",
    )
    return tag(
        "g",
        pattern,
        _shape(outlines, ident),
        tag("use", href=f"#{ident}", class_="tr-wash"),
        tag("use", href=f"#{ident}", fill=f"url(#{ident}-symbols)", class_="tr-symbols"),
        class_=f"tr-{terrain}",
    )
