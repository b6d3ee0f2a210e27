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
    A prompt may be tied to regions, seasons, kinds of vessel, terrains, the coast or open water, and comes only there. The *coast* is within {coast} miles of land or a place. The terrain is the leg's own, or else the chart's where the day ended, on a road too. A voyage with no date has no season, and one that is not on the chart has no region, coast or open water.

    Where some prompts are tied to her region, {local} of the draws are from those.
  reason: The North should not feel like the South, and yet a storm is a storm anywhere.
  values:
    local: {value: 50, label: Draws from the region's own prompts, unit: "%", most: 100}
    coast: {value: 100, label: The coast reaches out to sea, unit: miles, most: 1000}
