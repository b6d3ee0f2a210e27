ports.routes:
  title: Finding a route
  origin: addition
  text: |
    The calculators choose the quickest way across the chart. To compare ways, they use these miles a day for every traveller: {sea} at sea, {downstream} down a river, {upstream} up one, and {road} by road. Off the road, take the share of those {road} miles that the table below gives for the terrain. A trail that is drawn on your own chart makes {trail}.

    A ship may take any line over the sea, and a rider any over the land, fording rivers. Travellers may land or embark on any shore or bank. In choosing the way, each such change counts as {landing} day. A trip may go *by way of* other places, in order, and spends no time at them.

    Each unbroken stretch of one kind is a leg, rounded to {rounding} miles. A stretch that would take under {scrap} of a day joins its neighbour. A river has a current of {current} mph.
  reason: The usual days are what a merchantman, a barge and a horse make under these rules, and are near the figures that a fan wiki gives for the second edition. The current is the source's figure for a great river.
  brief: A day is {sea} miles at sea, {downstream} downriver, {upstream} up, and {road} by road.
  values:
    sea: {value: 110, label: Usual day at sea, unit: miles, least: 1, most: 1000}
    downstream: {value: 50, label: Usual day down a river, unit: miles, least: 1, most: 1000}
    upstream: {value: 28, label: Usual day up a river, unit: miles, least: 1, most: 1000}
    road: {value: 40, label: Usual day by road, unit: miles, least: 1, most: 1000}
    trail: {value: 20, label: Usual day on a drawn trail, unit: miles, least: 1, most: 1000}
    landing: {value: 1, label: Landing or embarking counts as, unit: days, most: 100}
    scrap: {value: 0.5, label: Shortest stretch that makes a leg, unit: days, most: 10}
    rounding: {value: 10, label: Legs are rounded to, unit: miles, kind: whole, least: 1, most: 100}
    current: {value: 1.3, label: Current of a charted river, unit: mph, most: 50}

ports.terrain:
  title: Off the road
  origin: addition
  tags: [jungle, swamp, hills, wilderness]
  text: With no road, a rider or a walker covers only this share of the usual miles a day, or {voyage.paces.wild}% if you name no terrain. Terrain does not slow a road.
  reason: On grassland and in mountains, a horse then makes the day's run that the source's author gives on his page about horses.
  table:
    columns:
      name: {label: Terrain, kind: text}
      share: {label: Share of the day's run, unit: "%", least: 1, most: 100}
    rows:
      grassland: [Grassland, 75]
      desert: [Desert, 50]
      forest: [Forest, 40]
      snow: [Snow, 40]
      mountains: [Mountains, 15]

ports.hiring:
  title: Hiring a horse or a passage
  origin: addition
  tags: [passengers, fare, charter]
  text: |
    A ship, a galley or anything else that goes over water keeps to the sea and the rivers. A river boat or the towpath keeps to rivers, and a rider or a walker keeps to the land. A flyer goes straight.

    If a traveller cannot get there by her own means alone, she takes the quickest way of all, and hires where she cannot go herself: a horse by land, and by water a passage on an ordinary merchantman. A ship or a boat that has been left behind stays behind.

    Where hiring would save {worth_listing}% of the time or more, the Trip page lists it among the other ways to travel. Where it would save {worth_saying}%, the answer says so.
  reason: Players get there somehow, and the Storyteller needs to know where they change.
  values:
    worth_listing: {value: 20, label: Hiring is listed if it saves, unit: "%", least: 1, most: 100}
    worth_saying: {value: 50, label: Hiring is mentioned if it saves, unit: "%", least: 1, most: 100}

ports.anywhere:
  title: From anywhere
  origin: addition
  text: A route may start or end at any point, such as a ship under way or a place of your own. Within {near} miles of a coast, a river or a road, a point counts as being on it.
  reason: The chart is too rough to say just where the water ends.
  values:
    near: {value: 50, label: Counts as on a coast or a line within, unit: miles, least: 5, most: 500}

ports.stores:
  title: Stores
  origin: addition
  tags: [food, water, supplies, provisions, rations, starving, thirst]
  text: Carry food and water for the longest stretch of the trip that has no place within {voyage.whereabouts.offing} miles. Allow the days that it would take with bad luck, though never more than the whole trip would. The calculator mentions stores only when they come to {least} days or more.
  reason: Players can buy food wherever they pass a town, and an unlucky crossing is the one that empties the barrels.
  values:
    least: {value: 5, label: Stores are mentioned from, unit: days, kind: whole, least: 1, most: 425}

ports.chart:
  title: How far to trust the chart
  origin: addition
  text: |
    The chart is approximate. Its chief places, its rivers and most of its roads were read off the third edition's world map, by its scale bar. The lesser places are where Aliharu's fan map marks them. The shortest roads are ours, and the coasts and the terrain are only a sketch. Other names for places, what they are known for, and the names of rivers were written by a language model.

    Editions differ. Against the older distances that fans measured, this chart's run from a third shorter to a little longer. Its river from Rathess joins above Great Forks. Where your own map disagrees, use its distance.
