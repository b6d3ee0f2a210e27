"""The ways to travel a leg, a module for each, behind the protocol in `leg.py`."""
