falling-river:
  title: Fast on a sandbar
  text: >-
    She slides onto a sandbar, and the river is falling. Unloading to float her takes half a day,
    with all you own laid out before a village that is already bringing baskets. One great heave,
    right now, would free her or open her seams.
  roll: Strength+Athletics, difficulty 3
  endings:
    - {say: We unloaded to float her, lose: 0.5}
    - {say: We heaved her off}
village-haulers:
  title: A village of haulers
  text: >-
    You have hardly stopped before forty villagers arrive with ropes and a list of prices. Without
    them it is a day's digging. The channel marker that you followed has fresh mud on its post.
  roll: Perception+Investigation, difficulty 2
  endings:
    - {say: We dug ourselves out, lose: 1}
    - {say: We came to terms with them}
on-a-roof:
  title: Aground on a roof
  text: >-
    You are aground on a dome of blue glass, a foot under the water. The room below is dry, and
    furnished. Half a day's careful work will get her off without cracking it; one hard shove
    would do it the other way.
  roll: Dexterity+Sail, difficulty 3
  endings:
    - {say: We eased her off gently, lose: 0.5}
    - {say: We broke through the glass}
old-battlefield:
  title: A bank of bones
  text: >-
    The shoal is made of bones and rusted armour, and the sun is going down. Digging out takes
    half a day. The dead would push you off in a moment if someone told them, convincingly, that
    their side won.
  roll: Manipulation+Presence, difficulty 3
  endings:
    - {say: We dug ourselves out, lose: 0.5}
    - {say: The dead pushed us off}
mud-spirit:
  title: Held by the mud
  text: >-
    The mud has hold of the keel, and says so. It is lonely, and will let go after half a day of
    conversation, or you can tear free and hurt its feelings. It knows everything that has ever
    been dropped in this river.
  roll: Charisma+Socialize, difficulty 2
  endings:
    - {say: We kept the mud company, lose: 0.5}
    - {say: We tore ourselves loose}
border-island:
  title: An island in dispute
  text: >-
    You are stuck on a mudbank claimed by two kingdoms, and an officer wades out from each to
    charge you import duty. Waiting for their superiors takes a day. Either would haul you off for
    nothing, to spite the other.
  roll: Manipulation+Bureaucracy, difficulty 2
  endings:
    - {say: We waited for a ruling, lose: 1}
    - {say: We took a side and got a tow}
basking-bank:
  title: Company on the bank
  text: >-
    You ground on the beach where the crocodiles sleep. Getting her off means six people in the
    water to their chests. The beasts will leave to hunt in half a day, or sooner if something
    draws them away.
  roll: Wits+Survival, difficulty 3
  regions: [East, South, Southwest, Dreaming Sea]
  endings:
    - {say: We waited out the crocodiles, lose: 0.5}
    - {say: We lured the crocodiles off}
rice-field:
  title: In somebody's field
  text: >-
    You have missed the river altogether, and are sitting in a flooded field. The way back is
    through the farmer's dyke, which would drain her crop. Dragging your hull over it on rollers
    takes a day.
  roll: Intelligence+Craft, difficulty 3
  endings:
    - {say: We left on rollers, lose: 1}
    - {say: We cut the farmer's dyke}
