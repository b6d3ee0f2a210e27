chase.hour:
  title: Hour by hour
  origin: addition
  tags: [pirates, pursuit, flee, escape]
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
    Check the gap at the end of each hour. At zero or less, the quarry is caught. If it is more than the lookouts can see, she is out of sight. They usually see {sight} nautical miles, or {sight_leads} times the starting lead if that is more.

    If the hours run out first, she has escaped. They usually run out at nightfall, after {hours} hours.
  brief: Caught at a gap of 0. Out of sight beyond {sight} nm, or {sight_leads} × the lead if more. Escaped after {hours} hours.
  values:
    sight: {value: 12, label: Usual range of sight, unit: nm, most: 1000}
    sight_leads: {value: 2, label: Sight is at least the lead times, least: 1, most: 10}
    hours: {value: 12, label: Hours until nightfall, kind: whole, least: 1, most: 240}

chase.storm:
  title: A chase in a gale
  origin: addition
  text: From force {sea.storm.from_force}, each hour's roll is also a storm roll. A ship that misses it does not move that hour.
  reason: Otherwise both ships would run at top speed, and seamanship would count for nothing when it matters most.
  brief: Miss the storm roll, and do not move that hour.

chase.manoeuvres:
  title: Manoeuvres
  origin: addition
  text: When you play a chase hour by hour, each captain may choose one manoeuvre before she rolls, unless her ship cannot move at all. The calculator's odds assume that nobody does.
  reason: When both ships are at top speed, no roll changes the gap, and the captains need something else to try.
  brief: One for each captain each hour, before the roll.

chase.crowd:
  title: Crowd on sail
  origin: addition
  text: With {successes} or more successes, a ship under sail makes {times} times her speed, even past her top speed. With fewer, a spar or a sail gives way, and she does not move that hour.
  reason: It is a gamble that pays a good captain, and the only way for skill to pass a ship's top speed.
  brief: With {successes} successes, speed × {times}. With fewer, she stops for the hour.
  values:
    successes: {value: 3, label: Successes needed, kind: whole, most: 20}
    times: {value: 1.5, label: Speed when it works, unit: times, least: 1, most: 10}

chase.shoals:
  title: Run the shoals
  origin: addition
  text: |
    If both ships can move, the quarry heads into shallow water, and names a difficulty from {easiest} to {hardest}. Each ship loses {river.penalty.per_miss}% of her speed for each success by which her roll misses it, as on a river. A botch runs her aground, and ends the chase.

    The pursuer may *stand off* instead. She keeps to deep water, at {stand_off}% of her speed.
  reason: It gives a good captain in a slow ship a way to escape a poor one in a fast ship.
  brief: Both roll at difficulty {easiest} to {hardest}. Each success short costs {river.penalty.per_miss}% speed; a botch runs aground. Or the pursuer goes round, at {stand_off}% speed.
  values:
    easiest: {value: 2, label: Lowest difficulty, kind: whole, least: 1, most: 10}
    hardest: {value: 5, label: Highest difficulty, kind: whole, least: 1, most: 10}
    stand_off: {value: 50, label: Speed when standing off, unit: "%", most: 100}

chase.lighten:
  title: Lighten ship
  origin: addition
  text: Once in a chase, the cargo can go over the side. She makes {times} times her speed from then on.
  reason: It lets the players buy speed with something that they care about.
  brief: Once. Lose the cargo; speed × {times} from now on.
  values:
    times: {value: 1.1, label: Speed without her cargo, unit: times, least: 1, most: 10}

chase.ram:
  title: Ramming speed
  origin: addition
  text: Once in a chase, a living crew can row at ramming speed for an hour. Nobody rows in the next.
  reason: The source gives galleys a burst of speed for battle, and no living crew could keep it up.
  brief: A living crew, once. Ramming speed this hour, and no rowing the next.

voyage.rival:
  title: A rival
  origin: addition
  text: |
    To race another ship to port, give her a vessel and a *head start* in days, which is negative if she leaves later. She sails your route in her own vessel, unless you give her another. She shares its distances, waters and climate, and keeps her own crews, hours and stays. A rival by road takes her own quickest way instead. If you change your destination in the plan, hers changes too.

    Work out her voyage apart from yours, and take her head start off her time. You are first if your time is less than that. A tie is not first.
  reason: She is out of sight, so her weather is her own, and nothing that befalls you changes her odds.
  brief: Roll her days too, less her head start. You must beat that.

voyage.rival_days:
  title: The rival's days
  origin: addition
  text: |
    After each of your days, play hers, with her own dice and weather, until as much time has passed for her as for you. Whoever reaches port first in play wins, whatever the odds said. The Storyteller may set her miles, or delay her.

    Measure the *gap* at the end of your day, along the route if you share it, and otherwise in a straight line. If her day runs on past that moment, count only that part of its miles. You *meet* on the day that you come within sight, which is {chase.ending.sight} nautical miles, or pass each other. You meet again only after you have parted. If you change course, she holds her own.
  reason: A rival who can be seen, delayed and overtaken is a character, and a percentage is not.

voyage.hunter:
  title: A hunter
  origin: addition
  tags: [Wyld Hunt, tracking, followed]
  text: |
    A *hunter* is a rival who follows your wake. Add her on any day, so many days or miles behind, and keep her place as a number of miles along your course, through every turn. Play her days as a rival's. She never stops in port, and where her vessel cannot go she hires a horse, or passage on an ordinary merchantman.

    She is as many *days behind* as she would usually need to reach where you are now. She never passes you. When she comes within sight she has *found* you, at sea, on the road, in port or as you double back, and she keeps that distance until the Storyteller settles it. The players hear of her only then.

    The calculator gives your chance of reaching port before she could. That is your best case, since she may catch you on the way, during a bad spell that you would have made up later.
  reason: The Wyld Hunt is not racing you to port, and a week ashore should cost you your lead.

voyage.chase:
  title: A chase within a voyage
  origin: addition
  text: |
    A meeting may become a chase, with both real vessels and the day's wind. Whoever was coming up from behind pursues, unless the Storyteller swaps them. If the ships have lost sight of each other, start them within sight. Some events start a chase too.

    When it ends, its hours pass for both ships, rounded up to a tenth of a day, and gain neither of them any miles. The rival is then as far ahead or behind as the chase left her, though a hunter is always behind. A chase that is dropped before its end changes nothing.
  reason: A chase goes wherever the wind serves, and seldom towards port.

voyage.meeting:
  title: Settling a meeting
  origin: addition
  tags: [boarding, combat, battle, fight]
  text: |
    After a catch, or a meeting with no chase, the Storyteller settles it. The rival is out of the story, or she loses {days} days, or you do.

    A hunter who loses her quarry in a chase needs {trail} day to find the trail again. If it is you who lose the days, she waits as long, and then has the trail to find.
  reason: What happens on deck is for the table to play. The voyage only needs to know who goes on, and when.
  values:
    days: {value: 2, label: Days lost in settling a meeting, kind: whole, least: 1, most: 425}
    trail: {value: 1, label: Days for a hunter to find the trail, kind: whole, most: 425}

voyage.how_far:
  title: How far in so many days
  origin: addition
  text: |
    To learn how far a ship could have got, add up her runs for that many whole days. Here, good luck means more miles.

    If you say where she started, the calculator names the places that she could have reached. A place is *likely* if her chance of being there by now is {voyage.odds.likely}% or more, and in reach *with luck* from {voyage.odds.lucky}%. The miles are then for the quickest way out of that place that she can travel.
  reason: Pursuers often know when a ship left, but not where she was bound.
  brief: Add up that many days' runs.
