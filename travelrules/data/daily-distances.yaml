daily.sail:
  title: A day under sail
  origin: source
  text: |
    The more wind, the longer the day's run, though a gale only about doubles it. This is the author's rule of thumb, in nautical miles for a ship that sails day and night. Its gentle breeze is {breeze_knots} knots, and its gale {gale_knots}. The middle rating follows the averages of Columbus and Magellan.
  brief: Nautical miles, by rule of thumb.
  values:
    breeze_knots: {value: 8, label: The table's gentle breeze, unit: knots, most: 200}
    gale_knots: {value: 32, label: The table's gale, unit: knots, most: 200}
  table:
    key: Speed rating
    across: yes
    columns:
      breeze: {label: Gentle breeze, most: 5000}
      gale: {label: Gale, most: 5000}
    rows: {1: [74, 150], 2: [85, 170], 3: [100, 200], 4: [112, 230], 5: [130, 260]}

daily.galley:
  title: A day in a galley
  origin: source
  text: In a gentle breeze, with a living crew that rows its shift and then rests under sail, a galley covers these nautical miles.
  brief: Nautical miles, living crew.
  table:
    columns:
      name: {label: Ship, kind: text}
      breeze: {label: Gentle breeze, most: 5000}
    rows:
      bireme: [Bireme, 108]
      trireme: [Trireme, 132]

daily.anchoring:
  title: Anchoring nightly
  origin: source
  text: A sailing ship that stops each night makes {share}% of the distance in the daily table.
  brief: "{share}% of the table."
  values:
    share: {value: 50, label: Share of the run when anchoring, unit: "%", most: 100}

daily.miles:
  title: In ordinary miles
  origin: source
  text: To turn nautical miles into ordinary ones, multiply by {voyage.units.nautical_mile}.

daily.or_dice:
  title: The table or the dice
  origin: ruling
  touches: daily.sail
  text: |
    For each stretch of a voyage, use either the table or the dice. They disagree: an ordinary captain falls short of the table in a breeze, Model 1 can never reach its fastest run, and by the dice a gale can more than double a ship's speed.
  reason: The table comes from history, and was not worked out from the dice.

daily.method:
  title: Travelling by the table
  origin: ruling
  touches: daily.sail
  text: |
    Use the gentle-breeze figures at force {breeze_force}, and the gale figures from force {gale_from} to force {gale_to}. The table cannot answer for any other wind, changing weather, a current, tacking or a Charm: roll the dice for those.

    In the breeze, a galley with a tireless crew, or one that anchors nightly, covers her rowing hours at her oar speed, and no more. In a gale she uses the figure for her speed rating.
  reason: The table has only two winds, and any figure between them would be ours.
  brief: The breeze is force {breeze_force}; the gale, force {gale_from} to {gale_to}. Roll for any other wind.
  values:
    breeze_force: {value: 3, label: Force of the gentle-breeze row, kind: whole, most: 12}
    gale_from: {value: 7, label: Lowest force of the gale row, kind: whole, most: 12}
    gale_to: {value: 8, label: Highest force of the gale row, kind: whole, most: 12}
