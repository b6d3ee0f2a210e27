version: 2
house:
  sea.efficiency.baseline: 15
  voyage.calendar.seasons: Frost, Rain, Stone, Leaf, Ember
name: Chiaroscuro to Nexus
vessel:
  rating: 3
legs:
- kind: sail
  name: Chiaroscuro to Lookshy
  distance: 2,750 miles
  track: 900 -2255, 1910 -1075, 2040 -1030, 2175 -805, 2710 -220
- kind: sail
  name: Upriver to Nexus
  distance: 580 miles
  track: 2710 -220, 2780 -190, 2910 -220, 3095 -220, 3285 -210
  current: 1.3
  direction: upstream
  waters: river
id: 778d0d8f
seed: 800349
played:
- leg: 1
  miles: 41.4
  wind: 5
  foul: yes
  successes: 3
  set: roll
- leg: 1
  miles: 62.1
  wind: 5
  foul: yes
  successes: 6
  dice: 7 8 5 10 10 4
