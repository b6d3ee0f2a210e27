errata.bireme:
  title: The bireme's two top speeds
  origin: ruling
  touches: galley.tireless
  text: The source calls {galley.oars.bireme.ramming} knots the bireme's maximum, then gives her a combat speed of {galley.tireless.bireme.speed}. We keep both, the second for tireless crews only.

errata.gales:
  title: The two gales
  origin: ruling
  touches: daily.sail
  text: The gale of the daily table blows at {daily.sail.gale_knots} knots, which the wind scale calls a near gale. The gale of Dera's example is a whole force stronger. We count both as gales for the table and for rowing.

errata.daily_table:
  title: The daily table against the dice
  origin: ruling
  touches: daily.sail
  text: The dice do not reproduce the table of daily distances. We publish both, side by side.

errata.missing:
  title: The missing tides and fatigue rule
  origin: ruling
  touches: river.background
  text: The author's river page says that tides will enter the model, and they never do. For fatigue it points to a page on running, which we do not have. Count a tide as a current, and let a tired crew stop for the day.

errata.revision:
  title: What we have not seen
  origin: ruling
  touches: sea.background
  text: The wiki has a later revision of the author's sea page. We have not seen it, and it may mend some of this. The river page ends without the summary that the sea page has, so every daily distance for a river is ours.
