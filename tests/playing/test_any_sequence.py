"""Two writers share one browser's storage, and do anything that can be done, in any order."""

import json
import pkgutil
from importlib import import_module
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.playing.any_command import arguments_for, chase_arguments
from travelrules import playing
from travelrules.browser.choosing import changes_made, take_back
from travelrules.browser.open_record import OpenRecord, as_item
from travelrules.calculators.examples import examples
from travelrules.calculators.voyage.game import VOYAGE
from travelrules.calculators.voyage.ships_picture import players_picture
from travelrules.formats import documents, files
from travelrules.formats.backups import read_backup
from travelrules.formats.documents import Snapshot
from travelrules.formats.own_prompts import OwnPrompt
from travelrules.formats.store import Store
from travelrules.formats.voyages import VoyageFile
from travelrules.formats.yaml_text import write_yaml
from travelrules.journeys.calendar import LAST_DAY
from travelrules.playing import corrections
from travelrules.playing.chases import drop_chase, in_chase, start_chase
from travelrules.playing.commands import apply
from travelrules.playing.corrections import correct_day, shorten_repairs
from travelrules.playing.days import note_the_recap, plan_today, play_days
from travelrules.playing.endings import (
    choose_event,
    drop_event,
    drop_thread,
    end_event,
    reroll_event,
    write_event,
)
from travelrules.playing.entries import BY_STORM
from travelrules.playing.log import played_log
from travelrules.playing.planning import remove_leg
from travelrules.playing.record import Recapped
from travelrules.playing.refits import keep_charm, remove_charm
from travelrules.playing.rivals import (
    add_rival,
    delay_rival,
    place_hunter,
    remove_rival,
    set_rivals_miles,
    settle_meeting,
)
from travelrules.playing.state import PlayState
from travelrules.playing.turns import divert, put_in
from travelrules.problems import InputError
from travelrules.story.day_list import day_list
from travelrules.story.recap import recap
from travelrules.story.rival_words import gap_words
from travelrules.story.situation import situation, whereabouts
from travelrules.story.telling import untold
from travelrules.world.geography import Map, Place

BOOK = files.standard_rules()
KEY = "play/ours"
PLANS = [
    examples(BOOK)["arjuf-and-upriver"].inputs(BOOK),
    {"legs": [{"kind": "sail", "distance": "Chiaroscuro to Nexus"}]},
    {"legs": [{"kind": "sail", "distance": "Chiaroscuro to Thorns"}], "rival": {"head-start": "1"}},
    {
        "legs": [
            {"kind": "sail", "distance": "300", "climate": "stormy"},
            {"kind": "stay", "days": "2"},
        ]
    },
]
HOUSE_RULES = [
    ("voyage.calendar.month_days", "20"),
    ("sea.day.hours", "12"),
    ("sea.wind.4.from", "13"),
    ("voyage.whereabouts.offing", "400"),
]
SECRETS = tuple(
    Place(f"Secret {east} {north}", (east, north))
    for east in range(500, 1700, 150)
    for north in range(-2300, -1400, 150)
)
TOLLS = [
    (OwnPrompt.read({"name": name}, BOOK).prompt("prompt/toll"),) for name in ("Toll", "Grey toll")
]
WORLDS = [
    BOOK,
    BOOK.with_data("own_prompts", TOLLS[0]),
    BOOK.with_data("own_prompts", TOLLS[1]).with_data("maps", (Map(places=SECRETS),)),
]
# Some commands need others before them, which chance alone would seldom give.
EPISODES = [
    [play_days, plan_today, play_days, correct_day],
    [play_days, put_in, play_days, correct_day, play_days],
    [play_days, divert, play_days, correct_day],
    [play_days, choose_event, reroll_event, end_event, drop_thread, play_days, drop_event],
    [play_days, shorten_repairs, write_event, correct_day, end_event],
    [keep_charm, play_days, remove_charm, correct_day, note_the_recap],
    [add_rival, play_days, set_rivals_miles, divert, play_days, delay_rival, play_days],
    [play_days, place_hunter, divert, play_days, put_in, play_days, settle_meeting, play_days],
    [place_hunter, play_days, start_chase, in_chase, in_chase, settle_meeting, drop_chase],
    [start_chase, in_chase, in_chase, in_chase, play_days],
]
CHANGEABLE = {
    reroll_event: ["event", "own"],
    choose_event: ["event", "own"],
    write_event: ["event", "own"],
    shorten_repairs: ["tenths", "met", "rival"],
    drop_event: ["event", "own", "sequel"],
    drop_thread: ["sequel"],
    end_event: ["outcome", "sequel"],
    set_rivals_miles: ["met", "rival"],
    in_chase: ["tenths"],
    place_hunter: ["met", "rival"],
}
WRITERS = st.sampled_from([0, 1])


def notes_in(record):
    notes = [each.entry.note for each in record.played] + [each.note for each in record.planned]
    return " ".join(filter(None, notes))


def told_to_the_players(state):
    """Returns all that they can be given, with no dates, since those follow the calendar."""
    state = PlayState.of(
        state.record.with_plan(state.record.plan._replace(depart=None)), state.book
    )
    story = recap(state, Recapped(range(len(state.record.played))), state.book)
    return story, day_list(state, 1, LAST_DAY, state.book), str(players_picture(state, state.book))


def assert_the_past_is_kept(before, after, kind, arguments):
    days = {each.id: each for each in after.played}
    last_run = next((each for each in reversed(before.played) if each.entry.run), None)
    for at, day in enumerate(before.played):
        if kind is correct_day:
            corrected = arguments[0]
            is_its_storm = day.entry.cause == BY_STORM and before.played[at - 1].id == corrected
            if day.id == corrected or is_its_storm:
                continue
        changeable = CHANGEABLE.get(kind, ())
        if kind is correct_day and day == last_run:
            changeable = ["passed", "ended", "landfall"]
        if kind is correct_day and day == before.played[-1] and not day.entry.met:
            # It may put us back within sight of a hunter.
            changeable = [*changeable, "met", "rival"]
        now = {name: getattr(days[day.id].entry, name) for name in changeable}
        assert days[day.id] == day._replace(entry=day.entry._replace(**now))
    moves_her = (
        set_rivals_miles,
        delay_rival,
        remove_rival,
        settle_meeting,
        in_chase,
        shorten_repairs,
    )
    if not (kind in moves_her or (after.plan.rival and after.plan.rival.hunts)):
        assert after.rivals_days[: len(before.rivals_days)] == before.rivals_days
    for number in range(before.legs_begun):
        assert after.plan.legs[number].id == before.plan.legs[number].id
    assert len(after.turns) >= len(before.turns)
    kept = [each.id for each in before.chases if (kind, arguments) != (drop_chase, (each.id,))]
    assert [each.id for each in after.chases[: len(kept)]] == kept
    # A note may be rewritten, and one that was written for a leg goes with the leg.
    if kind not in (plan_today, remove_leg):
        assert all(word in notes_in(after) for word in notes_in(before).split()), arguments


class TwoWriters(RuleBasedStateMachine):
    @initialize(plan=st.sampled_from(PLANS), seed=st.integers(0, 99), world=st.sampled_from(WORLDS))
    def set_out(self, plan, seed, world):
        self.world = world
        self.storage, self.identities, self.exports = {}, count(), []
        store = self.store()
        snapshot = Snapshot.read({**plan, "seed": str(seed)}, BOOK)
        OpenRecord(as_item(snapshot, VOYAGE, "ours", BOOK), VOYAGE, store).save()
        self.write(store)
        self.seen = [self.desk()] * 2

    def store(self):
        return Store(dict(self.storage), self.world)

    def desk(self):
        store = self.store()
        return OpenRecord(store.find(KEY), VOYAGE, store)

    def write(self, store):
        assert None not in store.writes.values()
        self.storage |= {key: each["text"] for key, each in store.writes.items()}

    def save(self, desk, writer):
        desk.save()
        self.write(desk.store)
        self.seen[writer] = self.desk()

    def run(self, kind, arguments, writer):
        desk, command = self.desk(), kind(*arguments)
        before, tree = desk.inputs.record, desk.item.tree
        try:
            desk.run(command)
        except InputError as error:
            assert all(each.message for each in error.problems)
            return
        self.save(desk, writer)
        assert_the_past_is_kept(before, self.desk().inputs.record, kind, arguments)
        in_memory = PlayState.of(apply(before, command, desk.book).record, desk.book)
        assert self.desk().inputs.state.position == in_memory.position
        assert self.desk().inputs.state.voyage == in_memory.voyage
        if desk.item.tree != tree and kind is not note_the_recap:
            item = self.desk().item
            assert item.undone(item.undo[-1].id).tree == tree

    def give(self, kinds, writer, data):
        """With no kinds, it gives a few of any."""
        for kind in kinds or [None] * 5:
            state = self.seen[writer].inputs.state
            arguments = arguments_for(state, f"new{next(self.identities)}-", BOOK)
            possible = [
                each
                for each in ([kind] if kind else arguments)
                if st.nothing() not in arguments[each]
            ]
            if possible:
                chosen = data.draw(st.sampled_from(possible))
                self.run(chosen, data.draw(st.tuples(*arguments[chosen])), writer)

    @rule(writer=WRITERS, data=st.data())
    def give_any_commands(self, writer, data):
        self.give([], writer, data)

    @rule(writer=WRITERS, kinds=st.sampled_from(EPISODES), data=st.data())
    def play_an_episode(self, writer, kinds, data):
        self.give(kinds, writer, data)

    @rule(writer=WRITERS)
    def look_again(self, writer):
        self.seen[writer] = self.desk()

    @rule(writer=WRITERS, and_redo=st.booleans())
    def undo(self, writer, and_redo):
        seen, desk = self.seen[writer], self.desk()
        if not (step := seen.next_undo(seen.inputs)):
            return
        before = desk.item.tree
        try:
            desk.undo(step[0], desk.inputs)
        except InputError:
            assert seen.item != desk.item or desk.item.deleted_at
            return
        assert desk.opened.next_undo in (step, None)
        self.save(desk, writer)
        if and_redo:
            self.redo(writer)
            assert self.desk().item.tree == before

    @rule(writer=WRITERS)
    def redo(self, writer):
        desk, step = self.desk(), self.seen[writer].item.next_redo
        if step and step == desk.item.next_redo:
            desk.item = desk.item.redone(step[0])
            self.save(desk, writer)

    @rule(rule=st.sampled_from(HOUSE_RULES))
    def change_a_house_rule(self, rule):
        store, before = self.store(), self.storage[KEY]
        told = told_to_the_players(self.desk().inputs.state)
        store.save_rules(store.own_rules.typed(dict([rule])))
        self.write(store)
        assert (self.storage[KEY], self.store().own_rules.waiting) == (before, {})
        assert told_to_the_players(self.desk().inputs.state) == told

    @rule(world=st.sampled_from(WORLDS))
    def change_the_tables_places_and_prompts(self, world):
        told, self.world = told_to_the_players(self.desk().inputs.state), world
        assert told_to_the_players(self.desk().inputs.state) == told
        assert "Secret" not in "".join(told)

    @rule()
    def delete_and_restore(self):
        store, before = self.store(), self.desk().item
        store.delete(KEY)
        self.write(store)
        store = self.store()
        assert not store.of_kind("play")
        store.restore(KEY)
        self.write(store)
        assert self.desk().item == before

    @rule()
    def export(self):
        self.exports.append(dict(self.storage))
        assert read_backup(self.storage, BOOK).items[KEY] == self.desk().item

    @precondition(lambda self: self.exports)
    @rule(data=st.data())
    def use_an_earlier_export_and_undo_that(self, data):
        theirs = read_backup(data.draw(st.sampled_from(self.exports)), BOOK).items[KEY]
        store = self.store()
        before = dict(store.items)
        assert store.keep("theirs", theirs).tree == theirs.tree
        take_back(changes_made(store, before), store)
        assert store.find(KEY).tree == before[KEY].tree

    @rule()
    def save_as_a_file_and_open_it(self):
        desk = self.desk()
        text = write_yaml(documents.document_tree(desk.document, desk.book))
        with files.opened(text.encode()) as tree:
            opened = as_item(Snapshot.read(tree, BOOK), VOYAGE, "ours", desk.book)
        assert opened.tree == desk.item.tree
        assert opened.held == (desk.item.revision,)

    @invariant()
    def it_is_one_voyage_that_reads_back_as_it_was_written(self):
        desk = self.desk()
        assert (desk.store.items.keys() - {"house"}, desk.store.unreadable) == ({KEY}, {})
        tree = json.loads(self.storage[KEY])["inputs"]
        file = VoyageFile.salvage(tree, desk.book)
        assert file.tree_of(file.record) == tree
        state = desk.inputs.state
        assert len(played_log(state.playthrough, desk.book).days) >= len(state.record.played)
        assert recap(state, untold(state), desk.book)
        assert whereabouts(state).words
        assert not state.today or situation(state).endswith(".")
        assert isinstance(gap_words(state), str)
        if state.race and state.race.rival.hunts and state.record.rivals_days:
            assert state.record.rivals_days[-1].leg <= max(1, state.record.legs_begun)


TestTwoWriters = TwoWriters.TestCase
# Shrinking a failure takes many minutes, so turn it on only to study one.
TestTwoWriters.settings = settings(
    max_examples=100, stateful_step_count=30, phases=[Phase.generate]
)


def test_the_machine_gives_every_command():
    modules = [
        import_module(f"{playing.__name__}.{each.name}")
        for each in pkgutil.iter_modules(playing.__path__)
    ]
    defined = {
        each
        for module in modules
        for each in vars(module).values()
        if getattr(each, "__name__", "") == "bind"
    }
    state = VoyageFile.read(PLANS[0], BOOK).state
    # Undo gives the last of these itself.
    assert defined == {
        *arguments_for(state, "", BOOK),
        *chase_arguments([]),
        corrections.take_back,
    }
