- id: the-sword-and-the-rose/people
  say: {knight: a knight, squire: a young squire, serf: a serf, farmer: a farmer,
    lord: the lord of a great house, lady: a highborn lady, hermit: a hermit, witch: a witch,
    seer: a seer, faerie: one of the fair folk, druid: a druid, priest: a priest, healer: a healer,
    barmaid: a barmaid, beast: a beast that walks and talks like a person, criminal: an outlaw,
    prisoner: an escaped prisoner, wanderer: a wanderer}
  names:
    lord: [Bertrand de Corvane, Osric of Highgarth, Lionel de Montclair, Aldous of Ashmere]
    lady: [Clarisse de Montclair, Isolde of Rosemoor, Rosamund de Corvane, Elaine of Ashmere]
    barmaid: [Molly, Joan, Tibby, Bess]
    serf: [Wat, Hob, Agnes, Edda]
    farmer: [Piers, Alys, Col, Marta]
    beast: [Grimbold, Tatterhide, Old Bristle, Rookwing]
    faerie: [Thistledown, Mab's Herald, Sloe, Wick]

- id: the-sword-and-the-rose/quests # Your quest is…
  reads: to {Target}, {Goal}. Be warned that {Danger}
  rows:
    Target: {grail: find a lost grail, beast: hunt down a beast, criminal: bring a villain to justice,
      truce: make a truce between old enemies, wooing: win a proud heart, magic: break an enchantment}
    Danger:
      temptation: you will be sorely tempted on the way
      harm: you may not come through it unhurt
      retaliation: someone is sure to seek revenge for it
      love: you may lose your heart on the way
      broken oath: you may have to break an oath to do it
      loss of face: it may end in public disgrace
    Goal: {love: all for the sake of love, prestige: for the renown that it will bring,
      restoration: so that the realm can be restored, wealth: for a rich reward,
      duty fulfilled: because duty demands it, freedom: as the price of your freedom}

- id: the-sword-and-the-rose/premise # You ride in search of…
  say: {wrongs to right: wrongs to right, duty: a duty worthy of you, romance: romance,
    tests of mettle: a test of your mettle, honor: honor, worthy foes: worthy foes}

- id: the-sword-and-the-rose/hero # I am…
  say: {at loose ends: at loose ends, hunting: hunting someone, grieving: in mourning,
    exiled: an exile, hunted: being hunted, without memory: missing most of my memories}

- id: the-sword-and-the-rose/start-condition # You are…
  say: {angry: angry, cold: cold to the bone, lost: lost in doubt, hungry: hungry,
    tempted: beset by temptation, wounded: wounded}

- id: the-sword-and-the-rose/opening # You are…
  say: {standing before the king: standing before the king, in durance vile: chained in a dungeon,
    wandering lost: wandering far from any road, approaching the court: approaching the royal court,
    within sight of the city's gates: within sight of the city gates,
    preparing to charge: lowering your lance for the charge}

- id: the-sword-and-the-rose/reason # …because you
  say: {fought: fought when you should have held back, loved: loved where you should not have,
    rebelled: rebelled against your liege, strayed: strayed from your vows,
    witnessed: witnessed something terrible, sinned: committed a grave sin}
