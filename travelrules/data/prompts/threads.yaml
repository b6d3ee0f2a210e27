castaway-clerk:
  title: A woman on a hatch cover
  text: >-
    An old woman sits on a drifting hatch cover, reciting figures. She says that she kept books for
    the Guild and fell overboard; there are rope marks on her ankles. She asks for passage, and not
    to be put in the log.
  roll: Perception+Investigation, difficulty 2
  where: [sea]
  endings:
    - {say: We took her aboard, then: castaway-sought}
    - {say: We gave her water and went on}
castaway-sought:
  title: A worried nephew
  text: >-
    A Guild factor comes out from the town, seeking his poor confused aunt: the bookkeeper you took
    off the hatch cover. He has a fat reward and six porters with cudgels. She whispers that she has
    no nephew.
  roll: Manipulation+Socialize, difficulty 3
  where: [port]
  after: 2
  endings:
    - {say: We hid the bookkeeper, then: castaway-recital}
    - {say: We sold him the bookkeeper, then: castaway-blanket}
castaway-recital:
  title: The bookkeeper pays her fare
  text: >-
    The castaway you hid from the Guild factor recites the ledger that he burned: four hundred free
    people, sold as slaves, and where each went. He would pay for life to keep it quiet. She would
    like it sent to the families.
  where: [sea, river, road, air, port]
  after: 3
  endings:
    - {say: We blackmailed the factor}
    - {say: We wrote four hundred letters}
castaway-blanket:
  title: Knots in a blanket
  text: >-
    The castaway you sold to the Guild factor left two messages knotted in her blanket's fringe. One
    says where he hides his stolen jade, the other where he will hold her. A raid on either will
    warn him to move the other.
  roll: Intelligence+Linguistics, difficulty 2
  where: [sea, river, road, air, port]
  after: 3
  endings:
    - {say: We chose to free the castaway}
    - {say: We chose the factor's jade}
foretold-wreckage:
  title: Familiar wreckage
  text: >-
    You pass through the wreckage of a ship, and the name on her stern board is yours. Your own log
    floats among it, in your own writing, kept up to a date that has not come yet. The crew beg you
    not to open it.
  where: [sea]
  endings:
    - {say: We read our own lost log, then: foretold-last-page}
    - {say: We sank the log unread, then: foretold-auditor}
foretold-last-page:
  title: The last entry
  text: >-
    The log from your own wreck has been right about everything, down to the soup. Its last entry is
    today's: "Turned aside for a swimmer." And there she is among the rocks, her face bandaged,
    calling you by name.
  roll: Wits+Sail, difficulty 4
  where: [sea, river, port]
  after: 3
  endings:
    - {say: We went in after the swimmer, then: foretold-two-mates}
    - {say: We left the swimmer calling, then: foretold-auditor}
foretold-two-mates:
  title: The bandages come off
  text: >-
    The swimmer you saved, defying the log from your own wreck, unwinds her bandages. She is your
    mate, from the ship that sank. The mate you already have points out that there is one berth, one
    wage and one husband.
  roll: Charisma+Presence, difficulty 3
  where: [sea, river, road, air, port]
  after: 2
  endings:
    - {say: We kept two of the same mate}
    - {say: We paid off our spare mate}
foretold-auditor:
  title: A discrepancy
  text: >-
    A tired clerk of destiny is suddenly among you. The wreckage you met was your own, delivered
    early, and you have since failed to sink. She can write off the ship's name and all its fame, or
    take a favour, unspecified.
  roll: Manipulation+Bureaucracy, difficulty 4
  where: [sea, river, road, air, port]
  after: 4
  endings:
    - {say: We gave up the ship's name}
    - {say: We promised Heaven a favour}
bounty-surrender:
  title: An unexpected surrender
  text: >-
    A pirate twice your size surrenders before you can. Trade is bad, and her captain has a plan:
    turn her in for the bounty, break her out, and go halves. If you refuse, she supposes that she
    will have to rob you.
  where: [sea]
  endings:
    - {say: We took a willing prisoner, then: bounty-collected}
    - {say: We declined and ran, chase: pursued}
bounty-collected:
  title: The price on her head
  text: >-
    A magistrate comes out from the town and pays for the pirate you promised to turn in and then
    rescue. He adds that she hangs tonight, and reads out why. It is a much longer list than she
    gave you.
  roll: Dexterity+Larceny, difficulty 3
  where: [port]
  after: 2
  endings:
    - {say: We broke the pirate out, then: bounty-again}
    - {say: We let the pirate hang, then: bounty-her-half}
bounty-again:
  title: The price goes up
  text: >-
    The pirate you sold and rescued shows you a handbill that she took from the gaol. Her price has
    doubled, and there is a blank for her accomplices. She proposes a tour of the coast, taking it
    in turns to be the prisoner.
  where: [sea, river, road, air, port]
  after: 3
  endings:
    - {say: We went into the bounty trade}
    - {say: We paid the pirate to go away}
bounty-her-half:
  title: A partner calls
  text: >-
    The pirate you sold and left to hang turns up at dusk, her head on one side. She bears no
    grudge, but a half is a half, and she wants hers burned so that she can spend it. Until then she
    will sing, nightly.
  roll: Charisma+Occult, difficulty 3
  where: [sea, river, road, air, port]
  after: 4
  endings:
    - {say: We burned the ghost her share}
    - {say: We kept the money and a ghost}
herald-dawdling:
  title: A herald in no hurry
  text: >-
    A herald asks for passage, since yours looks the slowest hull on the river. He carries a
    declaration of war, written after dinner, and hopes that his prince will think better of it.
    Delaying it is treason.
  where: [river]
  endings:
    - {say: We took him aboard, then: herald-hurried}
    - {say: We told him to walk}
herald-hurried:
  title: A general in a hurry
  text: >-
    A general overtakes you, hunting the herald who is dawdling in your company with her prince's
    declaration of war. She has already bought the arrows, and will pay well to speed him on. He
    is under the baggage.
  roll: Manipulation+Presence, difficulty 3
  where: [river, road, sea, port]
  after: 2
  endings:
    - {say: We denied seeing any herald, then: herald-reprieved}
    - {say: We gave up the herald, then: herald-returns}
herald-reprieved:
  title: A letter for the queen
  text: >-
    Word comes from the town for the herald you hid: his prince repents of the war. But the enemy
    queen has heard that a letter is coming, and her envoy is here for it. Own up, or write her
    something else under that seal.
  roll: Manipulation+Linguistics, difficulty 3
  where: [port]
  after: 3
  endings:
    - {say: We forged a marriage proposal}
    - {say: We owned up to a cancelled war}
herald-returns:
  title: The herald again
  text: >-
    The herald you gave up delivered his war, and now he is back, muddy to the neck, with the
    prince's apology. The general's pickets have orders to see that it is lost. Smuggling him past
    them will take a day.
  roll: Wits+Stealth, difficulty 3
  where: [river, road, sea, port]
  after: 4
  endings:
    - {say: We got the peace through, lose: 1}
    - {say: We left them to their war}
pedlar-dead:
  title: A pedlar by the way
  text: >-
    A pedlar sits against a stone, some days dead, with a full pack and a red shawl labelled for his
    wife. The pack is yours either way, but the ground is hard, and a decent burial will take a few
    hours.
  where: [road]
  endings:
    - {say: We dug him a grave, lose: 0.2, then: pedlar-grateful}
    - {say: We took the pack and left him, then: pedlar-hungry}
pedlar-grateful:
  title: Small kindnesses
  text: >-
    Since you buried the pedlar, you wake to find your boots greased, and lately other people's
    purses in them. His ghost asks if there is anyone you would like hurt. He can rest once his wife
    has the red shawl.
  where: [road, river, sea, air, port]
  after: 2
  endings:
    - {say: We vowed to find his wife, then: pedlar-widow}
    - {say: We kept a useful ghost}
pedlar-hungry:
  title: Something wants its pack
  text: >-
    The pedlar you left unburied has a hungry ghost, and each night his pack is heavier. Tonight
    it climbs out. Fight it, or feed it his wares one by one until dawn; it will not touch his
    wife's red shawl.
  roll: Dexterity+Melee, difficulty 3
  where: [road, river, sea, air, port]
  after: 2
  endings:
    - {say: We fought the pedlar's ghost, then: pedlar-widow}
    - {say: We gave back all but a shawl, then: pedlar-widow}
pedlar-widow:
  title: The red shawl
  text: >-
    Two women come out from the town, hearing that you carry the dead pedlar's red shawl. Each
    is his wife, and they met this morning. Whoever has it gets the house: the elder built it, and
    the younger has three children.
  roll: Charisma+Socialize, difficulty 3
  where: [port]
  after: 3
  endings:
    - {say: It went to the elder widow}
    - {say: It went to the younger widow}
cloud-stray:
  title: A stray cloud
  text: >-
    A cloud the size of a lamb settles on your baggage and will not be shooed. It has a brand on its
    flank, fills a cup when stroked, and thunders a little at strangers. A smoky torch would drive
    it off.
  where: [port, air]
  endings:
    - {say: We let it tag along, then: cloud-wanted}
    - {say: We smoked it out}
cloud-wanted:
  title: An offer for the cloud
  text: >-
    The stray cloud that you adopted is now as big as a barn, and has been seen from the town. The
    elders hail you: their wells have turned foul, and they offer all their silver for it. They have
    brought a net and a mangle.
  where: [port]
  after: 3
  endings:
    - {say: We sold it to a thirsty town, then: cloud-flock}
    - {say: We would not part with it, then: cloud-drover}
cloud-flock:
  title: The cloud's mother
  text: >-
    The sky goes black: the stray cloud that you sold had a mother. She can smell it on you, and
    asks which town. Point, and they get a year's rain tonight; refuse, and you will sit under her
    hail for a day.
  roll: Stamina+Endurance, difficulty 3
  where: [sea, river, road, air, port]
  after: 3
  endings:
    - {say: We pointed her to the town}
    - {say: We kept quiet under the hail, lose: 1}
cloud-drover:
  title: A drover of clouds
  text: >-
    A wind spirit with a crook comes for the stray cloud that you would not sell. It is due to be
    used up in a typhoon, and is trying to hide behind you. He will overlook the rustling, or
    wrestle you for it.
  roll: Strength+Brawl, difficulty 4
  where: [sea, river, road, air, port]
  after: 4
  endings:
    - {say: We gave our cloud back}
    - {say: We wrestled him for our cloud}
