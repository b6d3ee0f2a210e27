chase.hour:
  title: Hour by hour
  origin: addition
  text: |
    The *quarry* and her *pursuer* share one steady wind, and each has her own tacking difficulty. Both captains roll every hour, and the gap changes by the difference in their speeds.
  formula: new gap = gap + quarry's knots − pursuer's knots
  brief: Both captains roll each hour.

chase.galleys:
  title: Galleys in a chase
  origin: addition
  text: A galley makes the faster of her sailing speed and the oar speed that her crew can hold all day, not her ramming speed. A living crew rows the first {galley.shifts.hours} hours of each day of the chase.
  brief: The faster of sail and all-day oar speed.

chase.ending:
  title: How it ends
  origin: addition
  text: |
    Check the gap at the end of each hour. At zero or less, the quarry is caught. If it is more than the lookouts can see, she is out of sight. Sight is usually {sight} nautical miles, or {sight_leads} times the starting lead if that is more.

    If the hours run out first, she has escaped. They usually run out at nightfall, after {hours} hours.
  brief: Caught at a gap of 0. Out of sight beyond {sight} nm, or {sight_leads} × the lead if more. Escaped after {hours} hours.
  values:
    sight: {value: 12, label: Usual range of sight, unit: nm, most: 1000}
    sight_leads: {value: 2, label: Least sight as a multiple of the lead, least: 1, most: 10}
    hours: {value: 12, label: Hours until nightfall, kind: whole, least: 1, most: 240}

chase.storm:
  title: A chase in a gale
  origin: addition
  text: From force {sea.storm.from_force}, each hour's roll is also a storm roll. A ship that misses it makes no way that hour.
  reason: Otherwise both ships would run at top speed, and seamanship would count for nothing when it matters most.
  brief: Miss the storm roll, and make no way that hour.

chase.manoeuvres:
  title: Manoeuvres
  origin: addition
  text: In an hour that is played at the table, each captain may choose one manoeuvre. The odds assume none.
  reason: When both ships are at top speed, dice alone cannot decide a chase.

chase.crowd:
  title: Crowd on sail
  origin: addition
  text: With {successes} or more successes, a ship under sail makes {times} times her speed, even past her top speed. With fewer, something carries away, and she makes no way that hour.
  brief: With {successes} successes, speed × {times}. With fewer, no way.
  values:
    successes: {value: 3, label: Successes needed, kind: whole, most: 20}
    times: {value: 1.5, label: Speed when it works, unit: times, least: 1, most: 10}

chase.shoals:
  title: Run the shoals
  origin: addition
  text: The quarry names a difficulty from {easiest} to {hardest}. Both rolls are held against it as a river pilot's would be, and a botch runs aground and ends the chase. The pursuer may stand off instead, at {stand_off}% of her speed.
  brief: The quarry names a difficulty, {easiest} to {hardest}, for both. Each miss costs {river.penalty.per_miss}%; a botch grounds. Or the pursuer stands off, at {stand_off}%.
  values:
    easiest: {value: 2, label: Lowest difficulty, kind: whole, least: 1, most: 10}
    hardest: {value: 5, label: Highest difficulty, kind: whole, least: 1, most: 10}
    stand_off: {value: 50, label: Speed when standing off, unit: "%", most: 100}

chase.lighten:
  title: Lighten ship
  origin: addition
  text: Once in a chase, the cargo can go over the side. She makes {times} times her speed from then on.
  brief: Once. Lose the cargo; speed × {times} from now on.
  values:
    times: {value: 1.1, label: Speed without her cargo, unit: times, least: 1, most: 10}

chase.ram:
  title: Ramming speed
  origin: addition
  text: Once in a chase, a living crew can row at ramming speed for an hour. Nobody rows in the next.
  brief: A living crew, once. Ramming speed this hour, and no rowing the next.
