toll-of-the-winds:
  title: The wind asks its toll
  text: >-
    A wind spirit in a clerk's cap draws alongside, and asks to see your leave to use this sky. It
    will take a prayer and a lock of hair. Without them, you must go round its province, which
    costs half a day.
  roll: Charisma+Bureaucracy, difficulty 2
  endings:
    - {say: We flew round its province, lose: 0.5}
    - {say: We paid in prayer and hair}
smoke-below:
  title: Smoke below
  text: >-
    On a bare rock far beneath you, someone is burning her coat to make a signal. Going down and
    climbing again will take a few hours. From this height you can also see the twenty people
    lying flat behind the rock, which perhaps she cannot.
  roll: Perception+Awareness, difficulty 3
  endings:
    - {say: We went down to look, lose: 0.2}
    - {say: We flew on}
wall-of-thunder:
  title: A wall of thunder
  text: >-
    Black cloud stands from the horizon to the roof of the sky: a storm, still being built. It
    will be out of your way in a day. The thunderbird in charge will let you through the works if
    you carry a bolt of lightning to the far side, and do not jog it.
  roll: Dexterity+Athletics, difficulty 3
  endings:
    - {say: We waited for it to pass, lose: 1}
    - {say: We carried lightning through}
taken-for-an-omen:
  title: Taken for an omen
  text: >-
    Where you next come down, the people are already kneeling. Their soothsayer promised a judge
    from the sky, and two prisoners have been kept for you since last year.
  roll: Perception+Investigation, difficulty 2
  endings:
    - {say: We sat in judgement}
    - {say: We said we were only passing}
falling-pack:
  title: Something falls
  text: >-
    An old man falls past you out of an empty sky, holding his hat on. He has just been dismissed
    from Heaven, where he had charge of the place you are bound for. Catching him and hearing why
    takes half a day, and someone up there is leaning out to watch.
  roll: Dexterity+Athletics, difficulty 3
  endings:
    - {say: We caught a disgraced god, lose: 0.5}
    - {say: We let a disgraced god drop}
hawk-rider:
  title: A rider out of the sun
  text: >-
    A scout on a giant hawk drops out of the glare and takes a good look at you. Now she turns for
    home, with your number and your heading. She can still be caught, or hailed and lied to.
  roll: Manipulation+Presence, difficulty 3
  regions: [East]
  endings:
    - {say: We told her a tale}
    - {say: We gave chase}
pattern-from-above:
  title: Only seen from above
  text: >-
    What would pass for ridges and shallows below is, from here, one enormous written character,
    and somebody is altering its last stroke. A closer look costs a few hours.
  roll: Intelligence+Lore, difficulty 4
  endings:
    - {say: We went for a closer look, lose: 0.2}
    - {say: We left the writing unread}
thin-cold-air:
  title: Thin, cold air
  text: >-
    The weather forces you so high that frost grows on your sleeves, and one of the company starts
    answering questions that nobody has asked yet. Going low and slow loses half a day. Staying up
    might tell you a great deal, and cost that one some fingers.
  roll: Stamina+Endurance, difficulty 3
  vessels: [agata, cirrus-skiff]
  endings:
    - {say: We flew low and slow, lose: 0.5}
    - {say: We stayed high for a prophecy}
iced-air-boat:
  title: An air boat in trouble
  text: >-
    A Haslanti air boat is sinking under a load of ice, and her crew are throwing out the stove.
    Chipping her clear takes a few hours. Her captain has orders to shoot any foreigner who sees
    how she is built.
  roll: Dexterity+Craft, difficulty 3
  regions: [North]
  endings:
    - {say: We chipped the ice off her, lose: 0.2}
    - {say: We kept our distance}
snagged-aurora:
  title: The northern lights
  text: >-
    The lights have snagged on a spire of ice, and the people who hunt by them are going hungry.
    Working them loose takes a few hours. Cutting is quicker, and the piece left in your hand
    would buy a palace.
  roll: Dexterity+Craft, difficulty 3
  regions: [North]
  terrains: [snow, mountains]
  endings:
    - {say: We untangled them whole, lose: 0.2}
    - {say: We cut off a length to sell}
ifrit-falcon:
  title: A burning falcon
  text: >-
    An ifrit is out hawking, and his falcon of live flame has settled on the wrong wrist: yours.
    Carrying it back to him takes a few hours, and most of a sleeve. A waterskin would end the
    matter, and start another.
  roll: Stamina+Resistance, difficulty 3
  regions: [South]
  terrains: [grassland, desert, mountains]
  endings:
    - {say: We returned it to its owner, lose: 0.2}
    - {say: We put it out}
giant-seed:
  title: Thistledown
  text: >-
    A seed as big as a tent has blown in from the Pole of Wood, and is drifting down toward a
    town. It will be a mile high within the year. Towing it somewhere empty takes half a day, and
    the town is short of timber.
  roll: Intelligence+Survival, difficulty 2
  regions: [East]
  terrains: [grassland, forest]
  endings:
    - {say: We towed a giant seed away, lose: 0.5}
    - {say: We let a giant seed land}
no-perch:
  title: Nowhere to land
  text: >-
    The islet where you meant to rest is under the tide, and will be for a few hours. The only
    other footing in all this ocean is the deck of a pirate. Her crew are clearing a space, and
    smiling.
  roll: Wits+Socialize, difficulty 3
  regions: [West]
  vessels: [agata, stormwind-rider]
  waters: [open]
  endings:
    - {say: We circled until the tide fell, lose: 0.2}
    - {say: We put down among pirates}
following-canoes:
  title: Canoes in our shadow
  text: >-
    Thirty canoes, with pigs and seedlings aboard, turn to follow you: anything that flies must be
    bound for land. They will die of thirst long before they reach yours. Scouting out a nearer
    island takes half a day.
  roll: Intelligence+Sail, difficulty 3
  regions: [West]
  waters: [open]
  endings:
    - {say: We found them an island, lose: 0.5}
    - {say: We waved them off and flew on}
polite-volcano:
  title: A word from a volcano
  text: >-
    A volcano hails you through her smoke: she is about to erupt, and cannot see whether the
    village on her far side has left. It has not. Clearing it takes half a day, unless she can be
    talked into aiming.
  roll: Charisma+Presence, difficulty 4
  regions: [Southwest]
  waters: [coast]
  endings:
    - {say: We cleared a village in time, lose: 0.5}
    - {say: We asked her to aim elsewhere}
shadow-on-a-dynast:
  title: A misplaced shadow
  text: >-
    Your shadow has crossed a Cynis picnic, and spoiled the light for a poem. Going down to
    apologise takes a few hours. An elderly Air aspect has put down her cup, and is judging the
    distance.
  roll: Charisma+Socialize, difficulty 3
  regions: [Blessed Isle]
  terrains: [grassland]
  endings:
    - {say: We apologised to a Dynast, lose: 0.2}
    - {say: We fled an offended Dynast}
hanging-palace:
  title: A palace in the air
  text: >-
    A palace older than mankind floats on the light of one lamp, which would lift a ship. Pushing
    it clear of the town below, before you unhook the lamp, takes half a day. The town lives on
    the pilgrims who come to see it.
  roll: Intelligence+Lore, difficulty 4
  regions: [Dreaming Sea]
  terrains: [grassland, forest, mountains]
  endings:
    - {say: We sank it for its lamp, lose: 0.5}
    - {say: We left it hanging there}
agata-rainbow:
  title: The agata sees a rainbow
  text: >-
    The agata has seen a rainbow, and wishes to stop until it understands. That will take a few
    hours. It will fly on if ordered, but would like to be told, as you go, what you are hurrying
    to that is better.
  roll: Charisma+Presence, difficulty 2
  vessels: [agata]
  endings:
    - {say: We stopped and looked too, lose: 0.2}
    - {say: We ordered it onward}
threadbare-cloud:
  title: A hole in the cloud
  text: >-
    The skiff has worn thin in dry air, and somebody's leg has gone through. Finding a fog to mend
    it takes half a day. There is good thick smoke rising from a pyre below, though some of the
    deceased may come with it.
  roll: Wits+Occult, difficulty 2
  vessels: [cirrus-skiff]
  terrains: [grassland, desert, mountains]
  endings:
    - {say: We darned it with fog, lose: 0.5}
    - {say: We patched it with pyre smoke}
whirlwind-catch:
  title: Caught in the whirlwind
  text: >-
    Your whirlwind has been collecting things: leaves, fish, washing and, since noon, a tax
    collector. Finding where he came from takes a few hours. The people he was visiting cheered as
    he went.
  roll: Dexterity+Athletics, difficulty 2
  vessels: [stormwind-rider]
  terrains: [grassland, forest]
  endings:
    - {say: We put a tax collector back, lose: 0.2}
    - {say: We kept a tax collector}
prayer-kites:
  title: Kite season
  text: >-
    The mild winds have brought out the prayer kites, and you are now wearing forty of them.
    Sending them on to Heaven takes a few hours. Most you could answer yourselves, and one asks
    for a murder.
  roll: Dexterity+Craft, difficulty 2
  seasons: [Earth]
  terrains: [grassland, forest]
  endings:
    - {say: We sent their prayers on up, lose: 0.2}
    - {say: We kept the prayers we caught}
