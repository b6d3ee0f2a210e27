"""Worked examples. One check serves the tests and the site's build."""

from collections.abc import Mapping
from math import isclose
from typing import Any, NamedTuple

from travelrules import calculators
from travelrules.forms.drafts import Draft, flatten, unflatten
from travelrules.inputs.hulls import figures_of
from travelrules.odds.slow import finish
from travelrules.rulebook.book import PLACEHOLDER, Rulebook


class Example(NamedTuple):
    """A worked example: a calculator's inputs, the expected figures, and its story."""

    name: str
    title: str
    origin: str
    calculator: str
    story: str
    given: Draft
    expect: Draft
    printed: Draft = {}
    """What the source prints instead, if it has an `erratum`."""
    erratum: str = ""

    def inputs(self, book: Rulebook) -> Draft:
        """Returns `given`, with any placeholders filled in from the rules."""
        return unflatten({path: book.fill(text) for path, text in flatten(self.given)})

    def values(self, book: Rulebook) -> dict[str, str]:
        """Returns the values that the story and the erratum may refer to, by placeholder."""
        inputs = self.inputs(book) | figures_of(self.given.get("hull"), book)
        return dict(flatten({**inputs, "expect": self.expect, "printed": self.printed}))

    def told(self, text: str, book: Rulebook) -> str:
        """Returns text with its placeholders replaced by the example's values."""
        values = self.values(book)
        return PLACEHOLDER.sub(lambda match: values[match[1]], text)

    def mismatches(self, figures: Mapping[str, Any]) -> list[str]:
        return [
            f"{self.name}: {key} is {figures.get(key)}, not {expected}"
            for key, expected in self.expect.items()
            if not _agrees(figures.get(key), expected)
        ]

    def check(self, book: Rulebook) -> list[str]:
        """Runs the example, and returns a message for each figure that is not as expected."""
        answer = finish(calculators.load(self.calculator).answer(self.inputs(book), book))
        return self.mismatches(answer.report.data)


def _agrees(actual: object, expected: str) -> bool:
    """Says whether a figure is as expected. `about 0.64` matches any number that rounds to it."""
    if not isinstance(actual, int | float):
        return actual == expected
    number = expected.removeprefix("about ")
    tolerance = 1e-6 if number == expected else 0.5 / 10 ** len(number.partition(".")[2])
    return isclose(actual, float(number), abs_tol=tolerance)


def examples(book: Rulebook) -> dict[str, Example]:
    return {name: Example(name, **each) for name, each in book.data["examples"].items()}
