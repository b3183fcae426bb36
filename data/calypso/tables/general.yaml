- id: ingrained-conditions
  name: Ingrained Conditions
  entries: [adrift, green, phobia, clumsy, aggressive, impatient, untrusting, ruthless, blunt,
    reckless, lonely, sheltered, bottled up, alienated, owed, cashiered, stubborn, arrogant, sickly,
    glib, wound up, cold, beaten, naive, dedicated, impulsive, vengeful, anxious, fighting self,
    trusting, betrayed, easily tempted, noncommittal, protective, self-destructive, easy-going]

- id: scene-keywords
  name: Scene Keywords
  entries: [attack, resist, future, agent, secret, revenge, distance, anger, supplies, power,
    desire, choice, phobia, ice, lust, dirt, machinery, water, love, betrayal, honor, duty, mistake,
    debt, fire, air, death, time, self, history, laugh, obsess, pride, pain, malice, plot]
  mature: [desire, lust, love]

- id: dramatic-moves
  name: Dramatic Moves
  entries: ["Things turn awkward, dire or risky for you or someone else.",
    "A weak point comes to light, or an old mistake catches up with you.",
    "You run into a threat you did not see coming.",
    "You see signs of pain ahead, or a blow you were warned of lands.",
    "Something lures or goads you into reacting.", "Something or someone is taken from you.",
    "One of your own Traits, Conditions or Secrets becomes a liability.",
    "Something that you did backfires on you.", "You glimpse trouble unfolding somewhere else.",
    "You meet an intriguing person who has plans of their own.",
    "You find a catch, or a new side, to your equipment or talents.",
    "You face a steep price, or a decision with no good answer."]

- id: complications
  name: Complications
  entries: ["You get hurt.", "Something costs you time.",
    "Word of something you wanted kept quiet reaches another person.",
    "A serious flaw of yours gets in the way.",
    "Someone turns a great strength of yours to their advantage.",
    "Someone walks in on you red-handed.", "The wrong eyes turn your way.",
    "You end up in a tight spot.", "Something gets away from you and runs wild.",
    "Something you are using fails and will not work again.",
    "You are mocked, or your shortcomings are laid bare.", "You come across as a fool.",
    "Your body pays for it, and you gain a Condition.", "A strong feeling takes hold of you.",
    "Your emotional defenses come down.", "You are left open to bodily harm.",
    "You learn a thing you were happier not knowing.",
    "It comes out how someone really feels about you.",
    "An old trauma resurfaces and holds you back.", "A deed from long ago catches up with you.",
    "You lose a lot of ground on a distant ambition.",
    "A hope or comforting belief that you treasured falls apart.",
    "A person you want kept safe is about to get hurt.", "You rise or fall in someone's opinion.",
    "You stand to spoil or lose something you treasure in yourself.",
    "Yesterday's actions catch up with you.", "A weak spot of yours is about to be exposed.",
    "Something you have been hiding is about to come out.",
    "Your surroundings become more hostile.", "You have no choice but to bend your principles.",
    "You find a way forward blocked.", "An immediate aim slips out of your reach for good.",
    "Something near you gets broken.", "You can no longer keep a grip on things.",
    "You are blinded, knocked out or impaired in some similar way.", "Something nobody saw coming."]
  expands: {"Something nobody saw coming.": [dramatic-moves, scene-keywords, scene-keywords]}

- id: harm-track
  name: Harm Track
  entries: [grazed, bruised, wounded, injured, badly injured, broken, dying]

- id: beginning/condition
  name: "Beginning: Starting Condition"
  entries: [angry, hurt, lost, hungry, cornered, compromised]

- id: beginning/being
  name: "Beginning: What Is Happening to You"
  entries: [chased, stalked, attacked, confronted, seduced, provoked]
  mature: [seduced]

- id: beginning/complication
  name: "Beginning: Complication"
  entries: [attack, duty, conspiracy, theft, romance, war]
  mature: [romance]

- id: beginning/complication-nature
  name: "Beginning: Nature of the Complication"
  entries: [illicit, secret, surprise, pretext, forbidden, world-ending]

- id: why
  name: "Why?"
  entries: [Luck, Skill, Time, Knowledge, Style, Emotion]
