- id: secrets-and-shadows/ingrained-conditions-1
  name: "Secrets & Shadows: Hero's Ingrained Conditions"
  entries: [untrusting, ruthless, blunt, lonely, needy, proud, lame, scrawny, clumsy, weakling,
    short, doe-eyed, workaholic, stubborn, reckless, innocent, timid, foolhardy, spastic, delicious,
    magnetic, gauche, green, chaste, bottled up, vow, perfectionist, phobia, naive, angry,
    overconfident, self-conscious, bad judge of character, commitment shy, fish out of water,
    powers out of control]
  shown_as: {lame: limping, spastic: twitchy}
  mature: [doe-eyed, delicious, magnetic, chaste, commitment shy]

- id: secrets-and-shadows/ingrained-conditions-2
  name: "Secrets & Shadows: Stranger's Ingrained Conditions"
  entries: [rakish, charming, brooding, manipulative, hostile, impatient, untrusting, ruthless,
    blunt, lonely, smooth, genius, bottled up, polished, protective, controlled, dismissive,
    reckless, wealthy, glib, serious, deft, precise, innocent, dedicated, boy scout, easy-going,
    powerful, connected, louche, fighting darkness, arrogant, formerly evil, fighting self,
    feels unworthy, seeking vengeance]
  mature: [rakish, louche]

- id: secrets-and-shadows/actor
  name: "Secrets & Shadows: Actor"
  rows:
    Power: [witch, faerie, psychic, investigator, monster, warrior]
    Style: [searcher, schemer, fixer, warrior, hunter, scholar]
    Goal: [power, vengeance, safety, sex, redemption, peace]
  mature: [sex]

- id: secrets-and-shadows/place
  name: "Secrets & Shadows: Place"
  rows:
    Air: [stuffy, unwelcoming, perilous, dark, trapped, hostile]
    Type: [debut, charity, masquerade, work, crime, surprise]
    Place: [museum, gala, bar, store, theater, alley]

- id: secrets-and-shadows/premise
  name: "Secrets & Shadows: Premise"
  entries: [answers, protection, redemption, danger, trouble, nothing]

- id: secrets-and-shadows/hero
  name: "Secrets & Shadows: Hero"
  entries: [am just going through the motions, feel trapped, am almost successful, am running,
    hate my life, have everything I thought I wanted but I'm still not happy]

- id: secrets-and-shadows/start-condition
  name: "Secrets & Shadows: Starting Condition"
  entries: [angry, embarrassed, lost, hungry, turned on, bruised]
  mature: [turned on]

- id: secrets-and-shadows/reason
  name: "Secrets & Shadows: Reason"
  entries: [to help out a friend, out of curiosity, because of work, out of duty, accidentally,
    because of trickery]

- id: secrets-and-shadows/meeting
  name: "Secrets & Shadows: Meeting"
  entries: [gives the wrong impression, suffers mistaken identity, embarrasses themselves,
    isn't where they're supposed to be, uses powers, needs rescuing]

- id: secrets-and-shadows/then
  name: "Secrets & Shadows: What Happens Next"
  entries: [a monster attacks, someone tries to kill me, someone tries to kill him, I get lost,
    I discover a hidden power, evil recognizes me]

- id: secrets-and-shadows/turns-out
  name: "Secrets & Shadows: What You Turn Out to Be"
  entries: [the Chosen One, the only one who can do it, secretly powerful, the last of the blood,
    the living embodiment, ripe with potential]
