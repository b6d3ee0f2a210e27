"""The `play` command, and the Python function of that name."""

from collections.abc import Iterator

from travelrules.calculators.log.whereabouts import whereabouts
from travelrules.calculators.play.history import day_words
from travelrules.calculators.play.story import gap_words, situation
from travelrules.formats import documents
from travelrules.formats.voyages import VoyageFile, voyage_tree
from travelrules.forms.drafts import Draft, those_set
from travelrules.forms.fields import Whole
from travelrules.inputs.charms import CharmNames
from travelrules.inputs.decided import DecidedInputs
from travelrules.inputs.dice import MOST_SUCCESSES
from travelrules.inputs.distances import LONGEST_LEG_MILES, TypedMiles
from travelrules.inputs.times import WholeDays
from travelrules.journeys.calendar import LAST_DAY
from travelrules.playing.commands import apply
from travelrules.playing.days import PlayDays
from travelrules.playing.prompts import prompt_of
from travelrules.playing.state import PlayState, decided_by
from travelrules.problems import InputError, Problem


class PlayFlags(DecidedInputs):
    days = WholeDays("Days to play; the other flags are for the first", 1, LAST_DAY, "1")
    endurance = Whole("The rowers' endurance successes", 0, MOST_SUCCESSES).optional()
    miles = TypedMiles("The day's run", 0, LONGEST_LEG_MILES, units=("miles",)).optional()
    charms = CharmNames("Charms to switch on, with commas between")


def play_on(inputs: VoyageFile, flags: PlayFlags) -> tuple[Draft, list[str]]:
    state, book, identity = inputs.state, inputs.book, those_set(id=inputs.id)
    if state.today is None:
        return identity | voyage_tree(state.record), ["The voyage is over, so no day was played."]
    if problems := list(_misplaced(flags, state)):
        raise InputError(*problems)
    decided = decided_by(flags)._replace(
        endurance=flags.endurance, miles=flags.miles, charms=flags.charms
    )
    record = apply(state.record, PlayDays(state.dawn, decided, int(flags.days)), book).record
    lines, progress = [], state.progress
    for _, entry, _ in record.played[len(state.record.played) :]:
        lines.append(f"Day {progress.day}: {day_words(entry, state.voyage, book)}.")
        if entry.event:
            title, text, roll, *_ = prompt_of(entry.event, book)
            lines.append(f"  {title}. {text}" + (f" Roll: {roll}." if roll else ""))
        progress = progress.after(entry)
    after = PlayState.of(record, book)
    if after.today:
        lines.append(situation(after, after.today, whereabouts(after, after.progress, book), book))
    if after.race:
        lines.append(f"{after.race.rival.name} is {gap_words(after)}.")
    tree = identity | voyage_tree(record)
    documents.refuse_if_outgrown(tree)
    return tree, lines


def _misplaced(flags: PlayFlags, state: PlayState) -> Iterator[Problem]:
    today = state.under_way()
    call = today.call(flags.book)
    needs = {
        "wind": today.wind,
        "foul": today.wind,
        "successes": call,
        "botch": call,
        "endurance": call and call.endurance_pool,
        "miles": today.leg.moves,
    }
    label = state.voyage.leg_label(today.progress.leg)
    for name, has_use in needs.items():
        if flags.is_set(name, flags.book) and not has_use:
            yield Problem(f"Day {state.day} is on {label}, which has no use for this.", name)
