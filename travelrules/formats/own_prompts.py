"""The table's own prompts, as the browser keeps them."""

from contextlib import suppress
from functools import lru_cache

from travelrules.formats.store import Store
from travelrules.forms.fields import Choice, Paragraph, Text
from travelrules.forms.inputs import Inputs
from travelrules.playing.prompts import SETTINGS, OwnWords, Prompt
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import key_name
from travelrules.world.chart import chart


class OwnEventInputs(Inputs):
    """An event that the Storyteller writes."""

    name = Text("Title", hint="The players will see it")
    text = Paragraph("What happens").optional()
    ending = Text("One way it can end", hint="Like: We paid the toll").optional()
    other_ending = Text("Another way it can end").optional()


def _regions(book: Rulebook) -> dict[str, str]:
    return {"": "Any"} | {key_name(each): each for each in chart(book).regions}


class OwnPrompt(OwnEventInputs):
    where = Choice("Where", {"": "Anywhere", **SETTINGS}).optional()
    region = Choice("Region", _regions).optional()

    def prompt(self, key: str) -> Prompt:
        written = self.as_value(OwnWords, id=key).titled(self.name)
        return written._replace(
            occasions=(self.where,) if self.where else tuple(SETTINGS),
            regions=(_regions(self.book)[self.region],) if self.region else (),
        )


@lru_cache(maxsize=2)
def with_own_prompts(standard: Rulebook, entries: tuple[tuple[str, str], ...]) -> Rulebook:
    prompts = []
    for each in Store(dict(entries), standard).of_kind("prompt"):
        with suppress(InputError):
            prompts.append(OwnPrompt.read(each.tree, standard).prompt(each.key))
    return standard.with_data("own_prompts", tuple(sorted(prompts, key=lambda each: each.title)))
