- id: starfarer
  name: Starfarer
  pitch: Space adventure. Strange worlds, and stranger finds.
  agenda:
    - Put hard questions to yourself.
    - Send your hero into one risky venture after another.
    - Let play decide how it ends.
  principles:
    - Chase the alien and exotic, with a touch of home.
    - Cheer for your hero, and make them earn it.
    - No one and nothing is too precious to lose.
    - Invent the world as you need it.
    - Stay true to the story, even where it stings.
  given_names: [Ansel, Bex, Cyra, Dax, Esme, Juno, Kael, Lio, Mirai, Nyx, Orla, Quill, Riven, Sol,
    Tycho, Zara]
  family_names: [Achebe, Brandt, Castellan, Drift, Halloran, Ito, Kepler, Marrow, Okonkwo, Strand,
    Tarrow, Vance]
  traits: [alien, athletic-future, criminal, cyborg, explorer, future-human, heir, off-worlder,
    pilot, social, soldier, specialist, tactician]
  keys: [committed, daredevil, goal, good-guy, impulsive, unfettered]
  secrets: [alien, boosting, hidden-ace, hidden-reserves, legend, luck]
  required_traits:
    - [future-human]
  people_table: starfarer/people
  prompts:
    - {id: hero, ask: "Who are you?", table: starfarer/hero, reads: "I am {}."}
    - {id: predicament, ask: "What is your trouble?", table: starfarer/predicament, reads: "I am {}."}
  which_opening: Where does it begin?
  beginning:
    passages:
      - text: You roam the stars for {premise}. Today you are {start}, and you {opening}.
    slots:
      premise: {label: What you roam for, table: starfarer/premise}
      start: {label: How you start, table: starfarer/start-condition, condition: true}
      opening:
        label: How it opens
        table: starfarer/opening
        say: {don't think I'm alone: don't think you're alone}
      enigma:
        label: The enigma
        table: starfarer/enigma
        reads: an enigma {Where}. It is {Danger}, and made to {Function}
        say: {ruins: among ruins, high place: in a high place, colony: in a colony, transport: on a transport,
          person: inside a person, ruins dig: at a dig, attacked: under attack, minions: ringed by minions,
          activated: already awake}
      it-is: {label: What it really is, table: starfarer/it-is}
      someone-is: {label: What befalls someone, table: starfarer/someone-is}
      person: {label: The person, table: starfarer/people, reads: "a/an {}", say: {fish: a fish person}}
      move: {label: The Move, table: dramatic-moves}
      genre: {label: Genre, table: starfarer/genre, optional: true}
      theme: {label: Theme, table: starfarer/themes, optional: true}
  openings:
    - id: habitat
      label: In a habitat
      passages:
        - text: The place is {habitat}.
        - text: You stumble on {enigma}. It is {it-is}, and someone is {someone-is}.
        - text: Then {person} steps in, and things go wrong.
        - {label: Their Move, text: "{move}"}
        - {label: Genre, text: "{genre}"}
        - {label: Theme, text: "{theme}"}
      slots:
        habitat: {label: The habitat, table: starfarer/habitat, reads: "a/an {}", say: {cyberspace: cyberspace}}
    - id: ship
      label: On a ship
      passages:
        - text: The ship is {ship}.
        - text: It carries {cargo}.
        - text: You stumble on {enigma}. It is {it-is}, and someone is {someone-is}.
        - text: Then {person} steps in, and things go wrong.
        - {label: Their Move, text: "{move}"}
        - {label: Genre, text: "{genre}"}
        - {label: Theme, text: "{theme}"}
      slots:
        ship:
          label: The ship
          table: starfarer/ship
          reads: "{Look} and {Plus}, and it {Perk}"
          say: {stocked: well stocked, sentient: has a mind of its own, cloak: can cloak, turbo: has a turbo drive,
            enigma: holds an enigma, inhabited: is inhabited, secret: keeps a secret}
        cargo:
          label: The ship's enigma
          optional: true
          after: {ship: enigma}
          table: starfarer/enigma
          reads: an enigma {Where}. It is {Danger}, and made to {Function}
          say: {ruins: among ruins, high place: in a high place, colony: in a colony, transport: on a transport,
            person: inside a person, ruins dig: at a dig, attacked: under attack, minions: ringed by minions,
            activated: already awake}
