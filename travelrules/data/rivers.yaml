river.speed:
  title: Oars, paddles and poles
  origin: source
  tags: [canoe, raft, ferry, rowboat, punt]
  text: |
    A boat's own speed, before any current, comes from her rowers' strength. Oars are best and paddles come next. Poles are much the slowest, but the easiest to handle, and they work in water too shallow to row.
  formula: own mph = strength ÷ divisor + constant
  brief: Strength is the rowers' mean Strength+Athletics.
  table:
    columns:
      name: {label: Moved by, kind: text}
      divisor: {label: Divisor, least: 0.1, most: 100}
      constant: {label: Constant, unit: mph, most: 100}
    rows:
      oars: [Oars, 3, 0.5]
      paddles: [Paddles, 3.5, 0.25]
      poles: [Poles, 4, 0.15]

river.strength:
  title: The crew's strength
  origin: source
  text: "Take the average of the rowers' Strength+Athletics. These pages call it their *strength*. The Storyteller may cut it for a short crew: with half the rowers, by up to half."

river.exact_strength:
  title: An uneven average
  origin: ruling
  touches: river.strength
  text: Keep any fraction of strength.
  reason: The source asks for an average and does not round it.

river.short_crew:
  title: A short crew
  origin: ruling
  touches: river.strength
  text: |
    When there are too few rowers, scale their strength by the share of a full crew aboard: half the rowers, half the strength. More than a full crew adds nothing. With no crew at all the boat has no speed of her own, and drifts.
  reason: The source lets the Storyteller cut strength by as much as that share. We take all of it, and you can choose to cut less. Its formula alone would move an empty boat.
  brief: Scale strength by the share of a full crew.

river.racing:
  title: Racing
  origin: source
  text: Rowers can race, which multiplies their speed by {multiplier}. That is their double time, and water is too heavy for a triple time.
  brief: Own speed × {multiplier}.
  values:
    multiplier: {value: 2, label: Racing speed, unit: times, least: 1, most: 10}

river.racing_current:
  title: Racing and the current
  origin: ruling
  touches: river.racing
  text: Racing multiplies the boat's own speed, and leaves the current as it is.
  reason: Rowers cannot hurry a river.

river.current:
  title: With and against the current
  origin: source
  text: The Storyteller estimates the river's speed. Going downstream, add {downstream}% of it. Going upstream, subtract {upstream}% of it.
  brief: Add {downstream}% downstream; subtract {upstream}% upstream.
  values:
    downstream: {value: 100, label: Share added downstream, unit: "%", most: 200}
    upstream: {value: 50, label: Share subtracted upstream, unit: "%", most: 200}

river.typical_currents:
  title: Typical currents
  origin: source
  tags: [rapids, waterfall]
  text: On flat land the current is too slow to count. A river in flood can pass {flood_over} mph.
  brief: A flood can pass {flood_over} mph.
  values:
    flood_over: {value: 15, label: A flood can pass, unit: mph, most: 49}
  table:
    columns:
      name: {label: Water, kind: text}
      mph: {label: Current, unit: mph, most: 50}
    rows:
      flatlands: [Flatlands, 0]
      mississippi: ["Like the Mississippi, at most", 1.3]
      amazon-slow: ["Like the Amazon, slow", 3]
      amazon-fast: ["Like the Amazon, fast", 4]
      whitewater: [Whitewater, 10]
      whitewater-fast: [Worst whitewater, 15]

river.no_headway:
  title: No headway
  origin: ruling
  touches: river.current
  text: If the current cancels all of the boat's speed, she makes no headway and moors. She is not swept back.
  reason: With a speed below zero, a failed roll would improve it.
  brief: At zero or less, she moors.

river.tides:
  title: Tides
  origin: ruling
  touches: river.background
  text: There is no rule for tides. Near a river's mouth, count the tide as a current.
  reason: The source promises a rule for tides and never gives it.

river.difficulty:
  title: The pilot's roll
  origin: source
  text: |
    The pilot rolls Wits+Sail. A wide, regular river is standard difficulty. Add up to {most_hazards} for hazards such as sandbars and logs, {twisty} for narrow, twisty banks, and up to {most_fast_water} for *fast water*, which is a current over {river.fast_water.fast_over} mph.
  formula: difficulty = {dice.difficulty.standard} + hazards + twisty banks + fast water + light
  brief: Wits+Sail. Hazards add up to {most_hazards}, twisty banks {twisty}.
  values:
    most_hazards: {value: 3, label: Most added for hazards, kind: whole, most: 10}
    twisty: {value: 1, label: Added for twisty banks, kind: whole, most: 10}
    most_fast_water: {value: 3, label: Most added for fast water, kind: whole, most: 10}

river.fast_water:
  title: Fast water
  origin: ruling
  touches: river.difficulty
  text: Unless you set it yourself, fast water adds {fast_adds} over {fast_over} mph, {whitewater_adds} from {whitewater_from} mph, and {flood_adds} over {flood_over} mph.
  reason: The source says where fast water starts and how much it can add, but gives no steps. Ours are its speeds for whitewater and for a flood.
  brief: +{fast_adds} over {fast_over} mph, +{whitewater_adds} from {whitewater_from}, +{flood_adds} over {flood_over}.
  values:
    fast_over: {value: 5, label: Fast water is over, unit: mph, most: 50}
    fast_adds: {value: 1, label: Fast water adds, kind: whole, most: 10}
    whitewater_from: {value: 10, label: Whitewater starts at, unit: mph, most: 50}
    whitewater_adds: {value: 2, label: Whitewater adds, kind: whole, most: 10}
    flood_over: {value: 15, label: A flood is over, unit: mph, most: 50}
    flood_adds: {value: 3, label: A flood adds, kind: whole, most: 10}

river.light:
  title: Light
  origin: source
  tags: [darkness, torch, lantern]
  text: |
    A pilot steers by eye, so without magic a boat moors at night, and that shortens her day. Lamps are too dim to show sandbars and logs. Anyone rash enough to go on adds to the difficulty of the pilot's roll.
  brief: Lamps count as no light.
  table:
    ours: [magic]
    columns:
      name: {label: Light, kind: text}
      adds: {label: Adds to difficulty, kind: whole, most: 10}
    rows:
      day: [Daylight, 0]
      magic: [Magical sight, 0]
      anima: [Anima banner, 2]
      dark: [No light, 4]

river.night:
  title: Travelling at night
  origin: ruling
  touches: river.light
  text: A pilot can go on at night, though not safely. Lamplight counts as darkness, and only the best light counts.
  reason: The source says both that travel by night is impossible without magic, and how difficult it is.

river.penalty:
  title: A failed roll
  origin: source
  text: Each success by which the pilot misses the difficulty costs {per_miss}% of the boat's speed. The author offers the figure as a personal choice. On a botch, the boat hits something.
  brief: Lose {per_miss}% of speed for each success missed.
  values:
    per_miss: {value: 20, label: Speed lost for each success missed, unit: "%", most: 100}

river.penalty_scope:
  title: What the penalty slows
  origin: ruling
  touches: river.penalty
  text: "{reading}"
  reason: If it spared the current, piloting would hardly matter in rapids, and not at all on a raft.
  brief: "{reading}"
  values:
    reading:
      label: A pilot's missed roll slows
      value: ground-speed
      names: {ground-speed: All her speed (standard), own-speed: Only the rowers' speed}
      options:
        ground-speed: The penalty comes off the whole speed over the ground, current and all.
        own-speed: The penalty comes off the boat's own speed, and spares the current.

river.collision:
  title: Collisions
  origin: ruling
  touches: river.penalty
  text: A botch counts as no successes. The Storyteller decides what harm the collision does.
  reason: The source has the collision, and gives no damage.
  brief: A botch hits something, and counts as no successes.

river.aground:
  title: Running aground
  origin: ruling
  touches: river.penalty
  text: A boat that loses all her speed to the penalty is aground. So is one whose pilot fails by anima light or in the dark. She loses only the usual share of her speed, and the Storyteller decides what else befalls her.
  reason: Botches ignore difficulty, so without this, running blind would look safer than mooring.
  brief: All speed lost, or any failure by anima light or in the dark.

river.endurance:
  title: How long a crew can row
  origin: source
  tags: [fatigue, tired, exhaustion, rest, sleep]
  text: |
    A crew holds its ordinary pace for {hours} hours. Then it rolls Stamina+Endurance, and each success adds {hours_per_success} to those hours. A racing crew lasts {racing_minutes} minutes, and each success buys {racing_minutes_per_success} minutes more. After that they tire, by the author's rule for runners.
  brief: "Stamina+Endurance: {hours} hours + {hours_per_success} a success; racing, {racing_minutes} minutes + {racing_minutes_per_success} a success."
  values:
    hours: {value: 4, label: Hours before the roll, unit: hours, most: 24}
    hours_per_success: {value: 1, label: Hours for each success, unit: hours, most: 24}
    racing_minutes: {value: 30, label: Racing before the roll, unit: minutes, most: 1440}
    racing_minutes_per_success: {value: 20, label: Racing for each success, unit: minutes, most: 1440}

river.fatigue:
  title: A tired crew
  origin: ruling
  touches: river.endurance
  text: Make one Stamina+Endurance roll for the whole crew. They are extras, so their tens do not count double. When their time is up they stop, and they are fresh the next day.
  reason: The source's fatigue rule is on its page about running, which we do not have.

river.background:
  title: How rivers run
  origin: source
  text: |
    To tell upstream from down, find the sea: barring magic, the water is heading for it. Nexus lies downstream of Rathess on the Grey River, for instance.

    To guess a current, look at the land. Steep country and headwaters mean fast water; plains and the last miles before the coast mean slow. The bed's shape and what it is made of count too, and tides reach into a river's mouth to some degree.

    Do not expect a galley's pace from a boat or a raft. A handful of people at the oars or poles, following every bend, cannot match one.
