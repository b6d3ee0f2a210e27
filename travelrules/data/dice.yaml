dice.roll:
  title: Rolling a pool
  origin: addition
  text: |
    Add an Attribute to an Ability, such as Wits+Sail, and roll that many d{sides}s. Each die that shows {target} or more is one success. A die that shows {double_from} or more counts as {double_worth}.

    Stunt and specialty dice are simply part of the pool.
  brief: "Roll d{sides}s: {target} or more is a success, and {double_from} counts as {double_worth} (not for extras)."
  values:
    sides: {value: 10, label: Sides on a die, kind: whole, least: 2, most: 20}
    target: {value: 7, label: Lowest face that succeeds, kind: whole, least: 2, most: 20}
    double_from: {value: 10, label: Lowest face that counts extra, kind: whole, least: 2, most: 21}
    double_worth: {value: 2, label: Successes for that face, kind: whole, least: 1, most: 3}

dice.extras:
  title: Heroes and extras
  origin: addition
  text: |
    An *extra* is a bit player, whose {dice.roll.double_from} is a single success like any other. Captains and pilots are heroic unless you mark them as extras. Rowing crews are always extras.

dice.doubles:
  title: Double 9s, 8s and 7s
  origin: addition
  text: |
    A Charm may let a captain count more faces double. With *double nines*, a nine counts as {dice.roll.double_worth} successes just as a ten does, and so on down to double sevens. An extra doubles nothing.
  reason: Many Charms of the later editions work this way.

dice.botch:
  title: Botches
  origin: addition
  text: |
    A roll with no success in it is a botch if any die shows {face} or less. A ship's speed rating does not prevent a botch.
  brief: No success, and any die at {face} or less.
  values:
    face: {value: 1, label: Highest face that botches, kind: whole, most: 19}

dice.bonus:
  title: Bonus successes
  origin: addition
  text: |
    Successes bought with Willpower or granted by a Charm add to the roll. With any of them, the roll cannot botch.
  brief: Willpower and Charms add successes and rule out a botch.

dice.charms:
  title: Charms
  origin: addition
  tags: [Excellency, motes]
  text: |
    Name your own Charms, and keep them with the vessel. Each gives any of: more dice, bonus successes, double nines or better, and a speed multiplier. Dice and bonuses add up, and multipliers multiply. If several double faces, use the best. A river boat takes no multiplier.

    One that is *always on* counts every day, and in the odds. Any other counts only for a day or a chase's hour in which you switch it on. Every captain can switch on Willpower, for a bonus of {willpower}.
  reason: Editions and tables differ, so we publish no Charm. Nobody can tell on which days Essence will be spent, so the odds assume none.
  brief: Charms stack, but only the best doubling counts. Willpower is a bonus of {willpower}.
  values:
    willpower: {value: 1, label: Bonus for Willpower, kind: whole, most: 10}

dice.difficulty:
  title: Difficulty
  origin: addition
  text: |
    Difficulty is the number of successes a task needs. Standard difficulty is {standard}.
  values:
    standard: {value: 1, label: Standard difficulty, kind: whole, most: 10}

dice.editions:
  title: Later editions
  origin: addition
  text: |
    These are the dice of Exalted's first edition. Later editions fold Endurance into Resistance, so roll Stamina+Resistance where these pages say Stamina+Endurance.
