events.chance:
  title: The chance of an event
  origin: addition
  text: |
    Roll d100 each day: {share} or less brings an event that suits the waters and the weather. A botch, a missed storm roll, a collision or a grounding always brings one.

    An event is a prompt. It changes no figure unless the Storyteller acts on it, and none repeats within a voyage while others are left.
  reason: Something should happen about once between two ports, and not so often that the voyage takes over the story.
  brief: "{share} or less on d100 each day, and after any mishap."
  values:
    share: {value: 20, label: Days that bring an event, unit: "%", most: 100}

events.ties:
  title: Events that know the world
  origin: addition
  text: |
    A prompt may be tied to regions, seasons or kinds of vessel, and comes only there. A voyage with no date has no season, and one that is not on the chart has no region.

    Where some prompts are tied to her region, {local} of the draws are from those.
  reason: The North should not feel like the South, and yet a storm is a storm anywhere.
  values:
    local: {value: 50, label: Draws from the region's own prompts, unit: "%", most: 100}

events.seamanship:
  title: Fine seamanship
  origin: addition
  text: |
    Find the last success that added any speed today. A roll with {spare} or more beyond that brings a stroke of fine seamanship, at most once in {days} days. A day on which she makes no way brings none.
  reason: The wind or her hull soon limits her speed, and a great roll should still bring something.
  brief: "{spare} successes more than speed can use, at most once in {days} days."
  values:
    spare: {value: 3, label: Spare successes for a stroke, kind: whole, least: 1, most: 120}
    days: {value: 7, label: Days from one stroke to the next, kind: whole, least: 1, most: 425}

events.threads:
  title: Threads
  origin: addition
  text: |
    Some endings lead to another prompt. It waits for the days that it names, and then comes on the first day that suits it, in place of any event but a mishap's. One that is for a port also comes when she passes a place or ends a leg.

    You can drop a thread at any step.
  reason: A choice matters more when it comes back.
