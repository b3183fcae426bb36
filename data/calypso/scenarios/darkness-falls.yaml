- id: darkness-falls
  name: Darkness Falls
  pitch: Small-town horror. Something here is very wrong.
  agenda:
    - Put hard questions to yourself.
    - Surround your hero with dark, so that the light shows.
    - Let play decide how it ends.
  principles:
    - Set the everyday right beside the horrible and strange.
    - Cheer for your hero, and make them earn it.
    - No one and nothing is too precious to lose.
    - Invent the world as you need it.
    - Stay true to the story, even where it stings.
  given_names: [Abel, Beth, Caleb, Dana, Edie, Frank, Grace, Harlan, Iris, June, Lyle, Mara, Nell,
    Owen, Ruth, Silas]
  family_names: [Voss, Pike, Harrow, Coyle, Dunmore, Ames, Blackwood, Finch, Garrity, Lowell,
    Marsh, Teague]
  traits: [athletic-modern, clever, cursed, expert, fbi-agent, framed, good, investigator,
    humanity, psychic, resources, social, warped]
  keys: [answer, committed, redemption, skeptic, believer, vice]
  secrets: [callous-angel, cursed, occult-immunity, sanity, toughness, warped]
  bonus_secrets: [sanity]
  ingrained: 3
  ingrained_table: darkness-falls/ingrained-conditions
  people_table: darkness-falls/people
  prompts:
    - {id: hero, ask: "Who are you?", table: darkness-falls/hero, reads: "I am {}."}
  openings:
    - id: beginning
      passages:
        - text: >-
            Darkness Falls looks asleep, but it is hiding {premise}. You come to town after {arrival},
            in search of {looking-for}. You are {start}.
        - text: Something is wrong here ({oddity}), and someone gets hurt. It is {person}.
        - text: You could leave. But you came for a reason, and they need you. So, perhaps, does the town.
        - {label: Then the stakes change, text: "{move}"}
        - {label: With an odd touch, text: "{odd-touch}"}
      slots:
        premise: {label: What the town hides, table: darkness-falls/premise}
        arrival: {label: How you arrive, table: darkness-falls/arrival}
        start: {label: How you start, table: darkness-falls/start-condition, condition: true}
        looking-for: {label: What you look for, table: darkness-falls/looking-for}
        oddity: {label: The oddity, table: darkness-falls/oddities}
        person:
          label: Who is hurt
          table: darkness-falls/people
          reads: a/an {Type}, who is {Role} and {Kin}
          say: {authority: official, owner: shop owner, bully: a bully, victim: a victim, outcast: an outcast,
            abettor: an accomplice, source: the source of it, info: in the know, child: somebody's child,
            rival: somebody's rival, spouse: somebody's spouse, cousin: somebody's cousin,
            mentor: somebody's mentor, drifter: a drifter}
        move: {label: The Move, table: dramatic-moves}
        odd-touch: {label: The odd touch, table: darkness-falls/oddities}
