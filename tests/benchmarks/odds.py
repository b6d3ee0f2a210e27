"""Arrival odds against icepool, against distance, and against memory."""

import json
import subprocess
import time
from itertools import accumulate
from pathlib import Path
from statistics import median

from site_overrides.paths import ENGINE
from tests.benchmarks.icepool_peer import arrived_by_tenth
from travelrules.formats.files import standard_rules
from travelrules.journeys.arrival import compute_leg
from travelrules.journeys.legs import MOST_LEGS, SeaLeg
from travelrules.odds.slow import finish
from travelrules.rules.dice import pool_odds
from travelrules.rules.units import LONGEST_LEG_MILES

BOOK = standard_rules()
ROUNDS = 5


def leg(nm, climate):
    return SeaLeg.read({"kind": "sail", "distance": f"{nm} nm", "climate": climate}, BOOK)


def ours(sea_leg):
    pool_odds.cache_clear()
    return finish(compute_leg(sea_leg, BOOK))


def race(*jobs):
    """Median seconds for each job. They take turns, so that a busy moment slows them alike."""
    times = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for (job, repeats), seconds in zip(jobs, times, strict=True):
            start = time.perf_counter()
            for _ in range(repeats):
                job()
            seconds.append((time.perf_counter() - start) / repeats)
    return map(median, times)


def against_icepool(nm, climate, target):
    sea_leg = leg(nm, climate)
    tenths = ours(sea_leg).tenths
    arrived = [0] * (tenths.first - 1) + list(accumulate(tenths.chances()))
    gap = max(abs(a - b) for a, b in zip(arrived, arrived_by_tenth(sea_leg, BOOK), strict=False))
    assert gap < 0.005, "the two sides must compute the same odds"
    mine, theirs = race((lambda: ours(sea_leg), 20), (lambda: arrived_by_tenth(sea_leg, BOOK), 1))
    detail = f"{mine * 1000:.1f} ms against {theirs * 1000:.0f} ms; odds within {gap:.1g}"
    return f"Times as fast as icepool, {nm} nm {climate}", theirs / mine, ">=", target, detail


def tenfold(nm, climate):
    near, far = race((lambda: ours(leg(nm, climate)), 10), (lambda: ours(leg(nm * 10, climate)), 1))
    detail = f"{near * 1000:.1f} ms, then {far * 1000:.1f} ms"
    return f"Cost of ten times {nm} nm {climate}", far / near, "<=", 20, detail


def largest_voyage():
    # Each leg differs, so none is served from the cache.
    leg_inputs = {"kind": "sail", "climate": "stormy", "current": "1.3", "multiplier": "1.37"}
    fields = {
        f"legs.{number}.{name}": text
        for number in range(1, MOST_LEGS + 1)
        for name, text in {**leg_inputs, "distance": str(LONGEST_LEG_MILES + 1 - number)}.items()
    }
    script = Path(__file__).with_name("memory.js")
    request = json.dumps({"view": "voyage", "root": "", "fields": fields})
    output = subprocess.run(["node", script, ENGINE, request], check=True, capture_output=True)
    megabytes, seconds = json.loads(output.stdout)
    return "Pyodide's memory for the largest voyage, MB", megabytes, "<=", 300, f"{seconds:.0f} s"


def measure():
    yield against_icepool(3000, "steady", 5)
    yield against_icepool(1000, "open-sea", 200)
    for climate in ("steady", "open-sea"):
        yield from (tenfold(nm, climate) for nm in (300, 1000, 4300))
    yield largest_voyage()
