from pathlib import Path

HERE = Path(__file__).parent
PROJECT = HERE.parent
NODE_MODULES = PROJECT / "node_modules"
ENGINE = PROJECT / "build" / "engine"
ASSETS = PROJECT / "build" / "assets"
MANIFEST = PROJECT / "build" / "assets.json"
SITE = PROJECT / "site"
