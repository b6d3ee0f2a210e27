"""The manual's snippets are run by `conftest.py`. This checks the files that it names."""

import re
import subprocess

from site_overrides.steps.paths import PROJECT


def test_every_file_that_the_architecture_page_names_exists():
    tracked = subprocess.check_output(["git", "ls-files"], cwd=PROJECT, text=True).split()
    page = (PROJECT / "docs/manual/architecture.md").read_text(encoding="utf-8")
    named = re.findall(r"`([\w/-]+(?:/|\.(?:py|js|md|txt|yaml|yml)))`", page)
    assert len(named) > 50
    assert [name for name in named if not any(f"/{name}" in f"/{at}" for at in tracked)] == []
