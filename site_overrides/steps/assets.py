"""Scripts, styles and the engine, each under a name that holds a hash of its contents.

GitHub Pages caches for ten minutes and deletes old files, so new pages meet old caches.
"""

import gzip
import hashlib
import json
import re
import shutil
from typing import Any

from site_overrides.steps.paths import ASSETS, ENGINE, MANIFEST, NODE_MODULES, OVERRIDES

SCRIPTS = OVERRIDES / "scripts"
LIBRARIES = {
    "idb.js": "idb/build/index.js",
    "backup/fflate.js": "fflate/esm/browser.js",
    "morphdom.js": "morphdom/dist/morphdom-esm.js",
    "map/leaflet.js": "leaflet/dist/leaflet-src.esm.js",
    "search/minisearch.js": "minisearch/dist/es/index.js",
    "search/stemmer.js": "stemmer/index.js",
}
LEAFLETS_SHEET = NODE_MODULES / "leaflet/dist/leaflet.css"
SHEET_ORDER = {"theme": -1, "map": 1, "print": 2}
"""Later rules win."""
WORKER_SCRIPTS = ["python.js", "worker.js"]


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def _publish(path: str, contents: bytes) -> str:
    (ASSETS / path).parent.mkdir(parents=True, exist_ok=True)
    (ASSETS / path).write_bytes(contents)
    return f"assets/{path}"


def collect_assets() -> None:
    """Fill `ASSETS`, and write the `MANIFEST` that the page template reads."""
    shutil.rmtree(ASSETS, ignore_errors=True)
    scripts = {
        path.relative_to(SCRIPTS).as_posix(): path.read_bytes()
        for path in sorted(SCRIPTS.rglob("*.js"))
    }
    scripts |= {name: (NODE_MODULES / path).read_bytes() for name, path in LIBRARIES.items()}
    # One file, since each import would be another round trip before the download can start.
    worker = b"".join(scripts.pop(name) for name in WORKER_SCRIPTS)
    worker = re.sub(rb"(?m)^import .*\n|^export ", b"", worker)
    # One folder for them all, so that they import each other by plain names.
    folder = f"app-{_digest(*scripts.values())}"
    for name, contents in scripts.items():
        _publish(f"{folder}/{name}", contents)

    sheets = sorted(
        (OVERRIDES / "styles").glob("*.css"),
        key=lambda path: (SHEET_ORDER.get(path.stem, 0), path.stem),
    )
    style = b"\n".join(path.read_bytes() for path in [LEAFLETS_SHEET, *sheets])
    engine = {}
    for path in sorted(ENGINE.iterdir()):
        name, contents = path.name, path.read_bytes()
        if path.suffix == ".zip":
            # Hosts do not compress archives. Some would have the browser unpack a name in .gz.
            name, contents = f"{name}.gzip", gzip.compress(contents, mtime=0)
        url = _publish(f"engine/{_digest(contents)}/{name}", contents)
        engine[path.name] = {"url": url, "size": len(contents)}
    manifest: dict[str, Any] = {
        "scripts": f"assets/{folder}/",
        # A script in a folder is loaded only where it is needed.
        "page_scripts": [name for name in scripts if "/" not in name],
        "map_scripts": [name for name in scripts if name.startswith("map/")],
        "worker": _publish(f"worker-{_digest(worker)}.js", worker),
        "style": _publish(f"style-{_digest(style)}.css", style),
        "engine": engine,
        "build": _digest(worker, json.dumps(engine).encode()),
    }
    MANIFEST.write_text(json.dumps(manifest))
