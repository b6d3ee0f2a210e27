"""The odds from here, the ways to end an evening, and the `play` command."""

from collections.abc import Iterator, Sequence
from random import Random

from travelrules.calculators.calculator import Calculator, Move, Onward, Tools
from travelrules.calculators.inputs.played import DecidedInputs
from travelrules.calculators.inputs.voyage import VoyageInputs
from travelrules.calculators.log.inputs import ChosenDays
from travelrules.calculators.log.recap import recap
from travelrules.calculators.play import corrections, course, days, tools
from travelrules.calculators.play.form import play_form
from travelrules.calculators.play.history import day_words
from travelrules.calculators.play.state import PlayState, play_days
from travelrules.calculators.voyage.picture import voyage_picture
from travelrules.calculators.voyage.report import arrival_report, likely_figure, stakes
from travelrules.calculators.voyage.under_way import VOYAGE_GAME, odds_from_here
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Whole
from travelrules.inputs.dice import MOST_SUCCESSES
from travelrules.inputs.distances import LONGEST_LEG_MILES, TypedMiles
from travelrules.inputs.times import WholeDays
from travelrules.journeys.arrival import Arrival
from travelrules.journeys.calendar import LAST_DAY, day_number
from travelrules.journeys.leg_odds import days_for
from travelrules.playing.events import prompt_of
from travelrules.playing.progress import fold
from travelrules.problems import InputError, Problem
from travelrules.render.actions import do
from travelrules.render.chat import chat_buttons
from travelrules.render.form import Form
from travelrules.render.markup import Child
from travelrules.render.page import button, file_button, folded, toolbar
from travelrules.render.report import Figure, Report, Sentence
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import show_chance

RECAP_DAYS = 30
VERBS = {**days.VERBS, **course.VERBS, **corrections.VERBS, **tools.VERBS}


def report(inputs: VoyageInputs, result: Arrival, book: Rulebook) -> Report:
    """The planner's, in days of the voyage and not days from now."""
    voyage = inputs.voyage(book)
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
        today = PlayState.of(inputs, book).today
        if today and today.has_gale(book):
            detail.append(" That is before today's gale.")
    return answer._replace(headline=[verb, likely_figure(result, f"day {day}"), "."], detail=detail)


def _who_was_first(inputs: VoyageInputs, result: Arrival, book: Rulebook) -> Sentence:
    """The rival was out of sight all the way, so her time is drawn from her odds only now."""
    voyage, seed, *_ = inputs.playthrough(book)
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


def onward(draft: Draft, book: Rulebook) -> Sequence[Onward]:
    return [
        Onward("Change the plan", "voyage", draft),
        Onward("Preview the whole log", "log", draft),
    ]


def evening_tools(ways_out: Tools) -> Child:
    form = ways_out.form
    state = PlayState.of(form.read, form.book)
    voyage = state.playthrough.voyage
    picture = voyage_picture(
        voyage, state.progress.position(voyage.legs), state.inputs.map, form.book
    )
    others = [
        button("Start this plan afresh", do("start-afresh")),
        file_button("Open a file", do("open-file")),
    ]
    return [
        folded("Recap for the players", _recap(form, state), ident=f"{form.ident}-recap")
        if state.playthrough.played
        else None,
        ways_out.share,
        picture,
        toolbar(ways_out.onward, others),
    ]


def _recap(form: Form, state: PlayState) -> Child:
    first = max(1, state.progress.day - RECAP_DAYS)
    tool = form.tool("recap", ChosenDays, {"first-day": ""})._replace(
        blanks={"first-day": str(first)}
    )
    try:
        chosen = ChosenDays.read(
            {**tool.draft, "first-day": tool.draft["first-day"] or first}, form.book
        )
    except InputError as error:
        errors = {each.path: each.message for each in error.under(tool.path)}
        return tool._replace(errors=errors).controls("first-day", "last-day")
    text = recap(state.playthrough, *chosen.chosen_days, form.book)
    return [tool.controls("first-day", "last-day"), chat_buttons("Copy the recap", text)]


class PlayFlags(DecidedInputs):
    days = WholeDays("Days to play; the other flags are for the first", 1, LAST_DAY, "1")
    endurance = Whole("The rowers' endurance successes", 0, MOST_SUCCESSES).optional()
    miles = TypedMiles("The day's run", 0, LONGEST_LEG_MILES, units=("miles",)).optional()


def play_on(draft: Draft, flags: PlayFlags, book: Rulebook) -> list[str]:
    state = PlayState.read(draft, book)
    if state.today is None:
        return ["The voyage is over, so no day was played."]
    if problems := list(_misplaced(flags, state, book)):
        raise InputError(*problems)
    decided = flags.decided._replace(endurance=flags.endurance, miles=flags.miles)
    lines, progress = [], state.progress
    for entry in play_days(draft, int(flags.days), book, decided):
        lines.append(f"Day {progress.day}: {day_words(entry, state.playthrough.voyage, book)}.")
        if entry.event:
            title, text, roll, *_ = prompt_of(entry.event, book)
            lines.append(f"  {title}. {text}" + (f" Roll: {roll}." if roll else ""))
        progress = fold([entry], progress)
    return lines


def _misplaced(flags: PlayFlags, state: PlayState, book: Rulebook) -> Iterator[Problem]:
    today = days.today_in(state)
    call = today.call(book)
    needs = {
        "wind": today.wind,
        "foul": today.wind,
        "successes": call,
        "botch": call,
        "endurance": call and call.endurance_pool,
        "miles": today.leg.moves,
    }
    label = state.playthrough.voyage.leg_label(today.progress.leg)
    for name, has_use in needs.items():
        if flags.is_set(name, book) and not has_use:
            yield Problem(
                f"Day {today.progress.day} is on {label}, which has no use for this.", name
            )


CALCULATOR = Calculator(
    "play",
    VoyageInputs,
    odds_from_here,
    report,
    play_form,
    opens_with="the-dawn-heron",
    verbs=VERBS,
    onward=onward,
    tools=evening_tools,
    game=VOYAGE_GAME._replace(started_by=VERBS.keys(), resumes=True),
    move=Move(PlayFlags, play_on),
    file_flags=[],
    packed_as="voyage",
    lists_inputs=False,
    storage=["ship/", "play/"],
)
