- id: horror/enemy-seems
  name: "Horror: Enemy Demeanor"
  entries: [feral, sadistic, spiteful, sanity-warping, seductive, judgmental]
  mature: [seductive]

- id: horror/enemy-is
  name: "Horror: Enemy Nature"
  entries: [moist, spidery, spiked, acidic, infectious, inside you]

- id: horror/enemy-uses
  name: "Horror: Enemy Method"
  entries: [trickery, seduction, violence, stealth, terror, control]
  mature: [seduction]

- id: horror/act-one-moves
  name: "Horror: Act One Moves"
  entries: [it breaks, someone suffers harm, you look bad, you're noticed, you feel something,
    one of your weaknesses is revealed]

- id: horror/status-quo
  name: "Horror: Status Quo"
  entries: [something innocuous attacks, transport fails, communication fails,
    fog or bad weather settles in, someone is missing, something is missing]

- id: horror/predicament
  name: "Horror: Predicament"
  entries: [there's no escape until dawn, the doors are stuck shut, someone is missing,
    it needs to be found, outside is dangerous, a prize awaits the bold]

- id: horror/act-two-moves
  name: "Horror: Act Two Moves"
  entries: [someone suffers harm, one of your worst qualities causes you problems,
    discover something you wish you hadn't, your secret is revealed, you are exposed,
    you suffer emotional trauma]

- id: horror/first-obstacle
  name: "Horror: First Obstacle"
  entries: [emotions run high, the entity acts subtly, a body is discovered, a pawn attacks,
    someone seduces, a vice is tempted]
  mature: [someone seduces, a vice is tempted]

- id: horror/higher-obstacle
  name: "Horror: Higher Obstacle"
  entries: [the entity acts overtly, someone is seduced, betrayal ensues,
    strong emotions lead to action, someone dies, someone is lost]
  mature: [someone is seduced]

- id: horror/subplot
  name: "Horror: Subplot"
  entries: [something is used up, something is in danger, someone is freaking out, someone is sick,
    someone is convinced, someone wanders off]

- id: horror/highest-obstacle
  name: "Horror: Highest Obstacle"
  entries: [someone dies, someone you care about vanishes, something you care about is lost,
    "it is found, broken", you are tortured, someone loses their mind]

- id: horror/act-three-moves
  name: "Horror: Act Three Moves"
  gloss: {suffer severe harm: two steps}
  entries: [suffer severe harm, a weakness hurts you, someone is vulnerable, lose an ally,
    lose an asset, your past comes back to hurt you]

- id: horror/new-tension
  name: "Horror: New Tension"
  entries: [this isn't the first time, it hates you for a reason, you are connected, it isn't real,
    you're already infected, you're already dead]

- id: horror/resolution
  name: "Horror: Resolution"
  entries: [will take a sacrifice, must be endured, can only be contained, is in your allies,
    will take everything, is justified]

- id: horror/discovery
  name: "Horror: Discovery"
  entries: [someone thought lost, it has a weakness, a weapon, one of your allies knows, a way out,
    you are the only one who can stop it]

- id: horror/epilogue
  name: "Horror: Epilogue"
  entries: [survives, escapes, is defeated, is enriched]
