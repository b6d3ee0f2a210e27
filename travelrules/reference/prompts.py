"""The event prompts of one occasion, as a table to roll on with real dice."""

from collections.abc import Mapping

from travelrules.render.markup import Html, tag
from travelrules.rulebook.book import Rulebook

CHASES = {"pursued": "A chase, with you as the quarry", "pursuing": "A chase, with you in pursuit"}


def d100_ranges(entries: int) -> list[str]:
    """The hundred faces, shared out as evenly as they go."""
    ranges = []
    for index in range(entries):
        first, last = index * 100 // entries + 1, (index + 1) * 100 // entries
        ranges.append(f"{first}–{last}" if first < last else str(first))
    return ranges


def prompts_html(occasion: str, book: Rulebook) -> Html:
    prompts = book.data["prompts"][occasion].values()
    rows = (
        tag("tr", tag("th", faces, scope="row"), _prompt_cell(prompt))
        for faces, prompt in zip(d100_ranges(len(prompts)), prompts, strict=True)
    )
    head = tag("tr", tag("th", "d100", scope="col"), tag("th", "What happens", scope="col"))
    # Readers download the whole search index, and the prompts would crowd the rules in it.
    return tag(
        "table",
        tag("thead", head),
        tag("tbody", rows),
        class_="tr-table tr-prompts",
        data_search_exclude=True,
    )


def _prompt_cell(prompt: Mapping[str, str]) -> Html:
    aside = " · ".join(filter(None, [prompt.get("roll"), CHASES.get(prompt.get("chase", ""))]))
    return tag(
        "td", tag("b", prompt["title"]), " ", prompt["text"], aside and [" ", tag("i", aside)]
    )
