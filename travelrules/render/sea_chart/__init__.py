"""A pilot's chart as SVG. `drawing.draw_chart` makes it, and chart.css colours it."""
