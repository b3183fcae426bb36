# The Moves of a game that brings none of its own. They name no rule, so they suit any game.
- id: journal/twists
  name: Twists
  entries:
    - Someone arrives whom you did not expect.
    - Something that you were counting on gives way.
    - You learn that you had it wrong.
    - Time is shorter than you thought.
    - An old promise falls due.
    - Something that you carry is missing.
    - You are being watched, and have been for a while.
    - Help is offered, and it has a price.
    - The place itself turns against you.
    - A message reaches you that was meant for someone else.
    - Someone needs you at the worst possible moment.
    - You find a thing that should not be here.
    - A small mistake of yours has grown.
    - The way back is closed.
    - Two things that you want turn out to exclude each other.
    - A memory surfaces, and will not be put down.
    - Someone that you trusted has been keeping a secret.
    - A stroke of luck opens a door, though not for long.
