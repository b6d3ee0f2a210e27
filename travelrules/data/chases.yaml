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
    hours: {value: 12, label: Hours until nightfall, kind: whole, least: 1, most: 48}
