"""The prompts that events are drawn from: the published ones, and the table's own."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from travelrules.rulebook.book import Rulebook

SETTINGS = {"sea": "Sea", "river": "River", "road": "Road", "air": "Flight", "port": "Port"}
SEAMANSHIP, THREADS = "seamanship", "threads"
"""The two prompt files that are not named for a kind of day. Their prompts use `where` instead."""
TIES = ("where", "regions", "seasons", "vessels", "waters", "terrains")
"""The fields of a prompt that limit where it is drawn, in the order of a `Scene`'s facts."""


class Ending(NamedTuple):
    """One way in which an event can end, and its consequences."""

    say: str
    """What the table did, for the button and the recap."""
    lose_days: Fraction = Fraction(0)
    chase: str = ""
    """Our part in the chase that the ending starts, `pursued` or `pursuing`. Blank for none."""
    then: str | None = None
    """The key of the prompt that the ending leads to."""


USUAL_ENDINGS = (Ending("It went well"), Ending("It went badly"))


class OwnWords(NamedTuple):
    """What a played day keeps of an event that the table wrote, beside its title."""

    id: str | None
    """The prompt's identity, which outlasts a change of title."""
    text: str | None
    ending: str | None
    other_ending: str | None

    def titled(self, title: str) -> "Prompt":
        endings = tuple(Ending(each) for each in (self.ending, self.other_ending) if each)
        return Prompt(title, self.text or "", endings=endings or USUAL_ENDINGS, own=self)


class Scene(NamedTuple):
    """The facts of a day that a prompt can require. An unknown one is blank and matches none."""

    setting: str
    region: str
    season: str
    means: str
    waters: str
    """`coast` or `open`."""
    terrain: str


class Prompt(NamedTuple):
    """An event that a day can bring, with its endings and the scenes that it is limited to."""

    title: str
    """The event's name, which is safe to show the players."""
    text: str = ""
    roll: str = ""
    endings: tuple[Ending, ...] = USUAL_ENDINGS
    occasions: tuple[str, ...] = ()
    """The kinds of day on which the prompt can be drawn at random."""
    where: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    seasons: tuple[str, ...] = ()
    vessels: tuple[str, ...] = ()
    waters: tuple[str, ...] = ()
    terrains: tuple[str, ...] = ()
    after_days: int = 0
    """For a later step of a thread, the days that must pass after the step before it."""
    own: OwnWords | None = None

    def fits(self, scene: Scene) -> bool:
        ties = (getattr(self, name) for name in TIES)
        return all(not tied or fact in tied for tied, fact in zip(ties, scene, strict=True))


@lru_cache(maxsize=2)
def prompts_by_file(book: Rulebook) -> dict[str, dict[str, Prompt]]:
    """Returns the published rulebook's prompts by file and key.

    They are loaded only on this call, since few answers need them.
    """
    return {
        file: {key: _prompt(file, each) for key, each in named.items()}
        for file, named in book.data["prompts"]().items()
    }


def _prompt(file: str, given: Mapping[str, Any]) -> Prompt:
    endings = (
        Ending(each["say"], Fraction(each.get("lose", 0)), each.get("chase", ""), each.get("then"))
        for each in given["endings"]
    )
    ties: dict[str, Any] = {name: tuple(given.get(name, ())) for name in TIES}
    after = int(given.get("after", 0))
    occasions = () if after else ties["where"] if file == THREADS else (file,)
    words = given["title"], given["text"], given.get("roll", "")
    return Prompt(*words, tuple(endings), occasions, **ties, after_days=after)


@lru_cache(maxsize=4)
def prompts(book: Rulebook) -> dict[str, Prompt]:
    """Returns every prompt by its key, which for one of the table's own is its identity."""
    files = prompts_by_file(book.published).values()
    ours = {key: prompt for named in files for key, prompt in named.items()}
    return ours | {each.own.id: each for each in book.data.get("own_prompts", ())}


def prompt_of(event: str, book: Rulebook) -> Prompt:
    """Returns the prompt with this key, or else takes it as a title that the Storyteller wrote.

    A title alone is all that a file may have of one of the table's own prompts.
    """
    own = (each for each in book.data.get("own_prompts", ()) if each.title == event)
    return prompts(book).get(event) or next(own, Prompt(event))
