"""The prompts that events are drawn from: ours, and the table's own."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from travelrules.rulebook.book import Rulebook

SETTINGS = {"sea": "Sea", "river": "River", "road": "Road", "air": "Flight", "port": "Port"}
SEAMANSHIP, THREADS = "seamanship", "threads"
"""The two files that are named for no kind of day. Their prompts say `where` they come."""


class Ending(NamedTuple):
    say: str
    """What the table did, for the button and the recap."""
    lose_days: Fraction = Fraction(0)
    chase: str = ""
    """`pursued` or `pursuing`, if it starts one."""
    then: str | None = None
    """The prompt that it leads to."""


USUAL_ENDINGS = (Ending("It went well"), Ending("It went badly"))


class Scene(NamedTuple):
    """What a prompt may be tied to. Whatever is not known is blank, and fits no tie."""

    setting: str
    region: str
    season: str
    means: str


class Prompt(NamedTuple):
    title: str
    """Safe to show the players."""
    text: str = ""
    roll: str = ""
    endings: tuple[Ending, ...] = USUAL_ENDINGS
    occasions: tuple[str, ...] = ()
    """Those on which chance may bring it."""
    where: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    seasons: tuple[str, ...] = ()
    vessels: tuple[str, ...] = ()
    after_days: int = 0
    """For a later step of a thread: how long it waits."""

    @property
    def leads_on(self) -> bool:
        return any(each.then for each in self.endings)

    def fits(self, scene: Scene) -> bool:
        ties = self.where, self.regions, self.seasons, self.vessels
        return all(not tied or fact in tied for tied, fact in zip(ties, scene, strict=True))


@lru_cache(maxsize=2)
def prompts_by_file(book: Rulebook) -> dict[str, dict[str, Prompt]]:
    """`book` is the published one. Its prompts are read only now, since few answers need them."""
    return {
        file: {key: _prompt(file, each) for key, each in named.items()}
        for file, named in book.data["prompts"]().items()
    }


def _prompt(file: str, given: Mapping[str, Any]) -> Prompt:
    endings = (
        Ending(each["say"], Fraction(each.get("lose", 0)), each.get("chase", ""), each.get("then"))
        for each in given["endings"]
    )
    where, regions, seasons, vessels = (
        tuple(given.get(name, ())) for name in ("where", "regions", "seasons", "vessels")
    )
    after = int(given.get("after", 0))
    occasions = () if after else where if file == THREADS else (file,)
    words = given["title"], given["text"], given.get("roll", "")
    return Prompt(*words, tuple(endings), occasions, where, regions, seasons, vessels, after)


@lru_cache(maxsize=4)
def prompts(book: Rulebook) -> dict[str, Prompt]:
    """One of the table's own goes by its title, which any reader of the voyage can then see."""
    files = prompts_by_file(book.published).values()
    ours = {key: prompt for named in files for key, prompt in named.items()}
    return ours | {each.title: each for each in book.data.get("own_prompts", ())}


def prompt_of(event: str, book: Rulebook) -> Prompt:
    """An event that no prompt names is the Storyteller's own words."""
    return prompts(book).get(event) or Prompt(event)
