"""Builds the publishable site from the docs and the packed engine."""

import json
import shutil
import subprocess
import sys

from site_overrides.steps.assets import collect_assets
from site_overrides.steps.link_check import broken_links
from site_overrides.steps.offline import write_service_worker
from site_overrides.steps.paths import ASSETS, PROJECT, SITE
from travelrules.formats.files import standard_rules


def build_site() -> None:
    collect_assets()
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(SITE)]
    if subprocess.run(command, cwd=PROJECT, check=False).returncode:
        sys.exit("MkDocs could not build the site.")
    shutil.copytree(ASSETS, SITE / "assets", dirs_exist_ok=True)
    # The theme's own search, and source maps, would only weigh down the offline copy.
    for unused in ("lunr", "workers"):
        shutil.rmtree(SITE / "assets/javascripts" / unused, ignore_errors=True)
    for source_map in list(SITE.rglob("*.map")):
        source_map.unlink()
    _mark_rulings_in_the_search_index()
    if broken := list(broken_links(SITE)):
        sys.exit("\n".join(broken))
    write_service_worker(SITE)


def _mark_rulings_in_the_search_index() -> None:
    """Flags the rules that give a reason in MkDocs' text-only index, so search ranks them lower."""
    path = SITE / "search/search_index.json"
    index = json.loads(path.read_bytes())
    rulings = {name for name, rule in standard_rules().rules.items() if rule.reason}
    for section in index["docs"]:
        if section["location"].partition("#")[2] in rulings:
            section["isRuling"] = True
    path.write_text(json.dumps(index, separators=(",", ":")))


if __name__ == "__main__":
    build_site()
