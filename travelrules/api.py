"""The Python API. Arguments are the calculators' inputs, typed as a person would type them."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from travelrules import calculators
from travelrules.formats.files import read_house_file, standard_rules
from travelrules.odds.slow import finish
from travelrules.render.report_text import report_data
from travelrules.rulebook import house as house_rules
from travelrules.rulebook.book import Rulebook

if TYPE_CHECKING:
    from travelrules.calculators.rolls import Odds
    from travelrules.journeys.arrival import Arrival
    from travelrules.journeys.chase import ChaseOdds
    from travelrules.journeys.log import Log
    from travelrules.rules.galleys import GalleyDay
    from travelrules.rules.rivers import RiverSpeed
    from travelrules.rules.sailing import SailingSpeed

House = str | PathLike[str] | Mapping[str, object] | None
"""A house rules file, or the changes themselves."""


def _rules(house: House) -> Rulebook:
    if isinstance(house, str | PathLike):
        return read_house_file(Path(house).read_bytes(), standard_rules())
    return house_rules.apply(house, standard_rules())


def _result(name: str, house: House, given: Mapping[str, object]) -> Any:
    calculator, book = calculators.load(name), _rules(house)
    return finish(calculator.result(calculator.inputs.read(given, book), book))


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


def voyage(*, house: House = None, **inputs: object) -> Arrival:
    """The arrival odds for a list of `legs`."""
    arrival: Arrival = _result("voyage", house, inputs)
    return arrival


def log(*, house: House = None, **inputs: object) -> Log:
    """A voyage played out day by day from its `seed`."""
    played: Log = _result("log", house, inputs)
    return played


def chase(*, house: House = None, **inputs: object) -> ChaseOdds:
    """The odds that the `pursuer` catches the `quarry`."""
    odds: ChaseOdds = _result("chase", house, inputs)
    return odds


def explain(calculator: str, /, *, house: House = None, **inputs: object) -> dict[str, Any]:
    """What the command prints with `--json`: the answer in words, its figures and its working."""
    return report_data(finish(calculators.load(calculator).answer(inputs, _rules(house))).report)
