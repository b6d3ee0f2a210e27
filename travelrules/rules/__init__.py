"""The source's rules, in the source's order: sailing, galleys, daily distances, rivers."""
