"""A voyage under way on its chart: for the Storyteller, and for the players."""

from collections.abc import Sequence

from travelrules.calculators.voyage.picture import picture_of, plot_of, with_her_route
from travelrules.journeys.legs.leg import Leg
from travelrules.playing.state import PlayState
from travelrules.render.markup import Html
from travelrules.render.sea_chart.drawing import Plot
from travelrules.rulebook.book import Rulebook
from travelrules.story.situation import place_of_stay
from travelrules.world.gazetteer import place_named
from travelrules.world.geography import AFLOAT, Place
from travelrules.world.geometry import split_line


def voyage_picture(state: PlayState, book: Rulebook) -> Html:
    """Draws the whole route with our ship on it, and the rival's or the hunter's."""
    race, now = state.race, state.progress.tenths
    # Until a hunter reaches our start, she is on no line that the chart has.
    her = race.sighting(now) if race and not (race.rival.hunts and now < race.start) else None
    plot = with_her_route(_under_way(state, state.voyage.legs, book), state.voyage)
    return picture_of(
        plot._replace(rival_ship=her and her.spot), state.record.plan.map, book.standard
    )


def players_picture(state: PlayState, book: Rulebook) -> Html:
    """Draws only the track so far, with no place of the table's that was not visited."""
    position = state.position
    legs = list(state.voyage.legs[: position.leg_index])
    for leg in state.voyage.legs[position.leg_index :][:1]:
        if leg.track and position.covered:
            track = split_line(leg.track, float(position.covered / leg.length))[0]
            legs.append(leg._replace(track=tuple(track), length=position.covered, destination=None))
    names = (name for at in range(len(state.record.played)) for name in state.as_told(at).passed)
    places = filter(None, (place_named(name, book.published) for name in names))
    on = state.playthrough.on
    passed = (each._replace(at=on.fit.spot(each.at)) for each in dict.fromkeys(places) if on)
    calls = (
        Place(name, leg.track[-1])
        for index, (leg, after) in enumerate(zip(legs, state.voyage.legs[1:], strict=False), 1)
        if leg.track and leg.is_cut_short and not after.moves
        if (name := place_of_stay(state, index)) and not place_named(name, book.published)
    )
    plot = _under_way(state, legs, book)._replace(passed=(*passed, *calls))
    return picture_of(plot, state.record.plan.map, book.published)


def _under_way(state: PlayState, legs: Sequence[Leg], book: Rulebook) -> Plot:
    so_far = [leg.line for leg in legs[: state.progress.leg] if leg.track]
    lines = so_far[-1:] or [leg.line for leg in legs if leg.track][:1]
    plot = plot_of(legs, state.playthrough.on, book)
    is_afloat = set(lines) <= set(AFLOAT)
    return plot._replace(ship=state.sighting.spot, is_afloat=is_afloat, ruler=state.voyage.ruler)
