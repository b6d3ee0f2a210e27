# A story takes its numbers from `given` by placeholder. The calculator supplies the answer.
dera-breeze:
  title: Dera in a gentle breeze
  origin: source
  calculator: sail
  story: A wind of {wind} knots fills the sails of Dera's Blue Water Merchant, rating {rating}. Her {pool} dice come up with {successes} successes. This is Model {model}.
  given: {successes: 5, wind: 8, rating: 3, model: 1, pool: 6}
  expect: {knots: 4, efficiency: 0.5, force: 3, limit: roll}

dera-gale:
  title: Dera in a gale
  origin: source
  calculator: sail
  story: The same ship meets a gale of {wind} knots, and Dera rolls {successes} successes. This is Model {model}.
  given: {successes: 6, wind: 40, rating: 3, model: 1}
  expect: {knots: 14, efficiency: 0.35, force: 8, limit: wind}

dera-beats:
  title: Dera beats upwind
  origin: source
  calculator: sail
  story: Lintha pirates are after Dera's merchantman, and the way from Bluehaven lies straight into a wind of {wind} knots. The Storyteller sets difficulty {difficulty}, and Dera rolls {successes} successes.
  given: {successes: 4, wind: 12, rating: 3, difficulty: 3}
  expect: {knots: 3.6, efficiency: 0.3, force: 4, limit: roll}
  printed: {knots: 4}
  erratum: The source prints {printed.knots} knots for {expect.knots}, though it leaves the pirates' speed unrounded.

lintha-beat:
  title: The Lintha beat upwind
  origin: source
  calculator: sail
  story: The pirates have a Fast Courier, rating {rating}, which tacks at only difficulty {difficulty}. The Water Aspect at her helm rolls {successes} successes on {pool} dice. Dera will need her daiklave.
  given: {successes: 6, wind: 12, rating: 5, difficulty: 2, pool: 9}
  expect: {knots: 6.6, efficiency: 0.55, force: 4, limit: roll}

dera-hurricane:
  title: Dera in a hurricane
  origin: source
  calculator: sail
  story: The pirates lost the fight, and their Fast Courier is Dera's now. Then comes a hurricane of {wind} knots, the work of a Lintha God-Blood aboard a bireme. She runs before it on {successes} successes, and comes through short of a mast and some spars, with the bireme far astern.
  given: {successes: 9, wind: 80, rating: 5}
  expect: {knots: 15, efficiency: 0.3, force: 12, limit: hull, total: 14, rolled_efficiency: 0.8}
  printed: {total: 13, rolled_efficiency: 75%}
  erratum: The source adds {successes} and {rating} to make {printed.total}, and so gets {printed.rolled_efficiency}. The total is {expect.total}. The cap and the top speed hold either way, so its {expect.knots} knots stand.

bireme-day:
  title: A bireme's day
  origin: source
  calculator: galley
  story: A bireme rows her shift, then sails on in a breeze of {wind} knots. The day's total is the source's; the roll of {successes} successes that gives it is ours.
  given: {successes: 5, wind: 8, ship: bireme}
  expect: {nm_per_day: 108}

trireme-day:
  title: A trireme's day
  origin: source
  calculator: galley
  story: A trireme does the same, with the same wind and roll.
  given: {successes: 5, wind: 8, ship: trireme}
  expect: {nm_per_day: 132}

zombie-trireme:
  title: A trireme of zombies
  origin: source
  calculator: galley
  story: With the dead at her oars, a trireme hardly needs a captain. The day's total is the source's, and even {successes} successes give it.
  given: {successes: 0, wind: 8, ship: trireme, crew: tireless}
  expect: {nm_per_day: 240}

oars-downstream:
  title: Rowing downstream
  origin: addition
  calculator: river
  story: A crew of strength {strength} rows down a broad river that runs at {current} mph. The pilot just makes the roll.
  given: {successes: 1, strength: 5, current: 1.3, direction: downstream}
  expect: {mph: 3.466667, difficulty: 1}

racing-short-handed:
  title: Racing short-handed
  origin: addition
  calculator: river
  story: Only {crew-share}% of a barge's crew, strength {strength}, get aboard before the guards arrive. They race off down a current of {current} mph.
  given: {successes: 1, strength: 6, crew-share: 50, current: 3.5, racing: yes}
  expect: {mph: 6.5, difficulty: 1}

rapids-by-anima:
  title: Rapids by anima light
  origin: addition
  calculator: river
  story: A Solar shoots a twisting gorge at {current} mph by the light of her anima banner. The rocks add {hazards} to the difficulty, and she rolls {successes} successes.
  given: {successes: 5, current: 12, hazards: 2, light: anima, twisty: yes}
  expect: {mph: 5.533333, difficulty: 8}

to-arjuf:
  title: Chiaroscuro to Arjuf
  origin: addition
  calculator: trip
  story: Dera's merchantman sails {distance} in a steady breeze.
  given: {distance: "2,050 miles", rating: 3}
  expect: {median_days: 23.3, table_days: 17.9}

arjuf-and-upriver:
  title: To Arjuf and upriver
  origin: addition
  calculator: voyage
  story: The Circle leaves Chiaroscuro on {depart}, crosses the open sea to Arjuf, rests there, and rows upriver with two crews. They are due by {deadline}.
  given:
    name: To Arjuf and upriver
    depart: 7 Ascending Water 768
    deadline: 28 Resplendent Water
    legs:
      - {kind: sail, name: Chiaroscuro to Arjuf, distance: "2,050 miles", climate: open-sea}
      - {kind: stay, name: In port at Arjuf, days: 3}
      - {kind: river, name: Upriver, distance: 443 miles, strength: 5, current: 1.3, direction: upstream, crews: 2, pool: 5}
  expect: {median_days: 45.9, median_date: 24 Resplendent Water 768}

galley-and-road:
  title: By galley and road
  origin: addition
  calculator: voyage
  story: A bireme crosses stormy water, and after a short rest her passengers go on by road.
  given:
    name: By galley and road
    legs:
      - {kind: galley, distance: 900 nm, ship: bireme, climate: stormy}
      - {kind: stay, days: 1.5}
      - {kind: pace, name: The road, distance: 100 miles, miles-per-day: 15}
  expect: {median_days: 13.7}

downriver-by-night:
  title: Downriver by anima light
  origin: addition
  calculator: voyage
  story: A raft is poled downstream by day, and drifts on all night by the light of an anima banner.
  given:
    name: Downriver by anima light
    legs:
      - {kind: river, distance: 300 miles, propulsion: poles, strength: 3, current: 3, night: anima}
  expect: {median_days: 4.2}

three-days-by-hand:
  title: A crossing with real dice
  origin: addition
  calculator: log
  story: Dera sails for Yane in a gentle breeze, rolling once a day. The Storyteller sends a gale on the second day. Open the log to check each day's run by hand.
  given:
    name: Chiaroscuro to Yane
    legs:
      - {kind: sail, distance: 410 miles}
    overrides:
      - {day: 1, successes: 5}
      - {day: 2, successes: 2, wind: force 8}
      - {day: 3, successes: 3}
  expect: {total_days: 2.6}

lintha-chase:
  title: The Lintha chase
  origin: addition
  calculator: chase
  story: The source's chase, played to its end. Dera has a lead of {lead}, and both ships beat into a wind of {wind} knots.
  given:
    lead: 5 nm
    wind: 12
    quarry: {rating: 3, pool: 6, difficulty: 3}
    pursuer: {rating: 5, pool: 9, difficulty: 2}
  expect: {caught_chance: 0.99999992, likely_hour: 2}

trireme-after-courier:
  title: A trireme after a courier
  origin: addition
  calculator: chase
  story: A trireme with an extra at the helm sights a Fast Courier {lead} off, in a wind of {wind} knots.
  given:
    lead: 4 miles
    wind: 13
    quarry: {rating: 5, pool: 7}
    pursuer: {ship: trireme, pool: 5, extra: yes}
  expect: {caught_chance: 0.495944, out_of_sight_chance: 0.006635}
