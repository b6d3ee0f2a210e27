"""Today's roll: the keypad, the two buttons under it, and the verbs that play a day."""

from collections.abc import Iterator

from travelrules.calculators import charms
from travelrules.calculators.games import Edited
from travelrules.calculators.keypad import HOW_TO_ROLL, keypad, others_roll, roll_of
from travelrules.calculators.play.actions import Playing, closing, today_action, today_button
from travelrules.inputs.dice import show_successes
from travelrules.journeys.legs.leg import Call
from travelrules.playing.days import play_days
from travelrules.playing.entries import UNPLANNED, PlannedDay
from travelrules.playing.record import Record
from travelrules.playing.today import Today
from travelrules.render.form import Form
from travelrules.render.markup import Child, tag
from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import MOST_SUCCESSES, Roll
from travelrules.rules.wind import force_of
from travelrules.story.words import LIMIT_WORDS
from travelrules.text.number_words import in_words
from travelrules.text.phrases import count

MOST_DAYS_SKIPPED = 100
BEST_DAY = PlannedDay(roll=Roll((), MOST_SUCCESSES, botch=False), endurance=MOST_SUCCESSES)


def todays_roll(form: Form, today: Today) -> Iterator[Child]:
    """Yields the keypad and the buttons. A day on which no roll can move the ship has no keys."""
    book, chips = form.book, charms.charm_chips(today.leg.charms, form.editor)
    today = today.with_any_of(charms.switched_on(form.editor), book)
    call, label = today.call(book), "Next day"
    can_move = call and today.travel(book, BEST_DAY)[0].miles
    if call and (can_move or call.storm):
        about = [*_conditions(today, call, book), _enough(today, book) if can_move else None]
        about += [] if form.read.played else [f" {HOW_TO_ROLL}"]
        yield keypad(form, "Wits + Sail", call.captain, today_action(form, "play"), chips, about)
        label = "Roll the day"
        if today.planned.roll:
            roll = call.captain.counted(today.planned.roll, book)
            label = f"Play {'the botch' if roll.botch else show_successes(roll.successes)}"
    elif call:
        yield tag("p", _conditions(today, call, book), "No roll can move you.", class_="tr-quiet")
    else:
        yield chips
    one_day = today_button(form, label, "play", "tr-primary")
    skip = today_button(form, "Skip to the next event", "sail-on")
    yield tag("div", one_day, skip, class_="tr-tools tr-go", id=f"{form.ident}-go")


def _conditions(today: Today, call: Call, book: Rulebook) -> Iterator[str]:
    """Yields what the table needs to know before it rolls, a sentence at a time."""
    if wind := today.wind:
        yield f"Force {force_of(wind.knots, book)}, {count(wind.knots, 'knot')}. "
    yield from (f"{each.text} " for each in call.against)


def _enough(today: Today, book: Rulebook) -> str:
    """Says how many successes give all the speed that there is to be had, if any number does."""
    if not (enough := today.enough(book)):
        return ""
    gives = {0: "Any roll gives", 1: "One success gives"}
    many = f"{in_words(enough.successes).capitalize()} successes give"
    return f"{gives.get(enough.successes, many)} {LIMIT_WORDS[enough.limit]}."


def rowers_roll(form: Form, today: Today) -> Child:
    call = today.call(form.book)
    if not (call and (pool := call.endurance_pool)):
        return None
    legend = f"Stamina + Endurance, {count(pool, 'die', 'dice')}"
    # Rowers are extras, whose tens count once.
    keys = {str(each): str(each) for each in range(pool + 1)}
    chosen = form.editor.get("endurance", "")
    return others_roll(form, "The rowers' roll", "endurance", legend, keys, chosen)


def play(editing: Playing, dawn: str, decided: PlannedDay, most: int = 1) -> Edited[Record]:
    """Plays today as decided, with any Charms and rowers' roll, and perhaps quiet days after it."""
    rowers = editing.editor.get("endurance", "")
    decided = decided._replace(
        endurance=int(rowers) if rowers.isdecimal() else None,
        charms=charms.switched_on(editing.editor),
    )
    editing.editor.pop(charms.ON, None)
    return closing(editing, play_days(dawn, decided, most, until_news=most > 1))


def play_day(editing: Playing, dawn: str, successes: str = "") -> Edited[Record]:
    """Plays today. With no successes given, the roll comes from the seed, as in the log."""
    return play(editing, dawn, PlannedDay(roll=roll_of(successes)))


def sail_on(editing: Playing, dawn: str) -> Edited[Record]:
    edited = play(editing, dawn, UNPLANNED, MOST_DAYS_SKIPPED)
    editing.editor["sailed-from"] = str(len(editing.read.played))
    return edited
