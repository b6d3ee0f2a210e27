"""When do we arrive? The planner, and the report that the front page and play share."""
