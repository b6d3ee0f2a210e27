ports.routes:
  title: Finding a route
  origin: addition
  text: |
    A route is the shortest way along the chart's lines, counting a mile of river as {river_weight} at sea, of road as {road_weight} and of trail as {trail_weight}. A flyer goes straight.

    Each unbroken stretch of one kind, and on a river of one direction, is a leg, rounded to {rounding} miles. A river has a current of {current} mph, and a trail is *wild*.
  reason: A river is slow going, so a captain stays at sea where she can, and a rider keeps to the road. The current is the source's figure for a great river.
  brief: Take the shortest way, counting a mile of river as {river_weight}, of road as {road_weight} and of trail as {trail_weight}. A river runs at {current} mph.
  values:
    river_weight: {value: 3, label: Sea miles that a river mile counts as, least: 1, most: 100}
    road_weight: {value: 3, label: Sea miles that a road mile counts as, least: 1, most: 100}
    trail_weight: {value: 6, label: Sea miles that a trail mile counts as, least: 1, most: 100}
    rounding: {value: 10, label: Legs are rounded to, unit: miles, kind: whole, least: 1, most: 100}
    current: {value: 1.3, label: Current of a charted river, unit: mph, most: 50}

ports.hiring:
  title: Her own way, or hired
  origin: addition
  text: |
    A ship, a galley or a pace over water keeps to the sea and the rivers. A river boat keeps to rivers, and a pace over land to roads and trails.

    If those do not join the two ends, she may take any line, but the others count {weight} times over. On them she hires: a horse by land, and by water a passage on the usual ship with her usual captain.
  reason: Players get there somehow, and the Storyteller needs to know where they change.
  values:
    weight: {value: 2, label: Times that a hired mile counts, least: 1, most: 100}

ports.anywhere:
  title: From anywhere
  origin: addition
  text: |
    A ship under way, or a place of your own, may be on no line. Join it to the chart with straight ones. At sea, they run to each port and each turn of a lane that no land hides. On land they are trails, to each place and each turn of a line that no sea cuts off.

    Within {near} miles of a coast or a line, it counts as on that too. From a bay or a cape that hides them all, she first goes to a shore that has some in sight.
  reason: A diversion should start where she is, and the coasts are too rough to say just where the water ends.
  values:
    near: {value: 50, label: Counts as on a coast or a line within, unit: miles, least: 5, most: 500}

ports.chart:
  title: How far to trust the chart
  origin: addition
  text: |
    The chart is approximate. Its places, lanes, rivers and most of its roads are model-measured from the third edition's world map, by its scale bar. The trails and the shortest roads are ours. The coasts are only a sketch, and an island chain is one shape. Other names for places, and the names of rivers, are model-labelled.

    Editions differ. Against the older distances that fans measured, this chart's run from a third shorter to a little longer. Its river from Rathess joins above Great Forks. Where your own map disagrees, use its distance.
