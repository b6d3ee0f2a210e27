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
from travelrules.reference.statements import statement_html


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
    _complete_the_search_index()
    if broken := list(broken_links(SITE)):
        sys.exit("\n".join(broken))
    write_service_worker(SITE)


def _complete_the_search_index() -> None:
    """Adds what the rule data knows to MkDocs' index, and leaves each rule in it only once."""
    path, book = SITE / "search/search_index.json", standard_rules()
    sections = []
    for section in json.loads(path.read_bytes())["docs"]:
        page, _, anchor = section["location"].partition("#")
        if anchor:
            # MkDocs gives a page's tags to each of its sections.
            section.pop("tags", None)
        if rule := book.rules.get(anchor):
            section |= {"tags": rule.tags, "isRuling": bool(rule.reason)}
            section["text"] = section["text"] or statement_html(rule, book)
        if not (anchor and page == "rules/original/"):
            sections.append(section)
    path.write_text(json.dumps({"docs": sections}, separators=(",", ":")))


if __name__ == "__main__":
    build_site()
