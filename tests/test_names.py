"""One meaning for each name."""

import ast
import re
from collections import defaultdict

from site_overrides.steps.paths import PROJECT

PACKAGE = PROJECT / "travelrules"
TYPE_NAME = re.compile(r"[A-Z]+[a-z]")


def declared_in(path):
    """Its classes, type aliases and type variables."""
    for node in ast.parse(path.read_bytes()).body:
        match node:
            case ast.ClassDef(name):
                yield name
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                if TYPE_NAME.match(name):
                    yield name


def test_no_class_or_alias_has_the_name_of_another():
    modules = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for name in declared_in(path):
            modules[name].append(path.relative_to(PACKAGE).as_posix())
    assert "Rulebook" in modules
    assert {name: paths for name, paths in modules.items() if len(paths) > 1} == {}
