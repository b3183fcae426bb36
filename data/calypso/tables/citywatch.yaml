- id: citywatch/person
  name: "Citywatch: Person"
  entries: [reporter, noble, agent, sidekick, boss, photographer, friend, rival, hunter, love,
    crush, scientist, doctor, physicist, astronaut, alien, cultist, hired muscle]
  mature: [love, crush]
  minor: [sidekick]

- id: citywatch/place
  name: "Citywatch: Place"
  entries: [aircraft, concert, altar, museum, dream, memory, castle, sewer, alien planet, jungle,
    warehouse, boardroom, rooftop, on a call, my day job, fighting, prison cell, gala]

- id: citywatch/problem
  name: "Citywatch: Problem"
  entries: [police, kidnapping, giant robot, hostages, murder, trap, a rival, aliens, a bomb,
    more thugs, a challenge, a raid, my nemesis, hallucinations, accident, a crime, my other life,
    emergency]

- id: citywatch/premise
  name: "Citywatch: Premise"
  entries: [adventure, redemption, mystery, crime, revenge, fame]

- id: citywatch/struggle
  name: "Citywatch: Struggle"
  entries: [my life-long dream, family pressures, unrequited love, juggling two lives,
    my social life, making ends meet]
  mature: [unrequited love]

- id: citywatch/power-source
  name: "Citywatch: Power Source"
  entries: [scientific, alien, mutation, parentage, magic, unknown]

- id: citywatch/start-condition
  name: "Citywatch: Starting Condition"
  entries: [depressed, bored, anxious, brooding, bold, shy]

- id: citywatch/powers-first-showed
  name: "Citywatch: How Powers First Showed"
  entries: [was near death, hurt someone else, reach a milestone age, have a mysterious encounter,
    find an artifact, try something I've never tried before]
