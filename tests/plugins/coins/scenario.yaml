- id: coins
  name: Coins
  pitch: One purse, one road.
  default: true
  structure: road
  given_names: [Penny]
  family_names: [Farthing]
  openings:
    - id: beginning
      passages: [{text: You find a coin.}]
