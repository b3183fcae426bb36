# Results that contradict or merely repeat each other. When one of `these` meets one of `those` in
# a scene, a person or a rolled hero, the later is rolled again. A player may still pick both.

# Keys, Tags and Conditions
- {id: good-evil, these: [Good, Good Guy, Do-Gooder, Virtue, Protector], those: [Evil, Ruthless]}
- {id: law-chaos, these: [Law, Order, Balance], those: [Chaos, Unfettered, Untamed]}
- {id: vice-virtue, these: [Vice], those: [Virtue]}
- {id: belief, these: [Skeptic, Stubbornly Mundane], those: [Believer]}
- {id: ties, these: [Committed, Dependent], those: [Unfettered, Untamed, noncommittal, commitment shy]}
- {id: love-or-none, these: [Anagape], those: [Conflicted Lover, Courtly Love, Long-Lost Love]}
- {id: size, these: [Large, Huge], those: [Small, Tiny, Half-sized]}
- {id: holiness, these: [Holy, angelic], those: [Unholy, devilish]}
- {id: mild-or-feisty, these: [Mild-Mannered, Harmless], those: [Feisty, Evil]}
- {id: clumsy-or-deft, these: [clumsy], those: [Competent, deft, Dextrous, Agile, Nimble]}
- {id: plain-or-rich, these: [Ordinary, A Face in the Crowd, Reclusive], those: [Playboy]}
- {id: temper, these: [hot-headed, impulsive, reckless, foolhardy], those: [level-headed, methodical, perfectionist]}
- {id: reserve, these: [reserved], those: [spirited, provocative, passionate, hot-headed]}
- {id: trust, these: [trusting, naive, bad judge of character], those: [untrusting, suspicious]}
- {id: ease, these: [easy-going], those: [wound up, anxious, impatient, aggressive, vengeful]}
- {id: nerve, these: [timid, shy, self-conscious, anxious], those: [bold, overconfident, confident, foolhardy, reckless]}
- {id: resolve, these: [dedicated, stubborn, decisive], those: [noncommittal, adrift, evasive]}
- {id: tact, these: [blunt, insensitive], those: [glib, perceptive]}
- {id: experience, these: [green, sheltered, innocent], those: [experienced, ruthless, cashiered]}
- {id: strength, these: [weakling, scrawny, sickly], those: [Strong, Tough]}
- {id: pride, these: [arrogant, proud], those: [beaten, timid]}

# Openings and scenes
- {id: two-attacks, these: [attacked], those: [attack, fight]}
- {id: two-romances, these: [seduced], those: [romance]}
- {id: cornered-chase, these: [cornered], those: [chased, stalked]}
- {id: plainly-wrong, these: [conspiracy, theft, attack], those: [illicit, forbidden]}
- {id: plainly-secret, these: [conspiracy], those: [secret]}
- {id: unlawful-duty, these: [duty], those: [surprise]}
- id: no-room
  these: [aircraft, sewer, boardroom, prison cell, altar]
  those: [giant robot]
- id: far-from-town
  these: [alien planet, jungle, aircraft]
  those: [police, a raid, kidnapping, more thugs]
- {id: two-rivals, these: [rival], those: [a rival, my nemesis]}
- {id: two-aliens, these: [alien], those: [aliens]}
- {id: two-thugs, these: [hired muscle], those: [more thugs]}
- {id: bored-in-action, these: [bored], those: [fighting, alien planet, begged for help, attacked]}
- id: unseen-by-the-blind
  these: [blind]
  those: [a long drive, a pleading letter, stigmata, shadows, bad dream, hostile folk, odd taboo, handprint,
    lights, hallucination, vicious illusion, maggots, spiders]
- id: empty-streets
  these: [deserted]
  those: [hostile folk, odd taboo, dead body, demagogue, bullies, vicious illusion]
- {id: two-smells, these: [odd scent], those: [smells]}
- {id: too-young-for-it, these: [kid, ingenue], those: [mentor, rival, drifter]}
- {id: gentle-bully, these: [ingenue], those: [bully]}
- {id: settled-drifter, these: [drifter], those: [authority]}
- {id: busy-and-empty, these: [busy], those: [few, quiet, ruin, plague, famine]}
- {id: ruined-ruin, these: [ruin], those: [broken, poor]}
- {id: weather-twice, these: [wet], those: [bad weather]}
- {id: frightened-bully, these: [afraid], those: [attack, insulted]}
- {id: alley-event, these: [alley], those: [debut, charity, stuffy, work]}
- {id: work-twice, these: [work], those: [because of work]}
- {id: lost-twice, these: [lost], those: [I get lost, wandering lost, wake up way off course]}
- {id: power-twice, these: [I discover a hidden power], those: [secretly powerful, ripe with potential, uses powers]}
- {id: vengeance-twice, these: [vengeance], those: [seeking vengeance]}
- {id: innocent-schemer, these: [innocent, boy scout], those: [schemer, sex, vengeance, monster]}
- {id: lost-on-arrival, these: [lost], those: [arrive at the meet]}
- {id: no-ground, these: [cyberspace], those: [crash land, find the wreckage, hungry, wounded]}
- {id: rickety-and-tough, these: [rickety], those: [tough]}
- {id: betrayal-twice, these: [a double-cross, a trap or setup], those: [betrayed, set up]}
- {id: mystery-twice, these: [loved], those: [wooing]}
- {id: tempted-twice, these: [tempted], those: [temptation]}

# People
- id: no-hair-or-skin
  these: [robot, fish, dinosaur, beast]
  those: [unusual hair color, many hair braids, flower or leaves in hair, typical hair color for a group,
    very long hair, very short hair, definite case of bed-head, light freckles, heavy freckles, mole, tanned,
    sunburned, very pale, sweating heavily, soft hands, delicate hands, distinctive facial feature,
    prominent birthmark, minor birthmark, black eye, minor tattoo or mark, many tattoos or marks,
    completely covered in tattoos or marks, typical eye color for a group, paragon of gender]
- id: machine
  these: [robot, android]
  those: [plump or well-nourished, thin or underfed, muscular, lithe, broken limb, obvious mutation,
    gap in front teeth, "smells of alcohol, drugs, or another vice", mark of special heritage, chewing on something,
    mark of unnatural heritage, falling unconscious, consume out of necessity, procreate, cannot read or write,
    untreated wound, family, values family above all else, protect offspring, food, alcohol]
- id: young
  these: [kid, ingenue, youth, sidekick, squire]
  those: ["smells of alcohol, drugs, or another vice", alcohol, tax, military bearing, many tattoos or marks,
    completely covered in tattoos or marks, wistful for the past, indulge an addiction or craving,
    embodies a vice, carrying a wounded person, has a soft spot for children]
- id: schooled
  these: [teacher, scholar, scientist, physicist, doctor, reporter, astronaut, authority, agent, investigator, boss]
  those: [cannot read or write]
- {id: lowborn, these: [serf, hermit, prisoner], those: [clothes very tailored, plump or well-nourished]}
- id: calm-or-afraid
  these: [cool and collected, not easily frightened, recklessly brave, emotionally centered, feels at peace]
  those: [looks terrified, afraid, desperate, lost, terrified, panic]
- id: calm-or-angry
  these: [cool and collected, placid temperament, hard to rouse to anger, feels at peace, unfailingly polite,
    skittish and conflict averse, pacifist, lets bygones be bygones]
  those: [angry, outraged, attack, rage, vengeful, vengeance, bully, bully the weak, murder,
    get revenge for a petty slight, get revenge for a serious matter, see the world burn, destroy out of malice]
- {id: fighter-at-peace, these: [pacifist], those: [warrior, supersoldier, hired muscle, knight, distinctive weapon, increase weapons, conquer]}
- {id: bored-and-shaken, these: [bored], those: [looks terrified, looks shocked, looks surprised]}
- {id: totem-twice, these: [openly displays a totem], those: [carries a totem]}
- {id: pet-twice, these: [carrying a wounded pet], those: [has a pet]}
- {id: haughty-twice, these: [haughty or arrogant bearing], those: [arrogant, conceited, thinks they're superior]}
- {id: sharp-or-dull, these: [constantly assessing, shrewd or piercing gaze], those: [very unperceptive, very perceptive]}
- id: mild-extremes
  these: [mild, ignorable, just a little]
  those: [ecstatic, terrified, panic, elation, jubilation, rage, revulsion, obsessed, triumph]
- id: fierce-calm
  these: [driving, strong, nearly consuming, overwhelming, weak, slight]
  those: [apathetic, indifference, patience, familiarity, comfort, humility, bored, submissive, trusting, miserliness]
- id: desire-for-the-wrong-thing
  these: [lustful, attraction, desire, loving, love, addicted]
  those: [family, tax, ghosts, death, violence, pain, wrong, job, duty, order, right, status quo, honor, chaos]
- {id: sex-and-family, these: [sex], those: [family]}
- id: nothing-to-covet
  these: [miserliness, avarice, greed, envy, jealousy, jealous]
  those: [chaos, order, right, wrong, change, status quo, death, danger, pain, ghosts, duty, struggle,
    the physical, violence, physical struggle, survival, emotional, job, the divine]
- id: not-for-a-harm
  these: [trusting, charity, generous, protective, patience, gratitude, thankfulness, sympathy, humility]
  those: [chaos, wrong, danger, pain, violence, physical struggle, alcohol, food, tax, death, sex]
- id: warmth-for-a-harm
  these: [hope, optimistic, comfort, familiarity, admiring, admiration, pride, triumph, joy, jubilation, elation,
    ecstatic, submissive]
  those: [pain, death, wrong, tax, ghosts]
- id: nobody-to-feel-it-for
  these: [sympathy, patience, charity, generous, vengeful, spiteful, trusting, submissive, surprised, surprise]
  those: [secrets, order, right, skill, status, power, food, freedom, change, status quo, honor, wealth, duty,
    struggle, adventure, the physical, the intellectual, survival, job]
