"""The parts that a line can play on a card. Books, recaps and erasure go by these, not by labels.

Roles are saved, so none may be renamed. `tellings.yaml` says how the reader's edition tells each,
and a game may add roles of its own there. A line with no role is left to the full log.
"""

# What a player typed for a roll or the Oracle.
GOAL = "goal"
LATE_GOAL = "late-goal"  # it was given after the roll was settled
RISK = "risk"
QUESTION = "question"
LABEL = "label"  # of dice, with their expression
TYPED = frozenset({GOAL, LATE_GOAL, RISK, QUESTION, LABEL})

# What came of it.
MOVE = "move"  # the name of the move that was rolled
PRICE = "price"
EVENT = "event"  # something that happens in the story
ENDING = "ending"  # one of a game's, which its label names
NEWS = "news"  # the same, where the title of its card says what it means
REMARK = "remark"  # a reason, or a prompt that may go unused
CHANGE = "change"  # to a sheet or a tally

# How it was worked out.
SOURCES = "sources"  # of a modifier
NUMBERED_ROW = "numbered-row"  # of a table; its label is the number that was rolled
MEANING = "meaning"  # of the kind of Move that the card is
STAGE = "stage"  # the Act and the type of a scene

# Of an opening or a person.
ON_REQUEST = "on-request"  # the journal holds it, but the thread shows it only behind a button
QUIRK = "quirk"  # a rolled hook, quirk, feeling or motive, which the story may never have used

# Of a log that was brought in, as its player wrote it down.
ROLLED = "rolled"  # the dice or cards behind an outcome
LOOKED_UP = "looked-up"  # the table that answered a question
GENERATED = "generated"  # the generator that did
NOTATION = "notation"  # a tag, a marker or a note outside the story

# A story's tools. A track's label is its name, and a note's text is its name.
CLOCK = "clock"
TRACK = "track"
BEGUN = "begun"  # a track that a move has just added, such as a vow
THREAD = "thread"
PLACE = "place"
NOTE = "note"

PARAGRAPH = "paragraph"  # of a note or a blurb
HEADING = "heading"  # of a part of a game's introduction
QUOTE = "quote"  # from an earlier story
WITHHELD = "withheld"  # a quotation of what that story has since hidden, which is shown nowhere
WAITING = "waiting"  # something that the story waits for
