- id: secrets-and-shadows
  name: Secrets & Shadows
  pitch: Paranormal romance. Danger, and a tempting stranger.
  mature: true
  agenda:
    - Put hard questions to yourself.
    - Keep your hero on edge, and keep the twists coming.
    - Let play decide how it ends.
  principles:
    - Desire is in every scene, and everyone wants a piece of your hero.
    - Your hero is special. Revel in that, and test it.
    - No one and nothing is too precious to lose.
    - Invent the world as you need it.
    - Stay true to the story, even where it stings.
  given_names: [Aria, Blair, Cass, Delphine, Eden, Faye, Gideon, Ivy, Jude, Lux, Morgan, Noor,
    Rowan, Sloane, Theo, Vivian]
  family_names: [Ashby, Bellamy, Crane, Devereux, Frost, Hale, Lacroix, Moreau, Nightingale,
    Quinn, Rook, Sinclair]
  traits: [artist, athletic-modern, clever, expert, faerie, good, investigator, modern-human,
    monster, professional, psychic, scientist, social, warrior, witch]
  keys: [conflicted-lover, dependent, do-gooder, hot-mess, stubbornly-mundane, untamed]
  secrets: [hidden-potential, hollywood-ugly, irresistible, supernatural, supernatural-gift,
    toughness]
  required_traits:
    - [modern-human]
  ingrained_table: secrets-and-shadows/ingrained-conditions-1
  people_table: secrets-and-shadows/actor
  prompts:
    - {id: hero, ask: "How is your life going?", table: secrets-and-shadows/hero, reads: "I {}."}
  openings:
    - id: beginning
      passages:
        - text: You would rather not be at {place}. You are here {reason}, and you are {start}.
        - text: >-
            You meet {stranger}. Someone {meeting}. In a world full of danger, this stranger promises
            {premise}.
        - text: Then {then}. It turns out that you are {turns-out}, and whoever has you will win.
        - {label: The world strikes, text: "{move}"}
        - {label: The stranger's way, text: "{manner}"}
      slots:
        place:
          label: The place
          table: secrets-and-shadows/place
          reads: this {Air} {Place}, for {Type}
          say: {trapped: booby-trapped, debut: a debut, charity: a charity event, masquerade: a masquerade,
            crime: a crime, surprise: a surprise}
        reason:
          label: Why you came
          table: secrets-and-shadows/reason
          say: {accidentally: by accident}
        start: {label: How you start, table: secrets-and-shadows/start-condition, condition: true}
        stranger:
          label: The stranger
          table: secrets-and-shadows/actor
          reads: a/an {Power}, a/an {Style} at heart, who wants {Goal}
        meeting: {label: The meeting, table: secrets-and-shadows/meeting}
        premise: {label: The promise, table: secrets-and-shadows/premise}
        then:
          label: What happens next
          table: secrets-and-shadows/then
          say: {someone tries to kill me: someone tries to kill you, I get lost: you get lost,
            someone tries to kill him: someone tries to kill the stranger,
            I discover a hidden power: you discover a hidden power, evil recognizes me: evil knows your face}
        turns-out: {label: What you turn out to be, table: secrets-and-shadows/turns-out}
        move: {label: The Move, table: dramatic-moves}
        manner: {label: The stranger's way, table: secrets-and-shadows/ingrained-conditions-2}
