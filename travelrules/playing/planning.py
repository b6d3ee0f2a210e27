"""Commands that change a voyage's dates, dice and legs."""

from collections.abc import Sequence

from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.plan import Plan
from travelrules.journeys.travellers import route_between
from travelrules.playing.commands import Change, command
from travelrules.playing.days import keeping_the_wind
from travelrules.playing.gaps import gaps_ahead
from travelrules.playing.new_legs import new_leg, not_hired, traveller, with_identities
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.problems import Gone, InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count
from travelrules.world.gazetteer import find_map
from travelrules.world.geography import Place
from travelrules.world.routes import NoRoute


@command
def change_plan(record: Record, book: Rulebook, new: Plan, what: str) -> Change[Record]:
    """Copies the name, the dates and the seed from another plan. Undo calls the change `what`."""
    plan = record.plan._replace(
        name=new.name, depart=new.depart, deadline=new.deadline, seed=new.seed
    )
    return Change(record.with_plan(plan), what)


@command
def new_dice(record: Record, book: Rulebook, seed: int) -> Change[Record]:
    said = "New dice for the days to come." if record.played else "New dice rolled."
    return Change(record.with_plan(record.plan._replace(seed=seed)), "the new dice", said)


@command
def change_leg(
    record: Record, book: Rulebook, new: LegPlan, old_length: str = ""
) -> Change[Record]:
    """Replaces the leg with the same identity. If a stay has split the leg, every part changes.

    `old_length` is its distance or days as they were typed, for a refusal to say what to put back.
    """
    at, legs = record.index_of(new.id), list(record.plan.legs)
    old, whole = legs[at], legs[at].rest_of or new.id
    changed = [name for name in new._fields if getattr(new, name) != getattr(old, name)]
    stays = f", so it stays “{old_length}”" if old_length else ""
    for index, leg in enumerate(legs):
        if whole in (leg.id, leg.rest_of):
            legs[index] = leg.taking(new, changed)
            if index < record.legs_begun and not _can_stand_for(legs[index], leg):
                message = f"You have begun this leg{stays}. Divert, or add another after it."
                raise InputError(Problem(message, "kind" if "kind" in changed else "distance"))
    last = max(n for n, leg in enumerate(legs, 1) if whole in (leg.id, leg.rest_of))
    if (resized := {"distance", "days"} & set(changed)) and _is_behind(last, record):
        message = f"This leg is behind you{stays}. To go further, add another after it."
        raise InputError(Problem(message, resized.pop()))
    after = record.with_legs(legs)
    if record.played and new.weather == old.weather:
        after = keeping_the_wind(after, PlayState.of(record, book).today, book)
    return Change(after, f"the change to leg {at + 1}")


def _can_stand_for(new: LegPlan, old: LegPlan) -> bool:
    """Says whether `new` may replace a begun leg: complete, with the same `moves` and line."""
    was, now = (leg.distance and leg.distance.ends for leg in (old, new))
    return not old.is_complete or (new.is_complete and new.moves == old.moves and now == was)


def _is_behind(number: int, record: Record) -> bool:
    """Says whether the leg with this number has been left, by a landfall or a turn."""
    has_landed = any(each.entry.landfall and each.entry.leg == number for each in record.played)
    return number < record.legs_begun or record.has_turned_from(number) or has_landed


def index_before(leg: str, record: Record) -> int:
    """Returns the index at which to insert before a leg, or the end if `leg` is blank."""
    return _movable_index(leg, record) if leg else len(record.plan.legs)


def _movable_index(leg: str, record: Record) -> int:
    if (at := record.index_of(leg)) < record.legs_begun:
        raise InputError("You have begun that leg, so it keeps its place.")
    return at


def _inserted(record: Record, at: int, new: Sequence[LegPlan], identity: str) -> Record:
    legs = record.plan.legs
    return record.with_legs([*legs[:at], *with_identities(new, identity), *legs[at:]])


@command
def add_leg(record: Record, book: Rulebook, way: str, before: str, identity: str) -> Change[Record]:
    """Inserts a `new_leg` before the leg with the identity `before`, or last if that is blank."""
    at = index_before(before, record)
    leg = new_leg(way, record.plan.vessel, record.plan.legs[:at], book)
    return Change(_inserted(record, at, [leg], identity), f"adding leg {at + 1}")


@command
def add_route(
    record: Record,
    book: Rulebook,
    stops: tuple[Place, ...],
    by: str | None,
    before: str,
    identity: str,
) -> Change[Record]:
    """Inserts a `traveller`'s best route through some places, in place of a lone blank leg."""
    plan, at = record.plan, index_before(before, record)
    if len(plan.legs) == 1 and not (plan.legs[0].is_complete or plan.legs[0].name):
        record, at = record.with_legs(plan.legs[: record.legs_begun]), record.legs_begun
    who = traveller(by, plan.vessel, plan.legs[:at], book)
    try:
        found = route_between(stops, who.going, book)
    except InputError as error:
        raise InputError(*error.under("to")) from None
    voyage = plan.voyage(book)
    if not (plan.map or any(leg.track for leg in voyage.legs)):
        record = record.with_plan(record.plan._replace(map=found.on.identity or None))
    on = find_map(record.plan.map, book)
    is_drawn = on is not None and on.lines == found.on.lines
    on = on if on and is_drawn else found.on
    if on.is_of_creation:
        on = on._replace(ruler=voyage.ruler)
    legs = who.legs_along(found._replace(on=on), book)
    # A track from the map of another world would mean nothing on the voyage's own.
    legs = legs if is_drawn else [leg._replace(track=None) for leg in legs]
    said = f"Added {count(len(legs), 'leg')}, to {stops[-1].mid_sentence}."
    return Change(_inserted(record, at, legs, identity), "the route", said)


@command
def join_legs(record: Record, book: Rulebook, leg: str, identity: str) -> Change[Record]:
    """Inserts the best route to the start of a leg, from where the leg before it ends."""
    plan, at, state = record.plan, record.index_of(leg), PlayState.of(record, book)
    if not (gap := next((each for each in gaps_ahead(state) if each.before == at + 1), None)):
        raise Gone("Those legs are joined already.")
    who = traveller(None, plan.vessel, not_hired(plan.legs[:at]) or plan.legs[at:], book)
    on = gap.on._replace(ruler=state.voyage.ruler)
    try:
        legs = who.legs_through((gap.start, gap.end), on, book)
    except NoRoute:
        raise InputError("No route joins them. Insert a leg, and give its distance.") from None
    said = f"Added {count(len(legs), 'leg')}."
    return Change(_inserted(record, at, legs, identity), "joining the legs", said)


@command
def duplicate_leg(record: Record, book: Rulebook, leg: str, identity: str) -> Change[Record]:
    at = _movable_index(leg, record)
    longer = _inserted(record, at + 1, [record.plan.legs[at]], identity)
    return Change(longer, f"duplicating leg {at + 1}", f"Leg {at + 1} duplicated.")


@command
def remove_leg(record: Record, book: Rulebook, leg: str) -> Change[Record]:
    at, legs = _movable_index(leg, record), record.plan.legs
    shorter = record.with_legs([*legs[:at], *legs[at + 1 :]])
    return Change(shorter, f"removing leg {at + 1}", f"Leg {at + 1} removed.")


@command
def move_leg(record: Record, book: Rulebook, leg: str, by: int) -> Change[Record]:
    start, legs = _movable_index(leg, record), list(record.plan.legs)
    if not record.legs_begun <= (end := start + by) < len(legs):
        raise InputError("That leg can go no further.")
    legs.insert(end, legs.pop(start))
    said = f"Leg {start + 1} is now leg {end + 1}."
    return Change(record.with_legs(legs), f"moving leg {start + 1}", said)
