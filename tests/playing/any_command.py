"""Hypothesis strategies for every command, aimed at a voyage as someone last saw it."""

from fractions import Fraction

from hypothesis import strategies as st

from travelrules.inputs.charms import CharmInputs
from travelrules.inputs.legs import identified
from travelrules.inputs.places import read_place
from travelrules.playing import (
    chase_record,
    chases,
    corrections,
    days,
    endings,
    planning,
    rivals,
    turns,
)
from travelrules.playing.charms import KeepCharm, RemoveCharm
from travelrules.playing.commands import Rename
from travelrules.playing.entries import Decided
from travelrules.playing.following import RivalFollows
from travelrules.playing.improvements import IMPROVEMENTS, Improve
from travelrules.playing.planned_days import LeaveToTheDice, PlanDay, PlanToday
from travelrules.playing.prompts import Ending
from travelrules.playing.pursuit import SIDES, Effort
from travelrules.playing.recaps import NoteTheRecap, untold
from travelrules.playing.rivals_days import DelayRival, SetRivalsMiles
from travelrules.rules.dice import Roll

WAYS = ["sea", "river-sail", "river-row", "river-tow", "road", "stay"]
WORDS = st.sampled_from(["Jade run", "Hoping to outrun the Wyld Hunt", "no", "1.50", "“<b>”: #1"])
PLACES = ["Chiaroscuro", "Nexus", "Urim", "Earlsport @ 1410, -1625"]
MEANS = [None, "ship", "boat", "horse", "agata"]
LUCK = st.integers(0, 99)
ROLLS = st.integers(0, 9).map(lambda successes: Roll((), successes, botch=False))
DAYS = st.sampled_from([Fraction(3, 10), Fraction(1), Fraction(5, 2)])
CHARMS = st.sampled_from(
    [
        {"name": "Excellency", "dice": "4"},
        {"name": "Excellency", "doubles": "9", "always": "yes"},
        {"name": "Wind, fill my sails", "multiplier": "1.5"},
    ]
)
CHARM_NAMES = st.sampled_from(["", "Excellency"])
SWITCHED_ON = st.sampled_from([(), (), (), ("Willpower",), ("Excellency", "Willpower")])
ENDINGS = [
    Ending("We paid", Fraction(1, 2)),
    Ending("We ran", chase="pursued"),
    Ending("We took her aboard", then="castaway-sought"),
]


def made(kind, *arguments):
    """Unlike `st.builds`, it leaves the other fields at their defaults."""
    return st.tuples(*arguments).map(lambda each: kind(*each))


def changes(**choices):
    """One input, as it is typed. Some texts are wrong."""
    pairs = [(name, text) for name, texts in choices.items() for text in texts]
    return st.sampled_from(pairs).map(lambda pair: dict([pair]))


VESSEL = changes(pool=["4", "12", "300"], rating=["2", "5"], ship=["trireme", ""], bonus=["1"])
LEG = changes(
    distance=["90", "700 miles", "far"],
    name=["To the Neck"],
    kind=["sail", "galley", "river", "stay"],
    pool=["5"],
    days=["2"],
)
DAY = changes(wind=["10", "45", "300", ""], foul=["yes"], successes=["0", "6"])
CORRECTION = changes(successes=["0", "1", "6"], botch=["yes"], wind=["5", "50"], miles=["12"])
DECIDED = st.tuples(st.none() | ROLLS, SWITCHED_ON).map(
    lambda each: Decided(roll=each[0], charms=each[1])
)
EFFORTS = st.tuples(st.none() | ROLLS, SWITCHED_ON).map(
    lambda each: Effort(each[0], charms=each[1])
)
CHASE_ARGUMENTS = {
    chase_record.PlayHour: [st.integers(1, 2), EFFORTS, EFFORTS, st.just(0), LUCK],
    chase_record.ChangeChase: [changes(lead=["1 nm", "x"], wind=["20"])],
    chase_record.ChangeRunner: [st.sampled_from(SIDES), VESSEL],
    chase_record.TakeBackHour: [],
}
IN_A_CHASE = st.one_of([made(kind, *each) for kind, each in CHASE_ARGUMENTS.items()])


def arguments_for(state, identity, book):
    """Those of each type of command. `identity` is for whatever it may add."""
    record, dawn, new = state.record, st.just(state.dawn), st.just(identity)
    places = [read_place(name, book) for name in PLACES]
    place = st.sampled_from(places)
    rival = identified(record.plan.rival.legs) if record.plan.rival else ()
    leg, hers, day, chase = (
        st.sampled_from([each.id for each in items]) if items else st.nothing()
        for items in (record.plan.legs, rival, record.played, record.chases)
    )
    before, soon = leg | st.just(""), st.integers(state.day, state.day + 3)
    event = st.just((state.last_day and state.last_day.entry.event) or "stowaway")
    note = st.just({"note": f"Note {identity}."})
    return {
        Rename: [WORDS],
        planning.ChangePlan: [changes(deadline=["40", "x"], depart=["1 Ascending Air"])],
        planning.NewDice: [LUCK],
        planning.ChangeVessel: [VESSEL],
        planning.ChangeLeg: [leg, LEG],
        planning.AddLeg: [st.sampled_from(WAYS), before, new],
        planning.AddRoute: [place, place, st.sampled_from(MEANS), before, new],
        planning.DuplicateLeg: [leg, new],
        planning.RemoveLeg: [leg],
        planning.MoveLeg: [leg, st.sampled_from([-1, 1])],
        Improve: [st.sampled_from(list(IMPROVEMENTS))],
        rivals.AddRival: [st.booleans()],
        rivals.ChangeRival: [changes(**{"head-start": ["2"], "name": ["The Hunt"]})],
        rivals.ChangeRivalsVessel: [VESSEL],
        rivals.ChangeRivalsLeg: [hers, LEG],
        rivals.RemoveRival: [],
        PlanDay: [soon, leg | st.none(), DAY],
        PlanToday: [dawn, DAY | note],
        LeaveToTheDice: [soon, leg | st.none()],
        days.PlayDays: [dawn, DECIDED, st.integers(1, 4)],
        days.LoseTime: [dawn, DAYS],
        endings.EndEvent: [dawn, event, st.sampled_from(ENDINGS), new],
        endings.RerollEvent: [dawn, event, LUCK],
        endings.DropEvent: [dawn, event],
        endings.DropThread: [st.just("castaway-sought")],
        KeepCharm: [CHARMS.map(lambda each: CharmInputs.read(each, book)), CHARM_NAMES],
        RemoveCharm: [CHARM_NAMES],
        SetRivalsMiles: [dawn, st.sampled_from([Fraction(0), Fraction(90), Fraction(900)])],
        DelayRival: [dawn, DAYS],
        RivalFollows: [dawn],
        NoteTheRecap: [st.just(untold(record))],
        turns.PutIn: [dawn, DAYS, st.none() | WORDS, new],
        turns.Divert: [
            dawn,
            st.sampled_from([None, *places]),
            st.just("400"),
            WORDS,
            st.booleans(),
            new,
        ],
        turns.Refit: [dawn, VESSEL],
        corrections.CorrectDay: [day, CORRECTION],
        chases.StartChase: [dawn, st.sampled_from(SIDES), st.booleans(), new, st.booleans()],
        chases.InChase: [chase, IN_A_CHASE],
    }
