version: 3
house:
  sea.efficiency.baseline: 15
  voyage.calendar.seasons: Frost, Rain, Stone, Leaf, Ember
id: 48f9c923
name: Race to Arjuf
depart: 7 Ascending Water 768
vessel:
  picked: Sea Hawk (saved)
  pool: 9
  rating: 4
  charms:
  - name: Excellency
    dice: 4
  - name: Wind, come
    multiplier: 2
legs:
- kind: sail
  name: Chiaroscuro to Arjuf
  distance: 1,800 miles
  track: 900 -2255, -330 -1260, -310 -1040
  origin: Chiaroscuro
  destination: Arjuf
- kind: stay
  name: In port
  id: 7bc919d9
  days: 1
- kind: sail
  name: Chiaroscuro to Arjuf
  id: 7bc919d91
  rest-of: 1
  distance: 1,800 miles
  track: 900 -2255, -330 -1260, -310 -1040
  origin: Chiaroscuro
  destination: Arjuf
- kind: sail
  name: By sea to Chanos
  id: 9dad614a
  distance: 4,450 miles
  track: 68 -1582, 1420 -1150, 1705 -905, 1765 -155, 1735 65, 1455 425, 700 535, 285 340
  destination: Chanos
rival:
  name: The Gull
  vessel:
    rating: 3
  follows: 9dad614a
  legs:
  - kind: sail
    name: Chiaroscuro to Arjuf
    distance: 1068.11
    track: 900 -2255, 350 -1810, 350 -1810, 68 -1582
    origin: Chiaroscuro
  - kind: sail
    name: By sea to Chanos
    id: 9dad614a
    distance: 4450
    track: 68 -1582, 68 -1582, 68 -1582, 1420 -1150, 1705 -905, 1765 -155, 1735 65, 1455 425, 700 535, 285 340
    destination: Chanos
  played:
  - leg: 1
    miles: 78.66
    wind: 19
    foul: yes
    flags: botch
  - leg: 1
    miles: 157.32
    wind: 19
    foul: yes
  - leg: 1
    miles: 0
    wind: 37
    foul: yes
    flags: gale damaged
  - leg: 1
    miles: 0
    days: 3
    flags: lost
    cause: storm
  - leg: 1
    miles: 89.7
    wind: 13
    foul: yes
  - leg: 1
    miles: 179.4
    wind: 13
    foul: yes
  - leg: 1
    miles: 161.46
    wind: 13
    foul: yes
  - leg: 1
    miles: 209.76
    wind: 19
    foul: yes
seed: 11510
recapped:
  first: 1
  last: 4
overrides:
- day: 3
  leg: 1
  wind: 8
- day: 5
  leg: 3
  wind: 8
- day: 6
  leg: 3
  wind: 19
- day: 7
  leg: 4
  wind: 8
- day: 8
  leg: 4
  wind: 8
- day: 9
  leg: 4
  wind: 8
- day: 10
  leg: 4
  wind: 8
- day: 11
  leg: 4
  wind: 13
turns:
- after: 1
  midway: yes
  added: 7bc919d9 7bc919d91
- after: 7bc919d91
  midway: yes
  added: 9dad614a
  final: yes
chases:
- wind: 19
  lead: 3 nm
  quarry:
    picked: Sea Hawk (saved)
    pool: 9
    rating: 4
    charms:
    - name: Excellency
      dice: 4
    - name: Wind, come
      multiplier: 2
  name: the chase of day 6
  id: 93d5cef8
  we: quarry
  day: 6
  ending: caught
  played:
  - gap: 0.65 nm
    wind: 19
    quarry:
      successes: 0
      knots: 6.65
    pursuer:
      successes: 6
      knots: 9
  - gap: 0 nm
    wind: 19
    quarry:
      successes: 0
      knots: 6.65
    pursuer:
      successes: 6
      knots: 9
- wind: 13
  lead: 3 nm
  pursuer:
    picked: Sea Hawk (saved)
    pool: 9
    rating: 4
    charms:
    - name: Excellency
      dice: 4
    - name: Wind, come
      multiplier: 2
  name: the chase of day 11
  id: b0a8543c
  we: pursuer
  played:
  - gap: 3.65 nm
    wind: 13
    quarry:
      successes: 4
      knots: 6.5
    pursuer:
      successes: 2
      knots: 5.85
conditions:
- leg:
    kind: sail
    distance: 1,800 miles
    pool: 9
    rating: 4
  house:
    sea.efficiency.baseline: 15
    voyage.calendar.seasons: Frost, Rain, Stone, Leaf, Ember
- leg:
    kind: sail
    distance: 1,800 miles
    pool: 9
    rating: 4
  house:
    sea.efficiency.baseline: 15
    voyage.calendar.seasons: Frost, Rain, Stone, Leaf, Ember
  charms:
  - name: Excellency
    dice: 4
    multiplier: 1
- leg:
    kind: sail
    distance: 4,450 miles
    pool: 9
    rating: 4
  house:
    sea.efficiency.baseline: 15
    voyage.calendar.seasons: Frost, Rain, Stone, Leaf, Ember
played:
- leg: 1
  miles: 264.96
  wind: 24
  foul: yes
  successes: 4
  set: roll
  under: 1
- leg: 1
  miles: 331.2
  wind: 24
  foul: yes
  successes: 8
  dice: 9 2 10 8 6 1 7 4 3 6 3 10 9
  limit: hull
  charms:
  - Excellency
  note: A sail to the south
  under: 2
- leg: 1
  miles: 110.4
  wind: 8
  successes: 3
  set: roll wind
  under: 1
- leg: 2
  miles: 0
- leg: 3
  miles: 99.36
  wind: 8
  successes: 2
  set: roll wind
  under: 1
- leg: 3
  miles: 262.2
  wind: 19
  successes: 3
  set: roll wind
  under: 1
- leg: 4
  miles: 121.44
  wind: 8
  successes: 4
  set: roll wind
  under: 3
- leg: 4
  miles: 132.48
  wind: 8
  successes: 5
  set: roll wind
  note: The Gull has turned after us
  under: 3
- leg: 4
  miles: 110.4
  wind: 8
  successes: 3
  set: roll wind
  under: 3
- leg: 4
  miles: 121.44
  wind: 8
  successes: 4
  set: roll wind
  event: dripping-stone
  outcome: We kept it to fill our casks
  under: 3
