- id: visible-quirks # You notice…
  say:
    gap in front teeth: the gap in their front teeth
    unusual eye color: the unusual color of their eyes
    unusual hair color: the unusual color of their hair
    very tall: how very tall they are
    very short: how very short they are
    plump or well-nourished: how plump and well fed they look
    thin or underfed: how thin and underfed they look
    extremely average; they must work at it: how carefully average they look
    limping: their limp
    distinctive facial feature: their magnificent nose
    many hair braids: how many braids they wear
    no eye contact: that they never meet your eye
    very pale: how very pale they are
    smells of alcohol, drugs, or another vice: the smell of drink that hangs about them
    smells clean: their clean smell of soap
    smells strongly: how strongly they smell
    black eye: their black eye
    light freckles: their light dusting of freckles
    heavy freckles: how freckled they are
    clumsy: how clumsy they are
    looks tired: how tired they look
    mole: the mole on their cheek
    clothes don't fit well: how badly their clothes fit
    clothes very tailored: their finely tailored clothes
    graceful: how gracefully they move
    intense eyes: their intense eyes
    distant stare: their distant stare
    prominent birthmark: the large birthmark on their face
    prominent scar: the long scar along their jaw
    disfiguring scar: the scar that has disfigured their face
    faint scar: the faint scar above their eye
    tanned: their deep tan
    broken limb: the splint on their broken arm
    bite or claw mark scar: the claw-mark scar on their arm
    paint or dye on hands: the dye that stains their hands
    flower or leaves in hair: the flower tucked into their hair
    rubbing back of neck: how they keep rubbing the back of their neck
    military bearing: their military bearing
    openly displays a totem: the totem that they wear for all to see
    has a pet: the pet that follows at their heels
    sunburned: their sunburn
    paragon of their kind: that they look like the very best of their kind
    exemplar of their kind: how typical of their kind they are
    minor tattoo or mark: the small tattoo on their wrist
    many tattoos or marks: their many tattoos
    untreated wound: the wound that they have left untreated
    inappropriate attire: how unsuitably they are dressed
    beautiful: how beautiful they are
    plain: their plain face
    ugly: their ugly face
    mark of special heritage: the mark of a rare bloodline on their brow
    unnaturally beautiful: their unnatural beauty
    unnaturally ugly: their unnatural ugliness
    incredibly charismatic: how every head turns when they speak
    appealing: how appealing they are
    disturbing demeanor: something disturbing in their manner
    repellent: how people shrink away from them
    immobilizing or slowing injury: the injury that slows their every step
    minor birthmark: the small birthmark on their neck
    mark of unnatural heritage: some sign that their ancestry is not quite natural
    mark of distasteful heritage: the crest of a hated family on their sleeve
    stocky: their stocky build
    mismatched clothes: their mismatched clothes
    soft hands: their soft hands
    innocent: their air of innocence
    lithe: their lithe figure
    muscular: their heavy muscles
    wiry: their wiry frame
    athletic: their athletic build
    distinctive jewelry: the remarkable ring that they wear
    distinctive weapon: the remarkable weapon that they carry
    distinctive clothes: their outlandish clothes
    wearing an item of military gear: the soldier's coat that they wear
    looks shocked: the shock on their face
    looks surprised: their look of surprise
    looks terrified: the terror in their eyes
    carrying a wounded pet: the wounded pet in their arms
    carrying a child: the baby in their arms
    carrying a wounded person: the wounded person whom they are carrying
    carrying too little gear to be prepared for surroundings: how badly equipped they are for this place
    chewing on something: that they are chewing on something
    barely remaining standing: that they can barely stand
    falling unconscious: how close to fainting they look
    typical hair color for a group: that their hair marks them as a local
    typical eye color for a group: that their eyes mark them as a local
    tall for gender: that they are taller than you would expect
    short for gender: that they are shorter than you would expect
    robust for gender: that they are sturdier than you would expect
    undersized for gender: that they are slighter than you would expect
    physically exceptional: their extraordinary physique
    exceptional in an obvious way: how they stand out from everyone around them
    paragon of gender: their storybook good looks
    very long hair: the hair that falls to their waist
    very short hair: their close-cropped hair
    definite case of bed-head: their sleep-tousled hair
    sweating heavily: how heavily they are sweating
    cool and collected: how cool and collected they look
    shrewd or piercing gaze: their shrewd gaze
    constantly assessing: how they size up everything in sight
    completely covered in tattoos or marks: that every inch of them is tattooed
    carrying a dangerous animal: the venomous snake that they carry
    sharpened teeth: their sharpened teeth
    obvious mutation: the extra finger on each of their hands
    royal bearing: their royal bearing
    haughty or arrogant bearing: their haughty air
    delicate hands: their delicate hands
    obvious power: the power that they plainly hold

- id: hidden-quirks # Later you learn…
  say:
    fond of rhetorical questions: how fond they are of rhetorical questions
    incorrigible gossip: that they are an incurable gossip
    keeps secrets: how well they keep a secret
    cusses like a sailor: that they swear like a sailor
    really bad cook: that they are a dreadful cook
    really good cook: that they are a wonderful cook
    taciturn: how seldom they speak
    gestures while talking: that they cannot talk without waving their hands
    physically very friendly: how free they are with hugs and kisses
    stutters: that they stutter when they are nervous
    falls in love easily: how easily they fall in love
    accent: that they have never lost the accent of their birthplace
    very perceptive: how little escapes them
    very unperceptive: how much passes them by
    chip on shoulder: that they have a chip on their shoulder
    placid temperament: how placid they are
    volatile temperament: how quickly their moods swing
    paranoid: that they suspect everyone of plotting against them
    explosive temper: that they have an explosive temper
    hard to rouse to anger: how hard it is to make them angry
    holds grudges: how long they can hold a grudge
    lets bygones be bygones: how readily they forgive
    superstitious: how superstitious they are
    conceited: how conceited they are
    nods frequently: that they nod along to everything, whether or not they agree
    has a pet: that they keep a pet
    carries a totem: that they carry a totem hidden in their clothes
    pouty: how they sulk when they do not get their way
    vicious when crossed: how vicious they become when crossed
    mixes up two languages in speech: that they slip between two languages without noticing
    has a soft spot for children: that they have a soft spot for small children
    has a soft spot for orphans: that they have a soft spot for orphans
    can't stand small children: that they cannot stand small children
    hates a common pet type: that they loathe dogs
    loves a common pet type: that they dote on cats
    thinks they're superior: that they think themselves better than everyone else
    down to earth: how down to earth they are
    wistful for the past: how much they miss the old days
    apprehensive about the future: how they worry about what is to come
    afraid of change: how much any change frightens them
    loves variety: that they hate to do the same thing twice
    pessimist: that they always expect the worst
    optimist: that they always expect the best
    pauses frequently when speaking: that they weigh every word before they say it
    dry sense of humor: that they have a dry sense of humor
    slapstick sense of humor: that nothing amuses them like a pratfall
    openly prejudiced: that they are prejudiced and see no reason to hide it
    rigorously prepared in area of expertise: how thoroughly they know their own subject
    a very good friend: what a good friend they can be
    values loyalty above all else: that they prize loyalty above everything
    values honor above all else: that they prize honor above everything
    values family above all else: that their family comes before everything
    values self above all else: that they always put themselves first
    emotionally damaged: how deeply they have been hurt
    emotionally centered: how steady they are inside
    feels at peace: that they are at peace with themselves
    feels guilty: that they carry a heavy guilt
    bad at small talk: that they are hopeless at small talk
    bad at flirtation: that they are hopeless at flirting
    bad at negotiation: that they are hopeless at bargaining
    nervous when around object of attraction: how tongue-tied they get around anyone they fancy
    easily embarrassed: how easily they are embarrassed
    has no shame: that they have no shame at all
    easily distracted: how easily they are distracted
    single-minded: how single-minded they are
    cannot read or write: that they cannot read or write
    unfailingly polite: that nothing can shake their good manners
    extremely rude: how very rude they can be
    has a phobia: that one everyday thing fills them with dread
    very sophisticated: how refined their tastes are
    jaded and cynical: how jaded and cynical they are
    negative: that they find fault with everything
    mutation or odd power: that they have a strange power
    prefers to wing it: that they never make a plan
    wasn't taught better: that nobody ever taught them how to behave
    was taught better but doesn't care: that they know how to behave and choose not to
    rejects social mores: that they defy convention on principle
    ignores social mores: that they pay no attention to convention
    upholds social mores: how strictly they hold to convention
    is steered by past event: that a single event in their past still steers all that they do
    never looks back: that they never look back
    fastidious: how fastidious they are
    a taker from or user of people: how they use the people around them
    very self-sacrificing: how much they will give up for others
    very selfish: how selfish they are
    bossy: how bossy they are
    high maintenance: how much looking after they expect
    low maintenance: how little they ask of anyone
    skittish and conflict averse: that they will do anything to avoid a quarrel
    not easily frightened: how hard they are to frighten
    arrogant: how arrogant they are
    lacks self-confidence: how little faith they have in themselves
    lecherous despite risks: that they chase new lovers whatever the risk
    lecherous but discreet: that they keep a discreet string of lovers
    lecherous and proud of it: that they boast of their many conquests
    discreetly chaste: that they are quietly celibate
    overtly prudish: what a prude they are
    overtly chaste: that they have taken a public vow of chastity
    private with personal affairs: how closely they guard their private life
    boastful: how much they boast
    embodies a virtue: that they are the very picture of one virtue
    embodies a vice: that one vice rules their life
    pacifist: that they will not raise a hand against anyone
    will fight anybody, any time: that they will fight anybody at any time
    boisterous: how boisterous they can be
    has a chronic, hindering injury or infirmity: that an old ailment troubles them every day
    recklessly brave: how recklessly brave they are
    does what they have to do, always: that they always do what has to be done

- id: emotion # A trace of…
  say: {miserliness: possessiveness, envy: envy, jealousy: jealousy, love: love, hate: hatred,
    optimistic: optimism, addicted: longing, apathetic: weariness, ecstatic: delight, loving: tenderness,
    lustful: lust, trusting: trust, admiring: admiration, submissive: deference,
    apprehensive: apprehension, fearful: dread, terrified: terror, obsessed: fascination,
    surprised: astonishment, amazed: amazement, disapproving: disapproval, pensive: melancholy,
    sad: sadness, vengeful: resentment, remorseful: remorse, bored: boredom, jealous: jealousy,
    spiteful: spite, vigilant: wariness, annoyed: annoyance, bitter: bitterness,
    protective: protectiveness, aggressive: hostility, interested: interest, anticipating: anticipation,
    contemptuous: contempt, interest: interest, curiosity: curiosity, attraction: attraction,
    desire: desire, admiration: admiration, surprise: surprise, amusement: amusement, alarm: alarm,
    panic: panic, generous: goodwill, disgust: disgust, revulsion: revulsion,
    indifference: coldness, familiarity: fondness, comfort: comfort, hope: hope, fear: fear,
    gratitude: gratitude, humility: humility, pride: pride, charity: kindliness, sympathy: sympathy,
    avarice: avarice, greed: greed, thankfulness: thankfulness, joy: joy, elation: elation,
    triumph: triumph, jubilation: jubilation, patience: tolerance, anger: anger, rage: rage,
    sorrow: sorrow, grief: grief, frustration: frustration, disappointment: disappointment}

- id: target # At the thought of…
  say: {chaos: chaos, order: law and order, right: doing the right thing, wrong: wrongdoing,
    skill: real skill, secrets: secrets, status: rank and status, power: power, food: food,
    freedom: freedom, sex: sex, love: romance, change: change, status quo: the status quo,
    death: death, alcohol: strong drink, danger: danger, honor: honor, pain: pain, ghosts: ghosts,
    the divine: the divine, wealth: wealth, duty: their duty, emotional: emotional outbursts,
    struggle: hardship, adventure: adventure, the physical: hard physical work, tax: taxes,
    family: their family, violence: violence, nearby person: a certain neighbor,
    far away person: an old friend far away, physical struggle: fighting, the intellectual: book learning,
    survival: having survived, job: their work}

- id: degree # …fear
  rows:
    Low: {traces: a trace of, slight: a slight touch of, just a little: just a little,
      weak: a flicker of, mild: mild, ignorable: the merest hint of}
    High: {overwhelming: overwhelming, great: great, quite a bit: quite a bit of,
      strong: a strong surge of, driving: deep, nearly consuming: almost overpowering}

- id: motives # They want…
  say:
    consume out of necessity: to get enough to eat
    scare off interlopers: to scare off outsiders
    trade gossip: to hear and pass on all the gossip
    protect home: to protect their home
    make a new friend: to make a new friend
    serve a master: to serve a master well
    preserve beauty: to save something beautiful
    pass on a curse: to pass a curse on to someone else
    maintain silence: to keep something from being spoken of
    consume endlessly: to feed a hunger that never ends
    seduce to ruin: to seduce someone to their ruin
    procreate: to have children
    lure into a trap: to lure someone into a trap
    encourage lust: to stir up lust in others
    find meaning: to find some meaning in life
    placate an idol: to appease an idol
    sacrifice: to offer up a sacrifice
    stop the invaders: to stop an invasion
    preserve life: to save lives
    hoard shiny things: to hoard shiny things
    indulge an addiction or craving: to satisfy a craving
    protect offspring: to protect the children of their family
    deceive for gain: to profit from a lie
    gain resources: to lay in money and supplies
    be free of a curse: to be rid of a curse
    conquer: to conquer all who stand against them
    watch over a ward: to watch over someone in their care
    achieve power: to rise to power
    explore new places: to explore new places
    fall in love: to fall in love
    avoid passing on a curse: to keep their curse from spreading
    learn about the world: to learn about the world
    see the world burn: to see the world burn
    find excitement: to find some excitement
    stir up mischief: to stir up mischief
    deceive for the greater good: to keep up a lie for the greater good
    secure their safety: to be safe at last
    get revenge for a serious matter: to avenge a terrible wrong
    test someone's mettle: to find out what someone is made of
    test the limits of skill: to test the limits of their skill
    create something of lasting value: to make something that will last
    to learn for learning's sake: to learn for the joy of learning
    get revenge for a petty slight: to get even for a petty slight
    experience the thrill of the forbidden: to taste the thrill of the forbidden
    seduce for pleasure: to seduce someone for the pleasure of it
    seduce for nefarious purposes: to seduce someone as part of a wicked plan
    be entertained: to be entertained
    be flattered and praised: to be flattered and praised
    seduce to a cause or mission or betrayal: to seduce someone into changing sides
    seduce away from a cause or mission: to seduce someone away from their mission
    prove worthy of an honor: to prove worthy of an honor
    atone for a sin: to atone for a sin
    increase weapons: to get hold of more weapons
    find a companion: to find someone to share their life with
    find a cause: to find a cause worth serving
    be the best at something: to be the best at what they do
    gain ridiculous levels of wealth: to become absurdly rich
    obtain someone else's loved one: to steal another's beloved
    find a great treasure: to find a great treasure
    cuckold or embarrass a rival: to humiliate a rival in love
    be a hero: to be a hero
    scout out opportunities: to spot the next opportunity first
    find the truth: to find out the truth
    find true love: to find true love
    destroy out of necessity: to destroy something that must not be left standing
    bully the weak: to push weaker people around
    live like a tyrant: to be obeyed and feared
    live like a king: to live in royal luxury
    stop a greater evil: to stop a greater evil
    perform a great deed: to do one great deed
    perform a masterwork: to create a masterwork
    escape a prison: to escape a life that has become a prison
    imprison someone: to see someone locked away
    enjoy solitude: to enjoy some solitude
    avoid others: to keep well away from other people
    learn how to socialize: to learn how to get along with people
    learn a secret: to learn a certain secret
    perform an appointed duty: to carry out the duty that they were given
    subvert an appointed duty: to twist their orders to their own ends
    shirk a duty: to get out of a duty
    feel alive: to feel truly alive
    ruin someone more powerful: to bring down someone more powerful
    murder: to commit a murder
    steal from by stealth or trickery: to steal something without being caught
    take from by force or guile: to take what someone else has by any means
    discredit: to destroy someone's good name
    break free from: to break free of someone's hold
    destroy out of malice: to wreck something out of pure malice
    overthrow a ruler: to overthrow whoever is in charge
    repair a great wrong: to repair a great wrong
    make things right: to make things right
    create something creative: to make something that nobody has made before
    rebuild that which is destroyed: to rebuild what was destroyed
    mend that which is broken: to mend what is broken
    locate the missing: to find someone who has gone missing
    learn news of the outside world: to hear news of the outside world
    have an intelligent conversation: to have one intelligent conversation
    earn freedom: to earn their freedom
    enslave as labor or cannon fodder: to force others to work and die for them
    encourage love: to bring two lovers together
    acquire magic for magic's sake: to collect magic for its own sake
    solve a puzzle or anomaly: to solve a puzzle that has baffled everyone
    experience other ways of life: to try other ways of living
    entice to a dangerous task: to talk someone into a dangerous task
    embark on a perilous journey: to set out on a perilous journey
    get someone else to assume the risk: to get someone else to take their risks for them
    encourage bravery: to make others brave
    trade for exotic wares: to trade for rare goods from far away
