voyage.prevailing:
  title: The prevailing wind
  origin: addition
  text: |
    Say how the wind usually lies for the leg, from always behind you (*astern*) to mostly against you (*foul*). Unless you choose, it is variable.

    Whenever you roll fresh weather, roll a d{die} too. On the number below or less, the wind is *foul*: it blows from where she wants to go.
  reason: With variable winds, an ordinary merchantman comes within a few miles a day of the author's daily distances, which are drawn from real voyages.
  brief: The wind is against you on this or less, on a d{die}. It is usually variable.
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
    A ship must tack into a foul wind, so the day's roll has difficulty {sea.tacking.beating}. With a speed rating of {courier_rating} or more, it is only {sea.tacking.courier}. If you gave the leg a higher difficulty, use that. Model 1 has no tacking, so it adds no difficulty.

    From force {hove_to_from}, a foul wind leaves any ship *hove to*: she rides it out and goes nowhere, though a current still carries her. Oars ignore a foul wind.
  reason: A wind that always blew from astern would make every voyage far quicker than the real ones.
  brief: Difficulty {sea.tacking.beating}, or {sea.tacking.courier} at rating {courier_rating}. Hove to from force {hove_to_from}. Oars ignore it.
  values:
    courier_rating: {value: 5, label: Lowest rating that tacks as a Fast Courier does, kind: whole, least: 1, most: 6}
    hove_to_from: {value: 7, label: Lowest foul force that stops her, kind: whole, most: 13}

voyage.storm:
  title: The storm roll
  origin: addition
  tags: [shipwreck, sinking, damage, repairs, typhoon]
  text: |
    From force {sea.storm.from_force}, the day's Wits+Sail roll must also meet the storm's difficulty. Bonus successes count, but the ship's speed rating does not.

    If it falls short, she makes no miles that day. She then loses {days_lost} more days for each success missed, refitting and finding her way back. After those, roll fresh weather, unless the wind is steady.

    If your table makes the storm rolls of *Savage Seas*, set each leg's storm rolls to “Ignored” in the voyage planner.
  formula: storm difficulty = force − {less}
  reason: Without it a hurricane is the quickest way to travel. With it, Dera, the captain in the source's examples, still comes through both of her storms. Stormy seas slow an ordinary captain, and speed a great one.
  brief: From force {sea.storm.from_force}, the day's roll must meet it without her rating. A miss means no miles, and {days_lost} more days lost for each success short.
  values:
    less: {value: 4, label: Taken off the force for the difficulty, kind: whole, most: 12}
    days_lost: {value: 3, label: Days lost for each success missed, kind: whole, most: 30}
