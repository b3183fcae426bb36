- id: circle
  name: Seven segments
  pitch: Out of the familiar, and back again changed.
  game: storyworld
  ledger: xp
  scene:
    passages:
      - {label: Seed, text: "{seed}"}
    slots:
      seed: {label: Two Part Seed, table: storyworld/two-part-seed, reads: "{Verb} · {Noun}", optional: true}
  parts:
    - {id: need, name: Need, show: "life as it is, and what you long for", go_on: "adventure calls, and you say no"}
    - {id: go, name: Go, show: proof that you cannot sit this out, go_on: you do what is asked of you}
    - {id: search, name: Search, show: "you learning, practising and living it", go_on: you lose something dear}
    - {id: find, name: Find, show: "someone mighty, and a great truth", go_on: you decide to press on}
    - {id: take, name: Take, show: you failing, go_on: "you make peace with it, or try again"}
    - {id: return, name: Return, show: the way home, go_on: you see your old life afresh}
    - {id: change, name: Change, show: "you setting things right, with an echo of the Search"}
  epilogue: You are home, and you are not the same. Leave us with one last picture of that.
