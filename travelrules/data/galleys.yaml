galley.oars:
  title: Speed under oars
  origin: source
  tags: [bireme, trireme, warship, slaves]
  text: |
    A galley moves mainly by her rowers, who hold her travelling speed over long distances. The trireme's is the one most historians accept, and her fastest is for ramming. A bireme is slower, and less heavily covered.
  brief: The fastest is for ramming.
  table:
    columns:
      name: {label: Ship, kind: text}
      travelling: {label: Travelling, unit: knots, most: 100}
      ramming: {label: Fastest, unit: knots, most: 100}
    rows:
      bireme: [Bireme, 5, 8]
      trireme: [Trireme, 7, 10]

galley.shifts:
  title: A living crew
  origin: source
  text: A living crew rows for {hours} hours a day. The galley sails for the rest.
  brief: Rows {hours} hours a day; she sails the rest.
  values:
    hours: {value: 12, label: Hours a living crew rows, unit: hours, most: 24}

galley.tireless:
  title: A tireless crew
  origin: source
  text: A crew of zombies or other dead, or of the Fair Folk's leavings, never tires. It rows at combat speed for {hours} hours a day.
  brief: Rows {hours} hours a day.
  values:
    hours: {value: 24, label: Hours a tireless crew rows, unit: hours, most: 24}
  table:
    columns:
      name: {label: Ship, kind: text}
      speed: {label: Combat speed, unit: knots, most: 100}
    rows:
      bireme: [Bireme, 8.5]
      trireme: [Trireme, 10]

galley.top_speed:
  title: The bireme's top speed
  origin: ruling
  touches: galley.oars
  text: With a living crew, a bireme's maximum of {galley.oars.bireme.ramming} knots is also her ramming speed. A tireless crew passes it, and makes {galley.tireless.bireme.speed}.
  reason: The source gives her no ramming speed, but sets this maximum beside the trireme's. It gives the higher figure only where it speaks of tireless crews.

galley.rating:
  title: A galley under sail
  origin: ruling
  touches: galley.shifts
  text: Unless you give her another speed rating, a galley sails as a rating {usual} ship.
  reason: The source's daily figures for galleys are exactly a shift at the oars, and the rest of the day at the speed of Dera's merchantman in a gentle breeze.
  brief: Rating {usual}, unless you say otherwise.
  values:
    usual: {value: 3, label: A galley's usual speed rating, kind: whole, least: 1, most: 5}

galley.faster:
  title: Oars or sail
  origin: ruling
  touches: galley.shifts
  text: While the crew rows, she makes the faster of her oar speed and her sailing speed, never their sum. A Charm's multiplier applies to both.
  reason: The source's daily figures count oars and sail in separate hours.
  brief: The faster of the two, never the sum.

galley.no_rowing:
  title: No rowing in a gale
  origin: source
  text: In a gale a galley takes in her oars, and sails.

galley.gale:
  title: When the oars come in
  origin: ruling
  touches: galley.no_rowing
  text: From force {from_force} up nobody rows, living or dead, and the galley sails.
  reason: The source puts its gale at one force in its table, and at the next in its example. We take the lower.
  brief: Nobody rows from force {from_force} up.
  values:
    from_force: {value: 7, label: Lowest force that stops the oars, kind: whole, most: 13}

galley.anchor:
  title: A galley that anchors nightly
  origin: ruling
  touches: galley.shifts
  text: A galley that anchors nightly has {sea.day.anchored_hours} hours under way, and rows for as many of them as her crew can.
  reason: Halving her day's run would give less than her crew rows.
  brief: "{sea.day.anchored_hours} hours, rowing first."
