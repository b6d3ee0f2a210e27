"""Forms, reports and charts as HTML, SVG or text. Nothing here knows of boats."""
