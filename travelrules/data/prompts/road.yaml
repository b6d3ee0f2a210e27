closed-pass:
  title: The way is shut
  text: >-
    Rocks are coming down on the only way ahead, and should take a day to finish. A goatherd knows
    a tunnel, dry and straight and lit, that her goats refuse to enter.
  roll: Perception+Survival, difficulty 3
  terrains: [mountains]
  endings:
    - {say: We waited for it to clear, lose: 1}
    - {say: We took the tunnel}
guild-caravan:
  title: A caravan at the well
  text: >-
    A Guild caravan has reached the only well before you, with six hundred animals to water. Your
    turn will come in half a day. The caravan master would move you up for carrying a sealed
    letter, and so would one of her slaves.
  terrains: [grassland, desert]
  endings:
    - {say: We waited our turn, lose: 0.5}
    - {say: A letter got us up the queue}
crossroads-god:
  title: The god of the crossroads
  text: >-
    At your noon halt, a god explains that this was once a great crossroads, and asks for your
    news. Give him a few hours, and he will tell you who has been asking after you. He will be
    just as helpful to them.
  roll: Charisma+Performance, difficulty 2
  endings:
    - {say: We stopped to trade news, lose: 0.2}
    - {say: We hurried on}
salt-line:
  title: A line of salt
  text: >-
    The village where you stop for the night is ringed with salt, and the ring is a few yards
    short. They ask for all of yours. Failing that, they ask whether you can fight.
  endings:
    - {say: We gave a village our salt}
    - {say: We stood guard in the gap}
border-post:
  title: Papers
  text: >-
    Signal fires run ahead of you, and at your next halt a border captain is waiting with archers.
    Travellers of your sort need a pass, which takes a day to come from the capital. She has a
    prisoner to send the same way as you, and no escort to spare.
  roll: Charisma+Bureaucracy, difficulty 2
  endings:
    - {say: We waited for a pass, lose: 1}
    - {say: We agreed to escort a prisoner}
bandit-supper:
  title: Shared fire
  text: >-
    The people who share their fire with you turn out to be bandits, and have taken you for the
    experts they sent for. The job is tomorrow, and would cost you a day. The target is someone
    you have reason to dislike.
  roll: Manipulation+Larceny, difficulty 2
  endings:
    - {say: We joined in a robbery, lose: 1}
    - {say: We slipped off before dawn}
same-hill:
  title: The same hill again
  text: >-
    You have passed the same split rock three times, and it is closer to the way each time. Going
    back to get round whatever has folded the land takes half a day. It might let you through for
    a story that it has not heard.
  roll: Wits+Performance, difficulty 3
  endings:
    - {say: We went back and round, lose: 0.5}
    - {say: We paid our way with a story}
lost-baggage:
  title: A strap gives way
  text: >-
    A strap has worn through, and the bag with the money in it is somewhere in the last ten miles.
    Searching takes half a day. Some poor herder back there is about to have the best morning of
    her life.
  roll: Perception+Awareness, difficulty 2
  endings:
    - {say: We went back for our money, lose: 0.5}
    - {say: We let our money go}
mammoth-herd:
  title: Mammoths on the move
  text: >-
    A mammoth herd is crossing your way, and will be for half a day. The icewalkers who follow it
    can lead you through, between the legs. First they want every scrap of ivory you own, for
    burial.
  roll: Wits+Survival, difficulty 3
  regions: [North]
  terrains: [grassland, snow]
  endings:
    - {say: We let the herd go by, lose: 0.5}
    - {say: We went between their legs}
frozen-guide:
  title: The frozen guide
  text: >-
    A frozen courier has stood pointing the way for thirty years, and everyone steers by him. His
    ghost begs for a pyre, which would take a few hours. There is no other landmark for the next
    travellers.
  roll: Charisma+Occult, difficulty 2
  regions: [North]
  terrains: [snow, mountains]
  endings:
    - {say: We gave him his pyre, lose: 0.2}
    - {say: We left him pointing}
treaty-stones:
  title: The marker stones
  text: >-
    By an old treaty, the Fair Folk may harm nobody who keeps between these stones. A child is
    crying in the snow, twenty paces outside them. She is quite real; good bait usually is.
  roll: Dexterity+Athletics, difficulty 4
  regions: [North]
  terrains: [snow, mountains]
  endings:
    - {say: We stepped outside for a child}
    - {say: We kept between them}
guest-law:
  title: A roof in the snow
  text: >-
    A steading takes you in from the snow and kills its last goat for you. Over the bones, your
    host mentions that guests share in the feud. The other side is due in a day, and the door is
    not locked.
  roll: Charisma+Presence, difficulty 3
  regions: [North]
  terrains: [snow, mountains]
  endings:
    - {say: We stayed for our host's feud, lose: 1}
    - {say: We ate and slipped away}
delzahn-dust:
  title: A point of honour
  text: >-
    A Delzahn noble rides up to say that your dust has settled on his grandmother. He offers
    sabres now, or insults in verse, which with the feast will take half a day. The grandmother
    hopes for sabres.
  roll: Wits+Performance, difficulty 3
  regions: [South]
  terrains: [grassland, desert]
  endings:
    - {say: We fought it out in verse, lose: 0.5}
    - {say: We fought it out with sabres}
firedust-drift:
  title: Red sand
  text: >-
    The wind has laid raw firedust across the way, ankle deep and a mile wide. Going round takes
    half a day. Cross, and you can fill your pockets, provided that nothing you own strikes a
    spark.
  roll: Dexterity+Stealth, difficulty 3
  regions: [South]
  terrains: [desert]
  endings:
    - {say: We went round the firedust, lose: 0.5}
    - {say: We tiptoed over firedust}
honest-mirage:
  title: Fountains on the horizon
  text: >-
    A mirage sidles up and admits to being one. It has never had guests, and will show you real
    water if you spend a few hours admiring its fountains. You are very thirsty, and it can tell
    when people are pretending.
  roll: Manipulation+Performance, difficulty 2
  regions: [South]
  terrains: [desert]
  endings:
    - {say: We were guests of a mirage, lose: 0.2}
    - {say: We looked for our own water}
appointed-hour:
  title: A man with a horoscope
  text: >-
    A Varangian sits under an awning in the waste, where his horoscope says that he dies today. A
    glance shows that the astrologer slipped by thirty years. He has given away all he owned, and
    has never been so happy.
  roll: Intelligence+Lore, difficulty 3
  regions: [South]
  terrains: [grassland, desert]
  endings:
    - {say: We gave him thirty more years}
    - {say: We left him to his stars}
haltan-ladder:
  title: A ladder from the trees
  text: >-
    Haltan settlers in this wood let down a ladder: as at home, they have ceded the ground to the
    Fair Folk's night hunt. Hoisting everything up costs half a day. Those who stay below are
    given a sporting start.
  roll: Stamina+Athletics, difficulty 4
  regions: [East]
  terrains: [forest]
  endings:
    - {say: We slept in the branches, lose: 0.5}
    - {say: We raced the hunt below}
moved-forest:
  title: A forest in the way
  text: >-
    A forest god has moved his wood across the way, to starve a town that felled his favourite
    oak. Going round takes two days. He will open an aisle for anyone who will drop one acorn down
    the town well.
  roll: Manipulation+Occult, difficulty 3
  regions: [East]
  terrains: [grassland, forest]
  endings:
    - {say: We went round it, lose: 2}
    - {say: We agreed to deliver an acorn}
vacant-throne:
  title: A very small kingdom
  text: >-
    This is the third kingdom since breakfast, and its crown goes to the first stranger to arrive
    after a royal funeral. Abdicating properly takes a day. You could just leave, and remain
    liable for the war.
  roll: Intelligence+Bureaucracy, difficulty 2
  regions: [East]
  terrains: [grassland, forest]
  endings:
    - {say: We reigned and abdicated, lose: 1}
    - {say: We left with the crown}
ragged-magistrate:
  title: A magistrate on foot
  text: >-
    A ragged woman shows a magistrate's seal, and requires you for a day to help arrest a prefect.
    With the Empress gone, the seal is worth whatever you decide. You are the twelfth party that
    she has asked.
  roll: Charisma+Investigation, difficulty 3
  regions: [Blessed Isle]
  endings:
    - {say: We helped her make an arrest, lose: 1}
    - {say: We ignored her seal}
off-the-rolls:
  title: A family in the ditch
  text: >-
    A family has been dispossessed for a Dynast's deer park, and it is a crime to shelter them.
    They ask to go on your papers as servants, as far as the next prefecture. The grandfather
    refuses to act the part.
  roll: Manipulation+Bureaucracy, difficulty 2
  regions: [Blessed Isle]
  terrains: [grassland]
  endings:
    - {say: We passed them off as servants}
    - {say: We kept to the law}
late-bloomer:
  title: A young Dynast
  text: >-
    A Dynast of nineteen, still mortal, has hired bandits to frighten her into Exalting. She takes
    you for them, and says to do your worst. Her mother's guards, who have not been told, are a
    field away.
  roll: Charisma+Performance, difficulty 2
  regions: [Blessed Isle]
  terrains: [grassland]
  endings:
    - {say: We gave her a good fright}
    - {say: We talked her into going home}
fallen-howdah:
  title: An elephant down
  text: >-
    A Dragon-Blood of Prasad lies pinned under her elephant, and none of her escort is of a caste
    that may touch a god. Pull her out, and purifying you all takes a day. Or find the escort a
    loophole.
  roll: Manipulation+Socialize, difficulty 3
  regions: [Dreaming Sea]
  terrains: [grassland, forest]
  endings:
    - {say: We pulled its rider free, lose: 1}
    - {say: We found her escort a loophole}
stone-arm:
  title: A bridge with fingers
  text: >-
    The gorge is bridged by the arm of a statue older than mankind; the way round takes a day.
    Locals say that the hand closes on every hundredth traveller. They have kept count, and would
    like you to go first.
  roll: Dexterity+Athletics, difficulty 3
  regions: [Dreaming Sea]
  endings:
    - {say: We took the long way round, lose: 1}
    - {say: We crossed the open palm}
pale-drums:
  title: Drums after dark
  text: >-
    The Pale Mistress walks tonight, and the Tengese village will unbar its doors only to kin. A
    widow offers to adopt you all through the shutter. It is binding, and she has debts and views
    on marriage.
  roll: Charisma+Socialize, difficulty 2
  regions: [Southwest]
  terrains: [grassland, forest]
  endings:
    - {say: We got indoors by adoption}
    - {say: We took our chances outside}
hail-at-harvest:
  title: A standing harvest
  text: >-
    Heaven has a village down for hail, whatever the climate, and its one crop is standing. With
    your help it could be in within a day. The hail spirit is early, and for a bribe would fall on
    the next village instead.
  roll: Manipulation+Occult, difficulty 3
  seasons: [Wood, Fire]
  terrains: [grassland]
  endings:
    - {say: We helped to get it in, lose: 1}
    - {say: We sent the hail elsewhere}
newborn-torrent:
  title: A brand-new river
  text: >-
    The rains have filled a dry gully, and the torrent has a goddess, born this morning. She will
    be gone in a day, with the water, and does not know it. She would part for anyone who promised
    her a temple.
  roll: Manipulation+Presence, difficulty 2
  seasons: [Water]
  terrains: [grassland, desert, mountains]
  endings:
    - {say: We sat with it until it dried, lose: 1}
    - {say: We promised it a temple}
night-stallion:
  title: Empty pickets
  text: >-
    A stallion with sparks in his mane has called your horses off in the night. Rounding them up
    takes a day. He will send them back at once if your best rider can stay on him, and keep the
    saddle if not.
  roll: Dexterity+Ride, difficulty 4
  vessels: [horse]
  terrains: [grassland, desert]
  endings:
    - {say: We rounded up our horses, lose: 1}
    - {say: We rode to win our horses back}
grave-boots:
  title: A good pair of boots
  text: >-
    Somebody's soles have given out, and cobbling them takes half a day. A fine pair of boots
    stands on a lonely grave, in just the right size. The marker says that their owner never got
    where she was going.
  roll: Stamina+Endurance, difficulty 2
  vessels: [on-foot]
  endings:
    - {say: We mended our own instead, lose: 0.5}
    - {say: We took them off a grave}
old-yeddim:
  title: A yeddim lies down
  text: >-
    The oldest yeddim has lain down to die, and the other beasts will not pass her. Her driver,
    who was born on her back, asks for a day. The merchants have clubbed together for a butcher.
  roll: Charisma+Presence, difficulty 3
  vessels: [caravan]
  endings:
    - {say: We let her take her time, lose: 1}
    - {say: We ended it and moved on}
silver-sand:
  title: Silver sand
  text: >-
    The sand has turned silver, and the sun is gone. A demon walking to its summoning explains
    that you have strayed into Cecelyne, the desert round Hell. Retrace your steps for a day, or
    it will show you out for one lesson in lying to sorcerers.
  roll: Manipulation+Occult, difficulty 3
  terrains: [desert]
  endings:
    - {say: We retraced our steps, lose: 1}
    - {say: We taught a demon to lie}
breathing-reeds:
  title: Reeds in the sand
  text: >-
    Forty reeds stand in the sand, each one breathing. The Dune People sleep buried until dusk,
    then run down travellers and eat them. You could trust to your head start, or plug every reed
    with wax; some of them are child-sized.
  roll: Dexterity+Stealth, difficulty 3
  terrains: [desert]
  endings:
    - {say: We tiptoed past them and ran}
    - {say: We stopped them with wax}
furnace-rhino:
  title: A furnace rhino
  text: >-
    A furnace rhino has smelt your iron, and is plodding after you, glowing at the joints. Losing
    it in soft sand takes half a day. Or feed it every pot and buckle you own: smiths will cross
    Creation for what it leaves behind.
  roll: Wits+Survival, difficulty 3
  terrains: [desert]
  endings:
    - {say: We shook it off in the dunes, lose: 0.5}
    - {say: We fed it and followed it}
dry-bucket:
  title: A note in the bucket
  text: >-
    The bucket comes up from the well dry, holding a coin and a note in Old Realm: "Besieged, send
    water." The coin is newly struck, for a queen two thousand years dead. You are down to your
    last skin, and history says that her city fell.
  roll: Intelligence+Linguistics, difficulty 2
  terrains: [desert]
  endings:
    - {say: We sent our water down}
    - {say: We let history stand}
lion-on-duty:
  title: A door with no wall
  text: >-
    A golden lion guards a door, which is all that is left of a city. For seven centuries he has
    wondered what is over that dune, and he asks you to hold his post for a few hours. On the
    other side of the door, something stops pacing.
  roll: Wits+Presence, difficulty 3
  terrains: [desert]
  endings:
    - {say: We stood in for a lion, lose: 0.2}
    - {say: We told him it was more sand}
salt-legion:
  title: An army of salt
  text: >-
    Five thousand soldiers stand in ranks, turned to salt, and passing cooks have had most of the
    noses. Where your waterskin drips, a finger moves. You can spare enough for the drummer boy,
    or for the general, who is holding the key to the pay chest.
  roll: Charisma+Presence, difficulty 3
  terrains: [desert]
  endings:
    - {say: We woke the drummer boy}
    - {say: We woke the general}
left-with-receipt:
  title: A chain in the sand
  text: >-
    A Guild slaver ran short of water, and has left eleven people staked out with a note thanking
    the finder. The next free well is two days out of your way. The Guild's own is on your route,
    and would keep them alive, and pay you for them.
  roll: Stamina+Survival, difficulty 3
  terrains: [desert]
  endings:
    - {say: We took them to a free well, lose: 2}
    - {say: We took them to the Guild}
ink-locusts:
  title: A woman chasing locusts
  text: >-
    A runaway slave has her owner's name tattooed on her face. For a year she has chased one swarm
    of locusts, because it eats nothing but ink. It would come down at once for your maps and
    letters, spread out around her.
  roll: Wits+Survival, difficulty 2
  terrains: [desert]
  endings:
    - {say: We fed them our papers}
    - {say: We let her run on}
rain-town:
  title: A town in flower
  text: >-
    It rained here last night, for the first time in sixty years, and a town has come up, green
    and in a great hurry. By dusk its people will be seed again. A girl begs to be carried off in
    a wet sock, and her mother begs you to refuse.
  roll: Charisma+Socialize, difficulty 2
  terrains: [desert]
  endings:
    - {say: We took a cutting with us}
    - {say: We left a family together}
swallowed-ruby:
  title: A miner from Gem
  text: >-
    A runaway miner is dying of the ruby that he swallowed. Cut it out and he may live, but the
    Despot's rider will take it. A corpse belongs to whoever buries it, so he begs you to wait
    half a day, and then take the stone to his daughter.
  roll: Dexterity+Medicine, difficulty 3
  regions: [South]
  terrains: [desert]
  endings:
    - {say: We saved him and lost a ruby}
    - {say: We waited and buried him, lose: 0.5}
ifrit-tea:
  title: A pavilion of flame
  text: >-
    An ifrit has gone to great trouble for his first mortal guests: the cushions are embers, and
    the teacups are red-hot. Whoever drinks is his kin for life. His steward whispers that a
    really long toast, say half a day, would let them cool.
  roll: Stamina+Resistance, difficulty 4
  terrains: [desert]
  endings:
    - {say: We drank an ifrit's tea hot}
    - {say: We made a very long toast, lose: 0.5}
early-vultures:
  title: A word from a vulture
  text: >-
    The eldest of the vultures overhead comes down to apologise: they are early, and one of you is
    not due until next week. She could say who, and how to avoid it. But she has forty to feed,
    and would need another meal of the same weight.
  roll: Manipulation+Bureaucracy, difficulty 3
  terrains: [desert]
  endings:
    - {say: We found them another meal}
    - {say: We took our chances}
opal-ants:
  title: A trade in the night
  text: >-
    You wake to find your water gone, and its exact weight in opals stacked in its place. Ants as
    big as dogs are rolling the last skin down a hole, just wider than your shoulders. Keep the
    bargain, and the nearest well is two days aside.
  roll: Dexterity+Larceny, difficulty 3
  terrains: [desert]
  endings:
    - {say: We went on rich and thirsty, lose: 2}
    - {say: We went down for our water}
spring-truce:
  title: The peace of the spring
  text: >-
    No blood may be shed within sound of this spring. A murderer has lived beside it for nineteen
    years, growing dates and grandchildren, and his victim's son has camped just out of earshot.
    The son asks whether you have any drums.
  roll: Charisma+Performance, difficulty 2
  terrains: [desert]
  endings:
    - {say: We drowned out its sound}
    - {say: We drank quietly and left}
pillar-nun:
  title: A nun on a pillar
  text: >-
    An Immaculate has sat on this pillar for twenty years, because she once let an Anathema child
    go. She looks for a long time at one of you, and asks whether she did wrong. She was the best
    hunter of her day, and either answer will bring her down.
  roll: Charisma+Presence, difficulty 3
  terrains: [desert]
  endings:
    - {say: We told her she did right}
    - {say: We told her she did wrong}
sweating-pipe:
  title: A pipe across the waste
  text: >-
    A First Age pipe runs from horizon to horizon, cold and humming, and a whole tribe lives by
    licking the dew off it. They have heard that people like you can break anything. Nobody knows
    who is drinking at the other end.
  roll: Strength+Craft, difficulty 4
  terrains: [desert]
  endings:
    - {say: We broke it open for them}
    - {say: We left it whole}
face-fruit:
  title: A tree in fruit
  text: >-
    The fruit of this tree has the faces of those who pass, and yours is just ripe. It knows all
    that you know, and will chat to anyone who comes along. It sees you looking at your knife, and
    makes exactly the argument that you would.
  roll: Wits+Occult, difficulty 2
  terrains: [forest]
  endings:
    - {say: We ate our own likeness}
    - {say: We left it there to talk}
tent-pole:
  title: A lord of the wood
  text: >-
    A forest king steps out of an oak, and recognises your tent pole as his daughter. Planting her
    and sitting up until she buds will take a day. You could say that she is happy and seeing the
    world; he has not yet looked at the firewood.
  roll: Manipulation+Socialize, difficulty 3
  terrains: [forest]
  endings:
    - {say: We planted our tent pole, lose: 1}
    - {say: We said she liked to travel}
raksi-book:
  title: Collectors from Mahalanka
  text: >-
    Ape-folk drop from the branches and ask, trembling, for a book. Queen Raksi eats those who
    bring back nothing new, and she has read all of yours. Writing one takes a day; failing that,
    they are allowed to bring her someone well informed.
  roll: Intelligence+Linguistics, difficulty 3
  regions: [East]
  terrains: [forest]
  endings:
    - {say: We wrote a book for Raksi, lose: 1}
    - {say: We fought off her librarians}
silk-inn:
  title: An inn in a clearing
  text: >-
    The inn is all silk, down to the landlady, whose arms are worked from above. The spider has
    studied people for years, and so wants to get it right. She says that she has quite given up
    eating them, and that the beds are very hard to leave.
  roll: Perception+Socialize, difficulty 3
  terrains: [forest]
  endings:
    - {say: We were her first guests}
    - {say: "We slept outside, in turns"}
taking-root:
  title: A sound sleeper
  text: >-
    One of you has put down roots in the night, and can hear the forest talking. An axe would be
    quick, and would hurt; digging takes half a day. The sleeper begs you not to hurry, as the
    trees are just getting to what has been following you.
  roll: Dexterity+Medicine, difficulty 3
  terrains: [forest]
  endings:
    - {say: We dug our sleeper out slowly, lose: 0.5}
    - {say: We used the axe}
sorcerer-honey:
  title: Bees in a skull
  text: >-
    Bees have hived in a dead sorcerer, and the honey is full of all she knew. Each spoonful holds
    one secret and one of her grudges. A bear who has been at it all summer advises against, in
    High Realm, and asks if you have seen that swine Mnemon.
  roll: Stamina+Resistance, difficulty 3
  terrains: [forest]
  endings:
    - {say: We ate a sorcerer's honey}
    - {say: We took a bear's advice}
small-wildfire:
  title: Something in the cookpot
  text: >-
    A forest fire no bigger than a fox is hiding in your cookpot from villagers with wet sacks. It
    says that the wood is choking, and that no seed can open until it has run. The trees, when
    asked, agree; the village is thatched.
  roll: Intelligence+Survival, difficulty 3
  terrains: [forest]
  endings:
    - {say: We let a wildfire loose}
    - {say: We put the lid on it}
last-words:
  title: Birds that talk
  text: >-
    The birds of this wood repeat the last words of travellers, sometimes in advance. One says, in
    your voice, "It looks sound enough to me." Round the next bend is an old timber bridge, and
    the ford is a day upstream.
  roll: Wits+Athletics, difficulty 3
  terrains: [forest]
  endings:
    - {say: We went round by the ford, lose: 1}
    - {say: We crossed without a word}
crocus-tracks:
  title: Flowers in the snow
  text: >-
    A barefoot goddess runs past, trailing a chain, and crocuses come up in her tracks. She brings
    the thaw to six valleys, and one village has kept her in its barn. Its people ask which way
    she went, and swear that they will starve without her.
  roll: Manipulation+Survival, difficulty 2
  terrains: [snow]
  endings:
    - {say: We sent them the wrong way}
    - {say: We helped them catch her}
wolves-ward:
  title: A visit from the wolves
  text: >-
    The pack that has trailed you since dawn sends in an old she-wolf, dragging a boy of six. They
    have raised him as far as they can, and now he has a cough. The nearest hearth is a day aside;
    cure him here, and he will never leave them.
  roll: Intelligence+Medicine, difficulty 3
  terrains: [snow]
  endings:
    - {say: We took a wolf's boy to town, lose: 1}
    - {say: We cured him and gave him back}
rude-grandmother:
  title: A grandmother left behind
  text: >-
    An icewalker elder sat down to die three winters ago, but the cold will not come near her,
    because of something that she called it. She would make you an excellent stove. What she wants
    is for someone to carry her apology, so that she can finish.
  roll: Charisma+Socialize, difficulty 3
  terrains: [snow]
  endings:
    - {say: We took her along for warmth}
    - {say: We made her peace with winter}
ice-bearers:
  title: Hands under the ice
  text: >-
    The lake ice is as thin as a plate, but the drowned stand beneath it with their palms raised,
    offering to hold it up. Going round takes a day. They ask only that you stop in the middle and
    lie down for a moment, so that they can feel someone warm.
  roll: Charisma+Occult, difficulty 3
  terrains: [snow]
  endings:
    - {say: We went round the lake, lose: 1}
    - {say: We let the drowned bear us}
tepet-sledge:
  title: Soldiers with a sledge
  text: >-
    Nine survivors of the Tepet legions are dragging their frozen general home, and have eaten the
    dogs. Hunting for them takes a day. The sergeant offers you the general's jade sword for what
    is in your pot, knowing that he will hang for it.
  roll: Perception+Survival, difficulty 3
  regions: [North]
  terrains: [snow]
  endings:
    - {say: We hunted for nine soldiers, lose: 1}
    - {say: We sold our soup for a sword}
rope-leader:
  title: Roped together
  text: >-
    You string a rope between you in the blizzard, and whoever is in front leads beautifully,
    round drops that you never see. Then you count, and all of you are behind. Cut loose and dig
    in for half a day, or see where it is taking you.
  roll: Wits+Awareness, difficulty 3
  terrains: [snow]
  endings:
    - {say: We cut loose and dug in, lose: 0.5}
    - {say: We followed the rope}
stand-in-sun:
  title: A village in the dark
  text: >-
    The sun has missed this valley for a year, and the people have built a tower to show him where
    it is. They have heard that some travellers can shine. A day of it would ripen their barley,
    and be seen by every monk for a hundred miles.
  roll: Stamina+Endurance, difficulty 3
  terrains: [snow]
  endings:
    - {say: We stood in for the sun, lose: 1}
    - {say: We kept our light hidden}
borrowed-coal:
  title: A girl with a firepot
  text: >-
    Every hearth in her village is out, and a girl has walked here to beg a coal. She died on the
    way, and each one goes black as she takes it. Carrying it for her costs two days, or she could
    borrow one of your bodies, and run, and bring it back.
  roll: Charisma+Occult, difficulty 2
  terrains: [snow]
  endings:
    - {say: We carried fire to a village, lose: 2}
    - {say: We lent a ghost a body}
meat-mine:
  title: A mine in a glacier
  text: >-
    For three generations this town has mined frozen meat, and never found the far end of the
    animal. You are welcome to all you can carry, since the tunnels have lately begun to heal
    overnight. Persuading them to leave would take a day.
  roll: Intelligence+Lore, difficulty 3
  terrains: [snow]
  endings:
    - {say: We talked a town into leaving, lose: 1}
    - {say: We loaded up and left quickly}
slow-echo:
  title: A slow echo
  text: >-
    The echo in this gorge is only now giving back last night: twelve bandits settling who will
    push the boulder on you, and which of them will not live to be paid. The high path takes a
    day. You have all their names, and a good carrying voice.
  roll: Manipulation+Presence, difficulty 3
  terrains: [mountains]
  endings:
    - {say: We took the high path, lose: 1}
    - {say: We set bandits at odds}
six-steps:
  title: A door in the cliff
  text: >-
    One of the Mountain Folk, forbidden the open sky, asks you for a tool that she dropped six
    steps outside her door ninety years ago. A shrine has grown up round it, and it cures the
    lame. She says that it only does that when it is leaking.
  roll: Intelligence+Craft, difficulty 3
  terrains: [mountains]
  endings:
    - {say: We handed back a holy relic}
    - {say: We left it working wonders}
confession-basket:
  title: A basket on a rope
  text: >-
    Beasts, baggage and all go up this cliff by basket, or spend a day on the zigzag. The monks at
    the windlass stop each of you halfway, and ask for the worst thing you ever did. They can tell
    a lie, their arms are tired, and your friends can hear.
  roll: Charisma+Presence, difficulty 2
  terrains: [mountains]
  endings:
    - {say: We confessed in mid-air}
    - {say: We took the zigzag, lose: 1}
leaning-peaks:
  title: Two peaks, very close
  text: >-
    Two mountains have been leaning toward each other since the First Age, and today they will
    touch. The pass lies between them, and going round takes three days. You could ask them to
    wait just a little longer, as every traveller has.
  roll: Charisma+Performance, difficulty 4
  terrains: [mountains]
  endings:
    - {say: We let them meet, lose: 3}
    - {say: We kept two mountains apart}
held-landslide:
  title: A woman under a hillside
  text: >-
    A young Dragon-Blood caught a landslide on her back nine days ago, and the village below,
    seeing that she has it, has gone back to its turnips. Shoring it up takes a day. Or she could
    put it down now, if you would point out the headman's house.
  roll: Intelligence+Craft, difficulty 3
  terrains: [mountains]
  endings:
    - {say: We shored up a hillside, lose: 1}
    - {say: We helped her aim}
cairn-of-griefs:
  title: The cairn on the pass
  text: >-
    Whoever adds a stone to this cairn leaves a grief with it, for good. A man is taking it apart,
    because he finds that he cannot remember his daughter. Helping takes half a day, and you will
    feel each stone that you lift.
  roll: Stamina+Endurance, difficulty 3
  terrains: [mountains]
  endings:
    - {say: We found a man his grief, lose: 0.5}
    - {say: We added stones of our own}
bride-on-ledge:
  title: A meeting on a ledge
  text: >-
    On a cliff road too narrow for passing, you meet a bride and sixty armed in-laws. Backing down
    takes half a day, while one step back by her annuls the match and restarts a war. Through the
    veil she mouths, "Keep coming."
  roll: Charisma+Presence, difficulty 3
  terrains: [mountains]
  endings:
    - {say: We backed down for a bride, lose: 0.5}
    - {say: We kept coming}
old-champion:
  title: The keeper of the bridge
  text: >-
    She has held this bridge against all comers for seventy years, and is now nearly blind. Her
    pupils meet you first with a purse, and beg you to lose, as everyone does. When you step out
    she says softly that she knows, and would like one real fight.
  roll: Manipulation+Martial Arts, difficulty 4
  terrains: [mountains]
  endings:
    - {say: We lost to her gracefully}
    - {say: We gave her a real fight}
barrow-scarecrow:
  title: A scarecrow in a crown
  text: >-
    A plough has opened a barrow, and the farmer has set the king who came out to scaring crows.
    In Old Realm he asks you to confirm that this is a post of honour. His thousand spearmen are
    still below, awaiting his word.
  roll: Manipulation+Linguistics, difficulty 3
  terrains: [grassland]
  endings:
    - {say: We said it was a high office}
    - {say: We told a dead king the truth}
great-reaper:
  title: A reaper with no driver
  text: >-
    A First Age reaper as tall as a temple crawls over the plain, dropping hot loaves for the
    tribe that follows it. Dead ahead is a town that was not there last time round. You could stop
    it in half a day, but nobody alive could start it again.
  roll: Intelligence+Lore, difficulty 4
  terrains: [grassland]
  endings:
    - {say: We stopped it for ever, lose: 0.5}
    - {say: We told a town to move}
you-are-it:
  title: A game in the long grass
  text: >-
    A child bursts out of the long grass, slaps your arm, says "You're it", and falls into very
    old dust. All around you the Fair Folk are giggling and hiding. Catching one will take a day;
    on the other hand, here comes a shepherd.
  roll: Perception+Awareness, difficulty 4
  terrains: [grassland]
  endings:
    - {say: We caught one of the Fair Folk, lose: 1}
    - {say: We tagged a shepherd}
no-gallows:
  title: A question about trees
  text: >-
    For eleven years these herders have led a murderer about the plain, looking for a tree to hang
    him on. He has since married in, and is good with the lambs. His victim's mother asks whether
    you have passed one, and you have.
  roll: Manipulation+Socialize, difficulty 2
  terrains: [grassland]
  endings:
    - {say: We said we had seen none}
    - {say: We told them of a tree}
herd-girl:
  title: A light on the plain
  text: >-
    A herd girl has blazed like the sun all night, and asks if you have anything for fever. Riders
    who saw the light are closing from three sides. A false trail will cost you a day, or you
    could tell her what she is and which way to run.
  roll: Wits+Survival, difficulty 3
  terrains: [grassland]
  endings:
    - {say: We drew off her hunters, lose: 1}
    - {say: "We told her, and she ran"}
shadow-city:
  title: The shadow of a city
  text: >-
    The shadow of a great city lies on the grass, with nothing to cast it. Your own shadows have
    gone in at the gate, and been arrested. Pleading for them in dumb show takes half a day, but
    several others are lurking by the wall, eager to leave with anyone.
  roll: Charisma+Performance, difficulty 3
  terrains: [grassland]
  endings:
    - {say: We got our shadows released, lose: 0.5}
    - {say: We left with other shadows}
loose-thread:
  title: A red thread
  text: >-
    A thread from the Loom of Fate has sagged to knee height, right across your way. Getting
    everything over it takes a few hours. Held to the ear, it is the long and happy life of
    someone you hate, with a good many others knotted on.
  roll: Intelligence+Occult, difficulty 4
  endings:
    - {say: We stepped over it with care, lose: 0.2}
    - {say: We cut a thread of fate}
fallen-star:
  title: A fallen star
  text: >-
    A god lies smoking in a crater, hardening into starmetal from the feet up, while two
    forgettable people wait with tongs. He says that he was framed, and needs a few hours to
    dictate the proof. They offer you a toe to move along.
  roll: Intelligence+Investigation, difficulty 3
  endings:
    - {say: We took down his last words, lose: 0.2}
    - {say: We took a toe of starmetal}
third-act:
  title: Strolling players
  text: >-
    The puppeteers at your halt are playing your own last adventure, with details that nobody else
    saw. There is a third act, which has not happened yet, and staying for it costs half a day.
    One of your puppets has a head made to come off.
  roll: Perception+Investigation, difficulty 3
  endings:
    - {say: We stayed for the third act, lose: 0.5}
    - {say: We bought the puppet and left}
god-on-litter:
  title: A village on the march
  text: >-
    These people must settle wherever their god first touches the ground, and for nine years he
    has been enjoying the litter. There is good water here. The bearers wonder aloud whether a
    passing stranger might be careless with a foot.
  roll: Dexterity+Larceny, difficulty 3
  endings:
    - {say: We tripped up a god}
    - {say: We stood aside for a god}
