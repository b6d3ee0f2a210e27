"""The map page: routes tapped out on the chart, or on a picture that the reader brings."""
