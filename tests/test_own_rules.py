"""What a fork with its own numbers gets from the test suite."""

import os
import shutil
import subprocess
import sys

import pytest

from tests import own_rules

SUITE = """
import os

def test_a_standard_answer():
    assert 4.4 == 4

def test_the_code():
    assert "BUG" not in os.environ
"""


@pytest.fixture
def run_fork(tmp_path):
    shutil.copy(own_rules.__file__, tmp_path / "conftest.py")
    (tmp_path / "test_fork.py").write_text(SUITE)

    def run(*arguments, **variables):
        environment = os.environ | {"OWN_RULES": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        done = subprocess.run(
            [sys.executable, "-m", "pytest", *arguments],
            cwd=tmp_path,
            env=environment | variables,
            capture_output=True,
            encoding="utf-8",
        )
        return done.stdout

    return run


def test_no_means_no(run_fork):
    assert "1 failed, 1 passed" in run_fork(OWN_RULES="no")


def test_without_a_list_every_test_runs_and_the_differences_are_named(run_fork):
    printed = run_fork(OWN_RULES="yes")
    assert "1 passed, 1 xfailed" in printed
    assert "test_fork.py::test_a_standard_answer" in printed
    assert "--record-own-rules" in printed


def test_once_recorded_any_other_failure_counts(run_fork):
    run_fork("--record-own-rules")
    assert "1 passed, 1 xfailed" in run_fork()
    assert "1 failed, 1 xfailed" in run_fork(OWN_RULES="yes", BUG="1")
