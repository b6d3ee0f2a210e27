"""Hypothesis strategies for every command, aimed at a voyage as someone last saw it."""

from fractions import Fraction

from hypothesis import strategies as st

from travelrules.inputs.places import read_place
from travelrules.journeys.calendar import Date
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.lengths import Length
from travelrules.journeys.rival_plan import RivalPlan
from travelrules.playing import (
    chase_record,
    chases,
    corrections,
    days,
    endings,
    planning,
    refits,
    rivals,
    turns,
)
from travelrules.playing.commands import rename
from travelrules.playing.days import leave_to_the_dice, plan_day, plan_today
from travelrules.playing.entries import PlannedDay
from travelrules.playing.prompts import Ending, OwnWords
from travelrules.playing.pursuit import SIDES, Effort
from travelrules.playing.refits import IMPROVEMENTS, improve
from travelrules.playing.rivals import place_hunter, settle_meeting
from travelrules.rules.charms import Charm
from travelrules.rules.dice import BOTCH, Roll
from travelrules.rules.vessel import Vessel
from travelrules.rules.wind import Wind
from travelrules.story.telling import as_copied, untold

WAYS = ["sea", "river-sail", "river-row", "river-tow", "road", "stay"]
WORDS = st.sampled_from(["Jade run", "Hoping to outrun the Wyld Hunt", "no", "1.50", "“<b>”: #1"])
PLACES = ["Chiaroscuro", "Nexus", "Urim", "Earlsport @ 1410, -1625"]
MEANS = [None, "ship", "boat", "horse", "agata"]
LUCK = st.integers(0, 99)
ROLLS = st.integers(0, 9).map(lambda successes: Roll((), successes, botch=False))
DAYS = st.sampled_from([Fraction(3, 10), Fraction(1), Fraction(5, 2)])
CHARMS = st.sampled_from(
    [
        Charm("Excellency", dice=4),
        Charm("Excellency", doubles=9, always=True),
        Charm("Wind, fill my sails", multiplier=Fraction(3, 2)),
    ]
)
CHARM_NAMES = st.sampled_from(["", "Excellency"])
SWITCHED_ON = st.sampled_from([(), (), (), ("Willpower",), ("Excellency", "Willpower")])
HUNTERS = [
    RivalPlan(vessel=Vessel(ship="trireme"), hunts=True),
    RivalPlan(pace=LegPlan("pace", hull="horse"), hunts=True),
    None,
]
ENDINGS = [
    Ending("We paid", Fraction(1, 2)),
    Ending("We ran", chase="pursued"),
    Ending("We took her aboard", then="castaway-sought"),
]


def made(kind, *arguments):
    """Unlike `st.builds`, it leaves the other fields at their defaults."""
    return st.tuples(*arguments).map(lambda each: kind(*each))


def changes(**choices):
    """One field, with a new value. Some values are past the limits."""
    pairs = [(name, value) for name, values in choices.items() for value in values]
    return st.sampled_from(pairs).map(lambda pair: dict([pair]))


def changed(values, edits):
    """One of these values, with one of these edits."""
    values = [each for each in values if each is not None]
    if not values:
        return st.nothing()
    return st.builds(lambda value, edit: value._replace(**edit), st.sampled_from(values), edits)


def fractions(*numbers):
    return list(map(Fraction, numbers))


def rolls(*successes):
    return [Roll((), each, botch=False) for each in successes]


VESSEL = changes(pool=[4, 12, 300], ship=[None], bonus=[1]) | st.sampled_from(
    [
        {"hull": None, "rating": 2},
        {"hull": None, "ship": "trireme"},
        {"hull": "fast-courier", "rating": None, "ship": None},
    ]
)
LEG = changes(
    distance=list(map(Length, fractions(90, 700))),
    name=["To the Neck"],
    kind=["sail", "galley", "river", "stay"],
    pool=[5],
    days=fractions(2),
)
DAY = changes(wind_knots=[*fractions(10, 45, 300), None], foul=[True], roll=rolls(0, 6))
CORRECTION = changes(
    roll=[*rolls(0, 1, 6), BOTCH], wind=list(map(Wind, fractions(5, 50))), miles=fractions(12)
)
CHASE = changes(lead=[Length(Fraction(1))], wind=fractions(20))
DECIDED = st.tuples(st.none() | ROLLS, SWITCHED_ON).map(
    lambda each: PlannedDay(roll=each[0], charms=each[1])
)
EFFORTS = st.tuples(st.none() | ROLLS, SWITCHED_ON).map(
    lambda each: Effort(each[0], charms=each[1])
)


def chase_arguments(setups):
    """Those of each type of command for a chase."""

    def with_a_new_ship(side):
        return st.sampled_from(setups).flatmap(
            lambda setup: changed([getattr(setup, side).vessel], VESSEL).map(
                lambda vessel: setup._replace(
                    **{side: getattr(setup, side)._replace(vessel=vessel)}
                )
            )
        )

    setup = (
        st.one_of(changed(setups, CHASE), *map(with_a_new_ship, SIDES)) if setups else st.nothing()
    )
    return {
        chase_record.play_hour: [
            st.integers(1, 2),
            st.fixed_dictionaries(dict.fromkeys(SIDES, EFFORTS)),
            st.just(0),
            LUCK,
        ],
        chase_record.change_chase: [setup, st.sampled_from(SIDES), WORDS],
        chase_record.take_back_hour: [],
    }


def changed_rival(rival):
    if rival is None:
        return st.nothing()

    def with_leg(new):
        return rival._replace(legs=tuple(new if each.id == new.id else each for each in rival.legs))

    return st.one_of(
        changed([rival], changes(head_start=fractions(2), name=["The Hunt"])),
        changed([rival.vessel], VESSEL).map(lambda vessel: rival._replace(vessel=vessel)),
        changed([] if rival.shares_our_route or rival.pace else rival.legs, LEG).map(with_leg),
    )


def corrections_of(played, key):
    """A played day's identity, and the same day with a correction."""
    if not played:
        return [st.nothing()]
    day = st.shared(st.sampled_from(played), key=key)
    return [
        day.map(lambda each: each.id),
        day.flatmap(lambda each: changed([each.entry], CORRECTION)),
    ]


def arguments_for(state, identity, book):
    """Those of each type of command. `identity` is for whatever it may add."""
    record, dawn, new = state.record, st.just(state.dawn), st.just(identity)
    places = [read_place(name, book) for name in PLACES]
    place = st.sampled_from(places)
    plan = record.plan
    leg, chase = (
        st.sampled_from([each.id for each in items]) if items else st.nothing()
        for items in (plan.legs, record.chases)
    )
    in_a_chase = chase_arguments([each.setup for each in record.chases])
    today = [state.today.planned if state.today else PlannedDay()]
    before, soon = leg | st.just(""), st.integers(state.day, state.day + 3)
    event = st.just((state.last_day and state.last_day.entry.event) or "")
    note = st.just({"note": f"Note {identity}."})
    return {
        rename: [WORDS],
        planning.change_plan: [
            changed([plan], changes(deadline=[40, 0], depart=[Date(0, None)])),
            WORDS,
        ],
        planning.new_dice: [LUCK],
        refits.change_vessel: [changed([plan.vessel], VESSEL)],
        planning.change_leg: [changed(plan.legs, LEG)],
        planning.add_leg: [st.sampled_from(WAYS), before, new],
        planning.add_route: [
            st.lists(place, min_size=2, max_size=3).map(tuple),
            st.sampled_from(MEANS),
            before,
            new,
        ],
        planning.join_legs: [leg, new],
        planning.duplicate_leg: [leg, new],
        planning.remove_leg: [leg],
        planning.move_leg: [leg, st.sampled_from([-1, 1])],
        improve: [st.sampled_from(list(IMPROVEMENTS))],
        rivals.add_rival: [st.booleans()],
        rivals.change_rival: [changed_rival(plan.rival)],
        rivals.remove_rival: [],
        plan_day: [soon, leg | st.none(), changed([PlannedDay()], DAY)],
        plan_today: [dawn, changed(today, DAY | note)],
        leave_to_the_dice: [soon, leg | st.none()],
        days.play_days: [dawn, DECIDED, st.integers(1, 4)],
        days.lose_time: [dawn, DAYS],
        endings.end_event: [dawn, event, st.sampled_from(ENDINGS), new],
        endings.reroll_event: [dawn, event],
        endings.choose_event: [
            dawn,
            event,
            st.sampled_from(["stowaway", "castaway-clerk", "gone"]),
        ],
        endings.write_event: [dawn, event, WORDS, made(OwnWords, new, *[st.none() | WORDS] * 3)],
        corrections.shorten_repairs: [dawn, st.sampled_from([5, 20])],
        endings.drop_event: [dawn, event],
        endings.drop_thread: [st.just("castaway-sought")],
        refits.keep_charm: [CHARMS, CHARM_NAMES, st.booleans()],
        refits.remove_charm: [CHARM_NAMES],
        rivals.set_rivals_miles: [
            dawn,
            st.sampled_from([Fraction(0), Fraction(90), Fraction(900)]),
        ],
        rivals.delay_rival: [dawn, DAYS],
        place_hunter: [DAYS, st.sampled_from([None, *fractions(0, 90)]), st.sampled_from(HUNTERS)],
        settle_meeting: [dawn, st.sampled_from(["she-is-out", "she-loses", "we-lose"])],
        chases.drop_chase: [chase],
        days.note_the_recap: [st.just(as_copied(state, untold(state).entries))],
        turns.put_in: [dawn, DAYS, st.none() | WORDS, new],
        turns.divert: [
            dawn,
            made(
                turns.Goal, st.sampled_from([None, *places]), st.just(Length(Fraction(400))), WORDS
            ),
            st.booleans(),
            new,
        ],
        refits.refit: [dawn, changed([state.vessel if plan.legs else None], VESSEL)],
        corrections.correct_day: corrections_of(record.played, identity),
        chases.start_chase: [dawn, st.sampled_from(SIDES), st.booleans(), new, st.booleans()],
        chases.in_chase: [
            chase,
            st.one_of([made(kind, *each) for kind, each in in_a_chase.items()]),
        ],
    }
