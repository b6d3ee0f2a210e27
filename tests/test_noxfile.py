"""What the sessions install before they run."""

from unittest.mock import Mock

import pytest

import noxfile
from tests.benchmarks.browser import MEASURES


def bench_installs_firefox(arguments, monkeypatch):
    monkeypatch.setattr(noxfile, "find_or_install_chromium", Mock())
    monkeypatch.setattr(noxfile, "find_or_install_firefox", install := Mock())
    noxfile.bench(Mock(posargs=arguments.split()))
    return install.called


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "--rounds 3",
        "--rounds=3",
        "--pages trip voyage",
        "--rounds 3 --pages trip",
        "odds browser",
        "--rounds 3 next-page-firefox",
    ],
)
def test_bench_installs_firefox_for_any_run_that_uses_it(arguments, monkeypatch):
    assert bench_installs_firefox(arguments, monkeypatch)


@pytest.mark.parametrize("name", ["odds", *MEASURES])
def test_only_a_measure_in_firefox_needs_it(name, monkeypatch):
    assert bench_installs_firefox(f"{name} --rounds 3", monkeypatch) == ("firefox" in name)
