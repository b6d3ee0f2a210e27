realm-patrol:
  title: A Realm patrol
  text: >-
    A trireme of the Imperial Navy signals you to stop for inspection. Her captain is young,
    Dragon-Blooded and one seizure short of promotion. The search takes half a day, unless you
    would rather run.
  roll: Manipulation+Bureaucracy, difficulty 3
  regions: [Blessed Isle, East, South, West, Southwest]
  endings:
    - {say: We let them search, lose: 0.5}
    - {say: We ran for it, chase: pursued}
lintha-sail:
  title: A sail astern
  text: >-
    A low, dark ship has matched your last three changes of course. The cook, who was once a
    Lintha slave, takes one look and asks to borrow a knife. There is just time to run, or to hide
    your weapons and let her come.
  regions: [West, Southwest]
  endings:
    - {say: We ran for it, chase: pursued}
    - {say: We let her come}
open-boat:
  title: Castaways
  text: >-
    Five people in an open boat wave a shirt at you. Four beg to be taken aboard. The fifth, tied
    to a thwart, begs you to take only her.
  roll: Perception+Socialize, difficulty 2
  endings:
    - {say: We took all five aboard}
    - {say: We took only the bound one}
drowned-towers:
  title: Towers under the keel
  text: >-
    The water turns clear as glass, and there are streets down there. In one First Age tower a
    lamp is still burning. A day at anchor would let a strong swimmer reach the window.
  roll: Stamina+Athletics, difficulty 3
  endings:
    - {say: We anchored and dived, lose: 1}
    - {say: We left them to the fish}
tide-race:
  title: A foul tide
  text: >-
    The tide is pouring out of the strait ahead, and a dozen fishing boats have anchored to wait.
    Join them for half a day and hear the gossip, or try the eddy that runs a boat's length from
    the rocks.
  roll: Wits+Sail, difficulty 3
  waters: [coast]
  endings:
    - {say: We waited for it to turn, lose: 0.5}
    - {say: We tried the eddy by the rocks}
foul-casks:
  title: Bad water
  text: >-
    The next water cask is opened, and it is green; so are all the rest. A spring lies a day out
    of your way. The ship's boy has been drinking the stuff since you sailed, and says that it is
    nice once you can see in the dark.
  roll: Stamina+Resistance, difficulty 2
  waters: [coast]
  endings:
    - {say: We turned aside for a spring, lose: 1}
    - {say: We drank it anyway}
guild-convoy:
  title: A Guild convoy
  text: >-
    Nine fat Guild hulls offer you a place under their catapults through pirate waters. Keeping
    their pace will cost a day. Someone in the nearest hold is singing in the language of your
    home.
  endings:
    - {say: We kept company with it, lose: 1}
    - {say: We went on alone}
reef-god:
  title: The god of the reef
  waters: [coast]
  text: >-
    A small god in a coat of live crabs climbs the side and announces that this is his reef.
    Nobody has prayed to him in ninety years. He will pilot you through for a really good hymn;
    going round takes half a day.
  roll: Charisma+Performance, difficulty 2
  endings:
    - {say: We sang for our passage}
    - {say: We went the long way round, lose: 0.5}
empty-ship:
  title: A ship with no crew
  text: >-
    A merchantman drifts by with her table laid and the rice still warm. Every mirror aboard has
    been turned to the wall. She is worth a fortune, and taking her in tow will cost two days.
  roll: Perception+Investigation, difficulty 3
  endings:
    - {say: We took her in tow, lose: 2}
    - {say: We let her drift on}
stowaway:
  title: A stowaway
  text: >-
    The missing biscuit is explained: a girl of twelve, behind the spare cordage, in the robe of a
    temple novice. She says that the monks will come after her. She will not say what is in the
    box.
  roll: Charisma+Presence, difficulty 2
  endings:
    - {say: We took her under our wing}
    - {say: We resolved to hand her back}
grey-water:
  title: Grey water
  text: >-
    Ahead the sea is the colour of ash, and the gulls turn back at its edge. Cross the shadowland
    before sunset and you stay in Creation; going round takes a day. The helmsman, whose wife
    drowned here, says that there is plenty of time.
  roll: Wits+Sail, difficulty 3
  endings:
    - {say: We raced the sunset across it}
    - {say: We went round it, lose: 1}
wyld-shimmer:
  title: Strange colours on the sea
  text: >-
    The wake turns to flower petals, and the ship's cat remarks on it. A stray tongue of the Wyld
    lies across your course. Skirt it and lose a day, or hold on and count everyone's fingers
    afterwards.
  roll: Wits+Occult, difficulty 3
  endings:
    - {say: We steered well clear, lose: 1}
    - {say: We went straight through}
slaver-in-sight:
  title: A ship to windward
  text: >-
    You smell the slaver before you see her. As she passes, a hand pushes a scrap of red cloth
    through an air hole and lets it fall. Her captain sees you looking, and puts on speed.
  endings:
    - {say: We gave chase, chase: pursuing}
    - {say: We let her go}
siaka:
  title: Fins in the wake
  text: >-
    A siaka as long as a fishing boat has followed you since dawn, with a jade harpoon standing in
    its back. The crew want it gone before anyone has to go over the side. They would also like
    the harpoon.
  roll: Dexterity+Thrown, difficulty 3
  regions: [South, West, Southwest]
  endings:
    - {say: We took on the beast}
    - {say: We let the beast follow}
fog-bells:
  title: Bells in the fog
  text: >-
    Fog closes in, and somewhere in it a bell is ringing to mark the channel. Then a second bell
    starts, on the other side. Choose one, or anchor for half a day until you can see.
  roll: Perception+Awareness, difficulty 3
  waters: [coast]
  endings:
    - {say: We picked one and followed it}
    - {say: We anchored until it cleared, lose: 0.5}
weed-on-the-hull:
  title: A foul bottom
  text: >-
    She is trailing weed as long as a man, and answers the helm like a cow. There is a good beach
    ahead, where a day would scrape her clean. Someone has lined its tide mark with neat rows of
    sandals.
  waters: [coast]
  endings:
    - {say: We beached and scraped her, lose: 1}
    - {say: We put up with the weed}
wedding-fleet:
  title: A wedding at sea
  text: >-
    Forty boats are lashed together for a wedding, and custom requires a stranger to judge the
    boasting match between the families. It will take half a day. Both mothers have already sent
    you presents.
  roll: Wits+Socialize, difficulty 2
  waters: [coast]
  endings:
    - {say: We stayed to judge the boasts, lose: 0.5}
    - {say: We sent our regrets}
mail-at-sea:
  title: Letters from a passing ship
  text: >-
    A homebound trader comes alongside to swap news and letters. One is addressed to a member of
    your company, aboard this ship, at this spot. It is sixty years old, and there is postage to
    pay.
  endings:
    - {say: We paid for a very old letter}
    - {say: We refused a very old letter}
burning-ship:
  title: Smoke on the horizon
  text: >-
    A grain ship is burning, and her people are in the water. The raider that did it is still in
    sight, slow with plunder. Picking them up takes half a day, and by then she will be gone.
  endings:
    - {say: We picked up the survivors, lose: 0.5}
    - {say: We went after the raider, chase: pursuing}
new-island:
  title: An island not on the chart
  text: >-
    There is an island where the chart shows deep water, with berry bushes and a stream. Half a
    day would fill every cask and basket. The lookout thinks that it was farther north an hour
    ago.
  roll: Intelligence+Lore, difficulty 2
  endings:
    - {say: We landed for supplies, lose: 0.5}
    - {say: We kept our distance}
purse-thief:
  title: A thief aboard
  text: >-
    Three purses have vanished, and the crew have settled on the one foreigner among them. They
    have a rope ready. You have until the change of the watch to find a better answer.
  roll: Perception+Investigation, difficulty 2
  endings:
    - {say: We found the real culprit}
    - {say: The crew's suspect was blamed}
cape-wind:
  title: Waiting for a slant
  text: >-
    Wind and current both set hard round the cape, and the ships in its lee have been there long
    enough to plant beans. A day's wait should bring a change. An old woman in a skiff offers to
    sell you one now, tied up in a cord.
  roll: Intelligence+Occult, difficulty 2
  waters: [coast]
  endings:
    - {say: We sat it out behind the cape, lose: 1}
    - {say: We bought a wind in a cord}
black-ship:
  title: A black ship
  text: >-
    A ship on a long buying trip from Skullstone draws level, her dead rowers in perfect time. Her
    master courteously offers silver for any corpses you may have, or expect to have. One of your
    crew asks whether he pays in advance.
  regions: [North, West]
  endings:
    - {say: We did business with her}
    - {say: We kept our dead to ourselves}
whale-road:
  title: Whales
  text: >-
    A herd of whales surrounds you, and the oldest nudges your bow, again and again, toward the
    south. A calf is out there, wound in a net of wire. Following takes half a day, and whoever
    owns the net will be along for it.
  roll: Strength+Athletics, difficulty 3
  endings:
    - {say: We followed them to a calf, lose: 0.5}
    - {say: We held our course}
fever-forward:
  title: Fever aboard
  text: >-
    Two hands are down with fever, and a third is hiding it. The next port burns ships that bring
    sickness. Spend a day landing them on an islet with food and a nurse, or try to cure it before
    anyone sees.
  roll: Intelligence+Medicine, difficulty 3
  waters: [coast]
  endings:
    - {say: We landed the sick on an islet, lose: 1}
    - {say: We nursed the sick in secret}
new-beacon:
  title: A new light ashore
  text: >-
    At dusk a beacon shows on the headland, just where a safe anchorage ought to be. The pilot
    book has no beacon here. Stand out to sea for half a day, or creep in and see who is feeding
    the fire.
  roll: Dexterity+Stealth, difficulty 2
  waters: [coast]
  endings:
    - {say: We went in towards it}
    - {say: We stood out to sea, lose: 0.5}
dynast-race:
  title: A challenge
  text: >-
    A Dynast's yacht sweeps past, and her owner offers a wager through a silver trumpet: catch her
    by nightfall, and her cook is yours. Fail, and she takes your figurehead. The cook is waving
    at you urgently.
  regions: [Blessed Isle, East, South]
  waters: [coast]
  endings:
    - {say: We raced a Dynast for her cook, chase: pursuing}
    - {say: We declined a Dynast's wager}
sea-toll:
  title: A toll at sea
  text: >-
    Two boatloads of spearmen explain that this water belongs to their queen, and the toll is one
    part in twenty of all you carry. Disputes are heard by the queen herself, who enjoys company.
    An audience takes a day.
  roll: Charisma+Bureaucracy, difficulty 2
  waters: [coast]
  endings:
    - {say: We paid up}
    - {say: We appealed to the queen, lose: 1}
man-overboard:
  title: Overboard
  text: >-
    A shout, a splash, and the best hand aboard is swimming hard away from the ship. He is
    smiling. Something out there is calling him by a name that only his mother used.
  roll: Strength+Athletics, difficulty 3
  endings:
    - {say: We got our man back}
    - {say: The sea kept our best hand}
floating-coffin:
  title: A chest adrift
  text: >-
    A lacquered chest bobs past, sealed with prayer strips, most of which the sea has washed
    blank. Something inside knocks politely. It says that it can be very useful.
  roll: Intelligence+Occult, difficulty 3
  endings:
    - {say: We hauled it aboard}
    - {say: We let it float on}
wyld-hunt:
  title: Monks in a fast ship
  text: >-
    A courier brings five monks of the Wyld Hunt alongside, with a poor likeness of one of you.
    Since you come from where that person was last seen, they ask half a day of your help in
    improving it. Their artist is very good, and keeps looking up.
  roll: Manipulation+Socialize, difficulty 3
  endings:
    - {say: We helped them with a portrait, lose: 0.5}
    - {say: We ran for it, chase: pursued}
shifted-cargo:
  title: A list to one side
  text: >-
    She has leaned a little more each watch, and now the soup will not stay in the bowl. Restowing
    the hold takes half a day. The passenger who paid double for his crates offers to pay double
    again if nobody touches them.
  endings:
    - {say: We restowed the hold, lose: 0.5}
    - {say: We were paid to live with it}
pearl-rafts:
  title: The pearl rafts
  text: >-
    Pearl divers have towed their village of rafts a long way from home. They hold up pearls the
    size of plums, and ask only for iron: nails, hooks, anything. They need it by the new moon,
    and would rather not say who is following.
  roll: Charisma+Socialize, difficulty 2
  endings:
    - {say: We traded iron for pearls}
    - {say: We kept our iron}
star-astray:
  title: A star out of place
  text: >-
    The navigator has taken the same sight three times, and either the ship or one of the stars is
    forty miles from where it should be. Half a day would raise a landmark and settle it. A
    passenger whom nobody quite remembers advises you not to ask.
  roll: Intelligence+Lore, difficulty 3
  waters: [coast]
  endings:
    - {say: We checked against a landmark, lose: 0.5}
    - {say: We asked no questions}
ice-lead:
  title: A lane through the ice
  text: >-
    Pack ice lies across your course, split by one lane of black water. Going round takes two
    days. The lane is as straight as a street, and something with a lantern is walking ahead of
    you, opening it.
  roll: Wits+Sail, difficulty 3
  regions: [North]
  endings:
    - {say: We took it}
    - {say: We went round the pack, lose: 2}
air-boat-basket:
  title: A basket from the sky
  text: >-
    A Haslanti air boat, low on fuel, lets down a basket. Her captain offers a chart of this
    week's ice, drawn from above, for all your oil and firewood. The soup is already freezing at
    the edges.
  roll: Manipulation+Bureaucracy, difficulty 2
  regions: [North]
  endings:
    - {say: We swapped fuel for a chart}
    - {say: We kept our fuel}
iceberg-duel:
  title: Figures in an iceberg
  text: >-
    A woman in golden armour stands inside an iceberg with her sword raised. Chipping her out
    takes a day. The thing she was about to hit is a yard nearer the surface.
  roll: Dexterity+Craft, difficulty 3
  regions: [North]
  endings:
    - {say: We chipped our way in, lose: 1}
    - {say: We left them frozen}
winter-sleigh:
  title: A sleigh on the waves
  text: >-
    A lord of the Fair Folk draws up in a sleigh, freezing the sea as he comes. He can see to it
    that nobody aboard feels the cold again this voyage. From each he asks only the memory of one
    warm room.
  roll: Wits+Occult, difficulty 3
  regions: [North]
  endings:
    - {say: We traded memories for warmth}
    - {say: We chose to stay cold}
mammoth-floe:
  title: A camp on a floe
  text: >-
    Icewalkers are adrift on a floe with their tribe's holy mammoth, and the elders will not leave
    it. Towing the floe ashore takes half a day. The mammoth has taken a dislike to your ship.
  roll: Charisma+Survival, difficulty 3
  regions: [North]
  waters: [coast]
  endings:
    - {say: We towed it ashore, lose: 0.5}
    - {say: We took off all who would come}
lookshy-range:
  title: A Lookshy picket
  text: >-
    A Lookshy picket has closed the sea ahead for half a day, to test a First Age weapon. Her
    officer admits that it has not gone off in eleven tries. The target is a hulk of about your
    size and colour.
  roll: Intelligence+Lore, difficulty 3
  regions: [East]
  waters: [coast]
  endings:
    - {say: We waited out a weapon trial, lose: 0.5}
    - {say: We crossed the firing range}
thorns-family:
  title: A boat out of Thorns
  text: >-
    A family fleeing Thorns begs passage. The grandmother died on the way but has gone on bailing,
    and they will not hear of leaving her. Whatever she sees, the Mask of Winters may be seeing
    too.
  roll: Perception+Occult, difficulty 3
  regions: [East]
  waters: [coast]
  endings:
    - {say: We took the whole family}
    - {say: We left the grandmother behind}
one-true-tear:
  title: A mourner wanted
  text: >-
    A funeral ship bound for Sijan carries a tyrant who will not lie still until someone sincerely
    weeps for him. The morticians offer his rings to anyone who can. He sits up to tell you his
    good points.
  roll: Charisma+Performance, difficulty 4
  regions: [East]
  endings:
    - {say: We wept for a tyrant}
    - {say: We could not raise a tear}
drifting-tree:
  title: A tree from upriver
  text: >-
    A tree as long as a street has washed down from the far forests, with a village still in its
    branches. They ask when the other bank comes. Ferrying them to land takes a day, and they
    think that soil is unclean.
  roll: Intelligence+Linguistics, difficulty 2
  regions: [East]
  waters: [coast]
  endings:
    - {say: We ferried its people ashore, lose: 1}
    - {say: We taught its people to fish}
unpaid-company:
  title: Mercenaries out of Nexus
  text: >-
    A Nexus free company has been hired to sink you, but the pay is late. Their clerk comes over
    with the contract, the client's name folded under, and invites a better offer. The catapult is
    being wound meanwhile.
  roll: Manipulation+Bureaucracy, difficulty 3
  regions: [East]
  endings:
    - {say: We outbid their employer}
    - {say: We ran for it, chase: pursued}
dripping-stone:
  title: A stone that drips
  text: >-
    A trader from Gem sells you a yasal crystal that drips sweet water without end. Held to the
    ear, it says that it is the well god of a desert village, and asks how they are managing. Any
    hammer would send it home.
  roll: Intelligence+Occult, difficulty 2
  regions: [South]
  endings:
    - {say: We kept it to fill our casks}
    - {say: We broke it and freed a god}
varang-pilot:
  title: Born at the right hour
  text: >-
    A Varang ship is adrift: her pilot has died, and nobody else aboard was born to steer. Their
    astrologer finds that one of you was. Taking them in costs a day, unless the cabin boy's
    horoscope can be reread.
  roll: Manipulation+Lore, difficulty 3
  regions: [South]
  waters: [coast]
  endings:
    - {say: We piloted a Varang ship in, lose: 1}
    - {say: We argued with a horoscope}
paragon-oath:
  title: A citizen of Paragon
  text: >-
    A passing merchant begs you to kidnap him. His oath to the Perfect of Paragon is taking him
    home to be hanged, and would kill him if he fled, but it says nothing about pirates. He has to
    believe that you mean it.
  roll: Manipulation+Larceny, difficulty 3
  regions: [South]
  endings:
    - {say: We kidnapped him by request}
    - {say: We left him to his oath}
glass-shoal:
  title: A shoal of glass
  text: >-
    A wreck has spilled red Chiaroscuro glass across a shoal, every shard a knife that will never
    blunt. A few hours of wading would fill the sacks. One cut will bring the sharks, who know
    this and are waiting.
  roll: Dexterity+Athletics, difficulty 3
  regions: [South]
  waters: [coast]
  endings:
    - {say: We waded in and filled sacks, lose: 0.2}
    - {say: We left it lying there}
ahlats-bull:
  title: A bull in the water
  text: >-
    A bull with gilded horns swims up and rests its chin on your side. It was meant for Ahlat's
    altar, and a Harborhead war boat is a mile behind. It has swum all night, which the war god
    might call courage.
  roll: Strength+Survival, difficulty 3
  regions: [South]
  waters: [coast]
  endings:
    - {say: We made off with it, chase: pursued}
    - {say: We gave it back to its priests}
tya-recruit:
  title: A visit from the Tya
  text: >-
    A Tya crew comes alongside to trade, and the mate's daughter asks to go with them and take the
    tattoos. She is grown, and sure, and your only good leadsman. The mate is asleep, and she
    would like him to stay so.
  roll: Charisma+Socialize, difficulty 2
  regions: [West]
  endings:
    - {say: We let a shipmate join them}
    - {say: We woke a recruit's father}
volcano-due:
  title: The mountain's due
  text: >-
    Wavecrest priests are rowing a convict to a volcano. He only stole a goat, they agree, but
    murderers have run short and the ground is shaking. The climb to make the god a better offer
    takes half a day.
  roll: Charisma+Occult, difficulty 4
  regions: [West]
  waters: [coast]
  endings:
    - {say: We haggled with a volcano, lose: 0.5}
    - {say: We left the priests to it}
buyers-of-fire:
  title: Traders from below
  text: >-
    Shark-headed traders surface with a net of First Age trinkets. They have heard a great deal
    about fire, and wish to buy some to take home to their queen. They swim much faster than you
    sail.
  roll: Manipulation+Bureaucracy, difficulty 2
  regions: [West]
  endings:
    - {say: We sold fire to the shark-folk}
    - {say: We explained about fire}
missing-island:
  title: An old wayfinder
  text: >-
    A blind wayfinder lies in her canoe, reading the swells with her back. They still bend round
    her home island, she says, though nobody has seen it for a year. She needs a day of your time,
    and someone with eyes.
  roll: Perception+Sail, difficulty 3
  regions: [West]
  endings:
    - {say: We looked for her lost island, lose: 1}
    - {say: We wished her luck}
city-under-sail:
  title: A city under sail
  text: >-
    Hundreds of merchant hulls, lashed into a town, are crossing your course. Going round takes
    half a day. There is a canal through the middle, but any ship that touches the side has
    legally joined, and owes back taxes.
  roll: Dexterity+Sail, difficulty 3
  regions: [West]
  endings:
    - {say: We threaded its main street}
    - {say: We went round it, lose: 0.5}
marooned-matriarch:
  title: An old woman on a rock
  text: >-
    A Lintha grandmother, marooned by her own family, orders you to rescue her. She knows every
    signal and hiding place they have. She also asks, out of habit, what your crew would fetch.
  roll: Wits+Socialize, difficulty 3
  regions: [Southwest]
  endings:
    - {say: We took her aboard}
    - {say: We left her where she sat}
bad-luck-raft:
  title: A raft of flowers
  text: >-
    A toy raft bumps your bow, carrying a Tengese village's bad luck out to the Pale Mistress. It
    is now yours. The rite to be rid of it takes half a day, or you could nudge it toward the ship
    astern.
  roll: Intelligence+Occult, difficulty 2
  regions: [Southwest]
  waters: [coast]
  endings:
    - {say: We stopped for the proper rite, lose: 0.5}
    - {say: We passed it to the next ship}
sour-sea:
  title: A sour sea
  text: >-
    The sea turns green and starts on your paint. The Lintha have moored an altar here to their
    demon mother, and the stain is spreading toward a fishing ground. Going round takes a day; the
    altar is in the middle.
  roll: Stamina+Resistance, difficulty 3
  regions: [Southwest]
  waters: [coast]
  endings:
    - {say: We went in and sank an altar}
    - {say: We went round it, lose: 1}
last-seedling:
  title: A gardener in a sampan
  text: >-
    A gardener has the last seedling of a spice that the Guild has burned on every island but its
    own. She wants passage, and a sailor's water ration for the plant. You can smell it from a
    cable away.
  roll: Manipulation+Larceny, difficulty 3
  regions: [Southwest]
  waters: [coast]
  endings:
    - {say: We hid her and her seedling}
    - {say: We wanted no part of it}
lintha-pennant:
  title: A flag for sale
  text: >-
    A bumboat offers a real Lintha pennant, hardly stained. No lesser pirate will come near while
    it flies, and no fisherman either. The Lintha are said to count their pennants.
  roll: Manipulation+Sail, difficulty 3
  regions: [Southwest]
  waters: [coast]
  endings:
    - {say: We flew Lintha colours}
    - {say: We kept our own colours}
empress-sighted:
  title: A rumour of the Empress
  text: >-
    A crab boat passes with a red-haired woman at the tiller, and your passenger, a retired palace
    cook, drops to his knees. Every House would pay for that news, or kill for it. She is the
    third he has seen this year.
  roll: Perception+Investigation, difficulty 3
  regions: [Blessed Isle]
  waters: [coast]
  endings:
    - {say: We chased a red-haired woman, chase: pursuing}
    - {say: We decided not to know}
two-houses:
  title: A quarrel between Houses
  text: >-
    A Peleps warship has rammed a V'neef wine ship, on purpose, and you are the only witness.
    Giving evidence takes a day. A boat is coming from each, one with a cask and one with marines.
  roll: Manipulation+Socialize, difficulty 3
  regions: [Blessed Isle]
  waters: [coast]
  endings:
    - {say: We gave evidence, lose: 1}
    - {say: We swore that we saw nothing}
heptagram-homework:
  title: A student of sorcery
  text: >-
    A Heptagram student bound a demon to keep her on this rock until she finished her translation.
    She forgot about the tide. The demon is sorry, very large, and has not been told to prevent
    cheating.
  roll: Intelligence+Linguistics, difficulty 3
  regions: [Blessed Isle]
  waters: [coast]
  endings:
    - {say: We did her homework}
    - {say: We fought her demon}
standing-order:
  title: A trireme at her post
  text: >-
    The Empress told this trireme to wait here, then vanished, and nobody dares countermand her.
    The crew live on gulls. The captain shows you the order, the seal and where he keeps the ink,
    and goes to admire the view.
  roll: Dexterity+Linguistics, difficulty 4
  regions: [Blessed Isle]
  endings:
    - {say: We forged her an order home}
    - {say: We left her waiting}
tribute-overboard:
  title: Tribute in the shallows
  text: >-
    A satrap's clerk has spilled a year's tribute in sight of the Isle. Diving for it takes half a
    day. He would rather you swore that it was pirates and came back for it later, though his
    province would pay twice.
  roll: Manipulation+Bureaucracy, difficulty 3
  regions: [Blessed Isle]
  waters: [coast]
  endings:
    - {say: We helped to fish it up, lose: 0.5}
    - {say: We vouched for a pirate story}
ysyr-runaway:
  title: A runaway from Ysyr
  text: >-
    A dolphin in a slave's collar explains that she stole one spell from her master in Ysyr, and
    not the one that undoes it. She wants her hands back. His hunters, just in sight, are looking
    for a woman.
  roll: Intelligence+Occult, difficulty 4
  regions: [Dreaming Sea]
  endings:
    - {say: We restored her human shape}
    - {say: We left her in dolphin shape}
tenth-father:
  title: Nine men from Volivat
  text: >-
    In Volivat a child may have ten fathers, and these nine are one short. They ask only a drop of
    blood from the best of you. The child will have that person's greatest talent and, in twenty
    years, their address.
  roll: Intelligence+Lore, difficulty 2
  regions: [Dreaming Sea]
  endings:
    - {say: We supplied a tenth father}
    - {say: We declined the honour}
prasadi-god:
  title: A Prasadi barge
  text: >-
    A Dragon-Blooded lady of Prasad is a god at home, and expects a few hours of worship from
    passing ships. Her blessings are said to work, and so does her escort. Your bosun, a strict
    Immaculate, would sooner drown.
  roll: Manipulation+Performance, difficulty 2
  regions: [Dreaming Sea]
  endings:
    - {say: We stopped to worship, lose: 0.2}
    - {say: We would not kneel, chase: pursued}
dream-debts:
  title: A bill from last night
  text: >-
    Last night the whole crew dreamed of the same port, and had a wonderful time. Now a boat has
    come with the bill. Pay in waking silver, or all go back to sleep for half a day and wash
    dishes.
  roll: Wits+Bureaucracy, difficulty 3
  regions: [Dreaming Sea]
  endings:
    - {say: We paid for a dream in silver}
    - {say: We worked it off in our sleep, lose: 0.5}
champoor-night:
  title: A patch of night
  text: >-
    A ship out of Champoor goes by at noon in her own patch of night. Her priest will stow any one
    thing there, and whoever is hunting it will forget to. There is no charge, but his god gets to
    look at it.
  roll: Perception+Larceny, difficulty 3
  regions: [Dreaming Sea]
  endings:
    - {say: We left something in it}
    - {say: We stayed in the daylight}
cold-weather-geese:
  title: Ten thousand geese
  text: >-
    Geese fleeing the cold come down on every inch of the ship, too tired to go on, and she is a
    foot lower. They need half a day. The cook is already among them, but the biggest wears a
    small gold chain of office.
  roll: Charisma+Survival, difficulty 2
  seasons: [Air]
  endings:
    - {say: We let them rest, lose: 0.5}
    - {say: We ate goose}
rain-docket:
  title: A delivery of rain
  text: >-
    The season's rain has followed you since dawn, and a sodden clerk of Heaven wants a signature
    for it. The docket names a farming coast a day off your course. Sign, and it stops, and counts
    as delivered.
  roll: Intelligence+Bureaucracy, difficulty 3
  seasons: [Water]
  waters: [coast]
  endings:
    - {say: We signed for it}
    - {say: We led it to the right address, lose: 1}
first-of-the-season:
  title: The season's first cargo
  text: >-
    Mild weather has opened the trade, and the first cargo in will name its price. The leading
    captain offers you a purse to be in distress for a few hours. Her rival, just astern, has
    never passed a ship in need.
  roll: Manipulation+Performance, difficulty 2
  seasons: [Earth]
  endings:
    - {say: We feigned distress for pay, lose: 0.2}
    - {say: We refused to rig a race}
serpent-eggs:
  title: Eggs on the rudder
  text: >-
    It is the spawning season, and a sea serpent has glued her eggs to your rudder. They will
    hatch in a day if nobody steers. Each would buy a house, and she does have to dive now and
    then.
  roll: Dexterity+Survival, difficulty 4
  seasons: [Wood]
  endings:
    - {say: We lay still till they hatched, lose: 1}
    - {say: We pried them off to sell}
garda-nest:
  title: An old bird
  text: >-
    In the year's worst heat an aged garda bird lands on deck and starts a nest. It means to burn
    and be reborn at sunset, and is too tired to fly. Finding it a rock takes half a day, and it
    never forgets.
  roll: Charisma+Occult, difficulty 3
  seasons: [Fire]
  waters: [coast]
  endings:
    - {say: We found it a rock to burn on, lose: 0.5}
    - {say: We turned it off the ship}
calibration-guest:
  title: A guest for supper
  text: >-
    On a moonless night of Calibration a demon rows up, on nobody's errand for once, and asks to
    join the feast. The crew say that it is bad luck to refuse a guest, and worse to have this
    one. It has brought a dish.
  roll: Wits+Socialize, difficulty 3
  seasons: [Calibration]
  endings:
    - {say: We dined with a demon}
    - {say: We turned a demon away}
rowers-terms:
  title: The rowers' terms
  text: >-
    The rowers ship their oars and send a spokesman. Either the stroke comes down, which will cost
    half a day, or the people who are in such a hurry row one watch. They have saved you the bench
    by the bilge.
  roll: Stamina+Endurance, difficulty 3
  vessels: [galley]
  endings:
    - {say: We slowed the stroke, lose: 0.5}
    - {say: We took a turn at the oars}
strong-rower:
  title: The ninth bench
  text: >-
    She keeps pulling to one side: a thin new rower is outdoing the whole opposite bank, and has
    taken to wearing a headband. He begs you not to notice. The oarmaster has, and knows what the
    monks pay.
  roll: Manipulation+Presence, difficulty 3
  vessels: [galley]
  endings:
    - {say: We kept a rower's secret}
    - {say: We let a rower be denounced}
rower-remembers:
  title: One oar stops
  text: >-
    A rower with nothing left inside him lets go of his oar and points to a village on the shore.
    Taking him there costs half a day. Along the benches, one by one, the other heads are starting
    to turn.
  roll: Perception+Occult, difficulty 3
  vessels: [tireless]
  waters: [coast]
  endings:
    - {say: We took a rower home, lose: 0.5}
    - {say: We put the rower back to work}
extra-rope:
  title: One rope too many
  text: >-
    There is a rope in the rigging that nobody put there, and it goes up past the masthead into a
    cloud. It is taut, and she has never sailed so well. Every so often, something takes in a
    little.
  roll: Dexterity+Athletics, difficulty 3
  vessels: [sail]
  endings:
    - {say: We climbed it}
    - {say: We cut it}
sea-step:
  title: A step in the sea
  text: >-
    Two sea gods have stopped speaking, and their waters no longer meet: there is a drop of nine
    feet, from horizon to horizon. Carrying messages until they level it takes a day. The helmsman
    thinks that with enough speed she would land flat.
  roll: Wits+Sail, difficulty 4
  waters: [open]
  endings:
    - {say: We made peace between two seas, lose: 1}
    - {say: We took it at a run}
sounding-line:
  title: A cast of the lead
  text: >-
    Where there should be no bottom, the lead comes up with a contract tied to it. Somebody below
    will pay in pearls for anything that has been in the sun, and sends a handful on account. The
    second page gives the rates for people.
  roll: Intelligence+Linguistics, difficulty 3
  waters: [open]
  endings:
    - {say: We traded with the deep}
    - {say: We cut the line and left}
never-landed:
  title: A ship that never lands
  text: >-
    This ship put to sea to escape the Great Contagion, and is now mostly whalebone. From well
    upwind, her people ask if it is over. Their captain, whose family has ruled for thirty
    generations because it is not, quietly shows you a very large pearl.
  roll: Charisma+Medicine, difficulty 3
  waters: [open]
  endings:
    - {say: We said that it was over}
    - {say: We said that it still raged}
sleeping-albatross:
  title: A bird on the rail
  text: >-
    An albatross with a Lunar's silver tattoos lands, says "Wake me at noon", and drops asleep. An
    hour later a Realm courier hails you, asking after birds. Her captain has a jade bow, and says
    that this one burned a town with her children in it.
  roll: Perception+Occult, difficulty 3
  waters: [open]
  endings:
    - {say: We let a guest sleep, chase: pursued}
    - {say: We pointed out the bird}
floating-sunset:
  title: Gold on the water
  text: >-
    The Wyld has touched this sea, and last night's sunset is still floating on it, thick as
    cream. Skimming it takes half a day, and a jarful will light a house for life. The hand who
    tasted it has begun, very beautifully, to set.
  roll: Stamina+Resistance, difficulty 3
  waters: [open]
  endings:
    - {say: We skimmed off a sunset, lose: 0.5}
    - {say: We got our sailor clear of it}
old-lightship:
  title: A lightship
  text: >-
    A First Age lightship still marks a harbour that sank a thousand years ago. Her brass keeper
    has burned the cabins, the deck and his own chair to keep the lamp alight. He asks if you can
    spare any oil, and whether it has been useful.
  roll: Charisma+Presence, difficulty 2
  waters: [open]
  endings:
    - {say: We gave him oil and thanks}
    - {say: We told him he could stop}
two-mornings:
  title: A morning too many
  text: >-
    You have had the same morning twice, and a pattern spider has let herself down from the sky to
    unpick one. In the first, the cook fell and broke his neck; in the second he lived, and saw
    what you keep hidden. She lets you choose.
  roll: Intelligence+Bureaucracy, difficulty 3
  endings:
    - {say: We kept the cook}
    - {say: We kept our secret}
figurehead-wish:
  title: The figurehead speaks
  text: >-
    After thirty years of facing front, the figurehead asks to see who she has been working for.
    Turning her round takes a few hours. She has always looked out for rocks, and believes that
    you are all very handsome and in the tea trade.
  roll: Dexterity+Craft, difficulty 3
  endings:
    - {say: We turned her round to meet us, lose: 0.2}
    - {say: We let her go on believing}
grey-pelt:
  title: A coat in the hold
  text: >-
    Seals have kept pace since dawn, calling, and the carpenter's quiet wife has stopped eating.
    You have just found a grey pelt nailed up behind his bunk. He is the only one who can keep
    this hull afloat, and their baby is not yet weaned.
  roll: Perception+Investigation, difficulty 2
  endings:
    - {say: We gave her back her skin}
    - {say: We put the pelt back}
shed-skin:
  title: A skin on the water
  text: >-
    A sea dragon has shed its skin, whole, and it floats with the jaws open, a little longer than
    the ship. Sailing in and lacing up takes half a day, and no pirate would come near you. Other
    sea dragons might, for one reason or another.
  roll: Wits+Craft, difficulty 3
  endings:
    - {say: We dressed her as a dragon, lose: 0.5}
    - {say: We took a few scales and left}
thrice-buried:
  title: A passenger's last wish
  text: >-
    An old passenger has left her fortune to the ship. You have now buried her three times, and
    each dawn she is back in her bunk, wet. The crew admit that the will was their own work, and
    that she was not, the first time, quite dead.
  roll: Manipulation+Larceny, difficulty 3
  endings:
    - {say: We tore up a forged will}
    - {say: We used more chain}
message-fish:
  title: A catch with a message
  text: >-
    Every fish on the lines today has the same words scratched on its side: "Inside whale, heading
    east, will pay." The writing is getting shakier. Finding the right whale takes a day, and the
    signature is that of a Guild slaver whom nobody has missed.
  roll: Perception+Sail, difficulty 3
  endings:
    - {say: We got a man out of a whale, lose: 1}
    - {say: We had fish for supper}
