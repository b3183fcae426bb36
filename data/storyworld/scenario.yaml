- id: storyworld
  name: Storyworld
  pitch: A lighter game. Three Facts, three dice, seven steps.
  game: storyworld
  default: true
  structure: circle
  agenda:
    - Take your hero out of the familiar, and bring them home changed.
  principles:
    - In each of seven segments, show one thing and then continue.
    - When you want something that is not simply yours to take, roll for it.
    - Your 12 AP are your will to keep fighting. Spend them to roll again.
  given_names: [Ash, Briar, Cal, Dove, Emery, Fern, Gale, Hollis, Indy, Jory, Lark, Merit, Nova,
    Pell, Rue, Sage]
  family_names: [Alder, Bright, Carver, Dunn, Fallow, Hart, Keel, Moss, Penny, Reed, Tarn, Winter]
  openings:
    - id: beginning
      passages:
        - text: This is a story of {seed}. It starts at home, before any of that has begun.
          also:
            - You do not know it yet, but yours will be a story of {seed}.
            - Today is the last ordinary day. What follows is a tale of {seed}.
            - Years from now, people will tell this as a story of {seed}. For you, it starts like any other morning.
          in_a_sequel: Life has settled since last time, but it will not stay settled. What comes next is a story of {seed}.
            - Every story has a seed. This one is about {seed}.
        - {label: Seed, text: "{seed-rolled}"}
      slots:
        seed: {label: Two Part Seed, table: storyworld/two-part-seed, phrased: true}
