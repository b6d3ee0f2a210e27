"""A pytest plugin for forks that have changed the rules, and so some of the answers.

Every test still runs. Those listed in own-rules.txt may fail, and are reported as expected to.
"""

import os
from pathlib import Path

import pytest

LIST = Path(__file__).with_name("own-rules.txt")
REASON = "depends on the standard rules"
NO = {"", "no", "false", "off", "0"}


def pytest_addoption(parser):
    help = f"write the tests that fail under this fork's rules to tests/{LIST.name}"
    parser.addoption("--record-own-rules", action="store_true", help=help)


def pytest_configure(config):
    recording = config.getoption("record_own_rules")
    if recording or LIST.exists() or os.environ.get("OWN_RULES", "").strip().lower() not in NO:
        config.pluginmanager.register(OwnRules(recording))


def name(report):
    # In parallel runs, a test's group is added to its name.
    return report.nodeid.removesuffix("@" + report.nodeid.partition("::")[0])


class OwnRules:
    def __init__(self, recording):
        self.recording = recording
        self.listed = set(LIST.read_text("utf-8").splitlines()) if LIST.exists() else set()
        self.excuses_all = recording or not LIST.exists()
        self.ran, self.excused = set(), set()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self):
        report = yield
        if (
            report.failed
            and report.when == "call"
            and (self.excuses_all or name(report) in self.listed)
        ):
            report.outcome, report.wasxfail = "skipped", REASON
        return report

    def pytest_runtest_logreport(self, report):
        self.ran.add(name(report))
        if getattr(report, "wasxfail", "") == REASON:
            self.excused.add(name(report))

    def pytest_terminal_summary(self, terminalreporter):
        terminalreporter.section(f"{len(self.excused)} tests differ under this fork's own rules")
        for each in sorted(self.excused):
            terminalreporter.line(each)
        if self.recording:
            names = self.excused | (self.listed - self.ran)
            LIST.write_text("".join(f"{each}\n" for each in sorted(names)), "utf-8")
            terminalreporter.line(f"Commit tests/{LIST.name}. Any other failure will then count.")
        elif self.excuses_all:
            terminalreporter.line("No failure counts until you run with --record-own-rules.")
