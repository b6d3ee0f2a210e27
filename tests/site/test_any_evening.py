"""Two tabs on a phone, with Back, reloads and restarts, never lose or replay a day or a note."""

from itertools import count

from hypothesis import Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from playwright.sync_api import expect

from tests.site.driver import settle, stored, visit
from tests.site.phone import (
    PLAY_IT,
    REDO,
    SAFE_ROLL,
    UNDO,
    answered,
    box,
    follow,
    link_to,
    play,
    tap,
    wipe,
    write,
    write_note,
)
from travelrules.formats.store import Store

PLAN = link_to("voyage", legs=[{"kind": "sail", "distance": "4000 miles", "wind": "12"}])


def shows(page, calculator):
    return page.locator(f'[data-calculator="{calculator}"]').count()


def evening(context, book):
    class Evening(RuleBasedStateMachine):
        """`history` has the day, the deadline and the notes after each change that stands."""

        @initialize(luck=st.randoms(use_true_random=True))
        def plan_a_voyage(self, luck):
            self.luck = luck
            wipe(context)
            self.tabs, self.numbers = [context.new_page(), context.new_page()], count(50)
            visit(self.tabs[0], PLAN)
            write(self.tabs[0], "name", "Jade run")
            visit(self.tabs[1], "calculators/play/")
            self.history, self.undone = [(1, "", {})], []

        @rule()
        def do_anything(self):
            """In so few examples, Hypothesis's own choice of rules would leave most untried."""
            steps = [self.play_a_day, self.write_todays_note, self.set_a_deadline]
            steps += [self.go_on_and_come_back, self.reload, self.restart]
            steps += [self.undo] * 2 * (len(self.history) > 1) + [self.redo] * 4 * bool(self.undone)
            step, tab = self.luck.choice(steps), self.luck.randrange(2)
            note(f"{step.__name__} in tab {tab}")
            step(tab)

        def front(self, tab):
            """A tab that is behind another draws slowly, and a tap waits for it."""
            self.tabs[tab].bring_to_front()
            return self.tabs[tab]

        def on(self, tab, calculator):
            page = self.front(tab)
            if not shows(page, calculator):
                follow(page, PLAY_IT if calculator == "play" else "Change the plan", calculator)
            return page

        def becomes(self, *state):
            self.history.append(state)
            self.undone.clear()

        def play_a_day(self, tab):
            play(self.on(tab, "play"), SAFE_ROLL)
            day, deadline, notes = self.history[-1]
            self.becomes(day + 1, deadline, notes)

        def write_todays_note(self, tab):
            write_note(self.on(tab, "play"), words := f"Note {next(self.numbers)}")
            day, deadline, notes = self.history[-1]
            self.becomes(day, deadline, notes | {day: words})

        def set_a_deadline(self, tab):
            page = self.on(tab, "voyage")
            write(page, "deadline", deadline := str(next(self.numbers)))
            box(page, "deadline").blur()
            day, _, notes = self.history[-1]
            self.becomes(day, deadline, notes)

        def undo(self, tab):
            tap(self.front(tab), UNDO)
            self.undone.append(self.history.pop())

        def redo(self, tab):
            tap(self.front(tab), REDO)
            self.history.append(self.undone.pop())

        def go_on_and_come_back(self, tab):
            page = self.tabs[tab]
            here, there = ("play", "voyage") if shows(page, "play") else ("voyage", "play")
            self.on(tab, there)
            (self.play_a_day if there == "play" else self.set_a_deadline)(tab)
            page.go_back()
            settle(page, widget=f'[data-calculator="{here}"]')

        def reload(self, tab):
            self.tabs[tab].reload()
            settle(self.tabs[tab])

        def restart(self, tab):
            """A tab's own memory goes with it. The browser restores the address of one."""
            addresses = [self.tabs[tab].url, "calculators/play/"]
            for page in self.tabs:
                page.close()
            self.tabs = [context.new_page(), context.new_page()]
            for page, address in zip(self.tabs, addresses, strict=True):
                visit(page, address)

        @invariant()
        def both_tabs_show_the_one_stored_voyage(self):
            day, deadline, notes = self.history[-1]
            for page in self.tabs:
                if shows(page, "play"):
                    expect(page.locator("[data-day]")).to_have_attribute("data-day", str(day))
                else:
                    expect(box(page, "deadline")).to_have_value(deadline)
                [voyage] = Store(stored(page), book).of_kind("play")
                step = page.get_by_role("button", name=UNDO).first
                expect(step).to_have_attribute("data-action", f"undo?step={voyage.next_undo[0]}")
                answered(page)
            days = [*voyage.tree.get("played", []), *voyage.tree.get("overrides", [])]
            assert [each["note"] for each in days if "note" in each] == list(notes.values())
            assert (len(voyage.tree.get("played", [])), voyage.name) == (day - 1, "Jade run")

    return Evening


def test_any_evening(page, book):
    # Shrinking a failure would take far too long.
    brief = settings(max_examples=2, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(evening(page.context, book), settings=brief)
