"""Places, land, terrain and the router."""
