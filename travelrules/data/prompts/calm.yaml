whistling:
  title: Whistling for a wind
  text: >-
    The youngest hand whistles for a wind, and one turns up: a small air elemental, off duty,
    sitting on the rail. It could fetch its big sisters. First it wants to hear a secret that has
    never been spoken aloud.
  roll: Manipulation+Occult, difficulty 2
  endings:
    - {say: We paid for one with a secret}
    - {say: We kept our secrets}
swimming-call:
  title: Hands to bathe
  text: >-
    The water is flat and warm, and the crew beg for a swim. It would cost a few hours and mend a
    lot of tempers. Twelve go in, and thirteen climb out.
  roll: Perception+Awareness, difficulty 2
  regions: [South, West, Southwest, Dreaming Sea]
  endings:
    - {say: We stopped for a swim, lose: 0.2}
    - {say: We kept everyone aboard}
becalmed-neighbour:
  title: A neighbour in the calm
  text: >-
    Another vessel lies a bowshot off, out of water and full of pilgrims. They ask for half of
    yours. They outnumber you five to one, and so far they are asking.
  roll: Charisma+Presence, difficulty 2
  endings:
    - {say: We shared our water}
    - {say: We kept our water}
oars-in-the-haze:
  title: Oars in the haze
  text: >-
    Sound carries in a calm, and what it carries is a drum. A galley is quartering the haze,
    looking for someone. Lie silent for half a day, or make ready to be found.
  roll: Wits+Stealth, difficulty 2
  endings:
    - {say: We lay silent until they left, lose: 0.5}
    - {say: We let them find us}
dice-below:
  title: A game below decks
  text: >-
    The watch below have been dicing, and the cook now owns everyone's pay until next Calibration.
    Knives are being sharpened in a thoughtful way. The worst of it is that she did not cheat.
  roll: Wits+Socialize, difficulty 2
  endings:
    - {say: We made the cook give it back}
    - {say: We stood by the cook's luck}
wrong-reflection:
  title: The ship in the water
  text: >-
    The water is so still that you can see every face at the rail reflected, and one more. She
    wears the fashion of three centuries ago. She is pointing, over and over, at one plank of your
    hull.
  roll: Perception+Craft, difficulty 2
  endings:
    - {say: We heeded a strange reflection}
    - {say: We ignored a reflection}
silent-current:
  title: Drifting
  text: >-
    There is no wind, but the rocks are getting closer. Anchoring until the current turns costs
    half a day. Towing her clear will take every back aboard, including a passenger who has never
    lifted anything and has had men flogged for asking.
  roll: Stamina+Endurance, difficulty 3
  vessels: [sail]
  waters: [coast]
  endings:
    - {say: We anchored and waited, lose: 0.5}
    - {say: We all towed her clear}
weed-meadow:
  title: A meadow of weed
  text: >-
    You have strayed into weed thick enough to walk on, and there is a path. It leads to a huddle
    of old hulls with washing hung between them. Cutting free takes a day; the people there know a
    channel, but they are short of husbands.
  roll: Charisma+Socialize, difficulty 3
  waters: [open]
  endings:
    - {say: We cut our own way out, lose: 1}
    - {say: We bargained for the channel}
wind-in-a-jar:
  title: A jar on a buoy
  text: >-
    A sealed jar hangs from a buoy, humming. All the wind for fifty miles is inside it, and the
    label gives a sorcerer's name and a date for collection. The date is today.
  roll: Intelligence+Occult, difficulty 3
  endings:
    - {say: We let the wind out}
    - {say: We left it for its owner}
pitch-melts:
  title: Heat
  text: >-
    With no air moving, the seams dry and open, and she starts to weep. Half a day's caulking
    would cure it. The only pitch aboard is sealing the jars that you were paid not to open.
  roll: Dexterity+Craft, difficulty 2
  seasons: [Wood, Fire]
  endings:
    - {say: We stopped to caulk her seams, lose: 0.5}
    - {say: We let her seams leak}
gods-procession:
  title: A procession on the water
  text: >-
    The winds have been stopped so that a great god may pass without disturbing her hair. A herald
    orders you to lie still with covered eyes for half a day. Anyone bold enough to look could
    also present a petition.
  roll: Charisma+Socialize, difficulty 4
  endings:
    - {say: We waited with covered eyes, lose: 0.5}
    - {say: We dared to petition a god}
drawing-lots:
  title: Somebody's fault
  text: >-
    The crew have drawn lots to learn who has offended the wind, and the lot fell on one of you.
    They drew twice more to be fair, with the same result. They would accept a confession, if it
    were a good one.
  roll: Manipulation+Performance, difficulty 2
  endings:
    - {say: We offered a confession}
    - {say: We admitted nothing}
frozen-words:
  title: Frozen words
  text: >-
    The air is so still and cold that speech freezes and drops on the deck. The cook thaws a
    handful from the night watch, and gets "when the captain is asleep". There is a bucketful
    more, some of it yours.
  roll: Perception+Investigation, difficulty 2
  regions: [North]
  endings:
    - {say: We thawed them and listened}
    - {say: We swept them overboard}
oasis-mirage:
  title: A town in the air
  text: >-
    A mirage hangs over the flat sea: a desert town, and raiders creeping up behind its dunes. A
    girl on the wall can see you too, and waves. So can the raiders' sorcerer, who puts a finger
    to his lips.
  roll: Wits+Linguistics, difficulty 3
  regions: [South]
  endings:
    - {say: We signalled a warning}
    - {say: We watched and did nothing}
lost-egg:
  title: A girl walking on the sea
  text: >-
    A fisher girl walks up over the flat sea, newly Dragon-Blooded and trying not to look down.
    The Realm pays well for such strays, and offers them the legions or the cloister. She asks
    whether there is a third thing.
  roll: Charisma+Presence, difficulty 2
  regions: [Blessed Isle]
  waters: [coast]
  endings:
    - {say: We took her on as crew}
    - {say: We sent her to the Realm}
sleeper-below:
  title: A slow swell
  text: >-
    The only swell is the breathing of something asleep below. Its dreams come up as bubbles, and
    sorcerers pay well for them by the jar. Creeping off takes half a day; each one you take makes
    it stir.
  roll: Dexterity+Stealth, difficulty 3
  regions: [Dreaming Sea]
  endings:
    - {say: We bottled a sleeper's dreams}
    - {say: We crept away, lose: 0.5}
nexus-flotsam:
  title: What Nexus throws away
  text: >-
    The Yanaze's rubbish lies becalmed with you, and it includes a courier. In his boot is next
    month's decree from the Council of Nexus, worth a fortune to any merchant. The last man to
    trade on one is floating beside him.
  roll: Intelligence+Bureaucracy, difficulty 3
  regions: [East]
  waters: [coast]
  endings:
    - {say: We fished out a secret to sell}
    - {say: We threw it back}
