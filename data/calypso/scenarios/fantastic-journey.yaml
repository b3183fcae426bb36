- id: fantastic-journey
  name: Fantastic Journey
  pitch: Wandering fantasy. Every road has its troubles.
  agenda:
    - Put hard questions to yourself.
    - Give your hero marvels, and hard choices.
    - Let play decide how it ends.
  principles:
    - Your hero is the stranger to whom everyone brings their troubles.
    - Cheer for your hero, and make them earn it.
    - No one and nothing is too precious to lose.
    - Invent the world as you need it.
    - Stay true to the story, even where it stings.
  given_names: [Anwen, Brisa, Corin, Dagna, Eirik, Fenna, Garrow, Hesper, Ilka, Joren, Kestrel,
    Liro, Maeve, Orrin, Senna, Tove]
  family_names: [Ashdown, Farwalker, of the Fens, Greycloak, Holloway, Ironwood, Larkspur, of
    Nowhere, Redfern, Stonebrook, Thistle, Vell]
  traits: [animal, arcane-magic, charismatic, cleric, clerical-magic, fighter, genius, human,
    mage, nature, nimble, non-human, social, stranger-in-a-strange-land, strong, thief, tough,
    wise]
  keys: [adventurous, chaos, evil, good, law, treasure]
  secrets: [animal-companion, candle, focused, magical-training, prodigy, superiority]
  required_traits:
    - [human, non-human]
    - [strong, tough, nimble, wise, genius, charismatic]
  people_table: fantastic-journey/person
  prompts:
    - {id: hero, ask: "Why are you on the road?", table: fantastic-journey/hero, reads: "I am {}."}
  openings:
    - id: beginning
      passages:
        - text: >-
            Only yesterday you were {yesterday}. Now you are on the road, {start}, carrying all that
            you have and hoping for {premise}.
        - text: You reach {place}. The trouble here is {problem}, and you meet {person}.
        - text: You are {encounter}. Then comes {second-person}, and it all gets tangled.
        - {label: Their Move, text: "{move}"}
      slots:
        yesterday: {label: Yesterday, table: fantastic-journey/yesterday}
        start: {label: How you start, table: fantastic-journey/start-condition, condition: true}
        premise: {label: What you hope for, table: fantastic-journey/premise}
        place:
          label: The place
          table: fantastic-journey/place
          reads: a/an {Look} {Place}, where the people are {People}
          say: {none: all gone}
        problem:
          label: The problem
          table: fantastic-journey/problem
          say: {feud: a feud, curse: a curse, rivalry: a rivalry, killer: a killer, fight: a fight,
            territory dispute: a dispute over land, hidden monster: a hidden monster,
            secret lovers: a pair of secret lovers, monster clan: a clan of monsters}
        person:
          label: Who you meet
          table: fantastic-journey/person
          reads: a/an {Mien} {Who} who {Goal}
          say: {afraid: frightened, attack: means to attack, covet: covets something, hide: is hiding,
            owe: owes a debt, revolt: is ready to revolt, steal: means to steal}
        encounter: {label: What happens to you, table: fantastic-journey/encounter}
        second-person:
          label: Who comes next
          table: fantastic-journey/person
          reads: a/an {Mien} {Who} who {Goal}
          say: {afraid: frightened, attack: means to attack, covet: covets something, hide: is hiding,
            owe: owes a debt, revolt: is ready to revolt, steal: means to steal}
        move: {label: The Move, table: dramatic-moves}
