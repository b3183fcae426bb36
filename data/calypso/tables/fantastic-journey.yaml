- id: fantastic-journey/person
  name: "Fantastic Journey: Person"
  rows:
    Who: [farmer, crafter, youth, elder, noble, wanderer]
    Mien: [lost, desperate, afraid, angry, bored, outraged]
    Goal: [attack, covet, hide, owe, revolt, steal]
  minor: [youth]

- id: fantastic-journey/place
  name: "Fantastic Journey: Place"
  rows:
    Place: [hamlet, town, farmstead, camp, mine, ruin]
    Look: [wet, cold, poor, broken, busy, haunted]
    People: [surly, afraid, quiet, cheery, few, none]

- id: fantastic-journey/problem
  name: "Fantastic Journey: Problem"
  entries: [bad water, feud, plague, famine, curse, scarcity, spirits, mutation, rivalry, bandits,
    killer, fight, territory dispute, hidden monster, secret lovers, monster clan, bad weather,
    fell magic]
  mature: [secret lovers]

- id: fantastic-journey/premise
  name: "Fantastic Journey: Premise"
  entries: [adventure, sanctuary, redemption, answers, power, treasure]

- id: fantastic-journey/hero
  name: "Fantastic Journey: Hero"
  entries: [at loose ends, hunting, grieving, exiled, hunted, without memory]

- id: fantastic-journey/start-condition
  name: "Fantastic Journey: Starting Condition"
  entries: [angry, cold, lost, hungry, tempted, wounded]

- id: fantastic-journey/yesterday
  name: "Fantastic Journey: Yesterday"
  entries: [on the farm, in a prison, in a palace, on the streets, in a magical land,
    offered a bargain]

- id: fantastic-journey/encounter
  name: "Fantastic Journey: Encounter"
  entries: [accused, bribed, made an offer, begged for help, insulted, attacked]
