storm-mother:
  title: A storm mother
  text: >-
    A storm mother rides alongside on a wave, hideous and furious: she has heard that there is
    someone beautiful aboard. She will settle for their hair. Flattery may work, but she has heard
    a great deal of it.
  roll: Manipulation+Presence, difficulty 3
  endings:
    - {say: We paid her in hair}
    - {say: We tried flattery}
lee-shore:
  title: Breakers to leeward
  text: >-
    Lightning shows cliffs to leeward, and a gap in them hardly wider than the ship. There is flat
    water beyond. Run for the gap, or spend half a day clawing back out into the open.
  roll: Wits+Sail, difficulty 4
  waters: [coast]
  endings:
    - {say: We ran for a gap in the cliffs}
    - {say: We clawed back out to sea, lose: 0.5}
loose-cargo:
  title: Something loose below
  text: >-
    A bronze god, shipped for some temple, has broken his lashings and charges across the hold
    with each roll, and sometimes between rolls. Someone can go down and rope him. Or run before
    the weather, the way he seems to want, and lose half a day.
  roll: Dexterity+Athletics, difficulty 3
  endings:
    - {say: We went down and roped it}
    - {say: We ran before the weather, lose: 0.5}
lantern-in-the-gale:
  title: A light in the gale
  text: >-
    A fishing boat lies swamped ahead, with a lantern still held up in her. Standing by until it
    is safe to close costs half a day, and they may not have that long. A line might reach, on the
    first throw.
  roll: Dexterity+Thrown, difficulty 4
  waters: [coast]
  endings:
    - {say: We stood by a swamped boat, lose: 0.5}
    - {say: We staked it all on one throw}
blue-fire:
  title: Blue fire
  text: >-
    Cold blue flame settles on the ship, and gathers round one of your company like a crown. The
    crew fall on their knees, just when they are needed on their feet. Whatever that person says
    next will be taken as prophecy.
  roll: Charisma+Presence, difficulty 2
  endings:
    - {say: We gave the crew a prophecy}
    - {say: We drove the crew back to work}
thunderbirds:
  title: A fight overhead
  text: >-
    This gale is two thunderbirds having an argument, and they drop to the rail to ask you who is
    right. It concerns a borrowed war club. Each promises you fair weather for the correct
    verdict.
  roll: Wits+Socialize, difficulty 3
  endings:
    - {say: We judged between two spirits}
    - {say: We refused to take sides}
the-pumps:
  title: Water in the hold
  text: >-
    The water is gaining on the bailers by a finger every hour. Throw a third of the cargo over
    and she will ride dry; keep it, and nobody sleeps. The only third that can be reached is the
    crew's own venture, bought with their savings.
  roll: Stamina+Endurance, difficulty 3
  endings:
    - {say: We threw cargo overboard}
    - {say: We bailed without sleep}
born-in-a-gale:
  title: A birth in the gale
  text: >-
    Someone aboard has hidden her condition well, but the baby is coming now. Heaving to for half
    a day would give her a steadier bed. Something in the wind keeps asking what the child will be
    called.
  roll: Intelligence+Medicine, difficulty 2
  endings:
    - {say: We hove to for the baby, lose: 0.5}
    - {say: The baby came as we drove on}
shared-shelter:
  title: A crowded anchorage
  text: >-
    The only sheltered cove for fifty miles already holds a pirate, whose captain proposes a truce
    until the wind drops, and supper. Sheltering costs a day. He asks a lot of friendly questions
    about your cargo.
  roll: Perception+Socialize, difficulty 2
  waters: [coast]
  endings:
    - {say: We had supper with a pirate, lose: 1}
    - {say: We stayed out in the gale}
great-wave:
  title: The great wave
  text: >-
    The lookout says, quite quietly, that the horizon is too high. There is time for one order.
    Turn and meet it, and the two hands out on the bow will have no warning; call them in first,
    and you take it on the shoulder.
  roll: Wits+Sail, difficulty 4
  endings:
    - {say: We met it head on}
    - {say: We called the hands in first}
drowned-hands:
  title: Extra hands
  text: >-
    In the worst of the night there are more hands on the ropes than you have crew. The drowned
    work well, and ask only to be carried to land. Dawn is near, and they want your word before it
    comes.
  roll: Charisma+Occult, difficulty 2
  endings:
    - {say: We gave the drowned our word}
    - {say: We refused the drowned passage}
yard-adrift:
  title: Wreckage aloft
  text: >-
    A spar has torn half loose and is swinging over the deck like a flail. Cut it away, and
    rigging a new one will take half a day. Saving it means a climb, and the ship's boy, who tied
    the knot that failed, is already on his way up.
  roll: Dexterity+Athletics, difficulty 4
  endings:
    - {say: We cut it away, lose: 0.5}
    - {say: We climbed up and saved it}
red-rain:
  title: Strange rain
  text: >-
    This storm has blown in from the Wyld, and the rain is warm, red and faintly sweet. Where it
    pools, the deck is putting out buds. Somebody has to stay up here and steer, or you can all go
    below and drift for half a day.
  roll: Stamina+Resistance, difficulty 3
  endings:
    - {say: We stayed out in it to steer}
    - {say: We hid below and drifted, lose: 0.5}
eye-of-the-storm:
  title: The eye of the storm
  text: >-
    The wind stops, and you are in a well of sunlight full of exhausted birds. A First Age ship is
    circling here, unmanned and unmarked by time. The far wall of the storm will arrive in a
    quarter of an hour.
  roll: Wits+Larceny, difficulty 3
  endings:
    - {say: We boarded an ancient ship}
    - {say: We made ready for the far side}
iced-up:
  title: Freezing spray
  text: >-
    Spray freezes where it lands, and she is slower to come upright each time. The ice is growing
    turrets. The young frost spirit at work on it begs for one more hour: it is her masterpiece,
    and her father is the gale.
  roll: Wits+Sail, difficulty 4
  regions: [North]
  endings:
    - {say: We cleared the ice with axes}
    - {say: We let a frost spirit finish}
gold-in-the-sand:
  title: Sand on the wind
  text: >-
    The gale comes off the desert, dropping sand on deck by the ton, and she is settling. There is
    gold dust in it. The crew have stopped shovelling it over the side and started shovelling it
    into the hold.
  roll: Charisma+Presence, difficulty 3
  regions: [South]
  waters: [coast]
  endings:
    - {say: We shovelled it all overboard}
    - {say: We carried it for its gold}
waterspout-dance:
  title: Three waterspouts
  text: >-
    Three waterspouts, daughters of some ocean god, are dancing a figure that needs four. They
    curtsy to your ship. Sitting it out takes half a day and will be noticed; the steps are
    simple, but quick.
  roll: Dexterity+Sail, difficulty 4
  regions: [West]
  endings:
    - {say: We danced with them}
    - {say: We sat the dance out, lose: 0.5}
lintha-swimmers:
  title: Voices in the water
  text: >-
    A Lintha raider has broken up in the typhoon, and pirates and captives are in the water
    together. There are more of them than of you. Every one is shouting that he is a captive.
  roll: Perception+Socialize, difficulty 3
  regions: [Southwest]
  endings:
    - {say: We pulled out everyone}
    - {say: We chose whom to save}
lightning-harbour:
  title: A harbour in the lightning
  text: >-
    Each flash shows a calm harbour dead ahead, with lamps lit; between flashes there is only sea.
    The helmsman thinks that he can time it. All the ships at the quay are of very old design.
  roll: Wits+Sail, difficulty 4
  regions: [Dreaming Sea]
  endings:
    - {say: We steered into it}
    - {say: We kept to our own storm}
private-calm:
  title: Private water
  text: >-
    A Dynast's manse holds the gale off one bay, and inside the buoys the water is like a pond. A
    notice reserves it for her swans. Beating round outside takes half a day, and the swans have
    their own guards.
  roll: Manipulation+Socialize, difficulty 3
  regions: [Blessed Isle]
  waters: [coast]
  endings:
    - {say: We trespassed among the swans}
    - {say: We went round in the gale, lose: 0.5}
