"""Packs the engine: Pyodide, a trimmed standard library and the package, all precompiled.

Run it with the Python that Pyodide has, since `pyodide py-compile` writes its host's bytecode.
"""

import ast
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path

import yaml

from site_overrides.steps.paths import ENGINE, NODE_MODULES, PROJECT, STEPS
from travelrules.formats.files import standard_rules
from travelrules.world.pathfinder import mesh_of

PYODIDE = NODE_MODULES / "pyodide"
UNCHANGED = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
COMMAND_LINE_ONLY = {"__main__.py", "api.py", "cli.py"}
ZIP_DATE = (2020, 1, 1, 0, 0, 0)
COMPILER_SETTINGS = {
    # No docstrings, asserts or column numbers,
    "PYTHONOPTIMIZE": "2",
    "PYTHONNODEBUGRANGES": "1",
    # and no time or hash order in the bytecode.
    "SOURCE_DATE_EPOCH": "1577836800",
    "PYTHONHASHSEED": "0",
}


def check_bytecode() -> None:
    script = (
        "const { loadPyodide } = await import('pyodide');"
        "console.log((await loadPyodide()).pyimport('importlib.util').MAGIC_NUMBER.hex())"
    )
    command = ["node", "--input-type=module", "--eval", script]
    theirs = subprocess.run(command, cwd=PROJECT, check=True, capture_output=True, text=True)
    if theirs.stdout.strip() != importlib.util.MAGIC_NUMBER.hex():
        sys.exit(f"Python {sys.version.split()[0]} does not write Pyodide's bytecode.")


def trimmed_stdlib() -> dict[str, bytes]:
    lines = (STEPS / "unused-stdlib.txt").read_text(encoding="utf-8").splitlines()
    unused = {name for line in lines for name in line.partition("#")[0].split()}
    kept_codecs = {name.removeprefix("+") for name in unused if name.startswith("+")}

    def wanted(path: str) -> bool:
        module = path.removesuffix(".py").replace("/", ".")
        parts = module.split(".")
        parents = {".".join(parts[:end]) for end in range(1, len(parts) + 1)}
        return path.endswith(".py") and (module in kept_codecs or not parents & unused)

    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stdlib:
        return {name: stdlib.read(name) for name in stdlib.namelist() if wanted(name)}


def package_sources() -> dict[str, bytes]:
    folders = [PROJECT / "travelrules", Path(yaml.__file__).parent]
    return {
        path.relative_to(folder.parent).as_posix(): without_types(path.read_bytes())
        for folder in folders
        for path in folder.rglob("*.py")
        if not (path.parent == folders[0] and path.name in COMMAND_LINE_ONLY)
    }


def without_types(source: bytes) -> bytes:
    """Returns a module without its type annotations, and with everything on the same lines.

    Python 3.14 compiles each function's into a second function, which nothing here calls, and works
    out each named tuple's as it is imported.
    """
    line_starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]
    edits = []
    for node in ast.walk(ast.parse(source)):
        kind = getattr(node, "annotation", None) or getattr(node, "returns", None)
        if kind:
            sign = b"->" if isinstance(node, ast.FunctionDef) else b":"
            start = source.rindex(sign, 0, line_starts[kind.lineno] + kind.col_offset)
            # A field exists only by having a type.
            stand_in = b": object" if isinstance(node, ast.AnnAssign) else b""
            edits.append((start, line_starts[kind.end_lineno] + kind.end_col_offset, stand_in))
    for start, end, stand_in in sorted(edits, reverse=True):
        line_breaks = b"\\\n" * source.count(b"\n", start, end)
        source = source[:start] + stand_in + line_breaks + source[end:]
    return source


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    """The same files always give the same bytes, so a deploy costs visitors no new download."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name, ZIP_DATE)
            entry.create_system = 3
            # The site gzips the archive whole, which is smaller and spares each import an inflate.
            archive.writestr(entry, files[name], zipfile.ZIP_STORED)


def precompile(name: str, sources: Mapping[str, bytes]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / name
        write_zip(archive, sources)
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(archive)]
        subprocess.run(command, check=True, env=os.environ | COMPILER_SETTINGS)
        with zipfile.ZipFile(archive) as compiled:
            write_zip(ENGINE / name, {each: compiled.read(each) for each in compiled.namelist()})


def pack_engine() -> None:
    check_bytecode()
    shutil.rmtree(ENGINE, ignore_errors=True)
    ENGINE.mkdir(parents=True)
    for name in UNCHANGED:
        shutil.copyfile(PYODIDE / name, ENGINE / name)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    (ENGINE / "pyodide-lock.json").write_text(json.dumps({**lock, "packages": {}}))
    # A fork's stored mesh may be stale, and a browser must never be left to make one.
    book = standard_rules()
    (ENGINE / "rules.json").write_text(book.with_data("mesh", mesh_of(book).written()).packed())
    start_up = {"sitecustomize.py": (STEPS / "start_up.py").read_bytes()}
    precompile("python_stdlib.zip", trimmed_stdlib() | start_up)
    precompile("travelrules.zip", package_sources())


if __name__ == "__main__":
    pack_engine()
