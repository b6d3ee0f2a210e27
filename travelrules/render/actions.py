"""What a button asks for: a verb, and arguments that name the thing it is aimed at."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode


class Action(NamedTuple):
    verb: str
    arguments: Mapping[str, str] = {}

    def __str__(self) -> str:
        return f"{self.verb}?{urlencode(self.arguments)}" if self.arguments else self.verb

    @classmethod
    def read(cls, text: str) -> "Action":
        verb, _, query = text.partition("?")
        return cls(verb, dict(parse_qsl(query, keep_blank_values=True)))


def do(verb: str, /, **arguments: str | int) -> Action:
    return Action(verb, {name: str(value) for name, value in arguments.items()})
