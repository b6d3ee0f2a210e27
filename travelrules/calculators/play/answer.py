"""The odds from here, the ways to end an evening, and the `play` command."""

from random import Random

from travelrules.calculators.calculator import Calculator, Move
from travelrules.calculators.games import Tools, View
from travelrules.calculators.log.inputs import ChosenDays
from travelrules.calculators.log.recap import recap
from travelrules.calculators.play.command import PlayFlags, play_on
from travelrules.calculators.play.form import play_form
from travelrules.calculators.play.verbs import EDITS, VERBS
from travelrules.calculators.voyage.game import VOYAGE, odds_from_here
from travelrules.calculators.voyage.picture import voyage_picture
from travelrules.calculators.voyage.report import arrival_report, likely_figure, stakes
from travelrules.formats.voyages import VoyageFile
from travelrules.journeys.arrival import Arrival
from travelrules.journeys.calendar import day_number
from travelrules.journeys.leg_odds import days_for
from travelrules.journeys.voyage import USUAL_SEED
from travelrules.playing.state import PlayState
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.chat import chat_buttons
from travelrules.render.form import Form
from travelrules.render.markup import Child
from travelrules.render.page import button, file_button, folded, toolbar
from travelrules.render.report import Figure, Report, Sentence
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import show_chance

RECAP_DAYS = 30


def report(inputs: VoyageFile, result: Arrival, book: Rulebook) -> Report:
    """The planner's, in days of the voyage and not days from now."""
    voyage = inputs.state.voyage
    answer = arrival_report(voyage, result, book)
    lucky, likely, unlucky = result.days
    if lucky is None or likely is None or unlucky is None:
        return answer
    day = day_number(likely)
    date = voyage.date(day, book)
    detail: list[str | Figure] = [f"{date}. "] if date else []
    if all(each.done for each in result.legs):
        verb = "Arrived on "
        detail += _who_was_first(inputs, result, book)
    else:
        verb = "Arrives on " if lucky == unlucky else "Likely to arrive on "
        if day_number(lucky) != day_number(unlucky):
            detail.append(f"Lucky: day {day_number(lucky)}. Unlucky: day {day_number(unlucky)}.")
        detail += stakes(result)
        today = inputs.state.today
        if today and today.has_gale(book):
            detail.append(" That is before today's gale.")
    return answer._replace(headline=[verb, likely_figure(result, f"day {day}"), "."], detail=detail)


def _who_was_first(inputs: VoyageFile, result: Arrival, book: Rulebook) -> Sentence:
    """The rival was out of sight all the way, so her time is drawn from her odds only now."""
    voyage, seed, *_ = inputs.state.playthrough
    if not (result.race and voyage.rival):
        return []
    hers = days_for(result.race.tenths, Random(f"rival {seed}").random())
    if hers is None:
        told = "never arrives"
    else:
        order = "after you" if hers > result.days_played else "no later than you"
        told = f"is in on day {day_number(hers)}, {order}" if hers > 0 else "was in before you left"
    chance = Figure("first_chance", show_chance(result.race.first_chance))
    return [
        f"{voyage.rival.name}, by the dice, {told}. Your chance of being first was ",
        chance,
        ".",
    ]


def evening_tools(ways_out: Tools) -> Child:
    form = ways_out.form
    state: PlayState = form.read.state
    picture = voyage_picture(state.voyage, state.position, state.record.plan.map, form.book)
    others = [
        button("Start this plan afresh", do("start-afresh")),
        file_button("Open a file", do("open-file")),
    ]
    return [
        folded("Recap for the players", _recap(form, state), ident=f"{form.ident}-recap")
        if state.playthrough.played or state.written_today
        else None,
        ways_out.share,
        picture,
        toolbar(ways_out.onward, others),
    ]


def _recap(form: Form, state: PlayState) -> Child:
    first = max(1, state.progress.day - RECAP_DAYS)
    tool = form.tool("recap", ChosenDays, {"first-day": ""})
    tool = tool._replace(blanks={"first-day": str(first)})
    asked = tool.draft | {"first-day": tool.draft["first-day"] or first}
    try:
        chosen = ChosenDays.read(asked, form.book)
    except InputError as error:
        errors = {each.path: each.message for each in error.under(tool.path)}
        return tool._replace(errors=errors).controls("first-day", "last-day")
    text = recap(state, *chosen.chosen_days, form.book)
    return [tool.controls("first-day", "last-day"), chat_buttons("Copy the recap", text)]


CALCULATOR = Calculator(
    "play",
    VoyageFile,
    odds_from_here,
    report,
    play_form,
    opens_with="the-dawn-heron",
    verbs=VERBS,
    view=View(
        VOYAGE,
        EDITS,
        onward=lambda inputs: {"Change the plan": "voyage", "Preview the whole log": "log"},
        tools=evening_tools,
        usual_seed=lambda snapshot: USUAL_SEED,
        plays=True,
    ),
    move=Move(PlayFlags, play_on),
    file_flags=[],
    packed_as="voyage",
)
