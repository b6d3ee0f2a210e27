voyage.units:
  title: Miles
  origin: addition
  tags: [kilometres, kilometers, metric, convert]
  text: A nautical mile (nm) is {nautical_mile} miles, which is the source's own figure, and a knot is one nautical mile an hour. A mile is {kilometres} km, and a league is {league} miles. A distance with no unit is in ordinary miles. A week is {week} days.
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

    A current helps or hinders her in each of those hours, as it would a river boat. It never carries her backwards.
  formula: day's run = (speed ± current) × hours under way
  brief: One roll a day.

voyage.river_day:
  title: A day on a river
  origin: addition
  text: |
    Each day has one pilot's roll and one endurance roll. Every crew aboard rows for the hours that the endurance roll gives, one after another from dawn.

    The boat is under way for the hours of daylight, usually {daylight}, and through the night too unless she moors. The one pilot's roll serves for both: compare it with the day's difficulty, and then with the night's.
  formula: rowing hours = crews × ({river.endurance.hours} + {river.endurance.hours_per_success} × endurance successes)
  brief: One pilot's roll and one endurance roll. She moors after {daylight} hours of daylight, unless she runs at night.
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
  tags: [rain, fog]
  text: |
    A leg has either one steady wind, which you name, or a *climate*. Unless you choose, the climate is the open sea's, or light winds on a river.

    In a climate, roll *fresh weather* for the first day: d100 for the wind's force, and a d{voyage.prevailing.die} to see whether it is *foul*, or against you.

    At each later dawn roll a d{die}. On {holds} or less, yesterday's wind holds, fair or foul. Otherwise roll fresh weather.
  reason: Weather comes in spells. At sea, the measured correlation between one day's wind and the next is about one half.
  brief: "For new weather, roll d100 for the force, and a d{voyage.prevailing.die} for a foul wind. Each later dawn, the wind holds on {holds} or less on a d{die}."
  values:
    die: {value: 10, label: Sides on the die for a change of wind, kind: whole, least: 1, most: 100}
    holds: {value: 5, label: Highest roll on which the wind holds, kind: whole, most: 100}

voyage.climates:
  title: Climates
  origin: addition
  text: Each column gives the days in a hundred that blow at each force. The d100 table above is made from these.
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

voyage.time:
  title: Adding up the days
  origin: addition
  text: |
    Each leg starts with fresh rolls and fresh weather, and ends when the miles run reach its length. Reaching it exactly is enough.

    Of the last day, count only the part that was needed: half its run is half a day. Round the leg's time up to a tenth of a day, and add up the legs.

    Day 1 is the day of departure, so a voyage of 12.3 days arrives on day 13.
  brief: Count only the part of the last day that was needed. Round each leg up to a tenth. Departure is day 1.

voyage.fixed:
  title: Roads and ports
  origin: addition
  text: A *pace* leg, such as a road, a towpath or a spell, covers the same distance every day. A *stay* lasts as long as you say. Neither rolls any dice.

voyage.short_trip:
  title: Less than a day
  origin: addition
  text: |
    When a voyage's legs usually fit into one day, before any rounding, give its time in hours and minutes. For each leg, run the day's speeds in order from dawn until the distance is covered. Then add the legs' likely hours, and likewise their lucky and their unlucky ones.

    A stay counts by the clock, and a pace that is given in miles a day takes {voyage.paces.hours} hours over them. The ship's log, a deadline and a race still count in tenths of a day.
  reason: A fraction of a day would count hours at anchor, and average fast hours with slow ones. One day has one luck, so a short trip takes no longer for being cut into legs.

voyage.stalled:
  title: Getting nowhere
  origin: addition
  text: A leg that can make no progress never arrives. One that averages under {crawl} miles a day is crawling. Either way, the calculator names the cause and what would help.
  values:
    crawl: {value: 5, label: Warn of a leg slower than, unit: miles a day, most: 1000}

voyage.odds:
  title: Likely, lucky and unlucky
  origin: addition
  text: |
    Of a hundred such voyages, {likely} have arrived by the *likely* time, {lucky} by the *lucky* time and {unlucky} by the *unlucky* time.

    On a leg of more than a year, or under a house rule in which the wind hardly ever changes, the odds may be rough. The answer then says so.
  values:
    lucky: {value: 10, label: Lucky percentile, unit: "%", least: 1, most: 99}
    likely: {value: 50, label: Likely percentile, unit: "%", least: 1, most: 99}
    unlucky: {value: 90, label: Unlucky percentile, unit: "%", least: 1, most: 99}

voyage.risks:
  title: What may go wrong
  origin: addition
  text: |
    The calculator warns of botches, collisions, groundings and gales. If you can expect several, it says how many. Otherwise it estimates the chance of meeting one at all.

    A botch on a river is a collision, and is counted only as that. The days that gales may cost are in the odds already, so do not add them to the arrival.

voyage.deadline:
  title: Deadlines
  origin: addition
  text: |
    Arriving on the deadline day makes it. A deadline is a day number or a date. A date needs a departure date, and without a year it means the next such date.

    *Spare days* are how many whole days later she could leave, and still make it on an unlucky voyage.

voyage.log:
  title: The ship's log
  origin: addition
  text: |
    The *ship's log* rolls a whole voyage for you, day by day. A leg counts its days from the moment it starts. Each row of the log is one such day, dated by the day in which it starts, and each day lost has a row. Each leg closes with its arrival.

    The Storyteller may set any day's wind or roll ahead of time. That applies to every row that starts on that day, unless you name one leg. A wind that is set is fair unless marked foul, and in a climate it may hold into the next day like any other.

voyage.play:
  title: A voyage under way
  origin: addition
  text: |
    A day that has been played stands. No later change to the plan, the dice or the rules alters it.

    The time of arrival is the time so far, plus the odds for the miles that are left. Yesterday's wind may hold into today as usual. If you enter no roll for a day, the site rolls it, with the same dice that the ship's log shows for it.
  reason: The players remember what happened, and a change of course should not rewrite it.
  brief: A played day stands, whatever changes later.

voyage.next_journey:
  title: The next journey
  origin: addition
  text: |
    The next journey starts where and when the last one ended, in any vessel, and counts its days afresh. It keeps the ship, the captain, the Charms, the house rules and any hunter. An event that is waiting to follow up an earlier one still comes.

    It is a voyage of its own, so the last one stays as it was played. A deadline and a race end with the voyage that they belong to.

voyage.told:
  title: Correcting a played day
  origin: addition
  text: |
    A played day keeps where it ended, the places that were named, its event as it was read and how it ended. Nothing that is added to the chart, the prompts or the house rules later changes it. Only its date and its units follow the house rules of today.

    A *correction* changes that day's figures, and the days that its own storm roll cost. Its event, ending, note and other lost time stay. It moves the ship only if she has made no landfall or turn since, and never past the end of her leg. Each landfall happens once.

    A *recap* is a summary to copy for your players. Each covers what has happened since you last copied one. That includes an ending, a chase or a note that its last day gained afterwards.
  reason: The players have heard it already, and a story that changes behind them cannot be trusted.

voyage.whereabouts:
  title: Where you are
  origin: addition
  tags: [position, navigation, lost]
  text: |
    At sea, in the air or off the road, she is so many miles and a compass point from the nearest place. On a river or a road, she is so far before or beyond one. Her *region* is that of the nearest place on the chart.

    She *passes* a place that lies on her way by river or by land, or that comes within {offing} miles of her day's track at sea or in the air. It is named once, with what it is known for. She can put in there, for a stay that includes getting in and out.

    A place that you added to the map is named to the players only if it is an end of a leg, or the Storyteller has put in there. The Play page tells the Storyteller when she passes it.
  reason: Players ask where they are before they ask how far is left.
  values:
    offing: {value: 100, label: She passes a place at sea within, unit: miles, most: 1000}

voyage.calendar:
  title: Creation's calendar
  origin: addition
  text: |
    The year has five seasons: {seasons}. Each has three months of {month_days} days. The months are {months}. Then come the {calibration_days} days of Calibration, and the new year.

    Write a date as *7 Ascending Water 768* or *3 Calibration 768*. The Realm Year is optional.

    Tables differ on calendars, so answers give the day's number too. Under house rules you can reorder or rename the seasons, and name the three months of a season or all fifteen. Dates are then shown in your names, and can be typed in yours or the usual ones.
  brief: "{seasons}. Months of {month_days} days: {months}. Then {calibration_days} days of Calibration."
  values:
    seasons: {value: "Air, Water, Earth, Wood, Fire", label: "Seasons, in order", kind: names, counts: [5]}
    months: {value: "Ascending, Resplendent, Descending", label: "Months, of a season or of the whole year", kind: names, counts: [3, 15]}
    month_days: {value: 28, label: Days in a month, kind: whole, least: 1, most: 100}
    calibration_days: {value: 5, label: Days of Calibration, kind: whole, most: 100}

voyage.moon:
  title: The moon
  origin: addition
  text: The moon is new on the first of a month, and full when half of its {voyage.calendar.month_days} days have passed. There is none in Calibration. If a voyage has a date, the Play page mentions the moon only when it is new, full or gone.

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
