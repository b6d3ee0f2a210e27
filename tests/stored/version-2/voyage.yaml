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
  distance: 171.1 miles
  track: 900 -2255, 1011 -2125
  cut-short: yes
- kind: stay
  name: A fishing village
  days: 2
- kind: sail
  name: Chiaroscuro to Lookshy
  distance: 69 miles
  track: 1011 -2125, 1056 -2073
  cut-short: yes
- kind: sail
  name: By sea to Thorns
  distance: 2,120 miles
  track: 1056 -2073, 1910 -1075, 2040 -1030, 2175 -805, 2330 -745, 2575 -750
- kind: sail
  name: Thorns to Lookshy
  distance: 610 miles
  track: 2575 -750, 2510 -515, 2525 -425, 2710 -220
- kind: sail
  name: Upriver to Nexus
  distance: 580 miles
  track: 2710 -220, 2780 -190, 2910 -220, 3095 -220, 3285 -210
  current: 1.3
  direction: upstream
  waters: river
id: 778d0d8f
seed: 800349
overrides:
- day: 8
  leg: 4
  wind: 5
- day: 10
  leg: 4
  wind: 19
- day: 12
  leg: 4
  wind: 13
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
- leg: 1
  miles: 48.3
  wind: 5
  foul: yes
  successes: 4
  set: roll
  event: drowned-towers
  note: A sail to the south
- leg: 1
  miles: 19.32
  wind: 2
  foul: yes
  successes: 4
  dice: 2 1 6 7 10 8
- leg: 2
  miles: 0
- leg: 2
  miles: 0
  event: press-gang
- leg: 3
  miles: 69
  wind: 5
  successes: 5
  set: roll
- leg: 4
  miles: 62.1
  wind: 5
  successes: 3
  dice: 2 8 3 7 5 8
  set: wind
- leg: 4
  miles: 55.2
  wind: 5
  successes: 2
  set: roll
- leg: 4
  miles: 235.98
  wind: 19
  successes: 3
  set: roll wind
  event: man-overboard
  chase: We were caught after 2 hours.
- leg: 4
  miles: 161.46
  wind: 13
  foul: yes
  successes: 6
  dice: 8 7 10 6 10 6
  event: wyld-shimmer
