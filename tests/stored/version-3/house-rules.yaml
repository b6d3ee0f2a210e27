version: 3
sea.efficiency.baseline: 15
voyage.calendar.seasons: Frost, Rain, Stone, Leaf, Ember
