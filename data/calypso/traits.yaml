- id: alien
  name: Alien
  tags: [Strong, Tough, Fast, Alluring, Healer, Regenerate, Sense, Aquatic, Plant, Telekinesis,
    Empathy, Telepathy, Teleport, Clairvoyance, Precognition, Retrocognition, Force Action,
    Force Thought, Force Emotion, Painful, Wild, Blast, Pheromones, Tank]

- id: adventurer
  name: Adventurer
  tags: [Delve, Spot, Henchman, Supplies, Know Monster, Navigate, Quest, Forage, Demand, Customs,
    Pidgin]

- id: all-american
  name: All-American
  tags: [Acrobatic, Athletic, Runner, Camping, Fishing, Hunting, Boy Scout, Quick, Agile, Baseball,
    College Degree, First Aid, "[College Job]", Social Media, Clean-cut, Charming]

- id: animal
  name: Animal
  tags: [Instinct, Wings, Claws, Teeth, Escape, Stalk, Keen Sight, Keen Hearing, Keen Smell, Fur,
    Aquatic, Amphibious, Large, Small, Tiny, Quick, Strong, Tough]

- id: arcane-magic
  name: Arcane Magic
  tags: [Components, Gestures, Ritual, "[Element] Blast", "[Element] Wall", "Summon [Creature]",
    Shield Self, Teleport, Grant Bonus, Illusion, Polymorph Other, Polymorph Self, Animate Dead,
    "[Type of Magic]"]

- id: artist
  name: Artist
  tags: [Creative, Paint, Sketch, Inspire, Communicate, See Beauty, Famous, Sculpt, Fresh Eyes,
    Craft]

- id: athletic-future
  name: Athletic (Future)
  tags: [Run, Parkour, Dodge, Sneak, Acrobatics, Endure, Quick, Swim, Focus, Martial Arts, Zero-Gee,
    Competition]

- id: athletic-modern
  name: Athletic (Modern)
  tags: [Run, Climb, Jump, Dodge, Hide, Sneak, Acrobatics, Endure, Reflexes, Swim, Focus,
    Martial Arts, Competition]

- id: athletic-past
  name: Athletic (Past)
  tags: [Fencing, Acrobatics, Endurance, Stealth, Contortion, Dodge, Reflexes, Run, Climb, Swim,
    Brawl, Spar]

- id: bard
  name: Bard
  tags: [Escape, Sleight of Hand, Perform, Influence, Music, Lore, Healer, Friends, Satire]

- id: bardic-magic
  name: Bardic Magic
  tags: [Terrify, Charm, Debilitate, Curse, Heal, Change Area, Inspire, Shout, Shield,
    Polymorph Self, Illusion, "[Other Class Tag]", Reverse Spell]

- id: biologic-power
  name: Biologic Power
  tags: [Acid, Poison, "[Animal] Shape", Mimicry, Duplicate Human Form, Elasticity, Chameleon,
    Liquid Form, Elemental Form, Gaseous Form, Grow, Shrink, Alter Density, Finesse, "[Weakness]"]

- id: charismatic
  name: Charismatic
  tags: [Beautiful, Lead, Persuade, Cold Read, Negotiate, Seduce, Perform]

- id: charm
  name: Charm
  tags: [Command, Nobles, Servants, Soldiers, Fast Talk, Deception, Seduce, Enchant, Sweet Talk,
    Impress, Persuade]

- id: cleric
  name: Cleric
  tags: [Beseech, Heal, Smite, Banish, Nature, Deity, Herbs, Tough]

- id: clerical-magic
  name: Clerical Magic
  tags: [Ritual, Holy Symbol, Heal Harm, Cure Disease, Cure Poison, Restore Ability, Control Nature,
    Control Weather, Smite, Create Food, Create Water, Bless, Shield Other, Invigorate,
    Reverse Spell, Revive Dead]

- id: clever
  name: Clever
  tags: [Perceptive, Negotiate, Trickery, Beginner's Luck, Trivia, Fast-Talk, Distract,
    Seize Opportunity]

- id: cops-kid
  name: Cop's Kid
  tags: [Good Old Boy, Police, Contacts, Common Man, Criminal, Streetwise, Cop Culture, Moral,
    Honorable, Make 'em Proud]

- id: criminal
  name: Criminal
  tags: [Fast-talk, Sneak, Security, Hold-out, Reflexes, Read Situation, Know Score, Contacts, Gear,
    Escape, Evade, Steal]

- id: cursed
  name: Cursed
  tags: [Taint, Alter Perception, Inflict Pain, Occult Lore, Read Mind, Know Sin, Cause Nightmare,
    Heal, Locate, Sense]

- id: cyborg
  name: Cyborg
  tags: [Headjack, Prosthetic Limb, Fast, Tough, Strong, Numb, Painful, Prosthetic Organ, Blast,
    "Skill Chip ([Type])"]

- id: demon
  name: Demon
  tags: [Read Desires, Seduction, Deception, Bargain, Tempt, See Soul, Inflict Taint, Illusion,
    Manipulate Emotion, Devilishly Attractive, Demagoguery, Fly, Ancient, Enforce Bargain,
    Wrinkle Reality, Control Fire, Nonflammable, Hot-Blooded, Strong, Regenerate]

- id: demon-prince
  name: Demon Prince
  tags: [Command, Etiquette, Demons, Impeccable, Politics, Connections, Educated, History, Hell,
    Vice, Cold Stare, Arrogance, Charm, Unfeeling, Tough, Souls, Punishment, Torture, Cruelty]

- id: elemental-control-power
  name: Elemental Control Power
  tags: [Fire, Air, Water, Ice, Earth, Wind, Electricity, Light, Darkness, Gravity, Magnetic,
    Radiation, Energy, Sound, Nature, Mastery, "[Weakness]"]

- id: expert
  name: Expert
  tags: [Well-Read, Folklore, History, Peer, Research, Talk Shop, "[Field]", "[Profession]",
    "[Specialty]"]

- id: explorer
  name: Explorer
  tags: [Cultures, Pidgin, Spot, Danger Sense, Curiosity, Improvise, Lucky, Leap, Seen It Before]

- id: fae-blood
  name: Fae-blood
  tags: [Seeming, Illusion, Speak Truth, See Truth, Bargain, Wild, Youthful, Faerie]

- id: faerie
  name: Faerie
  tags: [Nature, Magic, Charm, Beguile, Steal Memories, Terrify, Inspire, Enervate, Glamour, Beauty,
    Water, Truth, Bargain]

- id: fbi-agent
  name: FBI Agent
  tags: [Profiler, Crack Shot, Empathetic, Hard to Read, Hard to Rattle, Human Nature, Streetwise,
    Negotiate, Straight-laced, By the Book, Crime, Investigate]

- id: fighter
  name: Fighter
  tags: [Swordplay, Brawl, Hunt, Survive, Know Foe, Strong, Fast, Tough]

- id: framed
  name: Framed
  tags: [Bitter, Fight Dirty, Hardened, Improvise, Served Cold, Know the Score, Betrayal, Reformed,
    Iron Stomach, "Why?", Fugitive, Old Cellmates, Scarred, Tough, Innocent]

- id: future-human
  name: Future Human
  tags: [Use Gadget, Healthy, Assured, Trivia, Savvy, Dabbler, Educated, Civilized, Attractive,
    Fashion, Technophile]

- id: genius
  name: Genius
  tags: [Smart, Plot, Solve, Academia, Science, Study, Entrap]

- id: giantkin
  name: Giantkin
  tags: [Strong, Tough, Large, Booming Voice, Hit Hard, Brawl, Giant Speech, Giant Lore, Giant Kin]

- id: good
  name: Good
  tags: [Friendly, Kind, Do the Right Thing, Honest, Brave, Trustworthy, Determined, Defy Evil,
    Spirited]

- id: heir
  name: Heir
  tags: [Culture, Wealth, Connected, Contacts, Upper Class, Diplomacy, Seduce, Educated]

- id: human
  name: Human
  tags: [Dabbler, Tough, Defy, Customs, Duck, Sturdy, Curious, Indomitable, Legend, Free Will]

- id: humanity
  name: Humanity
  tags: [Will, "[Cause]", "[Love]", Devotion, "[Ideal]", "[Virtue]", Stubborn]

- id: human-magic
  name: Human Magic
  tags: [Alchemy, "[Minor Demon Magic]", "[Minor Fae Magic]", Ritual, Coerce Demon, Coerce Fae,
    Bind Demon, Bind Fae, Scholarship]

- id: investigator
  name: Investigator
  tags: [Determined, Curious, Procedure, Perceptive, Deduction, Interrogate, Profile, Handcuffs,
    Guns]

- id: jewel-thief
  name: Jewel Thief
  tags: [Sneak, Dextrous, Locks, Perceptive, Traps, Appraise, Break and Enter, Case the Joint,
    Fast-Talk, Second-Story Man, Sense, Lucky]
  spellings: {Dexterous: Dextrous}

- id: knight
  name: Knight
  tags: ["[Virtue]", Prowess, Riding, Chivalry, Honor, Joust, Armor, Horses, Tactics, Religion]

- id: lord
  name: Lord
  tags: [Fief, Serfs, Heraldry, Management, Farming, Trade, Negotiate, Lead, Mete Justice,
    Oathholder]

- id: low-magic
  name: Low Magic
  tags: [Spirit Bargain, Ritual, Spark Fire, Sway Mind, Sway Heart, Speak Truth, Demand Answer,
    See Truth, Bar Path, Call Creature]

- id: mage
  name: Mage
  tags: [Lore, Bargain, Communicate, Evade, Research, Peers, Solve Puzzle, Decipher Text]

- id: mentalist
  name: Mentalist
  tags: [Cold Read, Human Nature, Trick, Sleight of Hand, Cozen, Predict Future, Dazzle, Scam, Lie,
    Detect Lies, Exploit Weakness, Plan]

- id: meta-power
  name: Meta Power
  tags: [Self-Duplication, Absorb Powers, Negate Powers, Manipulate Luck, Illusion, Pocket Space,
    Chaos, Order, "[Weakness]"]

- id: modern-human
  name: Modern Human
  tags: [Use Gadget, Healthy, Assured, Trivia, Savvy, Dabbler, Educated, Civilized, Attractive,
    Fashion]

- id: monster
  name: Monster
  tags: [Strong, Tough, Fast, Blood, Undead, Bestial, Mesmerize, Transform Self,
    Dangerously Attractive, At Night, Fangs, Claws, Night Vision, Moonlight, Regenerate, Unnatural,
    Wealthy, Drain, Tempt, Bargain, Hunt, Berserk, Seduce, Know Prey, Blast, Alluring]

- id: nature
  name: Nature
  tags: [Transform, Weather, Forage, Survive, Hunt, Flora, Fauna]

- id: nimble
  name: Nimble
  tags: [Fast, Stealthy, Pilfer, Swordplay, Climb, Acrobatics, Evade]

- id: non-human
  name: Non-Human
  tags: [Aquatic, Fast, Strong, Tough, Beautiful, Wise, Smart, Long-lived, Half-sized, Huge,
    Keen Senses, "[Elemental]", Magic, Unholy, Holy, Customs, Darkness, Change Self, Mimic, Fly,
    Petrify, Enchant]

- id: off-worlder
  name: Off-Worlder
  tags: [Zero-Gee, High Gravity, Tough, Pioneer, Guns, Barter, Loyal, Hard, Mine, Scavenge, Farm]

- id: old-money-scion
  name: Old Money Scion
  tags: [Wealth, Contacts, "Do You Know Who I Am?", Old Money, Founding Family, Servants,
    Upper Class, Educated, Arrogant, Wild Past, Brat Pack]

- id: physical-power
  name: Physical Power
  tags: [Strong, Fast, Tough, Agile, Healing, Sight, Hearing, Smell, Taste, Touch, Sense Danger,
    Longevity, Regeneration, Intelligence, Talent, "[Weakness]"]

- id: pilot
  name: Pilot
  tags: [Reflexes, If It Has Wings, Navigate, Go Fast, Seduce, Evasive, Cocky, Fighter, Aim]

- id: professional
  name: Professional
  tags: ["[Profession]", Bureaucracy, Protocol, Etiquette, Fashion, Multi-Task, Plan, Network]

- id: psychic
  name: Psychic
  tags: [Sense, Medium, Exorcise, Empathy, Telepathy, Telekinesis, Psychometry, Visions, Pain,
    Focus]

- id: psychic-power
  name: Psychic Power
  tags: [Telekinesis, Telepathy, Mind Control, Manipulate, Mind Reading, Mind Blast,
    Manifest Weapon, Locate, Force Field, Psychometry, Clairvoyance, Prophecy,
    Manipulate Probability, Invisibility, Prodigy, "[Weakness]"]

- id: purity
  name: Purity
  tags: [Innocence, Naivete, Idealism, "[Ideal]"]

- id: resources
  name: Resources
  tags: [Wealth, Company, Employees, Data, Powerful Computer, State of the Art Lab,
    Occult Bookstore, Inherited Cache, Family, Government, Law Enforcement, Military, Hobby Group,
    Scientists, Academia]

- id: secret-identity
  name: Secret Identity
  tags: [Mild-Mannered, Feisty, Clumsy, Competent, "[Profession]", Wealthy, Ordinary, Dilettante,
    Playboy, A Face in the Crowd, Bystander, Coincidence, Privileged Class, Teenager, Harmless,
    Reclusive, Evil]

- id: scientist
  name: Scientist
  tags: [Precise, "[Field]", "[Specialty]", Peer, Academia, Lecture, Teach, Research, Experiment]

- id: shapeshifter
  name: Shapeshifter
  tags: [Humanoid Shape, Disguise, Blend In, Gills, Wings, Much Smaller, Much Larger,
    Borrow Memories, Imitate]

- id: social
  name: Social
  tags: [Small Talk, Fast Talk, Interrogate, Empathize, Music, Perform, Cold Read, Charm, Persuade,
    Sense]

- id: soldier
  name: Soldier
  tags: [Martial Arts, Sword, Guns, Defy, Explosives, Hunt, Survive, Know Prey, Rules, Strong, Fast,
    Tough]

- id: specialist
  name: Specialist
  tags: [Doctor, Science, Mechanic, Engineer, Tinker, Computers, Guns, Brilliant, Insight, Research,
    Talk Shop]

- id: stranger-in-a-strange-land
  name: Stranger In a Strange Land
  tags: [Curious, Perceptive, Exotic, Outsider, Sophisticated, Savoir-faire, Pidgin, Customs]

- id: strong
  name: Strong
  tags: [Strong, Haul, Lift, Swordplay, Brawl, Force, Athletic]

- id: tactician
  name: Tactician
  tags: [Sharp, Observant, Spot Weakness, Negotiate, Trickery, Plan Ahead, Tactics, Shrewd]

- id: tempter
  name: Tempter
  tags: [Seduce, Promise, Cozen, Persuade, Demand, See Heart, Illusion, Veil Truth, Tempt]

- id: thief
  name: Thief
  tags: [Fast-talk, Stealthy, Security, Fast, Know Score, Contacts, Pilfer, Escape]

- id: tough
  name: Tough
  tags: [Tough, Endure, Brawl, Iron Will, Hard, Athletic, Defy]

- id: transportation-power
  name: Transportation Power
  tags: [Teleporting, Climbing, Swimming, Flying, Jumping, Phasing, Tunneling, Running, Short Range,
    Long Range, Fast, "[Weakness]"]

- id: unreal
  name: Unreal
  tags: [Seeming, Perceptive, In Tune, Faded, Hears Voices, Visions, Clairvoyant, Psychometry,
    Auras, Steal Life, Steal Dreams, See Dreams, Inspire Mortal]

- id: upper-class
  name: Upper Class
  tags: [Carouse, Connected, Cultured, Seduction, Wealth, Winning Smile, Charm, Entitled, Cozen,
    Trendsetter, Healthy, Favors, Privilege]

- id: vampire
  name: Vampire
  tags: [Blood, Undead, Strong, Tough, Fast, Mesmerize, Dangerously Attractive, Fast Healing,
    Mostly Only Wood Hurts Me, Night-vision, Dominate, Gaseous Form, Fascinating, Alluring,
    Lift a Car, Regeneration, Ancient, Unnatural, Creepy, Relic, Old-Fashioned, Wealthy]

- id: warped
  name: Warped
  tags: [Mutation, Deformity, Handicap, Tentacle, "[Animal] Shape", Repellant, Cause Bad Luck,
    Strong, Tough, Shield, Blast, Read Minds, Hex, Terrify, Enthrall, Poison,
    Beacon for Aberrations]
  spellings: {Repellent: Repellant}

- id: warrior
  name: Warrior
  tags: [Martial Arts, Sword, Guns, Defy, Challenge, Hunt, Survive, Know Prey, Iron Will, Strong,
    Fast, Tough]

- id: wise
  name: Wise
  tags: [Wise, Know Heart, Empathy, Read Situation, Scheme, Tempt, Counsel]

- id: witch
  name: Witch
  tags: [Hex, Bind, Magic, Herbs, Ward, Lure, Sanctify, Transform, Heal, Knowing, Erotic, Sacrifice,
    Ritual]

- id: witch-breaker
  name: Witch-breaker
  tags: [Defy Magic, Defy Evil, Iron Will, Hunt, Ambush, Occult Lore, Know Signs, Sense Evil,
    Danger Sense]

- id: wizard
  name: Wizard
  tags: [Wisdom, Trickery, Lore, Dabble, Chemistry, Explosives, Prophecy, Staff]
