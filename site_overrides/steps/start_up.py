"""Shipped as the browser's `sitecustomize`, so it runs before Pyodide's own imports."""

import collections
import gc
import sys
import zipimport
from collections import UserString
from functools import cache
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

ZIP_HEADER_BYTES = 30


def _filename(importer: zipimport.zipimporter, name: str) -> str:
    ending = "/__init__.pyc" if importer.is_package(name) else ".pyc"
    return f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}{ending}"


# To learn a module's file name, zipimport unpacks it, and then does so again to run it. That is
# to tell source from bytecode, and these archives hold only bytecode.
zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]


@cache
def _contents(archive: str) -> bytes:
    with open(archive, "rb") as file:  # noqa: PTH123 - pathlib is slow to import.
        return file.read()


def _data(archive: str, entry: tuple[Any, ...]) -> bytes:
    path, _, size, _, header, *_ = entry
    start = header + ZIP_HEADER_BYTES + len(path.removeprefix(f"{archive}/"))
    return _contents(archive)[start : start + size]


# It also opens the archive again for each module. These are stored plainly, so a slice will do.
zipimport._get_data = _data  # type: ignore[attr-defined]


@cache
def _constructor(fields: int) -> FunctionType:
    names = "".join(f"_{each}," for each in range(fields))
    made: FunctionType = eval(f"lambda _cls, {names}: _tuple_new(_cls, ({names}))")
    return made


def _renamed_constructor(source: str, namespace: dict[str, object]) -> FunctionType:
    names = source.removeprefix("lambda ").partition(":")[0].replace(",", " ").split()
    code = _constructor(len(names) - 1).__code__
    return FunctionType(code.replace(co_varnames=tuple(map(sys.intern, names))), namespace)


# Each named tuple compiles a constructor, and those of one length differ only in their names.
collections.eval = _renamed_constructor  # type: ignore[attr-defined]


def _stand_in(name: str, **attributes: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(attributes)


def _nothing() -> None:
    pass


# Pyodide sets up an event loop and a package installer, which are slow to import and large.
# Nothing here awaits or installs, so it is given only the names that it looks up.
_stand_in("asyncio", get_event_loop=_nothing, ensure_future=_nothing)
_stand_in("pyodide.webloop", _initialize_event_loop=_nothing)
_stand_in(
    "pyodide._package_loader",
    SITE_PACKAGES=UserString("/lib"),
    DSO_DIR=UserString("/lib"),
    init_loaded_packages=_nothing,
)
# Only a host's name is checked with this, and the links here are all queries.
_stand_in("ipaddress")


class _NoColours:
    def __getattr__(self, part: str) -> str:
        return ""


# Tracebacks go to the console uncoloured, and building the colour themes is the slowest import.
_stand_in(
    "_colorize",
    can_colorize=lambda file: False,
    get_theme=lambda **_: SimpleNamespace(traceback=_NoColours()),
)

# Imports leave little garbage. The engine turns collection back on with its first answer.
gc.disable()
