- id: starfarer/genre
  name: "Starfarer: Genre"
  entries: [apocalyptic, gothic, dystopian, cyberpunk, dying earth, military, steampunk,
    time travel, colonization, space opera, social, mundane, post-apocalyptic, science fantasy,
    romance, mystery, Western, spy]
  mature: [romance]

- id: starfarer/habitat
  name: "Starfarer: Habitat"
  entries: [megacity, alien zoo, arcology, cyberspace, domed city, floating city, ice planet,
    asteroid, pirate haven, cloud city, moon, theme park, jungle planet, space station,
    underground city, desert planet, pleasure planet, artificial world]
  mature: [pleasure planet]

- id: starfarer/ship
  name: "Starfarer: Ship"
  rows:
    Look: [beat up, pristine, sleek, practical, rickety, alien]
    Plus: [fast, tough, long-range, stocked, agile, roomy]
    Perk: [sentient, cloak, turbo, enigma, inhabited, secret]

- id: starfarer/enigma
  name: "Starfarer: Enigma"
  rows:
    Where: [ruins, high place, colony, transport, person, ruins dig]
    Danger: [guarded, in stasis, coveted, attacked, minions, activated]
    Function: [rewrite, warn, empower, alter, absorb, devour]

- id: starfarer/people
  name: "Starfarer: People"
  entries: [android, cyborg, robot, replicant, mind being, scientist, space pirate, supersoldier,
    wingman, fish, dinosaur, alien, hive mind, mutant, shapeshifter, clone, symbiont, superhuman]

- id: starfarer/themes
  name: "Starfarer: Themes"
  entries: [cloning, alteration, artificial, biohacking, military, language, growing, dimensions,
    evolution, shrinking, catastrophe, human fears, singularity, humanity, identity, alien contact,
    creation, transhumanism, isolation, parallels, philosophy, governance, religion, sexuality,
    physics, AI, alienation, life extension, memory, mind swap, end of humanity,
    destiny of humanity, end of the universe, return to civilization, collective consciousness,
    the nature of reality]
  mature: [sexuality]

- id: starfarer/premise
  name: "Starfarer: Premise"
  entries: [adventure, refuge, mystery, revenge, power, wealth]

- id: starfarer/hero
  name: "Starfarer: Hero"
  entries: [a war hero, secretly gifted, an orphan, the Chosen One, the sole survivor,
    the lost heir]

- id: starfarer/predicament
  name: "Starfarer: Predicament"
  entries: [in debt, unjustly exiled, an outlaw, on the run, barely staying afloat, on the hunt]

- id: starfarer/start-condition
  name: "Starfarer: Starting Condition"
  entries: [angry, afraid, lost, hungry, tempted, wounded]

- id: starfarer/opening
  name: "Starfarer: Opening"
  entries: [crash land, hit the bar, don't think I'm alone, wake up way off course,
    arrive at the meet, find the wreckage]

- id: starfarer/it-is
  name: "Starfarer: What It Really Is"
  entries: [a double-cross, not what it looks like, dangerous, a trap or setup, a secret,
    a crime in progress]

- id: starfarer/someone-is
  name: "Starfarer: Someone's Plight"
  entries: [in cold sleep, kidnapped, betrayed, mindwiped, set up, called out]
