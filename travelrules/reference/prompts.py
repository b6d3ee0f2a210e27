"""The event prompts as tables, to roll on with real dice."""

from collections.abc import Iterable

from travelrules.playing.prompts import (
    SETTINGS,
    THREADS,
    Ending,
    Prompt,
    prompt_of,
    prompts_by_file,
)
from travelrules.render.markup import Html, join, tag
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count, listed, span

CHASES = {"pursued": "a chase, with you as the quarry", "pursuing": "a chase, with you in pursuit"}
VESSELS = {
    "sail": "Sailing ship",
    "galley": "Galley",
    "tireless": "Tireless galley",
    "boat": "River boat",
}
WATERS = {"coast": "Near a coast", "open": "Open water"}
OCCASIONS = SETTINGS | {"calm": "Calm", "storm": "Storm"}


def d100_ranges(entries: int) -> list[str]:
    """Divides the results of a d100 into one range for each entry, as evenly as possible."""
    return [span(at * 100 // entries + 1, (at + 1) * 100 // entries) for at in range(entries)]


def prompts_html(occasion: str, book: Rulebook) -> Html:
    """Draws the table of an occasion's prompts that are tied to no region."""
    every = prompts_by_file(book.published)[occasion].values()
    prompts = [each for each in every if not each.regions]
    return _table("d100", zip(d100_ranges(len(prompts)), prompts, strict=True), book)


def region_html(region: str, book: Rulebook) -> Html:
    rows = (
        (OCCASIONS.get(occasion, occasion.capitalize()), each)
        for occasion, prompts in sorted(prompts_by_file(book.published).items(), reverse=True)
        for each in prompts.values()
        if region in each.regions
    )
    return _table("When", rows, book)


def threads_html(book: Rulebook) -> Html:
    threads: list[list[tuple[str, Prompt]]] = []
    for each in prompts_by_file(book.published)[THREADS].values():
        if each.after_days:
            threads[-1].append((f"+{count(each.after_days, 'day')}", each))
        else:
            threads.append([("Start", each)])
    return join(_table("When", rows, book) for rows in threads)


def _table(heading: str, rows: Iterable[tuple[str, Prompt]], book: Rulebook) -> Html:
    head = tag("tr", tag("th", heading, scope="col"), tag("th", "What happens", scope="col"))
    body = (tag("tr", tag("th", label, scope="row"), _cell(each, book)) for label, each in rows)
    parts = tag("thead", head), tag("tbody", body)
    # Readers download the whole search index, and the prompts would crowd the rules in it.
    return tag("table", parts, class_="tr-table tr-prompts", data_search_exclude=True)


def _cell(prompt: Prompt, book: Rulebook) -> Html:
    means = VESSELS | book.names("voyage.paces")
    ties = [
        [SETTINGS[each] for each in prompt.where if len(prompt.where) < len(SETTINGS)],
        [WATERS[each] for each in prompt.waters],
        [book.names("ports.terrain")[each] for each in prompt.terrains],
        prompt.seasons,
        [means[each] for each in prompt.vessels],
    ]
    asides = [
        *(f"Only: {listed(each, 'or')}" for each in ties if each),
        prompt.roll,
        *(_sequel(each, book) for each in prompt.endings if each.chase or each.then),
    ]
    aside = " · ".join(filter(None, asides))
    return tag("td", tag("b", prompt.title), " ", prompt.text, aside and [" ", tag("i", aside)])


def _sequel(ending: Ending, book: Rulebook) -> str:
    leads_to = f"“{prompt_of(ending.then, book).title}”" if ending.then else CHASES[ending.chase]
    return f"{ending.say}: {leads_to}"
