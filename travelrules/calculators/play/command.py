"""The `play` command, and the Python function of that name."""

from collections.abc import Iterator

from travelrules.formats import documents
from travelrules.formats.played import PlannedDayInputs
from travelrules.formats.voyages import VoyageFile
from travelrules.forms.drafts import Draft, those_set
from travelrules.forms.fields import Names, Whole
from travelrules.inputs.distances import TypedMiles
from travelrules.inputs.times import WholeDays
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.lengths import LONGEST_LEG_MILES
from travelrules.playing.commands import apply
from travelrules.playing.days import play_days
from travelrules.playing.state import PlayState
from travelrules.problems import InputError, Problem
from travelrules.rules.dice import MOST_SUCCESSES
from travelrules.story.rival_words import rival_sentence
from travelrules.story.situation import hearsay, situation
from travelrules.story.words import MEETINGS, day_words, met_by
from travelrules.text.phrases import capitalised


class PlayFlags(PlannedDayInputs):
    days = WholeDays("Days to play; the other flags are for the first", 1, LAST_DAY, "1")
    endurance = Whole("The rowers' endurance successes", 0, MOST_SUCCESSES).optional()
    miles = TypedMiles("The day's run", 0, LONGEST_LEG_MILES, units=("miles",)).optional()
    charms = Names("Charms to switch on, with commas between")


def play_on(inputs: VoyageFile, flags: PlayFlags) -> tuple[Draft, list[str]]:
    """Plays the days that the flags ask for. Returns the new file, and lines on what happened."""
    state, book, identity = inputs.state, inputs.book, those_set(id=inputs.id)
    if state.today is None:
        return identity | inputs.tree_of(state.record), [
            "The voyage is over, so no day was played."
        ]
    if problems := list(_misplaced(flags, state)):
        raise InputError(*problems)
    record = apply(state.record, play_days(state.dawn, flags.plain, int(flags.days)), book).record
    lines, progress = [], state.progress
    for _, entry, _ in record.played[len(state.record.played) :]:
        lines.append(f"Day {progress.day}: {day_words(entry, state.voyage, book)}.")
        if prompt := entry.prompt(book):
            title, text, roll, *_ = prompt
            lines.append(f"  {title}. {text}" + (f" Roll: {roll}." if roll else ""))
        if entry.met:
            lines.append(f"  {capitalised(MEETINGS[entry.met].format(met_by(entry)))}.")
        progress = progress.after(entry)
    after = PlayState.of(record, book)
    if after.today:
        lines.append(situation(after))
    lines += filter(None, [hearsay(after), rival_sentence(after)])
    tree = identity | inputs.tree_of(record)
    documents.refuse_if_outgrown(tree)
    return tree, lines


def _misplaced(flags: PlayFlags, state: PlayState) -> Iterator[Problem]:
    """Yields a problem for each flag that today's leg has no use for."""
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
