"""Prints each measure beside its target. Give names to run only those measures."""

import argparse
import os
import platform
from itertools import chain

from tests.benchmarks import browser, odds

NAMES = ["odds", "browser", *browser.MEASURES]

parser = argparse.ArgumentParser(prog="noxfile.py -s bench --", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
parser.add_argument("--rounds", type=int, default=5, help="starts to take the median of")
parser.add_argument("--pages", nargs="+", choices=browser.PAGES, default=list(browser.PAGES))
options = parser.parse_args()
if unknown := set(options.names) - set(NAMES):
    parser.error(f"no measure is called {', '.join(unknown)}; choose from {', '.join(NAMES)}")
names = options.names or ["odds", "browser"]
in_browser = [name for name in browser.MEASURES if name in names or "browser" in names]

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
missed = 0
for name, value, relation, target, detail in chain(
    odds.measure() if "odds" in names else [],
    browser.measure(in_browser, options.pages, options.rounds) if in_browser else [],
):
    if target is None:
        print(f"{name:<52}{value:>8.3g}{'':<18}{detail}", flush=True)
        continue
    met = value <= target if relation == "<=" else value >= target
    missed += not met
    verdict = "ok" if met else "MISSED"
    print(f"{name:<52}{value:>8.3g} {relation} {target:<6}{verdict:<8}{detail}", flush=True)
print(f"{missed} targets missed")
