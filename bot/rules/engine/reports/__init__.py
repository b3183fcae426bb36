"""What the rules tell of: events, the facts and wording of cards, and pages of rules."""
