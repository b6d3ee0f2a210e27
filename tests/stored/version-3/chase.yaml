version: 3
house:
  sea.efficiency.baseline: 15
  voyage.calendar.seasons: Frost, Rain, Stone, Leaf, Ember
id: ba4e8c01
wind: 12
lead: 3 nm
pursuer:
  pool: 7
played:
- gap: 3 nm
  wind: 12
  quarry:
    successes: 3
    knots: 5.4
  pursuer:
    successes: 3
    knots: 5.4
- gap: 3.6 nm
  wind: 12
  quarry:
    successes: 4
    knots: 6
  pursuer:
    successes: 3
    knots: 5.4
