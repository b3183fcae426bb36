- id: the-sword-and-the-rose/people
  name: "The Sword & The Rose: People"
  entries: [knight, squire, serf, farmer, lord, lady, hermit, witch, seer, faerie, druid, priest,
    healer, barmaid, beast, criminal, prisoner, wanderer]
  minor: [squire]

- id: the-sword-and-the-rose/quests
  name: "The Sword & The Rose: Quests"
  rows:
    Target: [grail, beast, criminal, truce, wooing, magic]
    Danger: [temptation, harm, retaliation, love, broken oath, loss of face]
    Goal: [love, prestige, restoration, wealth, duty fulfilled, freedom]
  mature: [wooing, temptation, love]

- id: the-sword-and-the-rose/premise
  name: "The Sword & The Rose: Premise"
  entries: [wrongs to right, duty, romance, tests of mettle, honor, worthy foes]
  mature: [romance]

- id: the-sword-and-the-rose/hero
  name: "The Sword & The Rose: Hero"
  entries: [at loose ends, hunting, grieving, exiled, hunted, without memory]

- id: the-sword-and-the-rose/start-condition
  name: "The Sword & The Rose: Starting Condition"
  entries: [angry, cold, lost, hungry, tempted, wounded]

- id: the-sword-and-the-rose/opening
  name: "The Sword & The Rose: Opening"
  entries: [standing before the king, in durance vile, wandering lost, approaching the court,
    within sight of the city's gates, preparing to charge]

- id: the-sword-and-the-rose/reason
  name: "The Sword & The Rose: Reason"
  entries: [fought, loved, rebelled, strayed, witnessed, sinned]
  mature: [loved, strayed]
