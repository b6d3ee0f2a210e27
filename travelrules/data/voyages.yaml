voyage.units:
  title: Miles
  origin: addition
  text: A nautical mile (nm) is {nautical_mile} miles, as in the source, and a knot is one nautical mile an hour. A mile is {kilometres} km, and a league is {league} miles. A distance with no unit is in ordinary miles. A week is {week} days.
  brief: 1 nm = {nautical_mile} miles; a knot is 1 nm an hour.
  values:
    nautical_mile: {value: 1.15, label: Miles in a nautical mile, least: 0.1, most: 10}
    kilometres: {value: 1.609344, label: Kilometres in a mile, least: 0.1, most: 10}
    league: {value: 3, label: Miles in a league, least: 0.1, most: 10}
    week: {value: 7, label: Days in a week, kind: whole, least: 1, most: 100}

voyage.sea_day:
  title: A day at sea
  origin: addition
  text: |
    The captain rolls once a day, and the ship holds that speed for all her hours under way.

    A current changes her speed in each of those hours as it would a boat's, never to less than zero.
  formula: day's run = (speed ± current) × hours under way
  brief: One roll a day.

voyage.ship_on_river:
  title: A ship on a river
  origin: addition
  text: |
    On a river a ship or a galley anchors each night. The captain's one roll gives her speed, and is also the pilot's roll against the river's difficulty by day. Any penalty comes off the whole day's run, and she collides or runs aground as a boat would.
  reason: A pilot needs daylight, and a ship that has crossed the sea should not turn into a rowing boat at the river's mouth.
  brief: She anchors nightly. The day's roll is the pilot's too.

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

voyage.boat_speed:
  title: A boat of known speed
  origin: addition
  text: If you know a boat's own speed, use it in place of the rowing formula. The current, the pilot and the crew's endurance count as usual.
  reason: Books and players often give a barge's speed, and nobody knows her rowers' Athletics.
  brief: It replaces the rowing formula.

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
    A leg that is given a wind keeps it throughout. Any other has a climate: the open sea unless you choose, or light winds on a river. For its first day roll *fresh weather*: d100 on the climate for the force, and a die for a foul wind.

    At each later dawn roll a d{die}. On {holds} or less the wind holds, fair or foul. Otherwise roll fresh weather.
  reason: At sea, one day's wind is measured to match the next by a correlation of about one half.
  brief: "Fresh weather: d100 on the climate, and a die for a foul wind. Each dawn roll a d{die}: {holds} or less holds."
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
      mild: {label: Light winds, kind: whole, unit: "%", most: 100}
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

voyage.prevailing:
  title: The prevailing wind
  origin: addition
  text: With fresh weather roll a d{die}. The wind is *foul* on the number given for the leg's prevailing wind, or less. Unless you choose, it is variable.
  reason: With variable winds, Dera's merchantman averages within a few miles a day of the author's table, which comes from real voyages.
  brief: Foul on this or less, on a d{die}. Usually variable.
  values:
    die: {value: 10, label: Sides on the foul-wind die, kind: whole, least: 1, most: 100}
  table:
    across: yes
    columns:
      name: {label: Prevailing, kind: text}
      foul: {label: Foul on, kind: whole, most: 100}
    rows:
      astern: [Astern, 0]
      fair: [Fair, 2]
      variable: [Variable, 4]
      foul: [Foul, 7]

voyage.foul_wind:
  title: In a foul wind
  origin: addition
  text: |
    In a foul wind she beats, at difficulty {sea.tacking.beating}, or {sea.tacking.courier} from speed rating {courier_rating}. If the leg's own difficulty is higher, use that. Model 1 still has no difficulty.

    From force {hove_to_from}, a foul wind leaves any ship hove to. She makes no way through the water, though a current still carries her. Oars ignore a foul wind.
  reason: A wind that always blew from astern would make every voyage far quicker than the real ones.
  brief: Difficulty {sea.tacking.beating}, or {sea.tacking.courier} at rating {courier_rating}. Hove to from force {hove_to_from}. Oars ignore it.
  values:
    courier_rating: {value: 5, label: Rating that beats like a Fast Courier, kind: whole, least: 1, most: 6}
    hove_to_from: {value: 7, label: Lowest foul force that stops her, kind: whole, most: 13}

voyage.storm:
  title: The storm roll
  origin: addition
  text: |
    From force {sea.storm.from_force}, hold the day's successes and bonus against the storm as well. Her speed rating does not help.

    On a miss she makes no miles that day. She then loses {days_lost} more days for each success missed, refitting and finding her way back. After those, a climate rolls fresh weather.

    If your table makes the storm rolls of *Savage Seas*, set a leg's storm rolls to ignored.
  formula: storm difficulty = force − {less}
  reason: Without it a hurricane is the quickest way to travel. With it Dera still passes both of her storms in the source, and stormy seas slow an ordinary captain while they speed a great one.
  brief: From force {sea.storm.from_force}. On a miss, no miles, and {days_lost} more days lost for each success short.
  values:
    less: {value: 4, label: Taken off the force for the difficulty, kind: whole, most: 12}
    days_lost: {value: 3, label: Days lost for each success missed, kind: whole, most: 30}

voyage.vessel:
  title: One vessel for the voyage
  origin: addition
  text: A voyage's *vessel* gives her ship, captain and magic to every leg that names none of its own. A river boat takes only the captain, as her pilot.
  reason: Most voyages are made in one ship, and she should be written down once.
  brief: Each leg takes her, unless it names its own.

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

voyage.paces:
  title: Paces
  origin: addition
  text: A pace is a speed, kept up for some hours a day. Unless you say how many, it is {hours}.
  formula: miles a day = mph × hours
  reason: The horse, the Cirrus Skiff, the agata and Stormwind Rider are as the fan tool jacint has them for the third edition. The towpath is ours, at a draught animal's walk.
  brief: ""
  values:
    hours: {value: 12, label: Usual hours a day, unit: hours, most: 24}
  table:
    columns:
      name: {label: Pace, kind: text}
      speed: {label: Speed, unit: mph, most: 2000}
      hours: {label: Hours a day, most: 24}
    rows:
      horse: [Horse, 4, 10]
      towpath: [Towpath, 2, 10]
      cirrus-skiff: [Cirrus Skiff, 6, 24]
      agata: [Agata, 30, 10]
      stormwind-rider: [Stormwind Rider, 100, 10]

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

    The risks stand beside the arrival: the botches, collisions, groundings, days of gale and days lost to storms to expect.
  values:
    lucky: {value: 10, label: Lucky percentile, unit: "%", least: 1, most: 99}
    likely: {value: 50, label: Likely percentile, unit: "%", least: 1, most: 99}
    unlucky: {value: 90, label: Unlucky percentile, unit: "%", least: 1, most: 99}

voyage.deadline:
  title: Deadlines
  origin: addition
  text: |
    Arriving on the deadline day makes it. A deadline is a day number or a date. A date needs a departure date, and without a year it means the next such date.

    *Spare days* are the whole days by which she could leave later and still make it at the unlucky time.

voyage.rival:
  title: A rival
  origin: addition
  text: |
    A rival has her own vessel and a head start in days, which is negative if she leaves later. She follows our legs unless she has her own.

    She is out of sight, so her weather is her own and her odds do not change as we play. We are first if our time is less than hers, less her start. A tie is not first.

voyage.how_far:
  title: How far
  origin: addition
  text: |
    To learn how far a ship could have got, run her for a whole number of days with no end to the leg. Here the lucky figure is the long one.

    A port is in reach if the way to it is no longer than that, with each river mile counted as the miles that she makes in the same time on her usual water.

voyage.log:
  title: The ship's log
  origin: addition
  text: |
    A leg counts its days from the moment it starts. Each row of the log is one such day, dated by the day in which it starts, and each day lost has a row. Each leg closes with its arrival.

    The Storyteller may set any day's wind or roll ahead of time. It applies to every row that starts on that day, unless it names a leg. A wind that is set is fair unless marked foul, and in a climate it may hold into the next day like any other.

voyage.play:
  title: A voyage under way
  origin: addition
  text: |
    What has been played is taken at its word. No change to the plan, the seed or the rules alters it.

    The odds from here are the time so far plus the rest, and yesterday's wind may hold into today as usual. A day on which the table enters nothing falls as the log has it.

voyage.calendar:
  title: Creation's calendar
  origin: addition
  text: |
    The year has five seasons: {seasons}. Each has three months of {month_days} days: {months}. Then come the {calibration_days} days of Calibration, and the new year.

    Write a date as *7 Ascending Water 768* or *3 Calibration 768*. The Realm Year is optional. Answers give the day number too, since tables differ on calendars.
  brief: "{seasons}; each {months}, of {month_days} days. Then {calibration_days} of Calibration."
  values:
    seasons: {value: "Air, Water, Earth, Wood, Fire", label: "Seasons, in order", kind: names, counts: [5]}
    months: {value: "Ascending, Resplendent, Descending", label: "Months, of a season or of the whole year", kind: names, counts: [3, 15]}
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
