- id: pulp
  name: Pulp Adventure
  pitch: Three Acts against a stylish Enemy.
  ledger: score
  enemy_name: The Enemy
  enemy:
    passages:
      - text: They are {is} and {also}, sure that they are right, and forever a stylish step ahead of you.
      - text: They will not rest until they have the Prize.
      - {label: The Prize, text: "{prize}"}
    slots:
      is: {label: What they are, table: pulp/enemy-is}
      also: {label: What else they are, table: pulp/enemy-also}
      prize: {label: The Prize}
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
      moves: pulp/act-one-moves
      reminder: end on an incident that upsets everything
      passages:
        - text: Life goes on as it always has, but not for long.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: pulp/status-quo}
    - id: predicament
      name: Predicament
      act: Act One
      type_dice: 1
      moves: pulp/act-one-moves
      reminder: by the end, there is no way back
      passages:
        - text: You know what you are after, but first things first.
        - {label: Must happen, text: "you have to {event}"}
      slots:
        event: {label: The event, table: pulp/predicament}
    - id: first-obstacle
      name: First Obstacle
      act: Act Two
      type_dice: 2
      moves: pulp/act-two-moves
      reminder: lean on what you do best
      passages:
        - text: Danger strikes.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: pulp/first-obstacle}
    - id: higher-obstacle
      name: Higher Obstacle
      act: Act Two
      type_dice: 2
      moves: pulp/act-two-moves
      reminder: build to a first high point
      passages:
        - text: The road gets rougher.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: pulp/higher-obstacle}
    - id: subplot
      name: Subplot
      act: Act Two
      type_dice: 2
      moves: pulp/act-two-moves
      reminder: let it mirror the main story
      passages:
        - text: Something else cannot wait.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: pulp/subplot}
    - id: highest-obstacle
      name: Highest Obstacle
      act: Act Two
      type_dice: 2
      moves: pulp/act-two-moves
      reminder: build to the great crisis
      passages:
        - text: Your old tricks have only made it worse.
        - {label: Must happen, text: "{event}"}
      slots:
        event: {label: The event, table: pulp/highest-obstacle}
    - id: new-tension
      name: New Tension
      act: Act Three
      type_dice: 3
      moves: pulp/act-three-moves
      reminder: lead up to a twist
      steps: [{do: gain, what: ordinary, why: "How has failure changed you?"}]
      passages:
        - text: The goal is the same, but the old way will not reach it.
        - {label: Must happen, text: "you learn that {event}"}
      slots:
        event: {label: The event, table: pulp/new-tension}
    - id: resolution
      name: Resolution
      act: Act Three
      type_dice: 3
      moves: pulp/act-three-moves
      reminder: hold nothing back
      rerolls_enemy: true
      passages:
        - text: It is time to fight.
        - {label: Must happen, text: "the fight {event}"}
        - {label: You discover, text: "{discovery}"}
      slots:
        event: {label: The event, table: pulp/resolution, say: {has captured your allies: begins with your allies captive}}
        discovery: {label: The discovery, table: pulp/discovery}
  epilogue: The dust settles. What is true, now that it is over?
  outcomes:
    - {id: survives, label: Someone survives, reads: "{} survives"}
    - {id: wins-a-goal, label: Someone wins a goal, reads: "{} wins a goal"}
    - {id: is-enriched, label: Someone is enriched, reads: "{} is enriched"}
    - {id: enemy-defeated, label: Enemy defeated, reads: "{} is defeated", about: enemy}
    - {id: enemy-killed, label: Enemy killed, reads: "{} is killed", about: enemy}
    - {id: no-successor, label: No successor, reads: "{} has no successor", about: enemy}
