"""Prints each measure beside its target. Name `odds` or `browser` to run only that half."""

import os
import platform
import sys

from tests.benchmarks import browser, odds

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
missed = 0
for half in (odds, browser):
    if sys.argv[1:] and half.__name__.rpartition(".")[2] not in sys.argv[1:]:
        continue
    for name, value, relation, target, detail in half.measure():
        met = value <= target if relation == "<=" else value >= target
        missed += not met
        verdict = "ok" if met else "MISSED"
        print(f"{name:<52}{value:>8.3g} {relation} {target:<6}{verdict:<8}{detail}", flush=True)
print(f"{missed} targets missed")
