ports.routes:
  title: Finding a route
  origin: addition
  text: |
    A route is the shortest way along the chart's lanes and rivers, counting each river mile as {river_weight}. Each unbroken stretch of sea, or of river in one direction, is a leg, rounded to {rounding} miles.

    A river leg keeps the ship, and has a current of {current} mph. A river boat does not go to sea, and no water joins the Dreaming Sea to the rest.
  reason: A river is slow going, so a captain stays at sea where she can. The current is the source's figure for a great river.
  brief: Take the shortest way, counting a river mile as {river_weight}. A river runs at {current} mph.
  values:
    river_weight: {value: 3, label: Sea miles that a river mile counts as, least: 1, most: 100}
    rounding: {value: 10, label: Legs are rounded to, unit: miles, kind: whole, least: 1, most: 100}
    current: {value: 1.3, label: Current of a charted river, unit: mph, most: 50}

ports.chart:
  title: How far to trust the chart
  origin: addition
  text: |
    The chart is approximate. Its ports, lanes and rivers are model-measured from the third edition's world map, by its scale bar. The coasts are only a sketch, and an island chain is one shape.

    Editions differ. Against the older distances that fans measured, this chart's run from a third shorter to a little longer. Its river from Rathess joins above Great Forks. Where your own map disagrees, use its distance.
