closed-pass:
  title: The way is shut
  text: >-
    Rocks are coming down on the only way ahead, and should take a day to finish. A goatherd knows
    a tunnel, dry and straight and lit, that her goats refuse to enter.
  roll: Perception+Survival, difficulty 3
  endings:
    - {say: We waited for it to clear, lose: 1}
    - {say: We took the tunnel}
guild-caravan:
  title: A caravan at the well
  text: >-
    A Guild caravan has reached the only well before you, with six hundred animals to water. Your
    turn will come in half a day. The caravan master would move you up for carrying a sealed
    letter, and so would one of her slaves.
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
