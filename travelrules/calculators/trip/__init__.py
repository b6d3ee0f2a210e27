"""The front page: how long from port to port or for a distance, and how far in some days."""
