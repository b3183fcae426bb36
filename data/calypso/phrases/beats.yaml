- id: beats/world-is # The World is…
  say: {uncaring: pitiless, faceless: vast and faceless, out to get you: out to get you,
    brutal: brutal, capricious: capricious, powerful: far more powerful than you are}

- id: beats/world-targets # It is after…
  say: {my main goal: the thing that you want most, some other goal: something that you had set your heart on,
    me: your hide, my friends: your friends, my control: your self-control, the future: your future}

- id: beats/world-moves
  say:
    you or someone near you gets hurt: You get hurt, or someone near you does.
    someone ends up in a tight corner: Someone is backed into a corner, with no clean way out.
    you are warned of pain to come: You are told exactly what will happen if you keep digging.
    you lose something: Something that you were counting on is taken from you.
    your own Secrets work against you: One of your own Secrets is turned against you.
    something hidden comes out: Something that was hidden comes out, at the worst moment.

- id: beats/lesson # Someone tells you…
  say:
    work smarter, not harder: Work smarter, not harder
    violence isn't the answer: Violence never settled anything
    use my mind, not my body: Use your head, not your fists
    luck won't always carry me through: One day your luck will run out
    good must act against evil: Decent people cannot just stand by
    redemption is possible: Nobody is past saving

- id: beats/catalyst
  say:
    find the body: you find a body
    an attack: someone is attacked right in front of you
    a cry for help: someone cries out for your help
    caught in the act: you catch someone in the middle of a crime
    meet the client: a client named {event-name} brings you a case
    lose an ally: you lose someone who has always had your back

- id: beats/subplot
  say: {mentor: your old mentor, professional: an expert whom you consult, friend: a friend of yours,
    rival: a rival of yours, peer: a colleague in your line of work, lover: your lover}

- id: beats/premise
  say:
    shot at: someone gets shot at
    hit: someone takes a beating
    seduced: someone is seduced
    interrogated: someone is grilled for what they know
    chased: someone has to run for their life
    threatened: someone is warned off with a threat

- id: beats/collapse # What you were after…
  say: {isn't what I really wanted: is not what you really wanted, is lost: slips out of your reach,
    is destroyed: is destroyed, isn't what I thought it was: is not what you took it for,
    is stolen: is stolen from under you, comes with untenable strings: comes at a price that you cannot pay}

- id: beats/loss # You lose…
  say: {prize: the prize that you have been fighting for, illusions: the last of your illusions,
    part of self: a part of yourself, social standing: your good name, mentor: "{mentor}",
    lover: "{lover}"}

- id: beats/despair # …moves you to try again
  say: {inspiration: a flash of inspiration, love: your love for someone,
    advice that recalls the lesson: "the memory of what {confidant} told you",
    emotion: a surge of anger or grief, duty: your sense of duty,
    the greater good: the thought of all who will suffer otherwise}

- id: beats/twist # Someone…
  say: {was using you: has been using you all along,
    was secretly working against you: has been working against you in secret,
    knows the truth about you: knows the truth about you, set you up to take the fall: has set you up to take the fall,
    is in it for themselves: has only ever been in it for themselves, is a monster: turns out to be a monster}

- id: beats/finale # You try a new way, but…
  say:
    things go wrong: the plan falls apart at its first step
    they're prepared for you: your enemies are ready for you
    there's an unintended consequence: it sets off something that you never intended
    it was a setup from the start: the whole thing was a setup from the start
    they wanted you to: that is exactly what your enemies wanted
    triple cross: the traitor who came over to your side betrays you too
