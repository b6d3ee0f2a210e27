"""Builds the publishable site from the docs and the packed engine."""

import shutil
import subprocess
import sys

from site_overrides.steps.assets import collect_assets
from site_overrides.steps.link_check import broken_links
from site_overrides.steps.offline import write_service_worker
from site_overrides.steps.paths import ASSETS, PROJECT, SITE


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
    if broken := list(broken_links(SITE)):
        sys.exit("\n".join(broken))
    write_service_worker(SITE)


if __name__ == "__main__":
    build_site()
