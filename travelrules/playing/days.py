"""Commands that set a day's wind, roll or note, play days, lose time, and note a recap."""

from collections.abc import Sequence
from fractions import Fraction

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.day import Rolls
from travelrules.journeys.lengths import as_recorded
from travelrules.odds import TENTHS
from travelrules.playing.commands import Change, command
from travelrules.playing.entries import BY_THE_TABLE, UNPLANNED, Entry, PlannedDay, plan_for
from travelrules.playing.events import Outing
from travelrules.playing.log import is_stuck
from travelrules.playing.progress import fold
from travelrules.playing.race import raced
from travelrules.playing.record import Conditions, PlayedDay, Recapped, Record
from travelrules.playing.state import PlayState, todays_command
from travelrules.playing.today import Today, lost_time, today_of
from travelrules.problems import Gone, InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import always_on, charms_named
from travelrules.rules.vessel import Vessel
from travelrules.rules.wind import Wind
from travelrules.text.phrases import count, show

WIND, WORDS = ("wind_knots", "foul"), ("note", "chase")
LABELS = ("name", "title", "id", "rest_of", "track", "origin", "destination", "rivers")
"""The fields of a leg that do not affect a day's run."""


def _with_fields(
    record: Record, day: int, leg: str | None, source: PlannedDay, names: tuple[str, ...]
) -> Record:
    """Copies some fields into the planned day that is stored for exactly this day and leg."""
    stored = {(each.day, each.leg): each for each in record.planned}
    stored[day, leg] = stored.get((day, leg), PlannedDay(day, leg)).taking(source, names)
    if stored[day, leg].is_blank:
        del stored[day, leg]
    if len(stored) > LAST_DAY:
        raise InputError(f"Too many days are set: the limit is {show(LAST_DAY)}.")
    return record._replace(planned=tuple(sorted(stored.values(), key=lambda each: each.day)))


def with_day_planned(
    record: Record, day: int, leg: str | None, source: PlannedDay, names: tuple[str, ...]
) -> Record:
    """Sets the named fields for a whole day, and clears any that were set for just this leg."""
    return _with_fields(_with_fields(record, day, leg, UNPLANNED, names), day, None, source, names)


def keeping_the_wind(record: Record, today: Today | None, book: Rulebook) -> Record:
    """Sets today's wind to the one that was shown, if the changed record would roll another.

    The weather is drawn from the seed after the day's dice, so even another pool changes it.
    """
    now = PlayState.of(record, book)
    if not (today and today.wind and now.today and now.today.wind) or now.today.wind == today.wind:
        return record
    shown = PlannedDay(wind_knots=today.wind.knots, foul=today.wind.foul)
    return _with_fields(record, now.day, now.leg.id, shown, WIND)


def keeping_todays_plan(record: Record, before: PlayState, book: Rulebook) -> Record:
    """Moves today's plan to today's new number and leg, if a correction has changed them."""
    now, today = PlayState.of(record, book), (before.day, before.leg.id)
    if not (before.today and now.today) or (now.day, now.leg.id) == today:
        return record
    plan = before.today.planned.over(now.today.planned)
    others = tuple(each for each in record.planned if each[:2] not in (today, (before.day, None)))
    names = (*WIND, "roll", *WORDS)
    return with_day_planned(record._replace(planned=others), now.day, now.leg.id, plan, names)


def by_day_alone(record: Record, first_day: int) -> Record:
    """Detaches the plans from `first_day` on from their legs, so that they survive a new course."""
    legs = {each.day: each.leg for each in sorted(record.planned, key=lambda each: bool(each.leg))}
    past = (each for each in record.planned if each.day < first_day)
    ahead = (
        plan_for(record.planned, day, leg)._replace(day=day)
        for day, leg in sorted(legs.items())
        if day >= first_day
    )
    return record._replace(planned=(*past, *ahead))


@command
def plan_day(
    record: Record, book: Rulebook, day: int, leg: str | None, plan: PlannedDay
) -> Change[Record]:
    """Sets the wind and the roll of a day to come, which was shown on `leg` but may fall on any."""
    state = PlayState.of(record, book)
    if day < state.progress.day:
        raise Gone(f"Day {day} has been played.")
    was = plan_for(record.planned, day, leg)
    changed = [each for each in (WIND, ("roll",)) if was.taking(plan, each) != was]
    if leg and WIND in changed:
        way = state.voyage.legs[record.index_of(leg)].way
        if usual := next(iter(way.weather.forecast(book).fresh)):
            # The daily table refuses most winds, and it is better to hear that now.
            knots = usual.knots if plan.wind_knots is None else plan.wind_knots
            way.day(Wind(knots, plan.foul), Rolls(), book)
    record = with_day_planned(record, day, leg, plan, sum(changed, ()))
    return Change(record, f"what was set for day {day}")


@todays_command
def plan_today(state: PlayState, plan: PlannedDay) -> Change[Record]:
    """Sets today's wind, roll and note."""
    today = state.under_way()
    day, leg = today.progress.day, state.leg.id
    record = plan_day(day, leg, plan)(state.record, state.book).record
    if plan.note == today.planned.note:
        return Change(record, "the wind")
    return Change(with_day_planned(record, day, leg, plan, ("note",)), "the note")


@command
def leave_to_the_dice(record: Record, book: Rulebook, day: int, leg: str | None) -> Change[Record]:
    """Clears the wind and the roll that were set for a day."""
    cleared = with_day_planned(record, day, leg, UNPLANNED, (*WIND, "roll"))
    return Change(cleared, f"clearing day {day}", "That day is back to the dice.")


def _conditions(number: int, switched_on: Sequence[str], state: PlayState) -> Conditions:
    """Returns the leg, house rules and Charms that a day is played under, for later corrections."""
    plan, book = state.record.plan, state.book
    leg, offered = plan.legs[number - 1], state.voyage.legs[number - 1].charms
    vessel = leg.aboard(plan.vessel)
    if vessel.hull:
        vessel = vessel._replace(rating=vessel.speed_rating(book))
    taken = {name: getattr(vessel, name) for name in leg.takes_from_the_vessel()}
    unusual = {name: value for name, value in taken.items() if value != getattr(Vessel(), name)}
    charms = (*always_on(vessel.charms), *charms_named(switched_on, offered))
    rules = tuple(house.written(book).items())
    return Conditions(leg._replace(**unusual).without(LABELS), rules, charms)


def as_played(entries: Sequence[Entry], record: Record) -> list[PlayedDay]:
    """Wraps new entries as played days, with identities that no day in the record has."""
    if len(record.played) + len(entries) > LAST_DAY:
        raise InputError(f"The log is full: the limit is {show(LAST_DAY)} entries.")
    last = max((each.id for each in record.played), default=0)
    return [PlayedDay(identity, entry) for identity, entry in enumerate(entries, last + 1)]


def _holding_todays_words(record: Record, entry: PlayedDay, day: int) -> Record:
    """Attaches today's chases to the new entry, and clears the planned text that it now holds."""
    chases = tuple(each._replace(day=each.day or entry.id) for each in record.chases)
    if any(each.day == day for each in record.planned):
        leg = record.plan.legs[entry.entry.leg - 1].id
        record = with_day_planned(record, day, leg, UNPLANNED, WORDS)
    return record._replace(chases=chases)


@todays_command
def play_days(
    state: PlayState, decided: PlannedDay = UNPLANNED, most: int = 1, until_news: bool = False
) -> Change[Record]:
    """Plays up to `most` days, for us and the rival. With `until_news`, stops at a notable day.

    What the table has `decided` applies to the first of them.
    """
    record, book, playthrough = state.record, state.book, state.playthrough
    played, days, today, race = list[Entry](), 0, state.under_way(), state.race
    dawns: dict[int, int] = {}
    while True:
        entry, *lost = today.play(book, decided)
        # Continue from the miles as they are stored, so that a reload gives the same next day.
        entry = entry._replace(miles=as_recorded(entry.miles))
        outing = Outing(today.playthrough, today.progress, entry, book)
        entries = [outing.with_its_places(), *lost]
        dusk = fold(entries, today.progress)
        if race:
            ours = state.sighting_at(today.progress), state.sighting_at(dusk)
            race, entries[-1] = raced(race, entries[-1], *ours, book)
        dawns[len(played)] = today.progress.day
        played += entries
        days, decided = days + sum(each.rows for each in entries), UNPLANNED
        tomorrow = today_of(playthrough, dusk, book)
        if not tomorrow or days >= most or is_stuck(playthrough, today, entry, book):
            break
        if until_news and (entries[-1].met or _is_news(outing, tomorrow)):
            break
        today = tomorrow

    record = record._replace(recapped=record.recapped.within(len(record.played)))
    new = as_played(played, record)
    under = {key: _conditions(*key, state) for key in {(e.leg, e.charms) for e in played}}
    for at, day in dawns.items():
        if (entry := new[at].entry).wind or entry.roll:
            new[at] = new[at]._replace(conditions=under[entry.leg, entry.charms])
        record = _holding_todays_words(record, new[at], day)
    first, last = state.day, today.progress.day
    name = f"day {first}" if first == last else f"days {first} to {last}"
    hers = race.played if race else ()
    return Change(record._replace(played=(*record.played, *new), rivals_days=hers), name)


def _is_news(day: Outing, tomorrow: Today) -> bool:
    """Says whether to stop and show the table this day or the next.

    Play stops after an event, a mishap, a new place or a leg's end, and before a gale or a planned
    day.
    """
    entry = day.entry
    has_news = entry.event or entry.flags or tomorrow.progress.leg != entry.leg or day.places_raised
    return bool(has_news or tomorrow.has_gale(day.book) or tomorrow.planned != UNPLANNED)


@todays_command
def lose_time(state: PlayState, days: Fraction, cause: str = BY_THE_TABLE) -> Change[Record]:
    """Lets time pass with no miles made."""
    record, book, progress, today = state.record, state.book, state.progress, state.today
    name = f"losing {count(days, 'day')}"
    if not days:
        return Change(record, name)
    leg = min(progress.leg, len(record.plan.legs))
    entry = lost_time(leg, int(days * TENTHS), cause)
    is_still_today = today and progress.after(entry).day == progress.day
    planned = UNPLANNED if is_still_today else state.playthrough.planned(progress.day, leg)
    [lost] = as_played([entry._replace(note=planned.note, chase=planned.chase)], record)
    record = record._replace(played=(*record.played, lost))
    if is_still_today:
        record = keeping_the_wind(record, today, book)
    else:
        record = _holding_todays_words(record, lost, progress.day)
    if state.race:
        record = PlayState.of(record, book).with_the_rival(state.race)
    return Change(record, name)


@command
def note_the_recap(record: Record, book: Rulebook, told: Recapped) -> Change[Record]:
    """Stores what a copied recap told, so that the next recap goes on from there."""
    is_latest = record.recapped.entries.stop <= told.entries.stop <= len(record.played)
    return Change(record._replace(recapped=told) if is_latest else record, "")
