- id: beats
  name: Noir Mystery
  pitch: Six Sequences against an unkind World.
  ledger: coin
  enemy_name: The World
  favoured_moves: beats/world-moves
  enemy:
    passages:
      - text: It is {is}, and it is after {target}.
      - text: It stays a step ahead of you, except when it stops to rough you up for answers.
    slots:
      is: {label: What it is, table: beats/world-is}
      target:
        label: What it is after
        table: beats/world-targets
        say: {my main goal: your main goal, some other goal: another goal of yours, me: you,
          my friends: your friends, my control: your self-control}
  parts:
    - id: setup
      name: Setup
      reminder: open on an image that shows who you are
      passages:
        - text: On an ordinary day someone tells you, “{lesson}”. It goes over your head.
        - {label: Must happen, text: "{event}, and you choose to go on"}
      slots:
        lesson:
          label: The lesson
          table: beats/lesson
          say: {"use my mind, not my body": "use your head, not your fists",
            luck won't always carry me through: your luck will run out}
        event:
          label: The catalyst
          table: beats/catalyst
          say: {find the body: you find the body, an attack: there is an attack,
            a cry for help: someone cries for help, caught in the act: someone is caught in the act,
            meet the client: you meet the client, lose an ally: you lose an ally}
    - id: interlude
      name: Interlude
      reminder: this is the subplot
      steps: [{do: gain-or-lose, what: resource, why: The subplot gives or takes a Resource.}]
      passages:
        - text: You step away from the case for a while.
        - {label: Must happen, text: "{event} repeats the lesson, and again you miss it"}
      slots:
        event: {label: Who repeats it, table: beats/subplot, reads: "a/an {}"}
    - id: premise
      name: Explore the Premise
      reminder: it ends at the Midpoint, high or low
      midpoint: true
      steps:
        - {do: gain, what: ally, why: "Who joins your side?"}
        - {do: gain, what: resource, why: "What comes into your hands?"}
      passages:
        - text: Give the genre its due.
        - {label: Must happen, text: "someone is {event}, more than once"}
      slots:
        event: {label: The event, table: beats/premise}
    - id: collapse
      name: Collapse
      reminder: make it hurt
      steps:
        - {do: lose-all, what: resource}
        - {do: lose, what: ally, why: The collapse takes someone from you.}
        - {do: gain, what: ordinary, suggest: setback, why: "The collapse leaves you worse off. How?"}
      passages:
        - text: Your enemies strike, and it all comes down. What you were after {collapse}.
        - {label: Must happen, text: "you lose {event}"}
      slots:
        collapse:
          label: What goes wrong
          table: beats/collapse
          say: {isn't what I really wanted: is not what you really wanted,
            isn't what I thought it was: is not what you took it for}
        event:
          label: The loss
          table: beats/loss
          reads: your {}
          say: {prize: the prize, part of self: a part of yourself}
    - id: despair
      name: Despair
      reminder: take time to mourn
      steps: [{do: lose, what: trait, why: Despair takes a part of you. It pays 3 XP with 3 more for each Tag.}]
      passages:
        - text: You have failed completely.
        - {label: Must happen, text: "{event} moves you to try again"}
      slots:
        event: {label: What moves you, table: beats/despair}
    - id: finale
      name: Finale
      reminder: use the lesson, and what the subplot taught you
      steps: [{do: gain, what: trait, why: You come back changed. This Trait is free.}]
      passages:
        - text: Here is the twist. Someone {twist}.
        - {label: Must happen, text: "you try a new way, but {event}"}
      slots:
        twist: {label: The twist, table: beats/twist}
        event: {label: The snag, table: beats/finale, say: {triple cross: it is a triple cross}}
  epilogue: Coin pays off your Debt, and what is left buys the ending. Close on an image of what has changed.
  outcomes:
    - {id: justice, label: Someone gets justice, reads: "{} gets justice", about: anyone}
    - {id: better-off, label: Someone is better off, reads: "{} comes out better off"}
    - {id: defeated, label: Someone is defeated, reads: "{} is defeated", about: anyone}
    - {id: spared, label: Someone is spared, reads: "{} is spared", about: anyone}
