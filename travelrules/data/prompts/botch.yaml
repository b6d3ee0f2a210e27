wrong-star:
  title: The wrong star
  text: >-
    The helm has followed the wrong star all night. Getting back on course takes half a day. The
    straight way from here crosses a patch of the chart where someone has written only "no".
  roll: Intelligence+Sail, difficulty 3
  endings:
    - {say: We worked back to our course, lose: 0.5}
    - {say: We cut across a forbidden sea}
split-sail:
  title: A split sail
  text: >-
    The sail splits from top to bottom. Sewing it takes half a day. There is enough cloth in the
    hold for a new one, but it is temple silk, and painted with somebody's god.
  roll: Dexterity+Craft, difficulty 2
  endings:
    - {say: We stopped to sew it, lose: 0.5}
    - {say: We hoisted temple silk instead}
fouled-anchor:
  title: A fouled anchor
  text: >-
    The anchor runs out by accident, and catches on something where there should be no bottom. Cut
    the cable and lose it, or spend a few hours hauling. The cable gives two distinct tugs.
  roll: Strength+Athletics, difficulty 3
  endings:
    - {say: We cut the cable}
    - {say: We hauled it up, lose: 0.2}
cooks-fire:
  title: Fire aboard
  text: >-
    A bad lurch throws the cook's fire across the deck. It is running two ways: toward the charts,
    and toward the stores. There is one bucket within reach.
  roll: Wits+Athletics, difficulty 2
  endings:
    - {say: We saved the charts}
    - {say: We saved the stores}
through-the-nets:
  title: Through the nets
  text: >-
    You have ploughed through a village's nets, and are wearing a season's livelihood round your
    stern. Helping to mend them takes half a day. Their boats are coming out, fast and full.
  roll: Charisma+Socialize, difficulty 2
  waters: [coast]
  endings:
    - {say: We stayed to mend them, lose: 0.5}
    - {say: We fled from the fishermen, chase: pursued}
hand-hurt:
  title: A hand hurt
  text: >-
    A line let go too soon has crushed a sailor's leg, and everyone heard who gave the order.
    There is a surgeon a day out of your way. Otherwise it is the carpenter's saw, or you.
  roll: Dexterity+Medicine, difficulty 3
  waters: [coast]
  endings:
    - {say: We turned aside for a surgeon, lose: 1}
    - {say: We did the surgery ourselves}
ship-god-sulks:
  title: The ship takes offence
  text: >-
    After that last manoeuvre the ship's own little god appears, a foot high, and resigns. Until
    she is talked round, every knot slips and every hatch sticks. A proper ceremony of apology
    takes half a day.
  roll: Charisma+Performance, difficulty 2
  endings:
    - {say: We apologised with ceremony, lose: 0.5}
    - {say: We let her sulk}
wrong-signal:
  title: The wrong signal
  text: >-
    Someone has hoisted the wrong flag, and you have told a passing warship something unforgivable
    about her admiral. She is turning. An apology in due form takes half a day.
  roll: Manipulation+Socialize, difficulty 3
  endings:
    - {say: We apologised to a warship, lose: 0.5}
    - {say: We ran from a warship, chase: pursued}
chart-overboard:
  title: The chart goes overboard
  text: >-
    The chart blows off the table and over the side. Feeling your way without it will cost a day.
    The oldest hand has the whole route tattooed on her back, but it is a smuggler's route, with a
    smuggler's stops.
  roll: Intelligence+Lore, difficulty 2
  endings:
    - {say: We felt our way without it, lose: 1}
    - {say: We steered by a tattoo}
touched-the-reef:
  title: A scrape on the reef
  text: >-
    She touches coral, and comes off with a lump of it stuck through her planking. It is plugging
    the hole quite well. Beach her for a day and do the job properly, or go on and hope that it
    stays put and stops growing.
  roll: Intelligence+Craft, difficulty 3
  regions: [South, West, Southwest, Dreaming Sea]
  waters: [coast]
  endings:
    - {say: We beached her for repairs, lose: 1}
    - {say: We left the coral in the hole}
mate-speaks-up:
  title: The mate speaks up
  text: >-
    The mate says, in front of everyone, that a child could have done better, and asks for the
    helm. She may be right. The crew have stopped work to hear the answer.
  roll: Charisma+Presence, difficulty 3
  endings:
    - {say: We gave her the helm}
    - {say: The captain kept the helm}
stove-casks:
  title: The water runs out
  text: >-
    A careless turn has stove in the water casks, and the bilge has never been so fresh. The
    nearest stream is a day out of your way. A fat, slow merchantman on the horizon will not
    answer your signals.
  waters: [coast]
  endings:
    - {say: We turned aside for a stream, lose: 1}
    - {say: We chased a ship to get more, chase: pursuing}
