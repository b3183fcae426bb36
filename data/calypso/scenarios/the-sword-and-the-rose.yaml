- id: the-sword-and-the-rose
  name: The Sword & The Rose
  pitch: Knights and quests. Oaths have power here.
  agenda:
    - Put hard questions to yourself.
    - Steep your hero in the legends of chivalry.
    - Let play decide how it ends.
  principles:
    - Truth conquers all, and a vow or a bargain is itself a spell.
    - Cheer for your hero, and make them earn it.
    - No one and nothing is too precious to lose.
    - Invent the world as you need it.
    - Stay true to the story, even where it stings.
  given_names: [Aldous, Bertrand, Clarisse, Elaine, Gareth, Isolde, Lionel, Maud, Osric, Perrin,
    Rosamund, Tybalt, Ysolt, Edric]
  family_names: [of Ashmere, the Bold, de Corvane, of the Fells, the Grey, of Highgarth, the
    Landless, de Montclair, of Rosemoor, the True]
  traits: [athletic-past, bard, bardic-magic, fae-blood, giantkin, knight, lord, low-magic,
    purity, tempter, witch-breaker, wizard]
  keys: [betrayal, courtly-love, half-breed, long-lost-love, vice, virtue]
  secrets: [candle, dedication, fae-upbringing, loves-elation, prodigy, purity]
  required_traits:
    - [knight]
  people_table: the-sword-and-the-rose/people
  prompts:
    - {id: hero, ask: "How do you stand in the world?", table: the-sword-and-the-rose/hero, reads: "I am {}."}
  openings:
    - id: beginning
      passages:
        - text: You ride the realm, seeking {premise}. Now you are {opening}, and {start}, all because you {reason}.
        - text: Your quest is {quest}. It will be hard and perilous, and it will show what you are worth.
        - text: Then {person} steps in, and it gets tangled.
        - {label: Their Move, text: "{move}"}
      slots:
        premise: {label: What you seek, table: the-sword-and-the-rose/premise}
        opening: {label: Where you are, table: the-sword-and-the-rose/opening}
        start: {label: How you start, table: the-sword-and-the-rose/start-condition, condition: true}
        reason: {label: Why, table: the-sword-and-the-rose/reason, say: {witnessed: saw too much}}
        quest:
          label: The quest
          table: the-sword-and-the-rose/quests
          reads: to {Target}, at the risk of {Danger}, for the sake of {Goal}
          say: {grail: find a grail, beast: hunt a beast, criminal: catch a criminal, truce: make a truce,
            wooing: win a heart, magic: face a magic, broken oath: a broken oath, loss of face: disgrace}
        person: {label: The person, table: the-sword-and-the-rose/people, reads: "a/an {}"}
        move: {label: The Move, table: dramatic-moves}
