- id: citywatch
  name: Citywatch
  pitch: Superheroes. A masked life, and an ordinary one.
  agenda:
    - Put hard questions to yourself.
    - Face your hero with bold, outsized dilemmas.
    - Let play decide how it ends.
  principles:
    - Seek out pure good and pure evil, then dig into the gray.
    - Cheer for your hero, and make them earn it.
    - No one and nothing is too precious to lose.
    - Invent the world as you need it.
    - Stay true to the story, even where it stings.
  given_names: [Alex, Billie, Carmen, Dex, Eli, Frankie, Gina, Hugo, Imani, Jax, Kit, Lena, Marco,
    Nadia, Otis, Priya]
  family_names: [Sterling, Cross, Vega, Banks, Mercer, Osei, Park, Rourke, Santos, Thorne, Wilde,
    Zhang]
  traits: [all-american, biologic-power, criminal, elemental-control-power, meta-power,
    physical-power, psychic-power, resources, scientist, secret-identity, social,
    transportation-power]
  keys: [anti-hero, fool, innocent-bystander, most-wanted, secret-identity, unwilling-superhero]
  secrets: [candle, collateral-damage, dedication, notoriety, secret-identity, wildcard]
  required_traits:
    - [physical-power, transportation-power, elemental-control-power, psychic-power,
      biologic-power, meta-power]
  bonus_secrets: [secret-identity]
  people_table: citywatch/person
  prompts:
    - {id: struggle, ask: "What do you struggle with?", table: citywatch/struggle, reads: "I wrestle with {}."}
    - {id: source, ask: "Where do your powers come from?", table: citywatch/power-source, reads: "Source of my powers: {}."}
  which_opening: Is this your origin story?
  beginning:
    passages:
      - text: You wear the mask for {premise}, and tonight you feel {start}.
      - text: Your powers first came when you {first-showed}.
    slots:
      premise: {label: What drives you, table: citywatch/premise}
      start: {label: How you start, table: citywatch/start-condition, condition: true}
      first-showed:
        label: How your powers came
        table: citywatch/powers-first-showed
        say: {was near death: were near death, reach a milestone age: came of age,
          have a mysterious encounter: had a mysterious encounter, find an artifact: found an artifact,
          try something I've never tried before: dared something new}
  openings:
    - id: origin
      label: It all starts here
      passages:
        - text: You are {place} when {person}, who has done nothing wrong, runs into {problem}.
        - {label: You are both caught up in it, text: "{move}"}
      slots:
        place:
          label: The place
          table: citywatch/place
          reads: in a/an {}
          say: {aircraft: aboard an aircraft, concert: at a concert, altar: at an altar, gala: at a gala,
            alien planet: on an alien planet, rooftop: on a rooftop, on a call: on a call,
            my day job: at your day job, fighting: in the middle of a fight}
        person:
          label: The person
          table: citywatch/person
          reads: a/an {}
          say: {love: someone you love, crush: your crush, boss: your boss, hired muscle: some hired muscle}
        problem:
          label: The problem
          table: citywatch/problem
          say: {police: the police, kidnapping: a kidnapping, giant robot: a giant robot, murder: a murder,
            hostages: a hostage crisis, trap: a trap, more thugs: a pack of thugs, accident: an accident,
            my nemesis: your nemesis, my other life: your other life, emergency: an emergency}
        move: {label: The Move, table: dramatic-moves}
    - id: veteran
      label: I am an old hand
      passages:
        - text: You are {place}, keeping watch, when you see {person} heading straight for {problem}. It cannot end well.
      slots:
        place:
          label: The place
          table: citywatch/place
          reads: in a/an {}
          say: {aircraft: aboard an aircraft, concert: at a concert, altar: at an altar, gala: at a gala,
            alien planet: on an alien planet, rooftop: on a rooftop, on a call: on a call,
            my day job: at your day job, fighting: in the middle of a fight}
        person:
          label: The person
          table: citywatch/person
          reads: a/an {}
          say: {love: someone you love, crush: your crush, boss: your boss, hired muscle: some hired muscle}
        problem:
          label: The problem
          table: citywatch/problem
          say: {police: the police, kidnapping: a kidnapping, giant robot: a giant robot, murder: a murder,
            hostages: a hostage crisis, trap: a trap, more thugs: a pack of thugs, accident: an accident,
            my nemesis: your nemesis, my other life: your other life, emergency: an emergency}
