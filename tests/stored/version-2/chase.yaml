version: 2
house:
  sea.efficiency.baseline: 15
  voyage.calendar.seasons: Frost, Rain, Stone, Leaf, Ember
wind: 15
lead: 5 nm
pursuer:
  pool: 7
id: 9bc82689
played:
- gap: 4.25 nm
  wind: 15
  quarry:
    successes: 3
    knots: 6.75
  pursuer:
    successes: 4
    knots: 7.5
- gap: 2 nm
  wind: 15
  quarry:
    successes: 2
    knots: 6
  pursuer:
    successes: 5
    knots: 8.25
