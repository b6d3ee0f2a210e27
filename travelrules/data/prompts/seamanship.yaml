fine-full-cup:
  title: Not a drop spilt
  text: >-
    A merchant aboard bets that nobody can steer a whole watch with a brimming cup on the rail. The
    captain hands it back full. The loser cannot pay, but offers her father's sword, or a year of
    her services as a liar.
  where: [sea]
  endings:
    - {say: We won an old sword}
    - {say: We won a liar for a year}
fine-swell:
  title: Reading the swell
  text: >-
    The captain lays a palm on the planking, feels a crease in the swell, and inks in an unseen
    island, harbour and all. The lookout soon confirms it. The Guild would pay well for that chart;
    so far, nobody else knows.
  where: [sea]
  endings:
    - {say: We drew a chart to sell}
    - {say: We kept a secret harbour}
fine-ship-pleased:
  title: The ship is flattered
  text: >-
    She has never been handled like this, and her little god comes up from the keel, pink to the
    ears, to say so. She will wake the captain before the next danger, or repeat everything that has
    been said below decks.
  where: [sea]
  endings:
    - {say: She promised us a warning}
    - {say: She told us all the gossip}
fine-pirate-salute:
  title: A professional opinion
  text: >-
    The captain threads a reef so neatly that the pirates waiting behind it stand up and cheer.
    Their chief will not rob an artist. She offers to see you safe out of her waters, or the name
    of whoever sold her your route.
  where: [sea]
  endings:
    - {say: We had pirates for an escort}
    - {say: We learned who had sold us}
fine-ladle:
  title: A rescue by ladle
  text: >-
    The captain spots a speck in the sea, and shaves it so close that the cook lifts it out with a
    ladle. It is one of Heaven's couriers, very wet. It will take word to anyone alive, or look
    away while its satchel dries.
  where: [sea]
  endings:
    - {say: We sent word by Heaven's post}
    - {say: We read Heaven's letters}
fine-old-pilot:
  title: A better hand at last
  text: >-
    A drowned pilot swore not to rest until she met her better. She watches the captain for one
    night, and says a short word. She can go now and leave you her book of soundings, or stay a
    season and keep the night watch.
  where: [sea]
  endings:
    - {say: We inherited her soundings}
    - {say: We signed on a ghost}
fine-straight-wake:
  title: A very straight wake
  text: >-
    Two sea gods have disputed a border for six centuries, and the captain's wake is the first line
    straight enough to suit both. They ask to keep it. The fee is a pearl like a fist, or a hearing
    at either court on demand.
  where: [sea]
  endings:
    - {say: We sold it for a pearl}
    - {say: We left two gods in our debt}
fine-trim:
  title: A hair out of trim
  text: >-
    The captain says that she steers nine pounds heavy aft, walks to a plank and has it lifted.
    There lie nine pounds of some old smuggler's silver. It would buy her the best of new gear, or
    the crew's undying love.
  where: [sea]
  endings:
    - {say: We put silver by for the ship}
    - {say: We shared out a silver hoard}
fine-under-the-bank:
  title: Close under the bank
  text: >-
    The pilot rides an eddy so close under a pavilion that the two ministers inside never know you
    are there. You hear where the bribe will be left, and what it buys. You could get there first,
    or earn a queen's thanks.
  where: [river]
  endings:
    - {say: We helped ourselves to a bribe}
    - {say: We warned a queen of a plot}
fine-sunken-bell:
  title: A dimple in the water
  text: >-
    The pilot glances at a dimple in the current, says "bell", and hooks it up in passing. It is
    small, First Age, and rings by itself near the dead. The abbey that lost it would house you and
    yours for ever.
  where: [river]
  endings:
    - {say: We kept the bell we fished up}
    - {say: We sent an abbey its bell}
fine-ducklings:
  title: Follow the leader
  text: >-
    Eleven barges are waiting at a reach that nobody dares. Your pilot takes it while eating lunch,
    and all follow in your wake unscratched. They offer a hatful of silver, or the whistle that
    brings any bargee to a fight.
  where: [river]
  endings:
    - {say: The bargees passed the hat}
    - {say: We learned the barge whistle}
fine-gods-pear:
  title: The pear over the whirlpool
  text: >-
    A god hangs one pear above a whirlpool, for anyone who can reach it. Your pilot takes you once
    round the rim and picks it, stalk and all. Its flesh will cure any one sickness; planted whole,
    it will grow a sound boat.
  where: [river]
  endings:
    - {say: We saved it for a sickbed}
    - {say: We kept it to grow a boat}
