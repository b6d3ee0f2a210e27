"""Draws two ships on the water, with the gap between them."""

from math import sqrt

from travelrules.render.markup import Html, tag

WIDTH, HEIGHT, WATER = 360, 140, 86
NEAREST, FARTHEST = 36, 138
"""How far each ship is from the middle when they are alongside, and at the limit of sight."""
SHIP = "M-34 0h68l-12 14h-44zM2 -5v-56l28 56zM-3 -5v-42l-22 42z"


def gap_svg(share: float, gap: str, caption: str, we_lead: bool) -> Html:
    """Draws the ships sailing to the right. A `share` of 1 puts them at the two edges."""
    # The root gives most room to small gaps, where a little makes the most difference.
    middle, apart = WIDTH // 2, round(NEAREST + (FARTHEST - NEAREST) * sqrt(min(1, max(0, share))))

    def ship(x: int, is_ours: bool) -> Html:
        parts = tag("path", d=SHIP), tag("text", "You" if is_ours else "Her", y=30)
        style = "tr-ours" if is_ours else None
        return tag("g", parts, style=f"translate:{x}px {WATER}px", class_=style)

    reach, level = max(0, apart - NEAREST - 4), WATER + 7
    return tag(
        "svg",
        tag("rect", y=WATER, width=WIDTH, height=HEIGHT - WATER, opacity=0.22),
        tag(
            "line", x1=middle - reach, x2=middle + reach, y1=level, y2=level, stroke_dasharray="2 4"
        ),
        ship(middle - apart, not we_lead),
        ship(middle + apart, we_lead),
        tag("text", gap, x=middle, y=HEIGHT - 8, class_="tr-apart"),
        tag("text", caption, x=middle, y=16),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        font_size=12,
        text_anchor="middle",
        role="img",
        aria_label=f"A gap of {gap}. {caption}",
        class_="tr-gap",
    )
