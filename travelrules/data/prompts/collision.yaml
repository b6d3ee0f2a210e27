sunken-tree:
  title: A sunken tree
  text: >-
    A drowned tree punches through the planking, and at once comes into leaf in the hold. Sawing
    it out and patching takes half a day. Or break it off and leave it in the hole: its spirit has
    been forty years under water, and promises to grow slowly.
  roll: Wits+Craft, difficulty 3
  endings:
    - {say: We sawed free and patched her, lose: 0.5}
    - {say: We kept it growing in the hull}
ferry-struck:
  title: The ferry
  text: >-
    You hit the ferry. The river is full of cabbages, geese and a magistrate, all going downstream
    at different speeds. The ferryman is shouting that his strongbox is sinking, and you cannot
    reach everything.
  roll: Strength+Athletics, difficulty 2
  endings:
    - {say: We fished out the passengers}
    - {say: We saved the strongbox}
pleasure-barge:
  title: A noble's barge
  text: >-
    You take the gilding off one side of a pleasure barge. Its owner demands satisfaction at dawn,
    which means half a day lost. His wife, who was steering, would much prefer that nobody looked
    into it.
  roll: Manipulation+Socialize, difficulty 2
  endings:
    - {say: We met its owner at dawn, lose: 0.5}
    - {say: We had the matter dropped}
bridge-pier:
  title: The bridge
  text: >-
    The current pins you broadside against a bridge, and the town turns out to give advice. Their
    oxen could have you off in half a day, at a price that rises with the water. One good shove
    would do it now, though perhaps not without the bridge.
  roll: Strength+Athletics, difficulty 4
  endings:
    - {say: We hired oxen to haul us off, lose: 0.5}
    - {say: We shoved ourselves off it}
midstream-shrine:
  title: A shrine in midstream
  text: >-
    You knock a little shrine off its post, and its goddess lands on your deck with all her
    belongings. Rebuilding takes half a day. Until then she will be living with you, and she has
    views on how things are done.
  roll: Dexterity+Craft, difficulty 2
  endings:
    - {say: We rebuilt it, lose: 0.5}
    - {say: We took its goddess with us}
unlit-boat:
  title: A boat in hiding
  text: >-
    You run down a skiff hidden under cut branches. Her two boatmen swim off without a word of
    complaint, leaving six crates afloat, each stamped for firedust. A customs boat is coming
    round the bend.
  roll: Wits+Larceny, difficulty 2
  endings:
    - {say: We hid its cargo aboard}
    - {say: We hailed the customs boat}
it-moves:
  title: Not a rock
  text: >-
    The rock that you struck opens an eye. It is a very old turtle, with a library's worth of
    writing carved on its shell, and you have cracked a paragraph. It will block the channel for a
    day unless someone can restore the text.
  roll: Intelligence+Linguistics, difficulty 3
  endings:
    - {say: We waited for a turtle to move, lose: 1}
    - {say: We mended a turtle's shell}
mill-wheel:
  title: The floating mill
  text: >-
    You tear a floating mill from its moorings, and away it goes, still grinding, with the
    miller's grandmother inside. Catching it and towing it home will take half a day. There is a
    weir a mile down.
  roll: Wits+Sail, difficulty 3
  endings:
    - {say: We caught it and towed it home, lose: 0.5}
    - {say: We let it go over the weir}
