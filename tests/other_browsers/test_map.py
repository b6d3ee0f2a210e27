"""A picture of one's own, in each browser that is not Chromium."""

import pytest

from tests.pictures import png

MAP = "calculators/map/"


def tap(reader, across, down):
    """Each must be well away from the last, or the two would be a double tap."""
    count = "return document.querySelectorAll('.tr-stop').length"
    before = reader.run(count)
    reader.tap(".tr-map", across, down)
    reader.until(lambda: reader.run(count) > before, "a new point")
    reader.settle()


def test_a_picture_with_its_scale_and_route_survives_a_restart(reader, tmp_path):
    picture = tmp_path / "Isles.png"
    picture.write_bytes(png(6000, 4000))
    reader.visit(MAP)
    reader.upload(picture)
    reader.find(".tr-map img")
    reader.settle()
    tap(reader, -50, 40)
    tap(reader, 50, 40)
    reader.enter("_scale.length", "500 miles")
    reader.press("Set the scale")
    tap(reader, -100, -30)
    tap(reader, 100, -30)
    assert reader.figure("route_miles") == pytest.approx(1000, rel=0.02)

    reader.restart()
    reader.visit(MAP)
    assert reader.figure("route_miles") == pytest.approx(1000, rel=0.02)
    assert reader.find(".tr-map img").get_property("naturalWidth") == 6000
    reader.click("Plan this voyage")
    drawn = "return document.querySelector('tr-own-map')?.shadowRoot?.querySelector('img')"
    reader.until(lambda: reader.run(f"{drawn}?.naturalWidth") == 6000, "the map in the planner")
