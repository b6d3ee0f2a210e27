"""The record that the planner, the log and play are all views of."""

from travelrules.calculators.games import Game, Standing
from travelrules.formats.voyages import VoyageFile, voyage_tree
from travelrules.journeys.arrival import Arrival, arrival
from travelrules.odds.slow import Slow
from travelrules.playing.chases import InChase
from travelrules.playing.corrections import TakeBack
from travelrules.rulebook.book import Rulebook


def odds_from_here(inputs: VoyageFile, book: Rulebook) -> Slow[Arrival]:
    return arrival(inputs.state.voyage, book, inputs.state.position)


def standing(inputs: VoyageFile) -> Standing:
    state = inputs.state
    if not inputs.played:
        return Standing(state.name)
    day = f"arrived on day {state.day}" if state.has_arrived else f"day {state.day}"
    return Standing(state.name, day, is_played=True, is_over=state.has_arrived)


def play_label(inputs: VoyageFile) -> str:
    return "Go on playing" if inputs.played else "Play it day by day"


VOYAGE = Game(
    "play",
    VoyageFile,
    voyage_tree,
    standing,
    take_back=lambda record: TakeBack() if record.played or record.turns else None,
    in_part=InChase,
)
