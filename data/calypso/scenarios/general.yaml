- id: general
  name: Calypso
  offered_as: Calypso, general rules
  default: true
  pitch: Any hero, any world. The general rules.
  agenda:
    - Put hard questions to yourself.
    - Keep your hero in danger, and never bored.
    - Let play decide how it ends.
  principles:
    - Cheer for your hero, and make them earn it.
    - No one and nothing is too precious to lose.
    - Invent the world as you need it.
    - Stay true to the story, even where it stings.
  given_names: [Ada, Bram, Cora, Dev, Elin, Farid, Gwen, Hale, Ines, Jonah, Kira, Leo, Mara, Niko,
    Oona, Pax, Rhea, Sam, Tamsin, Uri]
  family_names: [Voss, Okafor, Reyes, Lindqvist, Marsh, Tanaka, Quill, Adeyemi, Roux, Calloway,
    Ferro, Hart, Iyer, Novak, Sato, Wren]
  openings:
    - id: beginning
      passages:
        - text: You are {start}, and {being}.
          also:
            - "{being}. It could not have come at a worse time, because you are {start}."
            - It begins badly. You are already {start}, and now {being}.
            - "{being}. You are {start}, and you are on your own."
            - This is not your day. You are {start}, and on top of that, {being}.
        - text: Behind your trouble lies {complication}, and {nature}.
          also:
            - All of this goes back to {complication}. What is more, {nature}.
            - At the root of it is {complication}, and {nature}.
        - {label: Sparks, text: "{keywords}"}
        - {label: Soft Move, text: "{move}"}
      slots:
        start: {label: How you start, table: beginning/condition, phrased: true, condition: true}
        being: {label: What is happening, table: beginning/being, phrased: true}
        complication: {label: The complication, table: beginning/complication, phrased: true}
        nature: {label: Its nature, table: beginning/complication-nature, phrased: true}
        keywords: {label: Sparks, table: scene-keywords, phrased: true, count: 2}
        move: {label: The Move, table: dramatic-moves}
