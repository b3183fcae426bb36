- id: horror
  name: Horror
  pitch: Three Acts against something terrible.
  ledger: score
  enemy_name: The Entity
  enemy:
    passages:
      - text: It seems {seems}. It is {is}. Its weapon is {uses}.
      - text: Learn what it truly is, or just get out alive.
      - {label: What it wants, text: "{prize}"}
    slots:
      seems: {label: How it seems, table: horror/enemy-seems}
      is: {label: What it is, table: horror/enemy-is}
      uses: {label: What it uses, table: horror/enemy-uses}
      prize: {label: What it wants}
  scene_types:
    - {name: Montage, meaning: time passes in glimpses}
    - {name: Flashback, meaning: show how it was}
    - {name: Interlude, meaning: a pause for breath, interlude: true}
    - {name: Straight, meaning: play it as it comes}
    - {name: Interrupt, meaning: plans go awry, interrupt: true}
    - {name: Obligatory, meaning: someone gets what they deserve}
  scene:
    passages:
      - {label: Purpose, text: "{purpose}"}
      - {label: Sparks, text: "{keywords}"}
    slots:
      purpose: {label: Purpose, table: three-act/scene-purpose}
      keywords: {label: Sparks, table: scene-keywords, count: 2}
  parts:
    - id: status-quo
      name: Status Quo
      act: Act One
      type_dice: 1
      moves: horror/act-one-moves
      reminder: end on an incident that upsets everything
      passages:
        - text: It is a day like any other, at first.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: horror/status-quo}
    - id: predicament
      name: Predicament
      act: Act One
      type_dice: 1
      moves: horror/act-one-moves
      reminder: by the end, there is no way back
      passages:
        - text: You see what you must do, and the trap closes.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: horror/predicament}
    - id: first-obstacle
      name: First Obstacle
      act: Act Two
      type_dice: 2
      moves: horror/act-two-moves
      reminder: lean on what you do best
      passages:
        - text: You think you can handle this.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: horror/first-obstacle}
    - id: higher-obstacle
      name: Higher Obstacle
      act: Act Two
      type_dice: 2
      moves: horror/act-two-moves
      reminder: build to a first high point
      passages:
        - text: The screw turns.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: horror/higher-obstacle}
    - id: subplot
      name: Subplot
      act: Act Two
      type_dice: 2
      moves: horror/act-two-moves
      reminder: let it mirror the main story
      passages:
        - text: Something else cannot wait.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: horror/subplot}
    - id: highest-obstacle
      name: Highest Obstacle
      act: Act Two
      type_dice: 2
      moves: horror/act-two-moves
      reminder: build to the great crisis
      passages:
        - text: Your old tricks have only made it worse.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: horror/highest-obstacle}
    - id: new-tension
      name: New Tension
      act: Act Three
      type_dice: 3
      moves: horror/act-three-moves
      reminder: lead up to a twist
      passages:
        - text: The goal is the same, but the old way will not reach it.
        - {label: Must happen, text: "you learn that {event}"}
      slots:
        event: {label: The event, table: horror/new-tension}
    - id: resolution
      name: Resolution
      act: Act Three
      type_dice: 3
      moves: horror/act-three-moves
      reminder: hold nothing back
      rerolls_enemy: true
      passages:
        - text: Someone may yet live through this.
        - {label: Must happen, text: "you find that it {event}"}
        - {label: You discover, text: "{discovery}"}
      slots:
        event: {label: The event, table: horror/resolution}
        discovery: {label: The discovery, table: horror/discovery}
  epilogue: The dust settles. What is true, now that it is over?
  outcomes:
    - {id: survives, label: Someone survives, reads: "{} survives"}
    - {id: escapes, label: Someone escapes, reads: "{} escapes"}
    - {id: is-defeated, label: Someone is defeated, reads: "{} is defeated", about: enemy}
    - {id: is-enriched, label: Someone is enriched, reads: "{} is enriched"}
