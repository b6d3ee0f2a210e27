"""The front page: how long between two places or for a distance, and how far in some days."""
