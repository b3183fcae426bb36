# The labelled lines of a card that belong to the story, and how the reader's edition tells each.
# Every other line is bookkeeping, which only rolls:full prints.
# An id may also be a whole line, which then counts before its label.
- {id: Goal, reads: "{}"}
- {id: Risk, reads: "At stake: {}"}
- {id: Lands now, reads: "The price: {}"}
- {id: What goes wrong (a hard Move), reads: "The price: {}"}
# A prompt that follows a roll may go unused, so the passage after it is left to tell what happened.
- {id: A soft Move makes it harder}
- {id: Then a soft Move bars the way}
- {id: Open-Ended Move}
- {id: It comes back, is_news: true}
- {id: Soft Move, reads: "{}"}
- {id: Twist, reads: "{}"}
- {id: Outcome, reads: "{}"}
- {id: Consequence, reads: "The price: {}"}
- {id: Dire Straits, reads: "{}"}
- {id: Complication, reads: "{}"}
- {id: "Consequence: a Fact is marked until you deal with it"}
- {id: "Consequence: a Fact is marked, and probably gone for good"}
- {id: Fact marked, reads: "Out of reach for now: {}", on_the_sheet: true}
- {id: Fact likely lost, reads: "Probably gone for good: {}", on_the_sheet: true}
- {id: Fact restored, on_the_sheet: true}
- {id: Fact removed, on_the_sheet: true}
- {id: That blow was the last., is_news: true}
- {id: Why}
- {id: "True", reads: "{}"}
