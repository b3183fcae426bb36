- id: three-act/scene-purpose
  name: "Three Act: Scene Purpose"
  entries: [Atmosphere, Introduce, Exposition, Transition, Preparation, Aftermath, Investigation,
    Revelation, Recognition, A Gift, Escape, Pursuit, Seduction, Unexpected Visitor, Roll twice,
    Roll twice, Roll twice, Roll twice]
  mature: [Seduction]
  twice: [Roll twice]

- id: three-act/scene-type
  name: "Three Act: Scene Type"
  entries: [Montage, Flashback, Interlude, Straight, Interrupt (Difficulty +1),
    Obligatory (Justice)]
