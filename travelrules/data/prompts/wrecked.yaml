mast-gone:
  title: Dismasted
  text: >-
    The mast is gone. The nearest island has one tree tall enough, and it is hung with offerings.
    Fell it, with or without its god's leave, or spend a day more piecing a mast together from
    scraps.
  roll: Charisma+Occult, difficulty 3
  endings:
    - {say: We felled a god's tree}
    - {say: We built a mast from scraps, lose: 1}
unknown-coast:
  title: An unknown coast
  text: >-
    The storm leaves you off a shore that is on no chart aboard. The people are kind, help with
    the repairs, and change the subject when you ask the way. Each morning a little of yesterday's
    work has been undone.
  roll: Perception+Investigation, difficulty 2
  endings:
    - {say: We got the truth from its folk}
    - {say: We finished repairs and fled}
salvagers:
  title: Helpful strangers
  text: >-
    Boats put out as soon as you strike the beach. By local law a wreck belongs to the finders,
    provided that nobody has survived. Their headman looks you over, and asks whether you are
    sure.
  roll: Charisma+Presence, difficulty 3
  waters: [coast]
  endings:
    - {say: We faced them down}
    - {say: We bought them off}
boat-missing:
  title: The missing boat
  text: >-
    When the sky clears, the ship's boat is gone, with three of the crew. A search downwind takes
    two days more. One of those left aboard is against it, and the boat's rope was cut.
  roll: Perception+Survival, difficulty 3
  endings:
    - {say: We searched downwind, lose: 2}
    - {say: We gave up three hands as lost}
spoiled-stores:
  title: Salt in the stores
  text: >-
    The sea has been through the stores, and there is food for four days. Hunting ashore will add
    a day. The cargo is untouched: seed rice, for a town that has no other.
  roll: Perception+Survival, difficulty 2
  waters: [coast]
  endings:
    - {say: We went hunting ashore, lose: 1}
    - {say: We ate the cargo}
rudder-lost:
  title: No steering
  text: >-
    The steering is smashed, and a current is carrying you toward a coast where no smoke rises and
    no birds fly. A wreck there has just the timber you need. You could be in and out by dark, if
    nothing goes wrong.
  roll: Intelligence+Craft, difficulty 3
  waters: [coast]
  endings:
    - {say: We landed for timber}
    - {say: We made do with what we had}
guild-tow:
  title: An offer of help
  text: >-
    A Guild ship finds you wallowing, and her factor has spars, cordage and a carpenter to spare.
    He asks no money, only a signature on eleven close-written pages. Managing without him takes a
    day more.
  roll: Intelligence+Bureaucracy, difficulty 3
  endings:
    - {say: We signed the Guild's paper}
    - {say: We managed by ourselves, lose: 1}
uncovered-tomb:
  title: What the storm uncovered
  text: >-
    The waves that threw you ashore also took away half the hill, and there is a golden door in
    it. The crew want to finish the repairs and go. It would take a day more to look inside, and
    one of you remembers the way.
  roll: Intelligence+Lore, difficulty 3
  waters: [coast]
  endings:
    - {say: We opened the golden door, lose: 1}
    - {say: We left the golden door shut}
octopus-plug:
  title: A lodger in the leak
  text: >-
    The hole in her bottom should have sunk her, but a giant octopus has backed into it and fits
    exactly. Evicting it and patching takes a day more. It will stay for a ration of salt pork,
    and one arm has already found the wine.
  roll: Charisma+Survival, difficulty 3
  endings:
    - {say: We evicted it and patched her, lose: 1}
    - {say: We signed on an octopus}
counted-drowned:
  title: A ferry alongside
  text: >-
    A grey ferry comes for the drowned, with your whole company on her list. Proving that each of
    you is alive will take a day more. Her master would settle for the sailor with the broken
    back, who may yet mend.
  roll: Manipulation+Bureaucracy, difficulty 3
  endings:
    - {say: We proved that we were alive, lose: 1}
    - {say: We let him take one of us}
half-a-ship:
  title: Half of another ship
  text: >-
    Dawn shows that the storm has left you the front half of another ship, tangled in your own,
    with her captain still aboard. There is timber enough between you to mend one vessel. She
    points out that she has more people, and you that you have a stern.
  roll: Wits+Socialize, difficulty 3
  endings:
    - {say: We broke up her ship for ours}
    - {say: We took her on as a partner}
