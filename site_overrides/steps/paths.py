from pathlib import Path

STEPS = Path(__file__).parent
OVERRIDES = STEPS.parent
PROJECT = OVERRIDES.parent
NODE_MODULES = PROJECT / "node_modules"
ENGINE = PROJECT / "build" / "engine"
ASSETS = PROJECT / "build" / "assets"
MANIFEST = PROJECT / "build" / "assets.json"
SITE = PROJECT / "site"
