"""Writes the service worker, with a list of every file in the built site."""

import base64
import hashlib
import json
import re
from pathlib import Path

from site_overrides.steps.paths import NODE_MODULES, OVERRIDES

WORKBOX = ["core", "routing", "strategies", "precaching"]
NOT_NEEDED_OFFLINE = {
    "service-worker.js",
    "404.html",
    "sitemap.xml",
    "sitemap.xml.gz",
    ".nojekyll",
    "assets/preview.png",
}


def write_service_worker(site: Path) -> None:
    files = []
    for path in sorted(site.rglob("*")):
        url = path.relative_to(site).as_posix()
        if path.is_file() and url not in NOT_NEEDED_OFFLINE:
            digest = hashlib.sha256(path.read_bytes())
            hashed_name = re.match(r"assets/(engine/|app-|style-|worker-)", url)
            files.append(
                {
                    "url": url,
                    "revision": None if hashed_name else digest.hexdigest()[:12],
                    "integrity": f"sha256-{base64.b64encode(digest.digest()).decode()}",
                }
            )
    sources = [NODE_MODULES / f"workbox-{name}/build/workbox-{name}.prod.js" for name in WORKBOX]
    parts = [
        *(re.sub(r"//# sourceMappingURL=.*", "", each.read_text("utf-8")) for each in sources),
        f"const FILES = {json.dumps(files)};",
        (OVERRIDES / "service-worker.js").read_text("utf-8"),
    ]
    (site / "service-worker.js").write_text("\n".join(parts), "utf-8")
