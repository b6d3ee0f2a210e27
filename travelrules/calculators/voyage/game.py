"""The record that the planner, the log and play are all views of."""

from travelrules.calculators.games import Game, Standing
from travelrules.formats.voyages import VoyageFile
from travelrules.journeys.arrival import Arrival, arrival
from travelrules.journeys.leg_plan import number_of
from travelrules.odds.slow import Slow
from travelrules.playing.chases import in_chase
from travelrules.playing.corrections import take_back
from travelrules.playing.record import Record
from travelrules.problems import Gone
from travelrules.rulebook.book import Rulebook


def odds_from_here(inputs: VoyageFile, book: Rulebook) -> Slow[Arrival]:
    return arrival(inputs.state.voyage, book, inputs.state.position)


def standing(inputs: VoyageFile) -> Standing:
    """Returns a voyage's name and progress, for lists of saved games."""
    state = inputs.state
    if not (inputs.played or inputs.follows):
        return Standing(state.name)
    day = f"arrived on day {state.day}" if state.has_arrived else f"day {state.day}"
    return Standing(state.name, day, is_played=True, is_over=state.has_arrived)


def path_of(file: VoyageFile, group: str, aim: str) -> str:
    """Returns the path of a group of controls, which for a leg ends in its present number."""
    if not group.endswith("legs"):
        return group
    holder = file.plain if group == "legs" else file.plain.rival
    if not (number := number_of(aim, holder.legs if holder else ())):
        raise Gone("That leg has been removed.")
    return f"{group}.{number}"


VOYAGE: Game[VoyageFile, Record] = Game(
    "play",
    VoyageFile,
    standing,
    take_back=lambda record: take_back() if record.played or record.turns else None,
    path_of=path_of,
    in_part=in_chase,
)
