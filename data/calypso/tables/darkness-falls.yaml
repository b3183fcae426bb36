- id: darkness-falls/ingrained-conditions
  name: "Darkness Falls: Ingrained Conditions"
  entries: [experienced, angelic, impulsive, decisive, evasive, loyal, inventive, educated,
    reserved, psychic, spirited, clever, energetic, courageous, curious, suspicious, lucky,
    striking, methodical, haunted, lusty, devilish, arrogant, perceptive, deft, two-fisted, gutsy,
    insensitive, passionate, sexy, level-headed, provocative, strong, hot-headed, tough, confident]
  mature: [striking, lusty, passionate, sexy, provocative]

- id: darkness-falls/oddities
  name: "Darkness Falls: Oddities"
  entries: [no reception, stigmata, things move, shadows, animal attack, mad laughter, bad dream,
    hostile folk, odd taboo, odd scent, handprint, bitter cold, smells, lights, sounds, footsteps,
    deserted, blood, whispering, dead body, demagogue, bullies, hallucination, bad vibes, spiders,
    maggots, blood, dead thing, vertigo, roll twice, invisible blow, unseasonal weather,
    vicious illusion, unexpected touch, phantom noise, forced feeling]
  mature: [unexpected touch]
  twice: [roll twice]

- id: darkness-falls/people
  name: "Darkness Falls: People"
  rows:
    Type: [ingenue, kid, authority, owner, hunter, teacher]
    Role: [bully, victim, outcast, abettor, source, info]
    Kin: [child, rival, spouse, cousin, mentor, drifter]
  mature: [spouse]
  minor: [ingenue, kid, child]

- id: darkness-falls/coping-conditions
  name: "Darkness Falls: Coping Conditions"
  entries: [binge, talkative, ignore, hide, flee, fight, research, anger, nightmares, check out,
    berserk, disbelief, fugue, amnesia, obsess, repeat, cruel, laugh]

- id: darkness-falls/premise
  name: "Darkness Falls: Premise"
  entries: [violence, mystery, horror, demons, murder, answers]

- id: darkness-falls/hero
  name: "Darkness Falls: Hero"
  entries: [looking for answers, in a downward spiral, underestimated, fighting the good fight,
    already dead, a ticking bomb]

- id: darkness-falls/start-condition
  name: "Darkness Falls: Starting Condition"
  entries: [terrified, angry, blind, hungry, tempted, wounded]

- id: darkness-falls/arrival
  name: "Darkness Falls: Arrival"
  entries: [an accident, a long drive, an anonymous tip, a pleading letter, a strange taxi ride,
    an odd encounter in the woods]

- id: darkness-falls/looking-for
  name: "Darkness Falls: What You Are Looking For"
  entries: [a missing person, a lost item, an old friend, a criminal, help, treasure]
