events.seamanship:
  title: A reward for a great roll
  origin: addition
  text: |
    Once a ship reaches the cap or her top speed, more successes add no speed. If the day's Wits+Sail roll has {spare} or more such spare successes, and at least {least} on the dice in all, roll d100 on the table below for a piece of good fortune.

    That happens at most once in {days} days, and never on a day when the ship does not move.
  reason: The wind or her hull soon limits her speed, and a great roll should still bring something. In a light wind, an ordinary roll has successes to spare.
  values:
    spare: {value: 3, label: Spare successes for a reward, kind: whole, least: 1, most: 120}
    least: {value: 6, label: Least successes for a reward, kind: whole, most: 120}
    days: {value: 7, label: Days from one reward to the next, kind: whole, least: 1, most: 425}

events.threads:
  title: Events that lead to others
  origin: addition
  text: |
    What the players choose in some events brings a follow-up. Each table below is one such chain, or *thread*. Wait the days in its first column, then run the follow-up on the first day that suits it. It replaces that day's event, unless a botch or a wreck brought that. One that is for a port also comes when the ship passes a place or ends a leg.

    You can drop a thread at any step.
  reason: A choice matters more when it comes back.
