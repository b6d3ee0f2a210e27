"""A gap between two markers on a line, with the gaps that came before it."""

from collections.abc import Sequence

from travelrules.render.markup import Html, tag

WIDTH, HEIGHT, MARGIN, WATER = 360, 64, 22, 40
EARLIER_SHOWN = 8
MARKER = "M-11 -4h22l-5 6h-13zM1 -6v-19l10 19zM-1 -6v-15l-8 15z"


def gap_svg(shares: Sequence[float], labels: tuple[str, str], description: str) -> Html:
    """`shares` run from 0 to 1 of the line, oldest first. `labels` name its two ends."""

    def across(share: float) -> float:
        return round(MARGIN + min(1, max(0, share)) * (WIDTH - 2 * MARGIN), 1)

    *earlier, now = shares
    trail = earlier[-EARLIER_SHOWN:]
    return tag(
        "svg",
        tag("line", x1=MARGIN, x2=WIDTH - MARGIN, y1=WATER, y2=WATER),
        tag("line", x1=MARGIN, x2=across(now), y1=WATER, y2=WATER, class_="tr-gap-open"),
        (
            tag("circle", cx=across(share), cy=WATER, r=3, opacity=round(age / len(trail), 2))
            for age, share in enumerate(trail, 1)
        ),
        tag("path", d=MARKER, transform=f"translate({MARGIN} {WATER - 4})"),
        tag(
            "path",
            d=MARKER,
            style=f"translate:{across(now)}px {WATER - 4}px",
            class_="tr-gap-ahead",
        ),
        tag("text", labels[0], x=2, y=HEIGHT - 6),
        tag("text", labels[1], x=WIDTH - 2, y=HEIGHT - 6, text_anchor="end"),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=description,
        class_="tr-gap",
    )
