"""A chase's odds, in words."""

from collections.abc import Iterator
from math import ceil

from travelrules.calculators.calculator import Calculator
from travelrules.calculators.chase.form import chase_form
from travelrules.calculators.chase.verbs import CHASE, EDITS, VERBS
from travelrules.calculators.chase.words import Sides, show_gap
from travelrules.calculators.games import View
from travelrules.calculators.sail import storm_notes
from travelrules.calculators.vessels import vessel_steps
from travelrules.formats.chases import ChaseFile
from travelrules.journeys.chase import ChaseOdds
from travelrules.odds.slow import Slow
from travelrules.playing.chase_record import show_hours
from travelrules.playing.pursuit import SIDES, Pursuit
from travelrules.render.report import Bar, Cell, Figure, Note, Report, Step, Table
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import miles_in, show_knots
from travelrules.rules.wind import describe_wind, force_of
from travelrules.text.phrases import capitalised, odds_words, show_chance

MOST_ROWS = 24
ALL_BUT_SETTLED = 0.999
HARDLY_MOVING_KNOTS = 0.5


def solve(inputs: ChaseFile, book: Rulebook) -> Slow[ChaseOdds]:
    return inputs.record.pursuit(book).odds(book)


def report(inputs: ChaseFile, odds: ChaseOdds, book: Rulebook) -> Report:
    pursuit, sides = inputs.record.pursuit(book), Sides.of(inputs)
    data = {**odds._asdict(), "sight_miles": float(odds.sight_miles)}
    data |= {key: list(data[key]) for key in ("caught_by_hour", "out_of_sight_by_hour")}
    working = list(_steps(inputs, pursuit, odds, book))
    if pursuit.ending:
        return Report([Figure("caught_chance", sides.ending(pursuit))], [], data, working)
    hours = pursuit.chase.hours
    when = f"by hour {hours}" if pursuit.played else f"within {show_hours(hours)}"
    end = "at the time limit"
    if hours == book.whole("chase.ending.hours"):
        when, end = "by nightfall", "at nightfall"
    catch = f"{sides.who('pursuer')} will catch {sides.who('quarry', 'her')}"
    chance = Figure("caught_chance", odds_words(odds.caught_chance).capitalize())
    return Report(
        [_gain(inputs, pursuit, book), chance, f" that {catch} {when}."],
        [
            f"{_pace(pursuit, sides, odds, book)}{_catch(odds)}. ",
            f"Caught {show_chance(odds.caught_chance)}. Escapes: out of sight ",
            Figure("out_of_sight_chance", show_chance(odds.out_of_sight_chance)),
            f", {end} ",
            Figure("escaped_chance", show_chance(odds.escaped_chance)),
            ".",
        ],
        data,
        working,
        list(_notes(pursuit, odds, book)),
        [_by_hour(odds, len(pursuit.played))],
    )


def _gain(inputs: ChaseFile, pursuit: Pursuit, book: Rulebook) -> str:
    """Says who had the better of the last hour, if one has been played."""
    if not pursuit.played:
        return ""
    if not (closed := pursuit._replace(played=pursuit.played[:-1]).gap_nm - pursuit.gap_nm):
        return "The gap held. "
    who = Sides.of(inputs).who("pursuer" if closed > 0 else "quarry")
    return f"{capitalised(who)} gained {show_gap(inputs, abs(closed), book)}. "


def _pace(pursuit: Pursuit, sides: Sides, odds: ChaseOdds, book: Rulebook) -> str:
    causes = {sides.ship(side): pursuit.why_still(side, book) for side in SIDES}
    if still := [f"{ship} {cause}" for ship, cause in causes.items() if cause]:
        return capitalised(", and ".join(still))
    if not odds.closing_knots:
        return "Neither ship gains on average"
    faster = sides.ship("pursuer" if odds.closing_knots > 0 else "quarry")
    return f"{capitalised(faster)} is {show_knots(abs(odds.closing_knots))} faster"


def _catch(odds: ChaseOdds) -> str:
    if not odds.likely_hour or odds.caught_chance < 0.01:
        return ""
    catch = "the catch" if odds.caught_chance > ALL_BUT_SETTLED else "a catch, if any,"
    return f"; {catch} likely comes by hour {odds.likely_hour}"


def _notes(pursuit: Pursuit, odds: ChaseOdds, book: Rulebook) -> Iterator[Note]:
    chase = pursuit.chase
    if not chase.rolls_storms:
        yield from storm_notes(force_of(chase.wind_knots, book), book)
    if not odds.dice_matter and pursuit.moving(book):
        both_move = min(odds.quarry_knots, odds.pursuer_knots) >= HARDLY_MOVING_KNOTS
        cause = "Both ships are at their top speed" if both_move else "Neither ship can do better"
        text = (
            f"{cause} in this wind on almost any roll. "
            "Only a manoeuvre, a Charm or a change of wind is likely to change how it ends."
        )
        yield Note("chase.manoeuvres", "The rolls hardly matter", text)


def _by_hour(odds: ChaseOdds, hours_played: int) -> Table:
    ended = list(map(sum, zip(odds.caught_by_hour, odds.out_of_sight_by_hour, strict=True)))
    last = next((n for n, share in enumerate(ended, 1) if share > ALL_BUT_SETTLED), len(ended))
    step = ceil((last - hours_played) / MOST_ROWS)
    rows: list[list[Cell]] = [
        [
            f"Hour {hour}" if hours_played else show_hours(hour),
            Bar(show_chance(odds.caught_by_hour[hour - 1]), odds.caught_by_hour[hour - 1]),
            show_chance(odds.out_of_sight_by_hour[hour - 1]),
        ]
        for hour in [*range(hours_played + step, last, step), last]
    ]
    return Table("By the end of each hour", ["After", "Caught", "Out of sight"], rows)


def _steps(inputs: ChaseFile, pursuit: Pursuit, odds: ChaseOdds, book: Rulebook) -> Iterator[Step]:
    chase, hours = pursuit.chase, len(pursuit.played)
    yield Step("sea.wind", f"The wind is {describe_wind(chase.wind_knots, book)}.")
    if storm := chase.storm_difficulty(book):
        yield Step("chase.storm", f"A ship that misses difficulty {storm} makes no way that hour.")
    for side, knots in zip(SIDES, [odds.quarry_knots, odds.pursuer_knots], strict=True):
        runner = pursuit.runner(side, book)
        yield from vessel_steps((inputs.quarry if side == "quarry" else inputs.pursuer).plain, book)
        ship, captain, difficulty, model, _ = runner.sailing
        named = f"{capitalised(Sides.of(inputs).ship(side))}, rating {ship.rating},"
        if cause := pursuit.why_still(side, book):
            yield Step("sea.hove_to", f"{named} {cause}, and makes no way.")
            continue
        text = f"{named} rolls {captain.pool_words()}"
        if difficulty and model == "2":
            text += f" at difficulty {difficulty}"
        if rowing := chase.rows(runner, hours, book):
            text += ", takes the faster of oars and sail,"
        rule = "chase.galleys" if rowing else "sea.efficiency"
        yield Step(rule, f"{text} and averages {show_knots(knots)}.")
    ruler, nm = inputs.lead.ruler, miles_in("nm", book)
    gap = f"is {show_gap(inputs, pursuit.gap_nm, book)} after {show_hours(hours)}"
    sight = ruler.show_both(odds.sight_miles, book)
    start = f"starts at {ruler.show_both(chase.lead_nm * nm, book)}"
    yield Step(
        "chase.hour",
        f"The gap {gap if hours else start}, and changes each hour by the difference in speed.",
    )
    yield Step(
        "chase.ending",
        f"The ship ahead is caught at a gap of 0, out of sight beyond {sight}, "
        f"and has escaped after {show_hours(chase.hours)}. The odds cover every way the dice can "
        "fall, with no manoeuvre.",
    )


CALCULATOR = Calculator(
    "chase",
    ChaseFile,
    solve,
    report,
    chase_form,
    opens_with="a-close-chase",
    view=View(CHASE, VERBS, EDITS, mends=True),
    file="chase",
)
