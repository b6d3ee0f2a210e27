"""The play page's calculator: one line of odds from today, and the verbs of its buttons."""

from collections.abc import Iterator
from typing import Any

from travelrules.calculators.calculator import Calculator, Move
from travelrules.calculators.charms import charm_verbs, switched_on
from travelrules.calculators.games import Edited, TypingVerb, Verb, View
from travelrules.calculators.play import course, events, history, rival, rolling, sharing, tools
from travelrules.calculators.play.command import PlayFlags, play_on
from travelrules.calculators.play.form import play_form
from travelrules.calculators.voyage.game import VOYAGE, odds_from_here
from travelrules.calculators.voyage.gap_notes import gap_notes
from travelrules.calculators.voyage.hunter_tool import HUNTER_VERBS
from travelrules.calculators.voyage.report import arrival_report, hunters_odds, likely_figure
from travelrules.formats.voyages import VoyageFile
from travelrules.forms.fields import Names
from travelrules.journeys.arrival import Arrival
from travelrules.journeys.bearings import region_of
from travelrules.journeys.calendar import day_number
from travelrules.journeys.voyage import USUAL_SEED
from travelrules.odds import TENTHS
from travelrules.odds.slow import Slow
from travelrules.playing.record import Record
from travelrules.playing.stakes import storm_stakes
from travelrules.playing.state import PlayState
from travelrules.render.form import EDITOR
from travelrules.render.report import Figure, Report, Sentence, Step, plain
from travelrules.rulebook.book import Rulebook
from travelrules.story.rival_words import gap_words, rival_sentence
from travelrules.story.situation import passing, situation, whereabouts
from travelrules.text.phrases import odds_words

STAKES = {"made": "Make the storm roll: likely in on ", "missed": "Miss it: "}


class PlayInputs(VoyageFile):
    switched_on = Names("The Charms that are switched on for today").unoffered()


def report(inputs: PlayInputs, result: Arrival, book: Rulebook) -> Slow[Report]:
    """Returns a one-line report that counts days from departure, above the planner's details."""
    state = inputs.state
    planners = arrival_report(state.voyage, result, book, state.is_found)
    answer = _with_the_story(planners, state, book)
    lucky, likely, unlucky = result.days
    if lucky is None or likely is None or unlucky is None:
        return answer
    arrives = likely_figure(result, f"day {day_number(likely)}")
    if state.has_arrived:
        return answer._replace(headline=["Arrived on ", arrives, "."], detail=_who_was_first(state))
    rival_is = [f"The rival is {gap_words(state)}."] if state.race and not state.is_hunted else []
    if stakes := (yield from storm_stakes(state, inputs.switched_on, book)):
        days = {f"day_if_{name}": day for name, day in stakes.items()}
        headline: list[str | Figure] = []
        for name, day in stakes.items():
            headline += [STAKES[name], Figure(f"day_if_{name}", f"day {day}"), ". "]
        return answer._replace(headline=headline, detail=rival_is, data={**answer.data, **days})
    in_full = Step("voyage.odds", f"{plain(answer.headline)} {plain(answer.detail)}")
    return answer._replace(
        headline=["Due in on " if lucky == unlucky else "Likely in on ", arrives, "."],
        detail=[*_chances(result, state), *rival_is],
        exhibits=[in_full, *answer.exhibits],
    )


def _chances(result: Arrival, state: PlayState) -> Iterator[str | Figure]:
    if result.deadline_day and result.days_played >= result.deadline_day:
        yield from ("The deadline ", Figure("deadline_chance", "has passed"), ". ")
    elif result.deadline_chance is not None:
        yield f"Your deadline is day {result.deadline_day}: "
        yield Figure("deadline_chance", odds_words(result.deadline_chance))
        yield " that you make it. "
    if result.race and not state.is_hunted:
        yield from ("In the race, ", Figure("first_chance", odds_words(result.race.first_chance)))
        yield " that you are first. "
    elif result.race and not (state.chase_with_her or state.is_found):
        yield from hunters_odds(result.race)


def _who_was_first(state: PlayState) -> Sentence:
    if not (race := state.race) or state.is_found:
        return []
    if race.rival.hunts:
        return [rival_sentence(state)]
    if race.arrival == state.progress.tenths:
        return ["It is ", Figure("first_chance", "a dead heat"), "."]
    if race.arrival is None or not race.is_in_by(state.progress.tenths):
        return [
            "You are ",
            Figure("first_chance", "first"),
            f", with the rival {gap_words(state)}.",
        ]
    when = f"on day {day_number(race.arrival / TENTHS)}" if race.arrival > 0 else "before you left"
    return ["You are ", Figure("first_chance", "not first"), f": the rival was in {when}."]


def _with_the_story(answer: Report, state: PlayState, book: Rulebook) -> Report:
    """Adds where the ship and her rival are to the planner's data, notes and working."""
    where, gap, steps = whereabouts(state), state.gap, []
    region = region_of(state.voyage, state.position, state.playthrough.on, book)
    facts: dict[str, Any] = {
        "where": where.words,
        "region": region or None,
        "moon": state.voyage.moon(state.day, book) or None,
        "passing": ", ".join(each.name for each in passing(state)) or None,
        "gap_miles": gap.miles if gap else None,
    }
    if state.today:
        said = situation(state)
        steps.append(Step("voyage.whereabouts", f"{said} Region: {region}." if region else said))
    if state.race:
        rule = "voyage.hunter" if state.is_hunted else "voyage.rival_days"
        steps.append(Step(rule, rival_sentence(state)))
    if state.today and state.today.has_gale(book):
        said = (
            "In a gale, each likely day follows from the middle roll of those that would bring it."
        )
        steps.append(Step("voyage.storm", said))
    return answer._replace(
        data={**answer.data, **{key: fact for key, fact in facts.items() if fact is not None}},
        notes=[*gap_notes(state), *answer.notes],
        working=[*steps, *answer.working],
    )


VERBS: dict[str, Verb[VoyageFile, Record]] = {
    "play": rolling.play_day,
    "sail-on": rolling.sail_on,
    "open-tool": tools.open_tool,
    "set-miles": tools.set_miles,
    "lose-time": tools.lose_time,
    "put-in": tools.put_in,
    "put-in-here": tools.put_in_here,
    "end-event": events.end,
    "reroll-event": events.reroll,
    "choose-event": events.choose,
    "write-event": events.write,
    "drop-event": events.drop,
    "drop-thread": events.drop_thread,
    "shorten-repairs": events.shorten_repairs,
    "set-her-miles": rival.set_her_miles,
    "delay-her": rival.delay,
    "settle": rival.settle,
    "remove-rival": rival.remove,
    "start-chase": rival.start_chase,
    "drop-chase": rival.drop_chase,
    "steer-for": course.steer_for,
    "divert": course.divert,
    "next-journey": course.start_the_next,
    "start-afresh": course.start_afresh,
    "open-correction": history.open_correction,
    "correct": history.correct,
    "recapped": sharing.note_the_recap,
    "share-chart": sharing.share_the_chart,
    **HUNTER_VERBS,
    **charm_verbs(in_play=True),
}
EDITS: dict[str, TypingVerb[VoyageFile, Record]] = {
    f"{EDITOR}wind": tools.edit_today,
    f"{EDITOR}note": tools.edit_today,
    f"{EDITOR}vessel": tools.edit_vessel,
    f"{EDITOR}correction": lambda _, typing: Edited(holds=typing.changes),
}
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
    file="voyage",
    move=Move(PlayFlags, play_on),
)
