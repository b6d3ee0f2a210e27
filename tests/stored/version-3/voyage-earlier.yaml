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
rival:
  name: The Gull
  vessel:
    rating: 3
  on-our-route: yes
  legs:
  - kind: sail
    name: Chiaroscuro to Arjuf
    distance: 1,800 miles
    track: 900 -2255, -330 -1260, -310 -1040
    origin: Chiaroscuro
    destination: Arjuf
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
seed: 11510
overrides:
- day: 3
  leg: 1
  wind: 8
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
