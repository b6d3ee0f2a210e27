"""Third-party notices, from the licence files of the very packages that the site ships."""

from importlib.metadata import distribution

from site_overrides.steps.paths import NODE_MODULES


def _python_licence(name: str) -> str:
    files = distribution(name).files or []
    [licence] = [each for each in files if each.name == "LICENSE" and "dist-info" in each.parts[0]]
    return licence.read_text("utf-8")


def notices_markdown() -> str:
    licences = {
        "Material for MkDocs": _python_licence("mkdocs-material"),
        "PyYAML": _python_licence("pyyaml"),
        "Workbox": (NODE_MODULES / "workbox-core/LICENSE").read_text("utf-8"),
        "Leaflet": (NODE_MODULES / "leaflet/LICENSE").read_text("utf-8"),
        "MiniSearch": (NODE_MODULES / "minisearch/LICENSE.txt").read_text("utf-8"),
        "stemmer": (NODE_MODULES / "stemmer/license").read_text("utf-8"),
        "morphdom": (NODE_MODULES / "morphdom/LICENSE").read_text("utf-8"),
    }
    return "\n\n".join(f"### {name}\n\n{text.strip()}" for name, text in licences.items())
