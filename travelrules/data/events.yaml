events.chance:
  title: How often something happens
  origin: addition
  text: |
    Of a hundred days, {share} bring an event that suits the waters and the weather. A botch, a missed storm roll, a collision or a grounding always brings one.

    An event is a prompt. It changes no figure unless the Storyteller acts on it, and none repeats within a voyage while others are left.
  reason: Something should happen about once between two ports, and not so often that the voyage takes over the story.
  brief: "{share} days in a hundred, and after any mishap."
  values:
    share: {value: 20, label: Days that bring an event, unit: "%", most: 100}
