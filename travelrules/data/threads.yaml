events.seamanship:
  title: Fine seamanship
  origin: addition
  text: |
    Find the last success that added any speed today. A roll with {spare} or more beyond that, and at least {least} on the dice in all, brings a stroke of fine seamanship, at most once in {days} days. A day on which she makes no way brings none.
  reason: The wind or her hull soon limits her speed, and a great roll should still bring something. In a light wind, an ordinary roll has successes to spare.
  values:
    spare: {value: 3, label: Spare successes for a stroke, kind: whole, least: 1, most: 120}
    least: {value: 6, label: Least successes for a stroke, kind: whole, most: 120}
    days: {value: 7, label: Days from one stroke to the next, kind: whole, least: 1, most: 425}

events.threads:
  title: Threads
  origin: addition
  text: |
    Some endings lead to another prompt. It waits for the days that it names, and then comes on the first day that suits it, in place of any event but a mishap's. One that is for a port also comes when she passes a place or ends a leg.

    You can drop a thread at any step.
  reason: A choice matters more when it comes back.
