- id: fantastic-journey/person
  reads: a/an {Mien} {Who} {Goal}
  rows:
    Who: {farmer: farmer, crafter: artisan, youth: youth, elder: elder, noble: noble,
      wanderer: wanderer}
    Mien: {lost: bewildered, desperate: desperate, afraid: frightened, angry: angry, bored: bored,
      outraged: outraged}
    Goal: {attack: who is spoiling for a fight, covet: who covets what someone else has,
      hide: who has something to hide, owe: who is deep in debt, revolt: who is ready to revolt,
      steal: who is planning a theft}

- id: fantastic-journey/place
  reads: a/an {Look} {Place} {People}
  rows:
    Place: {hamlet: hamlet, town: market town, farmstead: farmstead, camp: camp,
      mine: mining village, ruin: ruin}
    Look: {wet: rain-soaked, cold: frostbitten, poor: dirt-poor, broken: tumbledown, busy: bustling,
      haunted: haunted}
    People: {surly: where the folk are surly, afraid: where the folk are afraid,
      quiet: where the folk keep very quiet, cheery: where the folk are oddly cheerful,
      few: where only a few souls remain, none: that its own folk have abandoned}

- id: fantastic-journey/problem # The trouble here is…
  say: {bad water: a poisoned well, feud: a blood feud, plague: a plague, famine: a famine,
    curse: an old curse, scarcity: a shortage of everything, spirits: a host of restless spirits,
    mutation: a blight that twists living things, rivalry: a bitter rivalry, bandits: a band of robbers,
    killer: a killer on the loose, fight: a brawl that has got out of hand,
    territory dispute: a dispute over land, hidden monster: a monster that nobody has seen,
    secret lovers: a pair of secret lovers, monster clan: a clan of monsters,
    bad weather: a storm that will not move on, fell magic: dark magic}

- id: fantastic-journey/premise # You hope for…
  say: {adventure: adventure, sanctuary: sanctuary, redemption: redemption,
    answers: answers, power: power, treasure: treasure}

- id: fantastic-journey/hero # I am…
  say: {at loose ends: at loose ends, hunting: hunting someone, grieving: in mourning,
    exiled: an exile, hunted: being hunted, without memory: missing most of my memories}

- id: fantastic-journey/start-condition # You are…
  say: {angry: angry, cold: cold to the bone, lost: lost, hungry: hungry,
    tempted: tempted to turn back, wounded: wounded}

- id: fantastic-journey/yesterday # Yesterday you were…
  say: {on the farm: working on the farm, in a prison: locked in a prison,
    in a palace: living in a palace, on the streets: sleeping on the streets,
    in a magical land: walking in a magical land, offered a bargain: offered a strange bargain}

- id: fantastic-journey/encounter # The person whom you meet…
  say: {accused: accuses you of a crime, bribed: tries to bribe you, made an offer: makes you an offer,
    begged for help: begs for your help, insulted: insults you to your face, attacked: attacks you}
