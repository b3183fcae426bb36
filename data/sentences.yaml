# Ways of saying each kind of passage that belongs to no scenario. {first} is what a person
# is called for short.
- id: person/who
  texts:
    - "{first} is {who}."
    - "This is {first}, {who}."
    - "Here is {first}, {who}."
- id: person/anyone
  texts:
    - "This is {first}."
    - "You meet {first}."
    - "Here comes {first}."
- id: person/quirks
  texts:
    - Right away you notice {visible}. It takes longer to learn {hidden}.
    - What strikes you first is {visible}. Only later do you find out {hidden}.
    - A stranger would notice {visible}. Those closest to them could tell you {hidden}.
    - At first you notice only {visible}. In time you discover {hidden}.
- id: person/feelings
  texts:
    - "{first} feels {faint} at the thought of {faint-target}, and {strong} at the thought of {strong-target}."
    - When it comes to {faint-target}, {first} feels {faint}. When it comes to {strong-target}, they feel {strong}.
    - "{first} feels {strong} whenever they think of {strong-target}, and {faint} when they think of {faint-target}."
    - Mention {faint-target}, and {first} feels {faint}. Mention {strong-target}, and they feel {strong}.
- id: person/motives
  texts:
    - They want {motive}, and {other-motive}. Are the two at odds, or parts of one drive?
    - They want {motive}. They also want {other-motive}. Do those two wishes compete, or does one serve the other?
    - They have two aims. One is {motive}, and the other is {other-motive}. Do the two pull the same way?

# A story goes through these in turn, so that no two of its Interludes are alike.
- id: interlude
  texts:
    - For a little while, nothing is chasing you. Where do you go to catch your breath?
    - There is time to eat, and to tend what hurts. Who shares the meal, or whose place is empty?
    - Night comes, and with it some quiet. What keeps you awake?
    - There is nothing to do but wait. What do you do with your hands?
    - Someone asks how you are, and means it. What do you tell them?
    - You go through your things, one by one. Which of them has a story?
    - The weather keeps everyone indoors. What do you finally have time to think about?
    - You find a corner where nobody will look for you. What do you let yourself feel?
    - Some small, ordinary task needs doing. Why is it such a comfort?
    - You wake before anyone else. What does the world look like at this hour?
    - You start a message to someone far away. What do you leave out?
    - Something makes you laugh, for the first time in a while. What is it?

- id: unhurt # How an opening finds a hero who has refused the wound that it rolled.
  texts: [on edge]

- id: sequel # Follows the opening. {who} has come back from the book before.
  texts:
    - None of this began today. Somehow it goes back to {who}.
    - You have seen trouble like this before, and your first thought is of {who}.
    - You had hoped that the last story was over. Then you hear {who} spoken of again.
