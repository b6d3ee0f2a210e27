"""Shipped as the browser's `sitecustomize`, so it runs before Pyodide's own imports."""

import gc
import marshal
import struct
import sys
import typing
from collections import UserString, _tuplegetter  # type: ignore[attr-defined]
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import Any, Self

ZIP_HEADER = struct.Struct("<4s18xIH2x")
"""What stands before each file in an archive: a signature, its size and its name's length."""
BYTECODE_HEADER_BYTES = 16


@cache
def _files_in(archive: str) -> dict[str, memoryview]:
    """Indexes an archive that `bundle.py` wrote, whose files are stored plainly and in a row."""
    with open(archive, "rb") as file:  # noqa: PTH123 - pathlib is slow to import.
        rest = memoryview(file.read())
    files: dict[str, memoryview] = {}
    while True:
        signature, size, name_length = ZIP_HEADER.unpack_from(rest)
        if signature != b"PK\3\4":
            return files
        start = ZIP_HEADER.size + name_length
        files[str(rest[ZIP_HEADER.size : start], "ascii")] = rest[start : start + size]
        rest = rest[start + size :]


class _Importer:
    """Imports bytecode from the archives. `zipimport` is far more general, and far slower."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for archive in sys.path:
            for path in (f"{stem}.pyc", f"{stem}/__init__.pyc") if archive.endswith(".zip") else ():
                if bytecode := _files_in(archive).get(path):
                    spec = ModuleSpec(
                        name,
                        self,  # type: ignore[arg-type]
                        origin=f"{archive}/{path}",
                        loader_state=bytecode[BYTECODE_HEADER_BYTES:],
                        is_package=path.endswith("/__init__.pyc"),
                    )
                    spec.has_location = True
                    return spec
        return None

    def create_module(self, _: ModuleSpec) -> None:
        """Asks for an ordinary module."""

    def exec_module(self, module: Any) -> None:
        exec(marshal.loads(module.__spec__.loader_state), vars(module))


sys.meta_path.insert(0, _Importer())


class _NamedTuple(tuple[Any, ...]):
    """The methods of a named tuple, which the standard library makes afresh for each class."""

    __slots__ = ()
    _fields: tuple[str, ...]

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:
        return cls(*values)

    def _replace(self, /, **changes: object) -> Self:
        made = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)}")
        return made

    def _asdict(self) -> dict[str, object]:
        return dict(zip(self._fields, self, strict=True))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"


@cache
def _constructor(fields: int) -> FunctionType:
    """Compiles one constructor for all the named tuples of a length, to be given their names."""
    names = "".join(f"_{each}," for each in range(fields))
    source = f"lambda _cls, {names}: _tuple_new(_cls, ({names}))"
    made: FunctionType = eval(source, {"_tuple_new": tuple.__new__})
    return made


def _named_tuple(_: type, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> type:
    """Makes a `NamedTuple` class without the checks, which the tests and mypy have passed."""
    annotate = body.pop("__annotate_func__", None)
    fields = tuple(annotate(1)) if annotate else ()
    defaults = {each: body[each] for each in fields if each in body}
    model = _constructor(len(fields))
    code = model.__code__.replace(co_varnames=("_cls", *fields))
    body |= {each: _tuplegetter(index, None) for index, each in enumerate(fields)}
    body |= {
        "__new__": FunctionType(code, model.__globals__, name, tuple(defaults.values())),
        "__slots__": (),
        "__match_args__": fields,
        "_fields": fields,
        "_field_defaults": defaults,
    }
    return type(name, (_NamedTuple, *bases[1:]), body)


# A page makes hundreds of named tuples, and nothing reads a type as it runs. With these three,
# `typing` has no need of `annotationlib` and `ast`.
typing.NamedTupleMeta.__new__ = _named_tuple  # type: ignore[attr-defined]
typing._TypedDictMeta.__new__ = lambda *_, **__: dict  # type: ignore[attr-defined]
typing._make_forward_ref = lambda name, **_: name  # type: ignore[attr-defined]


def _stand_in(name: str, **attributes: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(attributes)


def _nothing(*_: object) -> None:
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


def _evaluate(source: str, names: dict[str, object] | None = None) -> object:
    """Runs one of the lines that Pyodide starts with, such as `import builtins; builtins`."""
    statement, _, expression = source.rpartition("; ")
    exec(statement, names := names or {})
    return eval(expression, names)


# It also prepares to run and inspect source code, and to call JavaScript. Here JavaScript only
# imports a module and calls it.
_stand_in("_pyodide._base", eval_code=_evaluate, pyimport_impl=import_module)
_stand_in("_pyodide.docstring", get_cmeth_docstring=lambda function: "")
_stand_in("_pyodide.jsbind", no_default=None, default_signature=None)
_stand_in("pyodide.code")
_stand_in("inspect", iscoroutinefunction=_nothing)
# Without this module, the interpreter prints a traceback by itself.
_stand_in("traceback", print_exception=sys.__excepthook__)

# Imports leave little garbage. The engine turns collection back on with its first answer.
gc.disable()
