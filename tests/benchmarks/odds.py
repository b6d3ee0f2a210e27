"""Arrival odds against icepool, and at the limits."""

import json
import random
import subprocess
import time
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
    """Compute a leg's odds with every cache cleared, since icepool has none."""
    for cached in CACHES:
        cached.cache_clear()
    return finish(compute_leg(sea_leg, None, "alone", BOOK))


def race(*jobs):
    """Return each job's median seconds. They take turns, so a busy moment slows them alike."""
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
        f"{mine * 1000:.1f} ms ({sums_alone * 1000:.1f} with the days cached)"
        f" against {theirs * 1000:.0f} ms; odds within {gap:.1g}"
    )
    return f"Times as fast as icepool, {nm} nm {climate}", theirs / mine, ">=", target, detail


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
    used = in_node(ENGINE, request)
    detail = f"in {used['seconds']:.1f} s under Node"
    return "Pyodide's memory for the largest voyage, MB", used["megabytes"], "<=", 64, detail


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
    """Yield one slow input of each kind that the promise of accuracy leaves out."""
    rowed = {"kind": "galley", "ship": "bireme", "crew": "tireless", "anchor": True}
    always = {"voyage.weather.holds": 10}
    nearly_always = {"voyage.weather.die": 100, "voyage.weather.holds": 99}
    voyages = {
        "5 legs of years": (varied_legs(5, LONGEST_LEG_MILES, **rowed, multiplier=0.1), {}),
        "50 legs, a wind that always holds": (varied_legs(50, 9000, pool=18), always),
        "50 rowed, a wind that holds 99 in 100": (varied_legs(50, 9000, **rowed), nearly_always),
    }
    for name, (legs, house) in voyages.items():
        rival = {"legs": [each | {"distance": each["distance"] - 1} for each in legs]}
        yield name, "voyage", {"legs": legs, "rival": rival, "house": house, "advice": True}
    far = {"days": 425, "from": "Nexus", "climate": "stormy", "multiplier": 0.1}
    far |= {"hull": "bireme", "crew": "tireless", "house": nearly_always}
    yield "how far in 425 days", "trip", far


def at_the_limits():
    for name, calculator, inputs in slowest_inputs():
        start = time.process_time()
        travelrules.explain(calculator, **inputs)
        yield f"CPU seconds: {name}", time.process_time() - start, "<=", 30, ""


def measure():
    yield against_icepool(3000, "steady", 30)
    yield against_icepool(1000, "open-sea", 600)
    yield from at_the_limits()
    yield largest_voyage()
