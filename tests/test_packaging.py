"""The package away from the checkout, and the build as a fork would run it."""

import ast
import json
import shutil
import subprocess
import sys
import zipfile

import pytest
from uv import find_uv_bin

from site_overrides.steps.paths import ENGINE, NODE_MODULES, PROJECT
from tests.harness import engine_megabytes

IMPORT_ALL = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [engine, ...modules] = process.argv.slice(1);
const pyodide = await loadPyodide({ stdLibURL: `${engine}/python_stdlib.zip` });
pyodide.FS.writeFile("/travelrules.zip", readFileSync(`${engine}/travelrules.zip`));
pyodide.pyimport("sys").path.insert(0, "/travelrules.zip");
try {
  for (const name of modules) pyodide.pyimport(name);
  pyodide.pyimport("fractions").Fraction(1, 0);
} catch (error) {
  console.log(error.message);
}
"""


def run(*command, cwd):
    return subprocess.run(
        command, cwd=cwd, check=True, capture_output=True, encoding="utf-8"
    ).stdout


@pytest.fixture
def copy(tmp_path):
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=PROJECT)
    for name in listed.splitlines():
        if (PROJECT / name).is_file():
            (tmp_path / "copy" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, tmp_path / "copy" / name)
    return tmp_path / "copy"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_package_runs_its_commands(source, copy, tmp_path):
    uv = find_uv_bin()
    if source == "wheel":
        run(uv, "build", "--wheel", "--out-dir", tmp_path, cwd=copy)
        [requirement] = tmp_path.glob("*.whl")
    else:
        run("git", "init", cwd=copy)
        run("git", "add", ".", cwd=copy)
        run(
            "git",
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.org",
            "commit",
            "-m.",
            cwd=copy,
        )
        requirement = f"git+{copy.as_uri()}"
    run(uv, "venv", "--python", sys.executable, cwd=tmp_path)
    run(uv, "pip", "install", "--python", tmp_path / ".venv", requirement, cwd=tmp_path)
    shutil.rmtree(copy)
    [command] = (tmp_path / ".venv").glob("*/travelrules*")
    assert json.loads(run(command, "sail", "--successes=5", "--json", cwd=tmp_path))["knots"] == 4


def test_a_wrong_expectation_fails_the_site_build(copy):
    shutil.copytree(ENGINE, copy / "build/engine")
    (copy / "node_modules").symlink_to(NODE_MODULES)
    examples = copy / "travelrules/data/examples.yaml"
    examples.write_text(examples.read_text("utf-8").replace("knots: 6.6", "knots: 7"), "utf-8")
    with pytest.raises(subprocess.CalledProcessError) as failed:
        run(sys.executable, "-m", "site_overrides.steps.build", cwd=copy)
    assert "lintha-beat: knots is 6.6, not 7" in failed.value.stderr


@pytest.mark.parametrize("name", ["python_stdlib.zip", "travelrules.zip"])
def test_the_archives_are_precompiled_and_carry_no_time_or_path(name):
    with zipfile.ZipFile(ENGINE / name) as archive:
        assert {entry.filename.rpartition(".")[2] for entry in archive.infolist()} == {"pyc"}
        assert len({entry.date_time for entry in archive.infolist()}) == 1
        for entry in archive.infolist():
            assert str(PROJECT).encode() not in archive.read(entry)


def test_the_trimmed_library_has_all_that_the_package_imports_and_can_print_a_traceback():
    with zipfile.ZipFile(ENGINE / "travelrules.zip") as archive:
        shipped = [name.removesuffix("c") for name in archive.namelist()]
    # From the source, since an import inside a function runs only when that is called.
    nodes = [
        node
        for name in shipped
        if name.startswith("travelrules/")
        for node in ast.walk(ast.parse((PROJECT / name).read_bytes()))
    ]
    modules = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    modules |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    # The package loads this one only when a program asks for it.
    modules.discard("travelrules.api")
    printed = run(
        "node", "--input-type=module", "--eval", IMPORT_ALL, ENGINE, *modules, cwd=PROJECT
    )
    assert printed.startswith("Traceback")
    assert printed.strip().endswith("ZeroDivisionError: Fraction(1, 0)")


def test_the_engine_weighs_under_5_2_mb():
    assert engine_megabytes() <= 5.2
