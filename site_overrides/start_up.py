"""Shipped as the browser's `sitecustomize`, so it runs before Pyodide's own imports."""

import gc
import zipimport


def _filename(importer: zipimport.zipimporter, name: str) -> str:
    ending = "/__init__.pyc" if importer.is_package(name) else ".pyc"
    return f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}{ending}"


# To learn a module's file name, zipimport unpacks it, and then does so again to run it. That is
# to tell source from bytecode, and these archives hold only bytecode.
zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign, assignment]

# Imports leave little garbage. The engine turns collection back on with its first answer.
gc.disable()
