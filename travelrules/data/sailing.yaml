sea.efficiency:
  title: Speed from the roll
  origin: source
  text: |
    The captain rolls Wits+Sail, and the ship's speed rating adds automatic successes. She makes {baseline}% of the wind's speed, and {per_success}% more for each success, up to the cap for that wind. That share is her *efficiency*.
  formula: |
    total = successes + rating − difficulty
    efficiency = {baseline}% + {per_success}% × total, up to the cap
    knots = efficiency × wind
  brief: Roll Wits+Sail.
  values:
    baseline: {value: 10, label: Efficiency with no successes, unit: "%", most: 100}
    per_success: {value: 5, label: Efficiency for each success, unit: "%", most: 100}

sea.models:
  title: Two models
  origin: source
  text: |
    The rules come in two versions. Model 1 is the simpler: every ship has the same cap. In Model 2 the ship matters more: her rating sets the cap, she has a top speed, and tacking slows her.

sea.usual_model:
  title: Which model
  origin: ruling
  touches: sea.models
  text: Use Model 2 unless you choose otherwise.
  reason: Only Model 2 has tacking and a top speed.

sea.ships:
  title: Named ships
  origin: source
  tags: [junk, yacht, warship]
  text: |
    A speed rating is in dots. The source states the Blue Water Merchant's, and the other two follow from its arithmetic.
  brief: ""
  table:
    columns:
      name: {label: Ship, kind: text}
      rating: {label: Speed rating, kind: whole, least: 1, most: 5}
    rows:
      blue-water-merchant: [Blue Water Merchant, 3]
      fast-courier: [Fast Courier, 5]
      small-coaster: [Small Coaster, 3]

sea.wind:
  title: Wind forces
  origin: source
  tags: [Beaufort, breeze, hurricane]
  text: |
    A wind's *force* is its step on the Beaufort scale, as on page 26 of *Savage Seas*. We have added the scale's usual names.
  table:
    key: Force
    ours: [0]
    columns:
      name: {label: Name, kind: text}
      from: {label: Knots, kind: band, most: 200}
    rows:
      0: [calm, 0]
      1: [light air, 1]
      2: [light breeze, 4]
      3: [gentle breeze, 7]
      4: [moderate breeze, 11]
      5: [fresh breeze, 17]
      6: [strong breeze, 22]
      7: [near gale, 28]
      8: [gale, 34]
      9: [strong gale, 41]
      10: [storm, 48]
      11: [violent storm, 56]
      12: [hurricane, 64]

sea.wind_rounding:
  title: Between two forces
  origin: ruling
  tags: [doldrums]
  touches: sea.wind
  text: |
    To find the force, round the wind to whole knots, halves up. Speed still uses the wind as given. Force 0 is a calm, in which a sailing ship lies becalmed.
  reason: The source's bands leave gaps between whole knots, and have no row for a calm.
  brief: Round the knots to find the force. Given only a force, take the knots under “Use”.

sea.force_knots:
  title: A wind given as a force
  origin: ruling
  touches: sea.wind
  text: When you name a force instead of a speed, it blows at these knots.
  reason: Each is the middle of its band, rounded down. The gentle breeze and the hurricane are the source's own figures.
  table:
    key: Force
    winds: yes
    columns:
      knots: {label: Knots, most: 200}
    rows: {0: [0], 1: [2], 2: [5], 3: [8], 4: [13], 5: [19], 6: [24], 7: [30], 8: [37], 9: [44], 10: [51], 11: [59], 12: [80]}

sea.cap_model_1:
  title: The cap in Model 1
  origin: source
  text: However good the roll, efficiency stops at the cap for the wind's force.
  table:
    key: Force
    winds: yes
    columns:
      cap: {label: Cap, unit: "%", most: 200}
    rows: {1: [40], 2: [50], 3: [60], 4: [55], 5: [50], 6: [45], 7: [40], 8: [35], 9: [30], 10: [20], 11: [15], 12: [10]}

sea.cap_model_2:
  title: The cap in Model 2
  origin: source
  text: The cap is the base below, plus {per_rating}% for each dot of speed rating.
  values:
    per_rating: {value: 10, label: Cap for each dot of rating, unit: "%", most: 100}
  table:
    key: Force
    winds: yes
    columns:
      base: {label: Base, unit: "%", least: -100, most: 200}
    rows: {1: [10], 2: [20], 3: [30], 4: [25], 5: [20], 6: [15], 7: [10], 8: [5], 9: [0], 10: [-5], 11: [-10], 12: [-20]}

sea.hove_to:
  title: Hove to
  origin: ruling
  touches: sea.cap_model_2
  text: A cap below zero counts as zero. The ship is *hove to*, so she rides out the wind, and goes nowhere.
  reason: Model 2 gives the slowest ships a negative cap in a hurricane.

sea.reefing:
  title: More wind, less speed
  origin: ruling
  touches: sea.cap_model_1
  text: A stronger wind can make a ship slower. That is no mistake, so use the lower speed. The calculator says whether the roll, the cap or her top speed set the limit.
  reason: "The source's tables say so: the crew must reef the sails."

sea.top_speed:
  title: Top speed
  origin: source
  text: In Model 2, a ship makes at most {per_rating} knots for each dot of speed rating, whatever the wind.
  brief: "Model 2: at most {per_rating} knots × rating."
  values:
    per_rating: {value: 3, label: Top speed for each dot of rating, unit: knots, most: 100}

sea.tacking:
  title: Tacking
  origin: source
  text: |
    A ship cannot sail straight into the wind, so she zigzags: she *tacks*, or *beats*. In Model 2, the Storyteller may then raise the difficulty of the Wits+Sail roll by {beating} or {beating_hard}. In one example a Fast Courier, which points closer to the wind, is given only {courier}.
  brief: "Model 2: beating upwind may add {beating} or {beating_hard} to a difficulty of 0; a Fast Courier, {courier}."
  values:
    beating: {value: 3, label: Beating into the wind, kind: whole, most: 10}
    beating_hard: {value: 4, label: Beating hard into the wind, kind: whole, most: 10}
    courier: {value: 2, label: A Fast Courier beating, kind: whole, most: 10}

sea.courier:
  title: A Fast Courier upwind
  origin: ruling
  touches: sea.tacking
  text: Every Fast Courier beats at difficulty {sea.tacking.courier}, unless you set another.
  reason: The source gives that figure once, in its chase, but puts it down to the kind of ship.

sea.difficulty:
  title: Subtracting difficulty
  origin: ruling
  touches: sea.tacking
  text: There is no difficulty unless the ship is tacking. When she is, subtract all of it. Model 1 has no tacking, so it leaves any difficulty out.
  reason: No other reading reproduces the source's worked examples.

sea.difficulty_floor:
  title: Difficulty above the roll
  origin: ruling
  touches: sea.tacking
  text: "{reading}"
  reason: The rating is automatic successes like any others, and the source calls the starting efficiency a baseline.
  brief: "{reading}"
  values:
    reading:
      label: When difficulty is above the roll
      value: eats-rating
      names: {eats-rating: It also cuts the rating (standard), spares-rating: It only cancels successes}
      options:
        eats-rating: Difficulty that is left over after the roll comes off the ship's rating. The total stops at zero.
        spares-rating: Difficulty never touches the ship's rating. Successes stop at zero before it is added.

sea.multiplier:
  title: Charms and sorcery
  origin: addition
  tags: [artifact, spell, First Age]
  text: Magic that multiplies a ship's speed applies last, after the cap and the top speed.
  brief: Multiply her speed last, after every limit.

sea.exact:
  title: No rounding
  origin: ruling
  touches: sea.efficiency
  text: Keep speeds exact while you work, and round only what you say aloud.
  reason: The source rounds one speed in its chase and not the other. Rounding also misjudges a roll that exactly ties the cap.

sea.botch:
  title: A botch at sea
  origin: ruling
  touches: sea.efficiency
  text: A botch counts as no successes. What else goes wrong is up to the Storyteller.
  reason: The source gives a botch no consequence, and we invent no damage.
  brief: Counts as no successes.

sea.storm:
  title: Storm rolls
  origin: ruling
  touches: sea.cap_model_1
  text: From force {from_force} up, the captain also makes the Wits+Sail storm rolls of {source}.
  reason: Dera makes them in the source's gale. We do not have that book, so the sailing calculator only reminds you. Voyages and chases make our own storm roll in their place.
  brief: From force {from_force}, use {source} or our own storm roll.
  values:
    from_force: {value: 8, label: Lowest force with storm rolls, kind: whole, most: 13}
    source: {value: Savage Seas p. 25, label: Where the rolls are, kind: text}

sea.day:
  title: Hours under way
  origin: source
  text: A ship that sails through the night is under way for {hours} hours a day. One that anchors or puts into port each night has {anchored_hours}.
  brief: "{hours} a day, or {anchored_hours} if she anchors nightly."
  values:
    hours: {value: 24, label: Hours under way, unit: hours, least: 1, most: 24}
    anchored_hours: {value: 12, label: Hours when anchoring nightly, unit: hours, least: 1, most: 24}

sea.background:
  title: How Creation's ships sail
  origin: source
  text: |
    These rules are semi-realistic by design: true sailing physics has more variables than a table can use. They take their picture of Creation's ships from pages 24–26 of *Savage Seas*.

    That picture explains the caps. *Heeling*, the lean of a hull that is reaching or running, often earns a real yacht extra speed, but Creation's ships stay upright and their rigs waste much of the wind. Efficiency peaks in a gentle breeze, as it does on Earth. Beyond that, *reefing* takes canvas in as fast as the wind rises, until a full gale gives only twice the breeze's speed.
