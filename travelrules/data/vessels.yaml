voyage.vessel:
  title: One vessel for the voyage
  origin: addition
  text: |
    Describe the ship, her captain and any magic once, as the voyage's *vessel*. Every leg uses them, unless you give that leg others. A leg by boat uses only the captain, as the pilot.

    She is the same in every calculator, with her Charms. Picking a vessel that you saved replaces everything, captain included. Picking one from these rules keeps the captain that you typed, and she follows any house rule for her until you edit one of her figures.
  reason: Most voyages are made in one ship, and she should be written down once.

voyage.ship_on_river:
  title: A ship on a river
  origin: addition
  text: |
    On a river a ship or a galley anchors each night. The captain rolls once a day. That roll gives her speed as at sea, and also counts as the pilot's roll against the river's difficulty in daylight.

    Any penalty comes off the whole day's run, and she collides or runs aground as a boat would.
  reason: A pilot needs daylight, and a ship that has crossed the sea should not turn into a rowing boat at the river's mouth.
  brief: She anchors nightly. The day's roll is the pilot's too.

voyage.boat_speed:
  title: A boat whose speed you know
  origin: addition
  text: If you know a boat's own speed, use it in place of the rowing formula. The current, the pilot and the crew's endurance count as usual.
  reason: Books and players often give a barge's speed, and nobody knows her rowers' Athletics.
  brief: It replaces the rowing formula. A barge makes {voyage.boats.barge.speed} mph.

voyage.boats:
  title: A river barge
  origin: addition
  text: |
    A barge has a sail, a tow line and relief crews. Use her speed below in place of the rowing formula. Her pilot knows the river, which gives bonus successes on top of the captain's own.

    The source's boat, with one crew at the oars, is called a *rowing boat*.
  reason: A rowing boat is far slower than walking, which no table believes of a river's trade. These figures come close to the day's run that fans give a barge, both downriver and up.
  table:
    columns:
      name: {label: Boat, kind: text}
      speed: {label: Speed, unit: mph, most: 2000}
      crews: {label: Crews, kind: whole, least: 1, most: 6}
      pilot_bonus: {label: Pilot's bonus, kind: whole, most: 10}
    rows:
      barge: [Barge, 2.8, 3, 1]

voyage.paces:
  title: Paces
  origin: addition
  tags: [airship, flying, flight, horse, riding, mount, yeddim, walking, marching, wagon, cart, camel, overland, messenger, message, demon, spell]
  text: |
    A rider, a walker or a flyer travels at a *pace*: a speed that is kept up for some hours a day, with no roll. Pick one below, or give your own. If you give no hours, it is kept up for {hours}.

    A pace goes over land, water or air, or along rivers only, which decides its route and its events. On a *wild* leg, which has no road, the terrain slows it. If no terrain is given, it makes {wild}% of its day's run.
  formula: miles a day = mph × hours
  reason: The horse, the Cirrus Skiff, the agata and Stormwind Rider are as the fan tool jacint has them for the third edition. The others are ours, at the walk of a person or a draught animal.
  brief: "No roll. Off the road: grassland {ports.terrain.grassland.share}%, desert {ports.terrain.desert.share}%, forest {ports.terrain.forest.share}%, snow {ports.terrain.snow.share}%, mountains {ports.terrain.mountains.share}%."
  values:
    hours: {value: 12, label: Usual hours a day, unit: hours, most: 24}
    wild: {value: 50, label: Share of the day's run in wild country of no given terrain, unit: "%", least: 1, most: 100}
  table:
    columns:
      name: {label: Pace, kind: text}
      speed: {label: Speed, unit: mph, most: 2000}
      hours: {label: Hours a day, most: 24}
      over: {label: Goes by, kind: text}
    rows:
      horse: [Horse, 4, 10, land]
      on-foot: [On foot, 3, 8, land]
      caravan: [Caravan, 2, 8, land]
      towpath: [Towpath, 2, 10, river]
      cirrus-skiff: [Cirrus Skiff, 6, 24, air]
      agata: [Agata, 30, 10, air]
      stormwind-rider: [Stormwind Rider, 100, 10, air]
