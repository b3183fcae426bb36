- id: beats/world-is
  name: "Beats: World Nature"
  entries: [uncaring, faceless, out to get you, brutal, capricious, powerful]

- id: beats/world-moves
  name: "Beats: World Moves"
  entries: [you or someone near you gets hurt, someone ends up in a tight corner,
    you are warned of pain to come, you lose something, your own Secrets work against you,
    something hidden comes out]

- id: beats/world-targets
  name: "Beats: World Targets"
  entries: [my main goal, some other goal, me, my friends, my control, the future]

- id: beats/lesson
  name: "Beats: Lesson"
  entries: ["work smarter, not harder", violence isn't the answer, "use my mind, not my body",
    luck won't always carry me through, good must act against evil, redemption is possible]

- id: beats/catalyst
  name: "Beats: Catalyst"
  entries: [find the body, an attack, a cry for help, caught in the act, meet the client,
    lose an ally]

- id: beats/subplot
  name: "Beats: Subplot"
  entries: [mentor, professional, friend, rival, peer, lover]
  mature: [lover]

- id: beats/premise
  name: "Beats: Premise"
  entries: [shot at, hit, seduced, interrogated, chased, threatened]
  mature: [seduced]

- id: beats/collapse
  name: "Beats: Collapse"
  entries: [isn't what I really wanted, is lost, is destroyed, isn't what I thought it was,
    is stolen, comes with untenable strings]

- id: beats/loss
  name: "Beats: Loss"
  entries: [prize, illusions, part of self, social standing, mentor, lover]
  mature: [lover]

- id: beats/despair
  name: "Beats: Despair"
  entries: [inspiration, love, advice that recalls the lesson, emotion, duty, the greater good]
  mature: [love]

- id: beats/twist
  name: "Beats: Twist"
  entries: [was using you, was secretly working against you, knows the truth about you,
    set you up to take the fall, is in it for themselves, is a monster]

- id: beats/finale
  name: "Beats: Finale"
  entries: [things go wrong, they're prepared for you, there's an unintended consequence,
    it was a setup from the start, they wanted you to, triple cross]

- id: beats/epilogue
  name: "Beats: Epilogue"
  entries: [justice is served, someone comes out better off, someone is defeated,
    an at-risk resource or ally is spared]
