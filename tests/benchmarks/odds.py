"""Arrival odds against icepool, against distance, and at the limits."""

import json
import random
import subprocess
import time
from itertools import product
from pathlib import Path
from statistics import median

import travelrules
from site_overrides.steps.paths import ENGINE
from tests.benchmarks.icepool_peer import arrived_by_tenth
from travelrules.formats import links
from travelrules.formats.files import standard_rules
from travelrules.journeys import prospects
from travelrules.journeys.leg_odds import compute_leg
from travelrules.journeys.lengths import LONGEST_LEG_MILES
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.odds.slow import finish
from travelrules.rules import dice, sailing

BOOK = standard_rules()
ROUNDS = 5
PYODIDE_ROUNDS = 3
CACHES = [
    each
    for module in (dice, sailing, prospects)
    for each in vars(module).values()
    if hasattr(each, "cache_clear")
]


def leg(nm, climate):
    inputs = {"kind": "sail", "distance": f"{nm} nm", "climate": climate}
    return travelrules.voyage(legs=[inputs]).legs[0].leg


def ours(sea_leg):
    """From the rules up, as icepool must."""
    for cached in CACHES:
        cached.cache_clear()
    return finish(compute_leg(sea_leg, None, "alone", BOOK))


def race(*jobs):
    """Median seconds for each job. They take turns, so that a busy moment slows them alike."""
    times = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for (job, repeats), seconds in zip(jobs, times, strict=True):
            start = time.process_time()
            for _ in range(repeats):
                job()
            seconds.append((time.process_time() - start) / repeats)
    return map(median, times)


def against_icepool(nm, climate, target):
    sea_leg = leg(nm, climate)
    tenths = ours(sea_leg).tenths
    exact = enumerate(arrived_by_tenth(sea_leg, BOOK), 1)
    gap = max(abs(tenths.chance_by(tenth) - chance) for tenth, chance in exact)
    assert gap < 0.005, "the two sides must compute the same odds"
    mine, sums_alone, theirs = race(
        (lambda: ours(sea_leg), 20),
        (lambda: finish(compute_leg(sea_leg, None, "alone", BOOK)), 20),
        (lambda: arrived_by_tenth(sea_leg, BOOK), 1),
    )
    detail = (
        f"{mine * 1000:.1f} ms ({sums_alone * 1000:.1f} with the days remembered)"
        f" against {theirs * 1000:.0f} ms; odds within {gap:.1g}"
    )
    return f"Times as fast as icepool, {nm} nm {climate}", theirs / mine, ">=", target, detail


def tenfold(nm, climate):
    near_leg, far_leg = leg(nm, climate), leg(nm * 10, climate)
    near, far = race((lambda: ours(near_leg), 10), (lambda: ours(far_leg), 3))
    detail = f"{near * 1000:.1f} ms, then {far * 1000:.1f} ms"
    return f"Cost of ten times {nm} nm {climate}", far / near, "<=", 10, detail


def in_node(*arguments):
    script = Path(__file__).with_name("memory.js")
    output = subprocess.run(["node", script, *arguments], check=True, capture_output=True)
    return json.loads(output.stdout)


def largest_voyage():
    # Each leg differs, so none is served from the cache.
    leg_inputs = {"kind": "sail", "climate": "stormy", "current": "1.3", "multiplier": "1.37"}
    legs = [{**leg_inputs, "distance": str(LONGEST_LEG_MILES - each)} for each in range(MOST_LEGS)]
    link = links.packed_query("voyage", {"legs": legs}, BOOK)
    request = json.dumps({"view": "voyage", "root": "", "link": link})
    runs = [(in_node(), in_node(ENGINE, request)) for _ in range(PYODIDE_ROUNDS)]
    stock = median(start_up["seconds"] for start_up, _ in runs)
    seconds = median(voyage["seconds"] for _, voyage in runs)
    detail = f"{seconds:.1f} s against {stock:.1f} s, both under Node"
    yield "The largest voyage, to stock Pyodide's start-up", seconds / stock, "<=", 2, detail
    megabytes = max(voyage["megabytes"] for _, voyage in runs)
    yield "Pyodide's memory for the largest voyage, MB", megabytes, "<=", 64, ""


def varied_legs(count, miles, **inputs):
    luck = random.Random(1)
    return [
        {
            "kind": "sail",
            "climate": "stormy",
            "distance": round(miles * luck.uniform(0.1, 1), 1),
            "pool": luck.randint(3, 14),
            "rating": luck.randint(1, 4),
            "current": luck.choice([0, 0.5, 1.3]),
            "multiplier": luck.choice([1, 1.1, 1.37]),
        }
        | inputs
        for _ in range(count)
    ]


def slowest_inputs():
    """The worst of each kind that a seeded search of the inputs found."""
    crawl = {"kind": "sail", "distance": 40_000, "climate": "stormy", "multiplier": 0.1}
    rowed = {"kind": "galley", "ship": "bireme", "crew": "tireless"}
    upstream = {"climate": "open-sea", "current": 1.3, "direction": "upstream", "anchor": True}
    nearly_fixed = [
        rowed | upstream | {"pool": 25, "distance": 4500 + 31.7 * each} for each in range(50)
    ]
    galley = {"ship": "trireme", "multiplier": 0.1, "rating": 2, "pool": 14}
    better = galley | {"pool": 15}
    years = [
        {"kind": "galley", "current": 0.2, "anchor": True, "distance": miles}
        for miles in (45_196.4, 37_600, 30_000, 28_000, 26_000)
    ]
    drifting = [
        crawl
        | {"distance": 400 + 7 * n, "current": round(0.1 + 0.013 * n, 3), "pool": 6 + n % 19}
        | {"multiplier": round(0.3 + 0.011 * n, 3)}
        for n in range(50)
    ]
    voyages = {
        "50 in odd currents, a rival": {"legs": drifting, "rival": {"vessel": {"rating": 2}}},
        "50 nearly fixed runs": {"legs": nearly_fixed},
        "a stormy crawl": {"legs": [crawl]},
        "50 stormy legs": {"legs": varied_legs(50, 9000)},
        "50 short ones, a rival": {"legs": varied_legs(50, 900), "rival": {}, "deadline": 300},
        "50 rowed in storms": {"legs": varied_legs(50, 12, **rowed, multiplier=0.001, current=0)},
        "50 rowed, 25 dice": {"legs": varied_legs(50, 9000, **rowed, pool=25, anchor=True)},
        "years at the oars": {"legs": years, "vessel": galley, "rival": {"vessel": better}},
        "weather that holds": {
            "legs": [crawl | {"pool": 14}],
            "house": {"voyage.weather.holds": 10},
        },
    }
    always = {"voyage.weather.holds": 10}
    nearly_always = {"voyage.weather.die": 100, "voyage.weather.holds": 99}
    holds = {"always": always, "99 days in 100": nearly_always}
    feeble = {"pool": 18, "rating": 1, "multiplier": 0.1, "current": 0}
    long_legs = {
        "50 of the longest legs": varied_legs(50, LONGEST_LEG_MILES),
        "50 crawls": varied_legs(50, LONGEST_LEG_MILES, **feeble),
        "50 rowed legs": varied_legs(50, 9000, **rowed, pool=25, anchor=True),
    }
    for (often, house), (name, legs) in product(holds.items(), long_legs.items()):
        inputs = {"legs": legs, "rival": {}, "house": house}
        voyages[f"{name}, a rival, weather that holds {often}"] = inputs
    voyages["50 crawls, a feeble rival, weather that holds 99 days in 100"] = {
        "legs": [
            {"kind": "sail", "climate": "stormy", "distance": 30_491.6 + n} for n in range(50)
        ],
        "vessel": (vessel := {"pool": 18, "rating": 1, "multiplier": 0.1}),
        "rival": {"vessel": vessel | {"pool": 19}},
        "house": nearly_always,
    }
    for name, inputs in voyages.items():
        yield f"advice on {name}", "voyage", inputs | {"advice": True}
    far = {"days": 425, "from": "Nexus", "climate": "stormy", "multiplier": 0.1}
    far |= {"hull": "bireme", "crew": "tireless"}
    yield "how far in 425 days", "trip", far
    for often, house in holds.items():
        yield f"how far, in weather that holds {often}", "trip", far | {"house": house}


def at_the_limits():
    for name, calculator, inputs in slowest_inputs():
        start = time.process_time()
        travelrules.explain(calculator, **inputs)
        yield f"Processor seconds: {name}", time.process_time() - start, "<=", 10, ""


def measure():
    yield against_icepool(3000, "steady", 35)
    yield against_icepool(1000, "open-sea", 758)
    for climate in ("steady", "open-sea"):
        yield from (tenfold(nm, climate) for nm in (300, 1000, 4300))
    yield from at_the_limits()
    yield from largest_voyage()
