"""A finger covers hundreds of miles, and a home port that misses the coast is far from any ship."""

from travelrules.calculators.map.sheet import Sheet
from travelrules.formats.maps import Stop
from travelrules.inputs.places import write_track
from travelrules.journeys.chart import chart
from travelrules.journeys.routes import leg_miles
from travelrules.journeys.shore import Shore
from travelrules.render.actions import do
from travelrules.render.markup import Html, join
from travelrules.render.page import button

A_NEAR_MISS_MILES = 300


def offer_of_the_coast(sheet: Sheet, stop: Stop | None, **arguments: str) -> Html:
    """Nothing, unless it is a place of the table's own that has just missed it."""
    if not (stop and stop.at in sheet.own and sheet.is_of_creation):
        return Html()
    shore, at = Shore(chart(sheet.book).land), sheet.fit.point(stop.at)
    near = float(sheet.book.number("ports.anywhere.near"))
    coast = shore.landing(at, ashore=True, within=A_NEAR_MISS_MILES)
    if not coast or shore.landing(at, ashore=True, within=near):
        return Html()
    miles = sheet.ruler.show(leg_miles([at, coast], sheet.book))
    move = do("move", stop=stop.id, at=write_track([sheet.fit.spot(coast)]), **arguments)
    said = f"It is {miles} {'inland' if shore.is_land(at) else 'out to sea'}. "
    return join(said, button("Move it to the coast", move, style="tr-small"))
