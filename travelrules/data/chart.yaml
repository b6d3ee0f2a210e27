# The chart of Creation: an approximate addition, model-measured from the third edition's world map
# by its 500-mile bar. To travel another world, replace this file; the build checks it.
# Other names and the rivers' names are model-labelled, from general knowledge of the setting.
#
# A point is [east, north], in statute miles from the Imperial Mountain. Only `ports` is needed.
#   ports       Each has a name, a region, and its harbour or the nearest water. `also` lists its
#               other names. One that is `guessed` is put where fans' descriptions put it.
#   inland      The same, for places on no water.
#   marks       Unnamed points at which lines meet.
#   sea         A line runs straight from `from`, through the points of `by`, to `to`.
#   rivers      The same, flowing from `from` to `to`, and perhaps with a `name`.
#   roads       Most follow the map's dotted lines. The short ones between neighbours are ours.
#   trails      Ways with no road. All are ours.
#   land        Outlines. An island chain is one shape. Where a side runs along the very limit of
#               all the land, the land goes on beyond it.
#   areas       Names of seas and lands, drawn where there is room.
#   best-known  The places to name first, where there is no room for all.
ports:
  an-teng: {name: An-Teng, region: Southwest, at: [-1420, -2025], also: [Dragon's Jaw, City of the Steel Lotus]}
  arjuf: {name: Arjuf, region: Blessed Isle, at: [-310, -1040]}
  asura: {name: Asura, region: West, at: [-5230, -2615]}
  bluehaven: {name: Bluehaven, region: Southwest, at: [-2600, -2150]}
  brightwork: {name: Brightwork, region: West, at: [-5355, 2175], also: [The Neck]}
  capstone: {name: Capstone, region: Southwest, at: [-5640, -4625]}
  champoor: {name: Champoor, region: Dreaming Sea, at: [5760, -1930]}
  chanos: {name: Chanos, region: Blessed Isle, at: [285, 340]}
  chanta: {name: Chanta, region: East, at: [4505, 1605], also: [Halta]}
  chiaroscuro: {name: Chiaroscuro, region: South, at: [900, -2255]}
  coral: {name: Coral, region: West, at: [-5255, 2320], also: [Coral Archipelago, Azure]}
  fajad: {name: Fajad, region: North, at: [-2450, 3250]}
  faxai: {name: Faxai, region: West, at: [-4950, -2400], also: [The Caul]}
  gloam: {name: Gloam, region: East, at: [2140, -510]}
  goldenseal: {name: Goldenseal, region: Southwest, at: [-2995, -3755]}
  great-forks: {name: Great Forks, region: East, at: [3835, -25]}
  greyfalls: {name: Greyfalls, region: East, at: [5350, 5], guessed: true}
  grieve: {name: Grieve, region: North, at: [-45, 1680]}
  icehome: {name: Icehome, region: North, at: [3025, 2275], also: [Haslanti League]}
  imperial-city: {name: The Imperial City, region: Blessed Isle, at: [1625, -240], also: [The Realm, Blessed Isle]}
  jiara: {name: Jiara, region: East, at: [2040, -1030]}
  kirighast: {name: Kirighast, region: South, at: [1645, -1910], also: [Harborhead, Harbourhead]}
  lap: {name: The Lap, region: South, at: [-60, -2190]}
  lathe: {name: Lathe, region: Southwest, at: [-4905, -4125], also: [Cinder Isles]}
  lookshy: {name: Lookshy, region: East, at: [2710, -220]}
  nexus: {name: Nexus, region: East, at: [3285, -210]}
  onyx: {name: Onyx, region: West, at: [-6235, 2890], also: [Skullstone]}
  palanquin: {name: Palanquin, region: Dreaming Sea, at: [7410, -3505]}
  paragon: {name: Paragon, region: South, at: [580, -2350]}
  pneuma: {name: Pneuma, region: North, at: [1515, 730]}
  port-calin: {name: Port Calin, region: East, at: [2390, 40], also: [Calin]}
  randan: {name: Randan, region: West, at: [-6380, 1220]}
  rathess: {name: Rathess, region: East, at: [5735, -900]}
  redmoon: {name: Redmoon, region: Southwest, at: [-4990, -4490]}
  rubylak: {name: Rubylak, region: East, at: [3780, 1310], also: [Linowan]}
  sijan: {name: Sijan, region: East, at: [3130, 335]}
  sunken-luthe: {name: Sunken Luthe, region: West, at: [-6365, -195], also: [Luthe]}
  thorns: {name: Thorns, region: East, at: [2575, -750]}
  tusk: {name: Tusk, region: North, at: [3835, 3285]}
  volivat: {name: Volivat, region: Dreaming Sea, at: [7405, -1995]}
  wavecrest: {name: Wavecrest, region: West, at: [-5955, 550], also: [Wavecrest Archipelago, Abalone]}
  wu-jian: {name: Wu-Jian, region: West, at: [-3500, 1840]}
  yane: {name: Yane, region: South, at: [1290, -2105], also: [Varang], guessed: true}
  ydanna: {name: Ydanna, region: Dreaming Sea, at: [6940, -2670]}
  ysyr: {name: Ysyr, region: Dreaming Sea, at: [8245, -3705]}
inland:
  ascension: {name: Ascension, region: North, at: [1120, 4345]}
  crystal: {name: Crystal, region: North, at: [2940, 3635]}
  dajaz: {name: Dajaz, region: South, at: [-1780, -5185]}
  diamond-hearth: {name: Diamond Hearth, region: North, at: [2510, 2690]}
  ember: {name: Ember, region: South, at: [3350, -3075]}
  fortitude: {name: Fortitude, region: North, at: [-45, 965]}
  gem: {name: Gem, region: South, at: [-1185, -4070]}
  gethamane: {name: Gethamane, region: North, at: [2030, 1390]}
  imperial-mountain: {name: The Imperial Mountain, region: Blessed Isle, at: [0, 0], also: [Mount Meru]}
  juche: {name: Juche, region: Blessed Isle, at: [275, -340]}
  kamthahar: {name: Kamthahar, region: Dreaming Sea, at: [4805, -2965], also: [Prasad]}
  lock: {name: Lock, region: South, at: [-570, -4645]}
  lost-zarlath: {name: Lost Zarlath, region: East, at: [8040, 900]}
  mahalanka: {name: Mahalanka, region: East, at: [6570, 595]}
  mount-namas: {name: Mount Namas, region: Dreaming Sea, at: [8325, -1695]}
  nameless-lair: {name: The Nameless Lair, region: East, at: [4005, -1480], also: [Ma-Ha-Suchi]}
  urim: {name: Urim, region: South, at: [1260, -2550]}
  whitewall: {name: Whitewall, region: North, at: [1720, 1155]}
  zoatham: {name: Zoatham, region: South, at: [1705, -3865]}
marks:
  m1: [-6355, 2785]
  m2: [-6340, 340]
  m3: [-6225, 1535]
  m4: [-5970, 1610]
  m5: [-5835, 385]
  m6: [-5820, 2795]
  m7: [-5820, 5]
  m8: [-5645, -2725]
  m9: [-5170, -2655]
  m10: [-4870, -2560]
  m11: [-3270, -3015]
  m12: [-3205, -2230]
  m13: [-2980, -3310]
  m14: [-2910, -3395]
  m15: [-2725, -2145]
  m16: [-2695, -1855]
  m17: [-2655, -2905]
  m18: [-2450, -2010]
  m19: [-2240, -310]
  m20: [-2225, -525]
  m21: [-2145, -2205]
  m22: [-2130, -755]
  m23: [-1530, -1900]
  m24: [-1460, 1240]
  m25: [-1460, -950]
  m26: [-1380, 1075]
  m27: [-910, -1325]
  m28: [-630, -1285]
  m29: [-575, 1760]
  m30: [-495, -1295]
  m31: [-330, -1260]
  m32: [-325, 360]
  m33: [-320, 1760]
  m34: [-270, -1415]
  m35: [-120, -1680]
  m36: [-10, 1725]
  m37: [80, -1410]
  m38: [490, -1355]
  m39: [700, 535]
  m40: [1295, 1935]
  m41: [1420, -1150]
  m42: [1455, 425]
  m43: [1600, -1580]
  m44: [1705, -905]
  m45: [1735, 65]
  m46: [1765, -155]
  m47: [1910, -1075]
  m48: [2175, -805]
  m49: [2380, 2015]
  m50: [2400, -100]
  m51: [2440, 1730]
  m52: [2590, 1405]
  m53: [2910, -220]
  m54: [3165, 435]
  m55: [6185, -2060]
  m56: [7880, -3480]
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
sea:
  - {from: randan, to: sunken-luthe}
  - {from: randan, to: m1}
  - {from: randan, to: m2}
  - {from: randan, to: m3}
  - {from: sunken-luthe, to: m7}
  - {from: sunken-luthe, to: m8}
  - {from: sunken-luthe, to: capstone}
  - {from: sunken-luthe, to: faxai, by: [[-5095, -1950]]}
  - {from: sunken-luthe, to: m12}
  - {from: sunken-luthe, to: m14}
  - {from: sunken-luthe, to: m25}
  - {from: sunken-luthe, to: an-teng}
  - {from: sunken-luthe, to: m29}
  - {from: sunken-luthe, to: m32}
  - {from: m1, to: m4, by: [[-6340, 2035], [-6250, 1640]]}
  - {from: m1, to: onyx, by: [[-6310, 2880]]}
  - {from: m2, to: an-teng, by: [[-6135, 160]]}
  - {from: m2, to: m12}
  - {from: onyx, to: m6, by: [[-6105, 2880]]}
  - {from: onyx, to: fajad}
  - {from: m3, to: m4}
  - {from: m3, to: brightwork, by: [[-5740, 1680]]}
  - {from: m4, to: wavecrest, by: [[-5895, 1380]]}
  - {from: m4, to: m22, by: [[-5580, 1490]]}
  - {from: m4, to: wu-jian}
  - {from: wavecrest, to: m5}
  - {from: wavecrest, to: brightwork, by: [[-5605, 1310]]}
  - {from: wavecrest, to: wu-jian}
  - {from: wavecrest, to: m11}
  - {from: wavecrest, to: m16}
  - {from: wavecrest, to: m22}
  - {from: wavecrest, to: an-teng}
  - {from: wavecrest, to: chanos}
  - {from: m5, to: capstone, by: [[-5825, -2085]]}
  - {from: m5, to: m7}
  - {from: m5, to: faxai}
  - {from: m6, to: coral, by: [[-5450, 2330]]}
  - {from: m6, to: brightwork}
  - {from: m7, to: wu-jian}
  - {from: m8, to: asura}
  - {from: m8, to: redmoon}
  - {from: capstone, to: asura}
  - {from: capstone, to: redmoon}
  - {from: capstone, to: lathe}
  - {from: capstone, to: m10}
  - {from: brightwork, to: coral}
  - {from: brightwork, to: faxai}
  - {from: brightwork, to: wu-jian}
  - {from: brightwork, to: m11}
  - {from: brightwork, to: m16}
  - {from: brightwork, to: m22}
  - {from: brightwork, to: an-teng}
  - {from: coral, to: fajad, by: [[-4905, 2330], [-4050, 2530]]}
  - {from: coral, to: wu-jian}
  - {from: asura, to: m9}
  - {from: asura, to: lathe}
  - {from: m9, to: m10}
  - {from: m9, to: m14}
  - {from: m9, to: m15}
  - {from: redmoon, to: lathe}
  - {from: redmoon, to: m14, by: [[-4625, -4195], [-3890, -3810], [-3235, -3510]]}
  - {from: redmoon, to: m21, by: [[-2885, -2800], [-2520, -2665]]}
  - {from: faxai, to: m10}
  - {from: faxai, to: wu-jian}
  - {from: faxai, to: m15, by: [[-3205, -2230]]}
  - {from: faxai, to: m14}
  - {from: faxai, to: m19}
  - {from: lathe, to: m10}
  - {from: lathe, to: m15, by: [[-2965, -2220]]}
  - {from: lathe, to: m14}
  - {from: lathe, to: m19}
  - {from: wu-jian, to: m12, by: [[-3255, -1845]]}
  - {from: wu-jian, to: m18}
  - {from: wu-jian, to: fajad}
  - {from: wu-jian, to: m22}
  - {from: wu-jian, to: m23}
  - {from: wu-jian, to: m33}
  - {from: wu-jian, to: chanos}
  - {from: m11, to: m14}
  - {from: m12, to: m13, by: [[-2965, -2835]]}
  - {from: m12, to: m15}
  - {from: goldenseal, to: m14, by: [[-2860, -3445]]}
  - {from: m13, to: m17, by: [[-2915, -3105]]}
  - {from: m13, to: m14}
  - {from: m15, to: bluehaven}
  - {from: m16, to: bluehaven, by: [[-2790, -2065]]}
  - {from: m17, to: bluehaven, by: [[-2380, -2485]]}
  - {from: m17, to: m21}
  - {from: bluehaven, to: m18}
  - {from: bluehaven, to: an-teng}
  - {from: bluehaven, to: m27}
  - {from: bluehaven, to: arjuf}
  - {from: m18, to: fajad}
  - {from: m18, to: m19}
  - {from: fajad, to: m20}
  - {from: fajad, to: m40, by: [[-2215, 3105], [-1170, 2650], [585, 2190]]}
  - {from: fajad, to: m26}
  - {from: fajad, to: grieve}
  - {from: m19, to: m20}
  - {from: m19, to: m24}
  - {from: m19, to: m32, by: [[-1155, 275]]}
  - {from: m20, to: m22}
  - {from: m21, to: an-teng}
  - {from: m21, to: m27}
  - {from: m22, to: m23}
  - {from: m22, to: m25}
  - {from: m22, to: m30}
  - {from: m23, to: m27, by: [[-1465, -1725]]}
  - {from: m23, to: an-teng}
  - {from: m24, to: m26}
  - {from: m24, to: m29, by: [[-920, 1590]]}
  - {from: m25, to: arjuf, by: [[-555, -1065]]}
  - {from: m26, to: chanos}
  - {from: m27, to: m28}
  - {from: m27, to: arjuf}
  - {from: m28, to: m30}
  - {from: m28, to: m37}
  - {from: m29, to: m33}
  - {from: m30, to: m34}
  - {from: m30, to: kirighast}
  - {from: m31, to: arjuf}
  - {from: m31, to: m35}
  - {from: m31, to: m37}
  - {from: m31, to: paragon}
  - {from: m31, to: chiaroscuro}
  - {from: m32, to: chanos}
  - {from: m33, to: grieve}
  - {from: m34, to: m35}
  - {from: m34, to: paragon}
  - {from: m34, to: chiaroscuro}
  - {from: m35, to: lap}
  - {from: lap, to: paragon}
  - {from: lap, to: m41}
  - {from: lap, to: kirighast}
  - {from: lap, to: m47}
  - {from: grieve, to: m36}
  - {from: m36, to: m51, by: [[135, 1765], [1765, 1810]]}
  - {from: m36, to: m49, by: [[555, 1825]]}
  - {from: m37, to: m38}
  - {from: m37, to: kirighast}
  - {from: chanos, to: m39}
  - {from: m38, to: m41}
  - {from: m38, to: jiara}
  - {from: paragon, to: chiaroscuro}
  - {from: paragon, to: m44}
  - {from: paragon, to: gloam}
  - {from: m39, to: m42}
  - {from: m39, to: pneuma}
  - {from: chiaroscuro, to: kirighast, by: [[1060, -2110]]}
  - {from: chiaroscuro, to: m44}
  - {from: chiaroscuro, to: m47}
  - {from: m40, to: m49, by: [[1995, 1970]]}
  - {from: m40, to: m51}
  - {from: m41, to: m44}
  - {from: m41, to: gloam}
  - {from: m42, to: m45}
  - {from: m42, to: gloam}
  - {from: m42, to: port-calin}
  - {from: pneuma, to: port-calin, by: [[1655, 550]]}
  - {from: pneuma, to: m45}
  - {from: pneuma, to: gloam}
  - {from: m43, to: kirighast}
  - {from: m43, to: m44}
  - {from: m43, to: m47}
  - {from: imperial-city, to: m44, by: [[1705, -520]]}
  - {from: imperial-city, to: m46}
  - {from: imperial-city, to: jiara}
  - {from: imperial-city, to: gloam}
  - {from: imperial-city, to: port-calin}
  - {from: imperial-city, to: lookshy}
  - {from: m44, to: m46}
  - {from: m45, to: m46}
  - {from: m45, to: jiara}
  - {from: m47, to: jiara}
  - {from: jiara, to: gloam}
  - {from: jiara, to: m48}
  - {from: gloam, to: port-calin}
  - {from: gloam, to: thorns}
  - {from: gloam, to: lookshy}
  - {from: m48, to: thorns, by: [[2330, -745]]}
  - {from: m48, to: lookshy}
  - {from: m49, to: icehome}
  - {from: port-calin, to: m50}
  - {from: m50, to: thorns}
  - {from: m50, to: lookshy}
  - {from: m51, to: m52}
  - {from: thorns, to: lookshy, by: [[2510, -515], [2525, -425]]}
  - {from: m52, to: icehome, by: [[2690, 1775], [2910, 2200]]}
  - {from: icehome, to: tusk, by: [[3230, 2420], [3265, 2695], [3400, 2960], [3590, 3000]]}
  - {from: champoor, to: m55}
  - {from: m55, to: ydanna, by: [[6750, -2320], [6985, -2550]]}
  - {from: m55, to: volivat, by: [[7290, -2140]]}
  - {from: ydanna, to: volivat}
  - {from: ydanna, to: palanquin}
  - {from: ydanna, to: m56}
  - {from: volivat, to: palanquin}
  - {from: volivat, to: m56}
  - {from: palanquin, to: m56, by: [[7590, -3415]]}
  - {from: m56, to: ysyr}
  - {from: chiaroscuro, to: yane, by: [[1055, -2090]]}
  - {from: yane, to: kirighast}
  - {from: icehome, to: m84, by: [[2925, 2260]]}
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
  - {from: m77, to: m76, by: [[3720, -1870], [3770, -1680]]}
  - {from: m76, to: nexus, by: [[3620, -1365], [3590, -1225], [3415, -1130], [3305, -870], [3385, -680], [3525, -545], [3360, -375]]}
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
trails:
  - {from: nexus, to: m76, by: [[3590, -520], [3445, -955], [3705, -1245]]}
  - {from: m76, to: m77}
  - {from: m76, to: nameless-lair}
  - {from: m77, to: champoor, by: [[4345, -2205], [4720, -2000], [4980, -2005], [5415, -1930], [5625, -1925]]}
  - {from: greyfalls, to: mahalanka, by: [[5765, 375]]}
  - {from: mahalanka, to: lost-zarlath}
  - {from: greyfalls, to: rathess}
  - {from: great-forks, to: greyfalls, by: [[4285, -260], [4980, -175]]}
  - {from: volivat, to: mount-namas, by: [[7505, -1825]]}
  - {from: rathess, to: volivat, by: [[6345, -1390], [7215, -1770]]}
  - {from: urim, to: zoatham}
  - {from: diamond-hearth, to: ascension, by: [[1850, 3365]]}
  - {from: juche, to: imperial-mountain}
  - {from: thorns, to: jiara, by: [[2575, -955], [2285, -1075]]}
  - {from: jiara, to: kirighast, by: [[2025, -1365], [1790, -1680]]}
  - {from: port-calin, to: sijan, by: [[2865, 45]]}
land:
  - [[8230, -4580], [7275, -3740], [7300, -3595], [7040, -3620], [6940, -3365], [6550, -3015], [6780, -2815], [6605, -2580], [6055, -2450],
    [5705, -2465], [5445, -2235], [5490, -1985], [5735, -1960], [5720, -1800], [5475, -1710], [5185, -1870], [4980, -1625], [5155, -1535],
    [5765, -1655], [6055, -1855], [6575, -1930], [7070, -1860], [7245, -1945], [7295, -2110], [7405, -1960], [7505, -1915], [8085, -2030],
    [8955, -2350], [8955, 4120], [-3080, 4120], [-3080, 4030], [-2570, 3480], [-2415, 3260], [-2210, 3120], [-1985, 3145], [-2065, 4030],
    [-1545, 3830], [-1410, 2900], [-1170, 2670], [-500, 3305], [-470, 3015], [-150, 2670], [140, 2405], [370, 2320], [545, 2405],
    [895, 2755], [1300, 1960], [1445, 2090], [1995, 1985], [2370, 2030], [2575, 2380], [2820, 2320], [3170, 2450], [3200, 2695],
    [3360, 2970], [3475, 3000], [3545, 3800], [3635, 3800], [3835, 3320], [4040, 3190], [4040, 2725], [3880, 2565], [3620, 2885],
    [3430, 2925], [3300, 2725], [3270, 2380], [2925, 2190], [2820, 1945], [2705, 1770], [2590, 1330], [2545, 1465], [2430, 1715],
    [1765, 1800], [1415, 1710], [1010, 1580], [865, 1735], [140, 1750], [0, 1710], [-65, 1625], [-325, 1745], [-570, 1745], [-910, 1580],
    [-975, 1380], [-1440, 1230], [-1370, 1090], [-920, 985], [-500, 785], [10, 720], [545, 790], [820, 730], [1125, 800], [1500, 760],
    [1790, 695], [1680, 565], [2080, 565], [2315, 595], [2490, 480], [2750, 435], [2765, 335], [2515, 160], [2405, 15], [2415, -85],
    [2755, -210], [2705, -305], [2540, -435], [2525, -510], [2650, -610], [2590, -805], [2330, -760], [2190, -810], [2240, -985],
    [2055, -1060], [1925, -1090], [1885, -1220], [1750, -1350], [1610, -1580], [1680, -1930], [1355, -2115], [1065, -2125], [920, -2275],
    [790, -2380], [545, -2380], [255, -2275], [-35, -2225], [-240, -2130], [-295, -1970], [-135, -1680], [-280, -1425], [-500, -1310],
    [-630, -1300], [-905, -1340], [-1080, -1450], [-1135, -1695], [-1455, -1740], [-1515, -1900], [-1355, -2045], [-1715, -2115],
    [-1835, -2200], [-2135, -2220], [-2210, -2350], [-2125, -2465], [-2080, -2640], [-2095, -2840], [-2415, -2945], [-2530, -3105],
    [-2905, -3120], [-2965, -3305], [-2860, -3380], [-2865, -3385], [-2805, -3410], [-2950, -3785], [-3225, -4205], [-3285, -4175],
    [-3035, -3725], [-2910, -3440], [-3225, -3525], [-3355, -3885], [-3575, -4045], [-3890, -3830], [-4270, -4120], [-4615, -4205],
    [-4790, -4410], [-5080, -4580], [-5720, -4685], [-6125, -4870], [-6560, -5160], [8955, -5160], [8955, -4800]]
  - [[1690, -900], [1690, -520], [1575, -205], [1750, -145], [1720, 60], [1560, 230], [1445, 410], [1010, 405], [935, 500], [705, 520],
    [515, 360], [255, 315], [-325, 350], [-1150, 260], [-1455, -60], [-1545, -130], [-1980, -175], [-2225, -320], [-2210, -520],
    [-2125, -740], [-1775, -770], [-1455, -935], [-845, -940], [-555, -1050], [-325, -1005], [-240, -1030], [-310, -1255], [80, -1400],
    [775, -1290], [1415, -1135]]
  - [[-5170, -2640], [-4890, -2550], [-5095, -2205], [-5110, -1960], [-5400, -1790], [-5805, -2090], [-5645, -2380], [-5630, -2705],
    [-5225, -2585]]
  - [[8725, -3565], [8550, -3220], [8085, -3235], [7970, -3420], [8315, -3720], [8085, -3830], [8145, -4060], [8605, -4145]]
  - [[-6255, 1365], [-6170, 1100], [-6330, 840], [-6330, 350], [-6125, 175], [-5835, 30], [-5850, 375], [-5965, 480], [-6040, 695],
    [-6025, 930], [-5905, 1380], [-5980, 1595], [-6210, 1520]]
  - [[-6330, 2030], [-6240, 1655], [-5750, 1695], [-5515, 1970], [-5575, 2250], [-5950, 2350], [-6240, 2190]]
  - [[-5545, 2540], [-5445, 2345], [-4905, 2345], [-4080, 2540], [-4675, 2655], [-5110, 2830], [-5460, 2645]]
  - [[-30, 2090], [40, 1885], [225, 1790], [545, 1840], [605, 1970], [575, 2180], [170, 2285]]
  - [[-6210, 2365], [-5860, 2515], [-5835, 2785], [-6110, 2865], [-6300, 2865], [-6340, 2785]]
  - [[-2405, -2500], [-2645, -2495], [-2730, -2160], [-2950, -2235], [-2920, -2800], [-2530, -2655]]
  - [[-2965, -1785], [-3240, -1855], [-3195, -2205], [-2935, -1985], [-2725, -1855]]
  - [[5700, -2045], [5795, -2305], [6025, -2260], [6155, -2160], [6025, -2065]]
  - [[-3195, -2770], [-3255, -2985], [-2985, -2830], [-3050, -2725]]
  - [[-2580, -1900], [-2760, -2060], [-2475, -2000]]
  - [[-5595, 1465], [-5810, 1275], [-5615, 1320]]
  - [[-2890, -2815], [-2875, -2885], [-2690, -2905]]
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
