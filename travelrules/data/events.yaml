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
