"""Tables and charts that are worked out from the rules."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from travelrules.journeys.chase import Chase, Runner
from travelrules.journeys.legs.ship import ByShip
from travelrules.journeys.prospects import prospects
from travelrules.journeys.weather import USUAL_SEA, climate_names
from travelrules.playing.pursuit import MANOEUVRES, Effort, Pursuit
from travelrules.reference.statements import cell_text, compared
from travelrules.render.curves import Points, line_chart
from travelrules.render.markup import Html, join
from travelrules.render.page import folded
from travelrules.render.report import Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.captain import USUAL_CAPTAIN, Captain
from travelrules.rules.dice import Roll
from travelrules.rules.rivers import Boat
from travelrules.rules.sailing import RATINGS, Sailing, Ship, efficiency_cap, sailing_speed
from travelrules.rules.units import miles_in
from travelrules.rules.wind import force_name, knots_of
from travelrules.text.phrases import percent, show, show_chance, span

Curves = dict[str, Points]

SAMPLE_POOLS = (4, 6, 9, 13)
MODERATE_BREEZE = 4


def _forces(book: Rulebook) -> list[int]:
    return list(map(int, book.rows("sea.wind")))


def model_2_caps(book: Rulebook) -> Table:
    rows = [
        [str(force), *(percent(efficiency_cap("2", rating, force, book)) for rating in RATINGS)]
        for force in _forces(book)[1:]
    ]
    return Table("Model 2's cap, by force and speed rating", ["Force", *map(str, RATINGS)], rows)


def winds_and_caps(book: Rulebook) -> Table:
    """Returns the winds and both models' caps, narrow enough for a column of the screen."""

    def cap(model: str, rating: int, force: int) -> str:
        return show(efficiency_cap(model, rating, force, book) * 100, 1)

    rows = [
        [
            f"{force} {force_name(force, book)}",
            cell_text(book.rules["sea.wind"], str(force), "from", book),
            show(knots_of(force, book), 1),
            cap("1", RATINGS[0], force),
            *(cap("2", rating, force) for rating in RATINGS),
        ]
        for force in _forces(book)
    ]
    headings = ["Force", "Knots", "Use", "M1", *map(str, RATINGS)]
    caps = "Cap in %: Model 1 (M1), then Model 2 by rating."
    return Table(f"{caps} Force 0, the names and the “Use” column are ours.", headings, rows)


# A chart and its table need the same figures.
@lru_cache(maxsize=512)
def _mean_knots(model: str, rating: int, wind: Fraction, book: Rulebook) -> float:
    sailing = Sailing(Ship(rating), USUAL_CAPTAIN, model=model)
    odds = USUAL_CAPTAIN.odds(book).chances()
    return float(sum(sailing_speed(sailing, wind, n, book).knots * share for n, share in odds))


def _charted(
    title: str, axes: tuple[str, str], curves: Callable[[Rulebook], Curves], book: Rulebook
) -> Html:
    """Draws a line chart, with its figures in a fold."""

    def table(each: Rulebook) -> Table:
        lines = curves(each)
        rows = [
            [show(points[0][0]), *(show(y, 1) for _, y in points)]
            for points in zip(*lines.values(), strict=True)
        ]
        return Table(title, [axes[0], *lines], rows)

    return join(
        line_chart(title, *axes, curves(book)), folded("The figures", compared(table, book))
    )


def speed_chart(model: str, book: Rulebook) -> Html:
    def curves(each: Rulebook) -> Curves:
        winds = [knots_of(force, each) for force in _forces(each)]
        return {
            f"Rating {n}": [(float(wind), _mean_knots(model, n, wind, each)) for wind in winds]
            for n in RATINGS
        }

    title = f"Model {model}: average knots on {USUAL_CAPTAIN.pool} dice"
    return _charted(title, ("Wind in knots", "Knots"), curves, book)


def daily_chart(column: str, book: Rulebook) -> Html:
    def curves(each: Rulebook) -> Curves:
        wind, hours = each.number(f"daily.sail.{column}_knots"), each.number("sea.day.hours")
        rolled = {
            f"Model {model}": [(n, _mean_knots(model, n, wind, each) * hours) for n in RATINGS]
            for model in ("1", "2")
        }
        listed = [(n, float(each.number(f"daily.sail.{n}.{column}"))) for n in RATINGS]
        return {"Table": listed, **rolled}

    weather = "a gentle breeze" if column == "breeze" else "a gale"
    title = f"Nautical miles a day in {weather}, by the table and on {USUAL_CAPTAIN.pool} dice"
    return _charted(title, ("Speed rating", "nm"), curves, book)


def boat_speeds(book: Rulebook) -> Table:
    strengths = range(2, 11)
    rows = [
        [name, *(show(Boat(row, Fraction(n)).steady_mph(book), 1) for n in strengths)]
        for row, name in book.names("river.speed").items()
    ]
    return Table("Own speed in mph, by strength", ["Strength", *map(str, strengths)], rows)


def pool_table(book: Rulebook) -> Table:
    def row(pool: int) -> list[str]:
        hero, extra = (Captain(pool, is_extra).odds(book) for is_extra in (False, True))
        means = (sum(n * share for n, share in odds.chances()) for odds in (hero, extra))
        botch = show_chance(hero.botches / hero.total)
        return [str(pool), *(show(mean, 1) for mean in means), botch]

    rows = [row(pool) for pool in (1, 2, 3, 4, 5, 6, 8, 10, 12)]
    headings = ["Dice", "Hero", "Extra", "Botch"]
    return Table("Average successes, and the chance of a botch", headings, rows)


def climate_rolls(book: Rulebook) -> Table:
    columns = book.rules["voyage.climates"].table["columns"]
    forces = book.rows("voyage.climates")

    def ranges(climate: str) -> list[str]:
        faces = [book.whole(f"voyage.climates.{force}.{climate}") for force in forces]
        return [
            span(end - count + 1, end) if count else ""
            for count, end in zip(faces, accumulate(faces), strict=True)
        ]

    headings = ["Force", *(column["label"] for column in columns.values())]
    rows = list(zip(forces, *map(ranges, columns), strict=True))
    return Table("The wind on d100", headings, rows)


def climate_runs(book: Rulebook) -> Table:
    captains = [USUAL_CAPTAIN, Captain(14, bonus=1)]
    ship = Ship(book.whole("sea.ships.blue-water-merchant.rating"))

    def nm_per_day(captain: Captain, climate: str) -> str:
        way = ByShip(Sailing(ship, captain), USUAL_SEA._replace(name=climate))
        return show(prospects(way, book).mean_run / miles_in("nm", book), 0)

    rows = [
        [label, *(nm_per_day(captain, climate) for captain in captains)]
        for climate, label in climate_names(book).items()
    ]
    headings = ["Climate", f"{captains[0].pool} dice", f"{captains[1].pool} dice and Willpower"]
    return Table(
        "A merchantman's nautical miles a day, storms and foul winds included", headings, rows
    )


@lru_cache(maxsize=2)
def manoeuvre_speeds(book: Rulebook) -> Table:
    """Returns each manoeuvre's mean speed. It is slow, so the standard rules' table is cached."""
    ship = Ship(book.whole("sea.ships.blue-water-merchant.rating"))
    wind, shoals = knots_of(MODERATE_BREEZE, book), book.whole("chase.shoals.easiest")

    def mean_knots(manoeuvre: str | None, pool: int) -> str:
        captain = Captain(pool)
        runner = Runner(Sailing(ship, captain))
        pursuit = Pursuit(Chase(runner, runner, Fraction(1), Fraction(1), 1, wind, True))

        def knots(successes: int, botch: bool = False) -> Fraction:
            effort = Effort(Roll((), successes, botch), manoeuvre)
            return pursuit.next_hour(effort, effort, shoals, book).quarry.knots or Fraction(0)

        odds = captain.odds(book)
        lost_aground = (knots(0) - knots(0, botch=True)) * odds.botches / odds.total
        return show(sum(knots(n) * share for n, share in odds.chances()) - lost_aground, 1)

    labels = {
        None: "No manoeuvre",
        "crowd": MANOEUVRES["crowd"],
        "shoals": f"Shoals, difficulty {shoals}",
        "stand-off": MANOEUVRES["stand-off"],
        "lighten": MANOEUVRES["lighten"],
    }
    rows = [
        [label, *(mean_knots(manoeuvre, pool) for pool in SAMPLE_POOLS)]
        for manoeuvre, label in labels.items()
    ]
    headings = ["Manoeuvre", *(f"{pool} dice" for pool in SAMPLE_POOLS)]
    return Table("A merchantman's average knots in a moderate breeze", headings, rows)


TABLES: dict[str, Callable[[Rulebook], Table]] = {
    "manoeuvre-speeds": manoeuvre_speeds,
    "climate-runs": climate_runs,
    "model-2-caps": model_2_caps,
    "boat-speeds": boat_speeds,
    "pools": pool_table,
    "climate-rolls": climate_rolls,
}
