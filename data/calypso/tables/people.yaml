- id: visible-quirks
  name: Visible Quirks
  entries: [gap in front teeth, unusual eye color, unusual hair color, very tall, very short,
    plump or well-nourished, thin or underfed, extremely average; they must work at it, limping,
    distinctive facial feature, many hair braids, no eye contact, very pale,
    "smells of alcohol, drugs, or another vice", smells clean, smells strongly, black eye,
    light freckles, heavy freckles, clumsy, looks tired, mole, clothes don't fit well,
    clothes very tailored, graceful, intense eyes, distant stare, prominent birthmark,
    prominent scar, disfiguring scar, faint scar, tanned, broken limb, bite or claw mark scar,
    paint or dye on hands, flower or leaves in hair, rubbing back of neck, military bearing,
    openly displays a totem, has a pet, sunburned, paragon of their kind, exemplar of their kind,
    minor tattoo or mark, many tattoos or marks, untreated wound, inappropriate attire, beautiful,
    plain, ugly, mark of special heritage, unnaturally beautiful, unnaturally ugly,
    incredibly charismatic, appealing, disturbing demeanor, repellent,
    immobilizing or slowing injury, minor birthmark, mark of unnatural heritage,
    mark of distasteful heritage, stocky, mismatched clothes, soft hands, innocent, lithe, muscular,
    wiry, athletic, distinctive jewelry, distinctive weapon, distinctive clothes,
    wearing an item of military gear, looks tired, looks shocked, looks surprised, looks terrified,
    carrying a wounded pet, carrying a child, carrying a wounded person,
    carrying too little gear to be prepared for surroundings, chewing on something,
    barely remaining standing, falling unconscious, typical hair color for a group,
    typical eye color for a group, tall for gender, short for gender, robust for gender,
    undersized for gender, physically exceptional, exceptional in an obvious way, paragon of gender,
    very long hair, very short hair, definite case of bed-head, sweating heavily,
    cool and collected, shrewd or piercing gaze, constantly assessing,
    completely covered in tattoos or marks, carrying a dangerous animal, sharpened teeth,
    obvious mutation, royal bearing, haughty or arrogant bearing, delicate hands, obvious power]
  mature: [inappropriate attire, beautiful, unnaturally beautiful, appealing, lithe,
    paragon of gender, definite case of bed-head]

- id: hidden-quirks
  name: Hidden Quirks
  entries: [fond of rhetorical questions, incorrigible gossip, keeps secrets, cusses like a sailor,
    really bad cook, really good cook, taciturn, gestures while talking, physically very friendly,
    stutters, falls in love easily, accent, very perceptive, very unperceptive, chip on shoulder,
    placid temperament, volatile temperament, paranoid, explosive temper, hard to rouse to anger,
    holds grudges, lets bygones be bygones, superstitious, conceited, nods frequently, has a pet,
    carries a totem, pouty, vicious when crossed, mixes up two languages in speech,
    has a soft spot for children, has a soft spot for orphans, can't stand small children,
    hates a common pet type, loves a common pet type, thinks they're superior, down to earth,
    wistful for the past, apprehensive about the future, afraid of change, loves variety, pessimist,
    optimist, pauses frequently when speaking, dry sense of humor, slapstick sense of humor,
    openly prejudiced, rigorously prepared in area of expertise, a very good friend,
    values loyalty above all else, values honor above all else, values family above all else,
    values self above all else, emotionally damaged, emotionally centered, feels at peace,
    feels guilty, bad at small talk, bad at flirtation, bad at negotiation,
    nervous when around object of attraction, easily embarrassed, has no shame, easily distracted,
    single-minded, cannot read or write, unfailingly polite, extremely rude, has a phobia,
    very sophisticated, jaded and cynical, negative, mutation or odd power, prefers to wing it,
    wasn't taught better, was taught better but doesn't care, rejects social mores,
    ignores social mores, upholds social mores, is steered by past event, never looks back,
    fastidious, a taker from or user of people, very self-sacrificing, very selfish, bossy,
    high maintenance, low maintenance, skittish and conflict averse, not easily frightened,
    arrogant, lacks self-confidence, lecherous despite risks, lecherous but discreet,
    lecherous and proud of it, discreetly chaste, overtly prudish, overtly chaste,
    private with personal affairs, boastful, embodies a virtue, embodies a vice, pacifist,
    "will fight anybody, any time", boisterous, "has a chronic, hindering injury or infirmity",
    recklessly brave, "does what they have to do, always"]
  mature: [physically very friendly, falls in love easily, bad at flirtation,
    nervous when around object of attraction, lecherous despite risks, lecherous but discreet,
    lecherous and proud of it, discreetly chaste, overtly prudish, overtly chaste,
    private with personal affairs]

- id: emotion
  name: Emotion
  entries: [miserliness, envy, jealousy, love, hate, optimistic, addicted, apathetic, ecstatic,
    loving, lustful, trusting, admiring, submissive, apprehensive, fearful, terrified, obsessed,
    surprised, amazed, disapproving, pensive, sad, vengeful, remorseful, bored, jealous, spiteful,
    vigilant, annoyed, bitter, protective, aggressive, interested, anticipating, contemptuous,
    interest, curiosity, attraction, desire, admiration, surprise, amusement, alarm, panic,
    generous, disgust, revulsion, indifference, familiarity, comfort, hope, fear, gratitude,
    humility, pride, charity, sympathy, avarice, greed, thankfulness, joy, elation, triumph,
    jubilation, patience, anger, rage, sorrow, grief, frustration, disappointment]
  mature: [love, loving, lustful, submissive, obsessed, attraction, desire]

- id: target
  name: Target
  entries: [chaos, order, right, wrong, skill, secrets, status, power, food, freedom, sex, love,
    change, status quo, death, alcohol, danger, honor, pain, ghosts, the divine, wealth, duty,
    emotional, struggle, adventure, the physical, tax, family, violence, nearby person,
    far away person, physical struggle, the intellectual, survival, job]
  mature: [sex, love]

- id: degree
  name: Degree
  rows:
    Low: [traces, slight, just a little, weak, mild, ignorable]
    High: [overwhelming, great, quite a bit, strong, driving, nearly consuming]

- id: motives
  name: Motives
  entries: [consume out of necessity, scare off interlopers, trade gossip, protect home,
    make a new friend, serve a master, preserve beauty, pass on a curse, maintain silence,
    consume endlessly, seduce to ruin, procreate, lure into a trap, encourage lust, find meaning,
    placate an idol, sacrifice, stop the invaders, preserve life, hoard shiny things,
    indulge an addiction or craving, protect offspring, deceive for gain, gain resources,
    be free of a curse, conquer, watch over a ward, achieve power, explore new places, fall in love,
    avoid passing on a curse, learn about the world, see the world burn, find excitement,
    stir up mischief, deceive for the greater good, secure their safety,
    get revenge for a serious matter, test someone's mettle, test the limits of skill,
    create something of lasting value, to learn for learning's sake, get revenge for a petty slight,
    experience the thrill of the forbidden, seduce for pleasure, seduce for nefarious purposes,
    be entertained, be flattered and praised, seduce to a cause or mission or betrayal,
    seduce away from a cause or mission, prove worthy of an honor, atone for a sin,
    increase weapons, find a companion, find a cause, be the best at something,
    gain ridiculous levels of wealth, obtain someone else's loved one, find a great treasure,
    cuckold or embarrass a rival, be a hero, scout out opportunities, find the truth,
    find true love, destroy out of necessity, bully the weak, live like a tyrant, live like a king,
    stop a greater evil, perform a great deed, perform a masterwork, escape a prison,
    imprison someone, enjoy solitude, avoid others, learn how to socialize, learn a secret,
    perform an appointed duty, subvert an appointed duty, shirk a duty, feel alive,
    ruin someone more powerful, murder, steal from by stealth or trickery,
    take from by force or guile, discredit, break free from, destroy out of malice,
    overthrow a ruler, repair a great wrong, make things right, create something creative,
    rebuild that which is destroyed, mend that which is broken, locate the missing,
    learn news of the outside world, have an intelligent conversation, earn freedom,
    enslave as labor or cannon fodder, encourage love, acquire magic for magic's sake,
    solve a puzzle or anomaly, experience other ways of life, entice to a dangerous task,
    embark on a perilous journey, get someone else to assume the risk, encourage bravery,
    trade for exotic wares]
  mature: [seduce to ruin, procreate, encourage lust, fall in love,
    experience the thrill of the forbidden, seduce for pleasure, seduce for nefarious purposes,
    seduce to a cause or mission or betrayal, seduce away from a cause or mission, find a companion,
    obtain someone else's loved one, cuckold or embarrass a rival, find true love, encourage love]

- id: relationships
  name: Relationships
  entries: [Contact, Friend, Lover, Ex-Lover, Mourned, Spouse, Rival, Enemy, Nemesis, Stalker,
    Mentor, Teacher, Parent]
  mature: [Lover, Ex-Lover, Spouse, Stalker]
