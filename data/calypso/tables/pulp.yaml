- id: pulp/enemy-is
  name: "Pulp: Enemy Nature"
  entries: [brutal, sadistic, seductive, powerful, judgmental, bitter]
  mature: [seductive]

- id: pulp/enemy-also
  name: "Pulp: Enemy Strength"
  entries: [charming, well-connected, intelligent, ruthless, skilled]

- id: pulp/act-one-moves
  name: "Pulp: Act One Moves"
  entries: [it breaks, someone suffers harm, you look bad, you're noticed, you feel something,
    one of your weaknesses is revealed]

- id: pulp/status-quo
  name: "Pulp: Status Quo"
  entries: [a threat is made, someone gets into a fight, it is missing, a map is found,
    a body is discovered, a stranger arrives]

- id: pulp/predicament
  name: "Pulp: Predicament"
  entries: [save yourself, find the cure, clear your name, get it back, help a friend, find out why]

- id: pulp/act-two-moves
  name: "Pulp: Act Two Moves"
  entries: [someone suffers harm, one of your worst qualities causes you problems,
    discover something you wish you hadn't, your secret is revealed, you are left vulnerable,
    you suffer emotional trauma]

- id: pulp/first-obstacle
  name: "Pulp: First Obstacle"
  entries: [emotions run high, a lead is found, a target is acquired, someone wants something,
    someone seduces, a vice is tempted]
  mature: [someone seduces, a vice is tempted]

- id: pulp/higher-obstacle
  name: "Pulp: Higher Obstacle"
  entries: [the Rival uses a connection, someone is seduced, the rival uses a resource,
    strong emotions lead to action, a body is found, a threat worsens]
  mature: [someone is seduced]

- id: pulp/subplot
  name: "Pulp: Subplot"
  entries: [a resource is used up, danger looms, someone is sick, a secret must be dealt with,
    emotion flares, someone is gone]

- id: pulp/highest-obstacle
  name: "Pulp: Highest Obstacle"
  entries: [someone dies, someone is captured, something you care about is lost,
    the Rival's secret gambit succeeds, someone is tortured, the Rival seizes the initiative]

- id: pulp/act-three-moves
  name: "Pulp: Act Three Moves"
  gloss: {suffer severe harm: two steps}
  entries: [suffer severe harm, a weakness hurts you, be exposed, lose an ally, lose an asset,
    your past comes back to haunt you]

- id: pulp/new-tension
  name: "Pulp: New Tension"
  entries: [the Prize is deadly, it was a lie, you're the chosen one, the Enemy is right,
    it isn't real, an ally is not an ally]

- id: pulp/resolution
  name: "Pulp: Resolution"
  entries: [will take a sacrifice, means a hard choice, can't be stopped, has captured your allies,
    will take everything, requires surrender]

- id: pulp/discovery
  name: "Pulp: Discovery"
  entries: [someone thought lost, a weakness, an unexpected use, one of your allies knows,
    a blind spot, a bigger Prize]

- id: pulp/epilogue-one-of-you
  name: "Pulp: Epilogue for One of You"
  entries: [survives, wins a goal, is enriched]

- id: pulp/epilogue-enemy
  name: "Pulp: Epilogue for the Enemy"
  entries: [is defeated, is killed, has no successor]
