"""Do they catch us?"""

from collections.abc import Iterator

from travelrules.calculators.calculator import Calculator
from travelrules.calculators.sail import show_knots
from travelrules.calculators.storms import storm_notes
from travelrules.calculators.vessels import ship_picker, ship_saver
from travelrules.journeys.chase import Chase, ChaseOdds, chase_odds, rows_in
from travelrules.render.form import Form
from travelrules.render.markup import Html, join, tag
from travelrules.render.report import Bar, Cell, Figure, Report, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import show_miles_and_nm
from travelrules.rules.wind import describe_wind, force_of
from travelrules.text.phrases import count, show_chance


def report(chase: Chase, odds: ChaseOdds, book: Rulebook) -> Report:
    if odds.closing_knots:
        gains = "gains" if odds.closing_knots > 0 else "loses"
        pace = f"The pursuer {gains} {show_knots(abs(odds.closing_knots))}"
    else:
        pace = "Neither ship gains on average"
    if odds.likely_hour and odds.caught_chance >= 0.01:
        pace += f"; any catch likely comes by hour {odds.likely_hour}"
    nightfall = chase.hours == book.whole("chase.ending.hours")
    end = "at nightfall" if nightfall else f"after {count(chase.hours, 'hour')}"
    rows: list[list[Cell]] = [
        [str(hour), Bar(show_chance(caught), caught), show_chance(lost)]
        for hour, (caught, lost) in enumerate(
            zip(odds.caught_by_hour, odds.out_of_sight_by_hour, strict=True), 1
        )
    ]
    # Once it is all but settled, further hours say nothing.
    ended = map(sum, zip(odds.caught_by_hour, odds.out_of_sight_by_hour, strict=True))
    del rows[next((hour for hour, share in enumerate(ended, 1) if share > 0.999), len(rows)) :]
    return Report(
        [
            "Chance of a catch: ",
            Figure("caught_chance", show_chance(odds.caught_chance)),
            ".",
        ],
        [
            f"{pace}. Out of sight: ",
            Figure("out_of_sight_chance", show_chance(odds.out_of_sight_chance)),
            f". Escapes {end}: ",
            Figure("escaped_chance", show_chance(odds.escaped_chance)),
            ".",
        ],
        {**odds._asdict(), "sight_miles": float(odds.sight_miles)},
        list(_steps(chase, odds, book)),
        storm_notes(force_of(chase.wind, book), book),
        [Table("By the end of each hour", ["Hour", "Caught", "Out of sight"], rows)],
    )


def _steps(chase: Chase, odds: ChaseOdds, book: Rulebook) -> Iterator[Step]:
    yield Step("sea.wind", f"The wind is {describe_wind(chase.wind, book)}.")
    sides = [
        ("quarry", chase.quarry, odds.quarry_knots),
        ("pursuer", chase.pursuer, odds.pursuer_knots),
    ]
    for side, ship, knots in sides:
        rowing = rows_in(ship, chase, 0, book)
        text = (
            f"The {side}, rating {ship.rated(book).rating}, rolls {count(ship.pool, 'die', 'dice')}"
        )
        if ship.difficulty:
            text += f" at difficulty {ship.difficulty}" + " (left out in Model 1)" * (
                chase.model == "1"
            )
        text += ", takes the faster of oars and sail," * rowing
        yield Step(
            "chase.galleys" if rowing else "sea.efficiency",
            f"{text} and averages {show_knots(knots)}.",
        )
    lead, sight = (show_miles_and_nm(miles, book) for miles in (chase.lead, odds.sight_miles))
    yield Step(
        "chase.hour", f"The gap starts at {lead}, and changes each hour by the difference in speed."
    )
    yield Step(
        "chase.ending",
        f"She is caught at a gap of 0, out of sight beyond {sight}, and has escaped after "
        f"{count(chase.hours, 'hour')}. The odds cover every way the dice can fall.",
    )


def _ship(ship: Form, legend: str) -> Html:
    main = ["rating", "pool", "difficulty"]
    return tag(
        "fieldset",
        tag("legend", legend),
        ship.controls(*main, before=ship_picker(ship)),
        ship.more(*main, extra=ship_saver(ship)),
        class_="tr-group",
    )


def form(form: Form) -> Html:
    return join(
        form.controls("lead", "wind"),
        _ship(form.group("quarry"), "Quarry: the ship that flees"),
        _ship(form.group("pursuer"), "Pursuer"),
        form.more("lead", "wind", title="Sight, time and model"),
    )


CALCULATOR = Calculator(
    "chase", Chase, chase_odds, report, form, opens_with="lintha-chase", takes_file=True
)
