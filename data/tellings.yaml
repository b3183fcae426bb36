# The labelled lines of a card that belong to the story, and how the reader's edition tells each.
# Every other line is bookkeeping, which only rolls:full prints.
- {id: Goal, reads: "{}"}
- {id: Risk, reads: "At stake: {}"}
- {id: Lands now, reads: "The price: {}"}
- {id: What goes wrong (a hard Move), reads: "The price: {}"}
- {id: A soft Move makes it harder, reads: "{}"}
- {id: Then a soft Move bars the way, reads: "{}"}
- {id: Soft Move, reads: "{}"}
- {id: Twist, reads: "{}"}
- {id: It comes back, reads: "It comes back: {}"}
- {id: Outcome, reads: "{}"}
- {id: Consequence, reads: "The price: {}"}
- {id: Dire Straits, reads: "{}"}
- {id: Open-Ended Move, reads: "{}"}
- {id: Complication, reads: "{}"}
