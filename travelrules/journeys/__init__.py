"""Our additions: legs, weather, arrival odds, the log, the chase and the calendar."""
