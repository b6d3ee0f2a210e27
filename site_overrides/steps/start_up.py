"""Shipped as the browser's `sitecustomize`, so it runs before Pyodide's own imports."""

import gc
import sys
import zipimport
from collections import UserString
from types import ModuleType, SimpleNamespace


def _filename(importer: zipimport.zipimporter, name: str) -> str:
    ending = "/__init__.pyc" if importer.is_package(name) else ".pyc"
    return f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}{ending}"


# To learn a module's file name, zipimport unpacks it, and then does so again to run it. That is
# to tell source from bytecode, and these archives hold only bytecode.
zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]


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
