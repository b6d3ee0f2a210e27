toll-chain:
  title: A chain across the river
  text: >-
    A local prince has stretched a chain over the only deep channel. The toll is small, but the
    only clerk who may take it is at his sister's wedding. Wait a day, or find a way to make the
    guards brave.
  roll: Manipulation+Bureaucracy, difficulty 2
  endings:
    - {say: We waited for the clerk, lose: 1}
    - {say: We talked the chain down}
low-water:
  title: Low water
  text: >-
    The river has dropped, and herons are wading in the channel. Carrying the cargo past the shoal
    takes a day. The villagers who hire out as porters have a fine new dam just upstream.
  roll: Wits+Sail, difficulty 3
  seasons: [Wood, Fire]
  endings:
    - {say: We carried the cargo round, lose: 1}
    - {say: We got a dam opened upstream}
river-god-court:
  title: The river holds court
  text: >-
    The god of this reach rises, with otters for bailiffs, and charges you with emptying slops on
    his head. Half a day of ritual apology would settle it. Or you could plead your case: the
    tannery on the next bend does far worse.
  roll: Charisma+Presence, difficulty 3
  endings:
    - {say: We made a long apology, lose: 0.5}
    - {say: We pleaded our case}
timber-raft:
  title: A timber raft
  text: >-
    A raft of logs half a mile long has jammed in the bend, with huts and goats on it. The
    raftsmen expect to be clear in half a day. One log is holding all the rest, if anyone is quick
    enough to free it and run.
  roll: Dexterity+Athletics, difficulty 3
  endings:
    - {say: We waited for the jam to clear, lose: 0.5}
    - {say: We freed the key log and ran}
funeral-barge:
  title: A barge for Sijan
  text: >-
    A funeral barge fills the channel at a walking pace, and to pass it is an insult to the dead.
    Following until the river widens costs half a day. The deceased, sitting on her own coffin,
    looks as if she could be asked.
  roll: Charisma+Socialize, difficulty 2
  regions: [East, North]
  endings:
    - {say: We followed at a funeral pace, lose: 0.5}
    - {say: We asked the dead for leave}
two-channels:
  title: Two channels
  text: >-
    The river splits round an island. The wide arm is half a day longer, and every local boat
    takes it. The narrow arm is deep, straight and hung with wind chimes.
  roll: Perception+Occult, difficulty 2
  endings:
    - {say: We took the long way round, lose: 0.5}
    - {say: We took the narrow arm}
low-bridge:
  title: A low bridge
  text: >-
    A First Age bridge spans the river, and the water is so high that you will not fit beneath it.
    Stripping her down to the deck takes half a day. The bridge used to open for anyone who asked
    properly in Old Realm.
  roll: Intelligence+Linguistics, difficulty 3
  endings:
    - {say: We stripped her to fit under, lose: 0.5}
    - {say: We asked it to open}
refugees-on-the-bank:
  title: People on the bank
  text: >-
    Thirty people stand on the bank with their bundles, and the smoke of their village behind
    them. Ferrying them over takes half a day. The riders on the ridge will be here in less.
  endings:
    - {say: We ferried them over, lose: 0.5}
    - {say: We left them there}
reed-archers:
  title: Arrows from the reeds
  text: >-
    An arrow thuds into the deck with a price tied to it. The note claims fifty archers in the
    reeds. The spelling is poor, and the arrow has been mended twice.
  roll: Perception+Awareness, difficulty 2
  endings:
    - {say: We paid the archers' price}
    - {say: We called it a bluff}
boy-pilot:
  title: A pilot for hire
  text: >-
    A boy on a sandbar says that the channel moved in the last flood, and only he knows where. His
    fee is passage to anywhere else. Without him you will spend half a day sounding the way; with
    him you will meet his uncles.
  endings:
    - {say: We sounded the way ourselves, lose: 0.5}
    - {say: We took the boy aboard}
floating-market:
  title: A floating market
  text: >-
    A hundred small boats close round you, selling eels, knives and advice. One stall has
    something that was stolen from you years ago, at a stiff price. The woman who sold it to them
    is two boats away, and casting off.
  roll: Dexterity+Athletics, difficulty 2
  endings:
    - {say: We bought back what was ours}
    - {say: We chased a thief boat to boat}
flood-coming:
  title: Brown water
  text: >-
    The river turns brown, and a whole hen house floats by. A flood is coming down. Tie up in a
    creek for a day, or stay out in it and reach the family on that roof.
  roll: Wits+Sail, difficulty 4
  seasons: [Water, Earth, Wood]
  endings:
    - {say: We sat out the flood, lose: 1}
    - {say: We braved a flood for a family}
lookshy-picket:
  title: Soldiers at the ford
  text: >-
    Mercenaries under a Lookshy officer are taking every hull on the river to carry troops across.
    She will pay fairly for a day of your time. She would let you go at once for an honest account
    of what you passed yesterday.
  regions: [East]
  endings:
    - {say: We ferried the troops across, lose: 1}
    - {say: We told them what we had seen}
basket-child:
  title: A basket in the current
  text: >-
    A basket drifts alongside with a baby in it, wrapped in silk. Fish are pushing it. At the next
    landing, soldiers are looking into every boat.
  roll: Manipulation+Larceny, difficulty 2
  endings:
    - {say: We hid the baby aboard}
    - {say: We gave the baby to soldiers}
river-dragon:
  title: Something in the shallows
  text: >-
    A river dragon lies asleep across the only deep water, with birds walking on its teeth. It
    usually moves in half a day or so. There is just room to slip by the tail, in perfect silence.
  roll: Dexterity+Stealth, difficulty 3
  regions: [East, South, Southwest, Dreaming Sea]
  endings:
    - {say: We let the river dragon sleep, lose: 0.5}
    - {say: We crept past a river dragon}
drowned-village:
  title: Lamps under the water
  text: >-
    At dusk, lamps come on beneath the river, where a village stood before the dam. Its headman
    wades up to ask whether you would move their ancestors' tablets to dry ground. It is half a
    day's diving, and he knows where the tax silver sank.
  roll: Stamina+Athletics, difficulty 2
  endings:
    - {say: We dived for a village's dead, lose: 0.5}
    - {say: We left them burning}
guild-barge:
  title: A barge aground
  text: >-
    A Guild barge is hard on the mud, and her factor offers a letter of credit for half a day's
    hauling. Her bargemen, out of his hearing, offer their savings if you will leave her there
    until their friends arrive.
  endings:
    - {say: We hauled her off, lose: 0.5}
    - {say: We left her on the mud}
midges:
  title: Midges
  text: >-
    The marsh goes on all day, and so do the midges. A hermit on stilts sells a grease that keeps
    them off, along with everyone else, for about a week. Those who refuse it risk the shaking
    fever.
  roll: Stamina+Resistance, difficulty 2
  seasons: [Wood, Fire]
  terrains: [grassland, forest]
  endings:
    - {say: We wore the hermit's grease}
    - {say: We put up with the bites}
lantern-festival:
  title: The river is closed
  text: >-
    Today the town marries its river, as it does each year, and no hull may move until the rite is
    over: a day lost, with free wine. The bride is usually made of straw. This year she is not.
  endings:
    - {say: We waited out the wedding, lose: 1}
    - {say: We made off with the bride}
shrine-breakers:
  title: Monks at the landing
  text: >-
    Immaculate monks are pulling down the ferry shrine, since its god has been taking prayers out
    of season. The god is in your bilge, disguised as a frog. He asks for passage to the next
    province.
  roll: Manipulation+Presence, difficulty 3
  endings:
    - {say: We smuggled a god past them}
    - {say: We handed them a god}
eel-weir:
  title: An eel weir
  text: >-
    A new fish weir closes your channel from side to side, and the whole village is standing on
    it. They will open it in half a day, when the eels have run. You could go through it in a
    moment, and they know that too.
  roll: Charisma+Socialize, difficulty 2
  endings:
    - {say: We waited for the eels to run, lose: 0.5}
    - {say: We broke through it}
fair-picnic:
  title: Music on the bank
  text: >-
    Beautiful people are picnicking on a lawn that was swamp a moment ago. They ask you to stay
    for one song, which will last a day, and promise a true answer to any question. One of the
    crew is already wading ashore.
  roll: Wits+Occult, difficulty 3
  endings:
    - {say: We stayed for one song, lose: 1}
    - {say: We stopped our ears and left}
old-lock:
  title: The old lock
  text: >-
    A lock of seamless white stone is worked by a brass keeper, who asks for a permit from an
    office that fell with the Shogunate. The haul round by the side cut takes a day. He has never
    actually seen a permit.
  roll: Intelligence+Larceny, difficulty 2
  endings:
    - {say: We hauled round by the cut, lose: 1}
    - {say: We showed a permit of sorts}
two-banks:
  title: A war across the water
  text: >-
    The left bank is at war with the right, and each demands that you fly its flag. The channel
    swings from one side to the other all day. A herald could get you a pass from both in half a
    day, or someone could be very quick with the flags.
  roll: Wits+Larceny, difficulty 2
  endings:
    - {say: We got a pass from both sides, lose: 0.5}
    - {say: We flew each flag in turn}
linowan-thief:
  title: A visitor over the side
  text: >-
    A Linowan girl, here with the fur canoes, must rob a boat unseen to earn her mask, and is
    doing it very badly. Her whole family is watching from the reeds. You could look away, but
    what she has hold of is the cash box.
  roll: Manipulation+Performance, difficulty 2
  regions: [East]
  endings:
    - {say: We let ourselves be robbed}
    - {say: We caught a young thief}
marukan-foal:
  title: Horses in the river
  text: >-
    Marukani are swimming a herd across, and a foal is swept down toward you. Landing it takes a
    few hours. By their law whoever saves it is its parent, and answers for all that it does in
    life.
  roll: Strength+Athletics, difficulty 2
  regions: [East]
  endings:
    - {say: We saved a foal and became kin, lose: 0.2}
    - {say: We left a foal to its herders}
riverbed-march:
  title: Pikes in the water
  text: >-
    A column of the dead is crossing the river bed toward Thorns, with only its pike heads
    showing. It will be past in half a day. You could thread through now and count them, for
    Lookshy would pay well to know.
  roll: Dexterity+Stealth, difficulty 3
  regions: [East]
  endings:
    - {say: We let the dead march by, lose: 0.5}
    - {say: We slipped through the ranks}
gods-outing:
  title: A boatload of gods
  text: >-
    Eleven small gods on an outing from Great Forks have drunk their pilot senseless, and are
    steering by vote. Seeing them to a mooring takes a few hours. Or take the chair: the next item
    is a waterfall.
  roll: Charisma+Bureaucracy, difficulty 3
  regions: [East]
  endings:
    - {say: We saw them to a mooring, lose: 0.2}
    - {say: We called them to order}
dredged-hand:
  title: A heavy catch
  text: >-
    Scavengers have dredged up a warstrider's hand, and their raft is sinking under it. They offer
    a jade finger for half a day's help. A line of bubbles suggests that the rest of it has
    noticed.
  roll: Strength+Craft, difficulty 3
  regions: [East]
  endings:
    - {say: We helped land a giant hand, lose: 0.5}
    - {say: We told them to throw it back}
late-ferry:
  title: Waiting for the ferry
  text: >-
    A Dragon King, just woken, stands on a quay that is mostly tree roots and asks in Old Realm
    whether the Rathess ferry is late. Breaking the news takes a few hours. Or you could simply
    say yes.
  roll: Charisma+Linguistics, difficulty 3
  regions: [East]
  endings:
    - {say: We said it would never come, lose: 0.2}
    - {say: We said it was running late}
borrowed-hearth:
  title: Ice in the channel
  text: >-
    Ice has closed the reach, and chopping a lane takes a day. A village will hire out the fire
    elemental that heats it, to sit in your bow. It is meant to walk home afterwards, but it keeps
    asking about the South.
  roll: Charisma+Occult, difficulty 2
  regions: [North]
  endings:
    - {say: We chopped our way through, lose: 1}
    - {say: We hired a village's fire}
lotus-reach:
  title: Lotus from bank to bank
  text: >-
    Lotus has covered the river overnight, and one breath of it makes a nap seem wise. The flowers
    will close in half a day. A boat lies in the thick of them, with moss on her crew, who are
    snoring.
  roll: Stamina+Resistance, difficulty 3
  seasons: [Wood]
  terrains: [grassland, forest]
  endings:
    - {say: We waited for it to close, lose: 0.5}
    - {say: We held our breath and went in}
banks-ablaze:
  title: Both banks alight
  text: >-
    The summer fires have reached both banks, and every animal for miles is in the river. A great
    cat hooks her paws over your side, with a cub in her mouth. There is room, if everyone is
    sensible.
  roll: Charisma+Survival, difficulty 3
  seasons: [Fire]
  terrains: [grassland, forest]
  endings:
    - {say: We gave a great cat a lift}
    - {say: We fended off the wildlife}
portage-stalls:
  title: Rapids ahead
  text: >-
    Your channel turns white; carrying the boat takes half a day, by a path lined with tea
    stalls. The stallholders all say that the water is certain death, as they would. One of them
    also sells second-hand paddles.
  roll: Dexterity+Sail, difficulty 3
  vessels: [boat]
  endings:
    - {say: We carried the boat round, lose: 0.5}
    - {say: We chanced the white water}
towpath-saint:
  title: A saint on the towpath
  text: >-
    A holy man is meditating on the towpath, and it is sacrilege to pass a rope over him. His
    disciples, who sell lunches, expect him to stir in a day. The rope could go under, if he were
    lifted very smoothly.
  roll: Strength+Stealth, difficulty 3
  vessels: [towpath]
  endings:
    - {say: We waited for him to stir, lose: 1}
    - {say: We passed the rope under him}
