"""What the table has to act on: the last day's event, and a meeting with the rival."""

from collections.abc import Iterator

from travelrules.calculators.play.event_card import event_card
from travelrules.calculators.play.rival_tools import chases_of, meeting_card
from travelrules.playing.corrections import repairs_of
from travelrules.playing.state import PlayState
from travelrules.render.form import Form
from travelrules.render.markup import Child, tag


def scenes(form: Form, state: PlayState) -> Iterator[Child]:
    if last := state.last_day:
        yield event_card(form, state, last.entry)
    yield (chases_of(each.id, form) for each in state.latest)
    # The repairs come first, since shorter ones may be over before she comes up.
    if not (last and last.entry.event and not last.entry.outcome and repairs_of(state)):
        yield meeting_card(form, state)
    yield (tag("p", text, class_="tr-written") for text in state.written_today)
    yield chases_of(None, form)
