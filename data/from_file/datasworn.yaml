# What it takes to play a Datasworn package, and the package does not hold.

about: Vows, action rolls and an oracle, from a Datasworn package.
intro: |-
  It begins with a trouble that you cannot walk away from, and with a vow to see it through.

stats: [3, 2, 2, 1, 1]  # any further stats get the last
assets: 3
legacy_pays: {per_box: 2, per_box_again: 1}
given: [Command Vehicle]  # kinds of asset that every new hero has
earned: [Deed]  # kinds that a new hero cannot pick
suffer_moves: suffer  # the key of their category
first_move: '^swear '  # a pattern for the move that the opening has a button for
oracle_move: Ask the Oracle  # the Oracle button makes it, so no outcome offers it
companions_meter: health  # `theirs` and `both`, below, say whose is meant
truths_of_a_setting: 5  # an expansion with this many is a world of its own

# Patterns for the names of tables.
given_names: '^(characters? / )?names? / (given( names?)?|first( names?)?|ironlander( / \w)?)$'
family_names: '^(characters? / )?names? / (family|last|sur) ?(names?)?$'
odds: '(^| / )ask the oracle / '

# The parts of a package that become pages of /rules, and what each is called there.
pages:
  npcs: foe
  atlas: place
  rarities: rarity
  delve_sites: site
  site_themes: site theme
  site_domains: site domain
page_fields:
  summary: ""
  nature: Nature
  xp_cost: Experience
  asset: Asset
  region: Region
  theme: Theme
  domain: Domain
  features: Features
  drives: Drives
  tactics: Tactics
  description: ""
  notes: ""
  quest_starter: Quest starter
  your_truth: Your truth

# The regular phrases of an outcome or an ability, as patterns for one sentence in lower case.
# They are tried in order, and the words that one matches are hidden from those after it.
# `does` names a method in bot/content/games/datasworn/offers.py. Without it, nothing is offered.
# <n> is a number, <m> a link to a move, and <t> a table. `times` gives an offer for each multiple.
phrases:
  # What is forbidden, is only a condition, or is done by the sheet itself.
  - says: '\b(do not|don.t|does not|doesn.t|cannot|can.t|never|without|instead of|rather than|may only) (mark|take|suffer|clear|add|inflict|gain|spend|<m>)[^,.;:)]{0,80}'
  - says: '\b(at least|at most|below|above|have|has|with|roll|is|at) [+-]\d+ \w+'
  - says: '\b(as you|hit on|\(not|add \+\d if you) <m>'
  - says: '\bopportunities to mark progress'
  - says: '\bwhen you fill a box.*'
  - says: '\b(when|whenever) (they|your \w+) aids? you.*'
  - says: '\bif you (suffer additional|mark the last)[^,]{0,60}'

  - {says: '\bmake (a|another) move (now )?\(not a progress move\).{0,80}?add \+<n>', does: next_roll}
  - {says: '\bwhen you do, add \+<n> and take \+\d momentum on a hit', does: next_roll, in_moves: true}
  - {says: '\badd \+<n> (on|to) (your|the|their) next (move|roll)', does: next_roll}
  - {says: '(?:\bif you do,|\bmake that move now and|(?<=›) and|\bbreak camp,) add \+<n>', does: next_roll, in_moves: true}

  - {says: '\bsuffer moves? \(-<n>\)', does: suffer_any}
  - {says: '<m> \((-|\+)?<n>( \w+)?\)', does: suffer}
  - {says: '<m> \(-<n>, -2,? or -3\)', does: suffer, times: [1, 2, 3]}
  - {says: '<m> equal to any remaining', does: suffer}
  - {says: '(suffer|for) -(?P<what>\w+)( equal to any remaining|(?=\.))', does: meter, times: [-1]}
  - {says: '-(?P<what>\w+) equal to the rank of[^(]{0,30}\((?P<ranks>troublesome=[^)]{0,120})', does: reward, times: [-1]}
  - {says: '\bsuffer -(?P<what>\w+) equal to', does: meter, times: [-1, -2, -3]}
  - {says: '\bcombination of (?P<what>[^.]{0,80})', does: meter, times: [-1]}
  - {says: '\bup to \+<n> (?P<what>[a-z]+)', does: up_to}
  - {says: '(?<![\w=])(?P<sign>[+-])<n> (?P<what>[a-z]+) for each', does: meter, times: [1, 2]}
  - {says: '\+<n> (?P<what>[a-z]+) [^:]{0,40}: 1 point', does: meter, times: [1, 2, 3]}
  - {says: '(?<![\w=])(?P<sign>[+-])<n> (?=more\b|for an? |for \w+ \w+[,.]|in a )', does: meter}
  - {says: '\b(take|earn|gain) <n> (?P<what>experience) for (each|every)', does: meter, times: [1, 2, 3]}
  - {says: '\b(take|earn|gain) <n> (extra )?(?P<what>experience)', does: meter}
  - {says: '\bset your (?P<what>[^.]{0,80}) to (their|its) maximum', does: refill}

  - {says: '\b(?P<what>\w+) legacy track[^=]{0,60}(?P<ranks>troublesome=[^.]{0,140})', does: reward}
  - {says: '\bmark (?P<what>experience) \((?P<ranks>troublesome=[^)]{0,120})', does: reward}
  - {says: '\b<n> (extra |additional |more )?ticks? on (your|their|the) (?P<what>\w+( or \w+)?)', does: meter}
  - {says: '\b<n> (extra |additional |more )?box(es)? on (your|their|the) (?P<what>\w+)', does: meter, times: [4]}
  - {says: '\bmark <n> ticks(?=\.)', does: more_ticks}
  - {says: '\bmark (a|the) (?P<what>bond) twice', does: meter, times: [2]}
  - {says: '\bmark (a|the) (?P<what>bond)\b', does: meter}
  - {says: '\bclear the (?P<what>bond)\b', does: meter, times: [-1]}
  - {says: '\bclear all progress', does: clear_legacy}

  - {says: '\bclear that number of progress boxes', does: recommit, gives: {recommit: true}}
  - {says: '\bclear all but one filled', does: recommit, gives: {recommit: true, keeps: 1}}
  - {says: '\bclear <n> units? of progress', does: progress, times: [-1]}
  - {says: '\bmark progress twice', does: progress, times: [2]}
  - {says: '\bmark progress', does: progress}
  - {says: '\btable according to your stat', does: progress, times: [1, 2]}  # as its rows say
  - {says: '\binflict your harm', does: progress, times: [1, 2]}  # unarmed, or with a weapon
  - {says: '\binflict \+<n> harm', does: extra_harm, times: [1, 2]}
  - {says: '\b(give \w+ (\w+ )?a (\w+ and )?rank|set the rank of|choose a rank)\b', does: new_track, in_moves: true}
  - {says: '\bclear the (vow|objective)', does: end_track, in_moves: true}
  - {says: '\b<n>-segment (?P<what>tension) clock', does: new_clock, in_moves: true}
  - {says: '\bfill <n> (clock )?segments?', does: sized, gives: {track: Tension}, in_moves: true}

  - {says: '(?<![\w=])(?P<sign>[+-])<n> (?P<what>[a-z]+)', does: meter}
  - {says: '\bclear any marked conditions', does: clear_conditions}
  - {says: '\b(are|have the) (?P<what>[^,.]{1,40}), (you may )?clear (the impact|it)\b', does: unflag}
  - {says: '\b(clear (an?|the)|fix one) (?P<what>\w+( \w+)?) (impact|debility|condition|module)', does: unflag}
  - {says: '\b(mark|are now) (?=(?P<what>[^.;(]{1,80}))', does: flag}
  - {says: '\bthey are (?=(?P<what>[^.;(]{1,80}))', does: their_flag}
  - {says: '\bspend \d+ experience', does: fixed, gives: {spend: true}, in_moves: true}
  - {says: '<t>', does: table}
  - {says: '\bmust <m>', does: move}
  - {says: '<m>', does: move, in_moves: true}

# Patterns that say how to read those phrases.
outcome: '\b(on|for each|score[sd]?) (an? |another )?(?P<on>(strong hit|weak hit|hit|miss|match)( or (an? )?(weak hit|miss))?)( with a match)?'
choose: '\bchoose (?P<n>one|two|three)\b'
no_burning: '\b(may not|cannot) burn momentum'
any_move: '^when you (or an ally )?make an? (\w+ )?move'
like_another: '\bas (above|with (a|the) (?P<on>strong|weak) hit)'
rank_lower: '\bone rank lower'
full_reward: '\bfull (legacy )?reward'
aids: '\binstead of you\b'
shares_reward: '\ballies who share'
theirs: 'companion|\bthey suffer|\bgive (them|it)\b'
both: '\b(you|yourself) and (any|your) companions?|\bor give\b|\bspirit\b.*\bcompanion'
adds: '\badd (an additional )?\+(?P<n>\d)(?! (on|to) \w+ next| (if|when|whenever) you (immediately|then|next))'
