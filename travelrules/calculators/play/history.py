"""What the last day brought, and the days before it."""

from collections.abc import Iterator

from travelrules.calculators.log.words import happening_words, roll_words, story, wind_name
from travelrules.calculators.play.corrections import CorrectionTool, DayTool
from travelrules.calculators.play.state import PlayState
from travelrules.calculators.play.tools import chase_link, today_action
from travelrules.journeys.voyage import Voyage
from travelrules.odds import TENTHS
from travelrules.playing.events import prompt_of
from travelrules.playing.records import Entry
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, folded, toolbar
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count

DAYS_LISTED = 7
CHASE_SIDES = {"pursued": "quarry", "pursuing": "pursuer"}


def day_words(entry: Entry, voyage: Voyage, book: Rulebook) -> str:
    if "lost" in entry.flags:
        return f"{count(entry.tenths / TENTHS, 'day')} lost"
    run = voyage.ruler.show(entry.miles) if entry.miles else "no headway"
    if not voyage.legs[entry.leg - 1].moves:
        run = "in port"
    facts = [run, entry.wind and wind_name(entry.wind, book), roll_words(entry)]
    return ", ".join(
        filter(None, [*facts, *(each for each in happening_words(entry) if each != "gale")])
    )


def _latest_first(state: PlayState, most: int) -> Iterator[tuple[int, str, Entry]]:
    """Each entry with its number and its day, as `day 4`, `day 4, later` or `days 5 to 16`."""
    played, start = state.playthrough.played, state.progress.tenths
    for number in range(len(played), max(0, len(played) - most), -1):
        entry = played[number - 1]
        start -= entry.tenths
        day = start // TENTHS + 1
        label = f"days {day} to {day + entry.rows - 1}" if entry.rows > 1 else f"day {day}"
        if entry.rows == 1 and number > 1 and played[number - 2].tenths <= start % TENTHS:
            label += ", later"
        yield number, label, entry


def what_happened(form: Form, state: PlayState) -> Iterator[Html]:
    at, played, voyage = state.last_day_played, state.playthrough.played, state.playthrough.voyage
    if (sailed := int(form.editor.get("sailed") or 0)) > 1:
        miles = sum(entry.miles for entry in played[-sailed:])
        days = count(sum(entry.tenths for entry in played[-sailed:]) / TENTHS, "day")
        made = f", and she makes {voyage.ruler.show(miles)}" if miles else ""
        yield tag("p", f"{days} pass{made}.")
    latest = list(_latest_first(state, min(DAYS_LISTED, len(played) - (at or 0))))
    for _, day, entry in reversed(latest):
        words = f"{day_words(entry, voyage, form.book)}. {entry.chase or ''}".strip()
        yield tag("p", tag("b", f"{day.capitalize()}: "), words)
    if played and played[-1].leg < state.progress.leg:
        leg = voyage.legs[played[-1].leg - 1]
        if leg.moves and not leg.is_cut_short:
            yield tag("p", tag("b", f"She reaches {leg.destination or 'the end of the leg'}."))
    if at is not None and played[at].event:
        yield _event(form, state, at)


def _event(form: Form, state: PlayState, at: int) -> Html:
    played = state.playthrough.played
    entry = played[at]
    prompt = prompt_of(entry.event or "", form.book)
    acts: list[Child] = []
    if prompt.lose_days and not any(prompt.title in (each.note or "") for each in played[at + 1 :]):
        label = f"Lose {count(prompt.lose_days, 'day')}"
        acts.append(button(label, today_action(form, "lose-time-to-event")))
    if prompt.chase and entry.wind and form.is_stored and not entry.chase:
        acts.append(
            chase_link(
                form, state, "Start the chase", CHASE_SIDES[prompt.chase], entry.wind, at + 1
            )
        )
    return tag(
        "div",
        tag("h3", prompt.title),
        prompt.text and tag("p", prompt.text),
        prompt.roll and tag("p", tag("b", "Roll: "), prompt.roll),
        toolbar(
            acts,
            button("Reroll", today_action(form, "reroll-event"), "Reroll the event"),
            button("Drop", today_action(form, "drop-event"), "Drop the event"),
        ),
        class_="tr-event",
    )


def days_so_far(form: Form, state: PlayState) -> Child:
    played, voyage = state.playthrough.played, state.playthrough.voyage
    number = form.editor.get("correcting", "")
    if not played:
        return None
    if number.isdecimal() and int(number) <= len(played):
        return folded(
            "Days so far",
            _correction(form, state, int(number)),
            is_open=True,
            ident=f"{form.ident}-days",
        )
    rows = (
        tag(
            "li",
            tag(
                "span",
                tag("b", f"{day.capitalize()}: "),
                "; ".join([day_words(entry, voyage, form.book), *story(entry, form.book)]),
            ),
            button(
                "Correct",
                today_action(form, "open-correction", number=each),
                f"Correct {day}",
                style="tr-small",
            ),
        )
        for each, day, entry in _latest_first(state, DAYS_LISTED)
    )
    earlier = None
    if len(played) > DAYS_LISTED:
        find = button("Correct that day", today_action(form, "open-correction"))
        earlier = [form.tool("day", DayTool).controls("day"), toolbar(find)]
    return folded(
        "Days so far", tag("ul", rows, class_="tr-things"), earlier, ident=f"{form.ident}-days"
    )


def _correction(form: Form, state: PlayState, number: int) -> Html:
    played = state.playthrough.played
    day = sum(entry.tenths for entry in played[: number - 1]) // TENTHS + 1
    entry, tool = played[number - 1], form.tool("correction", CorrectionTool)
    names = [
        *(["successes", "botch"] if entry.roll else []),
        *(["wind", "foul"] if entry.wind else []),
        "miles",
        "days",
        "note",
    ]
    save = button("Correct it", today_action(form, "correct", number=number), style="tr-primary")
    return tag(
        "fieldset",
        tag("legend", f"Correct day {day}"),
        tool.controls(*names),
        toolbar(save, button("Cancel", do("open-tool"))),
        form.remember("correcting"),
        class_="tr-group",
    )
