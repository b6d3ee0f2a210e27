# The chart of Creation: an approximate addition, model-measured from the third edition's world map
# by its 500-mile bar. The lesser places are where the fans' map Aliharu/Ex3-All-Locations-Map marks
# them. `also`, `known-for`, `shunned`, `elsewhere` and the rivers' names are model-labelled, from
# general knowledge of the setting.
#
# To travel another world, replace this file; the build checks it. After any change, run
# `python -m site_overrides.steps.mesh`, or every command will spend some seconds doing its work.
#
# A point is [east, north], in statute miles from the Imperial Mountain. Only `ports` is needed.
#   ports       Each has a name, a region, and its harbour or the nearest water. `also` lists its
#               other names, and `known-for` is what travellers have heard of it. One that is
#               `guessed` is on neither map. An answer warns of one that is `shunned`.
#   inland      The same, for places on no water.
#   elsewhere   Places that no chart can hold, and what to `say` to whoever asks the way.
#   marks       Unnamed points at which lines meet.
#   rivers      A line runs straight from `from`, through the points of `by`, to `to`. A river flows
#               that way, and may have a `name`.
#   roads       Most follow the map's dotted lines. The short ones between neighbours are ours.
#   sea, trails Lanes and ways with no road. Only a chart with no `land` needs them.
#   land        Rough outlines. Where a side runs along the very limit of all the land, the land
#               goes on beyond it.
#   terrain     Outlines of desert, forest, snow and mountains. They count only on land, the first
#               kind listed wins, and the rest is grassland.
#   areas       Names of seas and lands, drawn where there is room.
#   best-known  The places to name first, where there is no room for all.
ports:
  an-teng: {name: An-Teng, region: Southwest, at: [-1420, -2025], also: [Dragon's Jaw, City of the Steel Lotus, City of Steel Lotus], known-for: 'A rich and obliging satrapy, where Dynasts come for their pleasures.'}
  arjuf: {name: Arjuf, region: Blessed Isle, at: [-310, -1040], known-for: 'The Blessed Isle''s busiest southern harbour, with customs officers to match.'}
  asura: {name: Asura, region: West, at: [-5230, -2615]}
  bittern: {name: Bittern, region: Blessed Isle, at: [-1780, -465]}
  black-gannet-rock: {name: Black Gannet Rock, region: West, at: [-3835, -600]}
  bluehaven: {name: Bluehaven, region: Southwest, at: [-2600, -2150], known-for: The Lintha pirates' floating lair. Strangers do not leave., shunned: true}
  brightwork: {name: Brightwork, region: West, at: [-5355, 2175], also: [The Neck]}
  capstone: {name: Capstone, region: Southwest, at: [-5640, -4625]}
  champoor: {name: Champoor, region: Dreaming Sea, at: [5760, -1930], known-for: 'A port under perpetual night, and a good place not to be seen.'}
  chanos: {name: Chanos, region: Blessed Isle, at: [285, 340], known-for: 'A northern harbour of the Realm, full of soldiers and warships.'}
  chanta: {name: Chanta, region: East, at: [4505, 1605], also: [Halta], known-for: 'Halta''s capital, built in the treetops. The ground belongs to the Fair Folk.'}
  cherak: {name: Cherak, region: North, at: [2030, 555], known-for: A northern satrapy whose rulers are proud of their old blood.}
  chiaroscuro: {name: Chiaroscuro, region: South, at: [900, -2255], known-for: A trading city among broken glass towers. Salt lines keep the ghosts to their own quarters.}
  coral: {name: Coral, region: West, at: [-5255, 2320], also: [Coral Archipelago, Azure], known-for: Naval islands with an eye on their neighbours.}
  decanthus: {name: Decanthus, region: Southwest, at: [-3735, -3920]}
  dis: {name: Dis, region: Dreaming Sea, at: [8030, -4390]}
  eagles-launch: {name: Eagle's Launch, region: Blessed Isle, at: [-1350, 70]}
  eldaj: {name: Eldaj, region: West, at: [-6185, 1725]}
  embou: {name: Embou, region: West, at: [-6300, 655]}
  fajad: {name: Fajad, region: North, at: [-2450, 3250]}
  faxai: {name: Faxai, region: West, at: [-4950, -2400], also: [The Caul], known-for: 'The Realm''s last foothold on the Caul, and the Lunars want it.'}
  gloam: {name: Gloam, region: East, at: [2140, -510]}
  goldenseal: {name: Goldenseal, region: Southwest, at: [-2995, -3755], also: [Zhaojun]}
  great-forks: {name: Great Forks, region: East, at: [3835, -25], known-for: 'A city of temples, festivals and drugs, ruled by three spirits.'}
  greyfalls: {name: Greyfalls, region: East, at: [5350, 5], guessed: true, known-for: 'The Realm''s far eastern outpost, a long way from help.'}
  grieve: {name: Grieve, region: North, at: [-45, 1680]}
  hadarath: {name: Hadarath, region: West, at: [-6050, 955]}
  huang-hei: {name: Huang Hei, region: Southwest, at: [-2550, -3095]}
  icehome: {name: Icehome, region: North, at: [3025, 2275], also: [Haslanti League], known-for: 'The chief city of the Haslanti, who build iceships and air boats.'}
  imperial-city: {name: The Imperial City, region: Blessed Isle, at: [1625, -240], also: [The Realm, Blessed Isle], known-for: The Realm's capital. Anathema should keep their marks hidden.}
  iora: {name: Iora, region: Blessed Isle, at: [-1550, -900]}
  isle-of-fevers: {name: Isle of Fevers, region: West, at: [-5055, 2215]}
  jiara: {name: Jiara, region: East, at: [2040, -1030], known-for: 'A satrapy in revolt, and the Realm''s soldiers are in it.'}
  kirighast: {name: Kirighast, region: South, at: [1645, -1910], also: [Harborhead, Harbourhead], known-for: 'The capital of Harborhead, a land of cattle, warriors and the bull god Ahlat.'}
  lap: {name: The Lap, region: South, at: [-60, -2190], known-for: 'A granary of the Realm, built in the lap of a mountainous statue.'}
  lathe: {name: Lathe, region: Southwest, at: [-4905, -4125], also: [Cinder Isles]}
  lookshy: {name: Lookshy, region: East, at: [2710, -220], known-for: 'The Seventh Legion''s fortress. Visitors are searched, and kept to the outer rings.'}
  madara: {name: Madara, region: Dreaming Sea, at: [5595, -2350]}
  makelo: {name: Makelo, region: West, at: [-6115, 1480]}
  malac-rift: {name: Malac Rift, region: West, at: [-5590, 1400]}
  myion: {name: Myion, region: Blessed Isle, at: [-1720, -650]}
  nansha: {name: Nansha, region: West, at: [-5855, 185]}
  nexus: {name: Nexus, region: East, at: [3285, -210], also: [Scavenger Lands, River Province], known-for: The Guild's city at the meeting of the rivers. Everything is for sale.}
  noble: {name: Noble, region: Blessed Isle, at: [1700, -695], also: [Sion]}
  onyx: {name: Onyx, region: West, at: [-6235, 2890], also: [Skullstone], known-for: 'The Silver Prince''s capital, where the dead outrank the living.'}
  palanquin: {name: Palanquin, region: Dreaming Sea, at: [7410, -3505]}
  pangu: {name: Pangu, region: Blessed Isle, at: [1675, 130]}
  paragon: {name: Paragon, region: South, at: [580, -2350], known-for: 'An orderly city, whose people swear a magical oath to the Perfect.'}
  pneuma: {name: Pneuma, region: North, at: [1515, 730]}
  port-calin: {name: Port Calin, region: East, at: [2390, 40], also: [Calin]}
  radimels-seat: {name: Radimel's Seat, region: Blessed Isle, at: [220, -1390]}
  randan: {name: Randan, region: West, at: [-6380, 1220], known-for: 'An island of smiths and weavers, who work small wonders.'}
  rathess: {name: Rathess, region: East, at: [5735, -900], known-for: 'The Dragon Kings'' ruined capital, and not quite deserted.', shunned: true}
  redmoon: {name: Redmoon, region: Southwest, at: [-4990, -4490]}
  rubylak: {name: Rubylak, region: East, at: [3780, 1310], also: [Linowan], known-for: 'The capital of the Linowan, river raiders at war with Halta.'}
  sdoia: {name: Sdoia, region: Blessed Isle, at: [1640, -345]}
  shattersea-bastion: {name: Shattersea Bastion, region: North, at: [2150, 1990]}
  sijan: {name: Sijan, region: East, at: [3130, 335], known-for: The city of tombs and morticians. Nobody makes war on it.}
  sunken-luthe: {name: Sunken Luthe, region: West, at: [-6365, -195], also: [Luthe], known-for: 'A drowned city, guarded by the Lunar Leviathan.'}
  tern: {name: Tern, region: Dreaming Sea, at: [7075, -1875]}
  thorns: {name: Thorns, region: East, at: [2575, -750], known-for: Held by the Mask of Winters and his dead. The living go round., shunned: true}
  tusk: {name: Tusk, region: North, at: [3835, 3285]}
  utahi: {name: Utahi, region: West, at: [-5965, 1695]}
  violet-coast: {name: Violet Coast, region: Southwest, at: [-2105, -2830]}
  volivat: {name: Volivat, region: Dreaming Sea, at: [7405, -1995]}
  wavecrest: {name: Wavecrest, region: West, at: [-5955, 550], also: [Wavecrest Archipelago, Abalone], known-for: 'The West''s granary, on volcanoes that must be kept content.'}
  wu-jian: {name: Wu-Jian, region: West, at: [-3500, 1840], known-for: 'A towering slum on the way to the West, run by its gangs.'}
  yane: {name: Yane, region: South, at: [1290, -2105], also: [Varang], guessed: true, known-for: 'The chief city of Varang, where a horoscope fixes everyone''s caste.'}
  ydanna: {name: Ydanna, region: Dreaming Sea, at: [6940, -2670]}
  ysyr: {name: Ysyr, region: Dreaming Sea, at: [8245, -3705], known-for: 'An island of sorcerer-princes, who keep everyone else as slaves.'}
inland:
  ascension: {name: Ascension, region: North, at: [1120, 4345]}
  celeren: {name: Celeren, region: East, at: [2950, -560], also: [Marukan, Marukan Alliance], guessed: true, known-for: 'The one city of the Marukani, who breed the best horses in Creation.'}
  clovina: {name: Clovina, region: North, at: [2835, 855]}
  crystal: {name: Crystal, region: North, at: [2940, 3635]}
  dajaz: {name: Dajaz, region: South, at: [-1780, -5185]}
  denandsor: {name: Denandsor, region: East, at: [4250, -850], guessed: true, known-for: 'A whole First Age city, standing empty. Whoever enters is driven out by dread.', shunned: true}
  diamond-hearth: {name: Diamond Hearth, region: North, at: [2510, 2690]}
  dragonswrath-desert: {name: Dragonswrath Desert, region: Blessed Isle, at: [590, -930], also: [Dragonswrath Plains]}
  ember: {name: Ember, region: South, at: [3350, -3075]}
  eskari: {name: Eskari, region: South, at: [2185, -2735]}
  fortitude: {name: Fortitude, region: North, at: [-45, 965]}
  fray: {name: Fray, region: East, at: [3515, 765]}
  gem: {name: Gem, region: South, at: [-1185, -4070], known-for: 'A mining town where the Despot owns the gems, and water is dear.'}
  gethamane: {name: Gethamane, region: North, at: [2030, 1390], known-for: 'A city inside a mountain, with something worse beneath it.'}
  hundred-kingdoms: {name: The Hundred Kingdoms, region: East, at: [5115, -120], also: [100 Kingdoms]}
  imperial-mountain: {name: The Imperial Mountain, region: Blessed Isle, at: [0, 0], also: [Mount Meru], known-for: 'The Pole of Earth, and the centre of the world.'}
  iscomay: {name: Iscomay, region: East, at: [5525, 2980]}
  ixcoatli: {name: Ixcoatli, region: East, at: [6835, 5]}
  juche: {name: Juche, region: Blessed Isle, at: [275, -340], known-for: 'A Dynastic town beneath the Imperial Mountain, grown rich on jade.'}
  ka-koshu: {name: Ka-Koshu, region: South, at: [-1440, -4540]}
  kamthahar: {name: Kamthahar, region: Dreaming Sea, at: [4805, -2965], also: [Prasad], known-for: 'The capital of Prasad, whose Dragon-Blooded are worshipped as gods.'}
  lock: {name: Lock, region: South, at: [-570, -4645]}
  lords-crossing: {name: Lord's Crossing, region: Blessed Isle, at: [-75, -340], known-for: 'House Tepet''s seat, where the Isle''s great roads meet.'}
  lost-zarlath: {name: Lost Zarlath, region: East, at: [8040, 900]}
  mahalanka: {name: Mahalanka, region: East, at: [6570, 595], known-for: 'The jungle city of the Lunar Raksi, who eats her guests at times.', shunned: true}
  marita: {name: Marita, region: East, at: [4175, -110], known-for: Where the envoys of the river states meet and argue.}
  medo: {name: Medo, region: North, at: [2815, 640]}
  mnemon-darjilis: {name: Mnemon-Darjilis, region: Blessed Isle, at: [175, 65]}
  mount-metagalapa: {name: Mount Metagalapa, region: East, at: [5115, 575], known-for: 'A floating mountain of hawk riders, who raid what lies below.'}
  mount-namas: {name: Mount Namas, region: Dreaming Sea, at: [8325, -1695]}
  nameless-lair: {name: The Nameless Lair, region: East, at: [4005, -1480], also: [Ma-Ha-Suchi], known-for: The ruin where the Lunar Ma-Ha-Suchi breeds his armies., shunned: true}
  nechara: {name: Nechara, region: East, at: [4825, -790]}
  plenilune: {name: Plenilune, region: North, at: [2305, 1365]}
  skandhar-bhal: {name: Skandhar-Bhal, region: North, at: [440, 3975]}
  tuchara: {name: Tuchara, region: Blessed Isle, at: [-150, -865]}
  urim: {name: Urim, region: South, at: [1260, -2550]}
  vaneha: {name: Vaneha, region: East, at: [4720, -490]}
  whitewall: {name: Whitewall, region: North, at: [1720, 1155], known-for: A holy city whose walls and road keep out the dead and the Fair Folk.}
  zoatham: {name: Zoatham, region: South, at: [1705, -3865]}
elsewhere:
  - {name: Yu-Shan, also: [Heaven], say: 'Heaven is reached by a gate. Put the gate on the chart, and travel to that.'}
  - {name: The Underworld, also: [Stygia], say: 'The Underworld is entered through a shadowland, at night. Travel to one, such as Thorns.'}
  - {name: Malfeas, also: [The Demon City], say: 'Malfeas is five days across the Endless Desert, from anywhere and by any means.'}
  - {name: Denzik, say: 'Denzik is a city of ships, and moves. Put it on the chart where it is this season.'}
marks:
  m52: [2590, 1405]
  m53: [2910, -220]
  m54: [3165, 435]
  m75: [4375, -195]
  m76: [3720, -1480]
  m77: [3880, -2030]
  m78: [-1000, -4270]
  m79: [-1690, -4685]
  m80: [790, -130]
  m81: [515, 1455]
  m82: [1080, 1435]
  m83: [2835, 970]
  m84: [2705, 2305]
rivers:
  - {from: nexus, to: m53, by: [[3095, -220]], name: the Yanaze}
  - {from: m53, to: lookshy, by: [[2780, -190]], name: the Yanaze}
  - {from: great-forks, to: nexus, by: [[3690, 5], [3575, -115], [3385, -175]], name: the Yellow River}
  - {from: rathess, to: m75, by: [[5445, -895], [5270, -810], [5100, -800], [4995, -760], [4825, -740], [4750, -535], [4665, -485], [4460, -290]]}
  - {from: m75, to: great-forks, by: [[4230, -175], [4140, -110]], name: the Yellow River}
  - {from: sijan, to: m53, by: [[3085, 205], [3005, 120], [2965, -70]], name: the River of Tears}
  - {from: m54, to: sijan, name: the River of Tears}
  - {from: m52, to: m54, by: [[2660, 1290], [2765, 1175], [2850, 1160], [2930, 915], [3025, 845], [3125, 840], [3170, 770], [3095, 610]], name: the River of Tears}
  - {from: rubylak, to: m54, by: [[3665, 1245], [3670, 1115], [3605, 985], [3520, 930], [3430, 750], [3285, 680], [3255, 565]], name: the Silver River}
  - {from: chanta, to: rubylak, by: [[4375, 1580], [4055, 1560], [3925, 1465]], name: the Silver River}
  - {from: greyfalls, to: m75, by: [[5365, -230], [5185, -255], [4995, -275], [4780, -220], [4575, -160]]}
  - {from: m77, to: m76, by: [[3720, -1870], [3770, -1680]], name: the Grey River}
  - {from: m76, to: nexus, by: [[3620, -1365], [3590, -1225], [3415, -1130], [3305, -870], [3385, -680], [3525, -545], [3360, -375]], name: the Grey River}
  - {from: juche, to: arjuf, by: [[240, -510], [125, -625], [10, -800], [-105, -935]], name: the Caracal}
  - {from: juche, to: imperial-city, by: [[510, -205], [740, -110], [985, -40], [1275, -90]], name: the Imperial River}
roads:
  - {from: an-teng, to: lap, by: [[-1195, -2225], [-675, -2175], [-470, -2365], [-240, -2420]]}
  - {from: an-teng, to: goldenseal, by: [[-1340, -2090], [-1400, -2320], [-1775, -2610], [-2065, -3105], [-2645, -3420], [-2875, -3785]]}
  - {from: lap, to: paragon, by: [[-35, -2425], [315, -2480]]}
  - {from: paragon, to: chiaroscuro, by: [[595, -2420], [805, -2450]]}
  - {from: paragon, to: urim, by: [[835, -2510]]}
  - {from: chiaroscuro, to: urim, by: [[1225, -2365]]}
  - {from: urim, to: yane, by: [[1400, -2320], [1385, -2175]]}
  - {from: yane, to: kirighast, by: [[1345, -2175], [1675, -2000]]}
  - {from: lap, to: gem, by: [[-240, -2420], [-410, -2525], [-530, -2725], [-745, -2785], [-760, -2900], [-1035, -3105], [-1020, -3220], [-1340, -3580], [-1195, -3740], [-1080, -3975]]}
  - {from: gem, to: m78}
  - {from: m78, to: lock, by: [[-830, -4350], [-700, -4570]]}
  - {from: m78, to: m79, by: [[-1135, -4355], [-1485, -4500]]}
  - {from: m79, to: dajaz, by: [[-1740, -4815], [-1710, -4930]]}
  - {from: m79, to: goldenseal, by: [[-1805, -4435], [-2065, -4205], [-2270, -4190], [-2440, -4030], [-2875, -3975]]}
  - {from: urim, to: ember, by: [[1765, -2585], [2025, -2695], [2255, -2815], [2780, -2785], [3040, -2855], [3300, -2985]]}
  - {from: ember, to: kamthahar, by: [[3375, -3335], [3505, -3400], [3735, -3335], [4055, -3340], [4490, -3015]]}
  - {from: kamthahar, to: champoor, by: [[5010, -2770], [5185, -2730], [5360, -2550], [5405, -2350], [5345, -2090], [5415, -1930], [5625, -1925]]}
  - {from: imperial-city, to: m80, by: [[1415, -230], [980, -190]]}
  - {from: m80, to: chanos, by: [[805, 0], [660, 95], [340, 110]]}
  - {from: m80, to: juche, by: [[690, -465], [545, -530], [315, -480]]}
  - {from: juche, to: arjuf, by: [[140, -510], [-35, -665], [-65, -770], [-320, -920]]}
  - {from: arjuf, to: chanos, by: [[-370, -770], [-335, -465], [-445, -70], [-265, 60], [140, 205]]}
  - {from: pneuma, to: whitewall, by: [[1625, 860]]}
  - {from: whitewall, to: gethamane}
  - {from: pneuma, to: m82, by: [[1385, 855], [1185, 1130], [1140, 1335]]}
  - {from: gethamane, to: m82, by: [[1500, 1465], [1300, 1420]]}
  - {from: m82, to: m81, by: [[720, 1520]]}
  - {from: m81, to: grieve, by: [[255, 1465]]}
  - {from: m81, to: fortitude, by: [[545, 1220], [315, 930], [80, 885]]}
  - {from: gethamane, to: m83, by: [[2370, 1380], [2690, 1115]]}
  - {from: pneuma, to: m83, by: [[1790, 905], [2140, 840], [2400, 885], [2690, 725]]}
  - {from: m83, to: port-calin, by: [[2795, 580], [2890, 350], [2835, 85], [2575, 15]]}
  - {from: lookshy, to: thorns, by: [[2745, -520], [2745, -695]]}
  - {from: lookshy, to: nexus, by: [[3040, -320]]}
  - {from: nexus, to: great-forks, by: [[3590, -205]]}
  - {from: nexus, to: sijan, by: [[3125, -85], [3155, 115]]}
  - {from: sijan, to: rubylak, by: [[3330, 405], [3530, 640], [3735, 930], [3940, 1100]]}
  - {from: rubylak, to: icehome, by: [[3565, 1510], [3590, 1680], [3330, 1915], [2995, 1985]]}
  - {from: rubylak, to: chanta, by: [[4140, 1450], [4460, 1365]]}
  - {from: m84, to: diamond-hearth, by: [[2660, 2435]]}
  - {from: diamond-hearth, to: crystal, by: [[2560, 2960], [2720, 3380], [2895, 3480]]}
  - {from: crystal, to: tusk, by: [[3360, 3660], [3545, 3915], [3650, 4105], [4245, 4000], [4200, 3625]]}
  - {from: juche, to: lords-crossing}
  - {from: lords-crossing, to: tuchara}
  - {from: tuchara, to: arjuf}
  - {from: chanos, to: mnemon-darjilis}
  - {from: great-forks, to: marita}
  - {from: lookshy, to: celeren}
land:
  - [[8230, -4580], [7275, -3740], [7300, -3595], [7040, -3620], [6940, -3365], [6550, -3015], [6780, -2815], [6605, -2580], [6055, -2450],
    [5705, -2465], [5445, -2235], [5490, -1985], [5735, -1960], [5720, -1800], [5475, -1710], [5185, -1870], [4980, -1625], [5155, -1535],
    [5765, -1655], [6055, -1855], [6575, -1930], [7070, -1860], [7245, -1945], [7295, -2110], [7405, -1960], [7505, -1915], [8085, -2030],
    [8955, -2350], [8955, 4800], [-3080, 4800], [-3080, 4030], [-2570, 3480], [-2415, 3260], [-2210, 3120], [-1985, 3145], [-2065, 4030],
    [-1545, 3830], [-1410, 2900], [-1170, 2670], [-1050, 3150], [-750, 3750], [-380, 4050], [-290, 3950], [-500, 3305], [-470, 3015],
    [-150, 2670], [140, 2405], [370, 2320], [545, 2405], [895, 2755], [1300, 1960], [1445, 2090], [1620, 2450], [1830, 2770], [1950, 2600],
    [1995, 1985], [2370, 2030], [2575, 2380], [2820, 2320], [3170, 2450], [3200, 2695], [3360, 2970], [3475, 3000], [3545, 3800],
    [3635, 3800], [3835, 3320], [4040, 3190], [4040, 2725], [3880, 2565], [3620, 2885], [3430, 2925], [3300, 2725], [3270, 2380],
    [2925, 2190], [2820, 1945], [2705, 1770], [2590, 1330], [2545, 1465], [2430, 1715], [1765, 1800], [1415, 1710], [1010, 1580],
    [865, 1735], [140, 1750], [0, 1710], [-65, 1625], [-325, 1745], [-570, 1745], [-910, 1580], [-975, 1380], [-1440, 1230], [-1370, 1090],
    [-920, 985], [-500, 785], [10, 720], [545, 790], [820, 730], [1125, 800], [1500, 760], [1790, 695], [1680, 565], [2080, 565],
    [2315, 595], [2490, 480], [2750, 435], [2765, 335], [2515, 160], [2405, 15], [2415, -85], [2755, -210], [2705, -305], [2540, -435],
    [2525, -510], [2650, -610], [2590, -805], [2330, -760], [2190, -810], [2240, -985], [2055, -1060], [1925, -1090], [1885, -1220],
    [1750, -1350], [1610, -1580], [1680, -1930], [1355, -2115], [1065, -2125], [920, -2275], [790, -2380], [545, -2380], [255, -2275],
    [-35, -2225], [-240, -2130], [-295, -1970], [-135, -1680], [-280, -1425], [-500, -1310], [-630, -1300], [-905, -1340], [-1080, -1450],
    [-1135, -1695], [-1455, -1740], [-1515, -1900], [-1355, -2045], [-1715, -2115], [-1835, -2200], [-2135, -2220], [-2210, -2350],
    [-2125, -2465], [-2080, -2640], [-2095, -2840], [-2415, -2945], [-2530, -3105], [-2905, -3120], [-2965, -3305], [-2860, -3380],
    [-2805, -3410], [-2950, -3785], [-3225, -4205], [-3285, -4175], [-3035, -3725], [-2910, -3440], [-3225, -3525], [-3355, -3885],
    [-3575, -4045], [-3890, -3830], [-4270, -4120], [-4615, -4205], [-4790, -4410], [-5080, -4580], [-5720, -4685], [-6125, -4870],
    [-6560, -5160], [-6560, -5600], [8955, -5600], [8955, -4800]]
  - [[1690, -900], [1690, -520], [1575, -205], [1750, -145], [1720, 60], [1560, 230], [1445, 410], [1010, 405], [935, 500], [705, 520],
    [515, 360], [255, 315], [-325, 350], [-1150, 260], [-1455, -60], [-1545, -130], [-1980, -175], [-2100, -330], [-1980, -440],
    [-1500, -470], [-900, -330], [-1150, -520], [-1500, -630], [-1950, -700], [-1775, -770], [-1455, -935], [-845, -940], [-555, -1050],
    [-325, -1005], [-240, -1030], [-310, -1255], [80, -1400], [775, -1290], [1415, -1135]]
  - [[-5170, -2640], [-4890, -2550], [-5095, -2205], [-5110, -1960], [-5400, -1790], [-5805, -2090], [-5645, -2380], [-5630, -2705],
    [-5225, -2585]]
  - [[8725, -3565], [8550, -3220], [8085, -3235], [7970, -3420], [8315, -3720], [8085, -3830], [8145, -4060], [8605, -4145]]
  - [[-30, 2090], [40, 1885], [225, 1790], [545, 1840], [605, 1970], [575, 2180], [170, 2285]]
  - [[-2405, -2500], [-2645, -2495], [-2730, -2160], [-2950, -2235], [-2920, -2800], [-2530, -2655]]
  - [[-2965, -1785], [-3240, -1855], [-3195, -2205], [-2935, -1985], [-2725, -1855]]
  - [[5700, -2045], [5795, -2305], [6025, -2260], [6155, -2160], [6025, -2065]]
  - [[-3195, -2770], [-3255, -2985], [-2985, -2830], [-3050, -2725]]
  - [[-2580, -1900], [-2760, -2060], [-2475, -2000]]
  - [[-5595, 1465], [-5810, 1275], [-5615, 1320]]
  - [[-2890, -2815], [-2875, -2885], [-2690, -2905]]
  - [[-6330, 2840], [-6175, 2860], [-6055, 2760], [-6055, 2660], [-6120, 2595], [-6245, 2640], [-6325, 2745]]
  - [[-5955, 2745], [-5850, 2775], [-5860, 2525], [-5960, 2535], [-5995, 2635]]
  - [[-6200, 2415], [-6175, 2500], [-6085, 2535], [-6125, 2445]]
  - [[-5435, 2585], [-5330, 2625], [-5190, 2555], [-5130, 2445], [-5205, 2350], [-5390, 2365]]
  - [[-5085, 2525], [-4970, 2535], [-4985, 2450], [-5075, 2445]]
  - [[-4750, 2570], [-4610, 2640], [-4515, 2625], [-4655, 2570]]
  - [[-4925, 2430], [-4795, 2525], [-4770, 2490], [-4885, 2405]]
  - [[-5985, 2315], [-5920, 2310], [-5945, 2220], [-5980, 2240]]
  - [[-5830, 2320], [-5740, 2305], [-5705, 2220], [-5805, 2220]]
  - [[-6300, 2085], [-6220, 2145], [-6205, 1865], [-6270, 1895]]
  - [[-6145, 2030], [-6040, 2075], [-6000, 2030], [-6115, 1975]]
  - [[-6030, 1865], [-5945, 1925], [-5915, 1770], [-5960, 1705], [-6025, 1745]]
  - [[-5795, 2060], [-5645, 2075], [-5615, 1990], [-5740, 1965], [-5780, 2010]]
  - [[-6260, 1745], [-6200, 1735], [-6180, 1665], [-6240, 1670]]
  - [[-6215, 1505], [-6120, 1525], [-6130, 1430], [-6195, 1415]]
  - [[-6105, 1380], [-6055, 1430], [-6050, 1235], [-6105, 1160]]
  - [[-6350, 1265], [-6270, 1245], [-6300, 1140], [-6350, 1170]]
  - [[-6215, 785], [-6120, 880], [-6050, 825], [-6085, 700], [-6155, 675]]
  - [[-6290, 675], [-6215, 655], [-6215, 595], [-6275, 605]]
  - [[-6240, 495], [-6125, 615], [-5985, 555], [-5980, 370], [-6040, 250], [-6135, 275], [-6230, 385]]
  - [[-5935, 225], [-5865, 210], [-5875, 100], [-5930, 120]]
terrain:
  mountains:
    - [[-510, -1565], [-330, -1720], [-455, -2130], [-560, -2645], [-970, -2900], [-1175, -3415], [-1355, -3775], [-1250, -4185],
      [-1740, -4440], [-1895, -5055], [-1945, -5600], [-3485, -5600], [-3230, -4905], [-2820, -4285], [-2305, -3875], [-1790, -3515],
      [-1535, -3055], [-1225, -2490], [-920, -2180], [-660, -1875]]
    - [[3050, -2530], [3440, -2530], [3935, -2805], [3880, -3360], [4545, -3745], [4435, -3970], [4105, -4135], [4105, -4800],
      [3715, -4910], [4600, -5130], [4600, -5520], [3715, -5465], [2440, -4910], [2885, -4520], [2775, -4080], [3050, -3690], [3440, -3360],
      [3440, -2970], [3105, -2805]]
    - [[1520, -2335], [1700, -2155], [1960, -2335], [1805, -2515], [1545, -2515]]
    - [[685, 1560], [950, 1440], [1035, 855], [625, 825], [570, 1210]]
    - [[160, 3730], [450, 4020], [685, 3960], [570, 3375], [215, 3200]]
    - [[-3035, 4785], [-545, 4785], [-545, 4225], [-1365, 3960], [-1950, 4375], [-2360, 3960], [-2950, 4195]]
    - [[3060, 4015], [3265, 4545], [3795, 4545], [3500, 4135], [3385, 3190], [3120, 3310]]
    - [[6505, 4780], [7685, 4780], [7625, 3130], [7625, 2425], [7155, 2425], [7095, 3545], [6505, 3720]]
    - [[2940, 1955], [3205, 1895], [3235, 1570], [2885, 1600]]
    - [[6040, -1585], [6485, -1420], [7040, -1255], [7480, -1420], [7370, -1750], [6485, -1780]]
    - [[7760, -1810], [8145, -1615], [8645, -1695], [8810, -1920], [8145, -1920]]
    - [[-335, 100], [-105, 215], [280, 100], [335, -110], [165, -340], [-105, -395], [-295, -225]]
  forest:
    - [[4100, 2250], [5000, 2200], [6300, 2650], [7300, 2650], [8300, 3000], [8955, 3500], [8955, -2350], [8085, -2030], [6055, -1855],
      [5155, -1535], [4750, -1650], [4550, -2500], [4150, -3050], [3900, -2700], [3350, -2400], [3000, -1700], [2500, -1650], [2200, -1150],
      [2650, -850], [3000, -750], [3350, -1150], [3800, -1300], [4500, -1200], [4800, -700], [5000, -350], [5650, -200], [5700, 500],
      [5250, 900], [4900, 1350], [4300, 1450], [4050, 1700]]
    - [[-2765, -3875], [-2715, -3415], [-2305, -3055], [-1845, -2745], [-1430, -2335], [-1225, -2490], [-1535, -3055], [-1790, -3515],
      [-2305, -3875], [-2560, -4080]]
  desert:
    - [[-815, -2770], [-405, -2645], [415, -2720], [1395, -2695], [2165, -2900], [3160, -2970], [4600, -3080], [5045, -3470], [5710, -4245],
      [6265, -4910], [6485, -5600], [-1995, -5600], [-1945, -4595], [-1430, -4080], [-1330, -3260]]
    - [[165, -835], [430, -800], [660, -915], [585, -1045], [240, -1030]]
  snow:
    - [[-3080, 4800], [-3080, 3700], [-2300, 3450], [-1500, 2500], [-100, 1820], [2650, 1850], [3300, 1650], [4050, 1700], [4100, 2250],
      [5000, 2200], [6300, 2650], [7300, 2650], [8300, 3000], [8955, 3500], [8955, 4800]]
areas:
  - {name: Blessed Isle, at: [-850, -40]}
  - {name: Inland Sea, at: [600, -1750]}
  - {name: Great Western Ocean, at: [-4200, -1100]}
  - {name: Dreaming Sea, at: [7900, -2700]}
  - {name: White Sea, at: [1900, 1890]}
  - {name: Scavenger Lands, at: [4000, -560]}
  - {name: The North, at: [1600, 3750]}
  - {name: The East, at: [6900, 1700]}
  - {name: The South, at: [1400, -3600]}
best-known: [nexus, imperial-city, chiaroscuro, lookshy, an-teng, wu-jian, great-forks, thorns, onyx, champoor, gem,
  whitewall, wavecrest]
