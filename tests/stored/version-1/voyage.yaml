version: 1
name: To Arjuf and upriver
depart: 7 Ascending Water 768
deadline: 28 Resplendent Water
legs:
- kind: sail
  name: Chiaroscuro to Arjuf
  distance: 2,050 miles
  climate: open-sea
- kind: stay
  name: In port at Arjuf
  days: 3
- kind: river
  name: Upriver
  distance: 443 miles
  strength: 5
  current: 1.3
  direction: upstream
  crews: 2
  pool: 5
seed: 7
overrides:
- day: 6
  wind: storm
- day: 7
  successes: 4
