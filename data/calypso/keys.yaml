- id: adventurous
  name: Adventurous
  title: The Key of the Adventurous
  hit: try something you have never tried before
  buyoff: turn down a new experience
  about: "Anything unfamiliar draws you in, be it a place, a person or a pastime."

- id: anagape
  name: Anagape
  title: The Key of Anagape
  hit: "try to grasp what love is or to feel it, even through someone else"
  buyoff: "abandon love for good, or become able to love again"
  about: "Love is beyond your heart and your understanding, although a memory of it may linger."
  mature: true

- id: answer
  name: Answer
  title: The Key of the Answer
  hit: "crack a mystery, or dig up a truth that someone wanted buried"
  buyoff: leave a secret undisturbed

- id: anti-hero
  name: Anti-Hero
  title: The Key of the Anti-Hero
  hit: "help people who never know, give no thanks or object to how you did it"
  buyoff: let a chance to do such thankless work go by
  about: "If a job is necessary, no price will stop you from doing it."

- id: balance
  name: Balance
  title: The Key of Balance
  hit: work to keep opposing forces in balance
  buyoff: give yourself wholly to one side

- id: believer
  name: Believer
  title: The Key of the Believer
  hit: put something down to the supernatural with hardly a thought for ordinary causes
  buyoff: wave away a supernatural event without a second look

- id: betrayal
  name: Betrayal
  title: The Key of Betrayal
  hit: stay loyal when you have a chance to betray someone
  buyoff: turn on a person who has put their faith in you
  about: "Fate has cast you as a traitor to those who believe in you, and you are fighting it."

- id: blood
  name: Blood
  title: The Key of the Blood
  hit: feed when caution or good sense says to hold back
  buyoff: leave your life as a night creature behind
  about: "You thirst for blood, the only thing that keeps your unnatural body going."

- id: chaos
  name: Chaos
  title: The Key of Chaos
  hit: "defy the law, convention or those in charge when going along would be safer"
  buyoff: pay a price for sticking to the rules

- id: committed
  name: Committed
  title: The Key of the Committed
  hit: defend or look after the thing you hold dearest
  buyoff: give up the thing you hold dearest
  about: "One thing matters more to you than everything else."
  blank: "What do you value most?"
  suggest: [my family, my ship, my home town, my faith, my crew, my good name]

- id: conflicted-lover
  name: Conflicted Lover
  title: The Key of the Conflicted Lover
  hit: leave a would-be lover unsure of where they stand with you
  buyoff: tell them plainly how you feel
  blank: "Who wants to be with you?"
  suggest: [an old friend, a rival, a colleague, a charming stranger, my sworn protector,
    a former enemy]
  mature: true

- id: courtly-love
  name: Courtly Love
  title: The Key of Courtly Love
  hit: live by the code of courtly love
  buyoff: "renounce your beloved, or become lovers in fact"
  about: "Your beloved is forever out of reach, and your devotion is spotless."
  blank: "Whom do you love from afar?"
  suggest: [the queen, the king, a fellow knight, a faerie noble, an enemy general, a foreign envoy]
  mature: true

- id: daredevil
  name: Daredevil
  title: The Key of the Daredevil
  hit: run a needless risk
  buyoff: choose the cautious way

- id: deal
  name: Deal
  title: The Key of the Deal
  hit: "close a bargain, or trade things of worth"
  buyoff: walk away from a favorable bargain

- id: dependent
  name: Dependent
  title: The Key of the Dependent
  hit: put your safety or happiness entirely in another person's hands
  buyoff: deal with a problem on your own
  blank: "Whom do you rely on?"
  suggest: [my mentor, my best friend, a wealthy patron, my bodyguard, my captain,
    a mysterious benefactor]

- id: do-gooder
  name: Do-Gooder
  title: The Key of the Do-Gooder
  hit: take extra trouble to do what is right
  buyoff: take extra trouble to do what is wrong

- id: evil
  name: Evil
  title: The Key of Evil
  hit: act wickedly from wicked motives
  buyoff: make a heavy sacrifice to do good

- id: fool
  name: Fool
  title: The Key of the Fool
  hit: give a believable performance as your lesser self
  buyoff: let someone who cares see past the act
  about: >-
    In everyday life you pass for someone far more useless than you are, far less principled, or
    both.

- id: former-hotshot
  name: Former Hotshot
  title: The Key of the Former Hotshot
  hit: overcome a problem without relying on physical prowess
  buyoff: "make peace with your new place, or get your old edge back"
  about: >-
    Once the team's rising star, you must now get by on talents that have nothing to do with your
    body.

- id: goal
  name: Goal
  title: The Key of the Goal
  hit: work toward your goal
  buyoff: "reach your goal, abandon it or turn it down"
  about: "You have set your sights on one thing, and it will take a long time to reach."
  blank: "What is your goal?"
  suggest: [clear my name, find my missing sibling, lift the curse, win back my birthright,
    pay off my debt, bring down a tyrant]

- id: good
  name: Good
  title: The Key of Good
  hit: act kindly or justly from honest motives
  buyoff: knowingly do evil because it profits you

- id: good-guy
  name: Good Guy
  title: The Key of the Good Guy
  hit: pay a price for doing what is right
  buyoff: do wrong because it profits you

- id: half-breed
  name: Half-Breed
  title: The Key of the Half-Breed
  hit: find that your ancestry makes trouble for you or matters to the scene
  buyoff: consent to one side of your nature being destroyed
  about: "Only one side of your ancestry is human."

- id: hot-mess
  name: Hot Mess
  title: The Key of the Hot Mess
  hit: make a fool of yourself
  buyoff: keep your composure at a moment that matters

- id: impulsive
  name: Impulsive
  title: The Key of the Impulsive
  hit: follow your gut or a sudden whim
  buyoff: "think a plan through, then stick to it"

- id: innocent-bystander
  name: Innocent Bystander
  title: The Key of the Innocent Bystander
  hit: "put up with injury, shame or bother to keep them safe or in the dark about you"
  buyoff: "lose them, or allow them to leave your life"
  about: >-
    A person dear to you is fascinated by your masked self and never stops to think of the danger.
  blank: "Who keeps getting too close?"
  suggest: [a nosy reporter, my best friend, my roommate, a devoted fan, my favorite aunt,
    a dogged detective]

- id: law
  name: Law
  title: The Key of Law
  hit: obey or enforce the law when there is an easier way
  buyoff: ignore the law because it profits you

- id: long-lost-love
  name: Long-Lost Love
  title: The Key of the Long-Lost Love
  hit: "seek your lost love, give something up for them, or have them used against you"
  buyoff: stop holding on to your lost love
  about: "Someone once had your heart, and now they are gone."
  blank: "Whom did you lose?"
  suggest: [my betrothed, a sailor lost at sea, an exiled noble, a knight taken by the fae,
    my partner in crime, a soldier who never came home]
  mature: true

- id: lost-home
  name: Lost Home
  title: The Key of the Lost Home
  hit: "have your past intrude on your present life, or come closer to finding a way back"
  buyoff: settle into a new life and stop looking back
  about: "You cannot return to the place you came from, and perhaps you never will."

- id: most-wanted
  name: Most Wanted
  title: The Key of the Most Wanted
  hit: "slip past your pursuers, or show them up"
  buyoff: "defeat your pursuers, go over to their side or meet their demands"
  about: "You are hunted by someone who means to kill you, cut you open or bend you to their will."
  blank: "Who is after you?"
  suggest: [a government agency, a being from the stars, a crime family, a secret laboratory,
    a fanatical cult, my old team]

- id: protector
  name: Protector
  title: The Key of the Protector
  hit: step in to help or defend another person
  buyoff: say nothing while someone is bullied
  about: "Having been exploited yourself, you will pay any price to spare others the same."

- id: real
  name: Real
  title: The Key of the Real
  hit: "anchor yourself with something earthly, such as a meal, a drink or an evening of TV"
  buyoff: "cross over completely, into either the Real or the Unreal"
  about: "The further you slip into Unreality, the more you hunger for contact with the Real."

- id: redemption
  name: Redemption
  title: The Key of Redemption
  hit: "fight your inner darkness when yielding is easier, or be troubled by your grim past"
  buyoff: fall back into your old ways with a dreadful act
  about: "People once had good reason to dread you, but you have since reformed."

- id: reluctant-monster
  name: Reluctant Monster
  title: The Key of the Reluctant Monster
  hit: give yourself over to your monstrous side
  buyoff: "make peace with what you are now, or be rid of it"
  about: "Your monstrous side disgusts you, yet it never stops calling."

- id: ruthless
  name: Ruthless
  title: The Key of the Ruthless
  hit: "take the necessary step, whatever the price"
  buyoff: show that some methods are wrong however good the result

- id: secret-identity
  name: Secret Identity
  title: The Key of the Secret Identity
  hit: keep your cover from being exposed
  buyoff: let the world know that both of you are one person
  about: "A great deal depends on nobody learning who you really are."

- id: skeptic
  name: Skeptic
  title: The Key of the Skeptic
  hit: explain away the supernatural with an ordinary cause
  buyoff: believe in something supernatural without questioning it

- id: stranger
  name: Stranger
  title: The Key of the Stranger
  hit: benefit or suffer from being an outsider
  buyoff: pick up one of the local customs
  about: "You are far from home, and the locals are as wary of you as they are curious."

- id: stubbornly-mundane
  name: Stubbornly Mundane
  title: The Key of the Stubbornly Mundane
  hit: "cling to ordinary life, or refuse to admit the supernatural, even in danger"
  buyoff: come to terms with the world as it now is

- id: tarnished-hero
  name: Tarnished Hero
  title: The Key of the Tarnished Hero
  hit: "act out of pride, loneliness or honor, and keep quiet about it"
  buyoff: "allow an innocent to be hurt, let villains win unopposed, or justify your actions"
  about: >-
    Your faults make you hide what you are: a solitary seeker of truth, with pride and a code.

- id: treasure
  name: Treasure
  title: The Key of Treasure
  hit: spend the riches your adventures have brought you
  buyoff: walk away from loot

- id: unfettered
  name: Unfettered
  title: The Key of the Unfettered
  hit: dodge anything that would tie you down
  buyoff: make a commitment

- id: untamed
  name: Untamed
  title: The Key of the Untamed
  hit: stand firm when told to yield
  buyoff: bow to someone

- id: unwilling-superhero
  name: Unwilling Superhero
  title: The Key of the Unwilling Superhero
  hit: do things the hard way so as not to use your powers
  buyoff: welcome your powers as part of you
  about: "You would gladly be rid of both the heroics and the powers."

- id: vice
  name: Vice
  title: The Key of Vice
  hit: give in to your vice
  buyoff: vow to be done with your vice
  about: "One failing has a hold on you, either a deadly sin or something of your own devising."
  blank: "Which vice?"
  suggest: [pride, greed, lust, envy, gluttony, wrath, sloth]

- id: virtue
  name: Virtue
  title: The Key of Virtue
  hit: stay true to your virtue
  buyoff: give in to a vice that runs against your virtue
  about: "One ideal guides you, either a traditional virtue or something of your own devising."
  blank: "Which virtue?"
  suggest: [humility, charity, chastity, kindness, temperance, patience, diligence]
