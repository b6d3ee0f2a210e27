voyage.units:
  title: Miles
  origin: addition
  text: A nautical mile (nm) is {nautical_mile} miles, as in the source, and a knot is one nautical mile an hour. A mile is {kilometres} km. A distance with no unit is in ordinary miles.
  brief: 1 nm = {nautical_mile} miles; a knot is 1 nm an hour.
  values:
    nautical_mile: {value: 1.15, label: Miles in a nautical mile, least: 0.1, most: 10}
    kilometres: {value: 1.609344, label: Kilometres in a mile, least: 0.1, most: 10}

voyage.sea_day:
  title: A day at sea
  origin: addition
  text: |
    The captain rolls once a day, and the ship holds that speed for all her hours under way.

    On a great river or in an ocean stream, the current changes her speed in each of those hours as it would a boat's, never to less than zero. There is no pilot's roll.
  formula: day's run = (speed ± current) × hours under way
  brief: One roll a day.

voyage.river_day:
  title: A day on a river
  origin: addition
  text: |
    Each day has one pilot's roll and one endurance roll. Every crew aboard rows for the hours that the endurance roll gives, one after another from dawn.

    The boat is under way for the hours of daylight, usually {daylight}, and through the night too unless she moors. Hold the same pilot's roll against the day's difficulty by day, and the night's by night.
  formula: rowing hours = crews × ({river.endurance.hours} + {river.endurance.hours_per_success} × endurance successes)
  brief: One pilot's roll and one endurance roll. Row from dawn, within {daylight} hours of daylight unless she runs at night.
  values:
    daylight: {value: 12, label: Usual hours of daylight, unit: hours, most: 24}

voyage.drift:
  title: When nobody rows
  origin: addition
  text: "{reading}"
  reason: A raft gets downriver with no rowers at all, and nobody lets a boat slide back upstream.
  brief: "{reading}"
  values:
    reading:
      label: When nobody rows
      value: drifts
      names: {drifts: She drifts downstream (standard), moors: She always moors}
      options:
        drifts: With nobody rowing, a boat under way drifts with the current if bound downstream, and moors if bound upstream.
        moors: With nobody rowing, a boat moors, whichever way she is bound.

voyage.weather:
  title: Changing wind
  origin: addition
  text: |
    The wind is steady unless you give the leg a climate. Then roll d100 on that climate for the first day's force.

    At each later dawn roll a d{die}. On {holds} or less the force holds. Otherwise roll on the climate again.
  reason: At sea, one day's wind is measured to match the next by a correlation of about one half.
  brief: "Roll d100 on the climate. Each dawn roll a d{die}: {holds} or less holds, otherwise roll again."
  values:
    die: {value: 10, label: Sides on the dawn die, kind: whole, least: 1, most: 100}
    holds: {value: 5, label: Highest roll on which the wind holds, kind: whole, most: 100}

voyage.climates:
  title: Climates
  origin: addition
  text: Each column gives the days in a hundred that blow at each force.
  reason: The columns follow a Rayleigh curve, the usual fit for wind at sea. The open-sea column has about the mean wind of the real ocean.
  table:
    key: Force
    columns:
      mild: {label: Mild, kind: whole, unit: "%", most: 100}
      open-sea: {label: Open sea, kind: whole, unit: "%", most: 100}
      stormy: {label: Stormy, kind: whole, unit: "%", most: 100}
    rows:
      0: [1, 1, 0]
      1: [13, 5, 2]
      2: [27, 12, 6]
      3: [34, 22, 11]
      4: [22, 31, 22]
      5: [3, 17, 18]
      6: [0, 9, 18]
      7: [0, 2, 12]
      8: [0, 1, 7]
      9: [0, 0, 3]
      10: [0, 0, 1]

voyage.time:
  title: Adding up the days
  origin: addition
  text: |
    A voyage is a list of legs. Each starts with fresh rolls and fresh weather, and ends when the distance run reaches its length. A tie arrives.

    Count the last day in proportion to the part of its run that was needed, and round the leg's time up to a tenth of a day. The voyage takes the sum of its legs.

    Day 1 is the day of departure, so a voyage of 12.3 days arrives on day 13.
  brief: Count the part of the last day's run that was needed, and round each leg up to a tenth of a day. Departure is day 1.

voyage.fixed:
  title: Roads and ports
  origin: addition
  text: A *pace* leg, such as a road, a towpath or a spell, covers the same distance every day. A *stay* lasts as long as you say. Neither rolls any dice.

voyage.short_trip:
  title: Less than a day
  origin: addition
  text: When a voyage of one leg usually ends within a day, give its time in hours under way. Run the day's speeds in order from dawn until the distance is covered.
  reason: A fraction of a day would count hours at anchor, and average fast hours with slow ones.

voyage.stalled:
  title: Getting nowhere
  origin: addition
  text: A leg that can make no progress never arrives. One that averages under {crawl} miles a day is crawling. Either way, the answer names the cause and what would help.
  values:
    crawl: {value: 5, label: A leg crawls below, unit: miles a day, most: 1000}

voyage.odds:
  title: Likely, lucky and unlucky
  origin: addition
  text: |
    Of a hundred such voyages, {likely} have arrived by the *likely* time, {lucky} by the *lucky* time and {unlucky} by the *unlucky* time.

    Storms and night runs are fast, so the risks stand beside the arrival: the botches, collisions, groundings and days of gale to expect.
  values:
    lucky: {value: 10, label: Lucky percentile, unit: "%", least: 1, most: 99}
    likely: {value: 50, label: Likely percentile, unit: "%", least: 1, most: 99}
    unlucky: {value: 90, label: Unlucky percentile, unit: "%", least: 1, most: 99}

voyage.deadline:
  title: Deadlines
  origin: addition
  text: Arriving on the deadline day makes it. A deadline is a day number or a date. A date needs a departure date, and without a year it means the next such date.

voyage.log:
  title: The ship's log
  origin: addition
  text: |
    A leg counts its days from the moment it starts. Each row of the log is one such day, dated by the day in which it starts.

    The Storyteller may set any day's wind or roll, and it applies to every row that starts on that day. In a climate, a wind set this way may hold into the next day like any other.

voyage.calendar:
  title: Creation's calendar
  origin: addition
  text: |
    The year has five seasons: {seasons}. Each has three months of {month_days} days: {months}. Then come the {calibration_days} days of Calibration, and the new year.

    Write a date as *7 Ascending Water 768* or *3 Calibration 768*. The Realm Year is optional. Answers give the day number too, since tables differ on calendars.
  brief: "{seasons}; each {months}, of {month_days} days. Then {calibration_days} of Calibration."
  values:
    seasons: {value: "Air, Water, Earth, Wood, Fire", label: Seasons, kind: text}
    months: {value: "Ascending, Resplendent, Descending", label: Months, kind: text}
    month_days: {value: 28, label: Days in a month, kind: whole, least: 1, most: 100}
    calibration_days: {value: 5, label: Days of Calibration, kind: whole, most: 100}

voyage.distances:
  title: Sample distances
  origin: addition
  text: Fans measured these by sea from Chiaroscuro, for that city's page on the Exalted Unofficial Wiki.
  table:
    columns:
      name: {label: Chiaroscuro to, kind: text}
      miles: {label: Miles, least: 1, most: 50000}
    rows:
      yane: [Yane, 410]
      paragon: [Paragon, 500]
      kirighast: [Kirighast, 1030]
      noble: [Noble, 1950]
      arjuf: [Arjuf, 2050]
      thorns: [Thorns, 2220]
      yanaze: [the mouth of the Yanaze, 2780]
      bluehaven: [Bluehaven, 4900]
