"""Third-party notices, with the licence files of the very packages that the site ships."""

from importlib.metadata import distribution
from typing import NamedTuple

from site_overrides.steps.paths import NODE_MODULES

APACHE = "[Apache-2.0](https://www.apache.org/licenses/LICENSE-2.0)"
IN_PYODIDE, IN_THE_THEME = ", within Pyodide", ", within the theme"


class Software(NamedTuple):
    name: str
    github: str
    licence: str = "MIT"
    remark: str = ""
    node_file: str = ""
    """Its licence, within `node_modules`."""
    python_package: str = ""

    def licence_text(self) -> str:
        if not self.python_package:
            return self.node_file and (NODE_MODULES / self.node_file).read_text("utf-8")
        files = distribution(self.python_package).files or []
        [text] = [each for each in files if each.name == "LICENSE" and "dist-info" in each.parts[0]]
        return text.read_text("utf-8")


SOFTWARE = [
    Software(
        "Pyodide",
        "pyodide/pyodide",
        "[MPL-2.0](https://www.mozilla.org/MPL/2.0/)",
        ", whose source is at that link. Its standard library is trimmed and precompiled here.",
    ),
    Software(
        "CPython",
        "python/cpython",
        "[PSF licence, and those of the libraries that it includes]"
        "(https://docs.python.org/3/license.html)",
        f"{IN_PYODIDE}. Copyright © 2001 Python Software Foundation; all rights reserved.",
    ),
    Software("Emscripten", "emscripten-core/emscripten", remark=f"'s runtime{IN_PYODIDE}"),
    Software("Material for MkDocs", "squidfunk/mkdocs-material", python_package="mkdocs-material"),
    Software("Lunr", "olivernn/lunr.js", remark=IN_THE_THEME),
    Software("clipboard.js", "zenorocha/clipboard.js", remark=IN_THE_THEME),
    Software("escape-html", "component/escape-html", remark=IN_THE_THEME),
    Software("RxJS", "ReactiveX/rxjs", APACHE, IN_THE_THEME),
    Software("Material Design Icons", "Templarian/MaterialDesign", APACHE, IN_THE_THEME),
    Software("PyYAML", "yaml/pyyaml", python_package="pyyaml"),
    Software("Workbox", "GoogleChrome/workbox", node_file="workbox-core/LICENSE"),
    Software("Leaflet", "Leaflet/Leaflet", "BSD-2-Clause", node_file="leaflet/LICENSE"),
    Software("MiniSearch", "lucaong/minisearch", node_file="minisearch/LICENSE.txt"),
    Software("stemmer", "words/stemmer", node_file="stemmer/license"),
    Software("idb", "jakearchibald/idb", "ISC", node_file="idb/LICENSE"),
    Software("fflate", "101arrowz/fflate", node_file="fflate/LICENSE"),
    Software("morphdom", "patrick-steele-idem/morphdom", node_file="morphdom/LICENSE"),
]


def notices_markdown() -> str:
    """A table of them all, and then each licence that comes with its package."""
    rows, licences = ["| Software | Licence |", "| --- | --- |"], []
    for each in SOFTWARE:
        text = each.licence_text().strip()
        licence = f"{each.licence}, below" if text else each.licence
        rows.append(f"| [{each.name}](https://github.com/{each.github}){each.remark} | {licence} |")
        licences += [f"### {each.name}\n\n{text}"] if text else []
    return "\n\n".join(["\n".join(rows), *licences])
