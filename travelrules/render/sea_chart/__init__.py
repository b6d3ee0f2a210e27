"""A pilot's chart as SVG. `drawing.chart_svg` makes it, and chart.css colours it."""
