harbour-dues:
  title: Harbour dues
  text: >-
    The harbourmaster finds that you owe anchorage, lamp money and a fee for working out the fees.
    An appeal takes a day. He mentions that his nephew has always wanted to travel.
  roll: Intelligence+Bureaucracy, difficulty 2
  vessels: [sail, galley, tireless, boat]
  endings:
    - {say: We appealed against them, lose: 1}
    - {say: We paid by hiring a nephew}
yellow-flag:
  title: Quarantine
  text: >-
    There is plague at your last stop, or a rumour of it, and you are ordered to keep to a shed
    for three days. The town physician could clear you with a word. She has a patient whom she
    cannot cure and dare not lose.
  roll: Intelligence+Medicine, difficulty 3
  endings:
    - {say: We sat it out, lose: 3}
    - {say: We got a physician to clear us}
crew-in-jail:
  title: The crew in jail
  text: >-
    A third of the crew are in the lockup, after a disagreement about a song. The magistrate sits
    in two days. The other party to the brawl would drop the matter for a rematch, one against
    one.
  roll: Dexterity+Brawl, difficulty 3
  vessels: [sail, galley, tireless, boat]
  endings:
    - {say: We waited for the magistrate, lose: 2}
    - {say: We settled it with a rematch}
veiled-passenger:
  title: A passenger in a hurry
  text: >-
    A veiled woman offers triple fare to leave with you tonight. She has no luggage but a
    birdcage, and there is nothing in it that you can see. She feeds it twice while you talk.
  endings:
    - {say: We took her and her birdcage}
    - {say: We turned her down}
dock-strike:
  title: Nobody will load
  text: >-
    The porters have sat down on your baggage until the Guild pays what it owes them. The factor
    expects to starve them out in two days. Do your own loading and the town will remember; so it
    will if you take their side.
  roll: Charisma+Bureaucracy, difficulty 3
  endings:
    - {say: We stood by the porters, lose: 2}
    - {say: We did our own loading}
unlucky-day:
  title: An unlucky day
  text: >-
    The town astrologer has declared your leaving date unlucky, and nobody will sell you so much
    as a bun for the journey. Waiting costs a day. She has said the same to every party but one.
  roll: Perception+Investigation, difficulty 2
  endings:
    - {say: We waited for a better one, lose: 1}
    - {say: We defied the stars}
warehouse-fire:
  title: Fire on the waterfront
  text: >-
    A warehouse goes up in the night, and the wind is toward the moorings. There is time to get
    your own vessel clear. There may be time for that and the people at the upstairs window.
  roll: Dexterity+Athletics, difficulty 3
  vessels: [sail, galley, tireless, boat]
  endings:
    - {say: We got our vessel clear}
    - {say: We went for those trapped}
cheap-stores:
  title: A bargain in stores
  text: >-
    The provisioner's salt pork is half the usual price, and he is eager to deliver it after dark.
    Honest stores will take a day to find. The barrels bear a legion's brand, not quite planed
    off.
  roll: Perception+Larceny, difficulty 2
  endings:
    - {say: We shopped elsewhere, lose: 1}
    - {say: We took the cheap pork}
rulers-dinner:
  title: An invitation
  text: >-
    The ruler of the town has heard of you, and requests your company at dinner on the night you
    meant to leave. Attending costs a day. You are to be seated next to someone who last saw you
    under another name.
  roll: Manipulation+Socialize, difficulty 3
  endings:
    - {say: We dined with the ruler, lose: 1}
    - {say: We sent our regrets}
ship-arrested:
  title: A writ on the hull
  text: >-
    Bailiffs nail a writ to your vessel for the debts of a former owner. The court will need two
    days. The former owner is in the teahouse across the quay, watching with interest.
  roll: Intelligence+Bureaucracy, difficulty 3
  vessels: [sail, galley, tireless, boat]
  endings:
    - {say: We went to court, lose: 2}
    - {say: We tackled the former owner}
silted-bar:
  title: The harbour bar
  text: >-
    The bar has silted up, and there will be no depth on it for a day. The harbour god used to
    sweep it, until the council stopped his festival to save money. Both would welcome a
    go-between.
  roll: Charisma+Bureaucracy, difficulty 2
  vessels: [sail, galley, tireless, boat]
  endings:
    - {say: We waited for deeper water, lose: 1}
    - {say: We got its god back to work}
scavengers-map:
  title: A map for sale
  text: >-
    A scavenger lord with a bad cough will sell the way into a sunken First Age vault, close to
    your route. He wants no money. He wants you to bring up his brother, who he says is still
    alive down there.
  roll: Intelligence+Lore, difficulty 2
  endings:
    - {say: We took it and gave our word}
    - {say: We did without it}
press-gang:
  title: The press gang
  text: >-
    The army took one of your company last night, along with everyone else in the bathhouse.
    Buying a discharge will take a day. The barn where they are held has one sentry, who was
    pressed last week.
  roll: Dexterity+Stealth, difficulty 3
  endings:
    - {say: We bought our companion out, lose: 1}
    - {say: We broke our companion out}
your-double:
  title: You have been here before
  text: >-
    Everyone in the market knows your leader, who was here last month and promised a great many
    things. There is a bill, a duel and a betrothal. The impostor left for the same place that you
    are bound for.
  roll: Wits+Socialize, difficulty 2
  endings:
    - {say: We made good the promises}
    - {say: We denied everything}
shipworm:
  title: Worm in the planks
  text: >-
    A shipwright pushes her thumb into your hull, up to the knuckle. She can replace the plank in
    two days, or have her bound demon spit on it tonight. The demon's work is excellent, but it
    likes to come along.
  roll: Intelligence+Occult, difficulty 2
  vessels: [sail, galley, tireless, boat]
  endings:
    - {say: We had new timber put in, lose: 2}
    - {say: We let a demon mend her}
overdue-daughter:
  title: A question on the quay
  text: >-
    An old man meets every vessel to ask after his daughter's ship, eleven years overdue. He
    describes her carved sternpost. It is the one on the revenue cutter in the next berth.
  roll: Perception+Investigation, difficulty 2
  vessels: [sail, galley, tireless, boat]
  endings:
    - {say: We told an old man what we saw}
    - {say: We kept out of it}
rats-leaving:
  title: The rats go ashore
  text: >-
    Your rats file down the mooring line at noon, in good order, carrying their young. The crew
    will not sail until they know why. Searching her from end to end takes a day, though the last
    rat has stopped and seems willing to talk terms.
  roll: Perception+Awareness, difficulty 3
  vessels: [sail, galley, tireless, boat]
  endings:
    - {say: We searched her end to end, lose: 1}
    - {say: We came to terms with a rat}
temple-steps:
  title: A sermon on the steps
  text: >-
    An Immaculate is preaching on the Anathema, with pictures, and the pot boy from your inn, who
    has overheard a good deal, goes very quiet. Afterwards he is seen on the temple steps, going
    up two and coming down one.
  roll: Charisma+Presence, difficulty 3
  endings:
    - {say: We talked to a worried boy}
    - {say: We left a worried boy alone}
ancestors-vote:
  title: The ancestors in council
  text: >-
    The town's dead keep their seats on its council, and have voted that nobody may leave during
    two days of mourning for themselves. The living want an outsider to object. Outsiders have no
    grandmother present.
  roll: Charisma+Bureaucracy, difficulty 3
  regions: [North]
  endings:
    - {say: We joined in the mourning, lose: 2}
    - {say: We spoke against the motion}
arranged-battle:
  title: A battle by arrangement
  text: >-
    Two mercenary companies, hired to fight over the town, have agreed on the result. They will
    pay you for a day of lying about as casualties. One of their employers would pay more to hear
    of it.
  roll: Manipulation+Socialize, difficulty 3
  regions: [East]
  endings:
    - {say: We played the fallen, lose: 1}
    - {say: We told their paymaster}
water-court:
  title: The price of water
  text: >-
    Water is sold by the cup here, and one of you has been seen washing. The penalty is a day on
    the well's treadwheel. You could ask in open court why the cistern is so low, and the judge's
    garden so green.
  roll: Perception+Investigation, difficulty 3
  regions: [South]
  endings:
    - {say: We trod the wheel for a wash, lose: 1}
    - {say: We took on the judge}
cowrie-beach:
  title: A beach full of money
  text: >-
    The island's money is cowries, and on a dawn walk you find that the tide has left a beachful.
    The chief will pay in pearls for a few hours of quiet shovelling. Half his people are working
    off debts to him.
  roll: Stamina+Stealth, difficulty 2
  regions: [West]
  endings:
    - {say: We shovelled it into the sea, lose: 0.2}
    - {say: We woke the whole island}
admired-elephant:
  title: The gift of an elephant
  text: >-
    One of you admired a Tengese family's elephant, so courtesy has made it yours. It is their
    whole living, and to return it is an insult. You could spend a day losing it to the
    grandmother at tiles, but she is dreadful.
  roll: Manipulation+Larceny, difficulty 3
  regions: [Southwest]
  endings:
    - {say: We took pains to lose it again, lose: 1}
    - {say: We sold it and left town}
spy-in-arrears:
  title: A spy in arrears
  text: >-
    The All-Seeing Eye's man here has not been paid since the Empress vanished. He will sell you
    your own file, with the informers' names in it. For the same price he will send it on unread,
    with a last page of your own.
  roll: Manipulation+Bureaucracy, difficulty 3
  regions: [Blessed Isle]
  endings:
    - {say: We bought our own file}
    - {say: We dictated his report on us}
face-buyer:
  title: An offer for a face
  text: >-
    A sorcerer of Ysyr admires the face of one of your company, and offers a bag of pearls for a
    copy. You would keep the original. She will not say what the copies are for, only that she
    needs about two hundred.
  roll: Perception+Occult, difficulty 3
  regions: [Dreaming Sea]
  endings:
    - {say: We sold a sorcerer a copy}
    - {say: We kept it to ourselves}
borrowed-names:
  title: A town under other names
  text: >-
    For Calibration everyone here swaps names, so that whatever comes calling gets the wrong door.
    The moneylender is very keen to swap with you, and will pay. Refuse, and yours are the only
    true names in town.
  roll: Manipulation+Occult, difficulty 3
  seasons: [Calibration]
  endings:
    - {say: We swapped with a moneylender}
    - {say: We kept our own}
