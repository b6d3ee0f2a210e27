events.chance:
  title: The chance of an event
  origin: addition
  tags: [random encounters, monsters, bandits]
  text: |
    Roll d100 each day: {share} or less brings an event that suits the waters and the weather. On a day's travel by land, the chance is {land}% of that. A botch, a missed storm roll, a collision or a grounding always brings one.

    An event is a *prompt*: an idea for a scene, which costs no time or miles unless the Storyteller says so. None repeats within a voyage, so when no fresh one suits, the day is quiet. Only those for a botch or an accident may come again. The Storyteller may also choose a day's event, or write it.
  reason: Something should happen about once between two ports, and not so often that the voyage takes over the story. A journey by land has many more days.
  brief: "{share} or less on d100 each day ({land}% as often by land), and after any mishap."
  values:
    share: {value: 20, label: Days that bring an event, unit: "%", most: 100}
    land: {value: 50, label: Share of that chance by land, unit: "%", most: 100}

events.ties:
  title: Events for a place or a season
  origin: addition
  text: |
    A prompt may be tied to regions, seasons, kinds of vessel, terrains, the coast or open water, and comes only there. The *coast* is within {coast} miles of land or a place. The terrain is the one that you gave the leg, or else the one that the chart shows where the day ended. A voyage with no date has no season, and one that is not on the chart has no region, coast or open water.

    When the site picks an event and one of your own suits the day, it picks yours {own}% of the time. When it picks one of ours, and some belong to the region that the ship is in, it picks from those {local}% of the time.
  reason: The North should not feel like the South, and yet a storm is a storm anywhere.
  values:
    own: {value: 50, label: Chance that an event is one of your own, unit: "%", most: 100}
    local: {value: 50, label: Chance that an event belongs to the region, unit: "%", most: 100}
    coast: {value: 100, label: The coast reaches out to sea, unit: miles, most: 1000}
