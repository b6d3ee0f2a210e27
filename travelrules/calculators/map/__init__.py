"""The map page: routes tapped out on the chart of Creation, or on the user's own picture.

A route is a list of stops, and a stretch joins one stop to the next. A spot is a position on one
map: miles on the chart, or pixels on a picture. `formats/maps.py` defines the stored map.
"""
