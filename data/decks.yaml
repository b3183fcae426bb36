# The kinds of deck that /deck new offers. A deck has every rank in every suit, then its extras.
# Saved decks know a card by its place here, so nothing is ever moved or taken out.
- id: playing
  name: Playing cards
  ranks: &ranks [Ace, "2", "3", "4", "5", "6", "7", "8", "9", "10", Jack, Queen, King]
  suits: &suits [Hearts, Diamonds, Clubs, Spades]
- id: playing-jokers
  name: Playing cards with jokers
  ranks: *ranks
  suits: *suits
  extras: [Red Joker, Black Joker]
- id: major-arcana
  name: Major arcana
  reversals: true
  extras: &arcana [The Fool, The Magician, The High Priestess, The Empress, The Emperor,
    The Hierophant, The Lovers, The Chariot, Strength, The Hermit, Wheel of Fortune, Justice,
    The Hanged Man, Death, Temperance, The Devil, The Tower, The Star, The Moon, The Sun,
    Judgement, The World]
- id: tarot
  name: Tarot
  reversals: true
  ranks: [Ace, "2", "3", "4", "5", "6", "7", "8", "9", "10", Page, Knight, Queen, King]
  suits: [Wands, Cups, Swords, Pentacles]
  extras: *arcana
