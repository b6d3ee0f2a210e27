"""The play page's calculator: one line of odds from today, and the tools for ending a session."""

from collections.abc import Iterator
from typing import Any

from travelrules.calculators.calculator import Calculator, FileKind, Move
from travelrules.calculators.charms import switched_on
from travelrules.calculators.games import View
from travelrules.calculators.play.command import PlayFlags, play_on
from travelrules.calculators.play.form import play_form
from travelrules.calculators.play.verbs import EDITS, VERBS
from travelrules.calculators.voyage.game import VOYAGE, odds_from_here
from travelrules.calculators.voyage.gap_notes import gap_notes
from travelrules.calculators.voyage.report import arrival_report, hunters_odds, likely_figure
from travelrules.formats.voyages import VoyageFile
from travelrules.inputs.charms import CharmNames
from travelrules.journeys.arrival import Arrival
from travelrules.journeys.bearings import region_of
from travelrules.journeys.calendar import day_number
from travelrules.journeys.voyage import USUAL_SEED
from travelrules.odds import TENTHS
from travelrules.odds.slow import Slow
from travelrules.playing.stakes import storm_stakes
from travelrules.playing.state import PlayState
from travelrules.render.report import Figure, Report, Sentence, Step, plain
from travelrules.rulebook.book import Rulebook
from travelrules.story.rival_words import gap_words, hunters_sentence
from travelrules.story.situation import Whereabouts, passing, situation, whereabouts
from travelrules.text.phrases import show_chance

STAKES = {"made": "Storm roll made: likely ", "missed": "Missed: "}


class PlayInputs(VoyageFile):
    switched_on = CharmNames("The Charms that are switched on for today").unoffered()


def report(inputs: PlayInputs, result: Arrival, book: Rulebook) -> Slow[Report]:
    """Returns a one-line report that counts days from departure, above the planner's details."""
    state = inputs.state
    answer = arrival_report(state.voyage, result, book)
    where, gap = whereabouts(state, state.progress, book), gap_words(state)
    region = region_of(state.voyage, state.position, state.playthrough.on, book)
    answer = answer._replace(
        data={**answer.data, **_story_data(state, where, region)},
        notes=[*gap_notes(state), *answer.notes],
        working=[*_story_steps(state, where, region, gap, book), *answer.working],
    )
    lucky, likely, unlucky = result.days
    if lucky is None or likely is None or unlucky is None:
        return answer
    arrives = likely_figure(result, f"day {day_number(likely)}")
    if state.has_arrived:
        detail = _who_was_first(state, gap)
        return answer._replace(headline=["Arrived on ", arrives, "."], detail=detail)
    if stakes := (yield from storm_stakes(state, inputs.switched_on, book)):
        days = {f"day_if_{name}": day for name, day in stakes.items()}
        headline: list[str | Figure] = []
        for name, day in stakes.items():
            headline += [STAKES[name], Figure(f"day_if_{name}", f"day {day}"), ". "]
        detail = [f"Rival {gap}."] if gap and not state.is_hunted else []
        return answer._replace(headline=headline, detail=detail, data={**answer.data, **days})
    headline = ["Arrives " if lucky == unlucky else "Likely ", arrives, "."]
    in_full = Step("voyage.odds", f"{plain(answer.headline)} {plain(answer.detail)}")
    return answer._replace(
        headline=headline,
        detail=list(_chances(result, state, gap)),
        exhibits=[in_full, *answer.exhibits],
    )


def _chances(result: Arrival, state: PlayState, gap: str) -> Iterator[str | Figure]:
    if result.deadline_day and result.days_played >= result.deadline_day:
        yield from ("The deadline ", Figure("deadline_chance", "has passed"), ". ")
    elif result.deadline_chance is not None:
        yield from (
            f"By day {result.deadline_day}: ",
            Figure("deadline_chance", show_chance(result.deadline_chance)),
            ". ",
        )
    if result.race and state.is_hunted:
        if state.chase_with_her or state.is_found:
            yield "The chase is on." if state.chase_with_her else "She has found you."
        else:
            yield from hunters_odds(result.race)
    elif result.race:
        yield from (
            "You arrive first: ",
            Figure("first_chance", show_chance(result.race.first_chance)),
        )
        yield f", rival {gap}." if gap else "."


def _who_was_first(state: PlayState, gap: str) -> Sentence:
    if not (race := state.race):
        return []
    if race.rival.hunts:
        return [hunters_sentence(state)]
    if race.arrival == state.progress.tenths:
        return ["It is ", Figure("first_chance", "a dead heat"), "."]
    if race.arrival is None or not race.is_in_by(state.progress.tenths):
        return ["You are ", Figure("first_chance", "first"), f", with the rival {gap}."]
    day = day_number(race.arrival / TENTHS)
    when = f"on day {day}" if race.arrival > 0 else "before you left"
    return ["You are ", Figure("first_chance", "not first"), f": the rival was in {when}."]


def _story_data(state: PlayState, where: Whereabouts, region: str) -> dict[str, Any]:
    gap = state.gap
    facts = {
        "where": where.words,
        "region": region or None,
        "moon": state.voyage.moon(state.day, state.book) or None,
        "passing": ", ".join(each.name for each in passing(state)) or None,
        "gap_miles": gap.miles if gap else None,
    }
    return {key: value for key, value in facts.items() if value is not None}


def _story_steps(
    state: PlayState, where: Whereabouts, region: str, gap: str, book: Rulebook
) -> Iterator[Step]:
    if state.today:
        said = situation(state, state.today, where, book)
        yield Step("voyage.whereabouts", f"{said} Region: {region}." if region else said)
    if state.race and gap:
        yield Step(
            "voyage.hunter" if state.is_hunted else "voyage.rival_days",
            f"{state.race.rival.name} is {gap}.",
        )
    if state.today and state.today.has_gale(book):
        text = (
            "In a gale, each likely day follows from the middle roll of those that would bring it."
        )
        yield Step("voyage.storm", text)


CALCULATOR = Calculator(
    "play",
    PlayInputs,
    odds_from_here,
    report,
    play_form,
    opens_with="the-dawn-heron",
    view=View(
        VOYAGE,
        VERBS,
        EDITS,
        options=lambda editor: {"switched-on": switched_on(editor)},
        usual_seed=lambda snapshot: USUAL_SEED,
        plays=True,
    ),
    file=FileKind("voyage", move=Move(PlayFlags, play_on)),
)
