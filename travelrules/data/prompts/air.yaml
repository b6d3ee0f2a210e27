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
    Someone far beneath you is sending up smoke and waving a cloak, miles from any help. Going
    down and climbing again will take a few hours. From this height, the dark shapes behind them
    could be rocks or an ambush.
  roll: Perception+Awareness, difficulty 3
  endings:
    - {say: We went down to look, lose: 0.2}
    - {say: We flew on}
wall-of-thunder:
  title: A wall of thunder
  text: >-
    Black cloud stands from the horizon to the roof of the sky, with wings moving inside it. You
    can wait a day for the thunderbirds to finish their quarrel, or go through and be asked to
    take a side.
  roll: Wits+Survival, difficulty 3
  endings:
    - {say: We waited for it to pass, lose: 1}
    - {say: We flew straight through}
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
    A watertight pack works loose and dwindles to a speck. It held the one thing that you cannot
    buy where you are going. A search would take half a day, and whoever finds it first will know
    your names.
  roll: Perception+Survival, difficulty 3
  endings:
    - {say: We went down after our pack, lose: 0.5}
    - {say: We gave our pack up for lost}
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
    The weather forces you so high that frost grows on your sleeves, and one of the company stops
    making sense. Going low and slow loses half a day. Staying up may cost that one some fingers.
  roll: Stamina+Endurance, difficulty 3
  vessels: [agata, cirrus-skiff]
  endings:
    - {say: We flew low and slow, lose: 0.5}
    - {say: We stayed high and froze}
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
low-aurora:
  title: The northern lights
  text: >-
    The lights hang right across your course, and they are full of voices. Words that froze in the
    air last winter are kept here; fly through, and some of your own will thaw out loud. Going
    round takes half a day.
  roll: Wits+Occult, difficulty 3
  regions: [North]
  endings:
    - {say: We steered round them, lose: 0.5}
    - {say: We flew through and heard all}
ifrit-falcon:
  title: A burning falcon
  text: >-
    An ifrit is out hawking, and his falcon of live flame has settled on the wrong wrist: yours.
    Carrying it back to him takes a few hours, and most of a sleeve. A waterskin would end the
    matter, and start another.
  roll: Stamina+Resistance, difficulty 3
  regions: [South]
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
  endings:
    - {say: We circled until the tide fell, lose: 0.2}
    - {say: We put down among pirates}
following-canoes:
  title: Canoes in our shadow
  text: >-
    Thirty canoes, with pigs and seedlings aboard, turn to follow you: anything that flies must be
    bound for land. Yours is far beyond their water. Scouting out an island for them takes half a
    day.
  roll: Intelligence+Sail, difficulty 3
  regions: [West]
  endings:
    - {say: We found them an island, lose: 0.5}
    - {say: We shouted our best guess}
polite-volcano:
  title: A word from a volcano
  text: >-
    A volcano hails you through her smoke: she is about to erupt, and cannot see whether the
    village on her far side has left. It has not. Clearing it takes half a day, unless she can be
    talked into aiming.
  roll: Charisma+Presence, difficulty 4
  regions: [Southwest]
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
  endings:
    - {say: We apologised to a Dynast, lose: 0.2}
    - {say: We fled an offended Dynast}
risen-dream:
  title: Somebody else's dream
  text: >-
    Dreams rise off this sea like mist, and you have flown into one from very deep down. You seem
    to be the dreamer's children, home at last. Playing it out takes half a day; leaving early
    might wake it.
  roll: Wits+Performance, difficulty 3
  regions: [Dreaming Sea]
  endings:
    - {say: We played our parts to the end, lose: 0.5}
    - {say: We broke out of it}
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
cloud-herder:
  title: A herder of clouds
  text: >-
    A sky spirit has counted your skiff into her flock, and is driving it off to rain on somebody.
    Going along takes half a day, and it will come back smaller. You could prove it yours, but it
    has never looked so happy.
  roll: Manipulation+Occult, difficulty 2
  vessels: [cirrus-skiff]
  endings:
    - {say: We went along and rained, lose: 0.5}
    - {say: We claimed our cloud back}
whirlwind-catch:
  title: Caught in the whirlwind
  text: >-
    Your whirlwind has been collecting things: leaves, fish, washing and, since noon, a tax
    collector. Finding where he came from takes a few hours. The people he was visiting cheered as
    he went.
  roll: Dexterity+Athletics, difficulty 2
  vessels: [stormwind-rider]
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
  endings:
    - {say: We sent their prayers on up, lose: 0.2}
    - {say: We kept the prayers we caught}
