"""Our additions: legs, weather, routes, the calendar, arrival odds and the chase."""
