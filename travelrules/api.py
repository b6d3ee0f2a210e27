"""The Python API. Arguments are the calculators' inputs, typed as a person would type them."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast, overload

from travelrules import calculators
from travelrules.formats import documents
from travelrules.formats.files import read_house_file, standard_rules
from travelrules.formats.plain_data import as_plain_data
from travelrules.odds.slow import finish
from travelrules.render.report_text import report_data
from travelrules.rulebook.book import Rulebook
from travelrules.text.keys import key_name

if TYPE_CHECKING:
    from travelrules.calculators.rolls import Odds
    from travelrules.calculators.trip.answer import TripResult
    from travelrules.journeys.arrival import Arrival
    from travelrules.journeys.chase import ChaseOdds
    from travelrules.playing.log import Log
    from travelrules.rules.galleys import GalleyDay
    from travelrules.rules.rivers import RiverSpeed
    from travelrules.rules.sailing import SailingSpeed

House = str | PathLike[str] | Mapping[str, object] | None
"""A house rules file, or the changes themselves."""


def _rules(house: House) -> Rulebook:
    if isinstance(house, str | PathLike):
        return read_house_file(Path(house).read_bytes(), standard_rules())
    return documents.read_rules(house, standard_rules())


def _result(name: str, house: House, given: Mapping[str, object]) -> Any:
    calculator, book = calculators.load(name), _rules(house)
    inputs = calculator.inputs.read(documents.read_inputs(given, book), book)
    return finish(calculator.result(inputs, book))


@overload
def sail(*, successes: int, house: House = None, **inputs: object) -> SailingSpeed: ...
@overload
def sail(
    *, successes: None = None, house: House = None, **inputs: object
) -> Odds[SailingSpeed]: ...
def sail(*, house: House = None, **inputs: object) -> Any:
    """Speed under sail for `successes`, or the odds of each speed without them."""
    return _result("sail", house, inputs)


@overload
def galley(*, successes: int, house: House = None, **inputs: object) -> GalleyDay: ...
@overload
def galley(*, successes: None = None, house: House = None, **inputs: object) -> Odds[GalleyDay]: ...
def galley(*, house: House = None, **inputs: object) -> Any:
    """A galley's day for `successes`, or the odds of each day's run without them."""
    return _result("galley", house, inputs)


@overload
def river(*, successes: int, house: House = None, **inputs: object) -> RiverSpeed: ...
@overload
def river(*, successes: None = None, house: House = None, **inputs: object) -> Odds[RiverSpeed]: ...
def river(*, house: House = None, **inputs: object) -> Any:
    """Speed on a river for `successes`, or the odds of each speed without them."""
    return _result("river", house, inputs)


def trip(*, house: House = None, **inputs: object) -> TripResult:
    """The arrival odds for a `distance` or between two places, or how far she gets in `days`."""
    return cast("TripResult", _result("trip", house, inputs))


def play(*, house: House = None, **inputs: object) -> dict[str, Any]:
    """The voyage with one more day `played`, or up to `days`. Any function takes it as `**`."""
    calculator, book = calculators.load("play"), _rules(house)
    assert calculator.move is not None
    known = calculator.move.flags.fields
    flags = {name: inputs.pop(name) for name in list(inputs) if key_name(name) in known}
    tree, _ = calculator.moved(documents.read_inputs(inputs, book), flags, book)
    return as_plain_data(calculator.inputs, tree, book)


def voyage(*, house: House = None, **inputs: object) -> Arrival:
    """The arrival odds for a list of `legs`."""
    return cast("Arrival", _result("voyage", house, inputs))


def log(*, house: House = None, **inputs: object) -> Log:
    """A voyage day by day: what has been `played`, then the rest from its `seed`."""
    return cast("Log", _result("log", house, inputs))


def chase(*, house: House = None, **inputs: object) -> ChaseOdds:
    """The odds that the `pursuer` catches the `quarry`."""
    return cast("ChaseOdds", _result("chase", house, inputs))


def explain(calculator: str, /, *, house: House = None, **inputs: object) -> dict[str, Any]:
    """What the command prints with `--json`: the answer in words, its figures and its working."""
    book = _rules(house)
    work = calculators.load(calculator).answer(documents.read_inputs(inputs, book), book)
    return report_data(finish(work).report)
