# Event prompts, by the occasion that they suit. Users' files store a prompt's key, so keep it.
#   title  Safe to show the players.
#   text   For the Storyteller: a situation with a choice, in three sentences at most.
#   roll   A roll that the situation calls for.
#   lose   The days that one of the choices costs. The text says which.
#   chase  `pursued` or `pursuing`, if a chase at sea could start.

sea:
  realm-patrol:
    title: A Realm patrol
    text: >-
      A trireme of the Imperial Navy signals you to stop for inspection. Her captain is young,
      Dragon-Blooded and one seizure short of promotion. The search takes half a day, unless you
      would rather run.
    roll: Manipulation+Bureaucracy, difficulty 3
    lose: 0.5
    chase: pursued
  lintha-sail:
    title: A sail astern
    text: >-
      A low, dark ship has matched your last three changes of course. The cook, who was once a
      Lintha slave, takes one look and asks to borrow a knife. There is just time to run, or to hide
      your weapons and let her come.
    chase: pursued
  open-boat:
    title: Castaways
    text: >-
      Five people in an open boat wave a shirt at you. Four beg to be taken aboard. The fifth, tied
      to a thwart, begs you to take only her.
    roll: Perception+Socialize, difficulty 2
  drowned-towers:
    title: Towers under the keel
    text: >-
      The water turns clear as glass, and there are streets down there. In one First Age tower a
      lamp is still burning. A day at anchor would let a strong swimmer reach the window.
    roll: Stamina+Athletics, difficulty 3
    lose: 1
  tide-race:
    title: A foul tide
    text: >-
      The tide is pouring out of the strait ahead, and a dozen fishing boats have anchored to wait.
      Join them for half a day and hear the gossip, or try the eddy that runs a boat's length from
      the rocks.
    roll: Wits+Sail, difficulty 3
    lose: 0.5
  foul-casks:
    title: Bad water
    text: >-
      The next water cask is opened, and it is green. So are the three behind it. An island with a
      spring lies a day out of your way; otherwise it is a cup a head until port.
    roll: Stamina+Endurance, difficulty 2
    lose: 1
  guild-convoy:
    title: A Guild convoy
    text: >-
      Nine fat Guild hulls offer you a place under their catapults through pirate waters. Keeping
      their pace will cost a day. Someone in the nearest hold is singing in the language of your
      home.
    lose: 1
  reef-god:
    title: The god of the reef
    text: >-
      A small god in a coat of live crabs climbs the side and announces that this is his reef.
      Nobody has prayed to him in ninety years. He will pilot you through for a really good hymn;
      going round takes half a day.
    roll: Charisma+Performance, difficulty 2
    lose: 0.5
  empty-ship:
    title: A ship with no crew
    text: >-
      A merchantman drifts by with her table laid and the rice still warm. Every mirror aboard has
      been turned to the wall. She is worth a fortune, and taking her in tow will cost two days.
    roll: Perception+Investigation, difficulty 3
    lose: 2
  stowaway:
    title: A stowaway
    text: >-
      The missing biscuit is explained: a girl of twelve, behind the spare cordage, in the robe of
      an Immaculate novice. She says that the monks will come after her. She will not say what is in
      the box.
    roll: Charisma+Presence, difficulty 2
  grey-water:
    title: Grey water
    text: >-
      Ahead the sea is the colour of ash, and the gulls turn back at its edge. Cross the shadowland
      before sunset and you stay in Creation. Going round it takes a day.
    roll: Wits+Sail, difficulty 3
    lose: 1
  wyld-shimmer:
    title: Strange colours on the sea
    text: >-
      The wake turns to flower petals, and the ship's cat remarks on it. A tongue of the Wyld lies
      across your course. Skirt it and lose a day, or hold on and count everyone's fingers
      afterwards.
    roll: Wits+Occult, difficulty 3
    lose: 1
  slaver-in-sight:
    title: A ship to windward
    text: >-
      You smell the slaver before you see her. As she passes, a hand pushes a scrap of red cloth
      through an air hole and lets it fall. Her captain sees you looking, and puts on speed.
    chase: pursuing
  siaka:
    title: Fins in the wake
    text: >-
      A siaka as long as a fishing boat has followed you since dawn, with a jade harpoon standing in
      its back. The crew want it gone before anyone has to go over the side. They would also like
      the harpoon.
    roll: Dexterity+Thrown, difficulty 3
  fog-bells:
    title: Bells in the fog
    text: >-
      Fog closes in, and somewhere in it a bell is ringing to mark the channel. Then a second bell
      starts, on the other side. Choose one, or anchor for half a day until you can see.
    roll: Perception+Awareness, difficulty 3
    lose: 0.5
  weed-on-the-hull:
    title: A foul bottom
    text: >-
      She is trailing weed as long as a man, and answers the helm like a cow. There is a good beach
      ahead, where a day would scrape her clean. Someone has lined its tide mark with neat rows of
      sandals.
    lose: 1
  wedding-fleet:
    title: A wedding at sea
    text: >-
      Forty canoes are lashed together for a wedding, and custom requires a stranger to judge the
      boasting match between the families. It will take half a day. Both mothers have already sent
      you presents.
    roll: Wits+Socialize, difficulty 2
    lose: 0.5
  mail-at-sea:
    title: Letters from a passing ship
    text: >-
      A homebound trader comes alongside to swap news and letters. One is addressed to a member of
      your company, aboard this ship, at this spot. It is sixty years old, and there is postage to
      pay.
  burning-ship:
    title: Smoke on the horizon
    text: >-
      A grain ship is burning, and her people are in the water. The raider that did it is still in
      sight, slow with plunder. Picking them up takes half a day, and by then she will be gone.
    lose: 0.5
    chase: pursuing
  new-island:
    title: An island not on the chart
    text: >-
      There is an island where the chart shows deep water, with fruit trees and a stream. Half a day
      would fill every cask and basket. The lookout thinks that it was farther north an hour ago.
    roll: Intelligence+Lore, difficulty 2
    lose: 0.5
  purse-thief:
    title: A thief aboard
    text: >-
      Three purses have vanished, and the crew have settled on the one foreigner among them. They
      have a rope ready. You have until the change of the watch to find a better answer.
    roll: Perception+Investigation, difficulty 2
  cape-wind:
    title: Waiting for a slant
    text: >-
      Wind and current both set hard round the cape, and the ships in its lee have been there long
      enough to plant beans. A day's wait should bring a change. An old woman in a skiff offers to
      sell you one now, tied up in a cord.
    roll: Intelligence+Occult, difficulty 2
    lose: 1
  black-ship:
    title: A black ship
    text: >-
      A ship out of Skullstone draws level, her dead rowers in perfect time. Her master courteously
      offers silver for any corpses you may have, or expect to have. One of your crew asks whether
      he pays in advance.
  whale-road:
    title: Whales
    text: >-
      A herd of whales surrounds you, and the oldest nudges your bow, again and again, toward the
      south. A calf is out there, wound in a net of wire. Following takes half a day, and whoever
      owns the net will be along for it.
    roll: Strength+Athletics, difficulty 3
    lose: 0.5
  fever-forward:
    title: Fever aboard
    text: >-
      Two hands are down with fever, and a third is hiding it. The next port burns ships that bring
      sickness. Spend a day landing them on an islet with food and a nurse, or try to cure it before
      anyone sees.
    roll: Intelligence+Medicine, difficulty 3
    lose: 1
  new-beacon:
    title: A new light ashore
    text: >-
      At dusk a beacon shows on the headland, just where a safe anchorage ought to be. The pilot
      book has no beacon here. Trust it, stand out to sea for half a day, or send a boat in quietly
      to see who is feeding the fire.
    roll: Dexterity+Stealth, difficulty 2
    lose: 0.5
  dynast-race:
    title: A challenge
    text: >-
      A Dynast's yacht sweeps past, and her owner offers a wager through a silver trumpet: catch her
      by nightfall, and her cook is yours. Fail, and she takes your figurehead. The cook is waving
      at you urgently.
    chase: pursuing
  sea-toll:
    title: A toll at sea
    text: >-
      Two war canoes explain that this water belongs to their queen, and the toll is one part in
      twenty of all you carry. Disputes are heard by the queen herself, who enjoys company. An
      audience takes a day.
    roll: Charisma+Bureaucracy, difficulty 2
    lose: 1
  man-overboard:
    title: Overboard
    text: >-
      A shout, a splash, and the best hand aboard is swimming hard away from the ship. He is
      smiling. Something out there is calling him by a name that only his mother used.
    roll: Strength+Athletics, difficulty 3
  floating-coffin:
    title: A chest adrift
    text: >-
      A lacquered chest bobs past, sealed with prayer strips, most of which the sea has washed
      blank. Something inside knocks politely. It says that it can be very useful.
    roll: Intelligence+Occult, difficulty 3
  wyld-hunt:
    title: Monks in a fast ship
    text: >-
      A courier with five monks on her deck is stopping every vessel on this lane. They have a
      description, and it is not a bad one. Their questions take half a day; their ship is quick,
      but she has not turned yet.
    roll: Manipulation+Socialize, difficulty 3
    lose: 0.5
    chase: pursued
  shifted-cargo:
    title: A list to one side
    text: >-
      She has leaned a little more each day, and now the soup will not stay in the bowl. Restowing
      the hold takes half a day. The passenger who paid double for his crates offers to pay double
      again if nobody touches them.
    lose: 0.5
  pearl-rafts:
    title: The pearl rafts
    text: >-
      Divers on a village of rafts hold up pearls the size of plums, and ask only for iron: nails,
      hooks, anything. They need it by the new moon. They would rather not say who is coming.
    roll: Charisma+Socialize, difficulty 2
  star-astray:
    title: A star out of place
    text: >-
      The navigator has taken the same sight three times, and either the ship or one of the stars is
      forty miles from where it should be. Half a day would raise the coast and settle it. A
      passenger whom nobody quite remembers advises you not to ask.
    roll: Intelligence+Lore, difficulty 3
    lose: 0.5

river:
  toll-chain:
    title: A chain across the river
    text: >-
      A local prince has stretched a chain from bank to bank. The toll is small, but the only clerk
      who may take it is at his sister's wedding. Wait a day, or find a way to make the guards
      brave.
    roll: Manipulation+Bureaucracy, difficulty 2
    lose: 1
  low-water:
    title: Low water
    text: >-
      The river has dropped, and herons are wading in the channel. Carrying the cargo past the shoal
      takes a day. The villagers who hire out as porters have a fine new dam just upstream.
    roll: Wits+Sail, difficulty 3
    lose: 1
  river-god-court:
    title: The river holds court
    text: >-
      The god of this reach rises, with otters for bailiffs, and charges you with emptying slops on
      his head. Half a day of ritual apology would settle it. Or you could plead your case: the
      tannery on the next bend does far worse.
    roll: Charisma+Presence, difficulty 3
    lose: 0.5
  timber-raft:
    title: A timber raft
    text: >-
      A raft of logs half a mile long has jammed in the bend, with huts and goats on it. The
      raftsmen expect to be clear in half a day. One log is holding all the rest, if anyone is quick
      enough to free it and run.
    roll: Dexterity+Athletics, difficulty 3
    lose: 0.5
  funeral-barge:
    title: A barge for Sijan
    text: >-
      A funeral barge fills the channel at a walking pace, and to pass it is an insult to the dead.
      Following until the river widens costs half a day. The deceased, sitting on her own coffin,
      looks as if she could be asked.
    roll: Charisma+Socialize, difficulty 2
    lose: 0.5
  two-channels:
    title: Two channels
    text: >-
      The river splits round an island. The wide arm is half a day longer, and every local boat
      takes it. The narrow arm is deep, straight and hung with wind chimes.
    roll: Perception+Occult, difficulty 2
    lose: 0.5
  low-bridge:
    title: A low bridge
    text: >-
      A First Age bridge spans the river, and the water is so high that you will not fit beneath it.
      Stripping her down to the deck takes half a day. The bridge used to open for anyone who asked
      properly in Old Realm.
    roll: Intelligence+Linguistics, difficulty 3
    lose: 0.5
  refugees-on-the-bank:
    title: People on the bank
    text: >-
      Thirty people stand on the bank with their bundles, and the smoke of their village behind
      them. Ferrying them over takes half a day. The riders on the ridge will be here in less.
    lose: 0.5
  reed-archers:
    title: Arrows from the reeds
    text: >-
      An arrow thuds into the deck with a price tied to it. The note claims fifty archers in the
      reeds. The spelling is poor, and the arrow has been mended twice.
    roll: Perception+Awareness, difficulty 2
  boy-pilot:
    title: A pilot for hire
    text: >-
      A boy on a sandbar says that the channel moved in the spring, and only he knows where. His fee
      is passage to anywhere else. Without him you will spend half a day sounding the way; with him
      you will meet his uncles.
    lose: 0.5
  floating-market:
    title: A floating market
    text: >-
      A hundred sampans close round you, selling melons, knives and advice. One stall has something
      that was stolen from you years ago. The woman who sold it to them is two boats away, and
      casting off.
    roll: Dexterity+Athletics, difficulty 2
  flood-coming:
    title: Brown water
    text: >-
      The river turns brown, and a whole hen house floats by. A flood is coming down. Tie up in a
      creek for a day, or stay out in it and reach the family on that roof.
    roll: Wits+Sail, difficulty 4
    lose: 1
  lookshy-picket:
    title: Soldiers at the ford
    text: >-
      Mercenaries under a Lookshy officer are taking every hull on the river to carry troops across.
      She will pay fairly for a day of your time. She would let you go at once for an honest account
      of what you passed yesterday.
    lose: 1
  basket-child:
    title: A basket in the current
    text: >-
      A basket drifts alongside with a baby in it, wrapped in silk. Fish are pushing it. At the next
      landing, soldiers are looking into every boat.
    roll: Manipulation+Larceny, difficulty 2
  river-dragon:
    title: Something in the shallows
    text: >-
      A river dragon lies asleep across the only deep water, with birds walking on its teeth. It
      usually moves in half a day or so. There is just room to slip by the tail, in perfect silence.
    roll: Dexterity+Stealth, difficulty 3
    lose: 0.5
  drowned-village:
    title: Lamps under the water
    text: >-
      At dusk, lamps come on beneath the river, where a village stood before the dam. Its headman
      wades up to ask whether you would move their ancestors' tablets to dry ground. It is half a
      day's diving, and he knows where the tax silver sank.
    roll: Stamina+Athletics, difficulty 2
    lose: 0.5
  guild-barge:
    title: A barge aground
    text: >-
      A Guild barge is hard on the mud, and her factor offers a letter of credit for half a day's
      hauling. Her bargemen, out of his hearing, offer their savings if you will leave her there
      until their friends arrive.
    lose: 0.5
  midges:
    title: Midges
    text: >-
      The marsh goes on all day, and so do the midges. A hermit on stilts sells a grease that keeps
      them off, along with everyone else, for about a week. Those who refuse it risk the shaking
      fever.
    roll: Stamina+Resistance, difficulty 2
  lantern-festival:
    title: The river is closed
    text: >-
      Today the town marries its river, as it does each year, and no hull may move until the rite is
      over: a day lost, with free wine. The bride is usually made of straw. This year she is not.
    lose: 1
  shrine-breakers:
    title: Monks at the landing
    text: >-
      Immaculate monks are pulling down the ferry shrine, since its god has been taking prayers out
      of season. The god is in your bilge, disguised as a frog. He asks for passage to the next
      province.
    roll: Manipulation+Presence, difficulty 3
  eel-weir:
    title: An eel weir
    text: >-
      A new fish weir closes the river from side to side, and the whole village is standing on it.
      They will open it in half a day, when the eels have run. You could go through it in a moment,
      and they know that too.
    roll: Charisma+Socialize, difficulty 2
    lose: 0.5
  fair-picnic:
    title: Music on the bank
    text: >-
      Beautiful people are picnicking on a lawn that was swamp a moment ago. They ask you to stay
      for one song, which will last a day, and promise a true answer to any question. One of the
      crew is already wading ashore.
    roll: Wits+Occult, difficulty 3
    lose: 1
  old-lock:
    title: The old lock
    text: >-
      A lock of seamless white stone is worked by a brass keeper, who asks for a permit from an
      office that fell with the Shogunate. The haul round by the side cut takes a day. He has never
      actually seen a permit.
    roll: Intelligence+Larceny, difficulty 2
    lose: 1
  two-banks:
    title: A war across the water
    text: >-
      The left bank is at war with the right, and each demands that you fly its flag. The channel
      swings from one side to the other all day. A herald could get you a pass from both in half a
      day, or someone could be very quick with the flags.
    roll: Wits+Larceny, difficulty 2
    lose: 0.5

port:
  harbour-dues:
    title: Harbour dues
    text: >-
      The harbourmaster finds that you owe anchorage, lamp money and a fee for working out the fees.
      An appeal takes a day. He mentions that his nephew has always wanted to travel.
    roll: Intelligence+Bureaucracy, difficulty 2
    lose: 1
  yellow-flag:
    title: Quarantine
    text: >-
      There is plague at your last port, or a rumour of it, and you are ordered to lie off for three
      days. The port physician could clear you with a word. She has a patient whom she cannot cure
      and dare not lose.
    roll: Intelligence+Medicine, difficulty 3
    lose: 3
  crew-in-jail:
    title: The crew in jail
    text: >-
      A third of the crew are in the lockup, after a disagreement about a song. The magistrate sits
      in two days. The other party to the brawl would drop the matter for a rematch, one against
      one.
    roll: Dexterity+Brawl, difficulty 3
    lose: 2
  veiled-passenger:
    title: A passenger in a hurry
    text: >-
      A veiled woman offers triple fare to leave tonight. She has no luggage but a birdcage, and
      there is nothing in it that you can see. She feeds it twice while you talk.
  dock-strike:
    title: Nobody will load
    text: >-
      The porters have sat down on the quay until the Guild pays what it owes them. The factor
      expects to starve them out in two days. Load her yourselves and the waterfront will remember;
      so it will if you take their side.
    roll: Charisma+Bureaucracy, difficulty 3
    lose: 2
  unlucky-day:
    title: An unlucky day
    text: >-
      The harbour astrologer has declared your sailing day unlucky, and the crew have heard. Waiting
      costs a day. She has said the same to every ship but one.
    roll: Perception+Investigation, difficulty 2
    lose: 1
  warehouse-fire:
    title: Fire on the waterfront
    text: >-
      A warehouse goes up in the night, and the wind is toward the moorings. There is time to get
      your own vessel clear. There may be time for that and the people at the upstairs window.
    roll: Dexterity+Athletics, difficulty 3
  cheap-stores:
    title: A bargain in stores
    text: >-
      The chandler's salt pork is half the usual price, and he is eager to load it after dark.
      Honest stores will take a day to find. The barrels bear a legion's brand, not quite planed
      off.
    roll: Perception+Larceny, difficulty 2
    lose: 1
  rulers-dinner:
    title: An invitation
    text: >-
      The ruler of the port has heard of you, and requests your company at dinner on the night you
      meant to leave. Attending costs a day. You are to be seated next to someone who last saw you
      under another name.
    roll: Manipulation+Socialize, difficulty 3
    lose: 1
  ship-arrested:
    title: A writ on the hull
    text: >-
      Bailiffs nail a writ to your vessel for the debts of a former owner. The court will need two
      days. The former owner is in the teahouse across the quay, watching with interest.
    roll: Intelligence+Bureaucracy, difficulty 3
    lose: 2
  silted-bar:
    title: The harbour bar
    text: >-
      The bar has silted up, and there will be no depth on it for a day. The harbour god used to
      sweep it, until the council stopped his festival to save money. Both would welcome a
      go-between.
    roll: Charisma+Bureaucracy, difficulty 2
    lose: 1
  scavengers-map:
    title: A map for sale
    text: >-
      A scavenger lord with a bad cough will sell the bearings of a First Age wreck, close to your
      route. He wants no money. He wants you to bring up his brother, who he says is still alive
      down there.
    roll: Intelligence+Lore, difficulty 2
  press-gang:
    title: The press gang
    text: >-
      The navy took your steersman last night, along with everyone else in the bathhouse. Finding
      another will take a day. The hulk where they are held has one sentry, and sails at dawn.
    roll: Dexterity+Stealth, difficulty 3
    lose: 1
  your-double:
    title: You have been here before
    text: >-
      Everyone on the quay knows your captain, who was here last month and promised a great many
      things. There is a bill, a duel and a betrothal. The impostor left for the same port that you
      are bound for.
    roll: Wits+Socialize, difficulty 2
  shipworm:
    title: Worm in the planks
    text: >-
      A shipwright pushes her thumb into your hull, up to the knuckle. She can replace the plank in
      two days, or have her bound demon spit on it tonight. The demon's work is excellent, but it
      likes to come along.
    roll: Intelligence+Occult, difficulty 2
    lose: 2
  overdue-daughter:
    title: A question on the quay
    text: >-
      An old man meets every vessel to ask after his daughter's ship, eleven years overdue. He
      describes her carved sternpost. It is the one on the revenue cutter in the next berth.
    roll: Perception+Investigation, difficulty 2
  rats-leaving:
    title: The rats go ashore
    text: >-
      Your rats file down the mooring line at noon, in good order, carrying their young. The crew
      will not sail until they know why. Searching her from end to end takes a day, though the last
      rat has stopped and seems willing to talk terms.
    roll: Perception+Awareness, difficulty 3
    lose: 1
  temple-steps:
    title: A sermon on the steps
    text: >-
      An Immaculate is preaching on the Anathema, with pictures, and your cabin boy has gone very
      quiet. Afterwards he is seen on the temple steps, going up two and coming down one.
    roll: Charisma+Presence, difficulty 3

calm:
  whistling:
    title: Whistling for a wind
    text: >-
      The youngest hand whistles for a wind, and one turns up: a small air elemental, off duty,
      sitting on the rail. It could fetch its big sisters. First it wants to hear a secret that has
      never been spoken aloud.
    roll: Manipulation+Occult, difficulty 2
  swimming-call:
    title: Hands to bathe
    text: >-
      The water is flat and warm, and the crew beg for a swim. It would cost a few hours and mend a
      lot of tempers. Twelve go in, and thirteen climb out.
    roll: Perception+Awareness, difficulty 2
    lose: 0.2
  becalmed-neighbour:
    title: A neighbour in the calm
    text: >-
      Another vessel lies a bowshot off, out of water and full of pilgrims. They ask for half of
      yours. They outnumber you five to one, and so far they are asking.
    roll: Charisma+Presence, difficulty 2
  oars-in-the-haze:
    title: Oars in the haze
    text: >-
      Sound carries in a calm, and what it carries is a drum. A galley is quartering the haze,
      looking for someone. Lie silent for half a day, or make ready to be found.
    roll: Wits+Stealth, difficulty 2
    lose: 0.5
  dice-below:
    title: A game below decks
    text: >-
      Idle hands have been dicing, and the cook now owns everyone's pay until next Calibration.
      Knives are being sharpened in a thoughtful way. The worst of it is that she did not cheat.
    roll: Wits+Socialize, difficulty 2
  wrong-reflection:
    title: The ship in the water
    text: >-
      The water is so still that you can see every face at the rail reflected, and one more. She
      wears the fashion of three centuries ago. She is pointing, over and over, at one plank of your
      hull.
    roll: Perception+Craft, difficulty 2
  silent-current:
    title: Drifting
    text: >-
      There is no wind, but the rocks are getting closer. Anchoring until the current turns costs
      half a day. Pulling clear will take every back aboard, the passengers' too.
    roll: Stamina+Endurance, difficulty 3
    lose: 0.5
  weed-meadow:
    title: A meadow of weed
    text: >-
      You have drifted into weed thick enough to walk on, and there is a path. It leads to a huddle
      of old hulls with washing hung between them. Cutting free takes a day; the people there know a
      channel, but they are short of husbands.
    roll: Charisma+Socialize, difficulty 3
    lose: 1
  wind-in-a-jar:
    title: A jar on a buoy
    text: >-
      A sealed jar hangs from a buoy, humming. All the wind for fifty miles is inside it, and the
      label gives a sorcerer's name and a date for collection. The date is today.
    roll: Intelligence+Occult, difficulty 3
  pitch-melts:
    title: Heat
    text: >-
      With no air moving, the seams dry and open, and she starts to weep. Half a day's caulking
      would cure it. The only pitch aboard is sealing the jars that you were paid not to open.
    roll: Dexterity+Craft, difficulty 2
    lose: 0.5
  gods-procession:
    title: A procession on the water
    text: >-
      The winds have been stopped so that a great god may pass without disturbing her hair. A herald
      orders you to lie still with covered eyes for half a day. Anyone bold enough to look could
      also present a petition.
    roll: Charisma+Socialize, difficulty 4
    lose: 0.5
  drawing-lots:
    title: Somebody's fault
    text: >-
      The crew have drawn lots to learn who has offended the wind, and the lot fell on one of you.
      They drew twice more to be fair, with the same result. They would accept a confession, if it
      were a good one.
    roll: Manipulation+Performance, difficulty 2

storm:
  storm-mother:
    title: A storm mother
    text: >-
      A storm mother rides alongside on a wave, hideous and furious: she has heard that there is
      someone beautiful aboard. She will settle for their hair. Flattery may work, but she has heard
      a great deal of it.
    roll: Manipulation+Presence, difficulty 3
  lee-shore:
    title: Breakers to leeward
    text: >-
      Lightning shows cliffs to leeward, and a gap in them hardly wider than the ship. There is flat
      water beyond. Run for the gap, or spend half a day clawing back out into the open.
    roll: Wits+Sail, difficulty 4
    lose: 0.5
  loose-cargo:
    title: Something loose below
    text: >-
      A ton of cargo has broken its lashings and charges across the hold with each roll. Someone can
      go down and rope it. Or you can turn and run before the weather until it eases, and lose half
      a day.
    roll: Dexterity+Athletics, difficulty 3
    lose: 0.5
  lantern-in-the-gale:
    title: A light in the gale
    text: >-
      A fishing boat lies swamped ahead, with a lantern still held up in her. Standing by until it
      is safe to close costs half a day, and they may not have that long. A line might reach, on the
      first throw.
    roll: Dexterity+Thrown, difficulty 4
    lose: 0.5
  blue-fire:
    title: Blue fire
    text: >-
      Cold blue flame settles on the ship, and gathers round one of your company like a crown. The
      crew fall on their knees, just when they are needed on their feet. Whatever that person says
      next will be taken as prophecy.
    roll: Charisma+Presence, difficulty 2
  thunderbirds:
    title: A fight overhead
    text: >-
      This gale is two thunderbirds having an argument, and they drop to the rail to ask you who is
      right. It concerns a borrowed war club. Each promises you fair weather for the correct
      verdict.
    roll: Wits+Socialize, difficulty 3
  the-pumps:
    title: Water in the hold
    text: >-
      The water is gaining on the bailers by a finger every hour. Throw a third of the cargo over
      and she will ride dry. Keep it, and nobody sleeps until this is over.
    roll: Stamina+Endurance, difficulty 3
  born-in-a-gale:
    title: A birth in the gale
    text: >-
      Someone aboard has hidden her condition well, but the baby is coming now. Heaving to for half
      a day would give her a steadier bed. Something in the wind keeps asking what the child will be
      called.
    roll: Intelligence+Medicine, difficulty 2
    lose: 0.5
  shared-shelter:
    title: A crowded anchorage
    text: >-
      The only sheltered cove for fifty miles already holds a pirate, whose captain proposes a truce
      until the wind drops, and supper. Sheltering costs a day. He asks a lot of friendly questions
      about your cargo.
    roll: Perception+Socialize, difficulty 2
    lose: 1
  great-wave:
    title: The great wave
    text: >-
      The lookout says, quite quietly, that the horizon is too high. There is time for one order.
      Turn and meet it, and the two hands out on the bow will have no warning; call them in first,
      and you take it on the shoulder.
    roll: Wits+Sail, difficulty 4
  drowned-hands:
    title: Extra hands
    text: >-
      In the worst of the night there are more hands on the ropes than you have crew. The drowned
      work well, and ask only to be carried to land. Dawn is near, and they want your word before it
      comes.
    roll: Charisma+Occult, difficulty 2
  yard-adrift:
    title: Wreckage aloft
    text: >-
      A spar has torn half loose and is swinging over the deck like a flail. Cut it away, and
      rigging a new one will take half a day. Saving it means climbing up there.
    roll: Dexterity+Athletics, difficulty 4
    lose: 0.5
  red-rain:
    title: Strange rain
    text: >-
      This storm has blown in from the Wyld, and the rain is warm, red and faintly sweet. Where it
      pools, the deck is putting out buds. Somebody has to stay up here and steer, or you can all go
      below and drift for half a day.
    roll: Stamina+Resistance, difficulty 3
    lose: 0.5
  eye-of-the-storm:
    title: The eye of the storm
    text: >-
      The wind stops, and you are in a well of sunlight full of exhausted birds. A First Age ship is
      circling here, unmanned and unmarked by time. The far wall of the storm will arrive in a
      quarter of an hour.
    roll: Wits+Larceny, difficulty 3

wrecked:
  mast-gone:
    title: Dismasted
    text: >-
      The mast is gone. The nearest island has one tree tall enough, and it is hung with offerings.
      Ask its god, fell it and run, or spend a day more piecing a mast together from scraps.
    roll: Charisma+Occult, difficulty 3
    lose: 1
  unknown-coast:
    title: An unknown coast
    text: >-
      The storm leaves you off a shore that is on no chart aboard. The people are kind, help with
      the repairs, and change the subject when you ask the way. Each morning a little of yesterday's
      work has been undone.
    roll: Perception+Investigation, difficulty 2
  salvagers:
    title: Helpful strangers
    text: >-
      Boats put out as soon as you strike the beach. By local law a wreck belongs to the finders,
      provided that nobody has survived. Their headman looks you over, and asks whether you are
      sure.
    roll: Charisma+Presence, difficulty 3
  boat-missing:
    title: The missing boat
    text: >-
      When the sky clears, the ship's boat is gone, with three of the crew. A search downwind takes
      two days more. One of those left aboard is against it, and the boat's rope was cut.
    roll: Perception+Survival, difficulty 3
    lose: 2
  spoiled-stores:
    title: Salt in the stores
    text: >-
      The sea has been through the stores, and there is food for four days. Hunting ashore will add
      a day. The cargo is untouched: seed rice, for a town that has no other.
    roll: Perception+Survival, difficulty 2
    lose: 1
  rudder-lost:
    title: No steering
    text: >-
      The steering is smashed, and a current is carrying you toward a coast where no smoke rises and
      no birds fly. A wreck there has just the timber you need. You could be in and out by dark, if
      nothing goes wrong.
    roll: Intelligence+Craft, difficulty 3
  guild-tow:
    title: An offer of help
    text: >-
      A Guild ship finds you wallowing, and her factor has spars, cordage and a carpenter to spare.
      He asks no money, only a signature on eleven close-written pages. Managing without him takes a
      day more.
    roll: Intelligence+Bureaucracy, difficulty 3
    lose: 1
  uncovered-tomb:
    title: What the storm uncovered
    text: >-
      The waves that threw you ashore also took away half the hill, and there is a golden door in
      it. The crew want to finish the repairs and go. It would take a day more to look inside, and
      one of you remembers the way.
    roll: Intelligence+Lore, difficulty 3
    lose: 1

botch:
  wrong-star:
    title: The wrong star
    text: >-
      The helm has followed the wrong star all night. Getting back on course takes half a day. The
      straight way from here crosses a patch of the chart where someone has written only "no".
    roll: Intelligence+Sail, difficulty 3
    lose: 0.5
  split-sail:
    title: A split sail
    text: >-
      The sail splits from top to bottom. Sewing it takes half a day. There is enough cloth in the
      hold for a new one, but it is temple silk, and painted with somebody's god.
    roll: Dexterity+Craft, difficulty 2
    lose: 0.5
  fouled-anchor:
    title: A fouled anchor
    text: >-
      The anchor runs out by accident, and catches on something where there should be no bottom. Cut
      the cable and lose it, or spend a few hours hauling. The cable gives two distinct tugs.
    roll: Strength+Athletics, difficulty 3
    lose: 0.2
  cooks-fire:
    title: Fire aboard
    text: >-
      A bad lurch throws the cook's fire across the deck. It is running two ways: toward the charts,
      and toward the stores. There is one bucket within reach.
    roll: Wits+Athletics, difficulty 2
  through-the-nets:
    title: Through the nets
    text: >-
      You have ploughed through a village's nets, and are wearing a season's livelihood round your
      stern. Helping to mend them takes half a day. Their boats are coming out, fast and full.
    roll: Charisma+Socialize, difficulty 2
    lose: 0.5
    chase: pursued
  hand-hurt:
    title: A hand hurt
    text: >-
      A line let go too soon has crushed a sailor's leg, and everyone heard who gave the order.
      There is a surgeon a day out of your way. Otherwise it is the carpenter's saw, or you.
    roll: Dexterity+Medicine, difficulty 3
    lose: 1
  ship-god-sulks:
    title: The ship takes offence
    text: >-
      After that last manoeuvre the ship's own little god appears, a foot high, and resigns. Until
      she is talked round, every knot slips and every hatch sticks. A proper ceremony of apology
      takes half a day.
    roll: Charisma+Performance, difficulty 2
    lose: 0.5
  wrong-signal:
    title: The wrong signal
    text: >-
      Someone has hoisted the wrong flag, and you have told a passing warship something unforgivable
      about her admiral. She is turning. An apology in due form takes half a day.
    roll: Manipulation+Socialize, difficulty 3
    lose: 0.5
    chase: pursued
  chart-overboard:
    title: The chart goes overboard
    text: >-
      The chart blows off the table and over the side. Feeling your way along the coast will cost a
      day. The oldest hand has the whole route tattooed on her back, but it is a smuggler's route,
      with a smuggler's stops.
    roll: Intelligence+Lore, difficulty 2
    lose: 1
  touched-the-reef:
    title: A scrape on the reef
    text: >-
      She touches coral, and comes off with a lump of it stuck through her planking. It is plugging
      the hole quite well. Beach her for a day and do the job properly, or go on and hope that it
      stays put and stops growing.
    roll: Intelligence+Craft, difficulty 3
    lose: 1
  mate-speaks-up:
    title: The mate speaks up
    text: >-
      The mate says, in front of everyone, that a child could have done better, and asks for the
      helm. She may be right. The crew have stopped work to hear the answer.
    roll: Charisma+Presence, difficulty 3
  stove-casks:
    title: The water runs out
    text: >-
      A careless turn has stove in the water casks, and the bilge has never been so fresh. The
      nearest stream is a day out of your way. A fat, slow merchantman on the horizon will not
      answer your signals.
    lose: 1
    chase: pursuing

collision:
  sunken-tree:
    title: A sunken tree
    text: >-
      A drowned tree punches through the planking and holds her there, with the river coming in
      round it. Sawing free and patching takes half a day. Backing off is quicker, if someone can
      stop the hole in the same breath.
    roll: Wits+Craft, difficulty 3
    lose: 0.5
  ferry-struck:
    title: The ferry
    text: >-
      You hit the ferry. The river is full of cabbages, geese and a magistrate, all going downstream
      at different speeds. The ferryman is shouting that his strongbox is sinking, and you cannot
      reach everything.
    roll: Strength+Athletics, difficulty 2
  pleasure-barge:
    title: A noble's barge
    text: >-
      You take the gilding off one side of a pleasure barge. Its owner demands satisfaction at dawn,
      which means half a day lost. His wife, who was steering, would much prefer that nobody looked
      into it.
    roll: Manipulation+Socialize, difficulty 2
    lose: 0.5
  bridge-pier:
    title: The bridge
    text: >-
      The current pins you broadside against a bridge, and the town turns out to give advice. Their
      oxen could have you off in half a day, at a price that rises with the water. One good shove
      would do it now, though perhaps not without the bridge.
    roll: Strength+Athletics, difficulty 4
    lose: 0.5
  midstream-shrine:
    title: A shrine in midstream
    text: >-
      You knock a little shrine off its post, and its goddess lands on your deck with all her
      belongings. Rebuilding takes half a day. Until then she will be living with you, and she has
      views on how things are done.
    roll: Dexterity+Craft, difficulty 2
    lose: 0.5
  unlit-boat:
    title: A boat in hiding
    text: >-
      You run down a skiff hidden under cut branches. Her two boatmen swim off without a word of
      complaint, leaving six crates afloat, each stamped for firedust. A customs boat is coming
      round the bend.
    roll: Wits+Larceny, difficulty 2
  it-moves:
    title: Not a rock
    text: >-
      The rock that you struck opens an eye. It is a very old turtle, with a library's worth of
      writing carved on its shell, and you have cracked a paragraph. It will block the channel for a
      day unless someone can restore the text.
    roll: Intelligence+Linguistics, difficulty 3
    lose: 1
  mill-wheel:
    title: The floating mill
    text: >-
      You tear a floating mill from its moorings, and away it goes, still grinding, with the
      miller's grandmother inside. Catching it and towing it home will take half a day. There is a
      weir a mile down.
    roll: Wits+Sail, difficulty 3
    lose: 0.5

grounding:
  falling-river:
    title: Fast on a sandbar
    text: >-
      She slides onto a sandbar, and the river is falling. Unloading to float her takes half a day,
      with the cargo stacked on an open bank. A heave from everyone, right now, might save all that.
    roll: Strength+Athletics, difficulty 3
    lose: 0.5
  village-haulers:
    title: A village of haulers
    text: >-
      You have hardly stopped before forty villagers arrive with ropes and a list of prices. Without
      them it is a day's digging. The channel marker that you followed has fresh mud on its post.
    roll: Perception+Investigation, difficulty 2
    lose: 1
  on-a-roof:
    title: Aground on a roof
    text: >-
      You are aground on a dome of blue glass, a foot under the water. The room below is dry, and
      furnished. Half a day's careful work will get her off without cracking it.
    roll: Dexterity+Sail, difficulty 3
    lose: 0.5
  old-battlefield:
    title: A bank of bones
    text: >-
      The shoal is made of bones and rusted armour, and the sun is going down. Digging out takes
      half a day. The dead would push you off in a moment if someone told them, convincingly, that
      their side won.
    roll: Manipulation+Presence, difficulty 3
    lose: 0.5
  mud-spirit:
    title: Held by the mud
    text: >-
      The mud has hold of the keel, and says so. It is lonely, and will let go after half a day of
      conversation. It knows everything that has ever been dropped in this river.
    roll: Charisma+Socialize, difficulty 2
    lose: 0.5
  border-island:
    title: An island in dispute
    text: >-
      You are stuck on a mudbank claimed by two kingdoms, and an officer wades out from each to
      charge you import duty. Waiting for their superiors takes a day. Either would haul you off for
      nothing, to spite the other.
    roll: Manipulation+Bureaucracy, difficulty 2
    lose: 1
  basking-bank:
    title: Company on the bank
    text: >-
      You ground on the beach where the crocodiles sleep. Getting her off means six people in the
      water to their chests. The beasts will leave to hunt in half a day, or sooner if something
      draws them away.
    roll: Wits+Survival, difficulty 3
    lose: 0.5
  rice-field:
    title: In somebody's field
    text: >-
      You have missed the river altogether, and are sitting in a flooded rice field. The way back is
      through the farmer's dyke, which would drain her crop. Dragging your hull over it on rollers
      takes a day.
    roll: Intelligence+Craft, difficulty 3
    lose: 1

road:
  closed-pass:
    title: The way is shut
    text: >-
      Cloud and sleet have closed the heights ahead to anything that walks or flies. It should clear
      in a day. A goatherd knows a tunnel, dry and straight and lit, that her goats refuse to enter.
    roll: Perception+Survival, difficulty 3
    lose: 1
  guild-caravan:
    title: A caravan at the well
    text: >-
      A Guild caravan has reached the only well before you, with six hundred animals to water. Your
      turn will come in half a day. The caravan master would move you up for carrying a sealed
      letter, and so would one of her slaves.
    lose: 0.5
  crossroads-god:
    title: The god of the crossroads
    text: >-
      At your noon halt, the god of the crossroads asks for news: nobody has stopped here since the
      new road was built. Give him a few hours, and he will tell you who has been asking after you.
    roll: Charisma+Performance, difficulty 2
    lose: 0.2
  salt-line:
    title: A line of salt
    text: >-
      The village where you stop for the night is ringed with salt, and the ring is a few yards
      short. They ask whether you have any. Failing that, they ask whether you can fight.
  border-post:
    title: Papers
    text: >-
      Signal fires run ahead of you, and at your next halt a border captain is waiting with archers.
      Travellers of your sort need a pass, which takes a day to come from the capital. She has a
      prisoner to send the same way as you, and no escort to spare.
    roll: Charisma+Bureaucracy, difficulty 2
    lose: 1
  bandit-supper:
    title: Shared fire
    text: >-
      The people who share their fire with you turn out to be bandits, and have taken you for the
      experts they sent for. The job is tomorrow, and would cost you a day. The target is someone
      you have reason to dislike.
    roll: Manipulation+Larceny, difficulty 2
    lose: 1
  same-hill:
    title: The same hill again
    text: >-
      You have passed the same split pine three times, and it is closer to the way each time. Going
      back to get round this pocket of the Wyld takes half a day. It might let you through for a
      story that it has not heard.
    roll: Wits+Performance, difficulty 3
    lose: 0.5
  lost-baggage:
    title: A strap gives way
    text: >-
      A strap has worn through, and the bag with the money in it is somewhere in the last ten miles.
      Searching takes half a day. A farmer back there is about to have the best morning of her life.
    roll: Perception+Awareness, difficulty 2
    lose: 0.5

air:
  toll-of-the-winds:
    title: The wind asks its toll
    text: >-
      A wind spirit in a clerk's cap draws alongside, and asks to see your leave to use this sky. It
      will take a prayer and a lock of hair. Without them, you must go round its province, which
      costs half a day.
    roll: Charisma+Bureaucracy, difficulty 2
    lose: 0.5
  smoke-below:
    title: Smoke below
    text: >-
      Someone far beneath you has lit three fires in a row, and is waving a cloak. Going down and
      climbing again will take a few hours. From this height, the dark patch behind them could be
      scrub or an ambush.
    roll: Perception+Awareness, difficulty 3
    lose: 0.2
  wall-of-thunder:
    title: A wall of thunder
    text: >-
      Black cloud stands from the ground to the roof of the sky, with wings moving inside it. You
      can wait a day for the thunderbirds to finish their quarrel, or go through and be asked to
      take a side.
    roll: Wits+Ride, difficulty 3
    lose: 1
  taken-for-an-omen:
    title: Taken for an omen
    text: >-
      As you come down to rest, the people there are already kneeling. Their soothsayer promised a
      judge from the sky, and two prisoners have been kept for you since the spring.
    roll: Perception+Investigation, difficulty 2
  falling-pack:
    title: Something falls
    text: >-
      A pack works loose and dwindles to a speck. It held the one thing that you cannot buy where you
      are going. A search would take half a day, and whoever finds it first will know your names.
    roll: Perception+Survival, difficulty 3
    lose: 0.5
  hawk-rider:
    title: A rider out of the sun
    text: >-
      A scout on a giant hawk has kept above and behind you since dawn. Now she turns for home, with
      your number and your heading. She can still be caught, or hailed and lied to.
    roll: Manipulation+Presence, difficulty 3
  pattern-from-above:
    title: Only seen from above
    text: >-
      What would pass for ridges and shallows below is, from here, one enormous written character,
      and somebody is altering its last stroke. A closer look costs a few hours.
    roll: Intelligence+Lore, difficulty 4
    lose: 0.2
  thin-cold-air:
    title: Thin, cold air
    text: >-
      The weather forces you so high that frost grows on your sleeves, and one of the company stops
      making sense. Going low and slow loses half a day. Staying up may cost that one some fingers.
    roll: Stamina+Endurance, difficulty 3
    lose: 0.5
