"""Runs the snippets in the README and the docs.

A `pycon` block is a doctest. A `console` block's commands must print what follows them, where
`...` stands for anything. A `yaml` block that starts with `# name.yaml` is written to that file.
"""

import doctest
import os
import subprocess
import sys
from pathlib import Path

import pytest
from sybil import Sybil
from sybil.parsers.markdown import CodeBlockParser

pytest_plugins = ["tests.own_rules"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A page's snippets depend on each other, so one process runs them all."""
    for item in items:
        if item.path.suffix == ".md":
            item.add_marker(pytest.mark.xdist_group(item.nodeid.partition("::")[0]))


def write_file(example):
    name = example.parsed.splitlines()[0].removeprefix("# ")
    assert name.endswith(".yaml"), "start the block with its file's name"
    Path(name).write_text(example.parsed, "utf-8")


def run_commands(example):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for session in ("\n" + example.parsed).split("\n$ ")[1:]:
        command, _, expected = session.partition("\n")
        done = subprocess.run(
            command,
            shell=True,
            env=os.environ | {"PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(expected, done.stdout, flags), done.stdout


def run_python(example):
    test = doctest.DocTestParser().get_doctest(example.parsed, example.namespace, "", None, 0)
    report = []
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(
        test, out=report.append, clear_globs=False
    )
    assert result.attempted and not result.failed, "".join(report)
    example.namespace.update(test.globs)


@pytest.fixture(scope="module")
def scratch_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("snippets"))
        yield


pytest_collect_file = Sybil(
    parsers=[
        CodeBlockParser("yaml", write_file),
        CodeBlockParser("console", run_commands),
        CodeBlockParser("pycon", run_python),
    ],
    patterns=["*.md"],
    fixtures=["scratch_folder"],
).pytest()
