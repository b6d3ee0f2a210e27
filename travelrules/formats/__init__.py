"""Files, links and saved things, and their upgrades. Only this package knows a version."""
