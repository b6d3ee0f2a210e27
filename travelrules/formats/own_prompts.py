"""The table's own prompts, as the browser keeps them."""

from contextlib import suppress
from functools import lru_cache

from travelrules.formats.store import Store
from travelrules.forms.fields import Choice, Paragraph, Text
from travelrules.forms.inputs import Inputs
from travelrules.playing.prompts import SETTINGS, USUAL_ENDINGS, Ending, Prompt
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import key_name
from travelrules.world.chart import chart


def _regions(book: Rulebook) -> dict[str, str]:
    return {"": "Any"} | {key_name(each): each for each in chart(book).regions}


class OwnPrompt(Inputs):
    name = Text("Title", hint="The players will see it")
    text = Paragraph("What happens").optional()
    where = Choice("Where", {"": "Anywhere", **SETTINGS}).optional()
    region = Choice("Region", _regions).optional()
    ending = Text("One way it can end", hint="Like: We paid the toll").optional()
    other_ending = Text("Another").optional()

    @property
    def prompt(self) -> Prompt:
        endings = tuple(Ending(each) for each in (self.ending, self.other_ending) if each)
        return Prompt(
            self.name,
            self.text or "",
            endings=endings or USUAL_ENDINGS,
            occasions=(self.where,) if self.where else tuple(SETTINGS),
            regions=(_regions(self.book)[self.region],) if self.region else (),
        )


@lru_cache(maxsize=2)
def with_own_prompts(standard: Rulebook, entries: tuple[tuple[str, str], ...]) -> Rulebook:
    prompts = []
    for each in Store(dict(entries), standard).of_kind("prompt"):
        with suppress(InputError):
            prompts.append(OwnPrompt.read(each.tree, standard).prompt)
    return standard.with_data("own_prompts", tuple(sorted(prompts)))
