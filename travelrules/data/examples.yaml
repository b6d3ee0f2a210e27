# A story takes its numbers from `given` by placeholder. The calculator supplies the answer.
# `given` takes figures from the rules by name or placeholder, so that house rules reach it.
dera-breeze:
  title: Dera in a gentle breeze
  origin: source
  calculator: sail
  story: Dera's Blue Water Merchant, rating {rating}, has {wind} knots of wind. She rolls {successes} successes on six dice, under Model {model}.
  given: {successes: 5, wind: 8, hull: blue-water-merchant, model: 1}
  expect: {knots: 4, efficiency: 0.5, force: 3, limit: roll}

dera-gale:
  title: Dera in a gale
  origin: source
  calculator: sail
  story: The same ship meets a gale of {wind} knots, and Dera rolls {successes} successes under Model {model}. She also faces the storm rolls of Savage Seas, page 25.
  given: {successes: 6, wind: 40, hull: blue-water-merchant, model: 1}
  expect: {knots: 14, efficiency: 0.35, force: 8, limit: wind}

dera-beats:
  title: Dera beats upwind
  origin: source
  calculator: sail
  story: Lintha pirates are after Dera's merchantman, and the way from Bluehaven lies straight into a wind of {wind} knots. The Storyteller sets difficulty {difficulty}, and Dera rolls {successes} successes.
  given: {successes: 4, wind: 12, hull: blue-water-merchant, difficulty: "{sea.tacking.beating}"}
  expect: {knots: 3.6, efficiency: 0.3, force: 4, limit: roll}
  printed: {knots: 4}
  erratum: The source prints {printed.knots} knots for {expect.knots}, though it leaves the pirates' speed unrounded.

lintha-beat:
  title: The Lintha beat upwind
  origin: source
  calculator: sail
  story: The pirates have a Fast Courier, rating {rating}, which tacks at only difficulty {difficulty}. The Water Aspect at her helm rolls {successes} successes on nine dice. Dera will need her daiklave.
  given: {successes: 6, wind: 12, hull: fast-courier, difficulty: "{sea.tacking.courier}"}
  expect: {knots: 6.6, efficiency: 0.55, force: 4, limit: roll}

dera-hurricane:
  title: Dera in a hurricane
  origin: source
  calculator: sail
  story: The pirates lost the fight, and their Fast Courier is Dera's now. Then comes a hurricane of {wind} knots, the work of a Lintha God-Blood aboard a bireme. She runs before it on {successes} successes, and comes through short of a mast and some spars, with the bireme far astern.
  given: {successes: 9, wind: 80, hull: fast-courier}
  expect: {knots: 15, efficiency: 0.3, force: 12, limit: hull, total: 14, rolled_efficiency: 0.8}
  printed: {total: 13, rolled_efficiency: 75%}
  erratum: The source adds {successes} and {rating} to make {printed.total}, and so gets {printed.rolled_efficiency}. The total is {expect.total}. The cap and the top speed hold either way, so its {expect.knots} knots stand.

bireme-day:
  title: A bireme's day
  origin: source
  calculator: galley
  story: A bireme rows her shift, then sails on in a breeze of {wind} knots. We chose a roll of {successes} successes, which by the standard rules gives the source's {expect.nm_per_day} nautical miles.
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
  story: The dead row a trireme, and her captain rolls {successes} successes. By the standard rules, that gives the source's {expect.nm_per_day} nautical miles.
  given: {successes: 0, wind: 8, ship: trireme, crew: tireless}
  expect: {nm_per_day: 240}

oars-downstream:
  title: Rowing downstream
  origin: addition
  calculator: river
  story: A crew of strength {strength} rows down a broad river that runs at {current} mph. The pilot rolls {successes} success.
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
  story: Dera's merchantman sails {distance} in the open sea's usual weather.
  given: {distance: "2,050 miles", hull: blue-water-merchant}
  expect: {median_days: 18.6, table_days: 17.9}

port-to-port:
  title: From port to port
  origin: addition
  calculator: trip
  story: A merchantman sails from {from} to {to}, by sea and then up the river.
  given: {from: Chiaroscuro, to: Nexus, hull: blue-water-merchant, pool: 6}
  expect: {route_miles: 3300, median_days: 46.1}

sail-then-ride:
  title: Sail, then ride
  origin: addition
  calculator: trip
  story: No water reaches {to}, so a merchantman out of {from} lands her passengers to go on by road.
  given: {from: Chiaroscuro, to: Gem}
  expect: {route_miles: 3580, median_days: 74.3}

through-the-mountains:
  title: Off the road
  origin: addition
  calculator: trip
  story: A rider has {distance} of mountains to cross, with no road.
  given: {distance: 60 miles, hull: horse, wild: yes, terrain: mountains}
  expect: {median_days: 10}

from-open-water:
  title: From open water
  origin: addition
  calculator: trip
  story: A ship is far out in the Inland Sea when her captain decides to run for {to}, by way of {via}.
  given: {from: "Here @ 1410, -1625", to: Yane, via: Kirighast}
  expect: {route_miles: 780, stores_days: 7}

against-the-trades:
  title: Against the trades
  origin: addition
  calculator: trip
  story: A Fast Courier has {distance} to make where the wind is mostly foul. Her captain rolls {pool} dice.
  given: {distance: 1000 nm, prevailing: foul, hull: fast-courier, pool: 9}
  expect: {median_days: 7.0}

stormy-seas:
  title: Stormy seas
  origin: addition
  calculator: trip
  story: An ordinary captain takes {distance} of stormy water. She rolls {pool} dice. Try her with many more.
  given: {distance: "2,050 miles", climate: stormy, pool: 6}
  expect: {median_days: 19.3}

up-a-great-river:
  title: Our ship up a great river
  origin: addition
  calculator: trip
  story: The merchantman goes on upriver for {distance}, against a current of {current} mph.
  given: {distance: 580 miles, waters: river, current: 1.3, direction: upstream}
  expect: {median_days: 20.9}

a-slow-barge:
  title: A slow raft
  origin: addition
  calculator: trip
  story: A timber raft makes {speed} mph of her own, and a current of {current} mph does the rest.
  given: {distance: 100 miles, hull: river, speed: 0.5, current: 3}
  expect: {median_days: 2.6}

by-barge:
  title: Down a great river by barge
  origin: addition
  calculator: trip
  story: A barge makes {speed} mph with {crews} crews, and carries grain {distance} down a current of {current} mph.
  given: {distance: 500 miles, hull: barge, current: 1.3}
  expect: {median_days: 10.2}

stormwind:
  title: By Stormwind Rider
  origin: addition
  calculator: trip
  story: A sorcerer covers {distance} at {speed} mph, for {hours} hours a day.
  given: {distance: "2,750 miles", hull: stormwind-rider}
  expect: {median_days: 2.8}

a-week-out:
  title: A week's start
  origin: addition
  calculator: trip
  story: The thieves sailed {days} days ago. How far could they have got?
  given: {days: 7}
  expect: {likely_miles: about 767}

one-vessel:
  title: One ship, two captains
  origin: addition
  calculator: voyage
  story: A Fast Courier makes two passages. Her captain stays ashore for the second, and the mate rolls {legs.3.pool} dice.
  given:
    name: One ship, two captains
    vessel: {hull: fast-courier, pool: 9}
    legs:
      - {kind: sail, distance: 800 miles}
      - {kind: stay, days: 3}
      - {kind: sail, distance: 400 miles, pool: 4}
  expect: {median_days: 11.0}

a-race:
  title: A race to Arjuf
  origin: addition
  calculator: voyage
  story: A Guild factor has a start of {rival.head-start} days, but the Circle has the better ship and captain.
  given:
    name: A race to Arjuf
    vessel: {rating: 4, pool: 9}
    legs:
      - {kind: sail, distance: "2,050 miles"}
    rival: {name: The factor, head-start: 3}
  expect: {median_days: 13.5, first_chance: about 0.64}

the-dawn-heron:
  title: The Dawn Heron
  origin: addition
  calculator: play
  story: The {vessel.name} leaves Chiaroscuro for Kirighast on {depart}.
  given:
    depart: 7 Ascending Water 768
    deadline: 12
    seed: 768
    vessel: {name: Dawn Heron, hull: blue-water-merchant}
    legs:
      - {kind: sail, name: Chiaroscuro to Kirighast, distance: 830 miles, track: "900 -2255, 1060 -2110, 1645 -1910"}
  expect: {median_days: 7.6}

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
      - {kind: sail, name: Chiaroscuro to Arjuf, distance: "1,800 miles", track: "900 -2255, -330 -1260, -310 -1040"}
      - {kind: stay, name: In port at Arjuf, days: 3}
      - {kind: river, name: Upriver, distance: 443 miles, strength: 5, current: 1.3, direction: upstream, crews: 2, pool: 5}
  expect: {median_days: 47.0, median_date: 25 Resplendent Water 768}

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
  expect: {median_days: 16.1}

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
  story: Dera sails for Yane in a gentle breeze, rolling once a day. The Storyteller sends a gale on the second day. She rolls {overrides.1.successes}, {overrides.2.successes} and {overrides.3.successes} successes.
  given:
    name: Chiaroscuro to Yane
    legs:
      - {kind: sail, distance: 410 miles, wind: 8}
    overrides:
      - {day: 1, successes: 5}
      - {day: 2, successes: 4, wind: force 8}
      - {day: 3, successes: 3}
  expect: {total_days: 2.6}

a-close-chase:
  title: A close chase
  origin: addition
  calculator: chase
  story: Two merchantmen are {lead} apart in a wind of {wind} knots. The pursuer has one more die.
  given:
    lead: 3 nm
    wind: 12
    quarry: {hull: blue-water-merchant, pool: 6}
    pursuer: {hull: blue-water-merchant, pool: 7}
  expect: {caught_chance: about 0.70}

a-chase-in-a-gale:
  title: A chase in a gale
  origin: addition
  calculator: chase
  story: Two ships are {lead} apart in a gale of {wind} knots. The quarry's captain rolls {quarry.pool} dice, and the pursuer's {pursuer.pool}.
  given:
    lead: 4 nm
    wind: 37
    quarry: {hull: blue-water-merchant, pool: 6}
    pursuer: {pool: 13}
  expect: {caught_chance: about 0.94}

lintha-chase:
  title: The Lintha chase
  origin: addition
  calculator: chase
  story: The source's chase, played to its end. Dera has a lead of {lead}, and both ships beat into a wind of {wind} knots.
  given:
    lead: 5 nm
    wind: 12
    quarry: {hull: blue-water-merchant, pool: 6, difficulty: "{sea.tacking.beating}"}
    pursuer: {hull: fast-courier, pool: 9, difficulty: "{sea.tacking.courier}"}
  expect: {caught_chance: 0.99999992, likely_hour: 2}

trireme-after-courier:
  title: A trireme after a courier
  origin: addition
  calculator: chase
  story: A trireme, whose captain is an extra, sights a Fast Courier {lead} off, in a wind of {wind} knots.
  given:
    lead: 4 miles
    wind: 13
    quarry: {hull: fast-courier, pool: 7}
    pursuer: {ship: trireme, pool: 5, extra: yes}
  expect: {caught_chance: 0.495944, out_of_sight_chance: 0.006635}

double-nines:
  title: Double 9s
  origin: addition
  calculator: sail
  story: A captain with {pool} dice doubles her {doubles}s, in a wind of {wind} knots.
  given: {pool: 8, doubles: 9, wind: 13}
  expect: {mean_knots: about 6.084, botch_chance: about 0.0129}

an-excellency:
  title: An Excellency, day after day
  origin: addition
  calculator: voyage
  story: A captain with {vessel.pool} dice has {legs.1.distance} to sail. She adds {vessel.charms.1.dice} dice to every roll, and the answer counts them. It leaves out her other Charm, {vessel.charms.2.name}, which she switches on for a day at a time.
  given:
    vessel:
      pool: 7
      charms: [{name: Excellency, dice: 4, always: yes}, {name: Storm-wind, multiplier: 2}]
    legs: [{kind: sail, distance: 900 miles}]
  expect: {median_days: 6.4}

neck-and-neck:
  title: Four days into a race
  origin: addition
  calculator: play
  story: We have made {played.1.miles} miles in {played.1.days} days. The rival left two days after us in a faster ship, and has made {rival.played.1.miles}.
  given:
    legs: [{kind: sail, distance: 900 miles}]
    played: [{leg: 1, miles: 440, days: 4, wind: 13}]
    rival:
      head-start: -2
      vessel: {rating: 4, pool: 11}
      played: [{leg: 1, miles: 210, days: 2, wind: 8, foul: yes}]
  expect: {gap_miles: 230, first_chance: about 0.62}

hunted:
  title: The Wyld Hunt
  origin: addition
  calculator: voyage
  story: A trireme of the Wyld Hunt follows us over {legs.1.distance}. She leaves three days after us.
  given:
    legs: [{kind: sail, distance: 900 miles}]
    rival: {name: The Wyld Hunt, hunts: yes, head-start: -3, vessel: {ship: trireme}}
  expect: {first_chance: about 0.59}

given-the-slip:
  title: Given the slip
  origin: addition
  calculator: play
  story: The Hunt found us {played.1.miles} miles out. We were still ahead at nightfall, which took {played.2.days} of a day, and she spent the next day finding our trail while we made {played.3.miles} miles.
  given:
    legs: [{kind: sail, distance: 900 miles}]
    played:
      - {leg: 1, miles: 400, days: 5}
      - {leg: 1, miles: 0, days: 0.5, flags: lost, cause: chase}
      - {leg: 1, miles: 120, wind: 13}
    rival:
      name: The Wyld Hunt
      hunts: yes
      head-start: -2
      vessel: {ship: trireme}
      played: [{leg: 1, miles: 390, days: 3.5}, {leg: 1, miles: 0, flags: lost, cause: table}]
  expect: {gap_miles: 130}

on-from-chiaroscuro:
  title: On from Chiaroscuro
  origin: addition
  calculator: play
  story: The last voyage ended on {depart}, with the Wyld Hunt still at sea behind us. This one starts on that date, with {legs.1.days} days in port, and she comes too.
  given:
    depart: 4 Resplendent Water 768
    legs:
      - {kind: stay, days: 7}
      - {kind: pace, hull: horse, distance: 400 miles}
    rival: {name: The Wyld Hunt, hunts: yes, head-start: -4, vessel: {ship: trireme}}
  expect: {median_days: 17, first_chance: 0}

off-yane:
  title: Off Yane
  origin: addition
  calculator: play
  story: She has made {played.1.miles} miles from Chiaroscuro, bound for Kirighast. By the standard rules, that passes {expect.passing} and leaves her {expect.where}, in the {expect.region}. She left on {depart}, so tonight the moon is {expect.moon}.
  given:
    depart: 11 Ascending Water
    legs: [{kind: sail, distance: Chiaroscuro to Kirighast}]
    played: [{leg: 1, miles: 450, days: 4}]
  expect: {where: 65 miles north of Yane, passing: Yane, region: South, moon: full}

corrected-after-landfall:
  title: A correction after landfall
  origin: addition
  calculator: play
  story: Day 1 took her {played.1.moved} miles to port, and she has sailed {played.2.miles} more since. Its run is then corrected to {played.1.miles} miles. The landfall stands, so that does not move her.
  given:
    legs: [{kind: sail, distance: 100 miles}, {kind: sail, distance: 500 miles}]
    played: [{leg: 1, miles: 40, moved: 100, landfall: yes}, {leg: 2, miles: 80}]
  expect: {where: 180 miles out}

a-northern-event:
  title: A day out of Icehome
  origin: addition
  calculator: log
  story: A ship sails from Icehome to Grieve. By the standard rules, this log's first event is “{expect.next_event}”, which only the North could bring.
  given:
    seed: 5
    legs: [{kind: sail, distance: Icehome to Grieve}]
  expect: {next_event: Figures in an iceberg}

ten-successes:
  title: Ten successes in a gentle breeze
  origin: addition
  calculator: log
  story: On day {overrides.1.day}, a captain rolls {overrides.1.successes} successes in a steady {legs.1.wind} knots. By the standard rules she can use only 7, and the rest bring “{expect.next_event}”.
  given:
    legs: [{kind: sail, distance: 250 miles, wind: 8}]
    overrides: [{day: 1, successes: 10}]
  expect: {next_event: The ship is flattered}

the-castaway:
  title: The castaway is sought
  origin: addition
  calculator: log
  story: On day 1 the crew take a woman off a hatch cover. Two days later they are in port, where by the standard rules they meet “{expect.next_event}”.
  given:
    legs: [{kind: sail, distance: 200 miles}, {kind: stay, days: 1}]
    played:
      - {leg: 1, miles: 100, event: castaway-clerk, outcome: We took her aboard, sequel: castaway-sought}
      - {leg: 1, miles: 100}
  expect: {next_event: A worried nephew}
