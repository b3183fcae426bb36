# A whole game of moves on 2d6, to play or to copy. Give your copy a new name, change what you
# like, and give it to /game import. Put quotes around any text that holds a colon.
name: The Last Round
about: Get the mail through.
game:
  mood: adventure
  intro: >
    The mountain post closes this winter, and nobody will open it again. One bag is left, with
    five letters in it. You asked to be the one who carries it.

    The carriers' rule is short. Draw a letter, take the road, and knock. When the fifth is
    delivered, or autumn runs out, you will hang up the bag.
  credit: The Last Round, by the Strive project (MIT licence)
  given_names: [Alba, Anselm, Berit, Corin, Dorrit, Emeka, Hesper, Ilse, Joss, Marit, Noor, Osk,
    Pema, Ruan, Sunniva, Tavish, Ulla, Yusuf]
  family_names: [Ashgill, Brack, Cairney, Dunmore, Fell, Garrow, Hallin, Kell, Marrick, Okoro,
    Rigg, Sarn, Tarnley, Varga]

  sheet:
    stats: {names: [Legs, Eyes, Tongue, Heart], assign: [2, 1, 0, -1]}
    meters:
      - {name: Warmth, size: 5}
      - {name: Autumn, size: 8, shared: true}
      - {name: Delivered, size: 5, start: 0, shared: true}
    flags:
      - {name: Soaked, blocks: [Warmth]}
      - Limping
    assets: 1

  truths:
    - name: Why the post is closing
      answers:
        - A railway has been cut through the next valley.
        - So few people are left that the Ministry has stopped counting them.
        - The border moved, and these villages are in no country now.
    - name: What carriers say of the pass
      answers:
        - It lets through anyone who bears another's words.
        - The carriers who died there still walk their rounds.
        - It is only rock and weather, and that is bad enough.
    - name: Why you asked to go
      answers:
        - You grew up at the far end of this road, and have not been back.
        - You once lost a letter, and never told anyone.
        - One of the five is in your own handwriting.

  first_move: Draw a Letter
  endings:
    - name: The bag is empty
      when: {track: Delivered, is: 5}
      text: That was the fifth letter, and the snow is close behind it.
      move: Hang Up the Bag
    - name: The snow comes
      when: {track: Autumn, is: 0}
      text: Autumn has run out, and the road is shut.
      move: Hang Up the Bag

  moves:
    - name: Draw a Letter
      text: >
        When you have no letter in hand, take the next from the bag. Say what you guess about it,
        and whether you know the name.
      offers: [{table: A letter}, {move: Take the Road}]

    - name: Take the Road
      text: When you set out for the next address, say what you leave behind.
      roll: 2d6
      using:
        - {of: [Legs], when: by the long road}
        - {of: [Eyes], when: by a short cut}
      outcomes:
        - on: 10+
          name: Good going
          text: You arrive with light to spare. Tell of one thing that you stopped to look at.
          offers: [{table: Sights}, {move: Knock}]
        - on: 7-9
          name: A long day
          text: >
            You arrive, but late or cold. Lose 1 Autumn or 1 Warmth, or both if you are Limping,
            and say how.
          offers: [{track: Autumn, by: -1, choose: 1}, {track: Warmth, by: -1, choose: 1},
            {table: Weather}, {move: Knock}]
        - on: 6-
          name: Stopped
          text: Lose 1 Autumn. Something stands between you and the address.
          offers: [{track: Autumn, by: -1}, {table: Troubles}, {move: Get Through}]

    - name: Get Through
      text: When the mountain or its people bar your way, say what you try.
      roll: 2d6
      using:
        - {of: [Legs], when: by effort}
        - {of: [Eyes], when: by care}
        - {of: [Tongue], when: by talk}
      outcomes:
        - on: 10+
          name: Through
          text: You are past it, and surer of yourself. Who taught you that trick?
          offers: [{next_roll: 1}, {move: Knock}]
        - on: 7-9
          name: Through, at a price
          text: You are past it. Lose 1 Warmth, or mark Soaked or Limping.
          offers: [{track: Warmth, by: -1, choose: 1}, {flag: Soaked, choose: 1},
            {flag: Limping, choose: 1}, {move: Knock}]
        - on: 6-
          name: Turned back
          text: >
            Lose 2 Warmth, and find shelter before you go on. If your Warmth is gone, you wake in
            a stranger's bed, and lose 2 Autumn as well.
          offers: [{track: Warmth, by: -2}, {track: Autumn, by: -2}, {move: Beg a Bed}]

    - name: Knock
      text: When you reach the address, describe the door, and say how you announce yourself.
      roll: 2d6
      using:
        - {of: [Tongue], when: as the post}
        - {of: [Heart], when: as a friend}
      outcomes:
        - on: 10+
          name: Asked in
          text: The letter is delivered, and they read it aloud to you. What do they ask you after?
          offers: [{track: Delivered}, {table: News}, {track: Warmth}, {move: Draw a Letter}]
        - on: 7-9
          name: On the step
          text: They will take the letter, once you have done something for them.
          offers: [{table: Favours}, {move: Lend a Hand}]
        - on: 6-
          name: No answer
          text: The one whom you want is not here. What have they left behind?
          offers: [{table: Absences}, {move: Ask After Them}]

    - name: Lend a Hand
      text: When you put down the bag to help someone, say what they tell you while you work.
      roll: 2d6
      using: [Legs, Eyes, Heart]
      outcomes:
        - on: 10+
          name: Well done
          text: It is done by dusk, and you eat at their table. Any letter for them is delivered.
          offers: [{track: Delivered}, {track: Warmth}, {table: News}, {move: Draw a Letter}]
        - on: 7-9
          name: Slowly done
          text: It takes days, so lose 1 Autumn. Any letter for them is delivered.
          offers: [{track: Delivered}, {track: Autumn, by: -1}, {table: News},
            {move: Draw a Letter}]
        - on: 6-
          name: Made worse
          text: >
            Lose 1 Autumn and 1 Warmth. You leave their letter on the sill, and never learn what
            it said.
          offers: [{track: Delivered}, {track: Autumn, by: -1}, {track: Warmth, by: -1},
            {move: Draw a Letter}]

    - name: Ask After Them
      text: When you look for someone who has gone, say whom you ask or where you search.
      roll: 2d6
      using: [Tongue, Eyes]
      outcomes:
        - on: 10+
          name: Found
          text: They are close by, and the letter is delivered. Why did they hope to stay unfound?
          offers: [{track: Delivered}, {table: News}, {move: Draw a Letter}]
        - on: 7-9
          name: A trail
          text: They are a day further on. Who tells you so, and what do they warn you of?
          offers: [{next_roll: 1}, {table: People}, {move: Take the Road}]
        - on: 6-
          name: Gone for good
          text: Nobody will ever sign for this one. Lose 1 Autumn.
          offers: [{track: Autumn, by: -1}, {move: Break the Seal}]

    - name: Break the Seal
      text: When you open a letter that is not yours, write out its first lines.
      roll: 2d6
      using: [Heart]
      offers: [{table: News}]
      outcomes:
        - on: 10+
          name: You understand
          text: You see who else needs these words, and take it to them. It counts as delivered.
          offers: [{track: Delivered}, {table: People}, {move: Draw a Letter}]
        - on: 7-9
          name: It stays with you
          text: You read it aloud to the empty place, and call it delivered. Lose 1 Warmth.
          offers: [{track: Delivered}, {track: Warmth, by: -1}, {move: Draw a Letter}]
        - on: 6-
          name: It concerns you
          text: >
            Your own name is in it. Lose 2 Warmth. It is delivered only if you write the answer
            yourself.
          offers: [{track: Warmth, by: -2}, {track: Delivered}, {move: Draw a Letter}]

    - name: Beg a Bed
      text: When you stop to rest, say whose roof it is.
      roll: 2d6
      using:
        - {of: [Tongue], when: at an inn or a farm}
        - {of: [Eyes], when: in a hut or a cave}
      offers: [{asset_meter: Patience}, {move: Take the Road}]
      outcomes:
        - on: 10+
          name: A good fire
          text: You dry out and mend, and gain 2 Warmth. What do you talk or dream about?
          offers: [{flag: Soaked, clear: true}, {flag: Limping, clear: true},
            {track: Warmth, by: 2}]
        - on: 7-9
          name: Hard to leave
          text: You dry out and mend, and gain 2 Warmth, but stay too long. Lose 1 Autumn.
          offers: [{flag: Soaked, clear: true}, {flag: Limping, clear: true},
            {track: Warmth, by: 2}, {track: Autumn, by: -1}]
        - on: 6-
          name: A bad night
          text: You dry out, but someone wakes you in the dark. Lose 1 Autumn.
          offers: [{flag: Soaked, clear: true}, {track: Autumn, by: -1}, {table: People}]

    - name: Hang Up the Bag
      text: >
        When the fifth letter is delivered or Autumn runs out, the snow comes. Make this move,
        and write what follows.
      roll: 2d6
      using: [Delivered]
      outcomes:
        - on: 12+
          name: Remembered
          text: Years later they still tell of the last round. Write it as they tell it.
        - on: 9-11
          name: Answered
          text: In spring a letter finds you, passed from hand to hand. Write it out.
          offers: [{table: People}]
        - on: 8-
          name: Snowed in
          text: You winter where the road left you. Write the letter that you cannot send.

  assets:
    - name: Old Mule
      kind: Companion
      blanks: [Name]
      meters: [{name: Patience, size: 3}]
      abilities:
        - text: >
            While she has Patience, add 1 to Take the Road, and she loses 1 on a 9 or less. She
            gains 1 when you Beg a Bed.
          starts: true
          helps: [Take the Road]
          adds: 1
          offers: [{asset_meter: Patience, by: -1, on: [7-9, 6-]}]
    - name: Brass Post Horn
      kind: Keepsake
      abilities:
        - text: Add 1 to Knock or Beg a Bed if you sound it first, and say who comes out to look.
          starts: true
          helps: [Knock, Beg a Bed]
          adds: 1
    - name: First Carrier's Daybook
      kind: Keepsake
      abilities:
        - text: Add 1 to Get Through or Ask After Them if you copy out a line of its advice.
          starts: true
          helps: [Get Through, Ask After Them]
          adds: 1
    - name: Darned Red Coat
      kind: Keepsake
      abilities:
        - text: On the road, gain 1 Warmth when you tell a new memory of the one who darned it.
          starts: true
          helps: [Take the Road]
          offers: [{track: Warmth}]

  tables:
    - name: A letter
      rows: ["[[Envelopes]], for [[People]] at [[Addresses]]."]
    - name: Envelopes
      rows:
        - A thick letter tied with fishing line
        - A card with a black border
        - A letter that has been sent back twice
        - A summons under the Ministry's seal
        - A packet that rattles like seeds
        - A letter postmarked thirty years ago
        - A page of music folded small
        - A letter that has been opened and glued shut
    - name: People
      rows:
        - a beekeeper who has stopped speaking
        - a judge in hiding
        - two sisters who share one pair of boots
        - the last ferryman
        - a teacher with no pupils left
        - a soldier who never went home
        - a bell founder going deaf
        - a widow who still lays two places
        - the carrier who trained you
        - a surveyor who has lost her maps
    - name: Addresses
      rows:
        - the mill above the drowned village
        - the weather station
        - the house with the blue shutters
        - the closed salt mine
        - the summer pastures
        - the customs hut on the pass
        - the inn that burned
        - the far side of the glacier
    - name: Weather
      dice: 2d6
      rows:
        2-3: The first snow, too early.
        4-5: Sleet that finds every seam.
        6-8: Low cloud, and the sound of water everywhere.
        9-10: A hard blue frost.
        11-12: One warm hour, left over from summer.
    - name: Sights
      rows:
        - Geese going south, below you.
        - A postbox with a wren's nest in it.
        - Apples, ripe in an orchard that nobody owns.
        - Your own initials on a milestone.
        - Smoke from a village that you were told was empty.
        - A chair, set by the road to face the view.
    - name: Troubles
      dice: d8
      rows:
        1-2: The bridge is down, and the river is rising.
        3: A rockfall has taken the path.
        4: A guard says that your papers have run out.
        5: Something has followed you since noon.
        6: You meet [[People]], who wants to see inside the bag.
        7-8: You lose the road. [[Weather]]
    - name: Favours
      rows:
        - Bring the goats down before the frost.
        - Read it to them, and leave nothing out.
        - Help to dig a grave.
        - Mend the roof over the one room that they use.
        - Make peace with the neighbour on their behalf.
        - Help them pack, and choose what stays.
    - name: Absences
      rows:
        - The stove is still warm.
        - Another family lives here, and says that it always has.
        - A note on the door is addressed to the carrier.
        - The house has been taken apart and carted off.
        - The dog is waiting at the gate.
        - There are fresh flowers, and a new stone.
    - name: News
      rows:
        - Someone is forgiven.
        - Someone is coming home.
        - A debt is called in.
        - There is a room for them in the city.
        - An old story was a lie.
        - Someone has died, and left them something odd.
        - It asks a question, and wants only yes or no.
        - It says nothing much, and that is everything.
