- id: storyworld/open-ended-move
  name: "Storyworld: Open-Ended Move"
  entries: ["You are suddenly in peril, or a fresh menace appears.",
    "You are offered a costly deal, or something you want is dangled before you.",
    "You find a catch, or a new side, to one of your Facts.",
    "You see how two people, objects or happenings are linked.",
    "You uncover a secret, a concealed motive or a carefully set trap.",
    "You meet an intriguing person who has plans of their own."]

- id: storyworld/mixed-outcome
  name: "Storyworld: Mixed Outcome"
  entries: [a Pyrrhic victory; CONSEQUENCE, success at a cost; COMPLICATION,
    success at a cost; COMPLICATION, a bare success; MOVE, a bare success; MOVE,
    an okay success; MOVE]

- id: storyworld/consequences
  name: "Storyworld: Consequences"
  entries: ["You are killed, left at death's door or dealt a fate worse still.",
    "One of your Facts is marked, and is probably gone for good.",
    "One of your Facts is marked, and is probably gone for good.",
    "Your whole situation is turned upside down.", "Your whole situation is turned upside down.",
    "One of your Facts is marked, and is no use to you until you put things right."]

- id: storyworld/complication
  name: "Storyworld: Complication"
  entries: [someone's hurt, unwanted notice, a Fact is a problem, make a connection,
    be put in a spot, lose an advantage]

- id: storyworld/dire-straits
  name: "Storyworld: Dire Straits"
  entries: [imprison, left for dead, death trap, frame, torture, interrogate]
  gloss:
    imprison: you are locked away
    left for dead: nobody expects you to get up again
    death trap: you come to in something that was built to kill you
    frame: another's crime is pinned on you
    torture: your enemies hurt you at their leisure
    interrogate: you are held until you talk

- id: storyworld/two-part-seed
  name: "Storyworld: Two Part Seed"
  rows:
    Verb: [Seek, Fight, Help, Hinder, Change, Destroy]
    Noun: [Body, Pain, Veil, Mind, Heart, Person]

- id: storyworld/approach
  name: "Storyworld: Approach"
  entries: [careful, clever, forceful, quick, secret, sincere]

- id: storyworld/reversal
  name: "Storyworld: Reversal"
  entries: [reckless, foolish, weak, slow, open, insincere]

- id: storyworld/segments
  name: "Storyworld: Segments"
  entries: [Need, Go, Search, Find, Take, Return, Change]
